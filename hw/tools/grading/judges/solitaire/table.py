"""Finds a Solitaire table in a picture: a file's name says which card it is."""

import re
from collections import Counter
from typing import NamedTuple

from hw.common.cards import Card, getSuits
from hw.tools.grading.submission.shapes import Box, Shape
from hw.tools.grading.verdicts import Unsure

SUITS = {suit[0]: suit for suit in getSuits()}
RANKS = {str(n): n for n in range(1, 14)} | {"a": 1, "j": 11, "q": 12, "k": 13}
RANKS |= {"ace": 1, "jack": 11, "queen": 12, "king": 13}
CARD_FILE = re.compile(r"(?i)(?:^|[/\\])(?:([cdhsx])(\d+)|(?:card_?)?back)\.\w+$")


class Seen(NamedTuple):
    card: Card | None  # None for a back
    box: Box


def readCards(shapes: list[Shape]) -> list[Seen]:
    """A card that is drawn again over itself, as when selected, counts once."""
    cards: list[Seen] = []
    boxes: dict[Card, Box] = {}
    for shape in [shape for shape in shapes if shape.kind == "image"]:
        match = CARD_FILE.search(shape.fill)
        if match and match[1] and match[1].lower() in SUITS:
            card = (int(match[2]), SUITS[match[1].lower()])
            if not (card in boxes and isNear(shape.box, boxes[card])):
                cards.append(Seen(card, shape.box))
            boxes[card] = shape.box
        elif match:
            cards.append(Seen(None, shape.box))
    return cards


def guessCard(thing: object) -> Card | None:
    """The card that an item of a student's deck seems to stand for."""
    words = re.findall(
        r"[a-z]+|\d+",
        str(list(vars(thing).values()) if hasattr(thing, "__dict__") else thing).lower(),
    )
    ranks = [RANKS[word] for word in words if word in RANKS]
    suits = [s for word in words for s in SUITS.values() if s.startswith(word)]
    return (ranks[0], suits[0]) if ranks and suits else None


def isNear(box: Box, other: Box) -> bool:
    reach = (box[2] - box[0]) / 2
    return abs(box[0] - other[0]) < reach and abs(box[1] - other[1]) < reach


class Table:
    """Where the piles are, as seen in a new game; and what is on them now."""

    def __init__(self, shapes: list[Shape]) -> None:
        heaps: list[list[Seen]] = []
        for seen in sorted(readCards(shapes), key=lambda seen: seen.box[1]):
            left, top, right, _ = seen.box
            under = [
                h
                for h in heaps
                if abs(h[0].box[0] - left) < (right - left) / 2 and top < h[-1].box[3]
            ]
            under[0].append(seen) if under else heaps.append([seen])
        rows = Counter(heap[0].box[1] for heap in heaps).most_common(1)
        if not rows or rows[0][1] != 7:
            raise Unsure("Seven piles of the course's card images were not found.")
        self.homes = sorted(h[0].box for h in heaps if h[0].box[1] == rows[0][0])
        decks = [h[0].box for h in heaps if h[0].box not in self.homes and h[-1].card is None]
        self.deck = decks[0] if decks else None
        self.discard: Box | None = None
        self.update(shapes)
        self.outlines = self.findOutlines(shapes)

    def update(self, shapes: list[Shape]) -> None:
        self.piles: list[list[Seen]] = [[] for _ in self.homes]
        self.others: list[Seen] = []
        for seen in readCards(shapes):
            left, top, right, _ = seen.box
            piles = [
                p
                for p, home in zip(self.piles, self.homes)
                if abs(home[0] - left) < (right - left) / 2 and top > home[1] - 12
            ]
            isInDecksRow = self.deck and abs(top - self.deck[1]) < 12
            (piles[0] if piles and not isInDecksRow else self.others).append(seen)

    def findOutlines(self, shapes: list[Shape]) -> list[Box]:
        """Where foundations may be: card-sized shapes, or over the piles."""
        left, top, right, bottom = self.homes[0]
        boxes = [
            box
            for kind, box, _, _ in shapes
            if kind in ("rectangle", "polygon")
            and abs(box[2] - box[0] - right + left) < 16
            and abs(box[3] - box[1] - bottom + top) < 16
        ]
        if self.deck is not None:
            boxes += [(h[0], self.deck[1], h[2], self.deck[3]) for h in self.homes[3:]]
        taken, outlines = [*self.homes, *[seen.box for seen in self.others]], []
        for box in boxes:
            if not any(isNear(box, other) for other in taken):
                taken.append(box)
                outlines.append(box)
        return outlines[::-1]

    def getFaceUp(self, index: int) -> list[Card]:
        return [seen.card for seen in self.piles[index] if seen.card]

    def getTopAt(self, box: Box | None, reach: float = 0) -> Seen | None:
        """`reach` allows for a discard pile that is fanned to the right."""
        there = [
            s
            for s in self.others
            if box and (isNear(box, s.box) or s.box[1] == box[1] and 0 < s.box[0] - box[0] < reach)
        ]
        return there[-1] if there else None

    def getDiscard(self) -> Seen | None:
        top = self.getTopAt(self.discard, 0.9 * (self.homes[0][2] - self.homes[0][0]))
        return top if top and top.card else None

    def getState(self) -> object:
        return [[seen.card for seen in pile] for pile in [*self.piles, self.others]]
