"""The buttons and panels that are on offer at each moment."""

from hw.common.buttons import Button, enabledIf, layOutToolbar, onIf
from hw.common.history import getRedoChoice, getUndoChoice
from hw.common.overlays import Notice, Shown, getPickerNotice, placeNotice
from hw.common.window import getSpeedChoice
from hw.solitaire.fields import Data
from hw.solitaire.rules import canFinish, getScore, isWon
from hw.solitaire.words import describeHelpers, formatTime


def getToolbar(data: Data) -> list[Button]:
    gap = ("", "", "")
    aiState = "disabled" if isWon(data) else onIf(data.autoPlay == "ai")
    choices = [
        ("new", "New game", "normal"),
        ("winnable", "Winnable deal", onIf(data.trial is not None)),
        ("pick", "Pick deal", onIf(data.typedDeal is not None)),
        ("restart", "Restart", "normal"),
        gap,
        getUndoChoice(data),
        getRedoChoice(data),
        gap,
        ("hint", "Hint", enabledIf(not isWon(data))),
        ("finish", "Finish", "on" if canFinish(data) else "disabled"),
        ("ai", "AI Mode", aiState),
        getSpeedChoice(data),
    ]
    return layOutToolbar(data, choices)


def getWinNotice(data: Data) -> Notice:
    clock = formatTime(data.seconds)
    result = f"Deal {data.dealNumber}: {data.moveCount} moves in {clock}."
    lines = [f"{result} Score {getScore(data)}.", describeHelpers(data)]
    choices = [("new", "New game", "on"), ("restart", "Replay", "normal")]
    return "You win!", lines, choices


def getDeadEndNotice(data: Data) -> Notice:
    choices = [
        getUndoChoice(data),
        ("new", "New game", "on"),
    ]
    if data.isStuck:
        line = "No face-down card can be turned up any more."
        return "This game is stuck", [line], choices
    line = "There may still be one: the search had to stop."
    return "No way on was found", [line], choices


def findNotice(data: Data) -> Shown:
    """The panel that lies over the table just now, and its box."""
    middleY, lowY = 410, 656
    if data.typedDeal is not None:
        notice, y = getPickerNotice(data), middleY
    elif isWon(data):
        notice, y = getWinNotice(data), middleY
    elif data.isDeadEndShown:
        notice, y = getDeadEndNotice(data), lowY
    else:
        return None
    return placeNotice(notice, (data.width / 2, y))
