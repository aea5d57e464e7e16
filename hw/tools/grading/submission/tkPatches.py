"""Makes Tk, the clock and the dice do the judge's bidding, in this process.

Windows stay hidden, timers wait in a list, dialogs answer themselves, and
`random` gives the same numbers for the same seed.
"""

import _tkinter
import heapq
import math
import random
import re
import threading
import time
import tkinter
from collections.abc import Callable
from contextlib import suppress
from functools import partial, partialmethod
from itertools import count
from tkinter import commondialog
from types import SimpleNamespace
from typing import Any

PIECES, CARDS = 7, 52
MOST_LOADED = 3  # throws at a time, for a program that throws until it differs
ANSWERS = {"yesno": "yes", "yesnocancel": "yes", "retrycancel": "retry"}


class TkPatches:
    def __init__(self, idle: Callable[[float | None], None]) -> None:
        """idle(seconds) is called when the program waits: None is for ever,
        and 0 is for update().
        """
        self.idle = idle
        self.numbers = count(1)
        self.roots: list[tkinter.Tk] = []  # those that are open
        self.spent: list[object] = []  # Tcl aborts if another thread frees it
        self.reset(0)
        self.takeTime()
        self.takeDice()
        self.takeWindows()

    def reset(self, seed: int) -> None:
        for root in self.roots[:]:
            with suppress(Exception):
                root.update_idletasks()
                root.destroy()
        vars(tkinter)["_default_root"] = None
        self.roots, self.seed = [], seed
        self.now = self.startTime = 1_000_000.0 + 1000 * seed
        self.timers: list[tuple[float, int, Any]] = []
        self.heights: dict[object, int] = {}  # that wm geometry asked for
        self.origins: dict[str, str] = {}  # files of images made from others
        self.decks: list[list[Any]] = []  # as they were shuffled
        self.stacked: list[int] = []  # which shuffle, and its new order
        self.loaded: int | None = None  # what a choice among seven gives
        self.throws = 0
        self.pointer = (-1, -1)
        self.hasOpened = self.hasQuit = self.wasAsked = False
        random.seed(seed)

    def takeTime(self) -> None:
        realAfter = tkinter.Misc.after

        def read() -> float:
            if threading.current_thread() is threading.main_thread():
                self.now += 0.00002  # so that a loop that watches it ends
            return self.now

        def after(widget: Any, ms: Any, func: Any = None, *args: Any) -> Any:
            if ms == "idle":  # Tk's own will do: they follow each event
                return realAfter(widget, ms, func, *args)
            delay = max(widget.tk.getint(ms), 0) / 1000
            if func is None:
                return self.idle(delay)
            call = tkinter.CallWrapper(partial(func, *args), None, widget)
            number = next(self.numbers)
            heapq.heappush(self.timers, (self.now + delay, number, call))
            return f"timer{number}"

        def cancel(widget: Any, name: str) -> None:
            self.timers = sorted(t for t in self.timers if f"timer{t[1]}" != name)
            widget.tk.call("after", "cancel", name)

        def doIdleTasks(widget: Any) -> None:
            """Tk's own would also wait for the screen, where nothing shows."""
            while widget.tk.dooneevent(_tkinter.IDLE_EVENTS | _tkinter.DONT_WAIT):
                pass

        def update(widget: Any) -> None:
            doIdleTasks(widget)
            self.idle(0)

        vars(time).update(time=read, monotonic=read, perf_counter=read)
        vars(time).update(sleep=lambda seconds: self.idle(seconds))
        for name, function in [
            ("after", after),
            ("after_cancel", cancel),
            ("update", update),
            ("update_idletasks", doIdleTasks),
        ]:
            setattr(tkinter.Misc, name, function)

    def takeDice(self) -> None:
        seed, shuffle = random.Random.seed, random.Random.shuffle
        pickBelow = vars(random.Random)["_randbelow"]

        def seedAlike(dice: Any, a: Any = None, version: int = 2) -> None:
            seed(dice, self.seed if a is None else a, version)

        def shuffleAndNote(dice: Any, x: Any, *more: Any) -> None:
            shuffle(dice, x, *more)
            if len(x) == CARDS:
                if self.stacked[:1] == [len(self.decks)]:
                    x[:] = [x[index] for index in self.stacked[1:]]
                self.decks.append(list(x))

        def pickLoaded(dice: Any, n: int) -> Any:
            self.throws += n == PIECES
            isLoaded = self.loaded is not None and self.throws <= MOST_LOADED
            return self.loaded if n == PIECES and isLoaded else pickBelow(dice, n)

        setattr(random.Random, "_randbelow", pickLoaded)  # noqa: B010
        functions: dict[str, Any] = dict(seed=seedAlike, shuffle=shuffleAndNote)
        for name, function in functions.items():
            setattr(random.Random, name, function)
            setattr(random, name, getattr(vars(random)["_inst"], name))

    def takeWindows(self) -> None:
        def wrap(owner: type, names: str, note: Callable[..., object]) -> None:
            for name in names.split():
                setattr(owner, name, partialmethod(call, getattr(owner, name), note))

        def call(owner: Any, method: Any, note: Any, /, *arguments: Any, **more: Any) -> Any:
            result = method(owner, *arguments, **more)
            note(owner, result, *arguments)
            return result

        def noteRoot(root: Any, *_: object) -> None:
            root.withdraw()
            self.roots.append(root)
            self.spent.append(root.tk)
            names = [name for name in dir(root.tk) if name[0] != "_"]
            root.tk = SimpleNamespace(**{n: getattr(root.tk, n) for n in names})
            root.tk.mainloop = lambda *_: self.idle(None)
            root.tk.quit = lambda: setattr(self, "hasQuit", True)
            self.hasOpened, self.throws = True, 0

        def noteEnd(root: Any, *_: object) -> None:
            self.roots = [other for other in self.roots if other is not root]

        def noteSize(window: Any, _: object, size: str | None = None) -> None:
            if match := re.match(r"=?\d+x(\d+)", size or ""):
                self.heights[window] = int(match[1])

        def noteOrigin(image: Any, copy: Any, *_: object) -> None:
            file = self.origins.get(str(image)) or str(image.cget("file"))
            self.origins[str(copy)] = file

        def dismiss(widget: Any, window: Any = None) -> None:
            self.wasAsked = True
            (window or widget).destroy()

        def answer(dialog: Any, **_: object) -> str:
            self.wasAsked |= dialog.command != "tk_messageBox"
            usual = "ok" if dialog.command == "tk_messageBox" else ""
            return ANSWERS.get(dialog.options.get("type"), usual)

        wrap(tkinter.Tk, "__init__", noteRoot)
        wrap(tkinter.Tk, "destroy", noteEnd)
        wrap(tkinter.Toplevel, "__init__", lambda window, *_: window.withdraw())
        wrap(tkinter.Wm, "geometry wm_geometry", noteSize)
        wrap(tkinter.PhotoImage, "copy zoom subsample", noteOrigin)
        Wm, Misc = tkinter.Wm, tkinter.Misc
        answers: list[tuple[type, str, Any]] = [
            (Wm, "deiconify wm_deiconify", ignore),
            (Wm, "state wm_state iconbitmap wm_iconbitmap", ignore),
            (Misc, "wait_visibility wait_variable grab_set", ignore),
            (Misc, "focus_force bell", ignore),
            (Misc, "wait_window", dismiss),
            (Misc, "winfo_width", Misc.winfo_reqwidth),
            (Misc, "winfo_height", Misc.winfo_reqheight),
            (Misc, "winfo_screenwidth", lambda _: 1280),
            (Misc, "winfo_screenheight", lambda _: 800),
            (Misc, "winfo_rootx winfo_rooty", lambda _: 0),
            (Misc, "winfo_pointerx", lambda _: self.pointer[0]),
            (Misc, "winfo_pointery", lambda _: self.pointer[1]),
            (Misc, "winfo_pointerxy", lambda _: self.pointer),
            (commondialog.Dialog, "show", answer),
        ]
        for owner, names, function in answers:
            for name in names.split():
                setattr(owner, name, function)

    def getNextTimer(self) -> float:
        return self.timers[0][0] if self.timers else math.inf

    def fireTimer(self) -> None:
        due, _, call = heapq.heappop(self.timers)
        self.now = max(self.now, due)
        if isAlive(call.widget):  # a widget takes its timers with it
            call()


def ignore(*arguments: object, **options: object) -> None:
    pass


def isAlive(widget: Any) -> bool:
    return bool(widget.tk.call("info", "commands", str(widget)))
