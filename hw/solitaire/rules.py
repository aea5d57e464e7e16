"""What the full Solitaire adds to the rules: its counts, its score and undo.

The rules themselves are in hw/answers/hw6.py, which also says how the table is
stored, and what a place, a grip and a move are.
"""

from typing import Literal, TypeAlias

from hw.answers.hw6 import (
    countCards,
    dealPiles,
    getKind,
    getPlaces,
    isLegalMove,
    isWon,
    moveCards,
)
from hw.common.cards import Card
from hw.solitaire.fields import Game, Piles

Kind: TypeAlias = Literal["deck", "discard", "foundation", "pile"]
Place: TypeAlias = tuple[Kind, int]
Grip: TypeAlias = tuple[Place, int]
Move: TypeAlias = tuple[Place, int, Place]
Copies: TypeAlias = tuple[tuple[tuple[Card, ...], ...], ...]
State: TypeAlias = tuple[Copies, int, int]


def dealCards(data: Game, cards: list[Card]) -> None:
    """Deal, and start two counts: of the moves, and of the deck's cards that
    have never been turned.
    """
    dealPiles(data, cards)
    data.unseenCount = len(data.deck)
    data.moveCount = 0


def getLegalMoves(data: Piles, source: Place, count: int) -> list[Move]:
    """Where these cards may go: the foundation first, and then piles."""
    targets = getPlaces("foundation") + getPlaces("pile")
    moves = [(source, count, target) for target in targets]
    return [move for move in moves if isLegalMove(data, move)]


def getTarget(move: Move) -> Place:
    _, _, target = move
    return target


def goesToFoundation(move: Move) -> bool:
    return getKind(getTarget(move)) == "foundation"


def playMove(data: Game, move: Move) -> None:
    """Make a legal move, and keep the two counts."""
    moveCards(data, move)
    data.unseenCount = min(data.unseenCount, len(data.deck))
    data.moveCount += 1


def canFinish(data: Game) -> bool:
    """With no card face down, the game can't be lost any more."""
    return countCards(data.faceDown) == 0 and not isWon(data)


def getScore(data: Game) -> int:
    """Points for where the cards are, so going to and fro gains nothing."""
    dealtFaceDown, dealtToDeck = 21, 24
    perTurnedCard, perDeckCard, perFoundationCard = 5, 5, 10
    turned = dealtFaceDown - countCards(data.faceDown)
    fromDeck = dealtToDeck - countCards([data.deck, data.discardPile])
    score = perTurnedCard * turned + perDeckCard * fromDeck
    return score + perFoundationCard * countCards(data.foundations)


def saveState(data: Game) -> State:
    """A copy of the game, in tuples so that nothing can change it."""
    groups = [[data.deck, data.discardPile], data.foundations]
    groups += [data.faceDown, data.faceUp]
    copies = [tuple([tuple(pile) for pile in group]) for group in groups]
    return tuple(copies), data.unseenCount, data.moveCount


def loadState(data: Game, state: State) -> None:
    """Go back to a game that saveState copied."""
    copies, data.unseenCount, data.moveCount = state
    groups = [[list(pile) for pile in group] for group in copies]
    deckAndDiscard, data.foundations, data.faceDown, data.faceUp = groups
    data.deck, data.discardPile = deckAndDiscard
