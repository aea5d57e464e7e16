"""Why the computer holds back a move that a person would make.

A move is tempting if it turns up a card, or plays the top discard. The
computer passes one over only with an objection that is true of the table.
"""

from hw.answers.hw6 import getCards, getMovingCard, isKing
from hw.common.cards import getCardName
from hw.solitaire.computer.cardBits import (
    Group,
    getBit,
    getCardOfBit,
    getNextUp,
    getPlaceable,
    getTwins,
    makeGroup,
    splitGroup,
)
from hw.solitaire.computer.positions import (
    Position,
    Step,
    canTakeStep,
    countEmptyPiles,
    getSafeSteps,
    getUnseenCards,
    takeStep,
)
from hw.solitaire.computer.search import Plan
from hw.solitaire.computer.weights import (
    getDepthToWaitFor,
    getHighestRankToSpare,
)
from hw.solitaire.fields import Game
from hw.solitaire.rules import Move, getLegalMoves, getTarget, goesToFoundation


def turnsUpCard(seen: Game, move: Move) -> bool:
    (kind, index), count, _ = move
    if kind != "pile" or seen.faceDown[index] == []:
        return False
    return count == len(seen.faceUp[index])


def getTemptingMoves(seen: Game, position: Position) -> list[Move]:
    """List the tempting moves: deepest pile first, and the discard last."""
    bases, stacked, home, _ = position
    emptyPiles = countEmptyPiles(position)
    ready = getPlaceable(bases | stacked, stacked, emptyPiles) | getNextUp(home)
    depths = [(-len(down), index) for index, down in enumerate(seen.faceDown)]
    moves = []
    for depth, index in sorted(depths):
        pile = seen.faceUp[index]
        if depth < 0 and getBit(pile[0]) & ready:
            moves += getLegalMoves(seen, ("pile", index), len(pile))
    if seen.discardPile != [] and getBit(seen.discardPile[-1]) & ready:
        moves += getLegalMoves(seen, ("discard", 0), 1)
    return moves


def findObjection(
    seen: Game, position: Position, plan: Plan, move: Move
) -> str:
    """Return a reason to hold back a tempting move, or "" if there is none.

    Each of the find functions below gives one kind of reason, or "".
    """
    step = (getBit(getMovingCard(seen, move)), goesToFoundation(move))
    if step in getSafeSteps(position):
        return ""
    objection = findSpoiledStep(position, plan, step)
    if turnsUpCard(seen, move):
        objection = objection or findDeeperPile(seen, plan, move)
    if goesToFoundation(move):
        return objection or findOrphan(seen, position, step)
    if turnsUpCard(seen, move):
        return objection
    objection = objection or findRival(position, step)
    return objection or findCoveredCard(seen, position, move)


def findDeeperPile(seen: Game, plan: Plan, move: Move) -> str:
    """Give a reason to wait if the plan opens a much deeper pile."""
    (_, index), _, _ = move
    for lid, _ in plan[-1:]:
        for faceDown, faceUp in zip(seen.faceDown, seen.faceUp):
            more = len(faceDown) - len(seen.faceDown[index])
            if more >= getDepthToWaitFor() and getBit(faceUp[0]) == lid:
                return f"{nameFirst(lid)} hides more cards, so it goes first"
    return ""


def getStuckCards(seen: Game, position: Position) -> Group:
    """Return the unseen cards, and those that lie on face-down ones."""
    lids = [up[0] for down, up in zip(seen.faceDown, seen.faceUp) if down]
    return getUnseenCards(position) | makeGroup(lids)


def nameFirst(group: Group) -> str:
    return "the " + getCardName(getCardOfBit(splitGroup(group)[0]))


def findSpoiledStep(position: Position, plan: Plan, step: Step) -> str:
    """Give a reason to wait if the step would block one in the plan."""
    bit, _ = step
    position = takeStep(position, step)
    for planned in plan:
        other, _ = planned
        if other == bit:
            continue
        if not canTakeStep(position, planned):
            return f"that would get in the way of {nameFirst(other)}"
        position = takeStep(position, planned)
    return ""


def findOrphan(seen: Game, position: Position, step: Step) -> str:
    """Give a reason to wait if another card may need to lie on this one."""
    _, _, _, deck = position
    bit, _ = step
    children = getPlaceable(bit, 0, 0)
    orphans = (children & getStuckCards(seen, position)) or (children & deck)
    return f"{nameFirst(orphans)} may need to lie on it" if orphans else ""


def findRival(position: Position, step: Step) -> str:
    """Give a reason to wait if the card would take another's last place."""
    bit, _ = step
    kings = 0xF000000000000
    bases, stacked, _, _ = after = takeStep(position, step)
    rivals = getUnseenCards(position) | bases
    if bit & kings:
        rivals &= kings
        isShort = rivals.bit_count() > countEmptyPiles(after)
    else:
        rivals &= getTwins(bit)
        isShort = rivals & ~getPlaceable(bases | stacked, stacked, 0) != 0
    return f"{nameFirst(rivals)} may need that place" if isShort else ""


def findCoveredCard(seen: Game, position: Position, move: Move) -> str:
    """Give a reason to wait if the card would cover another for long."""
    rank, suit = getMovingCard(seen, move)
    lower = makeGroup([(lowerRank, suit) for lowerRank in range(1, rank)])
    missing = lower & getStuckCards(seen, position)
    if missing == 0 or isKing((rank, suit)) or rank >= getHighestRankToSpare():
        return ""
    top = getCardName(getCards(seen, getTarget(move))[-1])
    lack = f"its own foundation still lacks {nameFirst(missing)}"
    return f"it would cover the {top}, and {lack}"
