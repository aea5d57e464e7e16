"""What runs in the process that shows one student's game."""

import gc
import sys
import tkinter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from hw.tetris.plain.controls import startGame
from hw.tools.grading.submission.canvasReader import findCanvas, readShapes
from hw.tools.grading.submission.input import sendKey
from hw.tools.grading.submission.launching import launch, moveIn
from hw.tools.playing.tetrisScenes import setUpScene

FIELDS = (
    "board fallingPiece fallingPieceRow fallingPieceCol tetrisPieces tetrisPieceColors rows cols"
).split()
MOST_TRIES, MIDDLE_ROW = 200, 5


def findData() -> Any:
    """The object that has most of the tutorial's fields."""
    things = [
        thing
        for thing in gc.get_objects()
        if type(thing).__dictoffset__ and hasattr(thing, "__dict__") and not isinstance(thing, type)
    ]
    return max(things, key=lambda thing: len(vars(thing).keys() & FIELDS))


def stageScene(scene: str, canvas: Any) -> str:
    """Set it up, or say why that can't be done. The program makes and turns the
    piece itself, since it may keep more about it than the tutorial does.
    """
    data, wanted = findData(), SimpleNamespace()
    startGame(wanted)
    if missing := [name for name in FIELDS if name not in vars(data)]:
        return f"it lacks the tutorial's {', '.join(missing)}"
    if [len(row) for row in data.board] != [10] * 15:
        return "its board isn't 15 rows of 10"
    if [toLists(piece) for piece in data.tetrisPieces] != wanted.tetrisPieces:
        return "its pieces aren't the tutorial's, in their order"
    wanted.tetrisPieceColors = data.tetrisPieceColors
    setUpScene(wanted, scene, isPlain=True)
    renew = vars(sys.modules["__main__"]).get("newFallingPiece")
    for _ in range(MOST_TRIES):
        data = data if renew else findData()
        if toLists(data.fallingPiece) != wanted.fallingPiece:
            data.fallingPieceRow = MIDDLE_ROW
            sendKey(canvas, "Up")
        if toLists(data.fallingPiece) == wanted.fallingPiece:
            break
        renew(data) if renew else sendKey(canvas, "r")
    else:
        return "it never made the scene's piece"
    for row, colors in zip(data.board, wanted.board):
        row[:] = [own if color == wanted.emptyColor else color for own, color in zip(row, colors)]
    data.fallingPieceRow, data.fallingPieceCol = 0, wanted.fallingPieceCol
    return ""


def toLists(piece: Any) -> list[list[Any]]:
    return [list(row) for row in piece]


class Timers:
    """Once the scene has been drawn, they wait until a key is pressed."""

    def __init__(self) -> None:
        self.isDrawn: Callable[[], bool] = lambda: False
        self.held: list[Callable[[], object]] = []
        realAfter = tkinter.Misc.after

        def after(widget: Any, ms: Any, func: Any = None, *args: Any) -> Any:
            def callOrHold() -> None:
                if ms != "idle" and self.isDrawn():
                    self.held.append(lambda: realAfter(widget, 300, func, *args))
                else:
                    func(*args)

            return realAfter(widget, ms, func and callOrHold)

        setattr(tkinter.Misc, "after", after)  # noqa: B010

    def hold(self, canvas: Any) -> None:
        before = readShapes(canvas, {})
        self.isDrawn = lambda: readShapes(canvas, {}) != before
        canvas.bind_all("<Key>", self.release, add=True)

    def release(self, _: object) -> None:
        self.isDrawn = lambda: False
        while self.held:
            self.held.pop()()


def main(file: str, game: str, name: str, scene: str) -> None:
    title, mainloop = tkinter.Wm.wm_title, tkinter.Misc.mainloop
    windows: list[Any] = []
    timers = Timers()

    def setTitle(window: Any, text: str | None = None) -> Any:
        return title(window) if text is None else title(window, f"{name} - {text}")

    def begin(widget: Any = None, n: int = 0) -> None:
        root = (widget or vars(tkinter)["_default_root"]).winfo_toplevel()
        if scene and not windows:
            canvas, why = findCanvas([root]), "scenes are only for Tetris"
            if game == "tetris":
                why = stageScene(scene, canvas) if canvas else "it has no canvas"
            if why:
                print(f"{name} opens without the scene: {why}.", flush=True)
            else:
                timers.hold(canvas)
        windows.append(root)
        mainloop(root)

    for owner, attribute, function in [
        (tkinter.Wm, "title", setTitle),
        (tkinter.Misc, "mainloop", begin),
        (tkinter, "mainloop", begin),
    ]:
        setattr(owner, attribute, function)
    moveIn(Path(file))
    with suppress(KeyboardInterrupt):
        launch(Path(file), game, lambda: not (windows or vars(tkinter)["_default_root"]))
        if not windows and vars(tkinter)["_default_root"]:
            begin()
        if not windows:
            print(f"{name} opened no window.")
