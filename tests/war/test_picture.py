"""What is drawn equals the state."""

import re

import pytest

from hw.war import rules
from tests.seeing import BACK, assertRings, seeCards, seeRings


def testSeededPlay(start):
    game = start("war", deal=14)  # it opens with a war
    data = game.data
    for _ in range(60):
        game.keys("space")
        game.wait(0.5, step=0.5)
        winners = []
        for player, top in enumerate([136, 398]):
            row = [(f, box) for f, box in seeCards(game) if box[1] == top]
            pile = [face for face, box in row if box[0] < 200]
            table = [(face, box) for face, box in row if box[0] >= 200]
            assert set(pile) == ({BACK} if data.piles[player] else set())
            assert [face for face, _ in table] == [
                BACK if index % 4 else card for index, card in enumerate(data.tables[player])
            ]
            assert sorted({box for _, box in table}) == [b for _, b in table]
            if rules.getRoundWinner(data) == player:
                winners.append(table[-1][1])
        assertRings(seeRings(game), winners)
        for player, name in enumerate(["You", "Computer"]):
            count = game.texts[game.texts.index(name) + 1]
            assert count.startswith(f"{len(data.piles[player])} card")
        assert not re.search(r"(You|Computer): \d", " ".join(game.texts))
        assert sum("beats" in text for text in game.texts) == len(winners)


def testThePlotRisesWithTheFirstPlayersCards(start):
    game = start("war", deal=3)
    game.keys("e")
    [plot] = [s for s in game.shapes if s.options.get("fill") == "#5aa9f0" and s.kind == "polygon"]
    *ys, _, bottom = plot.coords[1::2]
    heights = [26 * (bottom - y) / (bottom - ys[0]) for y in ys]
    assert heights == pytest.approx(game.data.counts)
    assert bottom > ys[0]


def testBackStopsAutoPlay(start):
    game = start("war", deal=3)
    game.keys("a")
    game.wait(3, step=0.2)
    game.keys("Left")
    shown = game.texts
    game.wait(3, step=0.2)
    assert game.texts == shown
