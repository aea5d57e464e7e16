"""Plays a real window by a script, and photographs it.

A script is a generator that sends events, and yields how long to wait.
"""

import tkinter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from PIL import Image, ImageGrab

Waits = Iterator[float]


class Camera:
    """The open window: sends it events, and saves what it shows."""

    def __init__(self, data: Any, folder: Path) -> None:
        self.data = data
        self.folder = folder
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


def runScript(script: Callable[[Camera], Waits], folder: Path, data: Any) -> None:
    """Run a script in the window that is just opening, and then close it."""
    camera = Camera(data, folder)
    waits = script(camera)

    def takeStep() -> None:
        try:
            wait = next(waits, None)
        except Exception as error:
            raise SystemExit(f"hw: no picture was made: {error}") from None
        if wait is None:
            camera.root.quit()
        else:
            camera.root.after(round(wait * 1000), takeStep)

    camera.root.after(500, takeStep)
