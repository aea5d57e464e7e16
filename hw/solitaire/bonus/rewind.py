"""Back to a winnable spot: the computer plays from each earlier position in the
background, starting with the latest, until it wins from one.

data.rewind is (the number of moves that it started from, the state that it has
reached, the player's mind), or None.
"""

from types import SimpleNamespace

from hw.answers.hw6 import isWon
from hw.solitaire.bonus.record import getStateBefore
from hw.solitaire.bonus.thinking import showDeadEnd
from hw.solitaire.bonus.winnable import playOutOfSight
from hw.solitaire.fields import Data
from hw.solitaire.rules import loadState, saveState


def startRewind(data: Data) -> None:
    if data.isDeadEndShown or data.isStuck:
        tryRewinding(data, len(data.moves) - 1)
    else:
        data.status = "You can go back to a winnable spot once you are stuck."


def tryRewinding(data: Data, count: int) -> None:
    """Start the computer from after this many moves. Below 0, none is left."""
    showDeadEnd(data, count < 0)
    if count < 0:
        data.rewind = None
        data.isHopeless = True
        data.status = "The computer couldn't win from any earlier move."
        return
    data.rewind = (count, getStateBefore(data.moves[count]), None)
    data.status = f"Can the computer win from move {count}?"


def stopRewind(data: Data) -> None:
    data.rewind = None
    data.isHopeless = False


def stepRewind(data: Data) -> int | None:
    """Play for a moment. Once the computer wins, return where it started."""
    assert data.rewind is not None
    count, state, mind = data.rewind
    game = SimpleNamespace()
    loadState(game, state)
    mind, isLost = playOutOfSight(game, mind)
    data.rewind = (count, saveState(game), mind)
    if isLost:
        tryRewinding(data, count - 1)
    return count if isWon(game) else None
