"""Reading the picture: what a person would see among the drawn shapes."""

from pathlib import Path

BACK = "back"
SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}


def getFace(shape):
    """The card that an image shows, known only by the name of its file."""
    name = Path(shape.options["image"].cget("file")).stem
    return BACK if name == "x1" else (int(name[1:]), SUITS[name[0]])


def seeCards(game):
    """(face, box) for each card that is drawn, lowest first."""
    cards = []
    for shape in game.shapes:
        if shape.kind == "image":
            (x, y), image = shape.coords, shape.options["image"]
            assert shape.options["anchor"] == "nw"
            box = (x, y, x + image.width(), y + image.height())
            cards.append((getFace(shape), box))
    return cards


def getBounds(shape):
    xs, ys = shape.coords[0::2], shape.coords[1::2]
    return min(xs), min(ys), max(xs), max(ys)


def seeRings(game, color="#ffcf40"):
    return [getBounds(s) for s in game.shapes if s.options.get("outline") == color]


def joinBoxes(boxes):
    lefts, tops, rights, bottoms = zip(*boxes)
    return min(lefts), min(tops), max(rights), max(bottoms)


def isRound(ring, box):
    """Whether the ring is on the box's edge, or just outside it."""
    gaps = [b - r for r, b in zip(ring[:2], box[:2])]
    gaps += [r - b for r, b in zip(ring[2:], box[2:])]
    return all(0 <= gap <= 7 for gap in gaps)


def assertRings(rings, boxes):
    assert len(rings) == len(boxes)
    assert all(any(isRound(ring, box) for ring in rings) for box in boxes)


def getColorAt(game, x, y):
    """The fill of the topmost rectangle at a point."""
    for shape in game.shapes[::-1]:
        if shape.kind == "rectangle" and shape.options.get("fill"):
            left, top, right, bottom = shape.coords
            if left <= x < right and top <= y < bottom:
                return shape.options["fill"]
