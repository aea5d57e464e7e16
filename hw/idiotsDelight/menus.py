"""The buttons and panels that are on offer at each moment."""

from hw.common.buttons import Button, enabledIf, layOutToolbar, onIf
from hw.common.history import getRedoChoice, getUndoChoice
from hw.common.overlays import Notice, Shown, getPickerNotice, placeNotice
from hw.common.pages import isAtQuestions
from hw.idiotsDelight.actions import hasSolution
from hw.idiotsDelight.fields import Data
from hw.idiotsDelight.rules import isOver, isWon


def getToolbar(data: Data) -> list[Button]:
    gap = ("", "", "")
    showState = onIf(data.script != []) if hasSolution(data) else "disabled"
    choices = [
        ("new", "New game", "normal"),
        ("winnable", "Winnable deal", onIf(data.search is not None)),
        ("pick", "Pick deal", onIf(data.typedDeal is not None)),
        ("restart", "Restart", "normal"),
        gap,
        getUndoChoice(data),
        getRedoChoice(data),
        gap,
        ("hint", "Hint", enabledIf(not isOver(data))),
        ("show", "Show me", showState),
        gap,
        ("operations", "Operations", onIf(data.areOperationsShown)),
        ("questions", "Questions", onIf(isAtQuestions(data))),
    ]
    return layOutToolbar(data, choices, main="hint")


def findNotice(data: Data) -> Shown:
    if data.typedDeal is not None:
        middle = (data.width / 2, data.height / 2)
        return placeNotice(getPickerNotice(data), middle)
    isAsking = data.page is not None or data.classQuestion != ""
    if not isOver(data) or data.stepsBack > 0 or isAsking:
        return None
    x = 420
    overEmptyTable = 400
    belowPiles = 596
    y = overEmptyTable if isWon(data) else belowPiles
    return placeNotice(getEndNotice(data), (x, y))


def getEndNotice(data: Data) -> Notice:
    cleared = f"Deal {data.dealNumber}: {len(data.discards)} of 52 cleared."
    if isWon(data):
        helper = "The computer played some or all of it."
        lines = [cleared, helper if data.wasShown else "That is a rare win!"]
        return "All cleared!", lines, [("new", "New game", "main")]
    choices = [
        getUndoChoice(data),
        ("new", "New game", "main"),
        ("winnable", "Winnable deal", "normal"),
    ]
    return "No moves left", [cleared], choices
