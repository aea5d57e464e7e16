"""The check `illegal`: each rule, with one card, with several, and from the discard pile."""

from collections.abc import Iterator
from contextlib import suppress
from enum import Enum

from hw.answers.hw6 import fitsOnPile, getRank, getSuit, isKing, isRed
from hw.common.cards import getCardFromCode, getCardName
from hw.tools.judging.judges.solitaire.player import Grip, Move, MoveRefused, SolitairePlayer, Way
from hw.tools.judging.judges.solitaire.stacking import Stacker
from hw.tools.judging.verdicts import Failed, Unsure


class Fault(Enum):
    """What is wrong with a move. The value finishes a sentence about the card."""

    COLOR = "went on a card of its own color"
    TOO_LOW = "went on a card of the wrong rank"
    TOO_HIGH = "went on a card that isn't higher"
    WRONG_END = "went where only the last card on it fits"
    EMPTY_PILE = "went on an empty pile"
    OUT_OF_TURN = "went to a foundation out of turn"
    NOT_AN_ACE = "went on an empty foundation"
    SUIT = "went to another suit's foundation"
    COVERED = "went to a foundation with other cards on it"


NEEDED_FOR_PASS = {Fault.COLOR, Fault.TOO_LOW, Fault.EMPTY_PILE, Fault.OUT_OF_TURN}
WORTH_PLAYING_FOR = set(Fault) - {Fault.COVERED}  # which ordinary play seldom offers
# With these cards on the piles from the smallest up, and these drawn, every fault can be tried.
TOPS = [getCardFromCode(code) for code in "AC 2C AH 9S 8H XS 9C".split()]
DRAWS = [getCardFromCode(code) for code in "2D 7D 5C".split()]


class IllegalMoveCheck:
    """Use check() once."""

    def __init__(self, player: SolitairePlayer) -> None:
        self.player = player
        # Each fault that has been tried, with whether it had several cards, and was from a pile.
        self.tried: set[tuple[Fault, bool, bool]] = set()

    def listFoundationFaults(self, grip: Grip) -> Iterator[tuple[Fault, Move]]:
        player = self.player
        card = grip.cards[0]
        rank = getRank(card)
        suit = getSuit(card)
        isNext = rank == player.getHeight(suit) + 1
        emptyPlace = player.acePlaces.get(suit)
        if suit in player.foundations or (emptyPlace and player.table.getTopAt(emptyPlace)):
            emptyPlace = None
        if len(grip.cards) > 1:
            if isNext and suit in player.foundations:
                yield Fault.COVERED, Move(grip, player.foundations[suit].box)
        elif not isNext and player.table.discard:
            for otherSuit, foundation in player.foundations.items():
                if otherSuit == suit:
                    yield Fault.OUT_OF_TURN, Move(grip, foundation.box)
                elif rank == foundation.height + 1:
                    yield Fault.SUIT, Move(grip, foundation.box)
            if emptyPlace:
                yield Fault.NOT_AN_ACE, Move(grip, emptyPlace)

    def findPileFault(self, grip: Grip, target: int) -> Fault | None:
        """Find the one rule that a move to a pile breaks, if it breaks just one."""
        card = grip.cards[0]
        pile = self.player.table.piles[target]
        if not pile:
            return None if isKing(card) else Fault.EMPTY_PILE
        top = pile[-1].card
        if top is None or target == grip.pile or fitsOnPile(card, [top]):
            return None
        if fitsOnPile(grip.cards[-1], [top]):
            return Fault.WRONG_END
        if isRed(top) == isRed(card):
            return Fault.COLOR if getRank(top) == getRank(card) + 1 else None
        return Fault.TOO_LOW if getRank(top) > getRank(card) else Fault.TOO_HIGH

    def tryNewFaults(self) -> None:
        """Try each kind of illegal move that the table offers, and that hasn't been tried yet."""
        for grip in list(self.player.listGrips()):
            faults = list(self.listFoundationFaults(grip))
            for target in range(len(self.player.table.piles)):
                if fault := self.findPileFault(grip, target):
                    faults.append((fault, Move(grip, target)))
            for fault, move in faults:
                kind = fault, len(grip.cards) > 1, grip.pile is not None
                if kind not in self.tried:
                    self.tryMove(move, fault)
                    self.tried.add(kind)

    def tryMove(self, move: Move, fault: Fault) -> None:
        """Ask for an illegal move, and then put the game back as it was."""
        player = self.player
        controller = player.controller
        recording = controller.recording[:]
        picture = set(player.lookWithoutTexts())
        way = player.getWay(move) or Way.CLICKS
        controller.markBefore()
        if player.attempt(move, way):
            raise Failed(f"The {getCardName(move.grip.cards[0])} {fault.value}.")
        # If a selected card would show, then the same picture means that none is selected.
        showsSelection = way is Way.DRAG or player.scorecard.hasPassed("selects")
        if showsSelection and set(player.lookWithoutTexts()) == picture:
            controller.forgetSince(len(recording))
        else:
            player.goBack(recording)

    def playStackedGame(self, stacker: Stacker) -> None:
        """Make an empty pile, a foundation and two runs, and try the faults that each offers."""
        player = self.player
        start = stacker.makeStart(dict(zip(stacker.bySize, TOPS)), DRAWS)
        if start is None:
            return
        player.begin(start)
        if player.draw() != DRAWS[0]:
            return
        self.tryNewFaults()
        aceOfClubs, twoOfClubs, aceOfHearts, nine, eight, *_ = stacker.bySize
        for source, target in [(aceOfClubs, None), (aceOfHearts, twoOfClubs), (eight, nine)]:
            grip = next((grip for grip in player.listGrips() if grip.pile == source), None)
            if grip is None or grip.cards[0] not in TOPS:  # it may play aces by itself
                return
            move = player.findFoundationMove(grip) if target is None else Move(grip, target)
            if move:
                player.play(move)
            self.tryNewFaults()
        for _ in DRAWS[1:]:
            player.draw()
            self.tryNewFaults()

    def listTriedFaults(self) -> set[Fault]:
        return {fault for fault, _, _ in self.tried}

    def check(self, stacker: Stacker | None) -> None:
        if self.player.way is None:
            raise Unsure("No legal move was made either.")
        if stacker:
            with suppress(MoveRefused, Unsure):
                self.playStackedGame(stacker)
        if not self.listTriedFaults() >= WORTH_PLAYING_FOR:
            with suppress(MoveRefused, Unsure):
                for _ in self.player.playOn(range(1, 5)):
                    self.tryNewFaults()
                    if self.listTriedFaults() >= WORTH_PLAYING_FOR:
                        break
        if not self.listTriedFaults() >= NEEDED_FOR_PASS:
            raise Unsure("Not every kind of wrong move could be tried.")
