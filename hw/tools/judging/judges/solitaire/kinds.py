"""Sorts Solitaire's moves into kinds, legal or not, so that each kind can be tried."""

from collections.abc import Iterator
from enum import Enum

from hw.answers import hw6
from hw.answers.hw6 import fitsOnPile, getRank, isRed
from hw.common.cards import Card
from hw.solitaire.rules import Move, Place
from hw.tools.judging.checks import Seen
from hw.tools.judging.judges.solitaire.position import DECK, DISCARD, UNKNOWN, Position


class Wrong(Enum):
    """What is wrong with a move. The value finishes a sentence about the card."""

    COLOR = "went on a card of its own color"
    SAME_SUIT = "went on a card of its own color and suit"
    JUST_TOO_LOW = "went on a card that is two ranks higher"
    TOO_LOW = "went on a card of the wrong rank"
    SAME_RANK = "went on a card of its own rank"
    JUST_TOO_HIGH = "went on a card that is one rank lower"
    TOO_HIGH = "went on a card that isn't higher"
    WRONG_END = "went where only the last card on it fits"
    EMPTY_PILE = "went on an empty pile"
    QUEEN_ON_EMPTY_PILE = "went on an empty pile, though it is no king"
    OUT_OF_TURN = "went to a foundation out of turn"
    NOT_AN_ACE = "went on an empty foundation"
    SUIT = "went to another suit's foundation"
    COVERED = "went to a foundation with other cards on it"
    DISCARD = "went on the discard pile"
    DECK = "went on the deck"


# What the refusal of each kind shows.
REFUSALS = {
    Wrong.COLOR: Seen.WRONG_COLOR,
    Wrong.SAME_SUIT: Seen.WRONG_COLOR,
    Wrong.JUST_TOO_LOW: Seen.WRONG_RANK,
    Wrong.TOO_LOW: Seen.WRONG_RANK,
    Wrong.EMPTY_PILE: Seen.WRONG_ON_EMPTY_PILE,
    Wrong.OUT_OF_TURN: Seen.WRONG_ON_FOUNDATION,
}


def listShown(position: Position, move: Move) -> set[Seen]:
    """List what a legal move shows, once it has been made."""
    source, count, target = move
    shown = {Seen.RESPONSE, Seen.MOVE}
    if source == DISCARD:
        shown.add(Seen.MOVE_OF_DISCARD)
    elif hw6.getKind(source) == "pile":
        shown.add(Seen.MOVE_OF_CARD if count == 1 else Seen.MOVE_OF_RUN)
    if hw6.getKind(target) == "foundation":
        isEmpty = not hw6.getCards(position, target)
        shown.add(Seen.MOVE_TO_EMPTY_FOUNDATION if isEmpty else Seen.MOVE_TO_FOUNDATION)
    return shown


def nameSource(position: Position, move: Move) -> str:
    source, count, _ = move
    if source == DISCARD:
        return "a discard"
    if hw6.getKind(source) == "foundation":
        return "a foundation's card"
    if count == 1:
        return "a card"
    return "a run" if count == len(hw6.getCards(position, source)) else "part of a run"


def nameTarget(position: Position, move: Move) -> str:
    _, _, target = move
    kind = hw6.getKind(target)
    return f"a {kind}" if hw6.getCards(position, target) else f"an empty {kind}"


def isRequired(position: Position, move: Move) -> bool:
    """Whether every Solitaire must allow a legal move. Some don't allow these two kinds."""
    (kind, index), count, target = move
    if kind != "pile":
        return kind != "foundation"
    isBare = count == len(position.faceUp[index]) and not position.faceDown[index]
    return not (isBare and nameTarget(position, move) == "an empty pile")


def isProgress(position: Position, move: Move) -> bool:
    """Whether a legal move brings the win nearer, so that such moves can't go on forever."""
    source, count, target = move
    isWhole = source == DISCARD or count == len(hw6.getCards(position, source))
    return isRequired(position, move) and (isWhole or hw6.getKind(target) == "foundation")


def findPileFault(cards: list[Card], pile: list[Card]) -> Wrong | None:
    """Find the one rule that a move to a pile breaks, if it breaks just one."""
    card = cards[0]
    if fitsOnPile(card, pile):
        return None
    if not pile:
        return Wrong.QUEEN_ON_EMPTY_PILE if getRank(card) == 12 else Wrong.EMPTY_PILE
    if fitsOnPile(cards[-1], pile):
        return Wrong.WRONG_END
    gap = getRank(pile[-1]) - getRank(card)
    if isRed(pile[-1]) != isRed(card):
        near = {2: Wrong.JUST_TOO_LOW, 0: Wrong.SAME_RANK, -1: Wrong.JUST_TOO_HIGH}
        return near.get(gap, Wrong.TOO_LOW if gap > 0 else Wrong.TOO_HIGH)
    if gap != 1:
        return None
    return Wrong.SAME_SUIT if hw6.getSuit(card) == hw6.getSuit(pile[-1]) else Wrong.COLOR


def findFoundationFault(position: Position, cards: list[Card], target: Place) -> Wrong | None:
    card = cards[0]
    own = hw6.getFoundation(card)
    foundation = hw6.getCards(position, target)
    if hw6.fitsOnFoundation(card, hw6.getCards(position, own)):
        return Wrong.COVERED if target == own and len(cards) > 1 else None
    if len(cards) > 1:
        return None
    if target == own:
        return Wrong.OUT_OF_TURN if foundation else Wrong.NOT_AN_ACE
    return Wrong.SUIT if foundation and hw6.fitsOnFoundation(card, foundation) else None


def listIllegalMoves(position: Position) -> Iterator[tuple[Wrong, Move]]:
    """List the moves that break just one rule."""
    for source, count in position.listGrips():
        cards = hw6.getCards(position, source)[-count:]
        faults = {DISCARD: Wrong.DISCARD, DECK: Wrong.DECK if count == 1 else None}
        for target in position.listPiles():
            pile = hw6.getCards(position, target)
            faults[target] = None if UNKNOWN in pile else findPileFault(cards, pile)
        for target in hw6.getPlaces("foundation"):
            faults[target] = findFoundationFault(position, cards, target)
        for target, fault in faults.items():
            if fault and target != source:
                yield fault, (source, count, target)
