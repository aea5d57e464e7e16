"""Everything that changes the game: a move, and a new deal.

Clicks, drags, keys and the computer all come here. The state changes at
once, and then the cards slide to show it.
"""

from hw.common.cards import shuffleDeck
from hw.common.history import Saved, remember
from hw.common.sliding import Sprite, getSpriteCards, startSlides
from hw.solitaire.fields import Data
from hw.solitaire.layout import (
    getDraggedSprites,
    getPlaceCorner,
    getSprites,
    getTableSprites,
)
from hw.solitaire.rules import (
    Move,
    canFinish,
    dealCards,
    getMovingCard,
    isLegalMove,
    isWon,
    playMove,
    saveState,
)
from hw.solitaire.words import explainRefusal


def getShownSprites(data: Data) -> list[Sprite]:
    return getTableSprites(data) + getDraggedSprites(data)


def clearSelection(data: Data) -> None:
    data.selection = None
    data.press = None
    data.dragOffset = None


def letGo(data: Data) -> None:
    """Put the selection down. If it was being dragged, it slides back."""
    before, wasDragged = getShownSprites(data), data.dragOffset is not None
    if data.selection is not None:
        data.status = ""  # it asked where the selection should go
    clearSelection(data)
    if wasDragged:
        startSlides(data, before, getSprites(data))


def clearMarks(data: Data) -> None:
    """Forget what was only true of the position before."""
    clearSelection(data)
    data.hint, data.waits = None, []
    data.isHintWanted = False
    data.isDeadEndShown = data.isHopeless = False
    data.isThinking = True  # about the new position; see thinking.py
    data.celebrationStart = None
    data.trial = data.rewind = None
    data.status = ""


def tryMove(data: Data, move: Move) -> None:
    """Make the move if it is legal, and otherwise say why not."""
    if isLegalMove(data, move):
        makeMove(data, move)
    else:
        letGo(data)
        data.status = explainRefusal(data, move)


def recordMove(data: Data, move: Move) -> None:
    """Play a move in such a way that it can be undone."""
    remember(data, saveGame(data))
    data.lastMove = (getMovingCard(data, move), move)
    playMove(data, move)


def makeMove(data: Data, move: Move) -> None:
    before = getShownSprites(data)
    recordMove(data, move)
    clearMarks(data)
    startSlides(data, before, getSprites(data))
    if isWon(data):
        data.autoPlay = None
        data.celebrationStart = data.now
        data.status = "All 52 cards are home. Well played!"
    elif canFinish(data):
        data.status = "No card is face down, so Finish can play the rest."


def forgetPlans(data: Data) -> None:
    """The game has jumped, so the computer must stop and think afresh."""
    clearMarks(data)
    data.autoPlay = None
    data.mind = None
    data.isStuck = False
    data.lastClick = None


def startDeal(data: Data, dealNumber: int) -> None:
    dealCards(data, shuffleDeck(dealNumber))
    data.dealNumber = dealNumber
    data.gamesDealt += 1
    data.gameCount, data.lastMove = data.gamesDealt, None
    data.seconds = 0
    data.usedHints = data.usedComputer = False
    forgetPlans(data)
    slideFromDeck(data)
    data.status = "Drag a card, or click it and then its place. ? shows help."


def switchDeal(data: Data, dealNumber: int) -> None:
    """Start a deal in such a way that undo brings the present game back."""
    remember(data, saveGame(data))
    startDeal(data, dealNumber)
    data.status = f"Deal {dealNumber}. Undo brings the last game back."


def slideFromDeck(data: Data) -> None:
    x, y = getPlaceCorner(data, ("deck", 0))
    sprites = getSprites(data)
    dealt = [card for card in getSpriteCards(sprites) if card not in data.deck]
    inDeck: list[Sprite] = [(card, x, y, False) for card in dealt]
    startSlides(data, inDeck, sprites, seconds=0.3, stagger=0.018)


def saveGame(data: Data) -> Saved:
    record = (data.dealNumber, data.seconds, data.usedHints, data.usedComputer)
    return saveState(data), data.gameCount, record, data.lastMove


def isTryingGames(data: Data) -> bool:
    """Whether the computer is playing out of sight, while the player waits."""
    return data.trial is not None or data.rewind is not None
