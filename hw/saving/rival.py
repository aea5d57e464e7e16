"""The computer's own games, played out of sight between frames."""

from types import SimpleNamespace

from hw.answers import hw6
from hw.common.cards import shuffleDeck
from hw.solitaire import rules
from hw.solitaire.bonus.winnable import playOutOfSight
from hw.solitaire.computer.player import Mind


class HiddenGame:
    """The computer's own game of a deal, played a slice at a time."""

    def __init__(self, deal: int) -> None:
        self.deal = deal
        self.game = SimpleNamespace()
        self.mind: Mind | None = None
        self.isLost = False
        rules.dealCards(self.game, shuffleDeck(deal))

    def playOn(self) -> bool:
        """Play for a moment, and return whether the game is won."""
        if not self.isLost:
            self.mind, self.isLost = playOutOfSight(self.game, self.mind)
        return hw6.isWon(self.game)

    def compareWith(self, moveCount: int) -> str:
        """Play for a moment, and say how the computer does against a win of this length."""
        if not self.playOn():
            if self.isLost:
                return "The computer loses this deal."
            return "The computer is trying this deal..."
        extra = self.game.moveCount - moveCount
        if extra == 0:
            return "The computer takes just as many moves on this deal."
        moves = "move" if abs(extra) == 1 else "moves"
        comparison = "more" if extra > 0 else "fewer"
        return f"The computer takes {abs(extra)} {comparison} {moves} on this deal."
