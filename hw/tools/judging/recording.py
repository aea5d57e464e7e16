"""A recording: everything that a judge did to a program, in a form that can be played again."""

from dataclasses import dataclass
from typing import Any, NamedTuple

BLOCK = "#"  # in a row of a Tetris board
PIECE = "@"
HIDDEN = "?"  # as by a banner


@dataclass(frozen=True)
class Start:
    """Start the program afresh. Every recording begins with this."""

    seed: int
    forcedPiece: int | None = None  # what every random choice among seven things gives
    stackedShuffle: int | None = None  # which shuffle of 52 things is rearranged, counting from 0
    stackedOrder: list[int] | None = None  # and the new order of its result
    words: str = "Start the game"  # for a person who would repeat it


@dataclass(frozen=True)
class StopForcing:
    """Let the pieces come at random from now on."""


@dataclass(frozen=True)
class Describe:
    """Does nothing. It says what comes next, for a person who would repeat it."""

    words: str


@dataclass(frozen=True)
class MarkBefore:
    """Note the picture. If what comes next goes wrong, this is the picture before it."""


@dataclass(frozen=True)
class WatchPrinting:
    """Set whether printing counts against the program from now on."""

    isWatched: bool


@dataclass(frozen=True)
class RunTimer:
    """Run the next timer or end the program's sleep, if either is due by this time."""

    until: float  # seconds since the start


@dataclass(frozen=True)
class SkipTime:
    """Move the clock on, and run no timer."""

    seconds: float


@dataclass(frozen=True)
class PressKey:
    keysym: str


@dataclass(frozen=True)
class UseMouse:
    events: str  # Tk's names, with spaces between, such as "Motion Button-1"
    x: int
    y: int


@dataclass(frozen=True)
class PressButton:
    """Press the Tk button that has this label."""

    label: str


class Storage(NamedTuple):
    """How a Tetris keeps its board."""

    height: int  # with any rows above those that it draws
    isTransposed: bool  # it is a list of columns
    empty: str  # the value of an empty cell, as Python writes it
    block: str
    rank: int  # which of its empty boards is the real one


@dataclass(frozen=True)
class SetBoard:
    """Change the blocks on a Tetris's board. Nothing shows until it next draws."""

    shown: list[str]  # the board as it is now
    rows: list[str]
    storage: Storage


@dataclass(frozen=True)
class CloseWindow:
    pass


Action = (
    Start
    | StopForcing
    | Describe
    | MarkBefore
    | WatchPrinting
    | RunTimer
    | SkipTime
    | PressKey
    | UseMouse
    | PressButton
    | SetBoard
    | CloseWindow
)
Recording = list[Action]
ACTION_TYPES = {kind.__name__: kind for kind in Action.__args__}


def writeAction(action: Action) -> list[Any]:
    """Turn an action into a list for JSON: the name of its type, and then its fields."""
    return [type(action).__name__, *vars(action).values()]


def readAction(words: list[Any]) -> Action:
    name, *fields = words
    action: Action = ACTION_TYPES[name](*fields)
    return action
