"""Solitaire's computer player as an iterator, for the scenes and for simulate."""

from collections.abc import Iterator

from hw.answers import hw6
from hw.solitaire import rules as solitaire
from hw.solitaire.computer import advice, player
from hw.solitaire.fields import Game


class ComputerPlayer:
    """Gives the computer's moves for a game; the caller plays each one."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.isStuck = False

    def __iter__(self) -> Iterator[solitaire.Move]:
        mind = None
        while not hw6.isWon(self.game):
            seen = player.lookAtTable(self.game)
            mind = player.think(seen, mind, positions=10_000)
            if player.hasMadeUpMind(mind):
                chosen = advice.getAdvice(seen, mind)
                if chosen is None:
                    self.isStuck = player.isProvedStuck(seen, mind)
                    return
                yield chosen[0]
