"""Finds a Solitaire table in a picture. An image's file name says which card it is."""

import re
from collections import Counter
from functools import cache
from typing import NamedTuple

from hw.answers.hw6 import getSuits
from hw.common.cards import Card
from hw.tools.judging.harness.shapes import Box, Shape
from hw.tools.judging.verdicts import Unsure

PILE_COUNT = 7
FIRST_FOUNDATION_COLUMN = 3  # they are usually above the last four piles
SUITS = {suit[0]: suit for suit in getSuits()}
CARD_FILE = re.compile(r"(?i)(?:^|[/\\])(?:([cdhsx])(\d+)|(?:card_?)?back)\.\w+$")
SAME_ROW = 12  # pixels: a selected card may be raised a little
OUTLINE_TOLERANCE = 16  # pixels
LEAST_PILES = 5  # with any number but seven, the deal is wrong


class ShownCard(NamedTuple):
    """A card in the picture."""

    card: Card | None  # None for a back
    box: Box


def getWidth(box: Box) -> float:
    left, _, right, _ = box
    return right - left


def getHeight(box: Box) -> float:
    _, top, _, bottom = box
    return bottom - top


def getTop(box: Box) -> float:
    return box[1]


def getBottom(box: Box) -> float:
    return box[3]


def isSameColumn(box: Box, other: Box) -> bool:
    return abs(box[0] - other[0]) < getWidth(box) / 2


def isNear(box: Box, other: Box) -> bool:
    """Whether two cards are at about the same place."""
    return isSameColumn(box, other) and abs(getTop(box) - getTop(other)) < getWidth(box) / 2


def isOverlapping(box: Box, other: Box) -> bool:
    left, top, right, bottom = box
    otherLeft, otherTop, otherRight, otherBottom = other
    return left < otherRight and otherLeft < right and top < otherBottom and otherTop < bottom


@cache
def matchCardFile(file: str) -> re.Match[str] | None:
    return CARD_FILE.search(file)


def readCards(shapes: list[Shape]) -> list[ShownCard]:
    """List the cards, lowest first. One that is drawn over itself, as if selected, counts once."""
    cards = []
    boxes: dict[Card, Box] = {}
    for shape in shapes:
        match = matchCardFile(shape.fill) if shape.kind == "image" else None
        if match and (match[1] or "").lower() in SUITS:
            card = (int(match[2]), SUITS[match[1].lower()])
            if card not in boxes or not isNear(shape.box, boxes[card]):
                cards.append(ShownCard(card, shape.box))
            boxes[card] = shape.box
        elif match:
            cards.append(ShownCard(None, shape.box))
    return cards


def findHeaps(cards: list[ShownCard]) -> list[list[ShownCard]]:
    """Group the cards that overlap in one column, each group from its highest card down."""
    heaps: list[list[ShownCard]] = []
    for seen in sorted(cards, key=lambda seen: getTop(seen.box)):
        for heap in heaps:
            if isSameColumn(seen.box, heap[0].box) and getTop(seen.box) < getBottom(heap[-1].box):
                heap.append(seen)
                break
        else:
            heaps.append([seen])
    return heaps


class Table:
    """Where the piles are, as seen in a new game. update() reads what is on them now."""

    def __init__(self, shapes: list[Shape], discard: Box | None = None) -> None:
        """Raise Unsure if there is no table. Give the discard pile's box, if that is known."""
        heaps = findHeaps(readCards(shapes))
        rows = Counter(getTop(heap[0].box) for heap in heaps)
        pileTop, count = rows.most_common(1)[0] if rows else (0, 0)
        piles = [heap for heap in heaps if getTop(heap[0].box) == pileTop]
        isDealt = count == PILE_COUNT or sum(map(len, piles)) > 2 * count
        if count < LEAST_PILES or not isDealt:
            raise Unsure("Seven piles of the course's card images were not found.")
        self.homes = sorted(pile[0].box for pile in piles)  # of each pile's first card
        self.showsBacks = any(len(pile) > 1 for pile in piles)  # as images, which can be counted
        others = [heap for heap in heaps if heap not in piles]
        decks = [heap[0].box for heap in others if heap[-1].card is None]
        self.hasSeenDeck = bool(decks)
        left, top, right, bottom = self.homes[0]
        usual = (left, top - 1.25 * (bottom - top), right, top - 0.25 * (bottom - top))
        self.deck = decks[0] if decks else usual
        self.discard = discard
        self.outlines: list[Box] = []
        self.update(shapes)
        self.outlines = self.findOutlines(shapes)
        self.findDiscard([])

    def update(self, shapes: list[Shape]) -> None:
        self.piles: list[list[ShownCard]] = [[] for _ in self.homes]
        self.others: list[ShownCard] = []  # the deck, the discard pile and the foundations
        for seen in readCards(shapes):
            index = self.findPile(seen.box)
            if index is None:
                self.others.append(seen)
            else:
                self.piles[index].append(seen)

    def findPile(self, box: Box) -> int | None:
        """Find the pile that a card at this place belongs to."""
        if abs(getTop(box) - getTop(self.deck)) < SAME_ROW:
            return None
        for index, home in enumerate(self.homes):
            if isSameColumn(box, home) and getTop(box) > getTop(home) - SAME_ROW:
                return index
        return None

    def findOutlines(self, shapes: list[Shape]) -> list[Box]:
        """Find where the foundations may be: at shapes of a card's size, or in the usual places."""
        width, height = getWidth(self.homes[0]), getHeight(self.homes[0])
        boxes = [
            shape.box
            for shape in shapes
            if shape.kind in ("rectangle", "polygon")
            and abs(getWidth(shape.box) - width) < OUTLINE_TOLERANCE
            and abs(getHeight(shape.box) - height) < OUTLINE_TOLERANCE
        ]
        for left, _, right, _ in self.homes[FIRST_FOUNDATION_COLUMN:]:
            boxes.append((left, getTop(self.deck), right, getBottom(self.deck)))
        taken = [*self.homes, self.deck, *[seen.box for seen in self.others]]
        outlines = []
        for box in boxes:
            if not any(isNear(box, other) for other in taken):
                taken.append(box)
                outlines.append(box)
        return outlines[::-1]

    def getFaceUp(self, index: int) -> list[Card]:
        return [seen.card for seen in self.piles[index] if seen.card]

    def getTopAt(self, box: Box) -> ShownCard | None:
        """Return the top card of the deck, the discard pile or a foundation."""
        there = [seen for seen in self.others if isNear(box, seen.box)]
        return there[-1] if there else None

    def findDiscard(self, before: list[ShownCard]) -> Box | None:
        """Find the discard pile. It is where a card first shows that wasn't among these others."""
        new = [seen.box for seen in self.others if seen.card and seen not in before]
        self.discard = self.discard or next(iter(new), None)
        if self.discard:
            self.outlines = [box for box in self.outlines if not isNear(box, self.discard)]
        return self.discard

    def listDiscards(self) -> list[ShownCard]:
        """List the cards that show on the discard pile, which may be fanned out."""
        discards: list[ShownCard] = []
        for seen in self.others if self.discard else []:
            beneath = discards[-1].box if discards else self.discard
            if seen.card and beneath and isOverlapping(seen.box, beneath):
                discards.append(seen)
        return discards

    def getDiscard(self) -> ShownCard | None:
        return next(reversed(self.listDiscards()), None)

    def getFoundationTops(self) -> list[Card]:
        """List the top card at each place that isn't a pile or the discard pile."""
        discards = self.listDiscards()
        heaps = findHeaps([seen for seen in self.others if seen.card and seen not in discards])
        return [card for heap in heaps if (card := max(heap, key=self.others.index).card)]
