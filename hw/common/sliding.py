"""Cards that slide to their places.

A sprite is (card, x, y, isFaceUp): one card as it is drawn. A game's layout
lists its sprites, lowest first. When the state changes, the sprites jump,
and a slide only makes one *look* as if it were still on its way.

A slide is (the sprite before, the sprite after, its start, its seconds).
"""

from tkinter import Canvas
from typing import TypeAlias

from hw.common.boxes import Data
from hw.common.cards import Card
from hw.common.images import drawCard

Sprite: TypeAlias = tuple[Card, float, float, bool]
Slide: TypeAlias = tuple[Sprite, Sprite, float, float]


def startSlides(
    data: Data,
    before: list[Sprite],
    after: list[Sprite],
    seconds: float = 0.22,
    stagger: float = 0,
) -> None:
    """Slide each card that has moved; `stagger` seconds after the last."""
    cardsBefore = [card for card, _, _, _ in before]
    dropFinishedSlides(data)
    underWay = [slide for slide in data.slides if getProgress(data, slide) > 0]
    data.slides = [slide for slide in underWay if slide[1] in after]
    arriving = [new for _, new, _, _ in data.slides]  # these just carry on
    for new in after:
        if new[0] in cardsBefore and new not in arriving:
            old = before[cardsBefore.index(new[0])]
            if old[1:3] != new[1:3]:
                start = data.now + stagger * len(data.slides)
                data.slides.append((old, new, start, seconds))


def getProgress(data: Data, slide: Slide) -> float:
    """From 0 before the slide starts to 1 when it is over."""
    _, _, start, seconds = slide
    return float(min(max((data.now - start) / seconds, 0), 1))


def dropFinishedSlides(data: Data) -> None:
    data.slides = [
        slide for slide in data.slides if getProgress(data, slide) < 1
    ]


def easeOut(progress: float) -> float:
    """Quick at first, and gentle at the end."""
    return 1 - (1 - progress) ** 3


def blendSprites(old: Sprite, new: Sprite, amount: float) -> Sprite:
    """The card part of the way from old to new; it turns over halfway."""
    card, oldX, oldY, wasFaceUp = old
    _, x, y, isFaceUp = new
    x, y = oldX + (x - oldX) * amount, oldY + (y - oldY) * amount
    return card, x, y, isFaceUp if amount > 1 / 2 else wasFaceUp


def applySlides(data: Data, sprites: list[Sprite]) -> list[Sprite]:
    """The sprites as they look just now, with the sliding ones on top."""
    slidingCards = [old[0] for old, _, _, _ in data.slides]
    resting, waiting, moving = [], [], []
    for sprite in sprites:
        if sprite[0] not in slidingCards:
            resting.append(sprite)
            continue
        slide = data.slides[slidingCards.index(sprite[0])]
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
    """A squared-up stack, which looks thicker the more cards it has."""
    cardsPerLayer, layerWidth = 8, 2
    return [
        (card, x + depth // cardsPerLayer * layerWidth, y, isFaceUp)
        for depth, card in enumerate(cards)
    ]


def drawSprites(canvas: Canvas, data: Data, sprites: list[Sprite]) -> None:
    """Draw the sprites, except those that the next one hides completely."""
    for index, (card, x, y, isFaceUp) in enumerate(sprites):
        isLast = index == len(sprites) - 1
        if isLast or sprites[index + 1][1:3] != (x, y):
            drawCard(canvas, data, card, x, y, isFaceUp)
