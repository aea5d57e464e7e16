"""Remakes every picture in the docs, by playing the real windows.

It needs a screen of 1280x800 or more, with nothing in front of the window.
"""

import random
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PIL import Image

import eventBasedAnimation
from hw.common.boxes import getCenter
from hw.menu.computerPlayer import ComputerPlayer
from hw.menu.games import openGame
from hw.menu.menu import showMenu
from hw.menu.solitaireScenes import playUntil
from hw.parity.layout import getSpotBox
from hw.solitaire.fields import Game
from hw.solitaire.rules import getLegalMoves
from hw.tools.upkeep.pictures.camera import Camera, Waits, runScript
from hw.tools.upkeep.pictures.stepPictures import STEP_SHOOTS

GIF_HEIGHT = 620
GIF_SCALE = 0.64
GIF_SECONDS = 16
GIF_FRAME_SECONDS = 0.08


def isWorthShowing(game: Game) -> bool:
    """Whether the table is well filled, and the top discard can be played."""
    isFull = all(game.foundations) and max(map(len, game.faceUp)) >= 6
    return isFull and bool(getLegalMoves(game, ("discard", 0), 1))


def shootSolitaire(camera: Camera) -> Waits:
    playUntil(camera.data, ComputerPlayer, isWorthShowing, "")
    camera.press("h")
    yield 0.5
    camera.save("solitaire", GIF_HEIGHT)


def filmSolitaire(camera: Camera) -> Waits:
    frames = []
    times = []
    camera.press("s a")
    yield 1.5  # past the first look through the deck
    camera.press("s s")
    end = time.monotonic() + GIF_SECONDS
    while time.monotonic() < end:
        times.append(time.monotonic())
        frames.append(camera.grab(GIF_HEIGHT))
        yield max(GIF_FRAME_SECONDS - (time.monotonic() - times[-1]), 0.02)
    size = [round(side * GIF_SCALE) for side in frames[0].size]
    frames = [frame.resize((size[0], size[1])) for frame in frames]
    palette = frames[-1].quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=2)
    frames = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    frames[0].save(
        camera.folder / "ai-mode.gif",
        save_all=True,
        append_images=frames[1:],
        duration=[1000 * (b - a) for a, b in zip(times, [*times[1:], end + 1])],
        loop=0,
    )


def shootTetris(camera: Camera) -> Waits:
    camera.press("Down")
    yield 1.2
    camera.save("tetris")
    camera.press("b c space x Left Left")
    yield 2
    camera.save("tetris-bonus")


def shootPlainTetris(camera: Camera) -> Waits:
    yield 0.2
    camera.save("tetris-plain")


def shootParity(camera: Camera) -> Waits:
    camera.press("Return Return")
    camera.click(*getCenter(getSpotBox(camera.data, (2, 3))))
    camera.press("Return Return")
    yield 1.2
    camera.save("parity")
    camera.press("4 Return Return")
    camera.click(*getCenter(getSpotBox(camera.data, (1, 4))))
    camera.press("Return")
    yield 1.6
    camera.save("parity-message")


def shootDelight(camera: Camera) -> Waits:
    camera.press("space space space")
    for _ in range(60):  # some of these pairs allow a discard
        camera.press("{} {}".format(*random.sample("1234", 2)))
    camera.press("space h")
    yield 0.6
    camera.save("idiots-delight")


def shootWar(camera: Camera) -> Waits:
    for step in range(200):
        if step < 70 or len(camera.data.tables[0]) < 5:  # go on until a war
            camera.press("space")
    yield 0.6
    camera.save("war")
    camera.press("o o" + " Right" * 15)
    yield 0.6
    camera.save("war-operations")


def shootMenu(camera: Camera) -> Waits:
    yield 0.2
    camera.save("menu")


def savePictures(folder: Path) -> None:
    shoots: list[tuple[Callable[[], Any], Callable[[Camera], Waits]]] = [
        (partial(openGame, "solitaire"), shootSolitaire),
        (partial(openGame, "solitaire", deal=3), filmSolitaire),
        (partial(openGame, "tetris", scene="four-rows"), shootTetris),
        (partial(openGame, "parity"), shootParity),
        (partial(openGame, "idiots-delight", deal=7), shootDelight),
        (partial(openGame, "war", deal=2), shootWar),
        (showMenu, shootMenu),
        (partial(openGame, "tetris", scene="four-rows", isPlain=True), shootPlainTetris),
        *STEP_SHOOTS,
    ]
    folder.mkdir(parents=True, exist_ok=True)
    for play, script in shoots:
        random.seed(112)
        eventBasedAnimation.startFrom(play, partial(runScript, script, folder))
    print(f"Remade the pictures in {folder}")
