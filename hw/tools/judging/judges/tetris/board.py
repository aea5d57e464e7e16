"""Finds a Tetris board in a picture, and reads which of its cells have a block."""

import copy
from collections import Counter, defaultdict
from itertools import pairwise, product
from statistics import median

from hw.tools.judging.harness.shapes import Box, Shape, getMiddle
from hw.tools.judging.judges.tetris.cells import Cell, Cells, getTop, shift
from hw.tools.judging.recording import BLOCK, PIECE
from hw.tools.judging.verdicts import Unsure

LEAST_ROWS = 10
LEAST_COLS = 6
LEAST_CELL_SIZE = 8  # pixels
LEAST_SHARE_OF_LINE = 0.55  # a preview beside the board has fewer squares in its rows than this
MOST_OF_ONE_BLOCK = 9  # cells of a new game in one color: a piece, its ghost and a test corner
ROWS_ABOVE = 3  # these are read too, to see a piece that is drawn off the board
MOST_WALLS = 3  # more columns of one color are stripes on the board
NO_BOARD = "No board of equal squares was found in the picture."


def findCellMiddles(shapes: list[Shape]) -> set[tuple[int, int]]:
    """Find the middles of the squares, or near squares, of the most common width."""
    byWidth = defaultdict(set)
    for shape in shapes:
        left, top, right, bottom = shape.box
        width, height = right - left, bottom - top
        if shape.kind == "rectangle" and width >= LEAST_CELL_SIZE and 0.6 < height / width < 1.6:
            x, y = getMiddle(shape.box)
            byWidth[round(width)].add((round(x), round(y)))
    return max(byWidth.values(), key=len, default=set())


def findLines(coordinates: list[int]) -> list[int]:
    """Find the coordinates at which many squares line up."""
    counts = Counter(coordinates)
    least = LEAST_SHARE_OF_LINE * max(counts.values(), default=0)
    return findEvenRun(sorted(each for each, count in counts.items() if count >= least))


def findEvenRun(lines: list[int]) -> list[int]:
    """Find the longest run of lines with no gap in it."""
    spacing = median([after - before for before, after in pairwise(lines)] or [0])
    runs = [lines[:1]]
    for before, after in pairwise(lines):
        if abs(after - before - spacing) > 2:
            runs.append([])
        runs[-1].append(after)
    return max(runs, key=len)


class Grid:
    """Where some cells are in the window."""

    def __init__(self, xs: list[int], ys: list[int]) -> None:
        if len(ys) < LEAST_ROWS or len(xs) < LEAST_COLS:
            raise Unsure(NO_BOARD)
        self.xs = xs  # the middle of each column
        self.ys = ys
        self.spacing = max(xs[1] - xs[0], ys[1] - ys[0])
        self.cellsByBox: dict[Box, Cell | None] = {}
        self.isAskew = False  # a block has been seen halfway between two cells

    def findCell(self, box: Box) -> Cell | None:
        """Find the cell that a shape is drawn in, if it is no larger than a block.

        A block halfway between two cells, where / for // leaves it, counts for the upper or left.
        """
        left, top, right, bottom = box
        size = max(right - left, bottom - top)
        if size >= 1.5 * self.spacing:
            return None
        isFullSize = size > 0.7 * self.spacing
        bias = self.spacing / 4 if isFullSize else 0
        reach = self.spacing / 2 if isFullSize else size / 2
        x, y = getMiddle(box)
        ys = {row: self.ys[0] + row * self.spacing for row in range(-ROWS_ABOVE, 0)}
        ys |= dict(enumerate(self.ys))
        rows = [row for row, middle in ys.items() if abs(y - bias - middle) < reach]
        cols = [col for col, middle in enumerate(self.xs) if abs(x - bias - middle) < reach]
        if not rows or not cols:
            return None
        row, col = rows[-1], cols[-1]
        if isFullSize and row >= 0 and max(x - self.xs[col], y - ys[row]) > bias:
            self.isAskew = True
        return row, col

    def readColors(self, shapes: list[Shape]) -> dict[Cell, str]:
        """Read the topmost color or image of each cell. A stipple is only a shadow."""
        colors = {}
        for kind, box, fill, _, isOpaque in shapes:
            if isOpaque or kind == "image" or (fill and kind == "oval"):
                if box not in self.cellsByBox:
                    self.cellsByBox[box] = self.findCell(box)
                if cell := self.cellsByBox[box]:
                    colors[cell] = fill
        return colors

    def dropWalls(self, shapes: list[Shape]) -> "Grid":
        """Leave out a frame that is made of cells, and any panel of cells beyond it."""
        colors = self.readColors(shapes)
        rows, cols = range(len(self.ys)), range(len(self.xs))
        columns = [{colors.get((row, col)) for row in rows} for col in cols]
        counts = Counter(color for column in columns if len(column) == 1 for color in column)
        commonest = Counter(colors.get(cell) for cell in product(rows, cols)).most_common(1)[0][0]
        walls = {color for color in counts if counts[color] <= MOST_WALLS} - {commonest}
        xs = findEvenRun([x for x, column in zip(self.xs, columns) if not column <= walls])
        inside = [col for col in cols if self.xs[col] in xs]
        ys = [self.ys[r] for r in rows if not {colors.get((r, col)) for col in inside} <= walls]
        return Grid(xs, ys)


class Board:
    """A program's board. Make it from the picture of a new game; read() reads any later one."""

    def __init__(self, shapes: list[Shape]) -> None:
        """Raise Unsure if there is no board."""
        middles = findCellMiddles(shapes)
        xs = findLines([x for x, _ in middles])
        ys = findLines([y for x, y in middles if x in xs])  # a panel beside it has no say in these
        self.grid = Grid(xs, ys).dropWalls(shapes)
        self.rows = len(self.grid.ys)
        self.cols = len(self.grid.xs)
        self.cells = frozenset(product(range(self.rows), range(self.cols)))
        colors = self.grid.readColors(shapes)
        counts = Counter(colors[cell] for cell in self.cells & colors.keys())
        self.emptyColors = {color for color in counts if counts[color] > MOST_OF_ONE_BLOCK}
        self.isPainted = 2 * counts.total() > len(self.cells)  # or empty cells have no fill
        self.decoration: Cells = frozenset()  # cells that are only painted, and never change
        self.shapes: list[Shape] | None = None
        self.read(shapes)

    def read(self, shapes: list[Shape]) -> None:
        """Set `colors`, `blocks`, and the cells that are `hidden`, as by a banner."""
        if shapes is self.shapes:
            return
        self.shapes = shapes
        colors = self.grid.readColors(shapes)
        self.above = frozenset(colors.keys() - self.cells)  # the cells that are drawn over its top
        self.colors = {cell: colors[cell] for cell in colors.keys() & self.cells}
        self.hidden = self.decoration
        if self.isPainted:
            self.hidden |= self.cells.difference(colors)
        self.findBlocks()
        if 2 * len(self.blocks) > len(self.cells):  # a new level may recolor the empty cells
            [(color, count)] = Counter(self.colors.values()).most_common(1)
            if 2 * count > len(self.cells) and self.emptyColors.isdisjoint(self.colors.values()):
                self.addEmptyColors({color})

    def __deepcopy__(self, memo: object) -> "Board":
        """Copy only what play can change. The grid is the same for every game."""
        other = copy.copy(self)
        other.emptyColors = set(self.emptyColors)
        return other

    def draw(self, blocks: Cells, piece: Cells = frozenset()) -> list[str]:
        """Draw some cells as text, with any rows above the board that the piece is in."""
        marks = dict.fromkeys(blocks, BLOCK) | dict.fromkeys(piece, PIECE)
        rows = range(min(getTop(piece), 0) if piece else 0, self.rows)
        return [
            "".join(marks.get((row, col), "." if row >= 0 else " ") for col in range(self.cols))
            for row in rows
        ]

    def findBlocks(self) -> None:
        empty = self.emptyColors
        blocks = frozenset(cell for cell, color in self.colors.items() if color not in empty)
        self.blocks = blocks - self.hidden

    def addEmptyColors(self, colors: set[str]) -> None:
        self.emptyColors |= colors
        self.findBlocks()

    def fits(self, piece: Cells, settled: Cells) -> bool:
        return piece <= self.cells and piece.isdisjoint(settled)

    def drop(self, piece: Cells, settled: Cells) -> Cells:
        """Work out where a piece would land."""
        while self.fits(lower := shift(piece, 1, 0), settled):
            piece = lower
        return piece

    def findFullRows(self, cells: Cells) -> list[int]:
        counts = Counter(row for row, _ in cells)
        return sorted(row for row, count in counts.items() if count == self.cols)

    def clear(self, cells: Cells) -> Cells:
        """Work out what is left once the full rows are gone, and those above have sunk."""
        fullRows = self.findFullRows(cells)
        return frozenset(
            (row + len([full for full in fullRows if full > row]), col)
            for row, col in cells
            if row not in fullRows
        )
