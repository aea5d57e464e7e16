"""Chooses where to put a piece, well enough to clear rows with whatever pieces come."""

from hw.tools.judging.judges.tetris.board import Board
from hw.tools.judging.judges.tetris.cells import Cells, shift

# The weights of a rating
SEVERAL_ROWS = 1000
EMPTY_CELL_BELOW = -16
ROW_HIGHER = -2
EDGE_TOUCHED = 2


def ratePlace(board: Board, settled: Cells, place: Cells, wantsSeveral: bool) -> float:
    """Rate a place for being low and snug, and for leaving no hole."""
    blocks = settled | place
    if wantsSeveral and len(board.findFullRows(blocks)) > 1:
        return SEVERAL_ROWS
    rating = 0
    for row, col in place:
        if row + 1 < board.rows and (row + 1, col) not in blocks:
            rating += EMPTY_CELL_BELOW
        for beside in [col - 1, col + 1]:
            if (row, beside) in settled or not 0 <= beside < board.cols:
                rating += EDGE_TOUCHED
        rating += ROW_HIGHER * (board.rows - row)
    return rating


def choosePlace(board: Board, settled: Cells, forms: list[Cells], wantsSeveral: bool) -> Cells:
    """Choose the best place to drop one of these forms, each of which is at the left wall."""
    starts = [shift(form, 0, col) for form in forms for col in range(board.cols)]
    places = [board.drop(start, settled) for start in starts if board.fits(start, settled)]
    return max(places, key=lambda place: ratePlace(board, settled, place, wantsSeveral))
