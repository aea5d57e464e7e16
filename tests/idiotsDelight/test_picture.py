"""What is drawn equals the state."""

import pytest

from hw.idiotsDelight import rules
from tests.seeing import BACK, assertRings, seeCards, seeRings


def seeAt(game, left, top=0, bottom=800):
    return [
        (face, box)
        for face, box in seeCards(game)
        if 0 <= box[0] - left < 20 and top <= box[1] < bottom
    ]


def testSeededPlay(start):
    game = start("idiots-delight", deal=1)
    data = game.data
    while not rules.isOver(data):
        game.wait(1, step=1)
        hand, discards = seeAt(game, 28, bottom=200), seeAt(game, 28, top=200)
        piles = [seeAt(game, 184 + 124 * index) for index in range(4)]
        assert [[face for face, _ in pile] for pile in piles] == data.piles
        assert {face for face, _ in hand} == ({BACK} if data.hand else set())
        assert [face for face, _ in discards[-1:]] == data.discards[-1:]
        assert seeRings(game) == []
        game.keys("h")
        move = data.hint
        chosen = rules.getPilesToChoose(data.piles, move)
        assert move == () or rules.compareTops(data.piles, *chosen) == move
        marked = [piles[index] for index in chosen] or [hand]
        assertRings(seeRings(game), [cards[-1][1] for cards in marked])
        if move == ():
            game.keys("space")
            continue
        other = [
            i
            for i in range(4)
            if i != move[0] and rules.compareTops(data.piles, move[0], i) == move
        ]
        game.keys(str(move[0] + 1))
        assertRings(seeRings(game), [piles[move[0]][-1][1]])
        game.keys(str(other[0] + 1))


def testTheBarShowsTheShareCleared(start):
    game = start("idiots-delight", deal=1)
    game.keys("2 4")
    whole, done = [s.coords for s in game.shapes if s.coords[:2] == [28, 704]]
    assert (done[2] - 28) / (whole[2] - 28) == pytest.approx(2 / 52)


def testAllOfTheHandTakesAClickAndNothingBesideIt(start):
    game = start("idiots-delight", deal=1)
    game.wait(1, step=1)
    boxes = [box for _, box in seeAt(game, 28, bottom=200)]
    (left, top, _, _), (_, _, right, bottom) = boxes[0], boxes[-1]
    for x, y in [(left - 1, top), (left, top - 1), (right, top), (left, bottom)]:
        game.click(x, y)
    assert len(game.data.hand) == 48
    game.click(right - 1, bottom - 1)
    game.click(left, top)
    assert len(game.data.hand) == 40
