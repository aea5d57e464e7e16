"""Released functions that the games no longer use."""

from tkinter import Canvas

from hw.common.boxes import Box, getCenter, makeBoxAround
from hw.common.cards import getShortName
from hw.common.fields import Data
from hw.common.help import drawKeyList
from hw.common.look import drawBox, drawHighlight, drawPanel, drawRoundBox, drawText
from hw.idiotsDelight.view import getKeysText
from hw.parity.layout import getShowingBox
from hw.parity.rules import Spot
from hw.solitaire.computer.cardBits import Group, getNextUp
from hw.solitaire.computer.positions import Position, getMostAtHome
from hw.solitaire.fields import Data as Solitaire
from hw.solitaire.selection import setSelection
from hw.tetris import pieces


def makePiece(*picture: str) -> pieces.Piece:
    """Make a Tetris piece from rows such as "##.", each given as an argument."""
    return pieces.makePiece(list(picture))


def drawOperations(canvas: Canvas, data: Data, box: Box) -> None:
    """List the latest operations: cards taken, and beside them cards put."""
    left, top, right, bottom = box
    padding = 14
    headingHeight = 46
    rowHeight = 20
    rowCount = int(bottom - top - headingHeight) // rowHeight
    columns = [
        (left + padding, "TAKEN", ["pop", "dequeue"]),
        ((left + right) / 2 + padding / 2, "PUT", ["push", "enqueue"]),
    ]
    drawPanel(canvas, data, box)
    for x, heading, verbs in columns:
        point = (x, top + headingHeight / 2)
        font = data.smallBoldFont
        drawText(canvas, point, heading, font, data.textColor, "w")
        rows = getOperationRows(data, verbs)[-rowCount:]
        for row, (text, color) in enumerate(rows):
            point = (x, top + headingHeight + row * rowHeight)
            drawText(canvas, point, text, data.smallFont, color, "w")


def getOperationRows(data: Data, verbs: list[str]) -> list[tuple[str, str]]:
    """The text and the color of each; those of the last move stand out."""
    rows = []
    for index, (verb, name, card) in enumerate(data.operations):
        isNew = index >= data.oldOperationCount
        color = data.accentColor if isNew else data.quietColor
        if verb in verbs:
            rows.append((f"{name}: {verb} {getShortName(card)}", color))
    return rows


def getOperationsBox() -> Box:
    """Return a box for a panel under the rules of Idiot's Delight."""
    return 690, 380, 1046, 728


def drawKeys(canvas: Canvas, data: Data) -> None:
    """List the keys of Idiot's Delight in that box."""
    left, top, _, _ = getOperationsBox()
    drawPanel(canvas, data, getOperationsBox())
    drawKeyList(canvas, data, (left + 16, top + 18), getKeysText(), keyWidth=90)


def getReachableAtHome(position: Position) -> Group:
    """The cards that would come next on those foundations."""
    return getNextUp(getMostAtHome(position))


def clearSelection(data: Solitaire) -> None:
    setSelection(data, None)


def drawVeil(canvas: Canvas, data: Data) -> None:
    """Darken the table."""
    box = (0, data.statusBottom, data.width, data.height)
    drawBox(canvas, box, data.shadowColor)


def drawTag(canvas: Canvas, data: Data, spot: Spot, text: str, isAnswer: bool) -> None:
    """Label a card: with what the table points at, or else with the truth."""
    width = 92
    height = 26
    stepsPerCard = 8
    _, top, _, bottom = box = getShowingBox(data, spot)
    x, y = getCenter(box)
    step = min(height / 2, (bottom - top) / stepsPerCard)
    if data.areBitsShown:  # clear of the digit
        step = (bottom - top) / 2
    y += -step if isAnswer else step
    if isAnswer:
        drawHighlight(canvas, data, box, width=6)
    fill = "#cc1528" if isAnswer else data.toolbarColor
    drawRoundBox(canvas, makeBoxAround(x, y, width, height), fill, "white")
    drawText(canvas, (x, y), text, data.labelFont, "white")
