"""What is drawn equals the state."""

import random

from hw.common.boxes import getCenter
from hw.common.cards import getCardFromCode
from tests.seeing import BACK, assertRings, seeCards, seeRings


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
                assertRings(seeRings(game), [flipped])
            else:
                assert seeRings(game) == []
                _, flipped = rng.choice(rng.choice(grid))
                game.click(*getCenter(flipped))
            game.keys("Return")
