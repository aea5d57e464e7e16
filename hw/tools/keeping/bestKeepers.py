"""Keeps a person's best at Tetris, and at Idiot's Delight."""

import math
from functools import partial

from hw.tetris.actions import setBonus
from hw.tools.keeping.keeper import Keeper
from hw.tools.keeping.records import countDelight, countTetris


class TetrisKeeper(Keeper):
    """A game in which bonus mode was ever on counts as a bonus game."""

    offers = ("records",)

    def start(self) -> None:
        self.score = self.tutorialRows = 0
        if self.settings.contents["tetrisBonus"] and not self.data.isBonus:
            setBonus(self.data, True)
        self.isBonus = self.data.isBonus  # as this window last had it
        self.showBest()

    def showBest(self) -> None:
        self.data.bestScore = self.records.contents["tetris"]["bonus"]["score"]

    def watch(self) -> None:
        data, gain = self.data, self.data.score - self.score
        self.score = data.score
        if data.isBonus != self.isBonus:
            self.isBonus = data.isBonus
            self.keepSetting("tetrisBonus", data.isBonus)
        if data.score == 0:
            self.tutorialRows = 0
        elif gain > 0 and not data.usedComputer:
            self.tutorialRows += 0 if data.isBonus else math.isqrt(gain)
            mode = "bonus" if data.usedBonus else "tutorial"
            rows = self.tutorialRows + data.rowsCleared
            self.records.change(partial(countTetris, mode, data.score, rows))
        self.showBest()


class DelightKeeper(Keeper):
    offers = ("records",)

    def start(self) -> None:
        self.cleared = 0

    def watch(self) -> None:
        before, self.cleared = self.cleared, len(self.data.discards)
        best = self.records.contents["idiotsDelight"]["cleared"]
        if self.cleared > max(before, best) and not self.data.wasShown:
            self.records.change(partial(countDelight, self.cleared))
