"""Every check, declared once: its name, what it expects, its tutorial step and its function.

A referee follows each game move by move. It fails a check as soon as that check's rule is broken,
and notes in `seen` whatever it has seen done right. A check's function says what must have been
seen for a pass. It may also play by itself. It raises Failed or Unsure, or else returns.

`marks` reads this too, so it must not import Tk.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from hw.tools.judging.messages import Symptom
from hw.tools.judging.recording import Describe, Start
from hw.tools.judging.verdicts import Crashed, Failed, Unsure

if TYPE_CHECKING:
    from hw.tools.judging.judges.referee import Referee

MOST_HEIGHT = 800
RESPONSE = "a response to the timer, a key or a click"


class NotSeen(Unsure):
    """Play never came to something that a check needs for a pass."""


@dataclass(frozen=True)
class Check:
    name: str
    expected: str
    step: dict[str, int | None]  # in the tutorial of each game that has this check
    function: Callable[[Any], None]


CHECKS: dict[str, dict[str, Check]] = {"tetris": {}, "solitaire": {}}  # in the report's order


def check(name: str, expected: str, **step: int | None) -> Callable[[Callable[..., None]], Check]:
    """Declare a function as a check, of each game for which a step is given."""

    def declare(function: Callable[..., None]) -> Check:
        declared = Check(name, expected, step, function)
        for game in step:
            CHECKS[game][name] = declared
        return declared

    return declare


# Both games


@check("starts", "A window opens, and shows a picture.", tetris=1, solitaire=1)
def starts(referee: Referee) -> None:
    try:
        referee.start(Start(seed=1))
    except Crashed as crash:
        referee.scorecard.noteFail(starts, f"It crashes as it starts. {crash}", Symptom.CRASH)
        return
    if referee.controller.look():  # noted now, so that a hang in play isn't held against this
        referee.scorecard.notePass(starts)
    referee.findOpening()
    referee.start(Start(seed=1))
    if not referee.controller.look():
        raise Unsure("A window comes up, but nothing is drawn on a canvas in it.")


@check("fits", f"The window is at most {MOST_HEIGHT} pixels high.", tetris=1, solitaire=1)
def fits(referee: Referee) -> None:
    height = referee.controller.measureHeights().window
    if height > MOST_HEIGHT:
        raise Failed(f"The window is {height} pixels high.")


@check("survives", "No key or click makes it crash or hang.", tetris=None, solitaire=None)
def survives(referee: Referee) -> None:
    if referee.excuses:
        raise Unsure(referee.excuses[0])
    if referee.controller.runner.output.hasCaughtOwnError:
        raise Unsure("It catches an error of its own, and prints it.")
    referee.requireSeen(RESPONSE)


@check("quiet", "It prints nothing while it is played.", tetris=None, solitaire=None)
def quiet(referee: Referee) -> None:
    if printing := referee.controller.firstPrinting:
        what = f"In play it prints: {printing.words}"
        referee.scorecard.noteFail(quiet, what, Symptom.PRINT, printing.recording)
    referee.requireSeen(RESPONSE)


@check("shuffled", "Each run begins differently.", tetris=2, solitaire=2)
def shuffled(referee: Referee) -> None:
    if referee.beginsAlike([1, 2, 3, 4]):
        # As evidence, a fifth seed must give the same picture again.
        actions = [each for each in referee.controller.recording[1:] if type(each) is not Describe]
        recording = [Start(seed=5), Describe("Close it, and start it again"), *actions]
        what = "Four runs all began alike. Is a random.seed() left in?"
        referee.scorecard.noteFail(shuffled, what, recording=recording)


# Tetris


@check("falls", "The piece falls one row at a time, lands, and another comes.", tetris=5)
def falls(referee: Referee) -> None:
    referee.requireSeen("a fall", "a landing")


@check("moves", "An arrow moves the piece one cell, if there is room.", tetris=3)
def moves(referee: Referee) -> None:
    referee.requireSeen("a move by Left", "a move by Right", "a move by Down")
    referee.requireSeen("Left at a wall", "Right at a wall")
    if referee.scorecard.hasPassed(falls):  # or there are no blocks to stop it
        referee.requireSeen("an arrow at a block")


@check("turns", "Up gives the piece a quarter turn counterclockwise.", tetris=4)
def turns(referee: Referee) -> None:
    referee.requireSeen("a turn of a J, an L or a T")  # only these show which way it goes


@check("no-drift", "Four turns bring the piece back to where it was.", tetris=4)
def noDrift(referee: Referee) -> None:
    referee.requireSeen("four turns")


@check("refused-turn", "A turn with no room changes nothing.", tetris=4)
def refusedTurn(referee: Referee) -> None:
    referee.requireSeen("a turn at the left wall", "a turn at the right wall")


@check("clears", "A full row is taken out, and the rows above it come down.", tetris=6)
def clears(referee: Referee) -> None:
    referee.requireSeen("a clear above a gap", "a clear of several rows", "blocks in an added row")


@check("scores", "Rows that go together score the square of their number.", tetris=6)
def scores(referee: Referee) -> None:
    referee.requireSeen("the score for several rows", "the score for a later clear")


@check("game-over", "A full board ends the game, and r starts another.", tetris=5)
def gameOver(referee: Referee) -> None:
    referee.requireSeen("an ending", "a new game after the end")


# Solitaire


@check("deal", "The piles have 1 to 7 cards, with only the top one face up.", solitaire=2)
def deal(referee: Referee) -> None:
    referee.requireSeen("a deal whose face-down cards can be counted")


@check("draws", "A click turns one card, and the deck goes round in order.", solitaire=5)
def draws(referee: Referee) -> None:
    referee.requireSeen("a second pass through the deck")


@check("selects", "A click marks a card, and a second click unmarks it.", solitaire=4)
def selects(referee: Referee) -> None:
    referee.requireSeen("a mark that comes and goes")


@check("legal", "A legal move is made, with all the cards that lie on the card.", solitaire=6)
def legal(referee: Referee) -> None:
    referee.requireSeen("a move of a card", "a move of a run", "a move of a discard")
    referee.requireSeen("a move to an empty foundation", "a move to a foundation")


@check("illegal", "A move against the rules is refused.", solitaire=6)
def illegal(referee: Referee) -> None:
    referee.requireSeen("a wrong color", "a wrong rank", "a wrong card on an empty pile")
    referee.requireSeen("a wrong card on a foundation")


@check("turns-up", "A card that is uncovered turns up.", solitaire=6)
def turnsUp(referee: Referee) -> None:
    referee.requireSeen("an uncovered card")


@check("tallest", "A pile of 19 cards stays inside the window.", solitaire=3)
def tallest(referee: Referee) -> None:
    referee.requireSeen("room for 19 cards")
