"""Judges a Solitaire. The checks `illegal` and `tallest` have modules of their own."""

import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from hw.answers.hw6 import getRank, isKing
from hw.common.cards import Card, getCardName
from hw.tools.judging.harness.controller import Controller
from hw.tools.judging.harness.shapes import Box, Point, Shape, getMiddle
from hw.tools.judging.judges.judge import Judge
from hw.tools.judging.judges.scorecard import Scorecard
from hw.tools.judging.judges.solitaire.illegalMoves import IllegalMoveCheck
from hw.tools.judging.judges.solitaire.player import Move, SolitairePlayer, Way, getStrip
from hw.tools.judging.judges.solitaire.stacking import Stacker
from hw.tools.judging.judges.solitaire.table import PILE_COUNT, readCards
from hw.tools.judging.judges.solitaire.tallest import checkTallest
from hw.tools.judging.recording import Start
from hw.tools.judging.verdicts import Crashed, Failed, Unsure

DECK_SIZE = 24
MOST_DECK_CLICKS = 54  # twice through, and a few more
NEEDED_MOVES = {"card", "run", "discard", "ace", "foundation"}  # a king's move may never come up
RANDOM_CLICKS = 80


def nameKind(move: Move) -> str:
    """Name the kind of a legal move: "king", or one of NEEDED_MOVES."""
    cards, _, source = move.grip
    if not isinstance(move.target, int):
        return "ace" if getRank(cards[0]) == 1 else "foundation"
    if isKing(cards[0]):
        return "king"
    if source is None:
        return "discard"
    return "run" if len(cards) > 1 else "card"


def nameCardAt(shapes: list[Shape], point: Point) -> str:
    """Say what a click at a point is on."""
    x, y = point
    for card, (left, top, right, bottom) in reversed(readCards(shapes)):
        if left <= x < right and top <= y < bottom:
            return f"the {getCardName(card)}" if card else f"the face-down card at {x:.0f}, {y:.0f}"
    return f"at {x:.0f}, {y:.0f}, where there is no card"


class SolitaireJudge(Judge):
    def __init__(self, controller: Controller, scorecard: Scorecard, folder: Path) -> None:
        self.player = SolitairePlayer(controller, scorecard)
        super().__init__(self.player, folder)

    def beginsAlike(self, seeds: list[int]) -> bool:
        def deal(seed: int) -> object:
            self.player.begin(Start(seed))
            return self.player.table.getState()

        first = deal(seeds[0])
        return all(deal(seed) == first for seed in seeds[1:])

    def checkRules(self) -> None:
        run = self.scorecard.run
        run("deal", self.checkDeal)
        run("draws", self.checkDraws)
        run("selects", self.checkSelection)
        run("legal", self.checkLegalMoves)
        stacker = None
        if self.player.way is not None:
            with suppress(Unsure, Failed, Crashed):  # the checks above have reported that
                stacker = Stacker(self.player)
        run("illegal", partial(IllegalMoveCheck(self.player).check, stacker))
        run("tallest", partial(checkTallest, self.player, stacker))
        why = self.scorecard.getNote("legal") or "No card was uncovered."
        self.scorecard.noteUnsure("turns-up", why)

    def checkDeal(self) -> None:
        self.player.begin(Start(seed=1))
        table = self.player.table
        sizes = [len(pile) for pile in table.piles]
        faceUpCounts = [len(table.getFaceUp(index)) for index in range(PILE_COUNT)]
        if sizes == faceUpCounts == [1] * PILE_COUNT:
            raise Unsure("Face-down cards aren't drawn as images, so they can't be counted.")
        if sorted(sizes) != list(range(1, PILE_COUNT + 1)):
            raise Failed(f"The piles have {sizes} cards.")
        if faceUpCounts != [1] * PILE_COUNT or not all(pile[-1].card for pile in table.piles):
            raise Failed("It isn't just the top card of each pile that is face up.")

    def drawUntilRepeat(self) -> list[Card | None]:
        """Click the deck until an earlier card comes back. List what showed after each click."""
        shown: list[Card | None] = []
        while len(shown) < MOST_DECK_CLICKS:
            card = self.player.draw()
            isRepeat = card in shown and card != shown[-1]
            shown.append(card)
            if isRepeat:
                break
        return shown

    def checkDraws(self) -> None:
        self.player.begin(Start(seed=1))
        self.controller.markBefore()
        shown = self.drawUntilRepeat()
        count = len(set(shown) - {None})
        if count == 0:
            raise Unsure("A click on the deck showed no new card.")
        self.player.hasPlayed = True
        if count <= DECK_SIZE // 2:
            raise Failed(f"Going through the deck showed {count} cards, and not {DECK_SIZE}.")
        if len(shown) == MOST_DECK_CLICKS:
            raise Failed("With the deck used up, a click didn't start it again.")
        if shown[-1] not in shown[:2]:
            raise Failed("The second time through, the cards came in another order.")
        if count < DECK_SIZE - 1:  # the game may begin with one card turned
            raise Unsure(f"Going through the deck showed {count} cards.")

    def clickOneCardTwice(self) -> list[set[Shape]]:
        """Return the pictures before, between and after. The order of their shapes is no mark."""
        player = self.player
        player.begin(Start(seed=1))
        grips = [grip for grip in player.listGrips() if getRank(grip.cards[0]) > 1]
        if not grips:
            raise Unsure("No face-up card was found.")
        cards, box, pile = grips[-1]
        self.controller.useMouse("Motion", getMiddle(box))  # a card may light up under the mouse
        player.settle()
        self.controller.markBefore()
        pictures = [set(self.controller.look())]
        for _ in range(2):
            player.click(getMiddle(box), f"the {getCardName(cards[0])}")
            pictures.append(set(self.controller.look()))
        if cards[0] not in player.table.getFaceUp(pile or 0):
            raise Unsure("Clicks on one card moved it.")
        return pictures

    def checkSelection(self) -> None:
        def dropTexts(picture: set[Shape]) -> set[Shape]:
            return {shape for shape in picture if shape.kind != "text"}

        first, selected, last = map(dropTexts, self.clickOneCardTwice())
        if first == last != selected:
            return
        with suppress(Failed):  # make one move, to find out whether clicks are how it is played
            next(filter(None, self.player.playOn(range(1, 3))), None)
        withTexts = self.clickOneCardTwice()
        hasOnlyWords = first == selected and withTexts[0] != withTexts[1]
        if self.player.way in (None, Way.DRAG) or hasOnlyWords:
            raise Unsure("A click marks no card, but dragging or words may stand in for that.")
        if first == selected:
            raise Failed("Nothing shows which card is selected.")
        if last == selected:
            raise Failed("A second click on the same card didn't take its mark away.")
        raise Unsure("A second click changed the mark, and didn't take it away.")

    def checkLegalMoves(self) -> None:
        made = set()
        for move in filter(None, self.player.playOn(range(1, 7))):
            made.add(nameKind(move))
            if made >= NEEDED_MOVES | {"king"}:
                return
        if not made >= NEEDED_MOVES:
            raise Unsure("Not every kind of move came up.")

    def listCrashHunts(self) -> list[Callable[[], object]]:
        return [
            lambda: self.player.watchForPlay(self.clickAtRandom()),
            self.clickEmptyPlaces,
            self.playLongGame,
        ]

    def clickAtRandom(self) -> Iterator[None]:
        """Click mostly on cards and outlines. This needs no table to have been found."""
        chance = random.Random(1)
        self.player.start(Start(seed=5))
        self.player.waitUntilStill()
        height = self.controller.measureHeights().canvas
        for _ in range(RANDOM_CLICKS):
            shapes = self.controller.look()
            boxes = [shape.box for shape in shapes if shape.kind in ("image", "rectangle")]
            point: Point = chance.randrange(400), chance.randrange(height)
            if boxes and chance.random() < 0.9:
                point = getStrip(chance.choice(boxes))
            self.controller.click(point, nameCardAt(shapes, point))
            yield None

    def clickAround(self, box: Box, what: str) -> None:
        """Click a place twice, and then both after and before a face-up card."""
        place = [(box, what)]
        card = [(grip.box, "a face-up card") for grip in self.player.listGrips()][:1]
        for target, name in place + place + card + place + card:
            self.player.click(getStrip(target), name)

    def clickEmptyPlaces(self) -> None:
        player = self.player
        player.begin(Start(seed=1))
        player.draw()
        table = player.table
        places = [(box, "an empty foundation") for box in table.outlines]
        if table.discard:
            places.append((table.discard, "the empty discard pile"))
        left, _, right, _ = table.homes[0]
        nearBottom = self.controller.measureHeights().canvas - 30
        places.append(((left, nearBottom, right, nearBottom), "the table, below the first pile"))
        places.append((table.homes[-1], "the first card of the last pile"))
        for box, what in places:
            player.begin(Start(seed=1))
            self.clickAround(box, what)

    def playLongGame(self) -> None:
        """Play through the deck, twice if that is quick. Then click whatever has become empty."""
        passes = 1 if self.player.isAnimated else 2
        for _ in self.player.playOn(range(6, 7), draws=passes * (DECK_SIZE + 1)):
            pass
        table = self.player.table
        places = [(box, "a foundation") for box in table.outlines]
        places += [
            (home, "an empty pile") for home, pile in zip(table.homes, table.piles) if not pile
        ]
        for box, what in places:
            self.clickAround(box, what)
