"""These need no window, and are silent unless one fails."""

from types import SimpleNamespace

from hw.tetris.fields import Game
from hw.tetris.rules import (
    dropFallingPiece,
    fallingPieceIsLegal,
    getFallingCells,
    initBoard,
    initPieces,
    makePiece,
    moveFallingPiece,
    placeFallingPiece,
    removeFullRows,
    rotateFallingPiece,
    startPiece,
)


def makeTestGame(letter: str) -> Game:
    """An empty board, with the piece that looks like this letter falling."""
    data = SimpleNamespace()
    initPieces(data)
    initBoard(data)
    startPiece(data, "IJLOSTZ".index(letter))
    return data


def testStartPiece() -> None:
    data = makeTestGame("I")
    assert getFallingCells(data) == [(0, 3), (0, 4), (0, 5), (0, 6)]


def testFallingPieceIsLegal() -> None:
    data = makeTestGame("T")
    data.board[0][4] = "red"  # under an empty corner of the T
    assert fallingPieceIsLegal(data)
    data.board[0][5] = "red"
    assert not fallingPieceIsLegal(data)


def testMoveFallingPiece() -> None:
    data = makeTestGame("I")
    assert moveFallingPiece(data, 0, -3)
    assert not moveFallingPiece(data, 0, -1)
    assert data.fallingPieceCol == 0


def testRotateFallingPiece() -> None:
    data = makeTestGame("J")
    rotateFallingPiece(data)
    assert data.fallingPiece == makePiece(".#", ".#", "##")
    for _ in range(3):
        rotateFallingPiece(data)
    assert getFallingCells(data) == getFallingCells(makeTestGame("J"))


def testNoRoomToRotate() -> None:
    data = makeTestGame("I")
    rotateFallingPiece(data)
    assert getFallingCells(data) == getFallingCells(makeTestGame("I"))


def testPlaceFallingPiece() -> None:
    data = makeTestGame("O")
    dropFallingPiece(data)
    placeFallingPiece(data)
    assert data.board[14][3:7] == ["blue", "pink", "pink", "blue"]


def testRemoveFullRows() -> None:
    data = makeTestGame("O")
    data.board[12], data.board[14] = ["red"] * 10, ["red"] * 10
    data.board[13][0] = "cyan"
    removeFullRows(data)
    assert data.score == 4
    assert data.board == [["blue"] * 10] * 14 + [["cyan"] + ["blue"] * 9]


def testTetris() -> None:
    testMoveFallingPiece()
    testRotateFallingPiece()
    testPlaceFallingPiece()
    testRemoveFullRows()


def testAll() -> None:
    testStartPiece()
    testFallingPieceIsLegal()
    testNoRoomToRotate()
    testTetris()
