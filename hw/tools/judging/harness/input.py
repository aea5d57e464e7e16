"""Sends keys, mouse events and the close button to a window that is hidden."""

import re
import tkinter
from collections.abc import Iterable
from itertools import count

from hw.tools.judging.harness.canvasReader import findWidgets

KEY_CHARS = {"space": " ", "Return": "\r", "Tab": "\t", "Escape": "\x1b"}
KEY_EVENT_TYPES = {"Key": "2", "KeyRelease": "3"}  # Tk's numbers for them
KEY_TIMES = count(1000, 50)  # two presses at one moment would be taken for a held key's repeat
PYTHON_BINDING = 'if {"['  # how each script that tkinter binds starts


def findBindings(canvas: tkinter.Canvas, tags: Iterable[str], kind: str, keysym: str) -> list[str]:
    """Find the script that Python has bound to a key event, for each of these tags that has one."""
    scripts = []
    for tag in tags:
        forThisKey = str(canvas.tk.call("bind", tag, f"<{kind}-{keysym}>"))
        script = forThisKey or str(canvas.tk.call("bind", tag, f"<{kind}>"))
        if script.startswith(PYTHON_BINDING):
            scripts.append(script)
    return scripts


def fillInEvent(script: str, fields: dict[str, str]) -> str:
    """Replace each of a script's % codes, such as %K for the keysym, as Tk would."""
    return re.sub("%(.)", lambda match: fields.get(match[1], "0"), script)


def sendKey(canvas: tkinter.Canvas, keysym: str) -> None:
    """Press and release a key.

    A hidden window has no focus, so Tk would drop the event, and its bindings are run from here:
    those of the canvas and its window, or else those of the first widget that has any.
    """
    char = KEY_CHARS.get(keysym, keysym if len(keysym) == 1 else "")
    fields = {"K": keysym, "A": f"{{{char}}}", "W": str(canvas), "k": "??"}
    fields["t"] = str(next(KEY_TIMES))
    scripts = []
    for kind, number in KEY_EVENT_TYPES.items():
        found = findBindings(canvas, canvas.bindtags(), kind, keysym)
        if not found:
            widgets = map(str, findWidgets(canvas.winfo_toplevel()))
            found = findBindings(canvas, widgets, kind, keysym)[:1]
        scripts += [fillInEvent(script, fields | {"T": number}) for script in found]
    for script in scripts:
        canvas.tk.eval(f"foreach once 1 {{{script}}}")  # a loop, since a script may say `break`
    canvas.update_idletasks()


def sendMouse(canvas: tkinter.Canvas, events: str, x: int, y: int, now: float) -> None:
    """Send mouse events at a point. `events` has Tk's names, with spaces between."""
    canvas.winfo_id()  # Tk only creates the window once something asks for it
    milliseconds = int(now * 1000) % 2**31
    for event in events.split():
        canvas.event_generate(f"<{event}>", time=milliseconds, x=x, y=y, rootx=x, rooty=y)
        canvas.update_idletasks()


def pressButton(root: tkinter.Tk, label: str) -> None:
    for widget in findWidgets(root):
        if widget.winfo_class() in ("Button", "TButton") and str(widget["text"]) == label:
            root.tk.call(str(widget), "invoke")
            return


def closeWindow(root: tkinter.Tk) -> None:
    root.tk.eval(str(root.protocol("WM_DELETE_WINDOW")) or "destroy .")
