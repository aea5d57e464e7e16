"""Keys, the mouse and the close button, for a window that is hidden."""

import re
import tkinter
from itertools import count
from typing import Any

from hw.tools.grading.submission.canvasReader import findWidgets

KEY_CHARS = {"space": " ", "Return": "\r", "Tab": "\t", "Escape": "\x1b"}
KEY_TIMES = count(1000, 50)  # two presses at one moment would be a key's repeat


def findScripts(canvas: Any, tags: list[str], *events: str) -> list[str]:
    """For each tag that has one, the binding that Python made for the first of
    these events.
    """
    found = [
        next(filter(None, (str(canvas.tk.call("bind", t, e)) for e in events)), "") for t in tags
    ]
    return [script for script in found if script.startswith('if {"[')]


def sendKey(canvas: Any, key: str) -> None:
    """A hidden window has no focus, so its bindings are run by hand: those of
    the canvas and its window, or else of any widget that has one.
    """
    char = KEY_CHARS.get(key, key if len(key) == 1 else "")
    values = {"K": key, "A": f"{{{char}}}", "W": str(canvas), "k": "??"}
    values["t"] = str(next(KEY_TIMES))
    widgets = [*map(str, findWidgets([canvas.winfo_toplevel()]))]
    scripts = []
    for kind, values["T"] in [("Key", "2"), ("KeyRelease", "3")]:
        events = f"<{kind}-{key}>", f"<{kind}>"
        found = findScripts(canvas, canvas.bindtags(), *events)
        for script in found or findScripts(canvas, widgets, *events)[:1]:
            scripts.append(re.sub("%(.)", lambda m: values.get(m[1], "0"), script))
    for script in scripts:
        canvas.tk.eval(f"foreach once 1 {{{script}}}")
    canvas.update_idletasks()


def sendMouse(canvas: Any, event: str, x: int, y: int, now: float) -> None:
    canvas.winfo_id()  # which makes it real
    place = dict(x=x, y=y, rootx=x, rooty=y)
    canvas.event_generate(f"<{event}>", time=int(now * 1000) % 2**31, **place)
    canvas.update_idletasks()


def pressButton(root: tkinter.Tk, label: str) -> None:
    for widget in findWidgets([root]):
        if widget.winfo_class() in ("Button", "TButton"):
            if str(widget["text"]) == label:
                widget.invoke()
                return


def closeWindow(root: tkinter.Tk) -> None:
    root.tk.eval(str(root.protocol("WM_DELETE_WINDOW")) or "destroy .")
