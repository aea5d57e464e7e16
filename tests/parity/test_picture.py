"""What is drawn equals the state."""

import random

from hw.common.boxes import getCenter
from hw.common.cards import getCardFromCode
from tests.seeing import BACK, assertRings, getBounds, joinBoxes, seeCards, seeRings


def seeGrid(game):
    cards = sorted(seeCards(game), key=lambda card: (card[1][1], card[1][0]))
    tops = sorted({box[1] for _, box in cards})
    return [[card for card in cards if card[1][1] == top] for top in tops]


def testSeededPlay(start):
    game, rng = start("parity"), random.Random(1)
    data, flipped = game.data, None
    for _ in range(6):
        for _ in range(4):  # lay out, extended, flip, verdict
            game.wait(2, step=2)
            grid = seeGrid(game)
            assert [[face for face, _ in row] for row in grid] == [
                [getCardFromCode(c) if isUp else BACK for c, isUp in zip(*row)]
                for row in zip(data.grid, data.faces)
            ]
            if data.stage == "verdict":
                assertRings(seeRings(game)[:1], [flipped])  # and its legend
            else:
                assert seeRings(game) == []
                _, flipped = rng.choice(rng.choice(grid))
                game.click(*getCenter(flipped))
            game.keys("n" if data.stage == "verdict" else "Return")


def testExplainLightsTheOddRowAndColumn(start):
    game = start("parity")
    game.keys("e Return Return")
    game.wait(2, step=2)
    game.click(*getCenter(seeGrid(game)[1][3][1]))
    grid = [[box for _, box in row] for row in seeGrid(game)]
    lit = [
        getBounds(s)
        for s in game.shapes
        if s.kind == "rectangle" and s.options["fill"] == "#ffcf40"
    ]
    assertRings(lit, [joinBoxes(grid[1]), joinBoxes([r[3] for r in grid])])


def testTheComputerIsBlindfoldedOnlyDuringTheFlip(start):
    game, blind = start("parity"), []
    for keys in ["Return", "Return", "space space Return"]:
        game.keys(keys)
        blind.append(any(s.options.get("fill") == "#a3121f" for s in game.shapes))
    assert blind == [False, True, False]
