"""The ways that a check can end."""

from enum import Enum

UNREACHABLE = "No player can get this far."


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
