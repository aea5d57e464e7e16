"""These need no window, and are silent unless one fails."""

from types import SimpleNamespace

from hw.tetris.fields import Plain
from hw.tetris.plain.controls import startGame, steerFallingPiece, timerFired
from hw.tetris.rules import (
    getFallingCells,
    moveFallingPiece,
    placeFallingPiece,
    rotateFallingPiece,
    startPiece,
)


def makeTestGame(letter: str) -> Plain:
    """An empty board, with the piece that looks like this letter falling."""
    data = SimpleNamespace()  # a `data` with no fields yet
    startGame(data)
    startPiece(data, "IJLOSTZ".index(letter))
    return data


def testBoard() -> None:
    data = makeTestGame("I")
    assert data.board == [[data.emptyColor] * 10] * 15
    assert data.board[0] is not data.board[1]  # each row is a list of its own


def testStartPiece() -> None:
    data = makeTestGame("S")
    assert getFallingCells(data) == [(0, 5), (0, 6), (1, 4), (1, 5)]


def testMoveFallingPiece() -> None:
    data = makeTestGame("I")
    data.board[1][0] = data.fallingPieceColor
    assert moveFallingPiece(data, 0, -3)
    assert not moveFallingPiece(data, 0, -1)  # the wall is in the way
    assert not moveFallingPiece(data, +1, 0)  # and so is the block
    assert (data.fallingPieceRow, data.fallingPieceCol) == (0, 0)


def testRotateFallingPiece() -> None:
    data = makeTestGame("I")
    rotateFallingPiece(data)  # at the very top, it has no room
    assert getFallingCells(data) == [(0, 3), (0, 4), (0, 5), (0, 6)]
    data = makeTestGame("J")
    steerFallingPiece(data, "up")
    assert getFallingCells(data) == [(0, 5), (1, 5), (2, 4), (2, 5)]


def testPlaceFallingPiece() -> None:
    data = makeTestGame("O")
    empty, block = data.emptyColor, data.fallingPieceColor
    steerFallingPiece(data, "space")
    assert data.board[14][3:7] == [empty, block, block, empty]
    for _ in range(200):  # the pieces pile up
        timerFired(data)
    assert data.isGameOver


def testRemoveFullRows() -> None:
    data = makeTestGame("O")
    empty, block = data.emptyColor, data.fallingPieceColor
    data.board[1] = [block] * 10
    data.board[14] = [block] * 10
    placeFallingPiece(data)  # its upper half stays, and sinks by two rows
    assert data.score == 4
    assert data.board[2][4:6] == [block, block]
    assert data.board[14] == [empty] * 10
    assert len(data.board) == 15


def testAll() -> None:
    testBoard()
    testStartPiece()
    testMoveFallingPiece()
    testRotateFallingPiece()
    testPlaceFallingPiece()
    testRemoveFullRows()
