"""The window round both kinds of Tetris: the toolbar, help, and the switch.

These handlers pass each event on: to the tutorial's own in controls.py and
view.py, or, after B is pressed, to those in the folder bonus.
"""

from tkinter import Canvas, Event

from hw.common.boxes import Data
from hw.common.buttons import Button, layOutToolbar, onIf, pressButton
from hw.common.help import drawHelp
from hw.common.keys import findAction, getKey, isModifier
from hw.common.window import (
    changeSpeed,
    drawToolbar,
    getSpeedChoice,
    initWindow,
    readClock,
    setPace,
)
from hw.tetris.bonus.controls import (
    enterBonus,
    getKeyMoves,
    initBonus,
    playBonusKey,
    tickBonus,
)
from hw.tetris.bonus.view import drawBonus
from hw.tetris.controls import init, keyPressed, timerFired
from hw.tetris.heldKeys import (
    dropReleasedKeys,
    getEventTime,
    noteKeyDown,
    noteKeyUp,
)
from hw.tetris.view import getTutorialKeys, redrawAll


def initModes(data: Data) -> None:
    initWindow(data, "Tetris")
    data.isBonus = data.isComputerOn = False
    data.speed = "normal"
    data.bestScore = 0
    data.heldKeys = []
    init(data)
    data.tutorialDelay = data.timerDelay
    initBonus(data)
    endEvent(data)


def routeKey(event: Event, data: Data) -> None:
    key = getKey(event)
    beginEvent(data)
    isMove = findAction(key, getKeyMoves()) != ""
    isNew = not isMove or noteKeyDown(data, key, getEventTime(event, data))
    actions = [("b", "bonus"), ("a", "computer"), ("s", "speed"), ("?", "help")]
    if isModifier(key) or not isNew and (data.isBonus or key == "space"):
        return
    if data.isHelpShown:
        data.isHelpShown = False
    elif findAction(key, actions) != "":
        doModeAction(data, findAction(key, actions))
    elif data.isBonus and isMove:
        if isRunning(data):
            playBonusKey(data, key)
    else:
        keyPressed(event, data)
        if key == "r":
            initBonus(data)
    endEvent(data)


def routeKeyRelease(event: Event, data: Data) -> None:
    beginEvent(data)
    key = getKey(event).removeprefix("ctrl-")
    noteKeyUp(data, key, getEventTime(event, data))


def routeClick(event: Event, data: Data) -> None:
    beginEvent(data)
    action = pressButton(event, data, getTetrisToolbar(data))
    if action != "help":
        data.isHelpShown = False
    if action:
        doModeAction(data, action)
    endEvent(data)


def routeTick(data: Data) -> None:
    beginEvent(data)
    dropReleasedKeys(data)
    if data.isBonus and isRunning(data):
        tickBonus(data)
    elif isRunning(data):
        timerFired(data)
    endEvent(data)


def focusLost(data: Data) -> None:
    """The releases will go to another window, so let go of all keys now."""
    beginEvent(data)
    data.heldKeys = []
    if data.isBonus and not data.isGameOver:
        data.isPaused = True
    endEvent(data)


def doModeAction(data: Data, action: str) -> None:
    """Once a game is over, only a restart does anything."""
    if action == "restart":
        init(data)
        initBonus(data)
    elif data.isGameOver:
        return
    elif action == "help":
        data.isHelpShown = not data.isHelpShown
    elif action == "pause":
        data.isPaused = not data.isPaused
    elif action == "bonus":
        setBonus(data, not data.isBonus)
    elif action == "computer" and data.isBonus:
        data.isComputerOn, data.computerMoves = not data.isComputerOn, []
    elif action == "speed" and data.isBonus:
        changeSpeed(data)


def setBonus(data: Data, isOn: bool) -> None:
    """Switch modes. The board, the falling piece and the score carry on."""
    data.isBonus, data.isComputerOn = isOn, False
    data.timerDelay = data.tutorialDelay
    if isOn:
        enterBonus(data)
    endEvent(data)


def isRunning(data: Data) -> bool:
    return not (data.isPaused or data.isGameOver or data.isHelpShown)


def beginEvent(data: Data) -> None:
    passed = readClock(data)
    if isRunning(data):
        data.playTime += passed


def endEvent(data: Data) -> None:
    data.bestScore = max(data.bestScore, data.score)
    data.status = "Fill a row to clear it. More rows at once score more."
    if data.isGameOver:
        data.status = "The new piece has no room."
    elif data.isComputerOn:
        data.status = "The computer is playing. Press an arrow to take over."
    elif data.isBonus:
        data.status = "Arrows move. Z and X turn. C holds. Space drops."
    if data.isBonus:
        setPace(data, isRunning(data))


def getTetrisToolbar(data: Data) -> list[Button]:
    choices = [
        ("pause", "Pause", onIf(data.isPaused)),
        ("bonus", "Bonus mode", onIf(data.isBonus)),
    ]
    if data.isBonus:
        choices.append(("computer", "Computer plays", onIf(data.isComputerOn)))
        choices.append(getSpeedChoice(data))
    buttons = layOutToolbar(data, [("restart", "Restart", "normal")] + choices)
    if data.isGameOver:
        disabled = [(a, label, "disabled", box) for a, label, _, box in buttons]
        return buttons[:1] + disabled[1:]
    return buttons


def drawModes(canvas: Canvas, data: Data) -> None:
    if data.isBonus:
        drawBonus(canvas, data)
    else:
        redrawAll(canvas, data)
    drawToolbar(canvas, data, getTetrisToolbar(data))
    if data.isHelpShown:
        keys = getBonusKeys() if data.isBonus else getTutorialKeys()
        drawHelp(canvas, data, getTetrisRules(), keys)


def getTetrisRules() -> list[str]:
    return [
        "Steer the falling pieces so that they fill whole rows. Full rows"
        " vanish: 1, 2, 3 or 4 at once score 1, 4, 9 or 16. The game ends when"
        " a new piece has no room.",
        "Bonus mode shows where the piece will land and which three come"
        " next. You can hold one piece, turn against a wall, and slide a piece"
        " for a moment after it lands. Every 10 rows the game speeds up.",
    ]


def getBonusKeys() -> list[tuple[str, str]]:
    return [
        ("Left, Right, Down", "move; hold the key to repeat"),
        ("Up or Z", "turn counterclockwise"),
        ("X", "turn clockwise"),
        ("Space", "drop"),
        ("C", "hold the piece, or swap it"),
        ("A, S", "let the computer play; its speed"),
        ("P", "pause"),
        ("R", "restart"),
        ("B", "back to the tutorial's game"),
    ]
