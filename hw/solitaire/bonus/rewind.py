"""Back to a winnable spot: the computer plays on from each earlier position,
out of sight and latest first, until it wins from one.

data.rewind is (the saved games still to try, the state that the first of
them has reached, the player's mind), or None.
"""

from types import SimpleNamespace

from hw.common.history import Saved, remember
from hw.solitaire.actions import saveGame
from hw.solitaire.bonus.undo import getEarlierGames, loadGame
from hw.solitaire.bonus.winnable import playOutOfSight
from hw.solitaire.fields import Data
from hw.solitaire.rules import isWon, loadState, saveState


def startRewind(data: Data) -> None:
    if data.isDeadEndShown or data.isStuck:
        tryRewinding(data, getEarlierGames(data))
    else:
        data.status = (
            "Going back to a winnable spot is for a game that is stuck."
        )


def tryRewinding(data: Data, earlier: list[Saved]) -> None:
    data.isDeadEndShown = earlier == []
    if earlier == []:
        data.rewind, data.isHopeless = None, True
        data.status = "The computer wins from no earlier spot of this game."
        return
    state, _, _, _ = earlier[0]
    _, _, moveCount = state
    data.rewind = (earlier, state, None)
    data.status = f"Can the computer win from move {moveCount}?"


def continueRewind(data: Data) -> None:
    assert data.rewind is not None
    earlier, state, mind = data.rewind
    game = SimpleNamespace()
    loadState(game, state)
    mind, isLost = playOutOfSight(game, mind)
    data.rewind = (earlier, saveState(game), mind)
    if isLost:
        tryRewinding(data, earlier[1:])
    elif isWon(game):
        remember(data, saveGame(data))
        loadGame(data, earlier[0])
        data.usedComputer = True
        data.status = f"Back at move {data.moveCount}."
        data.status += " The computer wins from here, and Hint shows how."
