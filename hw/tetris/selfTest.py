"""The full game runs the plain answer's tests, and two more."""

from hw.tetris.plain.selfTest import (
    makeTestGame,
    testBoard,
    testMoveFallingPiece,
    testPlaceFallingPiece,
    testRemoveFullRows,
    testRotateFallingPiece,
    testStartPiece,
)
from hw.tetris.rules import (
    fallingPieceIsLegal,
    getFallingCells,
    rotateFallingPiece,
)


def testFallingPieceIsLegal() -> None:
    data = makeTestGame("T")
    data.board[0][4] = "red"  # under an empty corner of the T
    assert fallingPieceIsLegal(data)
    data.board[0][5] = "red"
    assert not fallingPieceIsLegal(data)


def testNoRoomToRotate() -> None:
    data = makeTestGame("T")
    data.board[2][5] = "red"
    rotateFallingPiece(data)
    assert getFallingCells(data) == getFallingCells(makeTestGame("T"))


def testAll() -> None:
    testBoard()
    testStartPiece()
    testFallingPieceIsLegal()
    testMoveFallingPiece()
    testRotateFallingPiece()
    testNoRoomToRotate()
    testPlaceFallingPiece()
    testRemoveFullRows()
