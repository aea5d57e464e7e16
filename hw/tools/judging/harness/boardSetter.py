"""Finds the list of lists in which a running Tetris keeps its board, and writes blocks into it.

No name is assumed. A list is known by its size, and by which of its cells are filled.
"""

import ast
import gc
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import Any

from hw.tools.judging.recording import BLOCK, SetBoard, Storage

MOST_HIDDEN_ROWS = 4  # above those that are drawn
Cell = tuple[int, int]


def readCells(rows: list[str]) -> set[Cell]:
    return {(r, c) for r, marks in enumerate(rows) for c, mark in enumerate(marks) if mark == BLOCK}


def listGrids(height: int, width: int, isTransposed: bool) -> Iterator[list[list[Any]]]:
    """Yield the lists of lists of this size that the program has made, the oldest first.

    The collector only runs between two starts, so its youngest generation has just this start's.
    """
    outer, inner = (width, height) if isTransposed else (height, width)
    for grid in gc.get_objects(0):
        if type(grid) is list and len(grid) == outer:
            if all(type(line) is list and len(line) >= inner for line in grid):
                yield grid


def readValues(grid: list[list[Any]], rows: list[str], storage: Storage) -> dict[Cell, str]:
    """Return each value in a grid as text, by its cell on the screen."""
    hidden = storage.height - len(rows)
    return {
        (row - hidden, col): repr(grid[col][row] if storage.isTransposed else grid[row][col])
        for row, col in product(range(storage.height), range(len(rows[0])))
    }


def findStorage(rows: list[str]) -> Storage | None:
    """Find how the program stores the blocks that it is showing. There must be a few."""
    blocks = readCells(rows)
    for hidden, isTransposed in product(range(MOST_HIDDEN_ROWS + 1), [False, True]):
        storage = Storage(len(rows) + hidden, isTransposed, "", "", 0)
        for grid in listGrids(storage.height, len(rows[0]), isTransposed):
            values = readValues(grid, rows, storage)
            [(empty, _)] = Counter(values.values()).most_common(1)
            if {cell for cell in values if values[cell] != empty} == blocks:
                block, _ = Counter(values[cell] for cell in blocks).most_common(1)[0]
                with suppress(ValueError, SyntaxError):  # an object can't be made again
                    ast.literal_eval(f"{empty}, {block}")
                    return storage._replace(empty=empty, block=block)
    return None


def setBoard(action: SetBoard) -> None:
    """Change the cells that differ, in place, so that rows that are one list stay one list.

    Every copy of a board with blocks is changed. Of the empty ones, only the real board may be.
    """
    storage = Storage(*action.storage)
    shown = readCells(action.shown)
    wanted = readCells(action.rows)
    grids = []
    for grid in listGrids(storage.height, len(action.rows[0]), storage.isTransposed):
        values = readValues(grid, action.rows, storage)
        if {cell for cell in values if values[cell] != storage.empty} == shown:
            grids.append(grid)
    hidden = storage.height - len(action.rows)
    for grid in grids if shown else grids[storage.rank : storage.rank + 1]:
        for row, col in shown ^ wanted:
            outer, inner = (col, row + hidden) if storage.isTransposed else (row + hidden, col)
            value = storage.block if (row, col) in wanted else storage.empty
            grid[outer][inner] = ast.literal_eval(value)
