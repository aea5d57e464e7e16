"""Remakes every picture in the docs, by playing the real windows.

It needs a screen of 1280x800 or more, with nothing in front of the window.
A script is a generator that sends events, and yields how long to wait.
"""

import random
import time
import tkinter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from PIL import Image, ImageGrab

import eventBasedAnimation
from hw.common.boxes import Data, getCenter
from hw.parity.layout import getSpotBox
from hw.solitaire.rules import getLegalMoves
from hw.tools.games import openGame
from hw.tools.menu import showMenu
from hw.tools.scenes import byComputer

Waits = Iterator[float]
GIF_HEIGHT, GIF_SCALE, GIF_SECONDS, GIF_FRAME_SECONDS = 620, 0.64, 16, 0.08


class Camera:
    """The open window: sends it events, and saves what it shows."""

    def __init__(self, data: Data, folder: Path) -> None:
        self.data, self.folder = data, folder
        self.root = vars(tkinter)["_default_root"]
        self.canvas = self.root.pack_slaves()[0]

    def press(self, keys: str) -> None:
        for key in keys.split():
            self.canvas.event_generate("<KeyPress>", keysym=key)
            self.canvas.event_generate("<KeyRelease>", keysym=key)

    def click(self, x: float, y: float) -> None:
        for event in ["<Button-1>", "<ButtonRelease-1>"]:
            self.canvas.event_generate(event, x=int(x), y=int(y))

    def grab(self, height: int) -> Image.Image:
        x, y = self.canvas.winfo_rootx(), self.canvas.winfo_rooty()
        box = (x, y, x + self.data.width, y + min(height, self.data.height))
        return ImageGrab.grab(box).convert("RGB")

    def save(self, name: str, height: int = 740) -> None:
        self.grab(height).save(self.folder / f"{name}.png", optimize=True)


def isWorthShowing(game: Data) -> bool:
    """A full table, with a card on the discard pile that has a place."""
    isFull = all(game.foundations) and max(map(len, game.faceUp)) >= 6
    return isFull and bool(getLegalMoves(game, ("discard", 0), 1))


def shootSolitaire(camera: Camera) -> Waits:
    byComputer(isWorthShowing, "")(camera.data)
    camera.press("h")
    yield 0.5
    camera.save("solitaire", GIF_HEIGHT)


def filmSolitaire(camera: Camera) -> Waits:
    frames, times = [], []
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
    frames = [
        frame.quantize(palette=palette, dither=Image.Dither.NONE)
        for frame in frames
    ]
    frames[0].save(
        camera.folder / "ai-mode.gif",
        save_all=True,
        append_images=frames[1:],
        duration=[1000 * (b - a) for a, b in zip(times, [*times[1:], end + 1])],
        loop=0,
    )


def shootTetris(camera: Camera) -> Waits:
    yield 1.2
    camera.save("tetris")
    camera.press("b c space x Left Left")
    yield 2
    camera.save("tetris-bonus")


def shootParity(camera: Camera) -> Waits:
    camera.press("Return Return")
    camera.click(*getCenter(getSpotBox(camera.data, (2, 3))))
    camera.press("Return e")
    yield 1.2
    camera.save("parity")


def shootDelight(camera: Camera) -> Waits:
    camera.press("o space space space")
    for _ in range(60):  # some of these pairs allow a discard
        camera.press("{} {}".format(*random.sample("1234", 2)))
    camera.press("space h")
    yield 0.6
    camera.save("idiots-delight")


def shootWar(camera: Camera) -> Waits:
    camera.press("o")
    for step in range(200):
        if step < 70 or len(camera.data.tables[0]) < 5:  # go on until a war
            camera.press("space")
    yield 0.6
    camera.save("war")


def shootMenu(camera: Camera) -> Waits:
    yield 0.2
    camera.save("menu")


def direct(script: Callable[[Camera], Waits], folder: Path, data: Data) -> None:
    """Run a script in the window that is just opening, and then close it."""
    camera = Camera(data, folder)
    waits = script(camera)

    def goOn() -> None:
        try:
            wait = next(waits, None)
        except Exception as error:
            raise SystemExit(f"hw: no picture was made: {error}") from None
        if wait is None:
            camera.root.destroy()
        else:
            camera.root.after(round(wait * 1000), goOn)

    camera.root.after(500, goOn)


def savePictures(folder: Path) -> None:
    shoots: list[tuple[Callable[[], Any], Callable[[Camera], Waits]]] = [
        (partial(openGame, "solitaire"), shootSolitaire),
        (partial(openGame, "solitaire", deal=3), filmSolitaire),
        (partial(openGame, "tetris", scene="four-rows"), shootTetris),
        (partial(openGame, "parity"), shootParity),
        (partial(openGame, "idiots-delight", deal=7), shootDelight),
        (partial(openGame, "war", deal=2), shootWar),
        (showMenu, shootMenu),
    ]
    folder.mkdir(parents=True, exist_ok=True)
    for play, script in shoots:
        random.seed(112)
        eventBasedAnimation.startFrom(play, partial(direct, script, folder))
    print(f"Remade the pictures in {folder}")
