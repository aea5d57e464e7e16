"""Every field of Solitaire's `data`."""

from typing import Literal, Protocol

from hw.answers.hw6 import Piles as Piles
from hw.answers.hw6 import Plain as Plain
from hw.common.boxes import Point
from hw.common.fields import (
    CardImages,
    Dealt,
    History,
    Sliding,
    Speed,
)
from hw.solitaire.bonus.record import Played
from hw.solitaire.bonus.winnable import DealTrial
from hw.solitaire.computer.player import Mind
from hw.solitaire.rules import Grip, Move, State

# Game state: what the rules need, and what undo restores.

class Game(Piles, Protocol):
    unseenCount: int  # cards of the deck that have never been turned
    moveCount: int

class Record(Dealt, Protocol):  # see record.py
    gameId: str  # tells one game from another, even of the same deal
    moves: list[Played]
    undone: list[Played]
    seconds: float
    helps: list[tuple[int, str]]

# Interface state

class Pointing(Protocol):
    selection: Grip | None  # what is picked up
    lastClick: tuple[Grip, float, int] | None  # with its time and moveCount
    press: tuple[Grip, Point] | None  # where a drag would start from
    dragOffset: Point | None  # how far the selection has been carried
    cursor: Grip | None  # what the keys point at

class Session(Protocol):
    wideSize: tuple[int, int]  # for the framework; see layout.py
    isAway: bool  # another window has the keyboard
    extraWinLines: list[str]  # hw/saving may add some

# Each bonus's own. The snapping's are in Sliding.

class Thinking(Protocol):
    mind: Mind | None
    isThinking: bool  # its mind is not yet made up about this position
    isStuck: bool  # proved
    isDeadEndShown: bool

class Hint(Protocol):
    hint: Move | None  # the move that is being pointed at
    isHintWanted: bool  # asked for, and not yet ready
    waits: list[str]  # why a tempting move is passed over: one line, or none
    saidWaits: list[tuple[str, int]]  # in this game, each with its moveCount

class AutoPlay(Speed, Protocol):
    autoPlay: Literal["ai", "finish"] | None
    nextMoveTime: float
    playsSafeCards: bool  # hw/saving may set it
    hasJustMoved: bool  # and not undone, redone or dealt

class Winnable(Protocol):
    trial: DealTrial | None  # see winnable.py
    spareTrial: DealTrial | None
    rewind: tuple[int, State, Mind | None] | None  # see rewind.py
    isWinnableOnly: bool  # hw/saving may set it
    readyDeals: list[int]  # that the computer has won
    isHopeless: bool  # no earlier spot was winnable

class Rival(Protocol):
    hasRival: bool  # hw/saving sets it
    rival: DealTrial | None

class Celebration(Protocol):
    celebrationStart: float | None

class Data(
    Game, Record, Pointing, Session, CardImages, History, Sliding,
    Thinking, Hint, AutoPlay, Winnable, Rival, Celebration, Protocol,
): ...  # fmt: skip
