"""Answers questions about what a student's function has drawn on a real Tk canvas."""

import tkinter
from typing import Any, NamedTuple

Box = tuple[float, float, float, float]
AREAS = ("rectangle", "oval", "polygon", "arc")


class Text(NamedTuple):
    words: str
    x: float  # its middle
    y: float


def isNear(box: Box, other: Box, tolerance: float) -> bool:
    """Whether each side of one box is close to that side of the other."""
    return all(abs(side - otherSide) <= tolerance for side, otherSide in zip(box, other))


def describeBox(box: Box | None) -> str:
    if box is None:
        return "nothing is drawn"
    left, top, right, bottom = box
    return f"from ({left:g}, {top:g}) to ({right:g}, {bottom:g})"


class Picture:
    """A view of a canvas. It is only good until the canvas is drawn on again."""

    def __init__(self, canvas: tkinter.Canvas, width: float, height: float) -> None:
        self.canvas: Any = canvas
        self.width = width
        self.height = height

    def listItems(self) -> list[int]:
        """List what is drawn, lowest first."""
        return list(self.canvas.find_all())

    def getKind(self, item: int) -> str:
        return str(self.canvas.type(item))

    def getOption(self, item: int, option: str) -> str:
        return str(self.canvas.itemcget(item, option))

    def getBox(self, *items: int) -> Box | None:
        """Return the box around these items, or around everything if none is named."""
        box: Box | None = self.canvas.bbox(*items or ["all"])
        return box

    def isSameColor(self, first: str, second: str) -> bool:
        if not first or not second:
            return first == second
        return bool(self.canvas.winfo_rgb(first) == self.canvas.winfo_rgb(second))

    def isSolid(self, item: int) -> bool:
        """Whether an item hides what is under it."""
        kind = self.getKind(item)
        if kind in AREAS:
            return bool(self.getOption(item, "fill")) and not self.getOption(item, "stipple")
        return kind == "image"

    def listSolidsAt(self, x: float, y: float) -> list[int]:
        """List the images and the filled shapes at a point, lowest first."""
        return [item for item in self.canvas.find_overlapping(x, y, x, y) if self.isSolid(item)]

    def getPaint(self, item: int) -> str:
        """Return a solid item's color, or the name of its image."""
        return self.getOption(item, "image" if self.getKind(item) == "image" else "fill")

    def getPaintAt(self, x: float, y: float) -> str:
        """Return the color or the image that shows at a point, or "" if there is none."""
        solids = self.listSolidsAt(x, y)
        return self.getPaint(solids[-1]) if solids else ""

    def findBareCorner(self) -> tuple[float, float] | None:
        """Find a corner of the window where nothing is painted."""
        margin = 3
        for x in [margin, self.width - margin]:
            for y in [margin, self.height - margin]:
                if not self.getPaintAt(x, y):
                    return x, y
        return None

    def listTexts(self) -> list[Text]:
        """List the texts that can be read: in the window, uncovered, and not on their own color."""
        items = self.listItems()
        texts = []
        for item in items:
            if self.getKind(item) != "text":
                continue
            left, top, right, bottom = self.canvas.bbox(item)
            x, y = (left + right) / 2, (top + bottom) / 2
            isVisible = 0 < x < self.width and 0 < y < self.height
            for solid in self.listSolidsAt(x, y)[-1:]:
                if items.index(solid) > items.index(item):
                    isVisible = False
                elif self.getKind(solid) in AREAS:
                    if self.isSameColor(self.getPaint(solid), self.getOption(item, "fill")):
                        isVisible = False
            if isVisible:
                texts.append(Text(self.getOption(item, "text"), x, y))
        return texts

    def listWords(self) -> list[str]:
        return [text.words for text in self.listTexts()]

    def findFrame(self, box: Box, tolerance: float) -> list[int]:
        """Find the shapes that together outline a box, lowest first. There may be none."""
        left, top, right, bottom = box
        around = left - tolerance, top - tolerance, right + tolerance, bottom + tolerance
        enclosed = self.canvas.find_enclosed(*around)
        shapes = [item for item in enclosed if self.getKind(item) in (*AREAS, "line")]
        whole = self.getBox(*shapes) if shapes else None
        return shapes if whole and isNear(whole, box, tolerance) else []
