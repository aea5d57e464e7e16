"""The checks of each game, and the ways that a check can end."""

from enum import Enum

COMMON = "starts fits survives quiet shuffled"
TETRIS = "falls moves turns no-drift refused-turn clears scores game-over"
SOLITAIRE = "deal draws selects legal illegal turns-up tallest"
CHECKS = {"tetris": f"{COMMON} {TETRIS}".split(), "solitaire": f"{COMMON} {SOLITAIRE}".split()}
PLAYS = {"tetris": "playTetris", "solitaire": "playSolitaire"}
# Each assignment goes by the name of its game in the code, and by these to its users.
ASSIGNMENTS = {"tetris": "hw6c", "solitaire": "hw6"}
EXPECTED = {
    "starts": "A window opens, and shows a picture.",
    "fits": "The window is at most 800 pixels high.",
    "survives": "No key or click makes it crash or hang.",
    "quiet": "It prints nothing while it is played.",
    "shuffled": "Each run begins differently.",
    "falls": "The piece falls by itself, one row at a time.",
    "moves": "An arrow moves the piece one cell, if there is room.",
    "turns": "Up gives the piece a quarter turn counterclockwise.",
    "no-drift": "Four turns bring the piece back to where it was.",
    "refused-turn": "A turn with no room changes nothing.",
    "clears": "A full row is taken out.",
    "scores": "Rows that go together score the square of their number.",
    "game-over": "A full board ends the game, and r starts another.",
    "deal": "The piles have 1 to 7 cards, with only the top one face up.",
    "draws": "A click turns one card, and the deck goes round in order.",
    "selects": "A click marks a card, and a second click unmarks it.",
    "legal": "A legal move is made, with all the cards that lie on the card.",
    "illegal": "A move against the rules is refused.",
    "turns-up": "A card that is uncovered turns up.",
    "tallest": "A pile of 19 cards stays inside the window.",
}


class Verdict(str, Enum):
    """How a check ended."""

    PASS = "pass"
    FAIL = "fail"
    UNSURE = "unsure"


class Unsure(Exception):
    """The picture can't be read, or the check can't be made."""


class Excused(Unsure):
    """An error escaped from the program, but the fault may lie here."""


class Failed(Exception):
    """The program is seen to do wrong."""


class Crashed(Exception):
    """An error escaped from the program. `place` is the student's line, if one is known."""

    def __init__(self, words: str, place: str = "") -> None:
        super().__init__(words)
        self.place = place
