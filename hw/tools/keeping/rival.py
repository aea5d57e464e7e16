"""The computer's own games, played out of sight between frames."""

from types import SimpleNamespace

from hw.common.cards import shuffleDeck
from hw.solitaire import rules
from hw.solitaire.bonus.winnable import playOutOfSight
from hw.solitaire.computer.player import Mind


class Rival:
    """The computer's own game of a deal, played a slice at a time."""

    def __init__(self, deal: int) -> None:
        self.deal, self.game = deal, SimpleNamespace()
        self.mind: Mind | None = None
        self.isLost = False
        rules.dealCards(self.game, shuffleDeck(deal))

    def playOn(self) -> bool:
        """For a moment. Give whether it has won."""
        if not self.isLost:
            self.mind, self.isLost = playOutOfSight(self.game, self.mind)
        return rules.isWon(self.game)

    def describe(self) -> str:
        if self.playOn():
            return f"The computer takes {self.game.moveCount} moves on this deal."
        if self.isLost:
            return "The computer loses this deal."
        return "The computer is trying this deal..."
