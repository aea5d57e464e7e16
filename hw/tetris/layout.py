"""Where things are in the Tetris window: the board, and a panel beside it."""

from hw.answers.hw6c import getBoardSize
from hw.common.boxes import Box, Point
from hw.tetris.fields import TutorialGame


def getTetrisSizes() -> tuple[int, int, int, int]:
    cellSize = 42
    margin = 20
    boardTop = 64
    panelWidth = 260
    return cellSize, margin, boardTop, panelWidth


def getWindowSize() -> tuple[int, int]:
    rows, cols = getBoardSize()
    cellSize, margin, boardTop, panelWidth = getTetrisSizes()
    width = cols * cellSize + 2 * margin + panelWidth
    return width, boardTop + rows * cellSize + 2 * margin


def initSizes(data: TutorialGame) -> None:
    data.cellSize, data.margin, data.boardTop, _ = getTetrisSizes()


def getCellBox(data: TutorialGame, row: int, col: int) -> Box:
    left = data.margin + col * data.cellSize
    top = data.boardTop + data.margin + row * data.cellSize
    return left, top, left + data.cellSize, top + data.cellSize


def getBoardBox(data: TutorialGame) -> Box:
    left, top, _, _ = getCellBox(data, 0, 0)
    _, _, right, bottom = getCellBox(data, data.rows - 1, data.cols - 1)
    return left, top, right, bottom


def getSideBox(data: TutorialGame, top: float, height: float) -> Box:
    """Return a box beside the board, starting `top` below the board's top."""
    _, boardTop, boardRight, _ = getBoardBox(data)
    left, right = boardRight + data.margin, data.width - data.margin
    return left, boardTop + top, right, boardTop + top + height


def getPanelPoint(box: Box, drop: float) -> Point:
    """Return the point that is centered in a panel, this far below its top."""
    left, top, right, _ = box
    return (left + right) / 2, top + drop
