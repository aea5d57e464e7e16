"""The buttons and panels that are on offer at each moment."""

from hw.common.buttons import Button, layOutToolbar, onIf
from hw.common.overlays import Notice, Shown, getPickerNotice, placeNotice
from hw.common.window import getSpeedChoice
from hw.war.fields import Data
from hw.war.layout import getSidePanelBox
from hw.war.rules import countRounds, getResult
from hw.war.words import explainEnd, sayWins


def isEndShown(data: Data) -> bool:
    return getResult(data) is not None and data.stepsBack == 0


def getToolbar(data: Data) -> list[Button]:
    gap, isOver = ("", "", ""), isEndShown(data)
    choices = [
        ("new", "New game", "normal"),
        ("pick", "Pick deal", onIf(data.typedDeal is not None)),
        ("people", "Two people", onIf(data.isTwoPeople)),
        gap,
        ("back", "Back", "normal"),
        ("step", "Step", "disabled" if isOver else "normal"),
        ("auto", "Auto-play", "disabled" if isOver else onIf(data.isAuto)),
        getSpeedChoice(data, "Auto"),
        ("skip", "Skip to end", "disabled" if isOver else "normal"),
        gap,
        ("operations", "Operations", onIf(data.areOperationsShown)),
    ]
    if data.areOperationsShown:
        label = "What if it were a stack?"
        choices.append(("whatIf", label, onIf(data.pileKind == "stack")))
    return layOutToolbar(data, choices, main="new step auto")


def findNotice(data: Data) -> Shown:
    """The end is shown beside the cards, so that the last round stays seen."""
    left, top, right, bottom = getSidePanelBox()
    middleY = (top + bottom) / 2
    if data.typedDeal is not None:
        return placeNotice(getPickerNotice(data), (data.width / 2, middleY))
    if isEndShown(data):
        middle, width = ((left + right) / 2, middleY), int(right - left)
        return placeNotice(getEndNotice(data), middle, width)
    return None


def getEndNotice(data: Data) -> Notice:
    result, title = getResult(data), "A draw"
    if result != "draw":
        title = sayWins(data, 0 if result == "first" else 1) + "!"
    lines = [f"Deal {data.dealNumber} took {countRounds(data)} rounds."]
    choices = [("new", "New game", "on"), ("restart", "Replay", "normal")]
    return title, lines + [explainEnd(data)], choices
