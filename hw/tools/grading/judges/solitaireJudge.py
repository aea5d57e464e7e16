"""Plays a Solitaire by the mouse, and judges it by its picture."""

import random
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from hw.common.cards import Card, getCardName, isRed
from hw.solitaire.rules import fitsOnPile
from hw.tools.grading.judges.judge import Judge
from hw.tools.grading.judges.solitaireSight import (
    Seen,
    Table,
    guessCard,
    isNear,
)
from hw.tools.grading.submission.sight import Box
from hw.tools.grading.submission.stage import Crashed, Failed, Hung, Unsure

KINDS = {"pile", "run", "discard", "ace", "foundation"}


class Move(NamedTuple):
    kind: str
    seen: Seen
    target: int | Box  # a pile, or a foundation
    source: int | None  # a pile; None for the discard pile


class SolitaireJudge(Judge):
    table: Table
    isDragged: bool | None = None  # until a move has worked

    # Seeing and acting

    def begin(self, seed: int) -> None:
        self.stage.start(seed)
        self.settle()
        self.table = Table(self.stage.look())
        self.foundations: dict[str, tuple[Box, int]] = {}

    def settle(self) -> None:
        """Wait until no card moves, and too long for a double click."""
        shapes = None
        for _ in range(60):
            before, shapes = (
                shapes,
                [s for s in self.stage.look() if s.kind != "text"],
            )
            if shapes == before:
                break
            self.stage.jump(0.51)
        if hasattr(self, "table"):
            self.table.update(shapes or [])

    def click(self, box: Box, what: str, isCovered: bool = False) -> None:
        self.stage.steps.append(f"click {what}")
        self.stage.click(*getAim(box, isCovered))
        self.settle()

    def drag(self, box: Box, goal: Box, what: str) -> None:
        (x, y), (endX, endY) = getAim(box, True), getAim(goal, True)
        self.stage.steps.append(f"drag {what}")
        self.stage.sendMouse("Motion Button-1", x, y)
        self.stage.sendMouse("B1-Motion", (x + endX) / 2, (y + endY) / 2)
        self.stage.sendMouse("B1-Motion ButtonRelease-1", endX, endY + 20)
        self.settle()

    def draw(self) -> Card | None:
        table = self.table
        if table.deck is None:
            raise Unsure("The deck was not found in the picture.")
        before = table.others
        self.click(table.deck, "the deck")
        new = [
            seen for seen in table.others if seen.card and seen not in before
        ]
        if new and table.discard is None:
            table.discard = new[0].box
            table.outlines = [
                b for b in table.outlines if not isNear(b, new[0].box)
            ]
        top = table.getDiscard()
        return top and top.card

    def attempt(self, move: Move, isDragged: bool) -> bool:
        """Whether the card ends up where it was sent."""
        table, card, goal = self.table, move.seen.card, move.target
        assert card is not None
        name, where = f"the {getCardName(card)}", "a foundation"
        if isinstance(goal, int):
            where, goal = (
                f"pile {goal + 1}",
                [table.homes[goal], *[s.box for s in table.piles[goal]]][-1],
            )
        if isDragged:
            self.drag(move.seen.box, goal, f"{name} to {where}")
        else:
            self.click(move.seen.box, name, isCovered=True)
            self.click(goal, where)
        if isinstance(move.target, int):
            return card in table.getFaceUp(move.target)
        there = [
            b
            for b in table.outlines
            if (top := table.getTopAt(b)) and top.card == card
        ]
        isThere = bool(there) and not (
            table.discard and isNear(there[0], table.discard)
        )
        if isThere:
            self.foundations[card[1]] = there[0], card[0]
        return isThere

    def listGrips(self) -> Iterator[tuple[Seen, int | None, int]]:
        """The cards worth moving: with its pile, and how many it brings."""
        for index, pile in enumerate(self.table.piles):
            faceUp = [seen for seen in pile if seen.card]
            if faceUp:
                yield faceUp[0], index, len(faceUp)
        if top := self.table.getDiscard():
            yield top, None, 1

    def findMove(self) -> Move | None:
        table = self.table
        for seen, source, count in self.listGrips():
            rank, suit = card = seen.card or (0, "")
            place, height = self.foundations.get(suit, (None, 0))
            if (
                count == 1
                and rank == height + 1
                and table.discard
                and table.outlines
            ):
                return Move(
                    "foundation" if place else "ace",
                    seen,
                    place or table.outlines[0],
                    source,
                )
            for target, pile in enumerate(table.piles):
                isIdle = (
                    source is not None
                    and rank == 13
                    and table.piles[source][0] == seen
                )
                if (
                    not isIdle
                    and (not pile or pile[-1].card)
                    and fitsOnPile(card, table.getFaceUp(target))
                ):
                    kind = (
                        "discard"
                        if source is None
                        else "run"
                        if count > 1
                        else "pile"
                    )
                    return Move(kind, seen, target, source)
        return None

    def play(self, move: Move) -> None:
        """Make a legal move, by whatever way this program takes."""
        self.stage.mark()
        before, card = self.table.getState(), move.seen.card or (0, "")
        run = [] if move.source is None else self.table.getFaceUp(move.source)
        targets = [move.target]
        if move.kind == "ace":  # each foundation may be for one suit
            targets = [
                b for b in self.table.outlines if not self.table.getTopAt(b)
            ]
        for target in targets:
            for isDragged in (
                [False, True] if self.isDragged is None else [self.isDragged]
            ):
                for _ in range(
                    2
                ):  # a selection may be left over from a refusal
                    if self.attempt(move._replace(target=target), isDragged):
                        self.isDragged = isDragged
                        return self.checkAfterMove(move, run)
                    if self.table.getState() != before:
                        raise Unsure(
                            "The cards moved in a way that wasn't expected."
                        )
                    self.click(move.seen.box, "the same card", isCovered=True)
        if (
            self.isDragged is None
            and self.result["checks"].get("selects") != "pass"
        ):
            raise Unsure("No card could be moved, by clicks or by dragging.")
        where = (
            f"pile {move.target + 1}"
            if isinstance(move.target, int)
            else "its foundation"
        )
        raise Refused(f"The {getCardName(card)} was not moved to {where}.")

    def checkAfterMove(self, move: Move, run: list[Card]) -> None:
        table = self.table
        if (
            isinstance(move.target, int)
            and run
            and table.getFaceUp(move.target)[-len(run) :] != run
        ):
            raise Refused("A card moved without the cards that lay on it.")
        pile = [] if move.source is None else table.piles[move.source]
        if pile and move.source is not None:
            if pile[-1].card is None:
                self.click(pile[-1].box, "the uncovered card")
            if table.piles[move.source][-1].card is None:
                self.note(
                    "turns-up",
                    "fail",
                    "An uncovered card stayed face down, even when clicked.",
                )
                raise Unsure(
                    "Uncovered cards don't turn up, so play can't go on."
                )
            self.note("turns-up", "pass")

    def playOn(self, seeds: range, draws: int = 25) -> Iterator[str]:
        """Play greedily, and give the kind of each thing that was done."""
        for seed in seeds:
            self.begin(seed)
            for _ in range(draws):
                self.draw()
                yield "draw"
                while move := self.findMove():
                    self.play(move)
                    yield move.kind

    # Checks

    def getOpening(self, seed: int) -> object:
        self.begin(seed)
        return self.table.getState()

    def checkGame(self) -> None:
        self.check("deal", self.checkDeal)
        self.check("draws", self.checkDraws)
        self.check("selects", self.checkSelection)
        self.check("legal", self.checkLegalMoves)
        self.check("illegal", self.checkIllegalMoves)
        self.check("tallest", self.checkTallest)

    def checkDeal(self) -> None:
        self.begin(1)
        sizes = [len(pile) for pile in self.table.piles]
        ups = [len(self.table.getFaceUp(index)) for index in range(7)]
        if sizes == ups == [1] * 7:
            raise Unsure(
                "Face-down cards aren't drawn as images, so they can't be"
                " counted."
            )
        if sorted(sizes) != list(range(1, 8)):
            raise Failed(f"The piles have {sizes} cards.")
        if ups != [1] * 7 or not all(
            pile[-1].card for pile in self.table.piles
        ):
            raise Failed(
                "It isn't just the top card of each pile that is face up."
            )

    def checkDraws(self) -> None:
        self.begin(1)
        self.stage.mark()
        turned: list[Card | None] = []
        while len(turned) < 54 and not (
            turned[1:]
            and turned[-1] in turned[:-1]
            and turned[-1] != turned[-2]
        ):
            turned.append(self.draw())
        count = len(set(turned) - {None})
        if count == 0:
            raise Unsure("A click on the deck showed no new card.")
        if count <= 12:
            raise Failed(
                f"Going through the deck showed {count} cards, and not 24."
            )
        if len(turned) == 54:
            raise Failed(
                "With the deck used up, a click didn't start it again."
            )
        if turned[-1] not in turned[:2]:
            raise Failed(
                "The second time through, the cards came in another order."
            )
        if count < 23:
            raise Unsure(f"Going through the deck showed {count} cards.")

    def checkSelection(self) -> None:
        self.begin(1)
        table = self.table
        tops = [
            seen
            for seen, _, _ in self.listGrips()
            if seen.card and seen.card[0] > 1
        ]
        state, pictures = table.getState(), [self.stage.look()]
        self.stage.mark()
        for _ in range(2):
            self.click(tops[-1].box, "a pile's top card")
            pictures.append(self.stage.look())
        first, selected, last = (
            [s for s in p if s.kind != "text"] for p in pictures
        )
        if table.getState() != state:
            raise Unsure("Clicks on one card moved it.")
        if selected == first:
            with suppress(Failed):
                next(
                    kind for kind in self.playOn(range(1, 3)) if kind != "draw"
                )
            if self.isDragged is not False or pictures[0] != pictures[1]:
                raise Unsure(
                    "A click marks no card, but dragging or words may stand in"
                    " for that."
                )
            self.begin(1)
            self.stage.mark()
            self.click(tops[-1].box, "a pile's top card")
            raise Failed("Nothing shows which card is selected.")
        if last != first:
            raise Failed(
                "A second click on the same card didn't take its mark away."
            )

    def checkLegalMoves(self) -> None:
        done = set()
        for kind in self.playOn(range(1, 7)):
            done.add(kind)
            if done >= KINDS:
                return
        raise Unsure("Not every kind of move came up.")

    def listIllegalMoves(self) -> Iterator[Move]:
        """The kind of each says what is wrong with it."""
        table = self.table
        for seen, source, count in self.listGrips():
            rank, suit = card = seen.card or (0, "")
            place, height = self.foundations.get(suit, (None, 0))
            if count == 1 and rank > height + 1 and place:
                yield Move(
                    "went to a foundation out of turn", seen, place, source
                )
            for target, pile in enumerate(table.piles):
                top = pile[-1].card if pile else None
                if not pile and rank != 13:
                    yield Move("went on an empty pile", seen, target, source)
                elif (
                    top
                    and target != source
                    and top[0] == rank + 1
                    and isRed(top) == isRed(card)
                ):
                    yield Move(
                        "went on a card of its own color", seen, target, source
                    )
                elif (
                    top
                    and target != source
                    and top[0] > rank + 1
                    and isRed(top) != isRed(card)
                ):
                    yield Move(
                        "went on a card of the wrong rank", seen, target, source
                    )

    def checkIllegalMoves(self) -> None:
        tried: set[str] = set()
        if self.isDragged is None:
            raise Unsure("No legal move was made either.")
        with suppress(Refused, Unsure):
            for _ in self.playOn(range(1, 5)):
                move = next(
                    (m for m in self.listIllegalMoves() if m.kind not in tried),
                    None,
                )
                if move is not None:
                    self.stage.mark()
                    if self.attempt(move, self.isDragged):
                        raise Failed(
                            f"The {getCardName(move.seen.card or (0, ''))}"
                            f" {move.kind}."
                        )
                    tried.add(move.kind)
                if len(tried) == 4:
                    return
        raise Unsure(
            f"Only {len(tried)} of 4 kinds of wrong move could be tried."
        )

    def checkTallest(self) -> None:
        """Stack the deck, so that a king on six cards gets twelve more."""
        if self.isDragged is None:
            raise Unsure("No card could be moved.")
        self.begin(1)
        last = max(range(7), key=lambda index: len(self.table.piles[index]))
        places = [
            *self.table.getFaceUp(last)[-1:],
            *[self.draw() for _ in range(12)],
        ]
        deck = [
            guessCard(thing) for thing in (self.stage.puppet.decks or [[]])[-1]
        ]
        run = [
            (rank, ["hearts", "spades"][rank % 2]) for rank in range(13, 0, -1)
        ]
        if len(set(deck) - {None}) == 52 and len(set(places) - {None}) == 13:
            self.stage.puppet.restack = partial(
                restack,
                len(self.stage.puppet.decks) - 1,
                [deck.index(c) for c in places],
                run,
            )
        try:
            self.buildTallest(last, run)
        except Crashed as crash:
            if isinstance(crash, Hung):
                raise
            raise Unsure(f"With a stacked deck, it crashed. {crash}") from None
        finally:
            self.stage.puppet.restack = None

    def buildTallest(self, last: int, run: list[Card]) -> None:
        self.begin(1)
        self.stage.mark()
        self.stage.steps.append("(with the deck stacked)")
        table, (_, height) = self.table, self.stage.getHeights()
        if table.getFaceUp(last) != run[:1]:
            return self.estimateTallest(last, height)
        for card in run[1:]:
            top = table.getDiscard() if self.draw() == card else None
            if top is None or not self.attempt(
                Move("", top, last, None), bool(self.isDragged)
            ):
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
            for pile in [
                p for p in self.table.piles if len(p) > 1 and p[-2].card
            ]:
                bottom = (
                    tops[-1]
                    + 11 * (pile[-1].box[1] - pile[-2].box[1])
                    + pile[-1].box[3]
                    - pile[-2].box[1]
                )
                if bottom <= height + 2:
                    return
                raise Unsure(
                    f"At its spacing, 19 cards would end at {bottom:g}, unless"
                    " it closes up."
                )
        raise Unsure("No two cards came to lie face up on a pile.")

    def playAtRandom(self) -> None:
        dice, stage = random.Random(1), self.stage
        stage.start(5)
        stage.wait(1)
        stage.mark()
        for _ in range(120):
            boxes = [
                s.box for s in stage.look() if s.kind in ("image", "rectangle")
            ]
            x, y = (
                getAim(dice.choice(boxes), True)
                if boxes and dice.random() < 0.9
                else (dice.randrange(700), dice.randrange(70, 800))
            )
            stage.steps.append(f"click at {x:g}, {y:g}")
            stage.click(x, y)
        for key in "k 7 Left Shift_L".split():
            stage.press(key)
        with suppress(Refused, Unsure):
            for _ in self.playOn(range(6, 7), draws=50):
                pass


class Refused(Failed):
    """A legal move was not made."""


def getAim(box: Box, isCovered: bool) -> tuple[float, float]:
    left, top, right, bottom = box
    return (left + right) / 2, top + 5 if isCovered else (top + bottom) / 2


def restack(
    wanted: int,
    indexes: list[int],
    cards: list[Card],
    number: int,
    deck: list[Any],
) -> None:
    """Only the shuffle that is dealt from; test functions may shuffle too."""
    for index, card in zip(indexes, cards) if number == wanted else []:
        now = [guessCard(thing) for thing in deck].index(card)
        deck[index], deck[now] = deck[now], deck[index]
