"""Drawing for the lab's question: which pile is a stack, and which a queue?"""

from tkinter import Canvas

from hw.common.boxes import Box, getCenter
from hw.common.cards import Card, getShortName, isRed
from hw.common.fields import Look, Opened
from hw.common.look import drawEmptyPlace, drawText, getFont
from hw.common.stepping import (
    Row,
    describeStep,
    getMovingTiles,
    getRowBox,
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


def drawOpenedPiles(canvas: Canvas, data: Opened, rows: list[Row]) -> None:
    stepY, noteY, x = 112, 718, data.width / 2
    font = getFont(size=48, weight="bold")
    drawText(canvas, (x, stepY), describeStep(data), font, data.accentColor)
    note = "Opened out, the piles show cards that the players can't see."
    drawText(canvas, (x, noteY), note, getFont(size=20), data.feltTextColor)
    shown = rewindRows(data, rows, data.stepsBack)
    for index, row in enumerate(shown):
        drawRowLabels(canvas, data, row, getRowBox(index, len(shown)))
    for card, box in getMovingTiles(data, rows):
        drawTile(canvas, card, box)


def drawRowLabels(canvas: Canvas, data: Opened, row: Row, box: Box) -> None:
    """Its name, and the ends that cards come and go by."""
    (name, kind, cards), (left, _, _, _) = row, box
    nameX, lineHalf, gap = 20, 14, 10
    (_, y), big, plain = (
        getCenter(box),
        getFont(size=24, weight="bold"),
        getFont(size=20),
    )
    drawText(canvas, (nameX, y - lineHalf), name, big, data.textColor, "w")
    if kind == "":
        return
    size = f"{kind} of {len(cards)}"
    drawText(
        canvas, (nameX, y + lineHalf), size, plain, data.feltTextColor, "w"
    )
    end = max([right for _, (_, _, right, _) in layOutRow(cards, box)] + [left])
    endName = "top" if kind == "stack" else "back"
    drawText(canvas, (end + gap, y), endName, big, data.accentColor, "w")
    if kind == "queue":
        drawText(canvas, (left - gap, y), "front", big, data.accentColor, "e")


def drawTile(canvas: Canvas, card: Card, box: Box) -> None:
    """A card as its rank over its suit; or as an edge, if it is squeezed."""
    leastWidth, lineHalf = 26, 14
    (left, _, right, _), (x, y) = box, getCenter(box)
    canvas.create_rectangle(box, fill="#fffefa", outline="#0b4229", width=2)
    if right - left >= leastWidth:
        name, ink = getShortName(card), "#d92612" if isRed(card) else "#17181f"
        font = getFont(size=24, weight="bold")
        drawText(canvas, (x, y - lineHalf), name[:-1], font, ink)
        drawText(canvas, (x, y + lineHalf), name[-1], font, ink)
