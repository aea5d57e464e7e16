"""The canvas is empty before each drawing. These never change data."""

from tkinter import Canvas

from hw.tetris.fields import Plain
from hw.tetris.rules import getFallingCells


def redrawAll(canvas: Canvas, data: Plain) -> None:
    window = (0, 0, data.width, data.height)
    canvas.create_rectangle(window, fill="orange", width=0)
    drawBoard(canvas, data)
    drawFallingPiece(canvas, data)  # after the board, so that it is on top
    drawScore(canvas, data)
    keys = "Arrows move and turn. Space drops. P pauses. R restarts."
    drawWords(canvas, data, data.height - data.margin / 2, keys, size=15)
    if data.isGameOver:
        drawBanner(canvas, data, "Game over! Press R.")
    elif data.isPaused:
        drawBanner(canvas, data, "Paused")


def drawBoard(canvas: Canvas, data: Plain) -> None:
    """A black frame keeps an orange piece apart from the orange margin."""
    margin = data.margin
    box = (margin, margin, data.width - margin, data.height - margin)
    canvas.create_rectangle(box, outline="black", width=16)
    for row in range(data.rows):
        for col in range(data.cols):
            drawCell(canvas, data, row, col, data.board[row][col])


def drawCell(
    canvas: Canvas, data: Plain, row: int, col: int, color: str
) -> None:
    left = data.margin + col * data.cellSize
    top = data.margin + row * data.cellSize
    box = (left, top, left + data.cellSize, top + data.cellSize)
    canvas.create_rectangle(box, fill=color, outline="black", width=2)


def drawFallingPiece(canvas: Canvas, data: Plain) -> None:
    for row, col in getFallingCells(data):
        drawCell(canvas, data, row, col, data.fallingPieceColor)


def drawScore(canvas: Canvas, data: Plain) -> None:
    drawWords(canvas, data, data.margin / 2, f"Score: {data.score}", size=26)


def drawBanner(canvas: Canvas, data: Plain, text: str) -> None:
    y, halfHeight = data.height / 2, data.cellSize
    box = (0, y - halfHeight, data.width, y + halfHeight)
    canvas.create_rectangle(box, fill="white", outline="black", width=2)
    drawWords(canvas, data, y, text, size=36)


def drawWords(
    canvas: Canvas, data: Plain, y: float, text: str, size: int
) -> None:
    font = ("Helvetica", -size, "bold")  # a negative size means pixels
    canvas.create_text(data.width / 2, y, text=text, font=font, fill="black")
