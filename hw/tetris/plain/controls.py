"""The framework calls these. They change data, and never draw."""

from tkinter import Event

from hw.tetris.fields import Plain
from hw.tetris.pieces import initPieces
from hw.tetris.plain.layout import getCellSizeAndMargin
from hw.tetris.rules import (
    dropFallingPiece,
    initBoard,
    landFallingPiece,
    moveFallingPiece,
    newFallingPiece,
    rotateFallingPiece,
)


def init(data: Plain) -> None:
    data.windowTitle = "Tetris"
    data.cellSize, data.margin = getCellSizeAndMargin()
    startGame(data)


def startGame(data: Plain) -> None:
    initPieces(data)
    initBoard(data)
    newFallingPiece(data)
    data.isPaused = False
    data.timerDelay = 500  # milliseconds for the piece to fall one row


def isFalling(data: Plain) -> bool:
    return not data.isGameOver and not data.isPaused


def keyPressed(event: Event, data: Plain) -> None:
    key = event.keysym.lower()  # so that Caps Lock makes no difference
    if key == "r":
        startGame(data)
    elif key == "p" and not data.isGameOver:
        data.isPaused = not data.isPaused
    elif isFalling(data):
        steerFallingPiece(data, key)


def steerFallingPiece(data: Plain, key: str) -> None:
    if key == "left":
        moveFallingPiece(data, 0, -1)
    elif key == "right":
        moveFallingPiece(data, 0, +1)
    elif key == "down":
        moveFallingPiece(data, +1, 0)
    elif key == "up":
        rotateFallingPiece(data)
    elif key == "space":
        dropFallingPiece(data)
        landFallingPiece(data)


def timerFired(data: Plain) -> None:
    """The piece falls one row. If it can't, it has landed."""
    if isFalling(data):
        hasMoved = moveFallingPiece(data, +1, 0)
        if not hasMoved:
            landFallingPiece(data)
