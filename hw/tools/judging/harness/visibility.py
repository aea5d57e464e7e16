"""Works out which of a canvas's shapes can be seen, and which have been painted over."""

import tkinter

from hw.tools.judging.harness.shapes import Box, Shape

# Only a shape of a card's size or more is looked at as a cover, or judging would be too slow.
# Smaller ones, such as the cells of a board, can still hide a text between them.
LEAST_COVER_AREA = 5000  # pixels
TEXT_SAMPLES = 5  # points along a text
KNOWN_COLORS: dict[str, tuple[int, int, int]] = {}  # since Tk asks the screen each time


def getArea(box: Box) -> float:
    left, top, right, bottom = box
    return (right - left) * (bottom - top)


def getOutlineWidth(shape: Shape) -> float:
    if shape.kind not in ("rectangle", "polygon", "oval"):
        return 0
    color, _, width = shape.detail.rpartition(" ")
    return float(width) if color else 0


def isUnder(shape: Shape, cover: Shape) -> bool:
    """Whether a shape, with its outline, lies wholly within a later one."""
    left, top, right, bottom = shape.box
    coverLeft, coverTop, coverRight, coverBottom = cover.box
    margin = min(left - coverLeft, top - coverTop, coverRight - right, coverBottom - bottom)
    return margin >= 0 and margin + getOutlineWidth(cover) / 2 >= getOutlineWidth(shape) / 2


def findOpaqueAt(shapes: list[Shape], x: float, y: float) -> Shape | None:
    """Find the topmost of these shapes that is opaque at a point."""
    for shape in reversed(shapes):
        left, top, right, bottom = shape.box
        if shape.isOpaque and left <= x <= right and top <= y <= bottom:
            return shape
    return None


def isReadable(shapes: list[Shape], index: int, canvas: tkinter.Canvas) -> bool:
    """Whether some part of a text is in the window, uncovered, and on another color."""
    text = shapes[index]
    left, top, right, bottom = text.box
    y = (top + bottom) / 2
    for sample in range(TEXT_SAMPLES):
        x = left + (right - left) * (sample + 0.5) / TEXT_SAMPLES
        if x >= 0 and bottom > 0 and not findOpaqueAt(shapes[index + 1 :], x, y):
            color = findColorAt(shapes[:index], x, y, canvas)
            if not color or toRgb(color, canvas) != toRgb(text.fill or color, canvas):
                return True
    return False


def toRgb(color: str, canvas: tkinter.Canvas) -> tuple[int, int, int]:
    if color not in KNOWN_COLORS:
        KNOWN_COLORS[color] = canvas.winfo_rgb(color)
    return KNOWN_COLORS[color]


def findColorAt(shapes: list[Shape], x: float, y: float, canvas: tkinter.Canvas) -> str:
    """Find the color at a point, or return "" if it can't be told, as on an oval or an image."""
    for shape in reversed(shapes):
        left, top, right, bottom = shape.box
        if top <= y <= bottom and left <= x <= right:
            if shape.kind == "image" or (shape.fill and shape.kind != "text"):
                return shape.fill if shape.kind == "rectangle" and shape.isOpaque else ""
    return str(canvas["background"])


def isCovered(shape: Shape, covers: list[Shape]) -> bool:
    """Whether a shape is under any of these."""
    left, top, right, _ = shape.box
    for cover in covers:
        box = cover.box  # few covers pass these tests, which are quicker than isUnder
        if box[0] <= left and right <= box[2] and box[1] <= top and isUnder(shape, cover):
            return True
    return False


def listVisible(shapes: list[Shape], canvas: tkinter.Canvas) -> list[Shape]:
    """Leave out the shapes that are painted over. An image under an image stays, as in a deck."""
    visible = []
    covers: list[Shape] = []  # among the shapes that lie above this one
    plainCovers: list[Shape] = []  # those of them that aren't images
    for index in reversed(range(len(shapes))):
        shape = shapes[index]
        isImage = shape.kind == "image"
        above = plainCovers if isImage else covers
        isHidden = bool(above) and isCovered(shape, above)
        if not isHidden and (shape.kind != "text" or isReadable(shapes, index, canvas)):
            visible.append(shape)
        if shape.isOpaque and getArea(shape.box) >= LEAST_COVER_AREA:
            covers.append(shape)
            if not isImage:
                plainCovers.append(shape)
    return visible[::-1]
