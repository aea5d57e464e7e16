import copy
import inspect
import random
from collections import Counter

import pytest

from hw.parity import arrange, draw, extend, select
from tests.helpers import python

DECK = [rank + suit for rank in "23456789XJQKA" for suit in "SHCD"]


def isFair(pick, outcomes):
    """A chi-squared test, with a limit of 4 standard deviations."""
    each, freedom = 120, len(outcomes) - 1
    counts = Counter(pick() for _ in range(each * len(outcomes)))
    chi = sum((counts[outcome] - each) ** 2 / each for outcome in outcomes)
    return set(counts) == set(outcomes) and chi < freedom + 4 * (2 * freedom) ** 0.5


def testSignatures():
    parameters = inspect.signature(arrange).parameters
    assert [(p.name, p.default) for p in parameters.values()] == [("rows", 5), ("cols", 5)]
    assert draw(drawn=DECK[1:]) == DECK[0]


@pytest.mark.parametrize("kind", [list, tuple, set])
def testDrawLeavesItsContainerAlone(kind):
    drawn = kind(DECK[:-1])
    assert draw(drawn) == DECK[-1]
    assert drawn == kind(DECK[:-1])
    with pytest.raises(ValueError, match="all 52"):
        draw(kind(DECK))


def testDrawKnowsCardsAsPeopleTypeThem():
    assert draw([c.lower().replace("x", "10") for c in DECK[1:]]) == DECK[0]


def testEqualProbabilities():
    spots = [(row, col) for row in range(3) for col in range(4)]

    def getCorner():
        grid = [["AS"]]
        extend(grid)
        return grid[1][1]

    assert isFair(draw, DECK)
    assert isFair(lambda: draw(DECK[:11]), DECK[11:])
    assert isFair(lambda: arrange(1, 2)[0][1], DECK)
    assert isFair(getCorner, [card for card in DECK if card != "AS"])
    assert isFair(lambda: select([["RA"] * 4] * 3), spots)


def testTheFairnessTestFailsABiasedDraw():
    def drawSuitFirst():
        suit = random.choice("SHCD")
        return random.choice([card for card in left if card[1] == suit])

    left = [card for card in DECK if card[1] != "S" or card[0] in "23456789"]
    assert not isFair(drawSuitFirst, left)


@pytest.mark.parametrize("rows, cols", [(1, 1), (3, 4), (4, 13), (52, 1)])
def testArrange(rows, cols):
    grid = arrange(rows=rows, cols=cols)
    assert [len(row) for row in grid] == [cols] * rows
    assert len(set(sum(grid, [])) & set(DECK)) == rows * cols


@pytest.mark.parametrize("size", [(7, 8), (0, 5), (-2, -3), (53, 1), (2.5, 2)])
def testInvalidSizes(size):
    with pytest.raises(AssertionError, match="^invalid grid$"):
        arrange(*size)


def testExtendWorksInPlace():
    grid = arrange(3, 12)
    before, firstRow = copy.deepcopy(grid), grid[0]
    assert extend(grid) is None
    assert grid[0] is firstRow
    assert [row[:12] for row in grid[:3]] == before
    assert sorted(sum(grid, [])) == sorted(DECK)


@pytest.mark.parametrize("grid", [[DECK[:26]], [], [[]], [["AS", "2S"], ["3S"]], [["AS"], ("2S",)]])
def testARefusedGridIsLeftAsItWas(grid):
    before = copy.deepcopy(grid)
    with pytest.raises(AssertionError, match="^invalid grid$"):
        extend(grid)
    assert grid == before


def testWithoutAssertsAndWithoutTk():
    code = "import sys; sys.modules['tkinter'] = None\n"
    result = python("-O", "-c", code + "import hw.parity as p; p.arrange(7, 8)")
    assert result.stderr.endswith("AssertionError: invalid grid\n")
