"""The buttons and panels that are on offer at each moment."""

from hw.common.boxes import getCenter
from hw.common.buttons import (
    Button,
    centerButtons,
    enabledIf,
    layOutButtons,
    layOutToolbar,
    onIf,
)
from hw.common.screens import canGoBack
from hw.parity.fields import Data
from hw.parity.layout import getPanelBox, getSizeRowTops
from hw.parity.lesson import canResize
from hw.parity.words import getPage


def getToolbar(data: Data) -> list[Button]:
    gap = ("", "", "")
    choices = [
        ("watch", "Watch the trick", onIf(data.lesson == "watch")),
        ("magician", "Be the magician", onIf(data.lesson == "magician")),
        ("many", "Flip two, three or four", onIf(data.lesson == "many")),
        ("message", "Send a message", onIf(data.lesson == "message")),
        gap,
        ("new", "New grid", "normal"),
        ("explain", "Explain", onIf(data.isExplained)),
        ("bits", "0s and 1s", onIf(data.areBitsShown)),
    ]
    return layOutToolbar(data, choices)


def getPanelButtons(data: Data) -> list[Button]:
    _, _, right, bottom = getPanelBox()
    _, _, label = getPage(data)
    x, _ = getCenter(getPanelBox())
    height = 34
    aboveBottom = 58
    pairRoom = 114
    back = ("back", "Back", enabledIf(canGoBack(data)))
    buttons = centerButtons(
        [back, ("next", label, "main")], x, bottom - aboveBottom
    )
    sizes = [("Rows", 1, 0), ("Cols", 0, 1)]
    if data.stage == "layOut":
        for (name, drows, dcols), top in zip(sizes, getSizeRowTops()):
            fewer = enabledIf(canResize(data, -drows, -dcols))
            more = enabledIf(canResize(data, drows, dcols))
            pair = [(f"fewer{name}", "-", fewer), (f"more{name}", "+", more)]
            buttons += layOutButtons(pair, right - pairRoom, top, height)
    return buttons
