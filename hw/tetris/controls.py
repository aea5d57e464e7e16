"""The tutorial's event handlers. timerFired is the answer's own."""

from tkinter import Event

from hw.answers.hw6c import isFalling, startGame, steerFallingPiece
from hw.common.keys import getKey, lookUpKey
from hw.common.window import initLook
from hw.tetris.fields import TutorialGame
from hw.tetris.layout import initSizes
from hw.tetris.words import getButtonKeys


def init(data: TutorialGame) -> None:
    initLook(data)
    initSizes(data)
    startGame(data)


def keyPressed(event: Event, data: TutorialGame) -> None:
    key = getKey(event)
    action = lookUpKey(key, getButtonKeys(isBonus=False))
    if action == "restart":
        init(data)
    elif action == "pause" and not data.isGameOver:
        data.isPaused = not data.isPaused
    elif isFalling(data):
        steerFallingPiece(data, key)
