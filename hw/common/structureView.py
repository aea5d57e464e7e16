"""Drawing for the lab's question: which pile is a stack, and which a queue?"""

from tkinter import Canvas

from hw.common.boxes import Box, getCenter, growBox, makeBoxAround
from hw.common.cards import Card, getShortName, isRed
from hw.common.fields import Look, Opened
from hw.common.look import (
    drawCursorBox,
    drawEmptyPlace,
    drawLabel,
    drawPanel,
    drawText,
    getFont,
)
from hw.common.operationWords import Labels, describeStep, getLabel, writePython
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
    nameRise, contentsRise = 44, 19
    x, nameY, contentsY = (left + right) / 2, top - nameRise, top - contentsRise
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
) -> None:
    """`unplayed` are marked as cards that have never had a turn."""
    labels, start = labels or [], (20, 718)
    note = "Opened out, the piles show cards that the players can't see."
    if unplayed is not None:
        note = f"The {len(unplayed)} blue cards have never had a turn."
    drawText(canvas, start, note, getFont(size=20), data.feltTextColor, "w")
    drawHeadline(canvas, data, labels)
    drawPython(canvas, data, labels)
    shown = rewindRows(data, rows, data.stepsBack)
    for index, (name, kind, cards) in enumerate(shown):
        row = (getLabel(name, labels), kind, cards)
        drawRowLabels(canvas, data, row, getRowBox(index, len(shown)))
    latest = [(verb, card) for verb, _, card in getShownOperations(data)[-1:]]
    for card, box in getMovingTiles(data, rows):
        drawTile(canvas, card, box, card in (unplayed or []))
        if ("peek", card) in latest:
            drawCursorBox(canvas, growBox(box, amount=-3))


def drawHeadline(canvas: Canvas, data: Opened, labels: Labels) -> None:
    (left, y), gap, width, height = (20, 124), 14, 45, 60
    words, card = describeStep(data, labels)
    font = getFont(size=38, weight="bold")
    item = drawText(canvas, (left, y), words, font, data.accentColor, "w")
    if card is not None:
        _, _, right, _ = canvas.bbox(item)
        x = right + gap + width / 2
        drawTile(canvas, card, makeBoxAround(x, y - 2, width, height))


def drawPython(canvas: Canvas, data: Opened, labels: Labels) -> None:
    """The latest line is lowest, as at Python's prompt."""
    box, indent, lowestY, rowHeight, count = (
        (616, 72, 1046, 176),
        14,
        159,
        23,
        4,
    )
    left, _, _, _ = box
    drawPanel(canvas, data, box)
    for age, operation in enumerate(getShownOperations(data)[::-1][:count]):
        size, point = 20, (left + indent, lowestY - age * rowHeight)
        font = ("Courier", -size, "bold")
        color = data.textColor if age == 0 else data.quietColor
        drawText(
            canvas, point, writePython(operation, labels), font, color, "w"
        )


def drawRowLabels(canvas: Canvas, data: Opened, row: Row, box: Box) -> None:
    """Its name; and once the piles are named, its kind and its ends."""
    (name, kind, cards), (left, top, _, bottom) = row, box
    nameX, lineHalf, gap, width = 20, 13, 10, 45
    (_, y), big, plain = getCenter(box), data.headingFont, getFont(size=20)
    isNamed = data.arePilesNamed and kind != ""
    size = f"{kind} of {len(cards)}" if isNamed else countCardsInWords(cards)
    drawText(canvas, (nameX, y - lineHalf), name, big, data.textColor, "w")
    drawText(
        canvas, (nameX, y + lineHalf), size, plain, data.feltTextColor, "w"
    )
    drawEmptyPlace(canvas, data, (left, top, left + width, bottom), "")
    if isNamed:
        rights = [right for _, (_, _, right, _) in layOutRow(cards, box)]
        end, word = (
            max(rights + [left + width]),
            "top" if kind == "stack" else "back",
        )
        drawText(canvas, (end + gap, y), word, big, data.accentColor, "w")
    if isNamed and kind == "queue":
        drawText(canvas, (left - gap, y), "front", big, data.accentColor, "e")


def drawTile(
    canvas: Canvas, card: Card, box: Box, isUnplayed: bool = False
) -> None:
    """A card as its rank over its suit; or as an edge, if it is squeezed."""
    leastWidth, lineHalf = 26, 14
    (left, _, right, _), (x, y) = box, getCenter(box)
    fill = "#9fc6ee" if isUnplayed else "#fffefa"
    canvas.create_rectangle(box, fill=fill, outline="#0b4229", width=2)
    if right - left >= leastWidth:
        name, ink = getShortName(card), "#c91c0a" if isRed(card) else "#17181f"
        font = getFont(size=24, weight="bold")
        drawLabel(canvas, (x, y - lineHalf), name[:-1], font, ink)
        drawLabel(canvas, (x, y + lineHalf), name[-1], font, ink)
