"""Reads a Tk canvas: its shapes, and a picture of it."""

import hashlib
import re
import tkinter
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import eventBasedAnimation

Box = tuple[float, float, float, float]
LABELLED = ("Label", "TLabel", "Button", "TButton")
READER = r"""{canvas} {
    set shapes {}
    foreach item [$canvas find overlapping -9999 -9999 9999 9999] {
        switch [set kind [$canvas type $item]] {
            rectangle - polygon - oval {
                set fill [$canvas itemcget $item -fill]
                set edge [$canvas itemcget $item -outline]
                append edge " " [$canvas itemcget $item -width]
                lappend shapes $kind [$canvas coords $item] $fill $edge
            }
            image {
                set image [$canvas itemcget $item -image]
                if {[catch {$image cget -file} file]} continue
                lappend shapes $kind [$canvas bbox $item] $file $image
            }
            text {
                set text [$canvas itemcget $item -text]
                lappend shapes $kind [$canvas coords $item] {} $text
            }
            line - arc {
                set fill [$canvas itemcget $item -fill]
                lappend shapes $kind [$canvas bbox $item] $fill {}
            }
        }
    }
    return [join $shapes \x01]
}"""
SKETCHER = """{canvas} {
    set names {
        rectangle {fill outline width} oval {fill outline width}
        polygon {fill outline width} arc {fill outline width start extent style}
        line {fill width} text {fill text font anchor width}
        image {image anchor}
    }
    lmap item [$canvas find all] {
        set kind [$canvas type $item]
        if {![dict exists $names $kind]} continue
        if {[$canvas itemcget $item -state] eq "hidden"} continue
        set note [list $kind [$canvas coords $item]]
        foreach name [dict get $names $kind] {
            lappend note -$name [$canvas itemcget $item -$name]
        }
        set note
    }
}"""
REDRAWER = "{canvas notes} {foreach note $notes {catch {$canvas create {*}$note}}}"


class Shape(NamedTuple):
    kind: str
    box: Box
    fill: str  # or an image's file
    more: str  # its text, its outline, or an image's name


def findWidgets(roots: list[tkinter.Tk]) -> list[Any]:
    widgets: list[Any] = list(roots)
    for widget in widgets:
        widgets += widget.children.values()
    return widgets


def findCanvas(roots: list[tkinter.Tk]) -> Any:
    """The largest one on show in the newest window; None if there is none."""
    for root in reversed(roots):
        canvases = [
            widget
            for widget in reversed(findWidgets([root]))
            if isinstance(widget, tkinter.Canvas) and widget.winfo_manager()
        ]
        if canvases:
            return max(canvases, key=lambda c: c.winfo_reqwidth() * c.winfo_reqheight())
    return None


@lru_cache(maxsize=20_000)
def makeShape(kind: str, coords: str, fill: str, more: str) -> Shape:
    numbers = [float(word) for word in coords.split()] or [0, 0]
    xs, ys = numbers[::2], numbers[1::2]
    return Shape(kind, (min(xs), min(ys), max(xs), max(ys)), fill, more)


def readItems(tk: Any, canvas: str) -> list[Shape]:
    words = iter(str(tk.call("apply", READER, canvas)).split("\x01"))
    return [makeShape(*four) for four in zip(words, words, words, words)]


def readShapes(canvas: Any, origins: dict[str, str]) -> list[Shape]:
    """Lowest first. The words of the window's labels and buttons come last.

    `origins` has the files of images that were made from others.
    """
    isLazy = hasattr(canvas.tk, "readShapes")
    shapes = canvas.tk.readShapes() if isLazy else readItems(canvas.tk, canvas)
    return [
        Shape("image", s.box, s.fill or origins.get(s.more, ""), "") if s.kind == "image" else s
        for s in shapes
    ] + [
        Shape("text", (0, 0, 0, 0), "", str(w["text"]))
        for w in findWidgets([canvas.winfo_toplevel()])
        if w.winfo_class() in LABELLED
    ]


def getFingerprint(shapes: list[Shape]) -> str:
    """The same for the same picture, in any folder and at any time of day."""
    parts = [
        (kind, box, re.split(r"[/\\]", fill)[-1], re.sub(r"\d+:[\d:.]+", "", more))
        for kind, box, fill, more in shapes
    ]
    return hashlib.sha256(ascii(parts).encode()).hexdigest()


def savePicture(canvas: Any, path: Path) -> None:
    """From a copy, since a program's own canvas may refuse to be read."""
    if hasattr(canvas.tk, "catchUp"):
        canvas.tk.catchUp()
    notes = canvas.tk.eval(f"apply {{{SKETCHER}}} {canvas}")
    size = dict(width=canvas.winfo_reqwidth(), height=canvas.winfo_reqheight())
    copy = tkinter.Canvas(canvas, size, background=canvas["background"])
    copy.tk.call("apply", REDRAWER, copy, notes)
    eventBasedAnimation.saveSnapshot(path, copy)
    copy.destroy()
