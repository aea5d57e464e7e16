"""Finds a program's canvas, reads what its window shows, and saves pictures of it."""

import copy
import re
import tkinter
from pathlib import Path

import eventBasedAnimation
from hw.tools.judging.harness.lazyCanvas import findLazyTk
from hw.tools.judging.harness.shapes import Box, Shape, readItems
from hw.tools.judging.harness.visibility import listVisible

WIDGETS_WITH_TEXT = ("Label", "TLabel", "Button", "TButton", "Message")
OUTSIDE_CANVAS: Box = (0, 0, 0, 0)  # the box of a label's or a button's text
SCORE_IN_TITLE = re.compile(r"(?i)(score|point|pts)s?\W*\d")  # no other title counts as shown


def findWidgets(root: tkinter.Misc) -> list[tkinter.Misc]:
    """List a window and every widget in it, the outer ones first."""
    widgets = [root]
    for widget in widgets:  # the list grows as this goes through it
        widgets += widget.children.values()
    return widgets


def findCanvas(roots: list[tkinter.Tk]) -> tkinter.Canvas | None:
    """Find the largest canvas on show, in the newest window that has one."""
    for root in reversed(roots):
        canvases = [
            widget
            for widget in reversed(findWidgets(root))
            if isinstance(widget, tkinter.Canvas) and widget.winfo_manager()
        ]
        if canvases:
            return max(canvases, key=lambda each: each.winfo_reqwidth() * each.winfo_reqheight())
    return None


def readAllItems(canvas: tkinter.Canvas) -> list[Shape]:
    """List a canvas's shapes, lowest first, whether or not they can be seen."""
    lazy = findLazyTk(canvas)
    return lazy.readShapes() if lazy else readItems(canvas.tk, str(canvas))


def readShapes(canvas: tkinter.Canvas, imageFiles: dict[str, str]) -> list[Shape]:
    """List what a window shows: its canvas's shapes, lowest first, and then any other texts.

    `imageFiles` has the file of each image that was made from another.
    """
    shapes = [
        Shape("image", shape.box, shape.fill or imageFiles.get(shape.detail, ""), "")
        if shape.kind == "image"
        else shape
        for shape in listVisible(readAllItems(canvas), canvas)
    ]
    window = canvas.winfo_toplevel()
    for widget in findWidgets(window):
        if widget.winfo_class() in WIDGETS_WITH_TEXT:
            shapes.append(Shape("text", OUTSIDE_CANVAS, "", str(widget["text"])))
        elif isinstance(widget, tkinter.Canvas) and widget is not canvas and widget.winfo_manager():
            texts = [shape for shape in readAllItems(widget) if shape.kind == "text"]
            shapes += [text._replace(box=OUTSIDE_CANVAS) for text in texts]
    if SCORE_IN_TITLE.search(title := window.wm_title()):
        shapes.append(Shape("text", OUTSIDE_CANVAS, "", title))
    return shapes


def savePicture(canvas: tkinter.Canvas, path: Path) -> None:
    """Save a canvas as an SVG file."""
    if lazy := findLazyTk(canvas):
        lazy.catchUp()
    plain = copy.copy(canvas)  # the same widget, but a framework's class may refuse to be read
    plain.__class__ = tkinter.Canvas
    plain.tk = canvas.winfo_toplevel().tk
    eventBasedAnimation.saveSnapshot(path, plain)
