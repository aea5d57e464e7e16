"""Checks of what Tetris draws."""

import re
from typing import Any

from hw.common.boxes import growBox
from hw.tools.judging.runtime import Box, getArea, getMiddle
from hw.tools.student.checker.drawing import Drawing, describeBox, getBoxAround, getPaint, isNear
from hw.tools.student.checker.gameTrial import GameTrial
from hw.tools.student.checker.tracer import copyValue
from hw.tools.student.checker.trial import FunctionCheck
from hw.tools.student.examples.bothGames import (
    SAMPLE_WORDS,
    expectBackground,
    expectWords,
    expectWordsAt,
)
from hw.tools.student.examples.tetrisPositions import Cell, getBoardSize, listForms, makePosition
from hw.tools.student.values import showValue

SAMPLE_SCORE = 37
FRAME_TOLERANCE = 20  # pixels


def getCellBox(data: Any, row: int, col: int) -> Box:
    left = data.margin + col * data.cellSize
    top = data.margin + row * data.cellSize
    return left, top, left + data.cellSize, top + data.cellSize


def getCellMiddle(data: Any, row: int, col: int) -> tuple[float, float]:
    return getMiddle(getCellBox(data, row, col))


def findLooks(trial: GameTrial, data: Any) -> dict[str, str]:
    """Find what the student's drawCell shows in a cell's middle, for each color.

    It may add a highlight, or draw empty cells in a way of its own.
    """
    looks = {}
    for color in [data.emptyColor, *data.tetrisPieceColors]:
        picture = trial.draw("drawCell", data, 1, 1, color)
        looks[color] = picture.getPaintAt(*getCellMiddle(data, 1, 1))
    return looks


def expectCells(trial: GameTrial, picture: Drawing, data: Any, looks: dict[Cell, str]) -> None:
    """Expect each of these cells to show its color."""
    for (row, col), color in looks.items():
        got = picture.getPaintAt(*getCellMiddle(data, row, col))
        expected = f"row {row}, column {col} is {color}"
        trial.expect(got == color, expected, f"it is {got}" if got else "nothing is drawn there")


def listBoardLooks(data: Any, looks: dict[str, str]) -> dict[Cell, str]:
    return {
        (row, col): looks[data.board[row][col]]
        for row in range(data.rows)
        for col in range(data.cols)
    }


def makeBoardWithBlocks(trial: GameTrial) -> Any:
    rows, cols = getBoardSize(trial)
    return makePosition(trial, "J", blocks=[(0, 1), (rows - 1, 0), (rows - 2, cols - 1)])


def checkDrawCell(trial: GameTrial) -> None:
    data = trial.makeData()
    trial.given = f"data.margin is {data.margin}, and data.cellSize is {data.cellSize}"
    tolerance = 3 + data.cellSize / 8  # for an outline, or a gap between cells
    for index, (row, col) in enumerate([(0, 0), (1, 3), (data.rows - 1, data.cols - 1)]):
        color = data.tetrisPieceColors[index]
        picture = trial.draw("drawCell", data, row, col, color)
        expected = getCellBox(data, row, col)
        got = getBoxAround(picture.shapes)
        isThere = got is not None and isNear(got, expected, tolerance)
        trial.expect(isThere, f"a square {describeBox(expected)}", describeBox(got))
        solids = picture.listSolidsAt(*getCellMiddle(data, row, col))
        paints = list(map(getPaint, solids))
        expectedFill = f"it is filled with {color}"
        trial.expect(color in paints, expectedFill, " and ".join(paints) or "it isn't filled")


def checkDrawBoard(trial: GameTrial) -> None:
    data = makeBoardWithBlocks(trial)
    looks = listBoardLooks(data, findLooks(trial, data))
    picture = trial.draw("drawBoard", data)
    falling = trial.answer.getFallingCells(data)  # it does no harm to draw those here too
    expectCells(trial, picture, data, {cell: looks[cell] for cell in looks if cell not in falling})

    # In a window with room for a bonus, the frame may be around the board alone.
    margin = data.margin
    _, _, right, bottom = getCellBox(data, data.rows - 1, data.cols - 1)
    inWindow = (margin, margin, data.width - margin, data.height - margin)
    large = [
        shape
        for shape in picture.shapes
        if shape.kind == "line" or getArea(shape.box) > 2 * data.cellSize**2
    ]
    frame = getBoxAround(large)
    expected = f"a frame {describeBox(inWindow)}"
    if frame is None:
        trial.fail(expected, "there is none")
    boxes = [inWindow, (margin, margin, right, bottom)]
    gaps = range(-FRAME_TOLERANCE, FRAME_TOLERANCE + 1)
    isEven = any(isNear(frame, growBox(box, gap), 2) for box in boxes for gap in gaps)
    trial.expect(isEven, expected, describeBox(frame))


def checkDrawFallingPiece(trial: GameTrial) -> None:
    looks = findLooks(trial, trial.makeData())
    for letter, form in listForms("JIS"):
        data = makePosition(trial, letter, form=form)
        picture = trial.draw("drawFallingPiece", data)
        blocks = trial.answer.getFallingCells(data)
        expectCells(trial, picture, data, dict.fromkeys(blocks, looks[data.fallingPieceColor]))
        for row in range(data.fallingPieceRow, data.fallingPieceRow + len(form)):
            for col in range(data.fallingPieceCol, data.fallingPieceCol + len(form[0])):
                got = picture.getPaintAt(*getCellMiddle(data, row, col))
                expected = f"nothing is drawn in row {row}, column {col}"
                trial.expect((row, col) in blocks or not got, expected, f"it is {got}")


def checkDrawWords(trial: GameTrial) -> None:
    data = trial.makeData()
    trial.given = f"data.width is {data.width}"
    for y in [30, data.height - 100]:
        picture = trial.draw("drawWords", data, y, SAMPLE_WORDS, 16)
        expectWordsAt(trial, picture, data.width / 2, y)


def checkDrawBanner(trial: GameTrial) -> None:
    picture = trial.draw("drawBanner", trial.makeData(), SAMPLE_WORDS)
    expectWords(trial, picture, SAMPLE_WORDS)
    text = next(text for text in picture.listTexts() if SAMPLE_WORDS in text.words)
    trial.expect(picture.getPaintAt(text.x, text.y), "a strip under the text", "there is none")


def checkDrawScore(trial: GameTrial) -> None:
    data = trial.makeData()
    for data.score in [SAMPLE_SCORE, 0]:
        trial.given = f"data.score is {data.score}"
        expectWords(trial, trial.draw("drawScore", data), str(data.score))


def checkRedrawAll(trial: GameTrial) -> None:
    data = makeBoardWithBlocks(trial)
    data.score = SAMPLE_SCORE
    trial.given += f"; data.score is {SAMPLE_SCORE}"
    looks = findLooks(trial, data)
    cells = listBoardLooks(data, looks)
    landed = copyValue(data)
    trial.answer.dropFallingPiece(landed)
    for cell in trial.answer.getFallingCells(landed):
        del cells[cell]  # a bonus may show where the piece will land
    cells |= dict.fromkeys(trial.answer.getFallingCells(data), looks[data.fallingPieceColor])

    picture = trial.draw("redrawAll", data)
    expectBackground(trial, picture)
    expectCells(trial, picture, data, cells)
    expectWords(trial, picture, str(SAMPLE_SCORE))
    inPlay = picture.listWords()
    hasKeys = any(str(SAMPLE_SCORE) not in words for words in inPlay)
    trial.expect(hasKeys, "a list of the keys", f"only {showValue(inPlay)} can be read")
    expectBanners(trial, data, inPlay)


def expectBanners(trial: GameTrial, data: Any, inPlay: list[str]) -> None:
    """Expect words of their own for a pause and for the end, and not the other way around."""
    banners = []
    for field, wrongWords in [("isPaused", r"game over"), ("isGameOver", r"\bpaused\b")]:
        data.isPaused = data.isGameOver = False
        setattr(data, field, True)
        trial.given = f"data.{field} is True"
        shown = trial.draw("redrawAll", data).listWords()
        banner = " ".join(words for words in shown if words not in inPlay)
        isRight = banner and banner not in banners and not re.search(wrongWords, banner, re.I)
        got = f"it says {banner!r}" if banner else "the same words as in play"
        trial.expect(isRight, "a banner that says so", got)
        banners.append(banner)


FUNCTION_CHECKS: dict[str, FunctionCheck] = {
    "drawCell": checkDrawCell,
    "drawBoard": checkDrawBoard,
    "drawFallingPiece": checkDrawFallingPiece,
    "drawWords": checkDrawWords,
    "drawBanner": checkDrawBanner,
    "drawScore": checkDrawScore,
    "redrawAll": checkRedrawAll,
}
