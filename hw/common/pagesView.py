"""Drawing a lesson's pages and questions, large enough for the back row."""

from tkinter import Canvas

from hw.common.boxes import Box, Point, growBox, makeBoxAround
from hw.common.buttons import Button
from hw.common.fields import Look, Opened
from hw.common.look import (
    drawBox,
    drawPanel,
    drawParagraph,
    drawText,
    getFont,
    getItemBottom,
)
from hw.common.pages import Page, TableRow
from hw.common.windowView import drawToolbar


def drawPage(canvas: Canvas, data: Look, page: Page) -> None:
    heading, title, table, text, prompt = page
    box = makeBoxAround(data.width / 2, y=405, width=980, height=610)
    padding = 40
    titleDrop, gap = 26, 30
    left, top, right, bottom = growBox(box, -padding)
    width = right - left
    drawPanel(canvas, data, box)
    drawText(
        canvas, (left, top), heading, data.headingFont, data.quietColor, "w"
    )
    start = (left, top + titleDrop)
    font = getFont(size=44, weight="bold")
    item = drawParagraph(canvas, start, width, title, font, data.textColor)
    y = drawRows(canvas, data, (left, getItemBottom(canvas, item) + gap), table)
    font = getFont(size=34) if table == [] else getFont(size=28)
    drawParagraph(canvas, (left, y), width, text, font, data.accentColor)
    font = getFont(size=20)
    drawText(canvas, (left, bottom), prompt, font, data.quietColor, "w")


def drawRows(
    canvas: Canvas, data: Look, start: Point, rows: list[TableRow]
) -> float:
    """Draw a table, with each column clear of the last. Return its bottom."""
    left, top = start
    rowHeight = 52
    gap = 36
    for column in zip(*rows):
        rights = []
        for row, cell in enumerate(column):
            font = getFont(size=24, weight="bold" if row == 0 else "normal")
            color = data.accentColor if row == 0 else data.textColor
            point = (left, top + row * rowHeight)
            item = drawText(canvas, point, cell, font, color, "nw")
            _, _, right, _ = canvas.bbox(item)
            rights.append(right)
        left = max(rights) + gap
    return top + rowHeight * len(rows)


def drawLessonBar(canvas: Canvas, data: Opened, part: int) -> None:
    """Show how far the lesson has come, at the end of the status line."""
    parts = 10
    margin, thickness, gap = 12, 4, 3
    partWidth = data.width / parts
    top, bottom = data.statusBottom - thickness, data.statusBottom
    for index in range(parts):
        color = data.accentColor if index < part else data.edgeColor
        left = index * partWidth
        drawBox(canvas, (left, top, left + partWidth - gap, bottom), color)
    point = (data.width - margin, (data.toolbarBottom + data.statusBottom) / 2)
    words = f"Part {part} of {parts}"
    drawText(canvas, point, words, getFont(size=20), data.accentColor, "e")


def drawLessonToolbar(
    canvas: Canvas,
    data: Opened,
    buttons: list[Button],
    part: int,
    usualStatus: str = "",
) -> None:
    """Draw the toolbar, with the lesson's bar once that has begun."""
    barRoom = 160
    room = barRoom if data.hasLessonBegun else 0
    drawToolbar(canvas, data, buttons, usualStatus, room)
    if data.hasLessonBegun:
        drawLessonBar(canvas, data, part)


def drawClassQuestion(canvas: Canvas, data: Opened, box: Box) -> None:
    """Draw the question that the lesson is asking about the cards in view."""
    left, top, right, _ = growBox(box, amount=-16)
    question = data.classQuestion
    font = getFont(size=30, weight="bold")
    drawPanel(canvas, data, box)
    drawParagraph(
        canvas, (left, top), right - left, question, font, data.accentColor
    )
