"""The games that are played on a Solitaire. They only steer: the referee judges every move."""

import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from hw.answers import hw6
from hw.common.cards import Card, getCardFromCode, getCardName
from hw.solitaire.rules import Move, Place, goesToFoundation
from hw.tools.judging import checks
from hw.tools.judging.checks import Seen
from hw.tools.judging.harness.shapes import Box, Point, Shape
from hw.tools.judging.judges.examination import Playthrough
from hw.tools.judging.judges.solitaire import kinds
from hw.tools.judging.judges.solitaire.kinds import Wrong
from hw.tools.judging.judges.solitaire.mouse import getStrip
from hw.tools.judging.judges.solitaire.position import DISCARD, UNKNOWN
from hw.tools.judging.judges.solitaire.referee import SolitaireReferee, Won
from hw.tools.judging.judges.solitaire.selection import clickTwice
from hw.tools.judging.judges.solitaire.stacker import Stacker
from hw.tools.judging.judges.solitaire.table import PILE_COUNT, readCards
from hw.tools.judging.recording import Start

ORDINARY_SEEDS = range(2, 8)
MOST_TURNS = 70  # of an ordinary game
MOST_WINNING_TURNS = 90
STACKED_GAMES = 2  # one for each color
STACKED_TURNS = 22
TURNS_AFTER_TALLEST = 10
COLORS = [["hearts", "diamonds"], ["spades", "clubs"]]
SHORT_RECORDING = 400  # actions: going back by replaying any more would take too long
FACE_DOWN = 21  # cards in a new game
RANDOM_CLICKS = 60
# With these on the piles from the smallest up, and these drawn, most kinds of move come up.
TOPS = [getCardFromCode(code) for code in "AH KD 9C 8D 2D QC KS".split()]
RUN = [getCardFromCode(code) for code in "QH JS XH 9S 8H 7S 6H 5S 4H 3S 2H AS".split()]


def nameCardAt(shapes: list[Shape], point: Point) -> str:
    """Say what a click at a point is on."""
    x, y = point
    for card, (left, top, right, bottom) in reversed(readCards(shapes)):
        if left <= x < right and top <= y < bottom:
            return f"the {getCardName(card)}" if card else f"the face-down card at {x:.0f}, {y:.0f}"
    return f"at {x:.0f}, {y:.0f}, where there is no card"


class SolitaireGames:
    """Iterate over this for the games. Each is chosen by what the earlier ones have shown."""

    def __init__(self, referee: SolitaireReferee) -> None:
        self.referee = referee
        self.controller = referee.controller
        self.stacker: Stacker | None = None
        self.tried: set[tuple[object, ...]] = set()  # the kinds of move, legal or not
        self.refused: set[tuple[object, ...]] = set()
        self.canDraw = True

    def __iter__(self) -> Iterator[Playthrough]:
        referee = self.referee
        yield partial(self.select, isFinal=False)
        if hasattr(referee, "position"):  # so its cards can be read
            yield self.goThroughDeck
            if self.stacker:
                yield self.buildTallest
                for number in range(STACKED_GAMES):
                    if self.stacker and referee.way:
                        yield partial(self.playStacked, number)
                if referee.way and referee.scorecard.isSound(checks.legal):
                    yield self.win
            for seed in ORDINARY_SEEDS:
                isFirst = seed == ORDINARY_SEEDS[0] and not self.stacker
                isNeeded = any(map(referee.needs, [checks.legal, checks.illegal, checks.tallest]))
                if (isFirst or isNeeded) and (referee.way or referee.needs(checks.legal)):
                    yield partial(self.playOrdinaryGame, seed)
            yield self.clickEmptyPlaces
            if Seen.MARK not in referee.seen:
                yield partial(self.select, isFinal=True)
        yield lambda: referee.watchForPlay(self.clickAtRandom())

    # Steering

    def getKind(self, move: Move) -> tuple[object, ...]:
        position = self.referee.position
        isRed = hw6.isRed(hw6.getMovingCard(position, move))
        return kinds.nameSource(position, move), kinds.nameTarget(position, move), isRed

    def tryIllegalMoves(self) -> None:
        """Try each kind of illegal move that the table offers, and that hasn't been tried yet."""
        referee = self.referee
        position = referee.position  # which a move that is refused leaves as it is
        for fault, move in kinds.listIllegalMoves(position):
            isTooLong = referee.needsReplays and len(self.controller.recording) > SHORT_RECORDING
            if isTooLong or not (referee.way and referee.scorecard.isSound(checks.illegal)):
                return
            kind: tuple[object, ...] = (fault, kinds.nameSource(position, move))
            if fault is Wrong.DISCARD:
                kind += (kinds.nameTarget(position, move),)
            elif fault is Wrong.SUIT:
                kind = fault, hw6.getSuit(hw6.getMovingCard(position, move)), move[2]
            elif fault is Wrong.DECK:
                kind = (fault,)
            if kind not in self.tried:
                self.tried.add(kind)
                referee.tryIllegal(move, fault)

    def makeMove(self, isWanted: Callable[[Move], bool]) -> bool:
        """Make the first legal move that is wanted, and return whether there was one."""
        referee = self.referee
        for move in filter(isWanted, referee.position.listMoves()):
            kind = self.getKind(move)
            # Until a card has been drawn, the discard pile's outline may pass for a foundation.
            if kind not in self.refused and (referee.table.discard or not goesToFoundation(move)):
                self.tried.add(kind)
                if referee.move(move):
                    return True
                self.refused.add(kind)
        return False

    def playOn(self, turns: int) -> None:
        """Make each kind of move as it comes up, and otherwise make progress or draw."""
        referee = self.referee
        for _ in range(turns):
            self.tryIllegalMoves()
            if self.makeMove(lambda move: self.getKind(move) not in self.tried):
                continue
            if self.makeMove(lambda move: kinds.isProgress(referee.position, move)):
                continue
            hasNoCards = not (referee.position.deck or referee.position.discardPile)
            if hasNoCards or not self.canDraw or referee.passCount > 1:
                break
            if not referee.position.deck and not referee.scorecard.isSound(checks.draws):
                break
            referee.draw()

    # The games

    def select(self, isFinal: bool) -> None:
        """Select the top card of a tall pile, and then that of the discard pile."""
        referee = self.referee
        referee.begin(Start(seed=1))
        position = referee.position
        places = [place for place in position.listPiles() if self.staysOn(place)]
        if places and clickTwice(referee, places[-1], isFinal):
            referee.draw()
            if self.staysOn(DISCARD):
                clickTwice(referee, DISCARD, isFinal=True)

    def staysOn(self, place: Place) -> bool:
        """Whether a place has a top card that no game would move for a click: one with no move."""
        position = self.referee.position
        hasMove = any(source == place for source, _, _ in position.listMoves())
        return bool(hw6.getCards(position, place)) and not hasMove

    def goThroughDeck(self) -> None:
        referee = self.referee
        self.canDraw = False
        referee.begin(Start(seed=1))
        tops = [pile[-1] if pile else UNKNOWN for pile in referee.position.faceUp]
        sizes = [len(pile) for pile in referee.position.faceDown]
        while referee.position.deck:
            referee.draw()
            self.canDraw = True
        decks = self.controller.patches.random.decks
        self.stacker = Stacker.make(decks, tops, sizes, referee.position.discardPile)
        while referee.passCount < 2:
            referee.draw()

    def beginStacked(self, tops: list[Card], draws: list[Card], hidden: list[Card]) -> bool:
        """Begin a game with a stacked deck, and return whether the cards fell as they should."""
        assert self.stacker
        self.referee.begin(self.stacker.makeStart(tops, draws, hidden))
        return sorted(sum(self.referee.position.faceUp, [])) == sorted(tops)

    def buildTallest(self) -> None:
        """Build a king on six cards down to the ace, and then play on with that long run."""
        referee = self.referee
        if not self.beginStacked(TOPS, RUN, []):
            self.stacker = None
            return
        place: Place = ("pile", referee.position.faceUp.index([TOPS[-1]]))
        for card in RUN:
            if referee.position.discardPile[-1:] != [card]:
                referee.draw()
            if not referee.needsReplays:
                self.tryIllegalMoves()
            if not self.makeMove(lambda move: move == (DISCARD, 1, place)):
                return
        self.playOn(TURNS_AFTER_TALLEST)

    def playStacked(self, number: int) -> None:
        """Play a deal in which each kind of card comes to lie in each kind of place.

        Aces, twos, kings and others lie alone, at the head of a run, and on the discard pile.
        """
        referee = self.referee
        chance = random.Random(number)
        own, twin = chance.sample(COLORS[number % 2], 2)
        other, last = chance.sample(COLORS[1 - number % 2], 2)
        rank = chance.randint(7, 9)
        pairs = [
            ((1, other), (2, own)),
            ((rank - 1, other), (rank, own)),
            ((12, twin), (13, other)),
        ]
        tops = [(1, own), *[card for pair in pairs for card in pair]]
        draws = [
            (3, last),
            (11, last),
            (13, twin),
            (1, twin),
            (2, twin),
            (rank + 1, last),
            (3, own),
        ]
        if not self.beginStacked(
            tops, draws, [(rank - 2, twin), (2, other), (4, other), (1, last)]
        ):
            return
        if not referee.needsReplays:  # or trying each kind again would take too long
            self.tried &= {(Wrong.DECK,)}  # that one draws a card, which takes a replay to undo
        for card, onto in pairs:
            self.makeMove(partial(self.isOnto, card, onto))
        if self.canDraw:
            referee.draw()
        self.makeMove(partial(self.isOnto, (1, own), None))
        with suppress(Won):
            self.playOn(STACKED_TURNS)

    def isOnto(self, card: Card, onto: Card | None, move: Move) -> bool:
        """Whether a move takes this card onto that one; or, with None, to an empty place."""
        position = self.referee.position
        _, _, target = move
        top = next(reversed(hw6.getCards(position, target)), None)
        return (hw6.getMovingCard(position, move), top) == (card, onto)

    def win(self) -> None:
        """Win a game whose cards come in the order of the foundations, and then click about."""
        referee = self.referee
        cards = sorted(hw6.makeDeck())
        if not self.beginStacked(
            cards[:PILE_COUNT], cards[PILE_COUNT:-FACE_DOWN], cards[-FACE_DOWN:]
        ):
            return
        with suppress(Won):
            for _ in range(MOST_WINNING_TURNS):
                self.tryIllegalMoves()
                if not self.makeMove(self.isUpward):
                    if not referee.position.deck:
                        break
                    referee.draw()
        table = referee.table
        for box, what in [(table.deck, "the deck"), (table.homes[0], "the first pile")]:
            self.clickAround(box, what, table.outlines[:1])

    def isUpward(self, move: Move) -> bool:
        return goesToFoundation(move) and kinds.isRequired(self.referee.position, move)

    def playOrdinaryGame(self, seed: int) -> None:
        self.referee.begin(Start(seed))
        with suppress(Won):
            self.playOn(MOST_TURNS)
        table = self.referee.table
        for home in [home for home, pile in zip(table.homes, table.piles) if not pile][:1]:
            self.clickAround(home, "an empty pile", table.homes[-1:])

    # Clicks that aren't followed, to find crashes

    def clickAround(self, box: Box, what: str, cards: list[Box]) -> None:
        """Click a place twice, and then both after and before a card."""
        place = [(box, what)]
        card = [(each, "a card") for each in cards]
        for target, name in place + place + card + place + card:
            self.controller.click(getStrip(target), name)
            self.controller.stall(1)

    def clickEmptyPlaces(self) -> None:
        referee = self.referee
        referee.begin(Start(seed=2))
        table = referee.table
        places = [(table.discard, "the empty discard pile")] if table.discard else []
        places += [(box, "an empty foundation") for box in table.outlines]
        left, _, right, _ = table.homes[0]
        nearBottom = referee.windowBottom - 30
        places.append(((left, nearBottom, right, nearBottom), "the table, below the first pile"))
        places.append((table.homes[-1], "the first card of the last pile"))
        for box, what in places:
            self.clickAround(box, what, [pile[-1].box for pile in table.piles if pile][:1])
            referee.click(getStrip(table.homes[-1]), "a face-down card")

    def clickAtRandom(self) -> Iterator[None]:
        """Click mostly on cards and outlines. This needs no table to have been found."""
        chance = random.Random(1)
        self.referee.start(Start(seed=5))
        self.referee.waitUntilStill()
        height = self.controller.measureHeights().canvas
        for _ in range(RANDOM_CLICKS):
            shapes = self.controller.look()
            boxes = [shape.box for shape in shapes if shape.kind in ("image", "rectangle")]
            point: Point = chance.randrange(400), chance.randrange(height)
            if boxes and chance.random() < 0.9:
                point = getStrip(chance.choice(boxes))
            self.controller.click(point, nameCardAt(shapes, point))
            yield None
