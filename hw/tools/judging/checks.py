"""Every check, declared once: its name, what it expects, its tutorial step and what a pass needs.

A referee follows each game move by move. It fails a check as soon as one of that check's rules is
broken, and notes whatever it has seen done right. This file only says what must have been seen.
"""

from dataclasses import dataclass
from enum import Enum

MOST_HEIGHT = 800


class Seen(Enum):
    """Something that a program has been seen to do right. The value is how a note names it."""

    RESPONSE = "a response to the timer, a key or a click"

    FALL = "a fall"
    LANDING = "a landing"
    MOVE_LEFT = "a move by Left"
    MOVE_RIGHT = "a move by Right"
    MOVE_DOWN = "a move by Down"
    STOP_AT_LEFT_WALL = "Left at a wall"
    STOP_AT_RIGHT_WALL = "Right at a wall"
    STOP_AT_BLOCK = "an arrow at a block"
    TURN = "a turn"
    TELLING_TURN = "a turn of a J, an L or a T"  # only these show which way it goes
    FOUR_TURNS = "four turns"
    TURN_AT_LEFT_WALL = "a turn at the left wall"
    TURN_AT_RIGHT_WALL = "a turn at the right wall"
    CLEAR = "a clear"
    CLEAR_ABOVE_GAP = "a clear above a gap"
    CLEAR_OF_SEVERAL = "a clear of several rows"
    BLOCKS_IN_ADDED_ROW = "blocks in an added row"
    CLEAR_OF_ADDED_ROW = "a clear of an added row"
    SCORE_OF_SEVERAL = "the score for several rows"
    LATER_SCORE = "the score for a later clear"
    ENDING = "an ending"
    NEW_GAME = "a new game after the end"

    COUNTED_DEAL = "a deal whose face-down cards can be counted"
    DRAW = "a card from the deck"
    SECOND_PASS = "a second pass through the deck"
    MARK = "a mark that comes and goes"
    MOVE = "a move"
    MOVE_OF_CARD = "a move of a card"
    MOVE_OF_RUN = "a move of a run"
    MOVE_OF_DISCARD = "a move of a discard"
    MOVE_TO_EMPTY_FOUNDATION = "a move to an empty foundation"
    MOVE_TO_FOUNDATION = "a move to a foundation"
    WRONG_COLOR = "a wrong color"
    WRONG_RANK = "a wrong rank"
    WRONG_ON_EMPTY_PILE = "a wrong card on an empty pile"
    WRONG_ON_FOUNDATION = "a wrong card on a foundation"
    UNCOVERED_CARD = "an uncovered card"
    ROOM_FOR_TALLEST = "room for 19 cards"


@dataclass(frozen=True)
class Check:
    name: str
    expected: str
    step: dict[str, int | None]  # in the tutorial of each game that has this check
    needs: list[Seen]  # for a pass, unless another fault keeps every player from one of them
    after: list[Seen]  # if another fault keeps every player from one of these, this fails too


CHECKS: dict[str, dict[str, Check]] = {"tetris": {}, "solitaire": {}}  # in the report's order


def declare(
    name: str, expected: str, needs: list[Seen], after: list[Seen] | None = None, **step: int | None
) -> Check:
    """Declare a check, of each game for which a step is given."""
    check = Check(name, expected, step, needs, after or [])
    for game in step:
        CHECKS[game][name] = check
    return check


# Both games. Referee has a method for each of these.

starts = declare("starts", "A window opens, and shows a picture.", [], tetris=1, solitaire=1)
fits = declare(
    "fits", f"The window is at most {MOST_HEIGHT} pixels high.", [], tetris=1, solitaire=1
)
survives = declare(
    "survives",
    "No key or click makes it crash or hang.",
    [Seen.RESPONSE],
    tetris=None,
    solitaire=None,
)
quiet = declare(
    "quiet", "It prints nothing while it is played.", [Seen.RESPONSE], tetris=None, solitaire=None
)
shuffled = declare("shuffled", "Each run begins differently.", [], tetris=2, solitaire=2)

# Tetris

falls = declare(
    "falls",
    "The piece falls row by row, lands, and another comes.",
    needs=[Seen.FALL, Seen.LANDING],
    after=[Seen.LANDING],
    tetris=5,
)
moves = declare(
    "moves",
    "An arrow moves the piece one cell, if there is room.",
    needs=[
        Seen.MOVE_LEFT,
        Seen.MOVE_RIGHT,
        Seen.MOVE_DOWN,
        Seen.STOP_AT_LEFT_WALL,
        Seen.STOP_AT_RIGHT_WALL,
        Seen.STOP_AT_BLOCK,
    ],
    tetris=3,
)
turns = declare(
    "turns",
    "Up gives the piece a quarter turn counterclockwise.",
    needs=[Seen.TELLING_TURN],
    after=[Seen.TURN],
    tetris=4,
)
noDrift = declare(
    "no-drift",
    "Four turns bring the piece back to where it was.",
    needs=[Seen.FOUR_TURNS],
    after=[Seen.TURN],
    tetris=4,
)
refusedTurn = declare(
    "refused-turn",
    "A turn with no room changes nothing.",
    needs=[Seen.TURN_AT_LEFT_WALL, Seen.TURN_AT_RIGHT_WALL],
    after=[Seen.TURN],
    tetris=4,
)
clears = declare(
    "clears",
    "A full row is taken out, and the rows above it come down.",
    needs=[Seen.CLEAR_ABOVE_GAP, Seen.CLEAR_OF_SEVERAL, Seen.BLOCKS_IN_ADDED_ROW],
    after=[Seen.LANDING, Seen.CLEAR],
    tetris=6,
)
scores = declare(
    "scores",
    "Rows that go together score the square of their number.",
    needs=[Seen.SCORE_OF_SEVERAL, Seen.LATER_SCORE],
    after=[Seen.LANDING, Seen.CLEAR],
    tetris=6,
)
gameOver = declare(
    "game-over",
    "A full board ends the game, and r starts another.",
    needs=[Seen.ENDING, Seen.NEW_GAME],
    after=[Seen.LANDING, Seen.ENDING],
    tetris=5,
)

# Solitaire

deal = declare(
    "deal",
    "The piles have 1 to 7 cards, with only the top one face up.",
    needs=[Seen.COUNTED_DEAL],
    solitaire=2,
)
draws = declare(
    "draws",
    "A click turns one card, and the deck goes round in order.",
    needs=[Seen.SECOND_PASS],
    after=[Seen.DRAW],
    solitaire=5,
)
selects = declare(
    "selects", "A click marks a card, and a second click unmarks it.", [Seen.MARK], solitaire=4
)
legal = declare(
    "legal",
    "A legal move is made, with all the cards that lie on the card.",
    needs=[
        Seen.MOVE_OF_CARD,
        Seen.MOVE_OF_RUN,
        Seen.MOVE_OF_DISCARD,
        Seen.MOVE_TO_EMPTY_FOUNDATION,
        Seen.MOVE_TO_FOUNDATION,
    ],
    after=[Seen.MOVE],
    solitaire=6,
)
illegal = declare(
    "illegal",
    "A move against the rules is refused.",
    needs=[Seen.WRONG_COLOR, Seen.WRONG_RANK, Seen.WRONG_ON_EMPTY_PILE, Seen.WRONG_ON_FOUNDATION],
    after=[Seen.MOVE],
    solitaire=6,
)
turnsUp = declare(
    "turns-up",
    "A card that is uncovered turns up.",
    needs=[Seen.UNCOVERED_CARD],
    after=[Seen.MOVE],
    solitaire=6,
)
tallest = declare(
    "tallest",
    "A pile of 19 cards stays inside the window.",
    needs=[Seen.ROOM_FOR_TALLEST],
    after=[Seen.MOVE],
    solitaire=3,
)
