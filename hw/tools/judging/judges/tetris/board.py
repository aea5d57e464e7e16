"""Finds a Tetris board in a picture: equal squares in rows, most of them empty."""

from collections import Counter, defaultdict

from hw.tools.judging.harness.shapes import Box, Shape, getMiddle
from hw.tools.judging.judges.tetris.cells import Cell, Cells, shift
from hw.tools.judging.verdicts import Unsure

LEAST_ROWS = 10
LEAST_COLS = 6
LEAST_CELL_SIZE = 8  # pixels
LEAST_SHARE_OF_LINE = 0.55  # a preview beside the board has fewer squares in its rows than this
BLOCK_KINDS = ("rectangle", "oval", "image")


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
    return sorted(coordinate for coordinate, count in counts.items() if count >= least)


class Grid:
    """Where a board's cells are. One grid serves every game of a program, and learns as it goes."""

    def __init__(self, xs: list[int], ys: list[int]) -> None:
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
        rows = [row for row, middle in enumerate(self.ys) if abs(y - bias - middle) < reach]
        cols = [col for col, middle in enumerate(self.xs) if abs(x - bias - middle) < reach]
        if not rows or not cols:
            return None
        row, col = rows[-1], cols[-1]
        if isFullSize and max(x - self.xs[col], y - self.ys[row]) > bias:
            self.isAskew = True
        return row, col

    def readColors(self, shapes: list[Shape]) -> dict[Cell, str]:
        """Read the topmost color or image of each cell."""
        colors = {}
        for kind, box, fill, _, _ in shapes:
            if kind in BLOCK_KINDS and (fill or kind == "image"):
                if box not in self.cellsByBox:
                    self.cellsByBox[box] = self.findCell(box)
                if cell := self.cellsByBox[box]:
                    colors[cell] = fill
        return colors


class Board:
    """A board as it was seen in a new game: its size, and the colors that mean empty."""

    def __init__(self, shapes: list[Shape], knownGrid: Grid | None) -> None:
        """Raise Unsure if there is no board. `knownGrid` is used if it is in the same place."""
        middles = findCellMiddles(shapes)
        xs = findLines([x for x, _ in middles])
        ys = findLines([y for _, y in middles])
        self.rows, self.cols = len(ys), len(xs)
        if self.rows < LEAST_ROWS or self.cols < LEAST_COLS:
            raise Unsure("No board of equal squares was found in the picture.")
        isKnown = knownGrid is not None and (knownGrid.xs, knownGrid.ys) == (xs, ys)
        self.grid = knownGrid if knownGrid and isKnown else Grid(xs, ys)

        colors = self.grid.readColors(shapes)
        if not colors:
            raise Unsure("The board's cells have no color.")
        [(mostCommon, _)] = Counter(colors.values()).most_common(1)
        # A color that is only in the lower half is that of a ghost, which shows where it will land.
        upper = {color for (row, _), color in colors.items() if row < self.rows / 2}
        self.emptyColors = {mostCommon} | (set(colors.values()) - upper)
        self.lastShapes: list[Shape] | None = None
        self.lastBlocks: Cells = frozenset()

    def readBlocks(self, shapes: list[Shape]) -> Cells:
        """Read which cells have a block. One picture is often asked about several times."""
        if shapes is not self.lastShapes:
            colors = self.grid.readColors(shapes)
            self.lastBlocks = frozenset(
                cell for cell in colors if colors[cell] not in self.emptyColors
            )
            self.lastShapes = shapes
        return self.lastBlocks

    def fits(self, piece: Cells, settled: Cells) -> bool:
        isInside = all(0 <= row < self.rows and 0 <= col < self.cols for row, col in piece)
        return isInside and not piece & settled

    def drop(self, piece: Cells, settled: Cells) -> Cells:
        """Work out where a piece would land."""
        while self.fits(shift(piece, 1, 0), settled):
            piece = shift(piece, 1, 0)
        return piece

    def findFullRows(self, cells: Cells) -> list[int]:
        counts = Counter(row for row, _ in cells)
        return [row for row, count in counts.items() if count == self.cols]

    def clear(self, cells: Cells) -> Cells:
        """Work out what is left once the full rows are gone, and those above have sunk."""
        fullRows = self.findFullRows(cells)
        return frozenset(
            (row + len([full for full in fullRows if full > row]), col)
            for row, col in cells
            if row not in fullRows
        )
