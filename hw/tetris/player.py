"""The computer player. It sees the board and the falling piece, no more.

It tries each turn of the piece in each column that it can slide to, rates
the board that a drop would leave, and answers with the moves for the best.
"""

from collections.abc import Callable
from copy import copy
from typing import Any, TypeAlias

from hw.answers.hw6c import getFallingCells, getPieceCells, moveFallingPiece
from hw.tetris.bitBoard import (
    Frame,
    clearRows,
    countHoles,
    countTransitions,
    countWells,
    getHeights,
    makeFrame,
    packBoard,
    packCells,
)
from hw.tetris.fields import Game

Turn: TypeAlias = Callable[[Any], object]  # the tutorial's turn, or bonus's
Option: TypeAlias = tuple[int, list[str]]  # the piece's bits, and its moves


def ratePlacement(frame: Frame, blocks: int, piece: int, door: int) -> float:
    """Rate the board that a piece would leave. Higher is better.

    Eight features have the weights that Thiery and Scherrer published. The
    ninth is our own, for blocks in the way of the next piece.
    """
    heights = getHeights(frame, piece)
    landingHeight = (heights[0] + heights[-1]) / 2
    blocks, erodedCells = clearRows(frame, blocks, piece)
    rowTransitions, columnTransitions = countTransitions(frame, blocks)
    holes, holeDepth, rowsWithHoles = countHoles(frame, blocks)
    return (
        -12.63 * landingHeight
        + 6.60 * erodedCells
        - 9.22 * rowTransitions
        - 19.77 * columnTransitions
        - 13.08 * holes
        - 10.49 * countWells(frame, blocks)
        - 1.61 * holeDepth
        - 24.04 * rowsWithHoles
        + rateDoor(frame, blocks, door)
    )


def packDoor(data: Game) -> int:
    """Return the "door": the cells at the top where a new piece appears."""
    height, width = 2, 4
    left = data.cols // 2 - width // 2
    return packCells(data, getPieceCells([[True] * width] * height, 0, left))


def rateDoor(frame: Frame, blocks: int, door: int) -> int:
    """Penalize blocks in the door, and those just below that prevent turns."""
    stride, _, _ = frame
    inDoor = -1000
    belowDoor = -25
    twoRows = 2 * stride
    rating = inDoor * (blocks & door).bit_count()
    return rating + belowDoor * (blocks & door >> twoRows).bit_count()


def getTurnOptions(data: Game, turn: Turn) -> list[Option]:
    """List each way that the piece can face, with the moves to get there.

    A piece with no room to turn first moves down.
    """
    trial = copy(data)
    moves = []
    shapes = [trial.fallingPiece]
    options: list[Option] = [(packCells(data, getFallingCells(trial)), [])]
    while True:
        before = trial.fallingPiece
        turn(trial)
        if trial.fallingPiece is before:
            if not moveFallingPiece(trial, +1, 0):
                return options
            moves.append("down")
        elif trial.fallingPiece in shapes:
            return options
        else:
            moves.append("turn")
            shapes.append(trial.fallingPiece)
            options.append((packCells(data, getFallingCells(trial)), moves[:]))


def getSlideOptions(option: Option, solid: int) -> list[Option]:
    """List the piece where it is, and in each column that it can slide to."""
    options = [option]
    for move in ["left", "right"]:
        piece, moves = option
        while True:
            piece = piece >> 1 if move == "left" else piece << 1
            if piece & solid != 0:
                break
            moves = moves + [move]
            options.append((piece, moves))
    return options


def chooseMoves(data: Game, turn: Turn) -> list[str]:
    """Return the best moves for the falling piece. The last is "drop"."""
    frame = makeFrame(data)
    blocks = packBoard(data)
    stride, _, walls = frame
    solid = blocks | walls
    door = packDoor(data)
    rated = []
    for turned in getTurnOptions(data, turn):
        for piece, moves in getSlideOptions(turned, solid):
            while piece >> stride & solid == 0:
                piece >>= stride
            rating = ratePlacement(frame, blocks, piece, door)
            rated.append((rating, -len(moves), moves))
    _, _, bestMoves = max(rated)
    return bestMoves + ["drop"]
