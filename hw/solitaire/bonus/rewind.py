"""Back to a winnable spot: the computer plays from each earlier position in the
background, starting with the latest, until it wins from one.

data.rewind is (the saved games still to try, the state that the first of
them has reached, the player's mind), or None.
"""

from types import SimpleNamespace

from hw.answers.hw6 import isWon
from hw.common.history import Saved
from hw.solitaire.bonus.thinking import showDeadEnd
from hw.solitaire.bonus.winnable import playOutOfSight
from hw.solitaire.fields import Data
from hw.solitaire.rules import loadState, saveState


def getEarlierGames(data: Data) -> list[Saved]:
    """List this game's earlier positions, from the latest back to the deal."""
    earlier = []
    wanted = data.moveCount - 1
    for saved in reversed(data.undoStack):
        (_, _, moveCount), gameCount, _, _ = saved
        if gameCount == data.gameCount and moveCount == wanted:
            earlier.append(saved)
            wanted -= 1
    return earlier


def startRewind(data: Data) -> None:
    if data.isDeadEndShown or data.isStuck:
        tryRewinding(data, getEarlierGames(data))
    else:
        data.status = "You can go back to a winnable spot once you are stuck."


def tryRewinding(data: Data, earlier: list[Saved]) -> None:
    """Start the computer on the first of these positions, if any is left."""
    showDeadEnd(data, earlier == [])
    if earlier == []:
        data.rewind = None
        data.isHopeless = True
        data.status = "The computer couldn't win from any earlier move."
        return
    state, _, _, _ = earlier[0]
    _, _, moveCount = state
    data.rewind = (earlier, state, None)
    data.status = f"Can the computer win from move {moveCount}?"


def stopRewind(data: Data) -> None:
    data.rewind = None
    data.isHopeless = False


def stepRewind(data: Data) -> Saved | None:
    """Play for a moment. Once the computer wins, return where it started."""
    assert data.rewind is not None
    earlier, state, mind = data.rewind
    game = SimpleNamespace()
    loadState(game, state)
    mind, isLost = playOutOfSight(game, mind)
    data.rewind = (earlier, saveState(game), mind)
    if isLost:
        tryRewinding(data, earlier[1:])
    return earlier[0] if isWon(game) else None
