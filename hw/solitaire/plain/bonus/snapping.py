"""Snapping: a move is made at once, and only its picture is late. Each card
that has moved is drawn where it was, and a little nearer on every tick.

data.slides has a spot for each card that has not yet arrived.
"""

from hw.solitaire.fields import Bonus
from hw.solitaire.plain.layout import Spot, getAllSpots
from hw.solitaire.plain.selfTest import makeTestTable, moveByClicks


def startSlides(data: Bonus, drawnSpots: list[Spot]) -> None:
    """Call this after a change, with the spots that were drawn before it."""
    homes = getAllSpots(data)
    data.slides = [spot for spot in drawnSpots if spot not in homes]


def stepToward(now: int, goal: int) -> int:
    """A third of the way, so a card starts quickly and lands gently."""
    share, nearEnough = 0.33, 3
    if abs(goal - now) <= nearEnough:
        return goal
    return now + round(share * (goal - now))


def stepSlides(data: Bonus) -> None:
    nearer = []
    for card, homeX, homeY in getAllSpots(data):
        for slidingCard, x, y in data.slides:
            if slidingCard == card:
                x, y = stepToward(x, homeX), stepToward(y, homeY)
                nearer.append((card, x, y))
    startSlides(data, nearer)  # which leaves out those that have arrived


def testSnapping() -> None:
    data = makeTestTable()
    before = getAllSpots(data)
    moveByClicks(data, 0, 1, ("foundation", 0))
    startSlides(data, before)
    assert data.slides == [((1, "clubs"), 32, 176)]
    stepSlides(data)
    assert data.slides == [((1, "clubs"), 129, 136)]
    for _ in range(12):
        stepSlides(data)
    assert data.slides == []
