"""Points and boxes in a window.

A point is (x, y). A box is (left, top, right, bottom).
"""

from typing import TypeAlias

Point: TypeAlias = tuple[float, float]
Box: TypeAlias = tuple[float, float, float, float]


def isInBox(x: float, y: float, box: Box) -> bool:
    """Whether the point is in the box."""
    left, top, right, bottom = box
    return left <= x < right and top <= y < bottom


def getCenter(box: Box) -> Point:
    """Return the middle of the box."""
    left, top, right, bottom = box
    return (left + right) / 2, (top + bottom) / 2


def growBox(box: Box, amount: float) -> Box:
    """Return a box with each side moved out, or in by a negative amount."""
    left, top, right, bottom = box
    return left - amount, top - amount, right + amount, bottom + amount


def makeBoxAround(x: float, y: float, width: float, height: float) -> Box:
    """Make a box of this size, with its middle at (x, y)."""
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def getOverlap(box: Box, other: Box) -> float:
    """Return the area that the two boxes share."""
    left, top, right, bottom = box
    otherLeft, otherTop, otherRight, otherBottom = other
    width = min(right, otherRight) - max(left, otherLeft)
    height = min(bottom, otherBottom) - max(top, otherTop)
    return max(width, 0) * max(height, 0)


def shiftBox(box: Box, dx: float, dy: float) -> Box:
    left, top, right, bottom = box
    return left + dx, top + dy, right + dx, bottom + dy
