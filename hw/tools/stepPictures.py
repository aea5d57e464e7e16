"""The pictures of "Solitaire in steps", from the plain answer's own code."""

from collections.abc import Callable
from functools import partial
from tkinter import Canvas

import eventBasedAnimation
from hw.common.cards import makeDeck
from hw.solitaire import rules
from hw.solitaire.fields import Plain
from hw.solitaire.plain import controls, layout, view
from hw.solitaire.rules import Place
from hw.tools.camera import Camera, Waits
from hw.tools.games import openGame

HEIGHT, TALLEST_HEIGHT = 430, 700


def drawDeck(canvas: Canvas, data: Plain) -> None:
    canvas.create_rectangle(0, 0, data.width, data.height, fill="#14603c")
    for index, card in enumerate(makeDeck()):
        row, col = divmod(index, 13)
        view.drawCard(canvas, data, card, 32 + 49 * col, 14 + 102 * row, True)


def showDeck() -> None:
    eventBasedAnimation.run(
        initFn=controls.init, drawFn=drawDeck, width=723, height=800
    )


def clickOn(camera: Camera, place: Place) -> None:
    spots = layout.getSpots(camera.data, place)
    x, y = spots[-1][1:] if spots else layout.getCorner(camera.data, place)
    camera.click(x + 9, y + 9)


def shoot(name: str, places: list[Place], camera: Camera) -> Waits:
    for place in places:
        clickOn(camera, place)
    yield 0.3
    camera.save(f"step-{name}", TALLEST_HEIGHT if name == "tallest" else HEIGHT)


def shootWin(camera: Camera) -> Waits:
    while not rules.isWon(camera.data):
        for place in rules.getPlaces("pile"):
            clickOn(camera, place)
            clickOn(camera, ("foundation", 0))
            camera.click(1, 1)
    yield 0.3
    camera.save("step-win", HEIGHT + 40)


openPlain = partial(openGame, "solitaire", isPlain=True)
MOVES: list[Place] = [("pile", 0), ("pile", 1), ("pile", 2), ("pile", 0)]
STEP_SHOOTS: list[tuple[Callable[[], None], Callable[[Camera], Waits]]] = [
    (showDeck, partial(shoot, "cards", [])),
    (partial(openPlain, deal=1), partial(shoot, "deal", [])),
    (partial(openPlain, scene="tallest"), partial(shoot, "tallest", [])),
    (partial(openPlain, deal=1), partial(shoot, "select", [("pile", 2)])),
    (partial(openPlain, deal=1), partial(shoot, "deck", [("deck", 0)])),
    (partial(openPlain, deal=1), partial(shoot, "piles", MOVES)),
    (partial(openPlain, scene="almost-won"), shootWin),
]
