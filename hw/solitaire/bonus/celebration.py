"""After a win, the cards leave the foundations and circle the table.

Every position is worked out from the time since the win.
"""

import math

from hw.common.boxes import Point
from hw.common.sliding import Sprite, blendSprites, easeOut, startSlides
from hw.solitaire.fields import Data
from hw.solitaire.layout import getSprites, getTableMiddle, getTableSprites


def setCelebrating(data: Data, isOn: bool) -> None:
    data.celebrationStart = data.now if isOn else None


def getSecondsSinceWin(data: Data) -> float:
    assert data.celebrationStart is not None
    return data.now - data.celebrationStart


def getDancePoint(data: Data, share: float, seconds: float) -> Point:
    """Return a point on a turning ring, which swells into a flower and back.

    `share` is how far around the ring the point is, from 0 to 1.
    """
    sideRoom, topRoom = 100, 14
    middleY = getTableMiddle(data)
    radiusX = data.width / 2 - sideRoom
    radiusY = middleY - data.statusBottom - data.cardHeight / 2 - topRoom
    turnSpeed = 0.55
    petals = 6
    swellSpeed = 0.9
    petalDepth = 0.15
    angle = 2 * math.pi * share + turnSpeed * seconds
    swell = petalDepth * (1 - math.cos(swellSpeed * seconds)) / 2
    reach = 1 - swell * (1 + math.cos(petals * angle - 2 * seconds))
    x = data.width / 2 + radiusX * reach * math.sin(angle)
    y = middleY - radiusY * reach * math.cos(angle)
    return x - data.cardWidth / 2, y - data.cardHeight / 2


def getDancingSprites(data: Data) -> list[Sprite]:
    firstLeaves = 0.3  # seconds
    stagger = 0.045  # seconds
    flight = 0.7  # seconds
    seconds = getSecondsSinceWin(data)
    sprites = getTableSprites(data)
    waiting = []
    dancing = []
    for index, sprite in enumerate(sprites):
        share = index / len(sprites)
        leaves = firstLeaves + stagger * (len(sprites) - 1 - index)
        if seconds < leaves:
            waiting.append(sprite)
        else:
            x, y = getDancePoint(data, share, seconds)
            amount = easeOut(min((seconds - leaves) / flight, 1))
            card, _, _, _ = sprite
            goal = (card, x, y, True)
            dancing.append(blendSprites(sprite, goal, amount))
    return waiting + dancing


def isCelebrationOver(data: Data) -> bool:
    longest = 20  # seconds
    return getSecondsSinceWin(data) > longest


def endCelebration(data: Data) -> None:
    """Slide the cards back to the foundations."""
    if data.celebrationStart is not None:
        startSlides(
            data, getDancingSprites(data), getSprites(data), seconds=0.45
        )
        setCelebrating(data, False)
