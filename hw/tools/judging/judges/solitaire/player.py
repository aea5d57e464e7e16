"""Plays a student's Solitaire by the mouse, and follows it by its picture."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from hw.answers.hw6 import fitsOnPile, getRank, getSuit, isKing
from hw.common.cards import Card, getCardName
from hw.tools.judging.harness.controller import Controller
from hw.tools.judging.harness.shapes import Box, Point, Shape, getMiddle
from hw.tools.judging.judges.gamePlayer import GamePlayer, Showing
from hw.tools.judging.judges.scorecard import Scorecard
from hw.tools.judging.judges.solitaire.table import Table, isNear
from hw.tools.judging.recording import Recording, Start
from hw.tools.judging.verdicts import Failed, Unsure

SETTLING_SECONDS = 0.51  # too long for a double click
MOST_SETTLING_FRAMES = 60
STRIP_DEPTH = 5  # pixels: this far below its top, even a covered card shows
FOUNDATION_COUNT = 4


class Way(Enum):
    """The ways that programs take a move."""

    CLICKS = auto()  # on the card's top strip, and then on the target
    DRAG = auto()
    MIDDLE = auto()  # as CLICKS, but in the middle of the card
    TWICE = auto()  # a first click only lets go of an earlier card
    HEAD = auto()  # a pile only takes a click on its first card
    DOUBLE_CLICK = auto()  # these two send a card to its foundation, with no target
    RIGHT_CLICK = auto()


WITHOUT_TARGET = (Way.DOUBLE_CLICK, Way.RIGHT_CLICK)


class Grip(NamedTuple):
    """Some cards that can be lifted together."""

    cards: list[Card]  # the first is the one that is clicked
    box: Box  # of that card
    pile: int | None  # None for the discard pile


class Move(NamedTuple):
    grip: Grip
    target: int | Box  # a pile's index, or a foundation's box


class Foundation(NamedTuple):
    box: Box
    height: int


class MoveRefused(Failed):
    """A legal move was not made."""


def getStrip(box: Box) -> Point:
    """Return a point on the part of a card that shows even when it is covered."""
    left, top, right, _ = box
    return (left + right) / 2, top + STRIP_DEPTH


def nameCards(grip: Grip) -> str:
    name = f"the {getCardName(grip.cards[0])}"
    if grip.pile is None:
        return f"{name} from the discard pile"
    return f"{name}, with the cards on it," if len(grip.cards) > 1 else name


class SolitairePlayer(GamePlayer):
    """After begin(), `table` always shows the game as it is now."""

    table: Table

    def __init__(self, controller: Controller, scorecard: Scorecard) -> None:
        super().__init__(controller, scorecard)
        self.way: Way | None = None  # the first that has worked, other than for a foundation alone
        self.isAnimated = False  # so each move takes many frames
        self.foundationWay: Way | None = None
        self.foundations: dict[str, Foundation] = {}  # by suit, in this game
        self.acePlaces: dict[str, Box] = {}  # where each suit's ace was taken, in any game

    # Starting and waiting

    def begin(self, start: Start) -> None:
        self.start(start)
        self.table = Table(self.waitUntilStill())
        self.foundations = {}

    def recognizeScreen(self) -> Showing:
        try:
            Table(self.waitUntilStill())
        except Unsure:
            return Showing.SOMETHING_ELSE
        return Showing.PLAY

    def goBack(self, recording: Recording) -> None:
        """Start again, and play up to an earlier moment. Nothing else tells what is selected."""
        self.controller.replay(recording)
        self.table.update(self.controller.look())

    def lookWithoutTexts(self) -> list[Shape]:
        return [shape for shape in self.controller.look() if shape.kind != "text"]

    def waitUntilStill(self) -> list[Shape]:
        """Wait until no card moves, and return the picture."""
        shapes = self.lookWithoutTexts()
        for _ in range(MOST_SETTLING_FRAMES):
            self.controller.stall(SETTLING_SECONDS)
            before = shapes
            shapes = self.lookWithoutTexts()
            if shapes == before:
                break
            self.isAnimated = True
        return shapes

    def settle(self) -> None:
        self.table.update(self.waitUntilStill())

    # Using the mouse

    def click(self, point: Point, what: str) -> None:
        self.controller.click(point, what)
        self.settle()

    def draw(self) -> Card | None:
        """Click the deck, and return the discard pile's top card."""
        table = self.table
        if table.deck is None:
            raise Unsure("The deck was not found in the picture.")
        before = table.others
        self.click(getMiddle(table.deck), "the deck")
        new = [seen for seen in table.others if seen.card and seen not in before]
        if new and table.discard is None:
            table.discard = new[0].box
            table.outlines = [box for box in table.outlines if not isNear(box, new[0].box)]
        top = table.getDiscard()
        return top.card if top else None

    def nameTarget(self, target: int | Box) -> str:
        if isinstance(target, int):
            cards = self.table.getFaceUp(target)
            return f"the {getCardName(cards[-1])}" if cards else "an empty pile"
        top = self.table.getTopAt(target)
        if top and top.card:
            return f"the foundation with the {getCardName(top.card)}"
        return "an empty foundation"

    def gesture(self, move: Move, way: Way) -> None:
        """Do what asks for a move, in one of the ways."""
        box = move.grip.box
        target = move.target
        if isinstance(target, int):
            boxes = [self.table.homes[target], *[seen.box for seen in self.table.piles[target]]]
            target = boxes[0] if way is Way.HEAD else boxes[-1]
        if way is Way.DRAG:
            x, y = getStrip(box)
            endX, endY = getStrip(target)
            self.controller.drag([(x, y), ((x + endX) / 2, (y + endY) / 2), (endX, endY + 20)], "")
        elif way is Way.RIGHT_CLICK:
            self.controller.rightClick(getStrip(box), "")
        elif way is Way.DOUBLE_CLICK:
            self.controller.click(getStrip(box), "")
            self.controller.click(getStrip(box), "")
        else:
            isInMiddle = way is Way.MIDDLE and len(move.grip.cards) == 1
            for _ in range(2 if way is Way.TWICE else 1):
                self.click(getMiddle(box) if isInMiddle else getStrip(box), "")
            self.controller.click(getStrip(target) if way is Way.HEAD else getMiddle(target), "")
        self.settle()

    def attempt(self, move: Move, way: Way) -> bool:
        """Ask for a move, and return whether the clicked card ends up where it was sent."""
        card = move.grip.cards[0]
        with self.controller.step(f"Move {nameCards(move.grip)} to {self.nameTarget(move.target)}"):
            self.gesture(move, way)
        if isinstance(move.target, int):
            return card in self.table.getFaceUp(move.target)
        discard = self.table.getDiscard()
        for seen in self.table.others:
            isAtOutline = any(isNear(box, seen.box) for box in self.table.outlines)
            if seen.card == card and seen != discard and (isAtOutline or way in WITHOUT_TARGET):
                self.foundations[getSuit(card)] = Foundation(seen.box, getRank(card))
                return True
        return False

    # Legal moves

    def listGrips(self) -> Iterator[Grip]:
        """List all of each pile's face-up cards, and the top of the discard pile."""
        for index, pile in enumerate(self.table.piles):
            boxes = [seen.box for seen in pile if seen.card]
            if boxes:
                yield Grip(self.table.getFaceUp(index), boxes[0], index)
        top = self.table.getDiscard()
        if top and top.card:
            yield Grip([top.card], top.box, None)

    def getHeight(self, suit: str) -> int:
        return self.foundations[suit].height if suit in self.foundations else 0

    def findFoundationMove(self, grip: Grip) -> Move | None:
        table = self.table
        card = grip.cards[0]
        suit = getSuit(card)
        isNext = len(grip.cards) == 1 and getRank(card) == self.getHeight(suit) + 1
        # Until a card has been drawn, the discard pile's outline can't be told from a foundation.
        if not (isNext and table.discard and table.outlines):
            return None
        if suit in self.foundations:
            return Move(grip, self.foundations[suit].box)
        return Move(grip, self.acePlaces.get(suit, table.outlines[0]))

    def findMove(self) -> Move | None:
        """Find the first legal move that makes progress."""
        table = self.table
        for grip in self.listGrips():
            card = grip.cards[0]
            if move := self.findFoundationMove(grip):
                return move
            if grip.pile is not None and isKing(card) and table.piles[grip.pile][0].card == card:
                continue
            for target, pile in enumerate(table.piles):
                isOpen = not pile or pile[-1].card is not None
                if isOpen and fitsOnPile(card, table.getFaceUp(target)):
                    return Move(grip, target)
        return None

    def getWay(self, move: Move) -> Way | None:
        """Return the way that has worked for moves like this one."""
        return self.way if isinstance(move.target, int) else self.foundationWay or self.way

    def listAttempts(self, move: Move) -> list[tuple[Move, Way]]:
        """List the ways to ask for a move, the likeliest first."""
        if isinstance(move.target, int):
            targets: list[int | Box] = [move.target]
            ways = [way for way in Way if way not in WITHOUT_TARGET]
        else:
            targets = [move.target]
            if getRank(move.grip.cards[0]) == 1:  # each foundation may be for one suit
                targets = [box for box in self.table.outlines if not self.table.getTopAt(box)]
                targets.sort(key=lambda box: box != move.target)
            ways = list(Way)
        ways.sort(key=lambda way: way is not self.getWay(move))
        return [
            (Move(move.grip, target), way)
            for way in ways
            for target in (targets[:1] if way in WITHOUT_TARGET else targets)
        ]

    def play(self, move: Move) -> None:
        """Make a legal move, in any way that this program takes. Or raise MoveRefused."""
        self.controller.markBefore()
        recording = self.controller.recording[:]
        before = self.table.getState()
        knownWay = self.getWay(move)
        for attempt, way in self.listAttempts(move):
            if self.attempt(attempt, way):
                self.noteSuccess(attempt, way)
                self.checkAfterMove(move)
                return
            if self.table.getState() != before and way is knownWay:
                raise Unsure("The cards moved in a way that wasn't expected.")
            self.goBack(recording)

        if self.way is None and not self.scorecard.hasPassed("selects"):
            raise Unsure("No card could be moved, by clicks or by dragging.")
        card = move.grip.cards[0]
        isToFoundation = not isinstance(move.target, int)
        if isToFoundation and getRank(card) == 1 and len(self.table.outlines) < FOUNDATION_COUNT:
            raise Unsure("The foundations were not found in the picture.")
        where = "its foundation" if isToFoundation else self.nameTarget(move.target)
        self.attempt(move, knownWay or Way.CLICKS)  # so that the evidence ends with it
        raise MoveRefused(f"The {getCardName(card)} was not moved to {where}.")

    def noteSuccess(self, move: Move, way: Way) -> None:
        self.hasPlayed = True
        if way in WITHOUT_TARGET:
            self.foundationWay = way
        elif self.way is None:
            self.way = way
        if not isinstance(move.target, int):
            self.acePlaces[getSuit(move.grip.cards[0])] = move.target

    def checkAfterMove(self, move: Move) -> None:
        """Check that all the cards went, and that the one beneath them turns up."""
        table = self.table
        cards, _, source = move.grip
        if isinstance(move.target, int) and table.getFaceUp(move.target)[-len(cards) :] != cards:
            raise MoveRefused("A card moved without the cards that lay on it.")
        if source is None or not table.piles[source]:
            return
        if cards[0] in table.getFaceUp(source):
            raise MoveRefused("A card that was moved is also still where it was.")
        for _ in range(2):  # the first click may only let go of another card
            if (top := table.piles[source][-1]).card is None:
                self.click(getMiddle(top.box), "the uncovered card")
        if table.piles[source][-1].card is None:
            what = "An uncovered card stayed face down, even when clicked."
            self.scorecard.noteFail("turns-up", what)
        else:
            self.scorecard.notePass("turns-up")

    def playOn(self, seeds: range, draws: int = 25) -> Iterator[Move | None]:
        """Play some games greedily. Give each move once it is made, and None after each draw."""
        for seed in seeds:
            self.begin(Start(seed))
            for _ in range(draws):
                self.draw()
                yield None
                while move := self.findMove():
                    self.play(move)
                    yield move
