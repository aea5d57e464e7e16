"""The rules that bonus mode adds.

Pieces are known by their index in data.tetrisPieces:
    data.nextPieces   those to come. They arrive in shuffled bags of all 7.
    data.heldPiece    the one put aside, or None
"""

import random
from typing import TypeAlias

from hw.answers.hw6c import (
    dropFallingPiece,
    fallingPieceIsLegal,
    getFallingCells,
    placeFallingPiece,
    startPiece,
    turnCounterclockwise,
)
from hw.tetris.fields import BonusGame, Piece

Pose: TypeAlias = tuple[Piece, str, int, int]


def initBonusRules(data: BonusGame) -> None:
    data.nextPieces = []
    data.heldPiece = None
    data.canHold = True
    data.rowsCleared = 0
    data.firstLevel = 1


def getPose(data: BonusGame) -> Pose:
    """Return the falling piece with its color, row and column."""
    row, col = data.fallingPieceRow, data.fallingPieceCol
    return data.fallingPiece, data.fallingPieceColor, row, col


def setPose(data: BonusGame, pose: Pose) -> None:
    data.fallingPiece, data.fallingPieceColor, row, col = pose
    data.fallingPieceRow, data.fallingPieceCol = row, col


def getPieceIndex(data: BonusGame) -> int:
    """Return which of the seven pieces is falling, however it is turned."""
    return data.tetrisPieceColors.index(data.fallingPieceColor)


def fillBag(data: BonusGame) -> None:
    if len(data.nextPieces) < len(data.tetrisPieces):
        bag = list(range(len(data.tetrisPieces)))
        random.shuffle(bag)
        data.nextPieces += bag


def startNextPiece(data: BonusGame) -> None:
    startPiece(data, data.nextPieces.pop(0))
    fillBag(data)


def holdPiece(data: BonusGame) -> bool:
    """Swap the falling piece with the held one. Return whether that worked.

    It works once for each piece, and only if the held piece fits.
    """
    if not data.canHold:
        return False
    pose = getPose(data)
    held = data.heldPiece
    index = getPieceIndex(data)
    startPiece(data, data.nextPieces[0] if held is None else held)
    if not fallingPieceIsLegal(data):
        setPose(data, pose)
        return False
    if held is None:
        startNextPiece(data)
    data.heldPiece = index
    data.canHold = False
    return True


def getKicks(piece: Piece) -> list[tuple[int, int]]:
    """List the nudges (drow, dcol) to try when a turn needs room."""
    longPiece = 4
    kicks = [(0, 0), (0, -1), (0, +1), (+1, 0), (-1, 0)]
    if longPiece in (len(piece), len(piece[0])):
        kicks += [(0, +2), (+2, 0)]
    return kicks


def turnWithKicks(data: BonusGame, isClockwise: bool = False) -> bool:
    """Turn about the center, or nearby. Return whether the piece turned."""
    pose = getPose(data)
    oldCells = getFallingCells(data)
    old, color, row, col = pose
    new = turnCounterclockwise(old)
    if isClockwise:
        new = turnCounterclockwise(turnCounterclockwise(new))
    row += len(old) // 2 - len(new) // 2
    col += len(old[0]) // 2 - len(new[0]) // 2
    for drow, dcol in getKicks(new):
        setPose(data, (new, color, row + drow, col + dcol))
        # It must still cover one of its old cells, or it could jump a wall.
        shared = [cell for cell in getFallingCells(data) if cell in oldCells]
        if shared != [] and fallingPieceIsLegal(data):
            return True
    setPose(data, pose)
    return False


def countRowsToFall(data: BonusGame) -> int:
    """Count the rows that the piece would drop, without moving it."""
    cells = getFallingCells(data)
    distance = 0
    while True:
        for row, col in cells:
            below = row + distance + 1
            if below == data.rows or data.board[below][col] != data.emptyColor:
                return distance
        distance += 1


def findRowsFilled(data: BonusGame) -> list[int]:
    """List the rows that the falling piece would complete where it is."""
    pieceRows = [row for row, _ in getFallingCells(data)]
    return [
        row
        for row in range(data.rows)
        if data.board[row].count(data.emptyColor) == pieceRows.count(row)
    ]


def lockPiece(data: BonusGame) -> list[int]:
    """Drop and place the piece, and start the next. Return the rows cleared."""
    dropFallingPiece(data)
    rows = findRowsFilled(data)
    placeFallingPiece(data)
    # Points are multiplied by the level. placeFallingPiece added them once.
    data.score += len(rows) ** 2 * (getLevel(data) - 1)
    data.rowsCleared += len(rows)
    data.canHold = True
    startNextPiece(data)
    data.isGameOver = not fallingPieceIsLegal(data)
    return rows


def getLevel(data: BonusGame) -> int:
    rowsPerLevel = 10
    return data.firstLevel + data.rowsCleared // rowsPerLevel


def getFallSeconds(data: BonusGame) -> float:
    """Return how long the piece takes to fall one row."""
    atFirst = 0.6
    perLevel = 0.85
    fastest = 0.04
    return max(atFirst * perLevel ** (getLevel(data) - 1), fastest)
