"""Checks of the parity assignment's four functions."""

import random
from collections.abc import Callable
from functools import partial
from typing import Any

from hw.answers.parity import listCards
from hw.parity.fields import Grid
from hw.tools.student.checker.tracer import copyValue
from hw.tools.student.checker.trial import FunctionCheck, Trial
from hw.tools.student.examples.chances import expectEqualChances
from hw.tools.student.values import showValue

CARDS = listCards()
# With this many calls for each outcome, one that is half or twice as likely as it should be shows.
CALLS_EACH = 400
FEW = 10  # cards
SIZES = [(rows, cols) for rows in range(1, 53) for cols in range(1, 52 // rows + 1)]


def makeGrid(rows: int, cols: int) -> Grid:
    cards = random.sample(CARDS, rows * cols)
    return [cards[row * cols : (row + 1) * cols] for row in range(rows)]


def expectCard(trial: Trial, card: object) -> None:
    if card not in CARDS:
        trial.fail('a card, such as "AS" or "XH"', showValue(card))


def expectGrid(trial: Trial, grid: Any, rows: int, cols: int) -> None:
    """Expect a list of lists of this size, with different cards in it."""
    isGrid = isinstance(grid, list) and all(isinstance(row, list) for row in grid)
    if not isGrid or [len(row) for row in grid] != [cols] * rows:
        trial.fail(f"a list of {rows} rows, each a list of {cols} cards", showValue(grid))
    seen = set()
    for row in grid:
        for card in row:
            expectCard(trial, card)
            if card in seen:
                trial.fail("no card twice", f"{card!r} is twice in {showValue(grid)}")
            seen.add(card)


def expectRefusal(trial: Trial, call: Callable[[], object]) -> None:
    expected = "AssertionError: invalid grid"
    try:
        result = call()
    except AssertionError as error:
        trial.expect(str(error) == "invalid grid", expected, f"AssertionError: {error}")
    except Exception as error:
        trial.fail(expected, f"{type(error).__name__}: {error}")
    else:
        trial.fail(expected, f"no error, and the result {showValue(result)}")


def drawMany(trial: Trial, count: int, drawn: Any = None, isByName: bool = False) -> list[str]:
    """Call draw again and again. Each card must be one that is left."""
    left = [card for card in CARDS if card not in (drawn or [])]
    trial.given = f"every card has been drawn but {', '.join(left)}" if len(left) < FEW else ""
    cards = []
    for _ in range(count):
        if drawn is None:
            card = trial.call("draw")
        elif isByName:
            card = trial.call("draw", drawn=copyValue(drawn))
        else:
            card = trial.call("draw", copyValue(drawn))
        expectCard(trial, card)
        if card not in left:
            trial.fail("a card that hasn't been drawn", f"{card!r}, which has")
        cards.append(card)
    return cards


def checkDraw(trial: Trial) -> None:
    drawMany(trial, 100)
    for container in [list, tuple, set]:
        for drawn in [[], ["AS"], CARDS[:26], CARDS[1:], CARDS[:-1]]:
            drawMany(trial, 30, container(drawn))
            drawMany(trial, 30, container(drawn), isByName=True)
    for last in CARDS:
        drawMany(trial, 3, [card for card in CARDS if card != last])
    expectEqualChances(trial, "card", drawMany(trial, CALLS_EACH * len(CARDS)), CARDS)
    # Choosing a suit and then a rank, or taking the next free card, favors some of these.
    left = ["AC", "AH", "2H", "3H", "4H", "KS"]
    drawn = [card for card in CARDS if card not in left]
    expectEqualChances(trial, "card", drawMany(trial, CALLS_EACH * len(left), drawn), left)


def checkArrange(trial: Trial) -> None:
    expectGrid(trial, trial.call("arrange", 2, 3), 2, 3)
    expectGrid(trial, trial.call("arrange"), 5, 5)
    expectGrid(trial, trial.call("arrange", rows=2), 2, 5)
    expectGrid(trial, trial.call("arrange", cols=3), 5, 3)
    for rows, cols in SIZES:
        expectGrid(trial, trial.call("arrange", rows=rows, cols=cols), rows, cols)
    for size in [(7, 8), (0, 5), (5, 0), (0, 0), (-1, 3), (3, -1), (-2, -2), (1, 53), (53, 1)]:
        expectRefusal(trial, partial(trial.call, "arrange", *size))
    grids = [trial.call("arrange", 1, 2) for _ in range(CALLS_EACH // 4 * len(CARDS))]
    for col in range(2):
        what = f"card in column {col}"
        expectEqualChances(trial, what, [grid[0][col] for grid in grids], CARDS)


def extendCopy(trial: Trial, grid: Grid) -> Grid:
    """Have a copy of a grid extended, check what has been added, and return it."""
    rows, cols = len(grid), len(grid[0])
    extended: Grid = copyValue(grid)
    result = trial.call("extend", extended)
    if result is not None:
        trial.fail("it changes the grid, and returns nothing", f"the result {showValue(result)}")
    expectGrid(trial, extended, rows + 1, cols + 1)
    if [row[:cols] for row in extended[:rows]] != grid:
        trial.fail("the old cards stay where they were", f"the grid is {showValue(extended)}")
    return extended


def checkExtend(trial: Trial) -> None:
    for rows, cols in [(2, 3), *SIZES]:
        grid = makeGrid(rows, cols)
        trial.given = f"a grid of {rows} by {cols}"
        if (rows + 1) * (cols + 1) <= len(CARDS):
            for _ in range(3):
                extendCopy(trial, grid)
        else:
            expectRefusal(trial, partial(trial.call, "extend", grid))
    trial.given = ""
    left = [card for card in CARDS if card != "AS"]
    grids = [extendCopy(trial, [["AS"]]) for _ in range(CALLS_EACH // 8 * len(left))]
    for row, col in [(0, 1), (1, 0), (1, 1)]:
        what = f"other card at row {row}, column {col}"
        expectEqualChances(trial, what, [grid[row][col] for grid in grids], left)


def selectMany(trial: Trial, count: int, grid: Grid) -> None:
    """Call select this many times for each position, and check what comes."""
    rows, cols = len(grid), len(grid[0])
    positions = [(row, col) for row in range(rows) for col in range(cols)]
    copy = copyValue(grid)
    results = []
    for _ in range(count * len(positions)):
        result = trial.call("select", copy)
        if result not in positions or not all(isinstance(index, int) for index in result):
            trial.fail(f"a tuple from (0, 0) to {positions[-1]}", showValue(result))
        if copy != grid:
            trial.fail("the grid isn't changed", f"it became {showValue(copy)}")
        results.append(result)
    if len(positions) > 1:
        expectEqualChances(trial, "position", results, positions)


def checkSelect(trial: Trial) -> None:
    selectMany(trial, 20, [["AS"]])
    for rows, cols in [(2, 3), (3, 2), (1, 4), (4, 1), (3, 4)]:
        selectMany(trial, CALLS_EACH, makeGrid(rows, cols))
    selectMany(trial, CALLS_EACH // 8, makeGrid(4, 13))


FUNCTION_CHECKS: dict[str, FunctionCheck] = {
    "draw": checkDraw,
    "arrange": checkArrange,
    "extend": checkExtend,
    "select": checkSelect,
}
