"""Follows a Solitaire through each move, and charges any difference to a check."""

from collections.abc import Iterator
from itertools import pairwise

from hw.answers import hw6
from hw.common.cards import getCardName
from hw.solitaire.rules import Move, Place
from hw.tools.judging import checks
from hw.tools.judging.checks import Seen
from hw.tools.judging.harness.controller import Controller
from hw.tools.judging.harness.shapes import Box, Shape, getMiddle
from hw.tools.judging.judges.referee import ScriptCall, scripted
from hw.tools.judging.judges.scorecard import Scorecard
from hw.tools.judging.judges.solitaire import kinds
from hw.tools.judging.judges.solitaire.kinds import Wrong
from hw.tools.judging.judges.solitaire.mouse import WITHOUT_TARGET, SolitaireMouse, Way, getStrip
from hw.tools.judging.judges.solitaire.position import DECK, DISCARD, UNKNOWN, Position, drawTable
from hw.tools.judging.judges.solitaire.table import PILE_COUNT, Table, getBottom, getTop
from hw.tools.judging.messages import Boards
from hw.tools.judging.recording import Recording, Start
from hw.tools.judging.verdicts import Unsure

TALLEST = 19
SPARE_PIXELS = 2
PLACE_NAMES = {"discard": "Discard", "deck": "Discard", "foundation": "Foundations"}
UNFIT = "That move can't be asked for here."


class Won(Unsure):
    """The game has been won, so its picture may be anything."""


def listPlaces(call: ScriptCall) -> set[Place]:
    """List the places that a call is about. A draw is about the discard pile."""
    move = call.arguments[0] if call.arguments else (DISCARD, 1, DISCARD)
    return {move[0], move[-1]}


class SolitaireReferee(SolitaireMouse):
    """Use begin(), and then draw(), move() and tryIllegal() in any order."""

    def __init__(self, controller: Controller, scorecard: Scorecard) -> None:
        super().__init__(controller, scorecard)
        self.way: Way | None = None  # the first that has worked, other than for a foundation alone
        self.foundationWay: Way | None = None
        self.acePlaces: dict[Place, Box] = {}  # where each suit's ace was taken, in any game
        self.discardBox: Box | None = None
        self.refusalCount = 0
        self.deals: set[str] = set()  # the cards face up in each new game that wasn't stacked
        self.before: dict[str, str] = {}  # the position before the last action, as it is drawn
        self.places: set[str] = set()
        self.needsReplays = False  # nothing else is sure to let go of a selected card

    def getState(self) -> Position | None:
        return self.position.after() if hasattr(self, "position") else None

    def markBefore(self, *places: Place) -> None:
        """Note the position before an action, and the places that it is about."""
        self.controller.markBefore()
        self.before = self.position.draw()
        self.places = {PLACE_NAMES.get(kind, f"Pile {index + 1}") for kind, index in places}

    def drawBefore(self) -> Boards:
        return {"Before": [f"{place}: {cards}" for place, cards in self.before.items()]}

    def drawBoards(self, expected: Position | None) -> Boards:
        """Draw the places that the action was about, and any others that differ."""
        came = drawTable(self.table)
        tables = {"Before": self.before, "Expected": expected and expected.draw(), "Came": came}
        drawn = {name: table for name, table in tables.items() if table}
        differing = {p for p in came if len({t[p].lstrip("# ") for t in drawn.values()}) > 1}
        places = [p for p in came if p in self.places | differing or not self.places]
        return {name: [f"{p}: {table[p]}" for p in places] for name, table in drawn.items()}

    def listSimpler(self, script: list[ScriptCall]) -> Iterator[list[ScriptCall]]:
        """Try the last call alone; then with the moves that it rests on; then with all moves."""
        first, *others = script
        if len(others) < 2:
            return
        *earlier, last = others
        moving = SolitaireReferee.move, SolitaireReferee.draw
        earlier = [call for call in earlier if call.function in moving]
        needed = listPlaces(last)
        kept = [last]
        for call in reversed(earlier):
            if listPlaces(call) & needed:
                needed |= listPlaces(call)
                kept.insert(0, call)
        yield from {len(each): [first, *each] for each in [[last], kept, [*earlier, last]]}.values()

    @scripted
    def begin(self, start: Start) -> None:
        self.start(start)
        self.table = Table(self.waitUntilStill(), self.discardBox)
        self.position = Position(self.table)
        self.windowBottom = self.controller.measureHeights().canvas
        self.passCount = 0
        self.before = {}
        self.places = set()
        if not start.stackedOrder:
            self.deals.add(str(self.position.faceUp))
        self.checkDeal()

    def beginsAlike(self, seeds: list[int]) -> bool:
        for seed in seeds:
            if len(self.deals) > 1:  # earlier games may have shown that already
                break
            self.begin(Start(seed))
            if not any(self.position.faceUp):
                raise Unsure("No card is dealt face up, so the deals can't be compared.")
        return len(self.deals) == 1

    def checkDeal(self) -> None:
        table = self.table
        sizes = [len(pile) for pile in table.piles]
        tops = [pile[-1].card for pile in table.piles if pile]
        what = ""
        if table.showsBacks and sorted(sizes) != list(range(1, PILE_COUNT + 1)):
            what = f"The piles have {sizes} cards."
        elif None in tops or hw6.countCards(self.position.faceUp) != PILE_COUNT:
            what = "The cards that are face up aren't just the top card of each pile."
        elif len(set(tops)) < PILE_COUNT:
            what = "The same card is on several piles."
        if any(a.card and not b.card for pile in table.piles for a, b in pairwise(pile)):
            self.fail(checks.deal, "A card lies face up beneath one that is face down.")
        if what:
            self.noteBroken(checks.deal, what)
        elif table.showsBacks:
            self.seen.add(Seen.COUNTED_DEAL)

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
                self.noteBroken(checks.tallest, f"With {len(pile)} cards, a pile {where}.")
            elif len(pile) > PILE_COUNT and pile[-2].card:
                spacing = getTop(pile[-1].box) - getTop(pile[-2].box)
                if bottom + (TALLEST - len(pile)) * spacing <= self.windowBottom + SPARE_PIXELS:
                    self.seen.add(Seen.ROOM_FOR_TALLEST)

    def turnUp(self, expected: Position) -> None:
        """Click any card that has been uncovered and is still face down, as some games need."""
        for _, index in expected.listPiles():
            if expected.faceUp[index] == [UNKNOWN] and not self.table.getFaceUp(index):
                for _ in range(2):  # the first click may only let go of another card
                    if self.table.piles[index] and not self.table.getFaceUp(index):
                        self.click(getMiddle(self.table.piles[index][-1].box), "the uncovered card")
                if self.table.piles[index] and not self.table.getFaceUp(index):
                    what = "An uncovered card stayed face down, even when clicked."
                    self.noteBroken(checks.turnsUp, what, expected)
                    expected.stuck = expected.stuck | {index}

    # The deck

    @scripted
    def draw(self) -> None:
        """Click the deck. When it starts again, it may turn its first card at once."""
        position = self.position
        table = self.table
        self.markBefore(DISCARD)
        for _ in range(2):  # the first click may only let go of a card
            before = table.others
            with self.tryingFor(Seen.DRAW, Seen.MOVE_OF_DISCARD):
                self.click(getMiddle(table.deck), "the deck")
            self.discardBox = table.findDiscard(before)
            twice = [] if position.deck else [position.after(None, None)]
            if self.adopt(position.after(None), *twice):
                self.passCount += not position.deck
                self.seen |= {Seen.RESPONSE, Seen.DRAW}
                if self.passCount > 1:
                    self.seen.add(Seen.SECOND_PASS)
                return
            if table.others != before:
                break
        self.raiseIfWon(position)
        with self.tryingFor(Seen.DRAW, Seen.MOVE_OF_DISCARD):
            self.chargeDraw(isUnchanged=table.others == before)

    def chargeDraw(self, isUnchanged: bool) -> None:
        position = self.position
        if isUnchanged and not self.table.hasSeenDeck:
            raise Unsure("The deck was not found in the picture.")
        if DISCARD not in position.after(None).listDifferences(self.table):
            raise Unsure("After a click on the deck, no rule explains what the table showed.")
        if not position.deck:
            what = "With the deck used up, a click didn't start it again, in the same order."
        elif isUnchanged and not position.discardPile:
            what = "A click on the deck showed no card."
        elif position.deck[-1] == UNKNOWN:
            what = f"With {len(position.deck)} cards still to come, a click showed none of them."
        else:
            name = getCardName(position.deck[-1])
            what = f"The {name} should have come next, as it did the last time through the deck."
        self.fail(checks.draws, what, position.after(None))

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
        if self.way is Way.DRAG or Seen.MARK in self.seen:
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

    @scripted
    def move(self, move: Move) -> bool:
        """Make a legal move, in any way that this program takes. Return whether it was made."""
        source, count, target = move
        before = self.position
        if move not in before.listMoves():  # as in a script from which other moves were left out
            raise Unsure(UNFIT)
        self.markBefore(source, target)
        picture = self.lookWithoutTexts()
        recording = self.controller.recording[:]
        card = self.listBoxes(source)[-count]
        attempts = self.listAttempts(move)
        for boxes, way in attempts:
            with self.tryingFor(Seen.MOVE):
                self.ask(move, boxes, way)
                if not before.isShown(self.table):
                    self.followMove(move, boxes, way)
                    return True
            self.letGo([boxes[-1], card], picture, recording)

        isLost = not hw6.getCards(before, target) and hw6.getKind(target) == "foundation"
        if kinds.isRequired(before, move) and not (isLost and len(self.table.outlines) < 4):
            self.refusalCount += 1
            if self.way or self.refusalCount > 1:  # one refusal may be due to how we asked
                self.markBefore(source, target)
                self.ask(move, *attempts[0])  # so that the evidence ends with it
                what = f"It wouldn't move {self.describe(move)}."
                self.noteObstacle(
                    self.noteBroken(checks.legal, what, before.after(move)), Seen.MOVE
                )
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
        intended = expected.after()  # without the moves that the program may seem to have added
        differing = expected.compare(self.table)
        # A program may turn the next card by itself, and the first again at the end of the deck.
        drawn = [expected.after(None), expected.after(None, None)] if source == DISCARD else []
        if differing and self.adopt(*drawn[: 1 if expected.deck else 2]):
            expected = self.position
        elif differing and self.adopt(*self.listReachable()):
            return
        elif differing:
            intended.listDifferences(self.table)  # so that it has the cards that have turned up
            self.chargeMove(move, intended, differing, isUncovered)
        self.adopt(expected)
        self.seen |= kinds.listShown(before, move)
        if isUncovered and index not in expected.stuck:
            self.seen.add(Seen.UNCOVERED_CARD)
        if way in WITHOUT_TARGET:
            self.foundationWay = way
        else:
            self.way = self.way or way
            if hw6.getKind(target) == "foundation":
                self.acePlaces.setdefault(target, boxes[-1])

    def chargeMove(
        self, move: Move, expected: Position, differing: list[Place], isUncovered: bool
    ) -> None:
        source, _, _ = move
        if differing == [source] and isUncovered:
            self.seen.add(Seen.MOVE)
            self.fail(
                checks.turnsUp, "The cards beneath a moved card didn't come out right.", expected
            )
        if differing == [DISCARD]:
            self.seen.add(Seen.MOVE)
            what = "The discard pile didn't show the card that was drawn before."
            self.fail(checks.draws, what, expected)
        what = f"The move of {self.describe(move)} left other cards than it should."
        self.fail(checks.legal, what, expected)

    @scripted
    def tryIllegal(self, move: Move, fault: Wrong) -> None:
        """Ask for an illegal move. A click on its target may start or make some legal one."""
        source, count, target = move
        boxes = self.listBoxes(target)
        if (fault, move) not in kinds.listIllegalMoves(self.position):
            raise Unsure(UNFIT)
        if not boxes:
            return
        self.markBefore(source, target)
        picture = self.lookWithoutTexts()
        recording = self.controller.recording[:]
        card = self.listBoxes(source)[-count]
        name = getCardName(hw6.getMovingCard(self.position, move))
        self.ask(move, boxes, self.getWay(move) or Way.CLICKS)
        if self.position.isShown(self.table):
            self.letGo([card] if target == DECK else [boxes[-1], card], picture, recording)
        elif not any(not each.compare(self.table) for each in self.listReachable()):
            self.fail(checks.illegal, f"The {name} {fault.value}.", self.position)
        else:
            self.goBack(recording)
        if fault in kinds.REFUSALS:
            self.seen.add(kinds.REFUSALS[fault])
