"""Turns the computer player's plan into the next real move, with a reason.

Advice is (move, words), such as "Put the 8 of hearts on the 9 of spades, so
that the 7 of clubs can go on a pile and turn up a card." The words have one
more line for each tempting move that is passed over, which says why.
Like player.py, this only gets `seen`.
"""

from collections.abc import Sequence
from typing import TypeAlias

from hw.answers.hw6 import (
    getAllPlaces,
    getCards,
    getDrawMove,
    getFoundation,
    getMostToLift,
    getMovingCard,
    getPlaces,
    getRank,
    isDraw,
    isLegalMove,
)
from hw.common.cards import Card, getCardName
from hw.solitaire.computer.cardBits import getCardOfBit
from hw.solitaire.computer.player import Mind, getPosition
from hw.solitaire.computer.positions import (
    Position,
    Step,
    canTakeStep,
    getSafeSteps,
)
from hw.solitaire.computer.search import Plan, planWorks
from hw.solitaire.computer.waiting import (
    findObjection,
    getTemptingMoves,
    nameFirst,
    turnsUpCard,
)
from hw.solitaire.fields import Game
from hw.solitaire.rules import (
    Move,
    Place,
    canFinish,
    getLegalMoves,
    getTarget,
    goesToFoundation,
)
from hw.solitaire.words import describeMove, nameMove

Advice: TypeAlias = tuple[Move, str]


def getAdvice(seen: Game, mind: Mind) -> Advice | None:
    """Return the next move and its reason, or None if there is none.

    Call this only once hasMadeUpMind(mind).
    """
    _, _, plan = mind
    if canFinish(seen):
        return getFinishingAdvice(seen)
    if not plan and seen.unseenCount == 0:
        return None
    position = getPosition(seen)
    advice = getSafeAdvice(seen, position)
    if advice is None and plan:
        advice = getPlanAdvice(seen, position, plan)
    if advice is None:
        advice = advise(seen, getDrawMove(seen), ", to see more of the deck.")
    return weighTemptations(seen, position, plan or (), advice)


def weighTemptations(
    seen: Game, position: Position, plan: Plan, advice: Advice
) -> Advice:
    """Add why each tempting move should wait. If one needn't, advise it."""
    intended, _ = advice
    if turnsUpCard(seen, intended):
        return advice
    waits = []
    for move in getTemptingMoves(seen, position):
        if not liftSameCard(seen, move, intended):
            objection = findObjection(seen, position, plan, move)
            if objection == "":
                advice = advise(seen, move, explainTempting(seen, move))
                break
            waits.append(
                (move, f"Not yet {nameMove(seen, move)}: {objection}.")
            )
    return addWaits(seen, advice, waits)


def liftSameCard(seen: Game, move: Move, other: Move) -> bool:
    isSame = getMovingCard(seen, move) == getMovingCard(seen, other)
    return isSame and not isDraw(other)


def addWaits(seen: Game, advice: Advice, waits: list[Advice]) -> Advice:
    move, words = advice
    for other, line in waits:
        if line not in words and not liftSameCard(seen, other, move):
            words += "\n" + line
    return move, words


def explainTempting(seen: Game, move: Move) -> str:
    if turnsUpCard(seen, move):
        return ", to turn up a card."
    return ", before a draw covers it."


def getSafeAdvice(
    seen: Game, position: Position, leaving: Sequence[Card] = ()
) -> Advice | None:
    """Advise sending up a card that is of no more use, if it isn't to stay."""
    for step in getSafeSteps(position):
        card = getStepCard(step)
        place, count = findCard(seen, card) or (None, 0)
        if place is not None and count == 1 and card not in leaving:
            reason = ": whatever could lie on it can go to a foundation too."
            if getRank(card) == 1:
                reason = ": no card can lie on an ace."
            return advise(seen, (place, 1, getFoundation(card)), reason)
    return None


def getStepCard(step: Step) -> Card:
    bit, _ = step
    return getCardOfBit(bit)


def advise(seen: Game, move: Move, reason: str) -> Advice:
    return move, describeMove(seen, move) + reason


def getFinishingAdvice(seen: Game) -> Advice:
    """Advise a move once no pile has a face-down card.

    The lowest card that is left is then never buried, so no search is needed.
    """
    discard: Place = ("discard", 0)
    for place in [discard] + getPlaces("pile"):
        for card in getCards(seen, place)[-1:]:
            move = (place, 1, getFoundation(card))
            if isLegalMove(seen, move):
                return advise(seen, move, ", to finish the game.")
    for move in getLegalMoves(seen, discard, 1):
        return advise(seen, move, explainTempting(seen, move))
    return advise(seen, getDrawMove(seen), ", to find the next card to play.")


def findCard(seen: Game, card: Card) -> tuple[Place, int] | None:
    """Return a card's place, and how many cards would move with it.

    The count includes the card. Return None if the card can't be picked up.
    """
    for place in getAllPlaces():
        cards = getCards(seen, place)
        if card in cards:
            count = len(cards) - cards.index(card)
            isFree = count <= getMostToLift(seen, place)
            return (place, count) if isFree else None
    return None


def getPlanAdvice(seen: Game, position: Position, plan: Plan) -> Advice:
    """Advise any step of the plan that can be taken now, or else a draw.

    That way, one pass through the deck picks up as many cards as it can.
    """
    lid, goesHome = plan[-1]
    if canTakeStep(position, plan[-1]):
        return adviseStep(seen, plan[-1], plan, ", to turn up a card.")
    where = "to its foundation" if goesHome else "on a pile"
    reason = f", so that {nameFirst(lid)} can go {where} and turn up a card."
    for index, step in enumerate(plan[:-1]):
        reordered = (step,) + plan[:index] + plan[index + 1 :]
        isInReach = findCard(seen, getStepCard(step)) is not None
        if isInReach and planWorks(position, reordered):
            return adviseStep(seen, step, plan, reason)
    wanted = getCardName(getStepCard(plan[0]))
    return advise(seen, getDrawMove(seen), f" until the {wanted} shows{reason}")


def adviseStep(seen: Game, step: Step, plan: Plan, reason: str) -> Advice:
    bit, goesHome = step
    card = getCardOfBit(bit)
    found = findCard(seen, card)
    assert found is not None
    place, count = found
    if goesHome and count == 1:
        return advise(seen, (place, 1, getFoundation(card)), reason)
    if goesHome:  # first the cards on it slide over to its twin
        count -= 1
        reason = f", to free the {getCardName(card)} for its foundation."
    moves = getLegalMoves(seen, place, count)
    toPiles = [move for move in moves if not goesToFoundation(move)]
    leaving = [getCardOfBit(bit) for bit, goesHome in plan if goesHome]
    return advise(seen, pickBestMove(seen, toPiles, leaving), reason)


def pickBestMove(seen: Game, moves: list[Move], leaving: list[Card]) -> Move:
    """Choose among the places that a card can go.

    The foundation is best. Next is the pile whose top card is not about to
    leave, and is furthest from its own foundation.
    """
    ranked = []
    for move in moves:
        target = getTarget(move)
        if goesToFoundation(move) or getCards(seen, target) == []:
            return move
        top = getCards(seen, target)[-1]
        homeCount = len(getCards(seen, getFoundation(top)))
        ranked.append((top in leaving, homeCount, move))
    _, _, best = min(ranked)
    return best
