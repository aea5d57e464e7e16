"""Answers questions about what a student's function has drawn on a real Tk canvas."""

import tkinter
from functools import cached_property
from typing import NamedTuple

from hw.common.boxes import growBox, isInBox
from hw.tools.judging.runtime import (
    Box,
    Shape,
    getMiddle,
    getOutlineWidth,
    isReadable,
    isUnder,
    readItems,
)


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


def getBoxAround(shapes: list[Shape]) -> Box | None:
    if not shapes:
        return None
    lefts, tops, rights, bottoms = zip(*[shape.box for shape in shapes])
    return min(lefts), min(tops), max(rights), max(bottoms)


def getPaint(shape: Shape) -> str:
    """Return a shape's color, or the name of its image."""
    return shape.detail if shape.kind == "image" else shape.fill


def isSolid(shape: Shape) -> bool:
    """Whether a shape hides what is under its middle."""
    isFilled = shape.kind in ("oval", "polygon", "arc") and shape.fill != ""
    return shape.isOpaque or shape.kind == "image" or isFilled


class Drawing:
    """What is on a canvas when this is first asked about it."""

    def __init__(self, canvas: tkinter.Canvas, width: float, height: float) -> None:
        self.canvas = canvas
        self.width = width
        self.height = height

    @cached_property
    def shapes(self) -> list[Shape]:
        """All that is drawn, lowest first."""
        return readItems(self.canvas.tk, str(self.canvas))

    def listShapesNear(self, x: float, y: float, reach: float) -> list[Shape]:
        """List the shapes whose boxes come this close to a point, lowest first."""
        near = []
        for shape in self.shapes:
            left, top, right, bottom = shape.box
            if left - reach <= x <= right + reach and top - reach <= y <= bottom + reach:
                near.append(shape)
        return near

    def listSolidsAt(self, x: float, y: float) -> list[Shape]:
        """List the images and the filled shapes at a point, lowest first."""
        return list(filter(isSolid, self.listShapesNear(x, y, 0)))

    def getPaintAt(self, x: float, y: float) -> str:
        """Return the color or the image that shows at a point, or "" if there is none."""
        solids = self.listSolidsAt(x, y)
        return getPaint(solids[-1]) if solids else ""

    def findBareCorner(self) -> tuple[float, float] | None:
        """Find a corner of the window where nothing is painted."""
        boxes = [growBox(each.box, getOutlineWidth(each)) for each in filter(isSolid, self.shapes)]
        for x in [0, self.width - 1]:
            for y in [0, self.height - 1]:
                if not any(isInBox(x, y, box) for box in boxes):
                    return x, y
        return None

    def listTexts(self) -> list[Text]:
        """List the texts that can be read, and that have their middle in the window."""
        texts = [
            Text(shape.detail, *getMiddle(shape.box))
            for index, shape in enumerate(self.shapes)
            if shape.kind == "text" and isReadable(self.shapes, index, self.canvas)
        ]
        return [text for text in texts if 0 < text.x < self.width and 0 < text.y < self.height]

    def listWords(self) -> list[str]:
        return [text.words for text in self.listTexts()]

    def listMarksIn(self, box: Box, tolerance: float) -> list[Shape]:
        """List the shapes inside a box, lowest first, apart from texts and images."""
        around = growBox(box, tolerance)
        return [
            shape
            for shape in self.shapes
            if shape.kind not in ("text", "image") and isUnder(shape, Shape("", around, "", ""))
        ]

    def hasFrame(self, box: Box, tolerance: float) -> bool:
        """Whether some shapes together outline a box."""
        whole = getBoxAround(self.listMarksIn(box, tolerance))
        return whole is not None and isNear(whole, box, tolerance)
