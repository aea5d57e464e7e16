"""Drawing for the lab's question: which pile is a stack, which a queue?"""

from tkinter import Canvas

from hw.common.boxes import Box
from hw.common.cards import getShortName
from hw.common.fields import Look, OperationsPanel
from hw.common.look import drawEmptyPlace, drawPanel, drawText


def drawLabelledPlace(
    canvas: Canvas, data: Look, box: Box, name: str, contents: str
) -> None:
    """Outline a place. Above it go its name, and words such as "stack of 3"."""
    left, top, right, _ = box
    nameRise, contentsRise = 38, 17
    x, nameY, contentsY = (left + right) / 2, top - nameRise, top - contentsRise
    drawEmptyPlace(canvas, data, box, "")
    drawText(canvas, (x, nameY), name, data.labelFont, data.textColor)
    drawText(
        canvas, (x, contentsY), contents, data.listFont, data.feltTextColor
    )


def drawOperations(canvas: Canvas, data: OperationsPanel, box: Box) -> None:
    """List the latest operations: cards taken, and beside them cards put."""
    left, top, right, bottom = box
    padding, headingHeight, rowHeight = 14, 46, 20
    rowCount = int(bottom - top - headingHeight) // rowHeight
    columns = [
        (left + padding, "TAKEN", ["pop", "dequeue"]),
        ((left + right) / 2 + padding / 2, "PUT", ["push", "enqueue"]),
    ]
    drawPanel(canvas, data, box)
    for x, heading, verbs in columns:
        point, font = (x, top + headingHeight / 2), data.smallBoldFont
        drawText(canvas, point, heading, font, data.textColor, "w")
        rows = getOperationRows(data, verbs)[-rowCount:]
        for row, (text, color) in enumerate(rows):
            point = (x, top + headingHeight + row * rowHeight)
            drawText(canvas, point, text, data.smallFont, color, "w")


def getOperationRows(
    data: OperationsPanel, verbs: list[str]
) -> list[tuple[str, str]]:
    """The text and the color of each; those of the last move stand out."""
    rows = []
    for index, (verb, name, card) in enumerate(data.operations):
        isNew = index >= data.oldOperationCount
        color = data.accentColor if isNew else data.quietColor
        if verb in verbs:
            rows.append((f"{name}: {verb} {getShortName(card)}", color))
    return rows
