"""The process of the open command, which shows one student's game in a real window."""

import os
import re
import sys
import tkinter
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from hw.tools.judging.confinement.entry import Confinement
from hw.tools.judging.harness.canvasReader import findCanvas, readShapes
from hw.tools.judging.harness.launching import TestGuard, launch, setUpImports
from hw.tools.judging.harness.paths import PathFinder
from hw.tools.judging.harness.tetrisScene import setUpStudentScene
from hw.tools.judging.harness.tkPatches import useLightLook

RESUME_DELAY = 300  # milliseconds from the first key until the timers run again
FOCUS_DELAY = 300  # milliseconds, within which a new window takes the keyboard
SHOWN_FILE = "shown"  # is made once it has


class TimerHold:
    """Holds a program's timers from when a scene has been drawn until a key is pressed."""

    def __init__(self) -> None:
        self.isHolding: Callable[[], bool] = lambda: False
        self.held: list[Callable[[], object]] = []
        realAfter: Any = tkinter.Misc.after

        def after(widget: Any, ms: Any, func: Any = None, *args: Any, **kw: Any) -> Any:
            def callOrHold() -> None:
                if ms != "idle" and self.isHolding():
                    self.held.append(
                        lambda: realAfter(widget, RESUME_DELAY, lambda: func(*args, **kw))
                    )
                else:
                    func(*args, **kw)

            return realAfter(widget, ms, callOrHold) if func else realAfter(widget, ms)

        setattr(tkinter.Misc, "after", after)  # noqa: B010

    def holdOnceRedrawn(self, canvas: tkinter.Canvas) -> None:
        before = readShapes(canvas, {})
        self.isHolding = lambda: readShapes(canvas, {}) != before
        canvas.bind_all("<Key>", self.release, add=True)

    def release(self, event: object) -> None:
        self.isHolding = lambda: False
        while self.held:
            self.held.pop()()


def getDefaultRoot() -> Any:
    return vars(tkinter)["_default_root"]


def showGame(game: str, name: str, scene: str, confinement: Confinement) -> None:
    """Show a program's game, with `name` in its title. `scene` is "" for an ordinary start."""
    realTitle = tkinter.Wm.wm_title
    realMainloop = tkinter.Misc.mainloop
    shownRoots: list[tkinter.Tk] = []
    timerHold = TimerHold()

    def title(window: tkinter.Wm, text: str | None = None) -> Any:
        return realTitle(window) if text is None else realTitle(window, f"{name} - {text}")

    def setUpScene(root: tkinter.Tk) -> str:
        """Return why the scene can't be set up, or "" once it has been."""
        canvas = findCanvas([root])
        if game != "tetris":
            return "scenes are only for Tetris"
        if canvas is None:
            return "it has no canvas"
        problem = setUpStudentScene(scene, canvas, sys.modules["__main__"])
        if not problem:
            timerHold.holdOnceRedrawn(canvas)
        return problem

    def mainloop(widget: tkinter.Misc | None = None, n: int = 0) -> None:
        root: Any = (widget or getDefaultRoot()).winfo_toplevel()
        if scene and not shownRoots and (problem := setUpScene(root)):
            print(f"{name} opens without the scene: {problem}.", flush=True)
        useLightLook(root)
        shownRoots.append(root)
        realMainloop(root)

    def excuseTest(error: Exception) -> bool:
        if not getDefaultRoot():
            print(f"{name}: one of its own tests fails ({error!r}). It opens anyway.", flush=True)
        return not getDefaultRoot()

    setattr(tkinter.Wm, "title", title)  # noqa: B010
    setattr(tkinter.Misc, "mainloop", mainloop)  # noqa: B010
    vars(tkinter)["mainloop"] = mainloop
    file = confinement.program
    setUpImports(confinement, PathFinder(confinement))
    try:
        launch(file, game, lambda: not (shownRoots or getDefaultRoot()), TestGuard(excuseTest))
        if not shownRoots and getDefaultRoot():
            mainloop()
    except Exception:
        traceback.print_exc()
    if not shownRoots:
        print(f"{name} opened no window.")
    sys.stdout.flush()
    os._exit(0)  # a thread that plays music would keep the process alive


def showGameAtLeft(game: str, name: str, scene: str, confinement: Confinement) -> None:
    """Like showGame, but in the screen's top left corner, wherever the program asks to be."""
    realGeometry = tkinter.Wm.wm_geometry
    realInit: Any = tkinter.Tk.__init__
    shown = confinement.workspace.messages / SHOWN_FILE

    def geometry(window: tkinter.Wm, wanted: str | None = None) -> Any:
        if wanted is None:
            return realGeometry(window)
        return realGeometry(window, re.sub("[+-].*", "+0+0", wanted))

    def init(root: tkinter.Tk, *arguments: Any, **options: Any) -> None:
        realInit(root, *arguments, **options)
        with suppress(tkinter.TclError):  # Tcl() makes a root with no window
            realGeometry(root, "+0+0")
            root.title(game.title())
            root.bind(
                "<Map>",
                lambda event: event.widget is root and root.after(FOCUS_DELAY, shown.touch),
                add=True,
            )

    setattr(tkinter.Wm, "geometry", geometry)  # noqa: B010
    setattr(tkinter.Tk, "__init__", init)  # noqa: B010
    showGame(game, name, scene, confinement)
