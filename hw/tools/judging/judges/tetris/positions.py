"""Makes up Tetris positions, each from a seeded generator."""

from random import Random

from hw.tools.judging.judges.tetris.board import Board
from hw.tools.judging.judges.tetris.cells import Cells, getBottom, getTop, shift

DENSITY = 0.65
NEIGHBORS = [(drow, dcol) for drow in range(-1, 3) for dcol in range(-2, 3)]


def makeRubble(board: Board, top: int, chance: Random, density: float = DENSITY) -> Cells:
    """Scatter blocks from a row down, with a gap in every row."""
    blocks = set()
    for row in range(top, board.rows):
        gap = chance.randrange(board.cols)
        blocks |= {
            (row, col) for col in range(board.cols) if col != gap and chance.random() < density
        }
    return frozenset(blocks)


def makeShelf(board: Board, top: int) -> Cells:
    """Fill the board from a row down, apart from its last column."""
    return frozenset((row, col) for row in range(top, board.rows) for col in range(board.cols - 1))


def getShaft(place: Cells) -> Cells:
    """List the cells that a piece passes through, as it falls to a place."""
    return frozenset((above, col) for row, col in place for above in range(row + 1))


def listClearable(place: Cells) -> list[int]:
    """List the rows that a piece can complete, if it falls straight to a place."""
    blocked = {row for row, _ in getShaft(place) - place}
    return sorted({row for row, _ in place} - blocked)


def makeClear(board: Board, place: Cells, fullRows: list[int], top: int, chance: Random) -> Cells:
    """Make blocks from a row down, on which a piece lands at a place and fills just these rows."""
    shaft = getShaft(place)
    blocks = makeRubble(board, top, chance) | shift(place, 1, 0)
    blocks |= {(row, col) for row in fullRows for col in range(board.cols)}
    blocks = (blocks & board.cells) - shaft
    for row in set(board.findFullRows(blocks | place)) - set(fullRows):
        spare = [col for col in range(board.cols) if (row, col) not in place | shift(place, 1, 0)]
        blocks -= {(row, chance.choice(spare))}
    return blocks


def makeTowers(board: Board, bottom: int, free: set[int], chance: Random) -> Cells:
    """Build from the top row down at each wall, clear of some columns. No two rows are alike."""
    cols = [col for col in range(board.cols) if not free & {col - 1, col, col + 1}]
    blocks = {(row, col) for row in range(bottom) for col in cols[:1]}
    for row in range(bottom):
        blocks |= {(row, col) for col in cols[1:2] if row % 2}
        blocks |= {(row, col) for col in cols[2:] if row and chance.random() < DENSITY}
    return frozenset(blocks)


def listSimplerPositions(board: Board, settled: Cells, piece: Cells) -> list[tuple[Cells, Cells]]:
    """List positions that keep ever more of this one. Each has its blocks, and its piece."""
    rows = range(getTop(piece) - 1, getBottom(piece) + 2)
    depth = max(board.rows - rows.stop, 0)
    band = frozenset(cell for cell in settled if cell[0] in rows)
    beside = {(row + drow, col + dcol) for row, col in piece for drow, dcol in NEIGHBORS}
    fullRows = board.findFullRows(settled | piece)
    sparse = frozenset(
        c for c in settled if c in beside or c[0] in fullRows or (fullRows and not c[1])
    )
    positions = [(shift(band, depth, 0), shift(piece, depth, 0)), (sparse, piece), (settled, piece)]
    return list(dict.fromkeys(positions if fullRows else [(frozenset(), piece), *positions]))
