"""Drawing War."""

from tkinter import Canvas

from hw.common.boxes import Box
from hw.common.cardView import drawSprites
from hw.common.help import drawHelp, drawRulesPanel, listHelp
from hw.common.images import getCardBox
from hw.common.look import (
    drawBox,
    drawEmptyPlace,
    drawHighlight,
    drawPanel,
    drawText,
    getFont,
)
from hw.common.pagesView import drawClassQuestion, drawLessonToolbar, drawPage
from hw.common.sliding import applySlides
from hw.common.structureView import (
    countCardsInWords,
    drawLabelledPlace,
    drawOpenedPiles,
)
from hw.common.windowView import drawNotice, drawTable
from hw.war.fields import Data
from hw.war.layout import (
    getPileCorner,
    getPlotBox,
    getRows,
    getSidePanelBox,
    getSprites,
    getTableCorner,
    getTableSprites,
    getUnplayed,
)
from hw.war.lesson import getPage, getWarPartNumber
from hw.war.menus import findNotice, getToolbar
from hw.war.rules import getResult, getRoundWinner
from hw.war.words import (
    describeTable,
    getButtonKeys,
    getLabels,
    getNames,
    getOpening,
    getRulesText,
    getTableKeys,
)


def redrawAll(canvas: Canvas, data: Data) -> None:
    drawTable(canvas, data)
    if data.page is not None:
        drawPage(canvas, data, getPage(data))
    elif data.areOperationsShown:
        unplayed = getUnplayed(data) if data.pileKind == "stack" else None
        rows, labels = getRows(data), getLabels(data)
        drawOpenedPiles(canvas, data, rows, labels, unplayed, getOpening(data))
    else:
        drawGame(canvas, data)
    drawLessonToolbar(canvas, data, getToolbar(data), getWarPartNumber(data))
    if data.isHelpShown:
        drawHelp(canvas, data, getRulesText(), getKeysText())
    else:
        drawNotice(canvas, data, findNotice(data))


def drawGame(canvas: Canvas, data: Data) -> None:
    for player in range(len(data.piles)):
        drawPlaces(canvas, data, player)
    # What is happening, large enough for the back of the room.
    start = (40, 306)
    font = getFont(size=24, weight="bold")
    drawText(canvas, start, describeTable(data), font, data.accentColor, "w")
    drawSprites(canvas, data, applySlides(data, getSprites(data)))
    drawRoundWinner(canvas, data)
    drawPlot(canvas, data)
    if data.classQuestion != "":
        drawClassQuestion(canvas, data, getSidePanelBox())
    elif getResult(data) is None:
        drawRulesPanel(canvas, data, getSidePanelBox(), getRulesText(), size=21)


def drawPlaces(canvas: Canvas, data: Data, player: int) -> None:
    places = [
        (getPileCorner(player), getNames(data)[player], data.piles[player]),
        (getTableCorner(player), "Table", data.tables[player]),
    ]
    for (x, y), name, cards in places:
        box = getCardBox(data, x, y)
        drawLabelledPlace(canvas, data, box, name, countCardsInWords(cards))
    x, y = getTableCorner(player)
    gap = 10
    warWidth = 342
    _, top, right, bottom = getCardBox(data, x, y)
    room = (right + gap, top, right + gap + warWidth, bottom)
    if len(data.tables[player]) <= 1:
        drawEmptyPlace(canvas, data, room, "In a tie: three down, and one up")


def drawRoundWinner(canvas: Canvas, data: Data) -> None:
    winner = getRoundWinner(data)
    if winner is not None and data.slides == []:
        _, x, y, _ = getTableSprites(data, winner)[-1]
        drawHighlight(canvas, data, getCardBox(data, x, y), width=5)


def getPlayerColors() -> list[str]:
    return ["#5aa9f0", "#f08a5a"]


def drawPlot(canvas: Canvas, data: Data) -> None:
    """Plot how the 52 cards were shared after each round."""
    left, top, right, bottom = getPlotBox()
    padLeft = 40
    padTop = 40
    padRight = 30
    padBottom = 34
    left, right = left + padLeft, right - padRight
    area = (left, top + padTop, right, bottom - padBottom)
    pageLength = 50  # the axis grows by this many rounds at a time
    axisLength = (len(data.counts) // pageLength + 1) * pageLength
    drawPanel(canvas, data, getPlotBox())
    drawBox(canvas, area, data.toolbarColor)
    drawShares(canvas, data, area, axisLength)
    drawAxes(canvas, data, area, axisLength)
    drawLegend(canvas, data, area)


def drawLegend(canvas: Canvas, data: Data, area: Box) -> None:
    left, top, right, _ = area
    rise = 19
    spacing = 120
    font = data.headingFont
    title = "Who holds the cards, round by round"
    drawText(canvas, (left, top - rise), title, font, data.textColor, "w")
    for player, color in enumerate(getPlayerColors()):
        point = (right - (1 - player) * spacing, top - rise)
        drawText(canvas, point, getNames(data)[player], font, color, "e")


def drawShares(canvas: Canvas, data: Data, area: Box, axisLength: int) -> None:
    """Player 0's cards are below the line, and player 1's are above it."""
    left, top, right, bottom = area
    deckSize = 52
    stepX, stepY = (right - left) / axisLength, (bottom - top) / deckSize
    line = [
        (left + number * stepX, bottom - count * stepY)
        for number, count in enumerate(data.counts)
    ]
    lastX, _ = line[-1]
    for edge, color in zip([bottom, top], getPlayerColors()):
        corners = [(lastX, edge), (left, edge)]
        canvas.create_polygon(line + corners, fill=color, outline="")


def drawAxes(canvas: Canvas, data: Data, area: Box, axisLength: int) -> None:
    left, top, right, bottom = area
    middle = (top + bottom) / 2
    font = getFont(size=20)
    gap = 6
    marks = 5
    canvas.create_line(left, middle, right, middle, fill="white", dash=(2, 4))
    for y, count in [(top, "52"), (middle, "26"), (bottom, "0")]:
        drawText(canvas, (left - gap, y), count, font, data.quietColor, "e")
    for mark in range(marks + 1):
        point = (left + (right - left) * mark / marks, bottom + gap)
        number = str(axisLength * mark // marks)
        drawText(canvas, point, number, font, data.quietColor, "n")


def getKeysText() -> list[tuple[str, str]]:
    return listHelp(getTableKeys() + getButtonKeys())
