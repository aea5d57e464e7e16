"""Drawing Idiot's Delight."""

from tkinter import Canvas

from hw.common.cardView import drawSprites
from hw.common.help import drawHelp, drawRulesPanel, listHelp
from hw.common.images import getCardBox
from hw.common.lesson import getPartNumber
from hw.common.look import (
    drawBox,
    drawHighlight,
    drawParagraph,
    drawText,
    getFont,
)
from hw.common.operationWords import describeOpened
from hw.common.pagesView import drawClassQuestion, drawLessonToolbar, drawPage
from hw.common.sliding import applySlides
from hw.common.structureView import (
    countCardsInWords,
    drawLabelledPlace,
    drawOpenedPiles,
)
from hw.common.windowView import drawNotice, drawTable
from hw.idiotsDelight.fields import Data
from hw.idiotsDelight.layout import (
    getDiscardsCorner,
    getHandBox,
    getHandCorner,
    getPileCorner,
    getProgressBox,
    getRows,
    getRulesBox,
    getSprites,
    getTopBox,
)
from hw.idiotsDelight.menus import findNotice, getToolbar
from hw.idiotsDelight.rules import getPilesToChoose
from hw.idiotsDelight.words import (
    getButtonKeys,
    getPage,
    getRulesText,
    getStepKeys,
    getTableKeys,
)


def redrawAll(canvas: Canvas, data: Data) -> None:
    drawTable(canvas, data)
    if data.page is not None:
        drawPage(canvas, data, getPage(data))
    elif data.areOperationsShown:
        drawOpenedPiles(canvas, data, getRows(data))
        drawMarks(canvas, data)
    else:
        drawPlaces(canvas, data)
        drawSprites(canvas, data, applySlides(data, getSprites(data)))
        drawProgress(canvas, data)
        drawSidePanel(canvas, data)
        drawMarks(canvas, data)
    usualStatus = describeOpened(data) if data.areOperationsShown else ""
    part = getPartNumber(data)
    drawLessonToolbar(canvas, data, getToolbar(data), part, usualStatus)
    if data.isHelpShown:
        keys = getKeysText() + listHelp(getStepKeys())
        drawHelp(canvas, data, getRulesText(), keys)
    else:
        drawNotice(canvas, data, findNotice(data))


def drawPlaces(canvas: Canvas, data: Data) -> None:
    places = [(getHandCorner(), "Hand", data.hand)]
    places.append((getDiscardsCorner(), "Discards", data.discards))
    for index, pile in enumerate(data.piles):
        places.append((getPileCorner(index), f"Pile {index + 1}", pile))
    for (x, y), name, cards in places:
        box = getCardBox(data, x, y)
        drawLabelledPlace(canvas, data, box, name, countCardsInWords(cards))


def drawMarks(canvas: Canvas, data: Data) -> None:
    """Ring the selected card, or what the hint means."""
    if data.selection is not None:
        drawHighlight(canvas, data, getTopBox(data, data.selection), width=5)
    elif data.hint == ():
        drawHighlight(canvas, data, getHandBox(data), width=5)
    elif data.hint is not None:
        for index in getPilesToChoose(data.piles, data.hint):
            drawHighlight(canvas, data, getTopBox(data, index), width=5)


def drawProgress(canvas: Canvas, data: Data) -> None:
    left, top, right, bottom = getProgressBox()
    deckSize = 52
    labelRise = 14
    cleared = len(data.discards)
    font = data.headingFont
    reached = left + (right - left) * cleared / deckSize
    drawBox(canvas, (left, top, right, bottom), data.statusColor)
    if cleared > 0:
        drawBox(canvas, (left, top, reached, bottom), data.accentColor)
    y = top - labelRise
    text = f"{cleared} of {deckSize} cards cleared"
    drawText(canvas, (left, y), text, font, data.textColor, "w")
    text = f"Deal {data.dealNumber}"
    font = getFont(size=20)
    drawText(canvas, (right, y), text, font, data.feltTextColor, "e")


def drawSidePanel(canvas: Canvas, data: Data) -> None:
    if data.classQuestion != "":
        drawClassQuestion(canvas, data, getRulesBox())
    else:
        drawRulesPanel(canvas, data, getRulesBox(), getRulesText(), size=22)
    left, _, right, bottom = getRulesBox()
    gap = 14
    text = "In the lesson, PgDn goes on and PgUp goes back."
    start = (left, bottom + gap)
    font = getFont(size=22)
    drawParagraph(canvas, start, right - left, text, font, data.feltTextColor)


def getKeysText() -> list[tuple[str, str]]:
    return listHelp(getTableKeys() + getButtonKeys())
