"""The process of the open command, which shows one student's game in a real window."""

import os
import re
import sys
import tkinter
import traceback
from contextlib import suppress
from typing import Any

from hw.tools.judging.confinement.entry import Confinement
from hw.tools.judging.harness.launcher import TestGuard, launch, setUpImports
from hw.tools.judging.harness.paths import PathFinder
from hw.tools.judging.harness.tkPatches import useLightLook

FOCUS_DELAY = 300  # milliseconds, within which a new window takes the keyboard
SHOWN_FILE = "shown"  # is made once it has


def getDefaultRoot() -> Any:
    return vars(tkinter)["_default_root"]


def showGame(game: str, name: str, confinement: Confinement) -> None:
    """Show a program's game, with `name` in its title."""
    realTitle = tkinter.Wm.wm_title
    realMainloop = tkinter.Misc.mainloop
    shownRoots: list[tkinter.Tk] = []

    def title(window: tkinter.Wm, text: str | None = None) -> Any:
        return realTitle(window) if text is None else realTitle(window, f"{name} - {text}")

    def mainloop(widget: tkinter.Misc | None = None, n: int = 0) -> None:
        root: Any = (widget or getDefaultRoot()).winfo_toplevel()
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


def showGameAtLeft(game: str, name: str, confinement: Confinement) -> None:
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
    showGame(game, name, confinement)
