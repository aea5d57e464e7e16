"""Drawing for the lab's question: which pile is a stack, and which a queue?"""

from tkinter import Canvas

from hw.answers.hw6 import isRed
from hw.common.boxes import Box, getCenter, growBox, makeBoxAround
from hw.common.cards import Card, getShortName
from hw.common.fields import Look, Opened
from hw.common.look import (
    drawCursorBox,
    drawEmptyPlace,
    drawLabel,
    drawPanel,
    drawParagraph,
    drawText,
    getFont,
)
from hw.common.operationWords import Labels, describeStep, getLabel, listPython
from hw.common.pagesView import drawClassQuestion
from hw.common.stepping import (
    Row,
    getMovingTiles,
    getRowBox,
    getShownOperations,
    layOutRow,
    rewindRows,
)


def drawLabelledPlace(
    canvas: Canvas, data: Look, box: Box, name: str, contents: str
) -> None:
    """Outline a place. Above it go its name, and words such as "3 cards"."""
    left, top, right, _ = box
    nameRise = 42
    contentsRise = 18
    x = (left + right) / 2
    nameY = top - nameRise
    contentsY = top - contentsRise
    drawEmptyPlace(canvas, data, box, "")
    drawText(canvas, (x, nameY), name, data.headingFont, data.textColor)
    drawText(
        canvas, (x, contentsY), contents, getFont(size=20), data.feltTextColor
    )


def countCardsInWords(cards: list[Card]) -> str:
    return "1 card" if len(cards) == 1 else f"{len(cards)} cards"


def drawOpenedPiles(
    canvas: Canvas,
    data: Opened,
    rows: list[Row],
    labels: Labels | None = None,
    unplayed: list[Card] | None = None,
    opening: str = "",
) -> None:
    """Draw the Operations view. Any `unplayed` cards are colored blue.

    `opening` is its headline until there has been an operation.
    """
    labels = labels or []
    if data.classQuestion != "":
        drawClassQuestion(canvas, data, box=(14, 80, 1046, 186))
    else:
        drawHeadline(
            canvas, data, labels, opening or "Each pile is a Python list"
        )
        drawPython(canvas, data, labels)
    shown = rewindRows(data, rows, data.stepsBack)
    for index, (name, kind, cards) in enumerate(shown):
        row = (getLabel(name, labels), kind, cards)
        drawRowLabels(canvas, data, row, getRowBox(index, len(shown)))
    drawTiles(canvas, data, rows, unplayed or [])
    drawFootnote(canvas, data, unplayed)


def drawTiles(
    canvas: Canvas, data: Opened, rows: list[Row], unplayed: list[Card]
) -> None:
    latest = [(verb, card) for verb, _, card in getShownOperations(data)[-1:]]
    for card, box in getMovingTiles(data, rows):
        drawTile(canvas, card, box, card in unplayed)
        if ("peek", card) in latest:
            drawCursorBox(canvas, growBox(box, amount=-3))


def drawFootnote(
    canvas: Canvas, data: Opened, unplayed: list[Card] | None
) -> None:
    note = (
        "Each row is a list of (rank, suit). Held has the cards between piles."
    )
    if unplayed is not None:
        note = f"The {len(unplayed)} blue cards have never been played."
    start = (20, 718)
    font = getFont(size=22)
    drawText(canvas, start, note, font, data.feltTextColor, "w")


def drawHeadline(
    canvas: Canvas, data: Opened, labels: Labels, opening: str
) -> None:
    """Say what the latest operation was, and show its card."""
    start = (20, 94)
    width = 285
    cardCenter = (338, 132)
    words, card = describeStep(data, labels, opening)
    font = getFont(size=32, weight="bold")
    drawParagraph(canvas, start, width, words, font, data.accentColor)
    if card is not None:
        x, y = cardCenter
        drawTile(canvas, card, makeBoxAround(x, y, width=45, height=60))


def drawPython(canvas: Canvas, data: Opened, labels: Labels) -> None:
    """Draw the last few lines. The latest is lowest, as at Python's prompt."""
    box = (372, 80, 1046, 186)
    left = 384
    lowestY = 165
    rowHeight = 32
    rowCount = 3
    size = 24
    font = ("Courier", -size, "bold")
    drawPanel(canvas, data, box)
    lines = listPython(data, labels)[-rowCount:]
    for age, line in enumerate(reversed(lines)):
        point = (left, lowestY - age * rowHeight)
        color = data.textColor if age == 0 else data.quietColor
        drawText(canvas, point, line, font, color, "w")


def drawRowLabels(canvas: Canvas, data: Opened, row: Row, box: Box) -> None:
    """Label a row with its name; once piles are named, with its kind too."""
    name, kind, cards = row
    left, top, _, bottom = box
    _, y = getCenter(box)
    nameX = 20
    lineHalf = 13
    tileWidth = 45
    isNamed = data.arePilesNamed and kind != ""
    size = f"{kind} of {len(cards)}" if isNamed else countCardsInWords(cards)
    bold = data.headingFont
    plain = getFont(size=20)
    drawText(canvas, (nameX, y - lineHalf), name, bold, data.textColor, "w")
    point = (nameX, y + lineHalf)
    drawText(canvas, point, size, plain, data.feltTextColor, "w")
    drawEmptyPlace(canvas, data, (left, top, left + tileWidth, bottom), "")
    if isNamed:
        rights = [right for _, (_, _, right, _) in layOutRow(cards, box)]
        right = max(rights + [left + tileWidth])
        drawEnds(canvas, data, kind, (left, top, right, bottom))


def drawEnds(canvas: Canvas, data: Opened, kind: str, box: Box) -> None:
    """Label the top of a stack, or the front and back of a queue."""
    left, _, right, _ = growBox(box, amount=10)
    _, y = getCenter(box)
    font = data.headingFont
    color = data.accentColor
    if kind == "stack":
        drawText(canvas, (right, y), "top", font, color, "w")
    else:
        drawText(canvas, (left, y), "front", font, color, "e")
        drawText(canvas, (right, y), "back", font, color, "w")


def drawTile(
    canvas: Canvas, card: Card, box: Box, isUnplayed: bool = False
) -> None:
    """Draw a card as its rank over its suit. A squeezed one is left blank."""
    leastWidth = 26
    lineHalf = 14
    left, _, right, _ = box
    x, y = getCenter(box)
    fill = "#9fc6ee" if isUnplayed else "#fffefa"
    canvas.create_rectangle(box, fill=fill, outline="#0b4229", width=2)
    if right - left >= leastWidth:
        name = getShortName(card)
        ink = "#c91c0a" if isRed(card) else "#17181f"
        font = getFont(size=24, weight="bold")
        drawLabel(canvas, (x, y - lineHalf), name[:-1], font, ink)
        drawLabel(canvas, (x, y + lineHalf), name[-1], font, ink)
