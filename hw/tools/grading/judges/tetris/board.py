"""Finds a Tetris board in a picture: equal squares in rows, mostly empty."""

import re
from collections import Counter

from hw.tools.grading.submission.shapes import Box, Shape
from hw.tools.grading.verdicts import Unsure

Cell = tuple[int, int]
Cells = frozenset[Cell]


class Board:
    """Where the cells are, as seen in a new game."""

    coverings: dict[object, dict[Box, list[Cell]]] = {}  # by the grid's lines
    isAskew = False  # a block has been seen half way between cells

    def __init__(self, shapes: list[Shape]) -> None:
        groups: dict[int, set[tuple[int, int]]] = {}
        for kind, (left, top, right, bottom), _, _ in shapes:
            width, height = right - left, bottom - top
            if kind == "rectangle" and width >= 8 and 0.6 < height / width < 1.6:
                middle = round((left + right) / 2), round((top + bottom) / 2)
                groups.setdefault(round(width), set()).add(middle)
        middles = max(groups.values(), key=len, default=set())
        self.xs, self.ys = (findLines([m[axis] for m in middles]) for axis in (0, 1))
        self.rows, self.cols = len(self.ys), len(self.xs)
        if self.rows < 10 or self.cols < 6:
            raise Unsure("No board of equal squares was found in the picture.")
        self.pitch = max(self.xs[1] - self.xs[0], self.ys[1] - self.ys[0])
        self.covered = self.coverings.setdefault((*self.xs, *self.ys), {})
        colors = self.readColors(shapes)
        self.empty = {Counter(colors.values()).most_common(1)[0][0]}
        # A ghost of the piece, at the foot of the board, is as good as empty.
        upper = {c for (row, _), c in colors.items() if row < self.rows / 2}
        self.empty |= set(colors.values()) - upper

    def findCovered(self, box: Box) -> list[Cell]:
        """The cell whose middle it covers. A block that lies half way between
        two, as `/` for `//` leaves it, counts for the upper or the left one.
        """
        if box not in self.covered:
            left, top, right, bottom = box
            size = max(right - left, bottom - top)
            slip = self.pitch / 4 if size > 0.7 * self.pitch else 0
            x, y = (left + right) / 2, (top + bottom) / 2
            reach = self.pitch / 2 if slip else size / 2
            cells = [
                (row, col)
                for row, lineY in enumerate(self.ys)
                if size < 1.5 * self.pitch and abs(y - slip - lineY) < reach
                for col, lineX in enumerate(self.xs)
                if abs(x - slip - lineX) < reach
            ]
            self.covered[box] = cells[-1:]
            for row, col in cells[-1:] if slip else []:
                Board.isAskew |= max(x - self.xs[col], y - self.ys[row]) > slip
        return self.covered[box]

    def readColors(self, shapes: list[Shape]) -> dict[Cell, str]:
        return {
            cell: shape.fill
            for shape in shapes
            if shape.kind in ("rectangle", "oval", "image")
            for cell in self.findCovered(shape.box)
            if shape.fill or shape.kind == "image"
        }

    def read(self, shapes: list[Shape]) -> dict[Cell, str]:
        """The colors of the cells that have a block."""
        return {
            cell: color
            for cell, color in self.readColors(shapes).items()
            if color not in self.empty
        }

    def fits(self, piece: Cells, settled: Cells) -> bool:
        isInside = all(0 <= r < self.rows and 0 <= c < self.cols for r, c in piece)
        return isInside and not piece & settled

    def drop(self, piece: Cells, settled: Cells) -> Cells:
        while self.fits(shift(piece, 1, 0), settled):
            piece = shift(piece, 1, 0)
        return piece

    def findFullRows(self, cells: Cells) -> list[int]:
        return [row for row, count in Counter(r for r, _ in cells).items() if count == self.cols]

    def clear(self, cells: Cells) -> Cells:
        full = self.findFullRows(cells)
        return frozenset((r + sum(f > r for f in full), c) for r, c in cells if r not in full)


def findLines(places: list[int]) -> list[int]:
    """Where many squares line up; a preview beside the board has too few."""
    counts = Counter(places)
    most = max(counts.values(), default=0)
    return sorted(place for place, count in counts.items() if count >= 0.55 * most)


def shift(cells: Cells, drow: int, dcol: int) -> Cells:
    return frozenset((row + drow, col + dcol) for row, col in cells)


def getCorner(cells: Cells) -> Cell:
    return min(row for row, _ in cells), min(col for _, col in cells)


def getForm(cells: Cells) -> Cells:
    row, col = getCorner(cells)
    return shift(cells, -row, -col)


def turn(cells: Cells, times: int = 1) -> Cells:
    """The form after quarter turns counterclockwise."""
    for _ in range(times):
        cells = frozenset((-col, row) for row, col in cells)
    return getForm(cells)


def getSize(cells: Cells) -> Cell:
    form = getForm(cells)
    return 1 + max(row for row, _ in form), 1 + max(col for _, col in form)


def getTurns(cells: Cells) -> list[Cells]:
    return list(dict.fromkeys(turn(cells, times) for times in range(4)))


def readScore(shapes: list[Shape]) -> int | None:
    """The number in the text that says "score", or in the text after it."""
    texts = [shape.detail for shape in shapes if shape.kind == "text"]
    for text, after in zip(texts, [*texts[1:], ""]):
        text = re.sub(r"(?i)(high|best|top) ?score\W*\d*", "", text)
        if match := re.search(r"(?i)\b(?:scored?|points)(?: is| was| of)?\W*(\d+)", text):
            return int(match[1])
        if re.fullmatch(r"(?i)(score|points)\W*", text) and after.isdecimal():
            return int(after)
    numbers = [text for text in texts if text.isdecimal()]
    return int(numbers[0]) if len(numbers) == 1 else None
