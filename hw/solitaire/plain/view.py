"""The canvas is empty before each drawing. These never change data."""

from tkinter import Canvas

from hw.common.cards import makeDeck
from hw.solitaire.fields import Plain
from hw.solitaire.plain.layout import Spot, getAllSpots, getBox, getCorner
from hw.solitaire.rules import getAllPlaces, isFaceDown, isWon


def redrawAll(canvas: Canvas, data: Plain) -> None:
    advice = "Click a card, and then where it goes. N deals a new game."
    spots = getAllSpots(data)
    drawTable(canvas, data, spots, advice)
    drawCards(canvas, data, spots)
    drawSelection(canvas, data)  # after the cards, so that it is on top


def drawTable(
    canvas: Canvas, data: Plain, spots: list[Spot], advice: str
) -> None:
    """The felt, the words, and an outline at each place that has no card."""
    window = (0, 0, data.width, data.height)
    canvas.create_rectangle(window, fill="#14603c", width=0)
    drawWords(canvas, data.width / 2, data.topRowY / 2, advice, size=16)
    if isWon(data):
        drawWords(canvas, data.width / 2, data.height / 2, "You win!", size=80)
    cardCorners = [(x, y) for _, x, y in spots]
    for place in getAllPlaces():
        x, y = getCorner(data, place)
        if (x, y) not in cardCorners:
            box = (x, y, x + data.cardWidth, y + data.cardHeight)
            canvas.create_rectangle(box, outline="#8fc7a8", width=2)


def drawCards(canvas: Canvas, data: Plain, spots: list[Spot]) -> None:
    """Draw the cards, and mark an empty deck that can be gone through again."""
    if data.deck == [] and data.discardPile != []:
        left, top = getCorner(data, ("deck", 0))
        middleX, middleY = left + data.cardWidth / 2, top + data.cardHeight / 2
        drawWords(canvas, middleX, middleY, "Again", size=18)
    deck = makeDeck()
    for card, x, y in spots:
        picture = data.facePictures[deck.index(card)]
        if isFaceDown(data, card):
            picture = data.backPicture
        canvas.create_image(x, y, image=picture, anchor="nw")


def drawSelection(canvas: Canvas, data: Plain) -> None:
    """One frame goes around the selected card and all the cards on it."""
    if data.selection is not None:
        box = getBox(data, data.selection)
        canvas.create_rectangle(box, outline="gold", width=5)


def drawWords(canvas: Canvas, x: float, y: float, text: str, size: int) -> None:
    font = ("Helvetica", -size, "bold")  # a negative size means pixels
    canvas.create_text(x, y, text=text, font=font, fill="white")
