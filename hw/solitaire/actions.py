"""Everything that changes the game: a move, and a new deal.

Clicks, drags, keys and the computer all come here. The state changes at
once, and then the cards slide to show it.
"""

from hw.answers.hw6 import isLegalMove, isWon
from hw.common.cards import shuffleDeck
from hw.common.history import remember
from hw.common.news import announce
from hw.common.sliding import Sprite, getSpriteCards, startSlides
from hw.solitaire.bonus.autoPlay import endAutoPlay
from hw.solitaire.bonus.celebration import setCelebrating
from hw.solitaire.bonus.hints import clearHint, forgetWaits
from hw.solitaire.bonus.record import (
    Chooser,
    isComputersWin,
    recordMove,
    saveGame,
    startRecord,
)
from hw.solitaire.bonus.rewind import stopRewind
from hw.solitaire.bonus.thinking import clearMind, startThinking
from hw.solitaire.bonus.winnable import stopTrial
from hw.solitaire.fields import Data
from hw.solitaire.layout import (
    getPlaceCorner,
    getSprites,
)
from hw.solitaire.rules import Move, canFinish, dealCards
from hw.solitaire.selection import (
    getShownSprites,
    letGo,
    notePress,
    setSelection,
)
from hw.solitaire.words import explainRefusal


def clearMarks(data: Data) -> None:
    """Forget everything that was only true of the position before."""
    setSelection(data, None)
    clearHint(data)
    startThinking(data)
    setCelebrating(data, False)
    stopTrial(data)
    stopRewind(data)
    data.hasJustMoved = False
    data.status = ""


def tryMove(data: Data, move: Move) -> None:
    """Make the move if it is legal, and otherwise say why not."""
    if isLegalMove(data, move):
        makeMove(data, move)
    else:
        letGo(data)
        data.status = explainRefusal(data, move)


def makeMove(data: Data, move: Move, chooser: Chooser = "person") -> None:
    before = getShownSprites(data)
    recordMove(data, move, chooser)
    clearMarks(data)
    data.hasJustMoved = True
    startSlides(data, before, getSprites(data))
    announce(data, "moved")
    if isWon(data):
        announce(data, "won")
        endAutoPlay(data)
        setCelebrating(data, True)
        data.status = "All 52 cards are on the foundations."
        if not isComputersWin(data):
            data.status += " Well played!"
    elif canFinish(data):
        data.status = (
            "The seven piles are all face up. Finish can play the rest."
        )


def forgetPlans(data: Data) -> None:
    """Stop the computer and clear its plans, after an undo or a new deal."""
    clearMarks(data)
    endAutoPlay(data)
    clearMind(data)
    forgetWaits(data)
    notePress(data, None)


def startDeal(data: Data, dealNumber: int) -> None:
    dealCards(data, shuffleDeck(dealNumber))
    startRecord(data, dealNumber)
    forgetPlans(data)
    slideFromDeck(data)
    announce(data, "dealt")
    data.status = "Drag a card, or click it and then where it should go."
    data.status += " Press ? for help."


def switchDeal(data: Data, dealNumber: int) -> None:
    """Start a deal in such a way that undo brings the present game back."""
    remember(data, saveGame(data))
    startDeal(data, dealNumber)
    data.status = f"Deal {dealNumber}. Undo brings back your last game."


def slideFromDeck(data: Data) -> None:
    x, y = getPlaceCorner(data, ("deck", 0))
    sprites = getSprites(data)
    dealt = [card for card in getSpriteCards(sprites) if card not in data.deck]
    inDeck: list[Sprite] = [(card, x, y, False) for card in dealt]
    startSlides(data, inDeck, sprites, seconds=0.3, stagger=0.018)
