"""Judges a Solitaire, by what the mouse does to its picture."""

import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from hw.common.cards import Card, getCardName, isRed
from hw.tools.grading.judges.solitaire.player import Move, Refused, SolitairePlayer, getAim
from hw.tools.grading.judges.solitaire.table import guessCard
from hw.tools.grading.submission.shapes import Box, Shape
from hw.tools.grading.verdicts import Crashed, Failed, Unsure

LEGAL = {"pile", "run", "discard", "ace", "foundation"}
ILLEGAL = {
    "color": "went on a card of its own color",
    "low": "went on a card of the wrong rank",
    "empty": "went on an empty pile",
    "turn": "went to a foundation out of turn",
    "high": "went on a card that isn't higher",
    "first": "went on an empty foundation",
    "suit": "went to another suit's foundation",
}
USUAL = {"color", "low", "empty", "turn"}  # a pass needs these to be tried


class SolitaireJudge(SolitairePlayer):
    def getOpening(self, seed: int) -> object:
        self.begin(seed)
        return self.table.getState()

    def checkGame(self) -> None:
        self.check("deal", self.checkDeal)
        self.check("draws", self.checkDraws)
        self.check("selects", self.checkSelection)
        self.check("legal", self.checkLegalMoves)
        self.note("turns-up", "unsure", self.getNote("legal") or "None was uncovered.")
        self.check("illegal", self.checkIllegalMoves)
        self.check("tallest", self.checkTallest)

    def checkDeal(self) -> None:
        self.begin(1)
        sizes = [len(pile) for pile in self.table.piles]
        ups = [len(self.table.getFaceUp(index)) for index in range(7)]
        if sizes == ups == [1] * 7:
            raise Unsure("Face-down cards aren't drawn as images, so they can't be counted.")
        if sorted(sizes) != list(range(1, 8)):
            raise Failed(f"The piles have {sizes} cards.")
        if ups != [1] * 7 or not all(pile[-1].card for pile in self.table.piles):
            raise Failed("It isn't just the top card of each pile that is face up.")

    def checkDraws(self) -> None:
        self.begin(1)
        self.controller.markBefore()
        turned: list[Card | None] = []
        while len(turned) < 54 and not (
            turned[1:] and turned[-1] in turned[:-1] and turned[-1] != turned[-2]
        ):
            turned.append(self.draw())
        count = len(set(turned) - {None})
        if count == 0:
            raise Unsure("A click on the deck showed no new card.")
        self.wasPlayed = True
        if count <= 12:
            raise Failed(f"Going through the deck showed {count} cards, and not 24.")
        if len(turned) == 54:
            raise Failed("With the deck used up, a click didn't start it again.")
        if turned[-1] not in turned[:2]:
            raise Failed("The second time through, the cards came in another order.")
        if count < 23:
            raise Unsure(f"Going through the deck showed {count} cards.")

    def clickTwice(self) -> list[set[Shape]]:
        """The pictures before, between and after. The order in which things
        are drawn is no mark, and nor are words.
        """
        self.begin(1)
        *_, (top, source, _) = (grip for grip in self.listGrips() if (grip[0].card or (0,))[0] > 1)
        self.controller.useMouse("Motion", getAim(top.box, False))
        self.settle()
        self.controller.markBefore()
        pictures = [self.controller.look()]
        for _ in range(2):
            self.click(top.box, "a pile's top card")
            pictures.append(self.controller.look())
        if top.card not in self.table.getFaceUp(source or 0):
            raise Unsure("Clicks on one card moved it.")
        self.areWordsSame = set(pictures[0]) == set(pictures[1])
        return [{s for s in shapes if s.kind != "text"} for shapes in pictures]

    def checkSelection(self) -> None:
        first, selected, last = self.clickTwice()
        if first == last != selected:
            return
        with suppress(Failed):
            next((kind for kind in self.playOn(range(1, 3)) if kind != "draw"), "")
        self.clickTwice()
        if self.way in (None, "drag") or first == selected and not self.areWordsSame:
            raise Unsure("A click marks no card, but dragging or words may stand in for that.")
        if first == selected:
            raise Failed("Nothing shows which card is selected.")
        if last == selected:
            raise Failed("A second click on the same card didn't take its mark away.")
        raise Unsure("A second click changed the mark, and didn't take it away.")

    def checkLegalMoves(self) -> None:
        done = set()
        for kind in self.playOn(range(1, 7)):
            done.add(kind)
            if done >= LEGAL | {"king"}:
                return
        if not done >= LEGAL:
            raise Unsure("Not every kind of move came up.")

    def listIllegalMoves(self) -> Iterator[Move]:
        """The kind of each is one of ILLEGAL."""
        table = self.table
        for seen, source, count in self.listGrips():
            rank, suit = card = seen.card or (0, "")
            _, ownHeight = self.foundations.get(suit, (None, 0))
            if count == 1 and rank > ownHeight + 1 and table.discard:
                for other, (place, height) in self.foundations.items():
                    if other == suit or rank == height + 1:
                        kind = "turn" if other == suit else "suit"
                        yield Move(kind, seen, place, source)
                if ownHeight == 0 and suit in self.homesBySuit:
                    if not table.getTopAt(self.homesBySuit[suit]):
                        yield Move("first", seen, self.homesBySuit[suit], source)
            for target, pile in enumerate(table.piles):
                top, kind = pile[-1].card if pile else None, ""
                if not pile:
                    kind = "empty" * (rank != 13)
                elif top and isRed(top) == isRed(card):
                    kind = "color" * (top[0] == rank + 1)
                elif top and top[0] != rank + 1:
                    kind = "low" if top[0] > rank else "high"
                if kind and target != source:
                    yield Move(kind, seen, target, source)

    def checkIllegalMoves(self) -> None:
        tried: set[str] = set()
        if self.way is None:
            raise Unsure("No legal move was made either.")
        with suppress(Refused, Unsure):
            for _ in self.playOn(range(1, 5)):
                for move in list(self.listIllegalMoves()):
                    if move.kind not in tried:
                        self.tryIllegalMove(move, self.way)
                        tried.add(move.kind)
                if len(tried) == len(ILLEGAL):
                    break
        if not tried >= USUAL:
            raise Unsure("Not every kind of wrong move could be tried.")

    def tryIllegalMove(self, move: Move, way: str) -> None:
        self.controller.markBefore()
        recording = self.controller.recording[:]
        if self.attempt(move, way):
            name = getCardName(move.seen.card or (0, ""))
            raise Failed(f"The {name} {ILLEGAL[move.kind]}.")
        self.goBack(recording)

    def checkTallest(self) -> None:
        """Stack the deck, so that a king on six cards gets twelve more."""
        if self.way is None:
            raise Unsure("No card could be moved.")
        self.begin(1)
        last = max(range(7), key=lambda index: len(self.table.piles[index]))
        places = [*self.table.getFaceUp(last)[-1:], *[self.draw() for _ in range(12)]]
        run = [(rank, ["hearts", "spades"][rank % 2]) for rank in range(13, 0, -1)]
        try:
            self.begin(1, stackDeck(self.controller.patches.random.decks, places, run))
            self.buildTallest(last, run)
        except Crashed as crash:
            raise Unsure(f"With a stacked deck, it crashed. {crash}") from None

    def buildTallest(self, last: int, run: list[Card]) -> None:
        self.controller.markBefore()
        table, (_, height) = self.table, self.controller.measureHeights()
        if table.getFaceUp(last) != run[:1]:
            return self.estimateTallest(last, height)
        for card in run[1:]:
            top = table.getDiscard() if self.draw() == card else None
            if top is None or not self.attempt(Move("", top, last, None), self.way or "click"):
                raise Unsure("The tallest pile could not be built.")
            bottom = table.piles[last][-1].box[3]
            if bottom > height + 2:
                raise Failed(
                    f"With {len(table.piles[last])} cards, a pile ends at"
                    f" {bottom:g}, in a window {height} high."
                )

    def estimateTallest(self, last: int, height: int) -> None:
        """By its spacing, which can pass it; but a pile may close up as it
        grows.
        """
        tops = [seen.box[1] for seen in self.table.piles[last]]
        for _ in self.playOn(range(1, 3)):
            for pile in [p for p in self.table.piles if len(p) > 1 and p[-2].card]:
                bottom = (
                    tops[-1]
                    + 11 * (pile[-1].box[1] - pile[-2].box[1])
                    + pile[-1].box[3]
                    - pile[-2].box[1]
                )
                if bottom <= height + 2:
                    return
                raise Unsure(
                    f"At its spacing, 19 cards would end at {bottom:g}, unless it closes up."
                )
        raise Unsure("No two cards came to lie face up on a pile.")

    # Corners

    def listCorners(self) -> list[Callable[[], object]]:
        return [
            lambda: self.watchForPlay(self.clickAtRandom()),
            self.clickEmptyPlaces,
            self.playALongGame,
        ]

    def clickAtRandom(self) -> Iterator[None]:
        dice = random.Random(1)
        self.start(5)
        self.settle()
        _, height = self.controller.measureHeights()
        for _ in range(80):
            shapes = self.controller.look()
            boxes = [s.box for s in shapes if s.kind in ("image", "rectangle")]
            point: tuple[float, float] = (dice.randrange(400), dice.randrange(height))
            if boxes and dice.random() < 0.9:
                point = getAim(dice.choice(boxes), True)
            self.controller.click(point)
            yield None

    def clickAround(self, places: list[tuple[Box, str]]) -> None:
        """Each place by itself, and before and after a card."""
        for box, what in places:
            tops = [seen.box for seen, _, _ in self.listGrips()][:1]
            card = [(top, "a face-up card") for top in tops]
            for each in [(box, what), (box, what), *card, (box, what), *card]:
                self.click(*each, isCovered=True)

    def clickEmptyPlaces(self) -> None:
        self.begin(1)
        self.draw()
        places = [(box, "an empty foundation") for box in self.table.outlines]
        if self.table.discard:
            places.append((self.table.discard, "the empty discard pile"))
        left, _, right, _ = self.table.homes[0]
        low = self.controller.measureHeights()[1] - 30
        places.append(((left, low, right, low), "the table, below pile 1"))
        places.append((self.table.homes[-1], "the head of pile 7"))
        for place in places:
            self.begin(1)
            self.clickAround([place])

    def playALongGame(self) -> None:
        """Twice through the deck, and then at whatever has become empty."""
        for _ in self.playOn(range(6, 7), draws=50):
            pass
        table = self.table
        places = [(box, "a foundation") for box in table.outlines]
        places += [
            (home, f"the empty pile {index + 1}")
            for index, home in enumerate(table.homes)
            if not table.piles[index]
        ]
        self.clickAround(places)


def stackDeck(
    decks: list[list[Any]], places: list[Card | None], cards: list[Card]
) -> list[int] | None:
    """How to put the cards where the others were, in the latest shuffle; test
    functions may have shuffled before it. None if that can't be told.
    """
    deck = [guessCard(thing) for thing in (decks or [[]])[-1]]
    if len(set(deck) - {None}) < 52 or len(set(places) - {None}) < len(cards):
        return None
    order = list(range(52))
    for place, card in zip(places, cards):
        here, there = deck.index(place), order.index(deck.index(card))
        order[here], order[there] = order[there], order[here]
    return [len(decks) - 1, *order]
