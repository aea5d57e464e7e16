"""Makes Tk, the clock and the dice do the judge's bidding, in this process.

Windows stay hidden, timers wait in a list, dialogs answer themselves, and
`random` gives the same numbers for the same seed.
"""

import heapq
import random
import re
import time
import tkinter
from collections.abc import Callable
from contextlib import suppress
from functools import partial, partialmethod
from itertools import count
from tkinter import commondialog
from typing import Any

PLAIN = {int, float, str}
KEY_CHARS = {"space": " ", "Return": "\r"}


def fillIn(script: str, values: dict[str, str]) -> str:
    """As Tk does for each % in a binding."""
    return re.sub("%(.)", lambda match: values.get(match[1], "0"), script)


class Puppet:
    def __init__(self, idle: Callable[[float | None], None]) -> None:
        """idle(seconds) is called when the program waits; None is for ever."""
        self.idle = idle
        self.numbers = count(1)
        self.roots: list[tkinter.Tk] = []
        self.spent: list[object] = []  # Tcl aborts if another thread frees it
        self.restack: Callable[[int, list[Any]], None] | None = None
        self.reset(0)
        self.takeTime()
        self.takeDice()
        self.takeWindows()
        self.hurryDrawing()

    def reset(self, seed: int) -> None:
        for root in self.roots:
            self.spent.append(root.tk)
            with suppress(Exception):
                root.update_idletasks()
                root.destroy()
        vars(tkinter)["_default_root"] = None
        self.roots, self.seed = [], seed
        self.now = 1_000_000.0 + 1000 * seed
        self.timers: list[tuple[float, int, Any]] = []
        self.heights: dict[object, int] = {}  # that wm geometry asked for
        self.origins: dict[
            str, str
        ] = {}  # the files of images made from others
        self.decks: list[list[Any]] = []  # as they were shuffled
        self.updates, self.keyTime = 0, 1000
        random.seed(seed)

    def takeTime(self) -> None:
        realAfter = tkinter.Misc.after

        def read() -> float:
            self.now += 0.00002  # so that a loop that watches the clock ends
            return self.now

        def after(
            widget: Any, ms: Any, function: Any = None, *arguments: Any
        ) -> str | None:
            if (
                ms == "idle"
            ):  # Tk's own will do, as each event is followed by them
                return str(realAfter(widget, ms, function, *arguments))
            delay = widget.tk.getint(ms) / 1000
            if function is None:
                self.idle(delay)
                return None
            call = tkinter.CallWrapper(
                partial(function, *arguments), None, widget
            )
            number = next(self.numbers)
            heapq.heappush(
                self.timers, (self.now + max(delay, 0), number, call)
            )
            return f"timer{number}"

        def cancel(widget: Any, name: str) -> None:
            self.timers = sorted(
                t for t in self.timers if f"timer{t[1]}" != name
            )
            widget.tk.call("after", "cancel", name)

        def update(widget: Any) -> None:
            widget.update_idletasks()
            self.updates += 1
            if self.updates > 50:  # a loop of its own, that never sleeps
                self.idle(0.01)

        vars(time).update(
            time=read, monotonic=read, perf_counter=read, sleep=self.idle
        )
        for name, function in [
            ("after", after),
            ("after_cancel", cancel),
            ("update", update),
        ]:
            setattr(tkinter.Misc, name, function)
        for owner in [tkinter, tkinter.Misc]:
            setattr(owner, "mainloop", lambda *_: self.idle(None))  # noqa: B010

    def takeDice(self) -> None:
        seed, shuffle = random.Random.seed, random.Random.shuffle

        def seedAlike(dice: Any, a: Any = None, version: int = 2) -> None:
            seed(dice, self.seed if a is None else a, version)

        def shuffleAndNote(dice: Any, items: Any) -> None:
            shuffle(dice, items)
            if len(items) == 52:
                if self.restack is not None:
                    self.restack(len(self.decks), items)
                self.decks.append(list(items))

        functions: dict[str, Any] = dict(seed=seedAlike, shuffle=shuffleAndNote)
        for name, function in functions.items():
            setattr(random.Random, name, function)
            setattr(random, name, partial(function, vars(random)["_inst"]))

    def takeWindows(self) -> None:
        def wrap(owner: type, names: str, note: Callable[..., object]) -> None:
            for name in names.split():
                setattr(
                    owner, name, partialmethod(call, getattr(owner, name), note)
                )

        def call(
            owner: Any, method: Any, note: Any, /, *arguments: Any, **more: Any
        ) -> Any:
            result = method(owner, *arguments, **more)
            note(owner, result, *arguments)
            return result

        def noteRoot(root: Any, *_: object) -> None:
            root.withdraw()
            self.roots.append(root)

        def noteSize(window: Any, _: object, size: str | None = None) -> None:
            if match := re.match(r"=?\d+x(\d+)", size or ""):
                self.heights[window] = int(match[1])

        def noteOrigin(image: Any, copy: Any, *_: object) -> None:
            self.origins[str(copy)] = self.origins.get(str(image)) or str(
                image.cget("file")
            )

        wrap(tkinter.Tk, "__init__", noteRoot)
        wrap(tkinter.Toplevel, "__init__", lambda window, *_: window.withdraw())
        wrap(tkinter.Wm, "geometry wm_geometry", noteSize)
        wrap(tkinter.PhotoImage, "copy zoom subsample", noteOrigin)
        answers: list[tuple[type, str, Any]] = [
            (tkinter.Wm, "deiconify wm_deiconify", lambda *_: None),
            (
                tkinter.Misc,
                "wait_visibility wait_variable grab_set focus_force bell",
                lambda *_: None,
            ),
            (
                tkinter.Misc,
                "wait_window",
                lambda w, other=None: (other or w).destroy(),
            ),
            (tkinter.Misc, "winfo_width", tkinter.Misc.winfo_reqwidth),
            (tkinter.Misc, "winfo_height", tkinter.Misc.winfo_reqheight),
            (tkinter.Misc, "winfo_screenwidth", lambda _: 1280),
            (tkinter.Misc, "winfo_screenheight", lambda _: 800),
            (commondialog.Dialog, "show", lambda *_, **__: "ok"),
        ]
        for owner, names, function in answers:
            for name in names.split():
                setattr(owner, name, function)

    def hurryDrawing(self) -> None:
        """Most of the time goes on tkinter's handling of options. Most are
        plain, and can go straight to Tk.
        """
        create = vars(tkinter.Canvas)["_create"]

        def createQuickly(
            canvas: Any, kind: str, args: Any, options: Any
        ) -> Any:
            words = [*args]
            for name, value in options.items():
                words += ("-" + name, value)
            if PLAIN.issuperset(map(type, words)) and "_" not in "".join(
                options
            ):
                return canvas.tk.getint(
                    canvas.tk.call(canvas._w, "create", kind, *words)
                )
            return create(canvas, kind, args, options)

        setattr(tkinter.Canvas, "_create", createQuickly)  # noqa: B010

    def fireTimer(self, until: float) -> bool:
        """Run the next timer, if it is due by then."""
        if not self.timers or self.timers[0][0] > until:
            return False
        due, _, call = heapq.heappop(self.timers)
        self.now = max(self.now, due)
        call()
        return True

    def sendKey(self, canvas: Any, key: str) -> None:
        """A hidden window has no focus, so its bindings are run by hand."""
        char = KEY_CHARS.get(key, key if len(key) == 1 else "")
        for kind, number in [("Key", 2), ("KeyRelease", 3)]:
            values = {
                "K": key,
                "A": f"{{{char}}}",
                "W": str(canvas),
                "T": str(number),
            }
            values |= {"k": "??", "t": str(self.keyTime)}
            for tag in canvas.bindtags():
                scripts = [
                    str(canvas.tk.call("bind", tag, s))
                    for s in (f"<{kind}-{key}>", f"<{kind}>")
                ]
                script = fillIn(scripts[0] or scripts[1], values)
                if "[" in script:  # one that Python made
                    canvas.tk.eval(f"foreach once 1 {{{script}}}")
        self.keyTime += 50  # two presses at one moment would be a key's repeat
        canvas.update_idletasks()

    def sendMouse(self, canvas: Any, event: str, x: float, y: float) -> None:
        canvas.winfo_id()  # which makes it real
        canvas.event_generate(
            event, x=round(x), y=round(y), time=int(self.now * 1000) % 2**31
        )
        canvas.update_idletasks()
