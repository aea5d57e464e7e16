"""The handlers of the window around both kinds of Tetris.

Each passes its event on: to the tutorial's own handler or, after B is
pressed, to that of bonus mode.
"""

from tkinter import Event

from hw.answers.hw6c import timerFired
from hw.common.buttons import pressButton
from hw.common.keys import findAction, getKey, isModifier, isRepeat, lookUpKey
from hw.common.window import initWindow
from hw.tetris.actions import beginEvent, doModeAction, endEvent, isRunning
from hw.tetris.bonus.controls import (
    getKeyMoves,
    initBonus,
    playBonusKey,
    tickBonus,
)
from hw.tetris.controls import init, keyPressed
from hw.tetris.fields import Data
from hw.tetris.menus import getMessageButtons, getTetrisToolbar
from hw.tetris.words import getButtonKeys, getOtherKeys


def initModes(data: Data) -> None:
    initWindow(data, "Tetris")
    data.isBonus = data.isComputerOn = False
    data.speed = "normal"
    data.bestScore = 0
    data.startLevel = 1
    data.heldKeys = []
    data.restartedGame = None
    init(data)
    data.tutorialDelay = data.timerDelay
    initBonus(data)
    endEvent(data)


def routeKey(event: Event, data: Data) -> None:
    key = getKey(event)
    beginEvent(data)
    move = findAction(key, getKeyMoves())
    buttonKeys = getButtonKeys(data.isBonus) + getOtherKeys()
    action = lookUpKey(key, buttonKeys)
    # Bonus mode repeats these moves itself, and no other key repeats.
    mayRepeat = move in ("left", "right", "down") and not data.isBonus
    if isModifier(key) or (isRepeat(event) and not mayRepeat):
        return
    if data.isHelpShown:
        data.isHelpShown = False
    elif action != "":
        doModeAction(data, action)
    elif not data.isBonus:
        keyPressed(event, data)
    elif move != "" and isRunning(data):
        playBonusKey(data, key)
    endEvent(data)


def routeClick(event: Event, data: Data) -> None:
    beginEvent(data)
    buttons = getTetrisToolbar(data) + getMessageButtons(data)
    action = pressButton(event, data, buttons)
    if action != "help":
        data.isHelpShown = False
    if action:
        doModeAction(data, action)
    endEvent(data)


def routeTick(data: Data) -> None:
    beginEvent(data)
    if data.isBonus and isRunning(data):
        tickBonus(data)
    elif isRunning(data):
        timerFired(data)
    endEvent(data)


def focusLost(data: Data) -> None:
    """Pause bonus mode, since another window has the keyboard."""
    beginEvent(data)
    if data.isBonus and not data.isGameOver:
        data.isPaused = True
    endEvent(data)
