"""The buttons and panels that are on offer at each moment."""

from hw.common.buttons import (
    Button,
    centerButtons,
    enabledIf,
    layOutToolbar,
    onIf,
)
from hw.common.overlays import Notice, Shown, getPickerNotice, placeNotice
from hw.common.pages import isAtQuestions
from hw.common.screens import canGoBack
from hw.common.window import getSpeedChoice
from hw.war.fields import Data
from hw.war.layout import getSidePanelBox
from hw.war.rules import countRounds, getResult
from hw.war.words import explainEnd, sayWins


def isEndShown(data: Data) -> bool:
    return getResult(data) is not None and data.stepsBack == 0


def getToolbar(data: Data) -> list[Button]:
    gap = ("", "", "")
    isOver = isEndShown(data)
    choices = [
        ("new", "New game", "normal"),
        ("pick", "Pick deal", onIf(data.typedDeal is not None)),
        ("people", "Two people", onIf(data.isTwoPeople)),
        gap,
        ("back", "Back", enabledIf(canGoBack(data))),
        ("step", "Step", "disabled" if isOver else "normal"),
        ("auto", "Auto-play", "disabled" if isOver else onIf(data.isAuto)),
        getSpeedChoice(data, "Auto"),
        ("skip", "Skip to end", "disabled" if isOver else "normal"),
        gap,
        ("operations", "Operations", onIf(data.areOperationsShown)),
        ("questions", "Questions", onIf(isAtQuestions(data))),
    ]
    return layOutToolbar(data, choices, main="step") + getWhatIfButtons(data)


def getWhatIfButtons(data: Data) -> list[Button]:
    """Offer the experiment with stacks, once the piles have been named."""
    x = 940
    top = 700
    choice = (
        "whatIf",
        "What if it were a stack?",
        onIf(data.pileKind == "stack"),
    )
    isOffered = data.arePilesNamed and data.page is None
    return centerButtons([choice], x, top) if isOffered else []


def findNotice(data: Data) -> Shown:
    """Return the notice to show. The end's leaves the last round in view."""
    left, top, right, bottom = getSidePanelBox()
    middleY = (top + bottom) / 2
    shadowRoom = 12
    if data.typedDeal is not None:
        return placeNotice(
            getPickerNotice(data), (data.width / 2, data.height / 2)
        )
    isAsking = data.page is not None or data.classQuestion != ""
    if isEndShown(data) and not isAsking:
        middle = ((left + right) / 2, middleY)
        width = int(right - left) - shadowRoom
        return placeNotice(getEndNotice(data), middle, width)
    return None


def getEndNotice(data: Data) -> Notice:
    result = getResult(data)
    title = "A draw"
    if result != "draw":
        title = sayWins(data, 0 if result == "first" else 1) + "!"
    lines = [f"It took {countRounds(data):,} rounds"]
    choices = [("new", "New game", "main"), ("restart", "Replay", "normal")]
    return title, lines + [explainEnd(data)], choices
