"""The computer player. It avoids moves that don't lead to turning up a card.

It never gets the real game, only `seen`: a copy in which every card that a
person could not have seen is blank. It states what it sees as a problem,
has search.py find a plan, and keeps to that plan. advice.py turns the plan
into real moves.

A mind is (problem, search, plan). The plan is None until the search is over,
and () if the search found nothing.
"""

import math
from types import SimpleNamespace
from typing import TypeAlias

from hw.answers.hw6 import isKing
from hw.solitaire.computer.cardBits import Group, getBit, getTwins, makeGroup
from hw.solitaire.computer.positions import (
    Position,
    getSafeSteps,
    getUnseenCards,
    takeStep,
)
from hw.solitaire.computer.search import (
    Plan,
    Problem,
    Search,
    Talon,
    continueSearch,
    getBestPlan,
    isSearchOver,
    planWorks,
    shrinkSearch,
    startSearch,
)
from hw.solitaire.fields import Game
from hw.solitaire.rules import loadState, saveState

Mind: TypeAlias = tuple[Problem, Search, Plan | None]


def lookAtTable(data: Game) -> Game:
    """Copy the game, with every card that a person hasn't seen left blank."""
    seen = SimpleNamespace()
    blank = None
    loadState(seen, saveState(data))
    seen.faceDown = [[blank] * len(pile) for pile in seen.faceDown]
    seen.deck[: seen.unseenCount] = [blank] * seen.unseenCount
    return seen


def getPosition(seen: Game) -> Position:
    bases = faceUp = home = 0
    for faceDown, pile in zip(seen.faceDown, seen.faceUp):
        faceUp |= makeGroup(pile)
        if pile != [] and (faceDown != [] or not isKing(pile[0])):
            bases |= getBit(pile[0])
    for foundation in seen.foundations:
        home |= makeGroup(foundation)
    deck = makeGroup(seen.deck[seen.unseenCount :] + seen.discardPile)
    return bases, faceUp & ~bases, home, deck


def getProblem(seen: Game) -> Problem:
    """Describe the table as a problem for the search.

    Until the whole deck has been seen, a better plan may still turn up. So
    until then, only a very cheap plan is accepted.
    """
    oneDeckCard = 10
    bases, stacked, home, deck = position = getPosition(seen)
    unseen = getUnseenCards(position)
    piles = zip(seen.faceDown, seen.faceUp)
    lids = tuple([(getBit(up[0]), len(down)) for down, up in piles if down])
    mostCost = math.inf
    if seen.unseenCount > 0:
        deck = getHarmlessDiscard(seen, unseen | bases)
        mostCost = oneDeckCard if deck != 0 else 0
    return (bases, stacked, home, deck), lids, unseen, mostCost


def getHarmlessDiscard(seen: Game, needy: Group) -> Group:
    """Return the top discard, unless it might take another card's place."""
    if seen.discardPile == [] or isKing(seen.discardPile[-1]):
        return 0
    bit = getBit(seen.discardPile[-1])
    return 0 if getTwins(bit) & needy else bit


def getTalon(seen: Game) -> Talon:
    cards = seen.discardPile + seen.deck[seen.unseenCount :][::-1]
    return tuple([getBit(card) for card in cards]), len(seen.discardPile)


def think(seen: Game, mind: Mind | None, positions: int) -> Mind:
    """Think a little more. Call this again until hasMadeUpMind(mind)."""
    problem = getProblem(seen)
    _, search, plan = changeMind(mind, problem)
    if plan is None:
        search = continueSearch(problem, search, positions)
        if isSearchOver(search):
            plan = getBestPlan(problem, search, getTalon(seen))
            search = shrinkSearch(search)
    return problem, search, plan


def changeMind(mind: Mind | None, problem: Problem) -> Mind:
    """Keep the plan if the last move was part of it, or else start over."""
    _, lids, _, _ = problem
    if mind is not None:
        oldProblem, search, plan = mind
        if oldProblem == problem:
            return mind
        rest = getRestOfPlan(plan, oldProblem, problem) if plan else None
        if rest is not None:
            return problem, search, rest
    # With no lids left, there is nothing to search for.
    return problem, startSearch(problem), None if lids else ()


def getRestOfPlan(plan: Plan, old: Problem, new: Problem) -> Plan | None:
    """Return what is left of a plan, if the last step was planned or safe."""
    oldPosition, *oldFacts = old
    position, *facts = new
    if facts != oldFacts:
        return None
    for step in list(plan) + getSafeSteps(oldPosition):
        rest = list(plan)
        if step in rest:
            rest.remove(step)
        wasTaken = takeStep(oldPosition, step) == position
        if wasTaken and planWorks(position, tuple(rest)):
            return tuple(rest)
    return None


def hasMadeUpMind(mind: Mind) -> bool:
    _, _, plan = mind
    return plan is not None


def isProvedStuck(seen: Game, mind: Mind) -> bool:
    """Whether the search tried everything, and no card can be turned up."""
    _, (queue, _, _, found), _ = mind
    return seen.unseenCount == 0 and queue == [] and found == []
