"""The rules of Tetris, in the tutorial's design and with its names.

The board is a 2d list of color names; an empty cell has data.emptyColor.
A piece is a 2d list of booleans, True where it has a block.
The falling piece is not on the board until it is placed. Its top left
corner is at (data.fallingPieceRow, data.fallingPieceCol).
"""

import random

from hw.tetris.fields import Game
from hw.tetris.pieces import Piece


def getBoardSize() -> tuple[int, int]:
    rows, cols = 15, 10
    return rows, cols


def initBoard(data: Game) -> None:
    """An empty board, and no score."""
    data.rows, data.cols = getBoardSize()
    data.emptyColor = "blue"
    data.board = [[data.emptyColor] * data.cols for _ in range(data.rows)]
    data.score = 0
    data.isGameOver = False


def newFallingPiece(data: Game) -> None:
    """Start a random piece at the top of the board."""
    startPiece(data, random.randrange(len(data.tetrisPieces)))


def startPiece(data: Game, index: int) -> None:
    """Start this one of the seven pieces, in the middle of the top row."""
    data.fallingPiece = data.tetrisPieces[index]
    data.fallingPieceColor = data.tetrisPieceColors[index]
    data.fallingPieceRow = 0
    data.fallingPieceCol = data.cols // 2 - len(data.fallingPiece[0]) // 2


def getPieceCells(piece: Piece, top: int, left: int) -> list[tuple[int, int]]:
    """The (row, col) of each block, for a piece at this place."""
    cells = []
    for row in range(len(piece)):
        for col in range(len(piece[0])):
            if piece[row][col]:
                cells.append((top + row, left + col))
    return cells


def getFallingCells(data: Game) -> list[tuple[int, int]]:
    """The (row, col) of each block of the falling piece."""
    row, col = data.fallingPieceRow, data.fallingPieceCol
    return getPieceCells(data.fallingPiece, row, col)


def fallingPieceIsLegal(data: Game) -> bool:
    """Whether every block is on the board, and over an empty cell."""
    for row, col in getFallingCells(data):
        isOnBoard = 0 <= row < data.rows and 0 <= col < data.cols
        if not isOnBoard or data.board[row][col] != data.emptyColor:
            return False
    return True


def moveFallingPiece(data: Game, drow: int, dcol: int) -> bool:
    """Move the piece if it may go there, and return whether it moved."""
    data.fallingPieceRow += drow
    data.fallingPieceCol += dcol
    if fallingPieceIsLegal(data):
        return True
    data.fallingPieceRow -= drow
    data.fallingPieceCol -= dcol
    return False


def turnCounterclockwise(piece: Piece) -> Piece:
    """A new piece: this one after a quarter turn."""
    oldRows, oldCols = len(piece), len(piece[0])
    turned = [[False] * oldRows for _ in range(oldCols)]
    for row in range(oldRows):
        for col in range(oldCols):
            turned[oldCols - 1 - col][row] = piece[row][col]
    return turned


def rotateFallingPiece(data: Game) -> None:
    """Turn the piece counterclockwise about its center, if it has room."""
    oldPiece = data.fallingPiece
    oldRow, oldCol = data.fallingPieceRow, data.fallingPieceCol
    newPiece = turnCounterclockwise(oldPiece)
    data.fallingPiece = newPiece
    # Each half is rounded down by itself, or the piece would drift.
    data.fallingPieceRow += len(oldPiece) // 2 - len(newPiece) // 2
    data.fallingPieceCol += len(oldPiece[0]) // 2 - len(newPiece[0]) // 2
    if not fallingPieceIsLegal(data):
        data.fallingPiece = oldPiece
        data.fallingPieceRow, data.fallingPieceCol = oldRow, oldCol


def dropFallingPiece(data: Game) -> None:
    """Move the piece down as far as it goes."""
    while moveFallingPiece(data, +1, 0):
        pass


def placeFallingPiece(data: Game) -> None:
    """Make the piece part of the board, and clear the rows that it fills."""
    for row, col in getFallingCells(data):
        data.board[row][col] = data.fallingPieceColor
    removeFullRows(data)


def removeFullRows(data: Game) -> None:
    """Take out each full row, and score the square of how many there were."""
    keptRows = [row for row in data.board if data.emptyColor in row]
    fullRows = data.rows - len(keptRows)
    newRows = [[data.emptyColor] * data.cols for _ in range(fullRows)]
    data.board = newRows + keptRows
    data.score += fullRows**2


def landFallingPiece(data: Game) -> None:
    """Place the piece and start the next; the game ends if that won't fit."""
    placeFallingPiece(data)
    newFallingPiece(data)
    data.isGameOver = not fallingPieceIsLegal(data)
