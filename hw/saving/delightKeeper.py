"""Keeps a person's best at Idiot's Delight."""

from functools import partial

from hw.common.news import News
from hw.idiotsDelight.fields import Data
from hw.saving.keeper import Keeper
from hw.saving.records import countDelight


class DelightKeeper(Keeper):
    storedName = "Idiot's Delight"
    offeredScreens = ("records",)
    hasLargeCards = True
    data: Data

    def hear(self, news: News) -> None:
        cleared = len(self.data.discards)
        isBest = cleared > self.records.contents["idiotsDelight"]["cleared"]
        if news == "moved" and isBest and not self.data.wasShown:
            self.records.change(partial(countDelight, cleared))
