"""The window is the board, with a margin all round."""

from hw.tetris.rules import getBoardSize


def getCellSizeAndMargin() -> tuple[int, int]:
    cellSize, margin = 40, 50  # in pixels
    return cellSize, margin


def getWindowSize() -> tuple[int, int]:
    rows, cols = getBoardSize()
    cellSize, margin = getCellSizeAndMargin()
    return cols * cellSize + 2 * margin, rows * cellSize + 2 * margin
