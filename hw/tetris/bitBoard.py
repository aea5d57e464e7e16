"""The board as one integer, so that the computer can rate it quickly.

Each cell is a bit, which is 1 where there is a block. Bits are counted from
the bottom left, row by row. Below the first row is a solid floor, and each
row starts with a bit of wall, which is also the right wall of the row before.
So `<< 1` moves every block a column right, and `<< stride` a row up.

A frame is (stride, inside, walls): the bits in one row, the bits of all the
cells, and the bits of the walls and the floor.
"""

from typing import TypeAlias

from hw.tetris.fields import Game

Frame: TypeAlias = tuple[int, int, int]


def makeFrame(data: Game) -> Frame:
    stride = data.cols + 1
    oneRow = (1 << stride) - 2
    inside = sum([oneRow << stride * (row + 1) for row in range(data.rows)])
    everything = (1 << stride * (data.rows + 1) + 1) - 1
    return stride, inside, everything & ~inside


def packCells(data: Game, cells: list[tuple[int, int]]) -> int:
    """Return the bits of these (row, col) cells."""
    stride = data.cols + 1
    rows = data.rows
    return sum([1 << (rows - row) * stride + col + 1 for row, col in cells])


def packBoard(data: Game) -> int:
    cells = []
    for row, colors in enumerate(data.board):
        for col, color in enumerate(colors):
            if color != data.emptyColor:
                cells.append((row, col))
    return packCells(data, cells)


def getHeights(frame: Frame, piece: int) -> range:
    """Return the rows that a piece is in. The bottom row has height 1."""
    stride, _, _ = frame
    lowestBit = piece & -piece
    lowest = lowestBit.bit_length() - 1
    highest = piece.bit_length() - 1
    return range(lowest // stride, highest // stride + 1)


def clearRows(frame: Frame, blocks: int, piece: int) -> tuple[int, int]:
    """Add the piece and remove full rows. Return the blocks, and a rating.

    The rating, called eroded cells, is the number of full rows times the number
    of the piece's own blocks in them.
    """
    stride, _, _ = frame
    blocks |= piece
    rowCount = pieceCount = 0
    for height in getHeights(frame, piece)[::-1]:
        start = height * stride
        row = (1 << stride) - 2 << start
        if blocks & row == row:
            rowCount += 1
            pieceCount += (piece & row).bit_count()
            above = blocks >> start + stride
            below = blocks % (1 << start)
            blocks = above << start | below
    return blocks, rowCount * pieceCount


def countTransitions(frame: Frame, blocks: int) -> tuple[int, int]:
    """Count where full meets empty, along the rows and up the columns."""
    stride, inside, walls = frame
    solid = blocks | walls
    alongRows = (solid ^ solid >> 1) & (inside | inside >> 1)
    upColumns = (solid ^ solid << stride) & inside
    return alongRows.bit_count(), upColumns.bit_count()


def countWells(frame: Frame, blocks: int) -> int:
    """Add up the depths of the empty cells that lie between two full ones."""
    stride, inside, walls = frame
    solid = blocks | walls
    empty = inside & ~blocks
    wells = empty & solid << 1 & solid >> 1
    total = 0
    while wells != 0:
        total += wells.bit_count()
        wells = wells >> stride & empty
    return total


def countHoles(frame: Frame, blocks: int) -> tuple[int, int, int]:
    """Count the holes, the blocks above them, and the rows that have one.

    A hole is an empty cell with a block somewhere above it.
    """
    stride, inside, _ = frame
    empty = inside & ~blocks
    shadow = blocks >> stride
    holes = 0
    depth = 0
    if shadow & empty == 0:
        return 0, 0, 0
    while shadow != 0:
        holes |= shadow & empty
        depth += (shadow & empty).bit_count()
        shadow >>= stride
    oneRow = (1 << stride) - 1
    rows = [holes >> h * stride & oneRow for h in getHeights(frame, holes)]
    return holes.bit_count(), depth, len(rows) - rows.count(0)
