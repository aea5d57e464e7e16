"""The tutorials' pictures. Each shows the starter, filled in up to that step."""

import random
from collections.abc import Callable
from functools import partial
from tkinter import Canvas
from typing import Any

import eventBasedAnimation
from hw.answers import hw6
from hw.answers.hw6c import startPiece
from hw.menu import solitaireScenes, tetrisScenes
from hw.menu.games import openGame
from hw.solitaire.fields import Plain
from hw.solitaire.rules import Place
from hw.tools.student.starter import makeStarter
from hw.tools.student.tutorials import TUTORIALS
from hw.tools.upkeep.pictures.camera import Camera, Waits

HEIGHT = 430
TALLEST_HEIGHT = 700


def playStep(game: str, number: int) -> None:
    tutorial = TUTORIALS[game]
    program = {"__name__": game}
    written = [name for step in tutorial.steps[:number] for name in step.briefs]
    exec(makeStarter(tutorial, written), program)
    random.seed(1)  # for Solitaire, that is deal 1
    eval(f"play{game.title()}()", program)


def drawDeck(canvas: Canvas, data: Plain) -> None:
    canvas.create_rectangle(0, 0, data.width, data.height, fill="#14603c")
    for index, picture in enumerate(data.facePictures):
        row, col = divmod(index, 13)
        x, y = 32 + 49 * col, 14 + 102 * row
        canvas.create_image(x, y, image=picture, anchor="nw")


def showDeck() -> None:
    eventBasedAnimation.run(initFn=hw6.init, drawFn=drawDeck, width=723, height=800)


def clickOn(camera: Camera, place: Place) -> None:
    left, top, _, _ = hw6.getBox(camera.data, (place, 1))
    camera.click(left + 9, top + 9)


def shoot(name: str, places: list[Place], camera: Camera) -> Waits:
    for place in places:
        clickOn(camera, place)
    yield 0.3
    camera.save(f"step-{name}", HEIGHT)


def shootTallest(camera: Camera) -> Waits:
    solitaireScenes.setUpScene(camera.data, "tallest", isPlain=True)
    yield 0.3
    camera.save("step-tallest", TALLEST_HEIGHT)


def shootWin(camera: Camera) -> Waits:
    solitaireScenes.setUpScene(camera.data, "almost-won", isPlain=True)
    while not hw6.isWon(camera.data):
        for place in hw6.getPlaces("pile"):
            clickOn(camera, place)
            clickOn(camera, ("foundation", 0))
            camera.click(1, 1)
    yield 0.3
    camera.save("step-win", HEIGHT + 40)


def shootBonuses(camera: Camera) -> Waits:
    camera.click(260, 100)  # Hint
    yield 0.3
    camera.save("step-bonuses", HEIGHT)


def shootTetris(name: str, piece: int, keys: str, camera: Camera) -> Waits:
    data: Any = camera.data
    data.timerDelay = 10**6
    if name == "rows":
        tetrisScenes.setUpScene(data, "split-rows", isPlain=True)
    elif name != "board":
        startPiece(data, piece)
    camera.press(keys)
    yield 0.3
    camera.save(f"tetris-{name}")


MOVES: list[Place] = [("pile", 0), ("pile", 1), ("pile", 2), ("pile", 0)]
SPREAD = "Left Left Left space Right Right Right space Up space "
solitaire, tetris = (partial(playStep, g) for g in ["solitaire", "tetris"])
STEP_SHOOTS: list[tuple[Callable[[], None], Callable[[Camera], Waits]]] = [
    (partial(solitaire, 1), partial(shoot, "table", [])),
    (showDeck, partial(shoot, "cards", [])),
    (partial(solitaire, 3), partial(shoot, "deal", [])),
    (partial(solitaire, 3), shootTallest),
    (partial(solitaire, 4), partial(shoot, "select", [("pile", 2)])),
    (partial(solitaire, 5), partial(shoot, "deck", [("deck", 0)])),
    (partial(solitaire, 6), partial(shoot, "piles", MOVES)),
    (partial(solitaire, 7), shootWin),
    (partial(openGame, "solitaire", 1, isBonus=True, isPlain=True), shootBonuses),
    *[
        (partial(tetris, number), partial(shootTetris, *shot))
        for number, shot in enumerate(
            [
                ("board", 0, "x"),
                ("piece", 1, "x"),
                ("moved", 1, "Left " * 4 + "Down " * 5),
                ("turned", 1, "Down " * 5 + "Up"),
                ("over", 6, SPREAD * 2 + "space " * 12),
                ("rows", 0, "space"),
            ],
            1,
        )
    ],
]
