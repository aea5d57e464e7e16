"""The rules of Klondike Solitaire, drawing one card at a time.

Every pile is a list of cards, with its top card last:
    data.deck, data.discardPile    a pile each
    data.foundations               4 piles, one for each suit
    data.faceDown, data.faceUp     the two parts of each of the 7 piles

A place is (kind, index): ("deck", 0), ("discard", 0), ("foundation", 0..3)
or ("pile", 0..6). A grip is (place, count): the top `count` cards at a place.
A move is (source, count, target): it takes a grip to another place.
"""

from typing import Literal, TypeAlias

from hw.common.cards import Card, getRank, getSuit, getSuits, isKing, isRed
from hw.solitaire.fields import Game, Piles

Kind: TypeAlias = Literal["deck", "discard", "foundation", "pile"]
Place: TypeAlias = tuple[Kind, int]
Grip: TypeAlias = tuple[Place, int]
Move: TypeAlias = tuple[Place, int, Place]
Copies: TypeAlias = tuple[tuple[tuple[Card, ...], ...], ...]
State: TypeAlias = tuple[Copies, int, int]


def dealPiles(data: Piles, cards: list[Card]) -> None:
    """Deal piles of 1 to 7 cards. The rest, in order, are the deck."""
    pileCount = 7
    data.faceDown, data.faceUp = [], []
    for size in range(1, pileCount + 1):
        pile = cards[:size]
        cards = cards[size:]
        data.faceDown.append(pile[:-1])
        data.faceUp.append(pile[-1:])
    data.deck = cards[::-1]
    data.discardPile = []
    data.foundations = [[] for _ in getSuits()]


def dealCards(data: Game, cards: list[Card]) -> None:
    """Deal, and start two counts: of the moves, and of the deck's cards that
    have never been turned.
    """
    dealPiles(data, cards)
    data.unseenCount = len(data.deck)
    data.moveCount = 0


def getKind(place: Place) -> Kind:
    kind, _ = place
    return kind


def getPlaces(kind: Literal["foundation", "pile"]) -> list[Place]:
    """All the foundations, or all the piles."""
    foundationCount, pileCount = 4, 7
    count = foundationCount if kind == "foundation" else pileCount
    return [(kind, index) for index in range(count)]


def getAllPlaces() -> list[Place]:
    deckAndDiscard: list[Place] = [("deck", 0), ("discard", 0)]
    return deckAndDiscard + getPlaces("foundation") + getPlaces("pile")


def getCards(data: Piles, place: Place) -> list[Card]:
    """The list of cards at a place; for a pile, the face-up ones."""
    kind, index = place
    if kind == "pile":
        return data.faceUp[index]
    if kind == "foundation":
        return data.foundations[index]
    if kind == "discard":
        return data.discardPile
    assert kind == "deck", f"there is no such place as {kind}"
    return data.deck


def isFaceDown(data: Piles, card: Card) -> bool:
    return any([card in pile for pile in data.faceDown + [data.deck]])


def getFoundation(card: Card) -> Place:
    """The foundation that this card belongs on."""
    return "foundation", getSuits().index(getSuit(card))


def fitsOnPile(card: Card, pile: list[Card]) -> bool:
    """A king starts a pile; after it, ranks fall and colors alternate."""
    if pile == []:
        return isKing(card)
    top = pile[-1]
    return getRank(top) == getRank(card) + 1 and isRed(top) != isRed(card)


def fitsOnFoundation(card: Card, foundation: list[Card]) -> bool:
    """An ace starts its suit's foundation; after it, ranks rise."""
    return getRank(card) == len(foundation) + 1


def getMostToLift(data: Piles, place: Place) -> int:
    """Any of a pile's face-up cards can be lifted; elsewhere only the top."""
    kind = getKind(place)
    size = len(getCards(data, place))
    if kind == "deck":
        return 0
    return size if kind == "pile" else min(size, 1)


def getDrawMove(data: Piles) -> Move:
    """Turn a card; or, with no deck left, turn the discard pile over."""
    if data.deck == []:
        return ("discard", 0), len(data.discardPile), ("deck", 0)
    return ("deck", 0), 1, ("discard", 0)


def isDraw(move: Move) -> bool:
    source, _, target = move
    return ("deck", 0) in (source, target)


def getMovingCard(data: Piles, move: Move) -> Card:
    """The card that is lifted. The others in the move lie on it."""
    source, count, _ = move
    return getCards(data, source)[-count]


def aimAt(data: Piles, grip: Grip, target: Place) -> Move:
    """The move to a target. Any foundation stands for the card's own."""
    source, count = grip
    if getKind(target) == "foundation":
        target = getFoundation(getCards(data, source)[-count])
    return source, count, target


def isLegalMove(data: Piles, move: Move) -> bool:
    source, count, target = move
    if isDraw(move):
        return move == getDrawMove(data) and count > 0
    if source == target or not 1 <= count <= getMostToLift(data, source):
        return False
    card = getMovingCard(data, move)
    targetCards = getCards(data, target)
    if target == getFoundation(card):
        return count == 1 and fitsOnFoundation(card, targetCards)
    return getKind(target) == "pile" and fitsOnPile(card, targetCards)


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


def moveCards(data: Piles, move: Move) -> None:
    """Make a legal move. A face-down card that it uncovers turns up."""
    source, count, target = move
    sourceCards = getCards(data, source)
    moving = sourceCards[-count:]
    del sourceCards[-count:]
    if isDraw(move):  # cards that are turned over land in the opposite order
        moving.reverse()
    getCards(data, target).extend(moving)
    for faceDown, faceUp in zip(data.faceDown, data.faceUp):
        if faceUp == [] and faceDown != []:
            faceUp.append(faceDown.pop())


def playMove(data: Game, move: Move) -> None:
    """Make a legal move, and keep the two counts."""
    moveCards(data, move)
    data.unseenCount = min(data.unseenCount, len(data.deck))
    data.moveCount += 1


def countCards(piles: list[list[Card]]) -> int:
    return sum([len(pile) for pile in piles])


def isWon(data: Piles) -> bool:
    deckSize = 52
    return countCards(data.foundations) == deckSize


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
