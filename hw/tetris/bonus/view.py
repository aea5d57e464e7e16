"""Drawing bonus mode: a dark board, the ghost, and the side panels."""

from tkinter import Canvas

from hw.answers.hw6c import getFallingCells, getPieceCells
from hw.common.boxes import Box, Point, getCenter, growBox, makeBoxAround
from hw.common.look import drawBox, drawFigures, drawPanel, drawText
from hw.common.windowView import drawTable
from hw.tetris.bonus.rules import countRowsToFall, getLevel
from hw.tetris.fields import Data
from hw.tetris.layout import getBoardBox, getCellBox, getPanelPoint, getSideBox
from hw.tetris.view import drawBlock, drawFallingPiece, drawMessage, getShades


def drawBonus(canvas: Canvas, data: Data) -> None:
    drawTable(canvas, data)
    drawDarkBoard(canvas, data)
    drawFlash(canvas, data)
    drawGhost(canvas, data)
    drawFallingPiece(canvas, data)
    drawNextPieces(canvas, data)
    drawHeldPiece(canvas, data)
    drawProgress(canvas, data)
    drawMessage(canvas, data)


def drawDarkBoard(canvas: Canvas, data: Data) -> None:
    left, top, right, bottom = box = getBoardBox(data)
    drawBox(canvas, growBox(box, amount=4), data.edgeColor)
    drawBox(canvas, growBox(box, amount=2), "#07090d")
    for row in range(1, data.rows):
        y = top + row * data.cellSize
        canvas.create_line(left, y, right, y, fill="#1a212a")
    for col in range(1, data.cols):
        x = left + col * data.cellSize
        canvas.create_line(x, top, x, bottom, fill="#1a212a")
    for row in range(data.rows):
        for col, color in enumerate(data.board[row]):
            if color != data.emptyColor:
                drawBlock(canvas, getCellBox(data, row, col), color)


def drawGhost(canvas: Canvas, data: Data) -> None:
    """Outline where the piece would land."""
    distance = countRowsToFall(data)
    _, face, _ = getShades(data.fallingPieceColor)
    for row, col in getFallingCells(data):
        box = growBox(getCellBox(data, row + distance, col), amount=-3)
        canvas.create_rectangle(box, fill="#151b23", outline=face, width=2)


def drawFlash(canvas: Canvas, data: Data) -> None:
    """Draw a white bar that shrinks away where each cleared row was."""
    seconds = 0.22
    rows, start = data.flash
    share = 1 - (data.playTime - start) / seconds
    if share <= 0 or data.isGameOver:
        return
    left, _, right, _ = getBoardBox(data)
    for row in rows:
        _, y = getCenter(getCellBox(data, row, 0))
        height = data.cellSize * share
        box = makeBoxAround((left + right) / 2, y, right - left, height)
        drawBox(canvas, box, "#ffffff")


def drawSidePanel(canvas: Canvas, data: Data, box: Box, title: str) -> None:
    drawPanel(canvas, data, box)
    point = getPanelPoint(box, drop=20)
    drawText(canvas, point, title, data.smallFont, data.quietColor)


def drawSmallPiece(
    canvas: Canvas, data: Data, middle: Point, index: int, color: str
) -> None:
    size = 28
    middleX, middleY = middle
    piece = data.tetrisPieces[index]
    left = middleX - len(piece[0]) * size / 2
    top = middleY - len(piece) * size / 2
    for row, col in getPieceCells(piece, 0, 0):
        x, y = left + col * size, top + row * size
        drawBlock(canvas, (x, y, x + size, y + size), color)


def drawNextPieces(canvas: Canvas, data: Data) -> None:
    box = getSideBox(data, top=-4, height=262)
    shown = 3
    firstDrop = 70
    spacing = 74
    drawSidePanel(canvas, data, box, "NEXT")
    for place, index in enumerate(data.nextPieces[:shown]):
        middle = getPanelPoint(box, firstDrop + place * spacing)
        color = data.tetrisPieceColors[index]
        drawSmallPiece(canvas, data, middle, index, color)


def drawHeldPiece(canvas: Canvas, data: Data) -> None:
    """Draw the held piece, in gray if it can't be swapped back yet."""
    box = getSideBox(data, top=272, height=114)
    middle = getPanelPoint(box, drop=70)
    drawSidePanel(canvas, data, box, "HOLD")
    if data.heldPiece is None:
        drawText(canvas, middle, "press C", data.textFont, data.quietColor)
    else:
        color = data.tetrisPieceColors[data.heldPiece]
        color = color if data.canHold else data.edgeColor
        drawSmallPiece(canvas, data, middle, data.heldPiece, color)


def drawProgress(canvas: Canvas, data: Data) -> None:
    box = getSideBox(data, top=400, height=234)
    padding = 18
    figures = [
        ("Score", data.score),
        ("Rows", data.rowsCleared),
        ("Level", getLevel(data)),
        ("Best", data.bestScore),
    ]
    drawPanel(canvas, data, box)
    drawFigures(canvas, data, growBox(box, -padding), figures)
