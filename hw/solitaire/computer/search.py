"""The search for the best way to turn up one more card.

A lid is a card that lies on face-down cards. A plan is a tuple of steps
whose last step moves a lid. Each step has a cost, for what it uses up. The
search tries the cheapest steps first, goes on a little past the first plan
that it finds, and then takes the plan with the best outcome for its cost.

A problem is (position, lids, unseen cards, the most a plan may cost), where
each lid is (its bit, how many cards it hides).
A talon is (the deck's cards in the order of drawing, how many are drawn).
A search is (queue, visited, count, found). It can stop and go on later:
    queue     (cost, position, steps so far), in a heap, cheapest first
    visited   lists of positions; a position's hash says which list it is in
    count     how many positions have been looked at
    found     (cost less outcome, cost, plan) for each plan so far
"""

import heapq
from typing import TypeAlias

from hw.solitaire.computer.cardBits import Group, getNextUp, getSafeCards
from hw.solitaire.computer.positions import (
    Position,
    Step,
    canTakeStep,
    getMostAtHome,
    getReachableOnPiles,
    getUsefulSteps,
    takeStep,
)
from hw.solitaire.computer.weights import getDrawCost, getStepCosts, getWorths

Plan: TypeAlias = tuple[Step, ...]
Lids: TypeAlias = tuple[tuple[Group, int], ...]
Problem: TypeAlias = tuple[Position, Lids, Group, float]
Talon: TypeAlias = tuple[tuple[Group, ...], int]
Node: TypeAlias = tuple[int, Position, Plan]
Found: TypeAlias = tuple[float, int, Plan]
Search: TypeAlias = tuple[list[Node], list[list[Position]], int, list[Found]]


def getStepCost(position: Position, step: Step) -> int:
    _, _, home, deck = position
    bit, goesHome = step
    toPile, deckKing, toHome, pileToHome, homeToPile, emptying = getStepCosts()
    kings = 0xF000000000000
    if goesHome and bit & getSafeCards(home):
        return 0
    if goesHome:
        return toHome if bit & deck else pileToHome
    if bit & deck:
        return deckKing if bit & kings else toPile
    return homeToPile if bit & home else emptying


def rateOutcome(problem: Problem, position: Position, lid: Group) -> float:
    """Rate the position that a plan ends in, having just moved this lid.

    It is good to open a deep pile, and to leave places for unseen cards.
    """
    _, lids, unseen, _ = problem
    perHidden, perRank, perAny, perPile, perLid, perHome = getWorths()
    bitsPerRank = 4
    onPiles = getReachableOnPiles(position)
    home = getMostAtHome(position)
    rating = perAny * (unseen & (onPiles | getNextUp(home))).bit_count()
    rating += perPile * (unseen & onPiles).bit_count()
    rating += perHome * home.bit_count()
    for bit, hiddenCount in lids:
        if bit == lid:
            rank = (lid.bit_length() - 1) // bitsPerRank
            rating += perHidden * hiddenCount + perRank * rank
        elif bit & onPiles:
            rating += perLid
    return rating


def startSearch(problem: Problem) -> Search:
    position, _, _, _ = problem
    listCount = 509
    return [(0, position, ())], [[] for _ in range(listCount)], 0, []


def isSearchOver(search: Search) -> bool:
    queue, _, count, found = search
    lookPast = 45
    enoughToChoose = 200
    enoughToGiveUp = 30_000
    if queue == [] or count >= enoughToGiveUp:
        return True
    if found == []:
        return False
    _, cheapestPlanCost, _ = found[0]
    nextCost, _, _ = queue[0]
    return count >= enoughToChoose or nextCost > cheapestPlanCost + lookPast


def continueSearch(problem: Problem, search: Search, turns: int) -> Search:
    """Take up to this many positions off the queue."""
    queue, visited, count, found = search
    for _ in range(turns):
        if isSearchOver((queue, visited, count, found)):
            break
        node = heapq.heappop(queue)
        _, position, _ = node
        similar = visited[hash(position) % len(visited)]
        if position not in similar:
            similar.append(position)
            count += 1
            trySteps(problem, node, queue, found)
    return queue, visited, count, found


def trySteps(
    problem: Problem, node: Node, queue: list[Node], found: list[Found]
) -> None:
    """Try each useful step. Moving a lid ends a plan; the rest are queued."""
    _, lids, _, mostCost = problem
    cost, position, steps = node
    lidBits = [bit for bit, _ in lids]
    for step in getUsefulSteps(position):
        bit, _ = step
        after = takeStep(position, step)
        if bit in lidBits:
            rating = rateOutcome(problem, after, bit)
            found.append((cost - rating, cost, steps + (step,)))
            continue
        newCost = cost + getStepCost(position, step)
        if newCost <= mostCost:
            heapq.heappush(queue, (newCost, after, steps + (step,)))


def shrinkSearch(search: Search) -> Search:
    """Keep just enough of a finished search to tell how it ended."""
    queue, _, count, found = search
    return queue[:1], [], count, found[:1]


def planWorks(position: Position, plan: Plan) -> bool:
    for step in plan:
        if not canTakeStep(position, step):
            return False
        position = takeStep(position, step)
    return True


def countDraws(plan: Plan, talon: Talon) -> int:
    """Count the draws that bring up the plan's deck cards, in order."""
    bits, drawn = talon
    order = list(bits)
    draws = 0
    for bit, _ in plan:
        if bit in order:
            index = order.index(bit)
            if index + 1 < drawn:  # it is buried, so go round to the start
                draws += len(order) - drawn + 1
                drawn = 0
            draws += index + 1 - drawn
            drawn = index
            order.pop(index)
    return draws


def getBestPlan(
    problem: Problem, search: Search, talon: Talon = ((), 0)
) -> Plan:
    """Return the best plan without any needless steps, or () if none."""
    position, _, _, _ = problem
    _, _, _, found = search
    if found == []:
        return ()
    perDraw = getDrawCost()
    rated = []
    for netCost, cost, plan in found:
        rated.append((netCost + perDraw * countDraws(plan, talon), cost, plan))
    _, _, plan = min(rated)
    for index in range(len(plan) - 2, -1, -1):
        shorter = plan[:index] + plan[index + 1 :]
        if planWorks(position, shorter):
            plan = shorter
    return plan
