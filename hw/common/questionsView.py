"""Drawing one of the lab's questions, large enough for the back of the room."""

from tkinter import Canvas

from hw.common.boxes import growBox
from hw.common.fields import Opened
from hw.common.look import drawPanel, drawParagraph, drawText, getFont
from hw.common.questions import getQuestions


def drawQuestion(canvas: Canvas, data: Opened, answers: list[str]) -> None:
    assert data.questionStep is not None
    index, isAnswered = divmod(data.questionStep, 2)
    box, padding, questionDrop, answerDrop = (60, 100, 1000, 700), 44, 40, 180
    left, top, right, bottom = growBox(box, -padding)
    number, width = f"QUESTION {index + 1} OF {len(answers)}", right - left
    drawPanel(canvas, data, box)
    drawText(
        canvas, (left, top), number, data.headingFont, data.quietColor, "w"
    )
    start, font = (left, top + questionDrop), getFont(size=44, weight="bold")
    drawParagraph(
        canvas, start, width, getQuestions()[index], font, data.textColor
    )
    if isAnswered:
        start, font = (left, top + answerDrop), getFont(size=34)
        drawParagraph(
            canvas, start, width, answers[index], font, data.accentColor
        )
    keys = (
        "Click, or press Right, to go on. Left goes back, and Esc to the game."
    )
    drawText(canvas, (left, bottom), keys, data.textFont, data.quietColor, "w")
