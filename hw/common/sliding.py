"""Cards that slide to their places.

A sprite is (card, x, y, isFaceUp): one card as it is drawn. A game's layout
lists its sprites, lowest first. When the state changes, the sprites jump,
and a slide only makes one *look* as if it were still on its way.

A slide is (the sprite before, the sprite after, its start, its seconds).
"""

from typing import TypeAlias

from hw.common.boxes import Point
from hw.common.cards import Card
from hw.common.fields import Sliding

Sprite: TypeAlias = tuple[Card, float, float, bool]
Slide: TypeAlias = tuple[Sprite, Sprite, float, float]


def getSpriteCorner(sprite: Sprite) -> Point:
    _, x, y, _ = sprite
    return x, y


def getSpriteCards(sprites: list[Sprite]) -> list[Card]:
    return [card for card, _, _, _ in sprites]


def startSlides(
    data: Sliding,
    before: list[Sprite],
    after: list[Sprite],
    seconds: float = 0.22,
    stagger: float = 0,
) -> None:
    """Slide each card that has moved from its old place to its new one.

    Each slide starts `stagger` seconds after the one before.
    """
    cardsBefore = getSpriteCards(before)
    data.slides = [s for s in data.slides if isOnItsWay(data, s, after)]
    arriving = [new for _, new, _, _ in data.slides]  # these just carry on
    for new in after:
        card, x, y, _ = new
        if card in cardsBefore and new not in arriving:
            old = before[cardsBefore.index(card)]
            if getSpriteCorner(old) != (x, y):
                start = data.now + stagger * len(data.slides)
                data.slides.append((old, new, start, seconds))


def isOnItsWay(data: Sliding, slide: Slide, sprites: list[Sprite]) -> bool:
    """Whether the slide is under way, and ends as one of these sprites."""
    _, new, _, _ = slide
    return 0 < getProgress(data, slide) < 1 and new in sprites


def getProgress(data: Sliding, slide: Slide) -> float:
    """Return how far along a slide is, from 0 to 1."""
    _, _, start, seconds = slide
    return min(max((data.now - start) / seconds, 0), 1)


def dropFinishedSlides(data: Sliding) -> None:
    data.slides = [
        slide for slide in data.slides if getProgress(data, slide) < 1
    ]


def easeOut(progress: float) -> float:
    """Turn steady progress into motion that starts fast and slows down."""
    left = 1 - progress
    return 1 - left * left * left


def blendSprites(old: Sprite, new: Sprite, amount: float) -> Sprite:
    """Place a card part of the way from old to new. It flips halfway."""
    card, oldX, oldY, wasFaceUp = old
    _, x, y, isFaceUp = new
    x, y = oldX + (x - oldX) * amount, oldY + (y - oldY) * amount
    return card, x, y, isFaceUp if amount > 1 / 2 else wasFaceUp


def applySlides(data: Sliding, sprites: list[Sprite]) -> list[Sprite]:
    """Return the sprites as they look just now, with sliding ones on top."""
    slidingCards = getSpriteCards([old for old, _, _, _ in data.slides])
    resting = []
    waiting = []
    moving = []
    for sprite in sprites:
        card, _, _, _ = sprite
        if card not in slidingCards:
            resting.append(sprite)
            continue
        slide = data.slides[slidingCards.index(card)]
        old, _, start, _ = slide
        if data.now < start:
            waiting.append(old)
        else:
            amount = easeOut(getProgress(data, slide))
            moving.append(blendSprites(old, sprite, amount))
    return resting + waiting[::-1] + moving


def stackSprites(
    cards: list[Card], x: float, y: float, isFaceUp: bool
) -> list[Sprite]:
    """Lay out a neat stack, which looks thicker the more cards it has."""
    cardsPerLayer = 8
    layerWidth = 2
    return [
        (card, x + depth // cardsPerLayer * layerWidth, y, isFaceUp)
        for depth, card in enumerate(cards)
    ]
