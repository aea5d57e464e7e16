"""Reads a Tk canvas: its shapes, and a picture of it."""

import tkinter
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import eventBasedAnimation

Box = tuple[float, float, float, float]
READER = r"""{canvas needsEdges} {
    set shapes {}
    foreach item [$canvas find overlapping -9999 -9999 9999 9999] {
        switch [set kind [$canvas type $item]] {
            rectangle - polygon - oval {
                set fill [$canvas itemcget $item -fill]
                set edge {}
                if {$needsEdges} {
                    set edge [$canvas itemcget $item -outline]
                    append edge " " [$canvas itemcget $item -width]
                }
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
            default {lappend shapes $kind [$canvas bbox $item] {} {}}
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
REDRAWER = (
    "{canvas notes} {foreach note $notes {catch {$canvas create {*}$note}}}"
)


class Shape(NamedTuple):
    kind: str
    box: Box
    fill: str  # or an image's file
    more: str  # its text, or its outline


def findWidgets(roots: list[tkinter.Tk]) -> list[Any]:
    widgets: list[Any] = list(roots)
    for widget in widgets:
        widgets += widget.children.values()
    return widgets


def findCanvas(roots: list[tkinter.Tk]) -> Any:
    """The largest one on show; None if there is none."""
    canvases = [
        w
        for w in findWidgets(roots)
        if isinstance(w, tkinter.Canvas) and w.winfo_manager()
    ]
    return max(
        canvases,
        key=lambda c: c.winfo_reqwidth() * c.winfo_reqheight(),
        default=None,
    )


@lru_cache(maxsize=20_000)
def makeShape(kind: str, coords: str, fill: str, more: str) -> Shape:
    numbers = [float(word) for word in coords.split()] or [0, 0]
    xs, ys = numbers[::2], numbers[1::2]
    return Shape(kind, (min(xs), min(ys), max(xs), max(ys)), fill, more)


def readShapes(
    canvas: Any, origins: dict[str, str], needsEdges: bool = True
) -> list[Shape]:
    """Lowest first. The words of the window's labels come last."""
    words = iter(
        str(canvas.tk.call("apply", READER, canvas, needsEdges)).split("\x01")
    )
    shapes = [
        makeShape(kind, coords, fill or origins.get(more, ""), "")
        if kind == "image"
        else makeShape(kind, coords, fill, more)
        for kind, coords, fill, more in zip(words, words, words, words)
    ]
    labels = [
        w
        for w in findWidgets([canvas.winfo_toplevel()])
        if isinstance(w, tkinter.Label)
    ]
    return shapes + [
        Shape("text", (0, 0, 0, 0), "", str(w["text"])) for w in labels
    ]


def sketch(canvas: Any) -> Callable[[], Any]:
    """Note what the canvas shows now; the function draws that on another."""
    notes = canvas.tk.eval(f"apply {{{SKETCHER}}} {canvas}")
    size = dict(width=canvas.winfo_reqwidth(), height=canvas.winfo_reqheight())
    size["background"] = canvas["background"]

    def redraw() -> Any:
        copy = tkinter.Canvas(canvas, size)
        copy.tk.call("apply", REDRAWER, copy, notes)
        return copy

    return redraw


def savePicture(redraw: Callable[[], Any], path: Path) -> None:
    copy = redraw()
    eventBasedAnimation.saveSnapshot(path, copy)
    copy.destroy()
