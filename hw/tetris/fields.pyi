"""Every field of Tetris's `data`."""

from typing import Protocol, TypeAlias

from hw.answers.hw6c import Game as Game
from hw.answers.hw6c import Plain
from hw.common.fields import Look, Speed, Window
from hw.common.history import Saved

Piece: TypeAlias = list[list[bool]]

# Interface state

class TutorialGame(Plain, Look, Protocol):
    """The tutorial's game, as the full game draws it."""

    boardTop: int  # below the toolbar

class Modes(Window, Protocol):
    isBonus: bool
    tutorialDelay: float  # the timerDelay to go back to
    usedBonus: bool  # at some time in this game
    wasHelped: bool  # by AI Mode or by slowing down, so it sets no record
    restartedGame: Saved | None  # see snapshots.py
    startLevel: int  # of the next game
    bestScore: int  # a person's
    announcedScore: int
    tutorialRows: int  # cleared in this game, outside bonus mode
    heldKeys: list[str]  # see heldKeys.py

# Bonus mode's own. Each time is on the clock playTime.

class BonusGame(Game, Protocol):
    nextPieces: list[int]  # indexes into tetrisPieces
    heldPiece: int | None
    canHold: bool
    rowsCleared: int
    firstLevel: int  # of this game

class Timing(Protocol):
    playTime: float  # seconds; it stops during a pause
    nextFall: float
    nextSideRepeat: float
    nextDownRepeat: float
    lowestRow: int  # the deepest that this piece has been
    lockTime: float | None  # None until the piece touches down
    lockResets: int
    flash: tuple[list[int], float]  # the rows last cleared, and when

class Computer(Speed, Protocol):
    isComputerOn: bool
    computerMoves: list[str]  # still to be made with this piece
    nextComputerMove: float

class Data(TutorialGame, Modes, BonusGame, Timing, Computer, Protocol): ...
