"""What runs in the process that shows one student's game."""

import gc
import sys
import tkinter
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from hw.tetris.rules import initPieces
from hw.tools.grading.submission.launching import launch
from hw.tools.grading.submission.sight import findCanvas, readShapes
from hw.tools.playing.tetrisScenes import setUpScene

FIELDS = (
    "board fallingPiece fallingPieceRow fallingPieceCol tetrisPieces"
    " tetrisPieceColors rows cols"
).split()


def findData() -> Any:
    """The object that has most of the tutorial's fields."""
    things = [
        thing
        for thing in gc.get_objects()
        if type(thing).__dictoffset__
        and hasattr(thing, "__dict__")
        and not isinstance(thing, type)
    ]
    return max(things, key=lambda thing: len(vars(thing).keys() & FIELDS))


def stageScene(scene: str) -> str:
    """Set it up, or say why that can't be done."""
    data, tutorial = findData(), SimpleNamespace()
    initPieces(tutorial)
    if missing := [name for name in FIELDS if name not in vars(data)]:
        return f"it lacks the tutorial's {', '.join(missing)}"
    if [len(row) for row in data.board] != [10] * 15:
        return "its board isn't 15 rows of 10"
    if [
        list(map(list, piece)) for piece in data.tetrisPieces
    ] != tutorial.tetrisPieces:
        return "its pieces aren't the tutorial's, in their order"
    setUpScene(data, scene, isPlain=True)
    return ""


def holdTimers(root: Any) -> None:
    """Once the scene has been drawn, stop the timers until a key is pressed."""
    held: list[str] = []
    canvas = findCanvas([root])
    before = readShapes(canvas, {})

    def watch() -> None:
        if readShapes(canvas, {}) == before:
            root.after(10, watch)
            return
        for timer in root.tk.splitlist(root.tk.call("after", "info")):
            held.append(
                root.tk.splitlist(root.tk.call("after", "info", timer))[0]
            )
            root.tk.call("after", "cancel", timer)

    def release(_: object) -> None:
        while held:
            script = held.pop()
            if root.tk.call("info", "commands", script):
                root.tk.call("after", 300, script)

    root.bind_all("<Key>", release, add=True)
    watch()


def main(file: str, game: str, name: str, scene: str) -> None:
    title, mainloop = tkinter.Wm.wm_title, tkinter.Misc.mainloop
    windows: list[Any] = []

    def setTitle(window: Any, text: str | None = None) -> Any:
        return (
            title(window) if text is None else title(window, f"{name} - {text}")
        )

    def begin(widget: Any = None, n: int = 0) -> None:
        root = (widget or vars(tkinter)["_default_root"]).winfo_toplevel()
        if scene and not windows:
            why = (
                stageScene(scene)
                if game == "tetris"
                else "scenes are only for Tetris"
            )
            if why:
                print(f"{name} opens without the scene: {why}.", flush=True)
            else:
                holdTimers(root)
        windows.append(root)
        mainloop(root)

    for owner, attribute, function in [
        (tkinter.Wm, "title", setTitle),
        (tkinter.Misc, "mainloop", begin),
        (tkinter, "mainloop", begin),
    ]:
        setattr(owner, attribute, function)
    del sys.modules["eventBasedAnimation"]  # the program gets the one beside it
    with suppress(KeyboardInterrupt):
        launch(
            Path(file),
            game,
            lambda: bool(windows or vars(tkinter)["_default_root"]),
        )
        if not windows and vars(tkinter)["_default_root"]:
            begin()
        if not windows:
            print(f"{name} opened no window.")
