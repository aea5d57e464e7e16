"""These change data, and never draw. data.selection is the grip that is
selected, or None.
"""

import inspect
import os
import random
from tkinter import Event, PhotoImage

import eventBasedAnimation
from hw.common.cards import makeDeck
from hw.solitaire.fields import Plain
from hw.solitaire.plain.layout import findGrip, initLayout
from hw.solitaire.rules import (
    Move,
    aimAt,
    dealPiles,
    getDrawMove,
    getKind,
    getMostToLift,
    isLegalMove,
    isWon,
    moveCards,
)


def init(data: Plain) -> None:
    data.windowTitle = "Solitaire"
    initLayout(data)
    loadPictures(data)
    startGame(data)


def findCardFolder() -> str:
    """The folder of card pictures: beside this file, or else the framework."""
    thisFile = inspect.getfile(findCardFolder)  # the file that has this code
    folder = os.path.join(os.path.dirname(thisFile), "playing-card-gifs")
    if os.path.isdir(folder):
        return folder
    frameworkFile = inspect.getfile(eventBasedAnimation)
    return os.path.join(os.path.dirname(frameworkFile), "playing-card-gifs")


def loadPictures(data: Plain) -> None:
    """Load the pictures once, and keep them in data, or Tk forgets them."""
    folder = findCardFolder()
    data.backPicture = PhotoImage(file=f"{folder}/x1.gif")
    data.facePictures = []  # in the same order as the cards of makeDeck()
    for rank, suit in makeDeck():
        picture = PhotoImage(file=f"{folder}/{suit[0]}{rank}.gif")
        data.facePictures.append(picture)


def startGame(data: Plain) -> None:
    cards = makeDeck()
    random.shuffle(cards)
    dealPiles(data, cards)
    data.selection = None


def keyPressed(event: Event, data: Plain) -> None:
    if event.keysym in ("n", "N"):
        startGame(data)


def mousePressed(event: Event, data: Plain) -> None:
    if not isWon(data):
        clickTable(data, event.x, event.y)


def clickTable(data: Plain, x: int, y: int) -> None:
    """A first click selects cards, and a second says where they go."""
    grip = findGrip(data, x, y)
    selection = data.selection
    # Any click ends the old selection. No card may move to its own place, so
    # a second click on the same card does only that: it deselects the card.
    data.selection = None
    if grip is None:
        return
    place, count = grip
    if getKind(place) == "deck":
        tryMove(data, getDrawMove(data))
    elif selection is not None:
        tryMove(data, aimAt(data, selection, place))
    elif 1 <= count <= getMostToLift(data, place):
        data.selection = grip


def tryMove(data: Plain, move: Move) -> None:
    if isLegalMove(data, move):
        moveCards(data, move)
