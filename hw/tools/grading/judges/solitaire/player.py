"""Plays a student's Solitaire by the mouse, and follows it by its picture.

After a move that wasn't made, nothing tells what is still selected. So the
game is started again, and played back to where it was.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from hw.common.cards import Card, getCardName
from hw.solitaire.rules import fitsOnPile
from hw.tools.grading.judges.judge import Judge
from hw.tools.grading.judges.solitaire.table import Seen, Table, isNear
from hw.tools.grading.recording import Recording
from hw.tools.grading.submission.shapes import Box
from hw.tools.grading.verdicts import Failed, Unsure

# Ways to make a move. Some need a first click to let go of an earlier card,
# and some take a click on a pile only at its head.
WAYS = ["click", "drag", "middle", "twice", "head"]


class Move(NamedTuple):
    kind: str
    seen: Seen
    target: int | Box  # a pile, or a foundation
    source: int | None  # a pile; None for the discard pile


class Refused(Failed):
    """A legal move was not made."""


class SolitairePlayer(Judge):
    table: Table
    way: str | None = None  # the first that has worked

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.homesBySuit: dict[str, Box] = {}  # where each ace has been taken

    def begin(self, seed: int, stacked: list[int] | None = None) -> None:
        self.start(seed, None, *([stacked[0], stacked[1:]] if stacked else []))
        self.settle()
        self.table = Table(self.controller.look())
        self.foundations: dict[str, tuple[Box, int]] = {}

    def measureOpening(self) -> int:
        self.settle()
        try:
            Table(self.controller.look())
        except Unsure:
            return 0
        return 2

    def goBack(self, recording: Recording) -> None:
        self.controller.replay(recording)
        self.table.update(self.controller.look())

    def settle(self) -> None:
        """Wait until no card moves, and too long for a double click."""
        shapes = None
        for _ in range(60):
            before, shapes = (shapes, [s for s in self.controller.look() if s.kind != "text"])
            if shapes == before:
                break
            self.controller.stall(0.51)
        if hasattr(self, "table"):
            self.table.update(shapes or [])

    def click(self, box: Box, what: str, isCovered: bool = False) -> None:
        self.controller.click(getAim(box, isCovered), what)
        self.settle()

    def draw(self) -> Card | None:
        table = self.table
        if table.deck is None:
            raise Unsure("The deck was not found in the picture.")
        before = table.others
        self.click(table.deck, "the deck")
        new = [seen for seen in table.others if seen.card and seen not in before]
        if new and table.discard is None:
            table.discard = new[0].box
            table.outlines = [b for b in table.outlines if not isNear(b, new[0].box)]
        top = table.getDiscard()
        return top and top.card

    def attempt(self, move: Move, way: str) -> bool:
        """Whether the card ends up where it was sent."""
        table, card, goal = self.table, move.seen.card, move.target
        assert card is not None
        name, where = f"the {getCardName(card)}", "a foundation"
        if isinstance(goal, int):
            boxes = [table.homes[goal], *[s.box for s in table.piles[goal]]]
            where, goal = f"pile {goal + 1}", boxes[0 if way == "head" else -1]
        if way == "drag":
            (x, y), (endX, endY) = (getAim(move.seen.box, True), getAim(goal, True))
            path = [(x, y), ((x + endX) / 2, (y + endY) / 2), (endX, endY + 20)]
            self.controller.drag(path, f"{name} to {where}")
            self.settle()
        else:
            isTop = move.source is None or table.piles[move.source][-1] == move.seen
            for _ in range(1 + (way == "twice")):
                self.click(move.seen.box, name, not (way == "middle" and isTop))
            self.click(goal, where, isCovered=way == "head")
        if isinstance(move.target, int):
            return card in table.getFaceUp(move.target)
        for box in table.outlines:
            top = table.getTopAt(box)
            if top and top.card == card and top != table.getDiscard():
                self.foundations[card[1]] = box, card[0]
                return True
        return False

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
            if count == 1 and rank == height + 1 and table.discard and table.outlines:
                return Move(
                    "foundation" if place else "ace",
                    seen,
                    place or self.homesBySuit.get(suit, table.outlines[0]),
                    source,
                )
            for target, pile in enumerate(table.piles):
                isIdle = source is not None and rank == 13 and table.piles[source][0] == seen
                if (
                    not isIdle
                    and (not pile or pile[-1].card)
                    and fitsOnPile(card, table.getFaceUp(target))
                ):
                    kind = (
                        "king"
                        if rank == 13
                        else "discard"
                        if source is None
                        else "run"
                        if count > 1
                        else "pile"
                    )
                    return Move(kind, seen, target, source)
        return None

    def play(self, move: Move) -> None:
        """Make a legal move, by whatever way this program takes."""
        table, card = self.table, move.seen.card or (0, "")
        self.controller.markBefore()
        recording, before = self.controller.recording[:], table.getState()
        run = [] if move.source is None else table.getFaceUp(move.source)
        targets = [move.target]
        if move.kind == "ace":  # each foundation may be for one suit
            targets = [box for box in table.outlines if not table.getTopAt(box)]
            targets.sort(key=lambda box: box != move.target)
        for way in sorted(WAYS, key=lambda way: way != self.way):
            for target in targets:
                if self.attempt(move._replace(target=target), way):
                    self.way, self.wasPlayed = self.way or way, True
                    if not isinstance(target, int):
                        self.homesBySuit[card[1]] = target
                    return self.checkAfterMove(move, run)
                if table.getState() != before and way == self.way:
                    raise Unsure("The cards moved in a way that wasn't expected.")
                self.goBack(recording)
        if self.way is None and not self.hasPassed("selects"):
            raise Unsure("No card could be moved, by clicks or by dragging.")
        if move.kind == "ace" and len(table.outlines) < 4:
            raise Unsure("The foundations were not found in the picture.")
        self.attempt(move, self.way or "click")
        where = "its foundation"
        if isinstance(move.target, int):
            where = f"pile {move.target + 1}"
        raise Refused(f"The {getCardName(card)} was not moved to {where}.")

    def checkAfterMove(self, move: Move, run: list[Card]) -> None:
        table = self.table
        if isinstance(move.target, int) and run:
            if table.getFaceUp(move.target)[-len(run) :] != run:
                raise Refused("A card moved without the cards that lay on it.")
        if move.source is None or not table.piles[move.source]:
            return
        if move.seen.card in table.getFaceUp(move.source):
            raise Refused("A card that was moved is also still where it was.")
        for _ in range(2):  # the first click may only let go of another card
            if (top := table.piles[move.source][-1]).card is None:
                self.click(top.box, "the uncovered card")
        if table.piles[move.source][-1].card is None:
            words = "An uncovered card stayed face down, even when clicked."
            self.note("turns-up", "fail", words)
            raise Unsure("Uncovered cards don't turn up, so play can't go on.")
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


def getAim(box: Box, isCovered: bool) -> tuple[float, float]:
    left, top, right, bottom = box
    return (left + right) / 2, top + 5 if isCovered else (top + bottom) / 2
