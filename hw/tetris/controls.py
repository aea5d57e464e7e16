"""The tutorial's event handlers."""

from tkinter import Event

from hw.common.boxes import Data
from hw.common.keys import getKey
from hw.common.look import initLook
from hw.tetris.layout import initSizes
from hw.tetris.rules import (
    dropFallingPiece,
    fallingPieceIsLegal,
    initBoard,
    initPieces,
    moveFallingPiece,
    newFallingPiece,
    placeFallingPiece,
    rotateFallingPiece,
)


def init(data: Data) -> None:
    initLook(data)
    initSizes(data)
    initPieces(data)
    initBoard(data)
    data.isPaused = False
    data.timerDelay = 500
    newFallingPiece(data)


def keyPressed(event: Event, data: Data) -> None:
    key = getKey(event)
    if key == "r":
        init(data)
    elif data.isGameOver:
        return
    elif key == "p":
        data.isPaused = not data.isPaused
    elif data.isPaused:
        return
    elif key == "left":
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


def timerFired(data: Data) -> None:
    if data.isGameOver or data.isPaused:
        return
    if not moveFallingPiece(data, +1, 0):
        landFallingPiece(data)


def landFallingPiece(data: Data) -> None:
    """Place the piece and start the next; the game ends if that won't fit."""
    placeFallingPiece(data)
    newFallingPiece(data)
    data.isGameOver = not fallingPieceIsLegal(data)
