"""The referee's own model of a Solitaire. Its rules are those of our answer."""

import copy
from collections.abc import Iterator, Sequence

from hw.answers import hw6
from hw.common.cards import Card, getCardCode
from hw.solitaire.rules import Move, Place
from hw.tools.judging.judges.solitaire.table import Table

UNKNOWN: Card = (0, "")  # a card that has not been seen yet
CARD_COUNT = 52
DECK: Place = ("deck", 0)
DISCARD: Place = ("discard", 0)


def drawPlaces(
    discard: list[Card], foundations: list[Card], piles: Sequence[Sequence[Card | None]]
) -> dict[str, str]:
    places: dict[str, Sequence[Card | None]] = {
        "Discard": discard,
        "Foundations": sorted(foundations),
    }
    places |= {f"Pile {number}": pile for number, pile in enumerate(piles, 1)}
    codes = {None: "#", UNKNOWN: "?"}
    return {
        name: " ".join(codes.get(card) or getCardCode(card or UNKNOWN) for card in cards) or "-"
        for name, cards in places.items()
    }


def drawTable(table: Table) -> dict[str, str]:
    """Write each place's cards as the picture has them."""
    discard = [shown.card for shown in table.listDiscards()[-1:] if shown.card]
    piles = [[shown.card for shown in pile] for pile in table.piles]
    return drawPlaces(discard, table.getFoundationTops(), piles)


class Position:
    """The piles of hw/answers/hw6.py, for any number of piles and with unknown cards."""

    def __init__(self, table: Table) -> None:
        """Make the position of a new game, from its picture."""
        self.faceUp = [table.getFaceUp(index) for index in range(len(table.piles))]
        downCounts = [len(pile) - len(up) for pile, up in zip(table.piles, self.faceUp)]
        if not table.showsBacks:
            downCounts = list(range(len(table.piles)))
        self.faceDown = [[UNKNOWN] * count for count in downCounts]
        self.discardPile = [seen.card for seen in [table.getDiscard()] if seen and seen.card]
        self.foundations: list[list[Card]] = [[] for _ in hw6.getSuits()]
        dealt = hw6.countCards([*self.faceUp, *self.faceDown, self.discardPile])
        self.deck = [UNKNOWN] * (CARD_COUNT - dealt)
        # The piles whose top card won't turn up.
        self.stuck = {i for i, cards in enumerate(self.faceUp) if downCounts[i] and not cards}

    def listPiles(self) -> list[Place]:
        return [("pile", index) for index in range(len(self.faceUp)) if index not in self.stuck]

    def listGrips(self) -> Iterator[tuple[Place, int]]:
        for place in [*self.listPiles(), DISCARD, *hw6.getPlaces("foundation")]:
            for count in range(hw6.getMostToLift(self, place), 0, -1):
                if hw6.getCards(self, place)[-count] != UNKNOWN:
                    yield place, count

    def listMoves(self) -> list[Move]:
        """List the legal moves, apart from a draw."""
        moves = []
        for source, count in self.listGrips():
            card = hw6.getCards(self, source)[-count]
            for target in [hw6.getFoundation(card), *self.listPiles()]:
                isOpen = UNKNOWN not in hw6.getCards(self, target)
                if isOpen and hw6.isLegalMove(self, (source, count, target)):
                    moves.append((source, count, target))
        return moves

    def after(self, *moves: Move | None) -> "Position":
        """Return the position after some moves. None is a click on the deck."""
        other = copy.copy(self)
        for name in ["faceUp", "faceDown", "foundations"]:
            setattr(other, name, [pile[:] for pile in getattr(self, name)])
        other.deck = self.deck[:]
        other.discardPile = self.discardPile[:]
        for move in moves:
            if move or other.deck or other.discardPile:
                hw6.moveCards(other, move or hw6.getDrawMove(other))
        return other

    def draw(self) -> dict[str, str]:
        """Write each place's cards, by the place's name. A # is a card that is face down."""
        piles = [[None] * len(down) + up for down, up in zip(self.faceDown, self.faceUp)]
        tops = [pile[-1] for pile in self.foundations if pile]
        return drawPlaces(self.discardPile[-1:], tops, piles)

    def isKnown(self, card: Card) -> bool:
        piles = [*self.faceUp, *self.foundations, self.deck, self.discardPile]
        return any(card in pile for pile in piles)

    def playAutomatically(self, table: Table) -> None:
        """Make the moves to the foundations that a program has made by itself, as it may."""
        for _ in range(CARD_COUNT):
            for card in table.getFoundationTops():
                suit = hw6.getSuit(card)
                height = len(hw6.getCards(self, hw6.getFoundation(card)))
                if hw6.getRank(card) > height and self.sendUp((height + 1, suit), table):
                    break
            else:
                return

    def sendUp(self, card: Card, table: Table) -> bool:
        """Move a card to its foundation, if it may be on top anywhere. Return whether it was."""
        for place in [*self.listPiles(), DISCARD]:
            cards = hw6.getCards(self, place)
            _, index = place
            if cards[-1:] == [UNKNOWN] and not self.isKnown(card):
                size = len(self.faceDown[index] + cards)
                if place == DISCARD or len(table.piles[index]) < size:
                    cards[-1] = card
            if cards[-1:] == [card]:
                hw6.moveCards(self, (place, 1, hw6.getFoundation(card)))
                return True
        return False

    def reveal(self, cards: list[Card], seen: list[Card]) -> bool:
        """Whether some cards are as seen. An unknown top card becomes any that is seen anew."""
        if cards[-1:] == [UNKNOWN] and seen and not self.isKnown(seen[-1]):
            cards[-1] = seen[-1]
        return cards[-1:] == seen[-1:]

    def isShown(self, table: Table) -> bool:
        """Whether a picture shows this very position."""
        return not self.after().listDifferences(table)

    def compare(self, table: Table) -> list[Place]:
        """Catch up with what a program may do by itself, and list the places that still differ."""
        self.playAutomatically(table)
        return self.listDifferences(table)

    def listDifferences(self, table: Table) -> list[Place]:
        """Learn the cards that have turned up, and list the places that differ from a picture."""
        differing = []
        for place in self.listPiles():
            _, index = place
            seen = table.getFaceUp(index)
            cards = self.faceUp[index]
            downCount = len(table.piles[index]) - len(seen)
            # A card's back may stand for an empty place.
            isDownRight = downCount == len(self.faceDown[index]) or not (cards and table.showsBacks)
            if not (self.reveal(cards, seen) and cards == seen and isDownRight):
                differing.append(place)
        top = table.getDiscard()
        if not self.reveal(self.discardPile, [top.card] if top and top.card else []):
            differing.append(DISCARD)
        tops = [pile[-1] for pile in self.foundations if pile]
        if sorted(tops) != sorted(table.getFoundationTops()):
            differing.append(("foundation", 0))
        return differing
