"""Keeps a person's best at Tetris, and at Idiot's Delight."""

from functools import partial

from hw.common.news import News
from hw.idiotsDelight.fields import Data as DelightData
from hw.saving.keeper import Keeper
from hw.saving.records import countDelight, countTetris
from hw.tetris.actions import setBonus
from hw.tetris.fields import Data as TetrisData


class TetrisKeeper(Keeper):
    """A game in which bonus mode was ever on counts as a bonus game."""

    storedName = "Tetris"
    offeredScreens = ("records",)
    hasSpeed = True
    data: TetrisData

    def start(self) -> None:
        if self.settings.contents["tetrisBonus"] and not self.data.isBonus:
            setBonus(self.data, True)
        self.wasBonus = self.data.isBonus
        self.showBest()

    def hear(self, news: News) -> None:
        data = self.data
        if news == "moved" and not data.usedComputer:
            mode = "bonus" if data.usedBonus else "tutorial"
            rows = data.tutorialRows + data.rowsCleared
            self.records.change(partial(countTetris, mode, data.score, rows))

    def afterEvent(self) -> None:
        if self.data.isBonus != self.wasBonus:
            self.wasBonus = self.data.isBonus
            self.keepSetting("tetrisBonus", self.data.isBonus)
        self.showBest()

    def showBest(self) -> None:
        self.data.bestScore = self.records.contents["tetris"]["bonus"]["score"]


class DelightKeeper(Keeper):
    storedName = "Idiot's Delight"
    offeredScreens = ("records",)
    hasLargeCards = True
    data: DelightData

    def hear(self, news: News) -> None:
        cleared = len(self.data.discards)
        isBest = cleared > self.records.contents["idiotsDelight"]["cleared"]
        if news == "moved" and isBest and not self.data.wasShown:
            self.records.change(partial(countDelight, cleared))
