"""Chooses where to put a piece, well enough to clear rows with whatever pieces come."""

from collections.abc import Collection

from hw.tools.judging.judges.tetris.board import Board
from hw.tools.judging.judges.tetris.cells import Cells, shift

# The weights of a rating. A clear of a size that is needed is worth more than anything.
NEEDED_CLEAR = 1000
UNWANTED_CLEAR = -40
ANY_CLEAR = 3
NEW_HOLE = -20
ROW_HIGHER = -2
EDGE_TOUCHED = 2


def ratePlace(board: Board, settled: Cells, place: Cells, neededSizes: Collection[int]) -> float:
    """Rate a place for being low and snug, and for leaving no hole."""
    blocks = settled | place
    rating = 0.0
    if size := len(board.findFullRows(blocks)):
        if not neededSizes:
            rating = ANY_CLEAR * size
        else:
            rating = NEEDED_CLEAR if size in neededSizes else UNWANTED_CLEAR
    for row, col in place:
        if row + 1 < board.rows and (row + 1, col) not in blocks:
            rating += NEW_HOLE
        for beside in [col - 1, col + 1]:
            if (row, beside) in settled or not 0 <= beside < board.cols:
                rating += EDGE_TOUCHED
        rating += ROW_HIGHER * (board.rows - row) - col / board.cols  # the gap is left at the right
    return rating


def choosePlace(
    board: Board, settled: Cells, forms: list[Cells], neededSizes: Collection[int]
) -> Cells:
    """Choose the best place to drop one of these forms. While any size is needed, build for it."""
    starts = [shift(form, 0, col) for form in forms for col in range(board.cols)]
    places = [board.drop(start, settled) for start in starts if board.fits(start, settled)]
    return max(places, key=lambda place: ratePlace(board, settled, place, neededSizes))
