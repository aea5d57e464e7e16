"""Saving and the records, against a simple model, after any mix of play."""

import random

import pytest

from hw.answers import hw6
from hw.saving.notation import readMove
from hw.solitaire import rules
from hw.solitaire.actions import makeMove
from hw.tools.upkeep.simulating.playouts import playSolitaireDeal


class Model:
    """What should be kept, worked out from the screen alone."""

    def __init__(self):
        self.saved, self.open, self.streak = None, None, 0
        self.games, self.won, self.helped = set(), {}, set()

    def see(self, data, game):
        if data.hint:
            self.helped.add(data.dealNumber)
        if data.moveCount == 0:
            return
        self.games.add(game)
        if not hw6.isWon(data):
            self.saved = game, data.dealNumber, rules.saveState(data)
        elif self.saved and self.saved[0] == game:
            self.saved = None
        if game not in self.won:
            self.streak *= self.open in (None, game)
            self.open = game
        if hw6.isWon(data):
            if game not in self.won:
                self.won[game] = data.dealNumber in self.helped
                self.streak = 0 if self.won[game] else self.streak + 1
                self.open = None


@pytest.mark.parametrize("seed", range(5))
def testAfterAnyPlayNothingIsLost(kept, read, seed):
    def see():
        key = window, game.data.gameCount
        model.see(game.data, same.get(key, key))

    def act(keys):
        for key in keys.split():
            game.keys(key)
            see()
            game.wait(1, step=1)
            see()

    dice, model, same = random.Random(seed), Model(), {}
    winning = playSolitaireDeal(3)["moves"]
    choices = ["space", "space", "space f", "u", "u", "u u u", "y", "y y", "n", "r"]
    choices += ["h", "g 1 Escape", "g 2 Escape", "p 3 Return", "win"]
    for window in range(3):
        game, saved = kept(deal=3), model.saved
        model.helped &= {saved[1]} if saved and read("solitaire")["usedHints"] else set()
        game.keys("c")
        if saved:
            assert (game.data.dealNumber, rules.saveState(game.data)) == saved[1:]
            same[window, game.data.gameCount] = saved[0]
            see()
        else:
            assert game.data.moveCount == 0
        act("space")
        for keys in dice.choices(choices, k=25):
            if keys == "win":
                act("p 3 Return")
                for text in winning:
                    makeMove(game.data, readMove(game.data, text))
                keys = "x"
            act(keys)
        game.quit()
        records = read("records")["solitaire"]
        wins = list(model.won.values())
        assert (records["games"], records["streak"]) == (len(model.games), model.streak)
        assert [records[kind]["wins"] for kind in ["alone", "helped"]] == [
            wins.count(False),
            wins.count(True),
        ]
