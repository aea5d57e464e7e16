"""Drawing cards."""

from tkinter import Canvas

from hw.answers.hw6 import getSuits
from hw.common.cards import Card
from hw.common.fields import CardImages
from hw.common.sliding import Sprite, getSpriteCorner


def drawCard(
    canvas: Canvas,
    data: CardImages,
    card: Card,
    x: float,
    y: float,
    isFaceUp: bool,
) -> None:
    """Draw a card with its top left corner at (x, y)."""
    rank, suit = card
    image = data.backImage
    if isFaceUp:
        image = data.cardImages[getSuits().index(suit)][rank - 1]
    canvas.create_image(x, y, image=image, anchor="nw")


def drawSprites(
    canvas: Canvas, data: CardImages, sprites: list[Sprite]
) -> None:
    """Draw the sprites, except those that the next one hides completely."""
    for index, (card, x, y, isFaceUp) in enumerate(sprites):
        isLast = index == len(sprites) - 1
        if isLast or getSpriteCorner(sprites[index + 1]) != (x, y):
            drawCard(canvas, data, card, x, y, isFaceUp)
