"""Drawing Idiot's Delight."""

from tkinter import Canvas

from hw.common.boxes import Data
from hw.common.help import drawHelp, drawKeyList, drawRulesPanel
from hw.common.images import getCardBox
from hw.common.look import (
    drawBox,
    drawHighlight,
    drawPanel,
    drawText,
    getFont,
)
from hw.common.overlays import drawNotice
from hw.common.sliding import applySlides, drawSprites
from hw.common.structureView import drawLabelledPlace, drawOperations
from hw.common.window import drawTable, drawToolbar
from hw.idiotsDelight.layout import (
    findNotice,
    getDiscardsCorner,
    getHandBox,
    getHandCorner,
    getOperationsBox,
    getPileCorner,
    getProgressBox,
    getRulesBox,
    getSprites,
    getToolbar,
    getTopBox,
)


def redrawAll(canvas: Canvas, data: Data) -> None:
    drawTable(canvas, data)
    drawPlaces(canvas, data)
    drawSprites(canvas, data, applySlides(data, getSprites(data)))
    drawMarks(canvas, data)
    drawProgress(canvas, data)
    drawRulesPanel(canvas, data, getRulesBox(), getRulesText(), 17)
    if data.areOperationsShown:
        drawOperations(canvas, data, getOperationsBox())
    else:
        drawKeys(canvas, data)
    drawToolbar(canvas, data, getToolbar(data))
    if data.isHelpShown:
        drawHelp(canvas, data, getRulesText(), getKeysText())
    else:
        drawNotice(canvas, data, findNotice(data))


def drawPlaces(canvas: Canvas, data: Data) -> None:
    places = [(getHandCorner(), "Hand", data.hand)]
    places.append((getDiscardsCorner(), "Discards", data.discards))
    for index, pile in enumerate(data.piles):
        places.append((getPileCorner(index), f"Pile {index + 1}", pile))
    for (x, y), name, cards in places:
        box = getCardBox(data, x, y)
        drawLabelledPlace(canvas, data, box, name, f"stack of {len(cards)}")


def drawMarks(canvas: Canvas, data: Data) -> None:
    """Ring the selected card, or what the hint means."""
    if data.selection is not None:
        drawHighlight(canvas, data, getTopBox(data, data.selection), 5)
    elif data.hint == ():
        drawHighlight(canvas, data, getHandBox(data), 5)
    elif data.hint is not None:
        for index in data.hint:
            drawHighlight(canvas, data, getTopBox(data, index), 5)


def drawProgress(canvas: Canvas, data: Data) -> None:
    left, top, right, bottom = getProgressBox()
    deckSize, cleared, font = 52, len(data.discards), getFont(17, "bold")
    reached = left + (right - left) * cleared / deckSize
    drawBox(canvas, (left, top, right, bottom), data.statusColor)
    if cleared > 0:
        drawBox(canvas, (left, top, reached, bottom), data.accentColor)
    y, text = top - 15, f"{cleared} of {deckSize} cards cleared"
    drawText(canvas, (left, y), text, font, data.textColor, "w")
    text = f"Deal {data.dealNumber}"
    drawText(canvas, (right, y), text, getFont(17), data.feltTextColor, "e")


def drawKeys(canvas: Canvas, data: Data) -> None:
    left, top, _, _ = getOperationsBox()
    drawPanel(canvas, data, getOperationsBox())
    font, start = getFont(20, "bold"), (left + 16, top + 16)
    drawText(canvas, start, "Keys", font, data.accentColor, "nw")
    drawKeyList(canvas, data, (left + 16, top + 62), getKeysText(), 70)


def getRulesText() -> list[str]:
    return [
        "Discard all 52 cards to win. Only the top card of a pile counts.",
        "Two of one rank: discard both.",
        "Two of one suit: discard the lower. Aces are low.",
        "Or deal a card onto each pile. You may do so whenever the hand has"
        " cards.",
        "Few deals come out by luck, so see how many cards you can clear.",
    ]


def getKeysText() -> list[tuple[str, str]]:
    return [
        ("1 to 4", "choose a pile, then another"),
        ("Space", "deal four cards"),
        ("U, Y", "undo, redo"),
        ("H", "hint"),
        ("N", "new game"),
        ("W", "winnable deal"),
        ("S", "show me how to win it"),
        ("P", "pick a deal by its number"),
        ("R", "restart this deal"),
        ("O", "show each push and pop"),
    ]
