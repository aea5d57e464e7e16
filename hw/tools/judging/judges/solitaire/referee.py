"""Follows a Solitaire through each move, and charges any difference to a check."""

from collections.abc import Iterator

from hw.answers import hw6
from hw.common.cards import getCardName
from hw.solitaire.rules import Move, Place
from hw.tools.judging import checks
from hw.tools.judging.checks import RESPONSE
from hw.tools.judging.harness.controller import Controller
from hw.tools.judging.harness.shapes import Box, Shape, getMiddle
from hw.tools.judging.judges.scorecard import Scorecard
from hw.tools.judging.judges.solitaire import kinds
from hw.tools.judging.judges.solitaire.kinds import Fault
from hw.tools.judging.judges.solitaire.mouse import WITHOUT_TARGET, SolitaireMouse, Way, getStrip
from hw.tools.judging.judges.solitaire.position import DECK, DISCARD, UNKNOWN, Position
from hw.tools.judging.judges.solitaire.table import PILE_COUNT, Table, getBottom, getTop
from hw.tools.judging.recording import Recording, Start
from hw.tools.judging.verdicts import Unsure

TALLEST = 19
SPARE_PIXELS = 2
MARKS = "a mark that comes and goes"


class Won(Unsure):
    """The game has been won, so its picture may be anything."""


class SolitaireReferee(SolitaireMouse):
    """Use begin(), and then draw(), move() and tryIllegal() in any order."""

    def __init__(self, controller: Controller, scorecard: Scorecard) -> None:
        super().__init__(controller, scorecard)
        self.way: Way | None = None  # the first that has worked, other than for a foundation alone
        self.foundationWay: Way | None = None
        self.acePlaces: dict[Place, Box] = {}  # where each suit's ace was taken, in any game
        self.discardBox: Box | None = None
        self.refusalCount = 0
        self.needsReplays = False  # nothing else is sure to let go of a selected card

    def begin(self, start: Start) -> None:
        self.start(start)
        self.table = Table(self.waitUntilStill(), self.discardBox)
        self.position = Position(self.table)
        self.windowBottom = self.controller.measureHeights().canvas
        self.passCount = 0
        self.checkDeal()

    def beginsAlike(self, seeds: list[int]) -> bool:
        def deal(seed: int) -> object:
            self.begin(Start(seed))
            return self.position.faceUp

        first = deal(seeds[0])
        return all(deal(seed) == first for seed in seeds[1:])

    def checkDeal(self) -> None:
        table = self.table
        sizes = [len(pile) for pile in table.piles]
        tops = [pile[-1].card for pile in table.piles if pile]
        what = ""
        if table.showsBacks and sorted(sizes) != list(range(1, PILE_COUNT + 1)):
            what = f"The piles have {sizes} cards."
        elif None in tops or hw6.countCards(self.position.faceUp) != PILE_COUNT:
            what = "It isn't just the top card of each pile that is face up."
        elif len(set(tops)) < PILE_COUNT:
            what = "The same card is on several piles."
        if what:
            self.scorecard.noteFail(checks.deal, what)
        elif table.showsBacks:
            self.seen.add("a deal whose face-down cards can be counted")

    # Comparing

    def adopt(self, *candidates: Position) -> bool:
        """Take the first of some positions that the picture shows. Return whether there is one."""
        for position in candidates:
            if not position.compare(self.table):
                self.position = position
                self.checkHeights()
                return True
        return False

    def listReachable(self) -> Iterator[Position]:
        """List the positions that two clicks could lead to, where one click may make a move."""
        for first in [*self.position.listMoves(), None]:
            yield self.position.after(first)
            for second in [*self.position.after(first).listMoves(), None]:
                yield self.position.after(first, second)

    def raiseIfWon(self, expected: Position) -> None:
        """Stop at the last move, or if the program has finished the game by itself."""
        hasVanished = any(expected.faceUp) and not any(self.table.piles)
        if hw6.isWon(expected) or (hasVanished and any(expected.foundations)):
            raise Won("The game was won first.")

    def checkHeights(self) -> None:
        """Check each pile's end. Two cards show whether 19 would fit, if it never closes up."""
        for pile in self.table.piles:
            bottom = getBottom(pile[-1].box) if pile else 0
            if bottom > self.windowBottom + SPARE_PIXELS:
                where = f"ends at {bottom:g}, in a window {self.windowBottom} high"
                self.scorecard.noteFail(checks.tallest, f"With {len(pile)} cards, a pile {where}.")
            elif len(pile) > PILE_COUNT and pile[-2].card:
                spacing = getTop(pile[-1].box) - getTop(pile[-2].box)
                if bottom + (TALLEST - len(pile)) * spacing <= self.windowBottom + SPARE_PIXELS:
                    self.seen.add("room for 19 cards")

    def turnUp(self, expected: Position) -> None:
        """Click any card that has been uncovered and is still face down, as some games need."""
        for _, index in expected.listPiles():
            if expected.faceUp[index] == [UNKNOWN] and not self.table.getFaceUp(index):
                for _ in range(2):  # the first click may only let go of another card
                    if self.table.piles[index] and not self.table.getFaceUp(index):
                        self.click(getMiddle(self.table.piles[index][-1].box), "the uncovered card")
                if self.table.piles[index] and not self.table.getFaceUp(index):
                    what = "An uncovered card stayed face down, even when clicked."
                    self.scorecard.noteFail(checks.turnsUp, what)
                    expected.stuck = expected.stuck | {index}

    # The deck

    def draw(self) -> None:
        """Click the deck. When it starts again, it may turn its first card at once."""
        position = self.position
        table = self.table
        self.controller.markBefore()
        for _ in range(2):  # the first click may only let go of a card
            before = table.others
            self.click(getMiddle(table.deck), "the deck")
            self.discardBox = table.findDiscard(before)
            twice = [] if position.deck else [position.after(None, None)]
            if self.adopt(position.after(None), *twice):
                self.passCount += not position.deck
                self.seen.add(RESPONSE)
                if self.passCount > 1:
                    self.seen.add("a second pass through the deck")
                return
            if table.others != before:
                break
        self.raiseIfWon(position)
        self.chargeDraw(isUnchanged=table.others == before)

    def chargeDraw(self, isUnchanged: bool) -> None:
        position = self.position
        if isUnchanged and not self.table.hasSeenDeck:
            raise Unsure("The deck was not found in the picture.")
        if not position.deck:
            what = "With the deck used up, a click didn't start it again, in the same order."
        elif isUnchanged and not position.discardPile:
            what = "A click on the deck showed no card."
        elif position.deck[-1] == UNKNOWN:
            what = f"With {len(position.deck)} cards still to come, a click showed none of them."
        else:
            what = f"The {getCardName(position.deck[-1])} should have come next, as it did before."
        self.fail(checks.draws, what)

    # Moves

    def listBoxes(self, place: Place) -> list[Box]:
        """List the boxes of a place, lowest first. An empty foundation's is only a guess."""
        table = self.table
        kind, index = place
        if kind == "pile":
            return [table.homes[index], *[seen.box for seen in table.piles[index]]]
        if place == DECK:
            return [table.deck]
        if place == DISCARD:
            top = table.getDiscard()
            return [top.box if top else table.discard or table.deck]
        cards = self.position.foundations[index]
        boxes = [seen.box for seen in table.others if seen.card in cards]
        return boxes[-1:] or self.listEmptyFoundations(place)[:1]

    def listEmptyFoundations(self, place: Place) -> list[Box]:
        empty = [box for box in self.table.outlines if not self.table.getTopAt(box)]
        return sorted(empty, key=lambda box: box != self.acePlaces.get(place))

    def describe(self, move: Move) -> str:
        source, count, target = move
        words = f"the {getCardName(hw6.getMovingCard(self.position, move))}"
        if source == DISCARD:
            words += " from the discard pile"
        elif count > 1:
            words += ", with the cards on it,"
        cards = hw6.getCards(self.position, target)
        where = kinds.nameTarget(self.position, move)
        if target in (DECK, DISCARD):
            where = "the deck" if target == DECK else "the discard pile"
        elif cards:
            where = f"the {getCardName(cards[-1])}"
        return f"{words} to {where}"

    def ask(self, move: Move, target: list[Box], way: Way) -> None:
        source, count, _ = move
        with self.controller.step(f"Move {self.describe(move)}"):
            self.gesture(self.listBoxes(source)[-count], target, way, isTop=count == 1)

    def getWay(self, move: Move) -> Way | None:
        """Return the way that has worked for moves like this one."""
        _, _, (kind, _) = move
        return (self.foundationWay if kind == "foundation" else None) or self.way

    def listAttempts(self, move: Move) -> list[tuple[list[Box], Way]]:
        """List the ways to ask for a move, the likeliest first. Each foundation may have a suit."""
        _, _, target = move
        targets = [self.listBoxes(target)]
        ways = [way for way in Way if way not in WITHOUT_TARGET]
        if hw6.getKind(target) == "foundation":
            ways = list(Way)
            if not hw6.getCards(self.position, target):
                targets = [[box] for box in self.listEmptyFoundations(target)]
        ways.sort(key=lambda way: way is not self.getWay(move))
        if not kinds.isRequired(self.position, move):
            ways = ways[:1]
        anywhere = [[self.table.deck]]
        return [(t, way) for way in ways for t in (anywhere if way in WITHOUT_TARGET else targets)]

    def letGo(self, boxes: list[Box], picture: list[Shape], recording: Recording) -> None:
        """Get back to a picture with nothing selected: by clicks, or else by starting again."""
        if self.way is Way.DRAG or MARKS in self.seen:
            for box in [None, *boxes]:
                if box:
                    self.click(getStrip(box), "a card, to let go of it")
                if set(self.lookWithoutTexts()) == set(picture):
                    return
        self.needsReplays = True
        self.goBack(recording)

    def goBack(self, recording: Recording) -> None:
        self.controller.replay(recording)
        self.table.update(self.controller.look())

    def move(self, move: Move) -> bool:
        """Make a legal move, in any way that this program takes. Return whether it was made."""
        source, count, target = move
        before = self.position
        self.controller.markBefore()
        picture = self.lookWithoutTexts()
        recording = self.controller.recording[:]
        card = self.listBoxes(source)[-count]
        attempts = self.listAttempts(move)
        for boxes, way in attempts:
            self.ask(move, boxes, way)
            if not before.isShown(self.table):
                self.followMove(move, boxes, way)
                return True
            self.letGo([boxes[-1], card], picture, recording)

        isLost = not hw6.getCards(before, target) and hw6.getKind(target) == "foundation"
        if kinds.isRequired(before, move) and not (isLost and len(self.table.outlines) < 4):
            self.refusalCount += 1
            if self.way or self.refusalCount > 1:  # one refusal may be due to how we asked
                self.controller.markBefore()
                self.ask(move, *attempts[0])  # so that the evidence ends with it
                self.scorecard.noteFail(checks.legal, f"It wouldn't move {self.describe(move)}.")
                self.letGo([attempts[0][0][-1], card], picture, recording)
        return False

    def followMove(self, move: Move, boxes: list[Box], way: Way) -> None:
        """The picture has changed. It must show this move, or else other legal ones."""
        source, count, target = move
        before = self.position
        expected = before.after(move)
        _, index = source
        isUncovered = hw6.getCards(expected, source) == [UNKNOWN]
        self.raiseIfWon(expected)
        self.turnUp(expected)
        differing = expected.compare(self.table)
        if differing and self.adopt(*self.listReachable()):
            return
        if differing == [source] and isUncovered:
            self.fail(checks.turnsUp, "The cards beneath a moved card didn't come out right.")
        if differing == [DISCARD]:
            self.fail(checks.draws, "The discard pile didn't show the card that was drawn before.")
        if differing:
            self.fail(
                checks.legal, f"The move of {self.describe(move)} left other cards than it should."
            )
        self.adopt(expected)
        self.seen |= {RESPONSE, f"a move of {kinds.nameSource(before, move)}"}
        self.seen.add(f"a move to {kinds.nameTarget(before, move)}")
        if isUncovered and index not in expected.stuck:
            self.seen.add("an uncovered card")
        if way in WITHOUT_TARGET:
            self.foundationWay = way
        else:
            self.way = self.way or way
            if hw6.getKind(target) == "foundation":
                self.acePlaces.setdefault(target, boxes[-1])

    def tryIllegal(self, move: Move, fault: Fault) -> None:
        """Ask for an illegal move. A click on its target may start or make some legal one."""
        source, count, target = move
        boxes = self.listBoxes(target)
        if not boxes:
            return
        self.controller.markBefore()
        picture = self.lookWithoutTexts()
        recording = self.controller.recording[:]
        card = self.listBoxes(source)[-count]
        name = getCardName(hw6.getMovingCard(self.position, move))
        self.ask(move, boxes, self.getWay(move) or Way.CLICKS)
        if self.position.isShown(self.table):
            self.letGo([card] if target == DECK else [boxes[-1], card], picture, recording)
        elif not any(not each.compare(self.table) for each in self.listReachable()):
            self.fail(checks.illegal, f"The {name} {fault.value}.")
        else:
            self.goBack(recording)
        if fault in kinds.EVIDENCE:
            self.seen.add(kinds.EVIDENCE[fault])
