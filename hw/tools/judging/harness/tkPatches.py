"""Patches tkinter, so that windows stay hidden and nothing waits for a person."""

import re
import tkinter
from collections.abc import Callable
from contextlib import suppress
from tkinter import Misc, Wm, commondialog
from types import SimpleNamespace
from typing import Any

from hw.tools.judging.confinement.refusals import Refusals
from hw.tools.judging.harness.fakeClock import FakeClock, OnWait, Wait
from hw.tools.judging.harness.fakeRandom import FakeRandom
from hw.tools.judging.recording import Start

SCREEN_WIDTH = 1280
SCREEN_HEIGHT = 800
# The button that is pressed in each type of message box. In the others it is "ok".
ANSWERS = {"yesno": "yes", "yesnocancel": "yes", "retrycancel": "retry"}
ASKING = "get an answer to its question"
MAC_STYLE = "::tk::unsupported::MacWindowStyle"


def doNothing(*arguments: object, **options: object) -> None:
    pass


def replaceMethods(owner: type, names: str, function: Callable[..., object]) -> None:
    """Put a function in place of these methods. `names` has spaces between them."""
    for name in names.split():
        setattr(owner, name, function)


def watchMethod(owner: type, name: str, watcher: Callable[..., object]) -> None:
    """Have watcher(self, result, *arguments) called after each call of a method."""
    method = getattr(owner, name)

    def callAndWatch(instance: Any, /, *arguments: Any, **options: Any) -> Any:
        result = method(instance, *arguments, **options)
        watcher(instance, result, *arguments)
        return result

    setattr(owner, name, callAndWatch)


def useLightLook(root: tkinter.Tk) -> None:
    """Keep a Mac's dark mode from a window. In that, text with no color of its own is white."""
    if root.tk.call("info", "commands", MAC_STYLE):
        with suppress(tkinter.TclError):  # Tk before 8.6.10 has no dark mode
            root.tk.call("update", "idletasks")  # until then, macOS has no window for it
            root.tk.call(MAC_STYLE, "appearance", str(root), "aqua")


class TkPatches:
    """Patches Tk, the clock and `random` for the rest of this process, and notes what happens.

    Make only one. Whenever the program waits, it calls onWait.
    """

    def __init__(self, onWait: OnWait, refusals: Refusals) -> None:
        self.onWait = onWait
        self.refusals = refusals
        self.clock = FakeClock(onWait)
        self.random = FakeRandom()
        self.roots: list[tkinter.Tk] = []  # the windows that are open
        self.interpreters: list[object] = []  # kept, since Tcl aborts if another thread frees one
        self.reset(Start(0))
        self.clock.install()
        self.random.install()
        self.hideWindows()
        self.answerDialogs()
        for name in ["copy", "zoom", "subsample"]:
            watchMethod(tkinter.PhotoImage, name, self.noteImageCopy)

    def reset(self, start: Start) -> None:
        """Close every window, and get ready for the program to start again."""
        for root in self.roots[:]:
            with suppress(Exception):
                root.update_idletasks()
                root.destroy()
        vars(tkinter)["_default_root"] = None
        self.roots = []
        self.clock.reset(start.seed)
        self.random.reset(start)
        self.heights: dict[object, int] = {}  # for each window, what geometry() asked for
        self.imageFiles: dict[str, str] = {}  # for each image made from another, the first's file
        self.pointer = (-1, -1)
        self.hasOpened = False
        self.hasQuit = False
        self.messages: list[str] = []  # of the message boxes

    def hideWindows(self) -> None:
        """Keep windows off the screen, while they still answer as if they were on it."""
        watchMethod(tkinter.Tk, "__init__", self.noteNewRoot)
        watchMethod(tkinter.Tk, "destroy", self.noteClosedRoot)
        watchMethod(tkinter.Toplevel, "__init__", lambda window, *_: window.withdraw())
        watchMethod(Wm, "geometry", self.noteSize)
        watchMethod(Wm, "wm_geometry", self.noteSize)
        replaceMethods(Wm, "deiconify wm_deiconify state wm_state", doNothing)
        replaceMethods(Wm, "iconbitmap wm_iconbitmap", doNothing)
        replaceMethods(Misc, "wait_visibility grab_set focus_force bell", doNothing)
        replaceMethods(Misc, "winfo_width", Misc.winfo_reqwidth)
        replaceMethods(Misc, "winfo_height", Misc.winfo_reqheight)
        replaceMethods(Misc, "winfo_screenwidth", lambda _: SCREEN_WIDTH)
        replaceMethods(Misc, "winfo_screenheight", lambda _: SCREEN_HEIGHT)
        replaceMethods(Misc, "winfo_rootx winfo_rooty", lambda _: 0)
        replaceMethods(Misc, "winfo_pointerx", lambda _: self.pointer[0])
        replaceMethods(Misc, "winfo_pointery", lambda _: self.pointer[1])
        replaceMethods(Misc, "winfo_pointerxy", lambda _: self.pointer)

    def answerDialogs(self) -> None:
        """Say yes to a message box, and cancel any other dialog."""

        def dismiss(widget: Misc, window: Misc | None = None) -> None:
            self.refusals.note(ASKING)
            (window or widget).destroy()

        def show(dialog: Any, **_: object) -> str:
            if dialog.command == "tk_messageBox":
                self.messages.append(str(dialog.options.get("message", "")))
                return ANSWERS.get(dialog.options.get("type"), "ok")
            self.refusals.note(ASKING)
            return ""

        replaceMethods(Misc, "wait_window", dismiss)
        replaceMethods(Misc, "wait_variable waitvar", lambda *_: self.refusals.note(ASKING))
        replaceMethods(commondialog.Dialog, "show", show)

    def noteNewRoot(self, root: Any, *_: object) -> None:
        def quit() -> None:
            self.hasQuit = True

        if root.winfo_class() == "Driven":  # the framework's, for the tests that call drive()
            return
        root.withdraw()
        useLightLook(root)
        self.roots.append(root)
        self.interpreters.append(root.tk)
        # The interpreter's own methods can't be replaced, so it gets a stand-in that has them all.
        methods = {name: getattr(root.tk, name) for name in dir(root.tk) if name[0] != "_"}
        root.tk = SimpleNamespace(**methods)
        root.tk.mainloop = lambda *_: self.onWait(Wait.MAINLOOP, 0)
        root.tk.quit = quit
        self.hasOpened = True
        self.random.allowForcing()  # the program's tests may have chosen pieces already

    def noteClosedRoot(self, root: tkinter.Tk, *_: object) -> None:
        self.roots = [other for other in self.roots if other is not root]

    def noteSize(self, window: Wm, result: object, geometry: str | None = None) -> None:
        if match := re.match(r"=?\d+x(\d+)", geometry or ""):
            self.heights[window] = int(match[1])

    def noteImageFile(self, image: str, file: str) -> None:
        self.imageFiles[image] = file

    def noteImageCopy(self, image: tkinter.PhotoImage, copy: object, *_: object) -> None:
        self.imageFiles[str(copy)] = self.imageFiles.get(str(image)) or str(image.cget("file"))
