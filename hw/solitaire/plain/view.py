"""The framework calls redrawAll on an empty canvas. These never change data."""

from tkinter import Canvas

from hw.common.cards import Card, makeDeck
from hw.solitaire.fields import Plain
from hw.solitaire.plain.layout import getCorner, getSpots
from hw.solitaire.rules import Place, getAllPlaces, getCards, getKind, isWon


def redrawAll(canvas: Canvas, data: Plain) -> None:
    feltColor, middleX = "#14603c", data.width / 2
    window = (0, 0, data.width, data.height)
    canvas.create_rectangle(window, fill=feltColor, width=0)
    advice = "Click a card, and then where it goes. N deals a new game."
    drawWords(canvas, middleX, data.topRowY / 2, advice, size=16)
    for place in getAllPlaces():
        drawPlace(canvas, data, place)
    drawSelection(canvas, data)  # after the cards, so that it is on top
    if isWon(data):
        drawWords(canvas, middleX, data.height / 2, "You win!", size=80)


def drawPlace(canvas: Canvas, data: Plain, place: Place) -> None:
    spots = getSpots(data, place)
    if spots == []:
        x, y = getCorner(data, place)
        box = (x, y, x + data.cardWidth, y + data.cardHeight)
        canvas.create_rectangle(box, outline="#8fc7a8", width=2)
    for card, x, y in spots:
        isFaceUp = getKind(place) != "deck" and card in getCards(data, place)
        drawCard(canvas, data, card, x, y, isFaceUp)


def drawCard(
    canvas: Canvas, data: Plain, card: Card, x: int, y: int, isFaceUp: bool
) -> None:
    picture = data.backPicture
    if isFaceUp:
        picture = data.facePictures[makeDeck().index(card)]
    canvas.create_image(x, y, image=picture, anchor="nw")


def drawSelection(canvas: Canvas, data: Plain) -> None:
    """One frame goes round the selected card and all the cards on it."""
    if data.selection is None:
        return
    place, count = data.selection
    spots = getSpots(data, place)
    _, left, top = spots[-count]
    _, _, lastTop = spots[-1]
    box = (left, top, left + data.cardWidth, lastTop + data.cardHeight)
    canvas.create_rectangle(box, outline="gold", width=5)


def drawWords(canvas: Canvas, x: float, y: float, text: str, size: int) -> None:
    font = ("Helvetica", -size, "bold")  # a negative size means pixels
    canvas.create_text(x, y, text=text, font=font, fill="white")
