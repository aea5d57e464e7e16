"""Drawing the lesson's questions, large enough for the back of the room."""

from tkinter import Canvas

from hw.common.boxes import Box, Point, growBox
from hw.common.fields import Opened
from hw.common.look import drawPanel, drawParagraph, drawText, getFont
from hw.common.pages import ClassDesign, getQuestions


def drawQuestion(
    canvas: Canvas, data: Opened, answers: list[str], classes: list[ClassDesign]
) -> None:
    """Draw one of the six questions. Where its answer is "", draw classes."""
    assert data.page is not None
    index, isAnswered = divmod(data.page, 2)
    box = (40, 100, 1020, 710)
    padding = 40
    questionDrop, answerDrop = 36, 170
    left, top, right, bottom = growBox(box, -padding)
    quiet = data.quietColor
    drawPanel(canvas, data, box)
    number = f"QUESTION {index + 1} OF {len(answers)}"
    drawText(canvas, (left, top), number, data.headingFont, quiet, "w")
    start = (left, top + questionDrop)
    font = getFont(size=44, weight="bold")
    question = getQuestions()[index]
    drawParagraph(canvas, start, right - left, question, font, data.textColor)
    start = (left, top + answerDrop)
    if isAnswered and answers[index] == "":
        drawClasses(canvas, data, start, classes)
    elif isAnswered:
        font, color = getFont(size=34), data.accentColor
        drawParagraph(canvas, start, right - left, answers[index], font, color)
    keys = "Click or press Right to continue. Left goes back, and Esc closes."
    drawText(canvas, (left, bottom), keys, getFont(size=20), quiet, "w")


def drawClasses(
    canvas: Canvas, data: Opened, start: Point, classes: list[ClassDesign]
) -> None:
    """Draw a table, with a row for each class."""
    left, top = start
    columns = [0, 146, 400]
    rowHeight = 56
    for offset, heading in zip(columns, ["Class", "Attributes", "Operations"]):
        point = (left + offset, top)
        font = getFont(size=24, weight="bold")
        drawText(canvas, point, heading, font, data.textColor, "nw")
    for row, cells in enumerate(classes, 1):
        for offset, cell in zip(columns, cells):
            point = (left + offset, top + row * rowHeight)
            font = getFont(size=26)
            drawText(canvas, point, cell, font, data.accentColor, "nw")


def drawClassQuestion(canvas: Canvas, data: Opened, box: Box) -> None:
    """Draw the question that the lesson is asking about the cards in view."""
    left, top, right, _ = growBox(box, amount=-16)
    question = data.classQuestion
    font = getFont(size=30, weight="bold")
    drawPanel(canvas, data, box)
    drawParagraph(
        canvas, (left, top), right - left, question, font, data.accentColor
    )
