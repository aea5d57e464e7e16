"""From the computer player's plan to the next real move, with its reason.

Advice is (move, words), such as "Put 8 of hearts on 9 of spades, so that the
7 of clubs can move and turn up a card." Like player.py, this only gets `seen`.
"""

from typing import TypeAlias

from hw.common.cards import Card, getCardName
from hw.solitaire.cardBits import getCardOfBit
from hw.solitaire.fields import Game
from hw.solitaire.player import Mind, getPosition
from hw.solitaire.positions import Position, Step, getSafeSteps
from hw.solitaire.rules import (
    Move,
    Place,
    canFinish,
    getAllPlaces,
    getCards,
    getDrawMove,
    getFoundation,
    getLegalMoves,
    getMostToLift,
    getPlaces,
    getTarget,
    goesToFoundation,
)
from hw.solitaire.search import Plan, planWorks
from hw.solitaire.words import describeMove

Advice: TypeAlias = tuple[Move, str]


def getAdvice(seen: Game, mind: Mind) -> Advice | None:
    """What to do next, once the mind is made up; None if there is no way on."""
    (position, _, _, _), _, plan = mind
    if canFinish(seen):
        return getFinishingAdvice(seen)
    if not plan and seen.unseenCount == 0:
        return None
    for bit, _ in getSafeSteps(getPosition(seen)):
        card = getCardOfBit(bit)
        place, count = findCard(seen, card) or (None, 0)
        if place is not None and count == 1:
            move = (place, 1, getFoundation(card))
            return advise(seen, move, ", since no other card needs it.")
    if not plan:
        return advise(seen, getDrawMove(seen), ", to see more of the deck.")
    return getPlanAdvice(seen, position, plan)


def getStepCard(step: Step) -> Card:
    bit, _ = step
    return getCardOfBit(bit)


def advise(seen: Game, move: Move, reason: str) -> Advice:
    return move, describeMove(seen, move) + reason


def getFinishingAdvice(seen: Game) -> Advice:
    """With no card face down, the lowest card left is never buried."""
    discard: Place = ("discard", 0)
    for place in getPlaces("pile") + [discard]:
        for move in getLegalMoves(seen, place, 1):
            if goesToFoundation(move):
                return advise(seen, move, ", to finish the game.")
    return advise(seen, getDrawMove(seen), ", for a card that the end needs.")


def findCard(seen: Game, card: Card) -> tuple[Place, int] | None:
    """Where a card can be lifted from, and how many cards come with it."""
    for place in getAllPlaces():
        cards = getCards(seen, place)
        if card in cards:
            count = len(cards) - cards.index(card)
            isFree = count <= getMostToLift(seen, place)
            return (place, count) if isFree else None
    return None


def getPlanAdvice(seen: Game, position: Position, plan: Plan) -> Advice:
    """Take any step that can be taken now. Only draw when there is none, so
    that one trip through the deck picks up as many cards as it can.
    """
    lid = getCardName(getStepCard(plan[-1]))
    reason = f", so that the {lid} can move and turn up a card."
    for index, step in enumerate(plan):
        reordered = (step,) + plan[:index] + plan[index + 1 :]
        isLast = index == len(plan) - 1
        isInReach = findCard(seen, getStepCard(step)) is not None
        if isInReach and len(plan) == 1:
            return adviseStep(seen, step, plan, ", to turn up a card.")
        if isInReach and not isLast and planWorks(position, reordered):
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
    """The foundation; or else the pile whose top card is not about to leave,
    and is furthest from its own foundation.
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
