"""A pen that draws curves on a card, many times larger than it is shown.

Places are measured on a card 100 wide and 136 high. A path is a string of
commands: M x y starts, L x y draws a line, Q and C draw Bezier curves with
one and two control points, and Z closes.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property

from PIL import Image, ImageChops, ImageDraw

WIDTH, HEIGHT = 100, 136
ZOOM = 8

PAPER = "#fffefa"
INK = "#17181f"
RED = "#cc1528"
BLUE = "#1f4796"
GOLD = "#f2b92c"
GREEN = "#23794b"
SKIN = "#fde6cf"
STEEL = "#d5dce6"

Point = tuple[float, float]


def tracePath(path: str) -> list[list[Point]]:
    """List the points along each stroke of a path."""
    strokes: list[list[Point]] = []
    for command, text in re.findall(r"([MLQCZ])([^MLQCZ]*)", path):
        numbers = [float(word) for word in text.split()]
        points = list(zip(numbers[0::2], numbers[1::2]))
        if command == "M":
            strokes.append(points)
        elif command == "L":
            strokes[-1] += points
        elif command == "Z":
            strokes[-1].append(strokes[-1][0])
        else:
            controls = [strokes[-1][-1], *points]
            strokes[-1] += [bezier(controls, n / 24) for n in range(1, 25)]
    return strokes


def bezier(points: list[Point], t: float) -> Point:
    while len(points) > 1:
        points = [
            (x0 + (x1 - x0) * t, y0 + (y1 - y0) * t)
            for (x0, y0), (x1, y1) in zip(points, points[1:])
        ]
    return points[0]


def roundedBox(inset: float, radius: float) -> str:
    """Return a path that runs around the card, `inset` from its edge."""
    x0, y0, x1, y1 = inset, inset, WIDTH - inset, HEIGHT - inset
    return (
        f"M {x0 + radius} {y0} L {x1 - radius} {y0} Q {x1} {y0} {x1} "
        f"{y0 + radius} L {x1} {y1 - radius} Q {x1} {y1} {x1 - radius} {y1} "
        f"L {x0 + radius} {y1} Q {x0} {y1} {x0} {y1 - radius} "
        f"L {x0} {y0 + radius} Q {x0} {y0} {x0 + radius} {y0} Z"
    )


def newLayer() -> Image.Image:
    return Image.new("RGBA", (WIDTH * ZOOM, HEIGHT * ZOOM))


@dataclass(frozen=True)
class Pen:
    """Draws on an image. `origin` and the two axes say where and how big."""

    image: Image.Image
    origin: complex = 0
    across: complex = ZOOM
    down: complex = ZOOM * 1j

    @cached_property
    def drawing(self) -> ImageDraw.ImageDraw:
        return ImageDraw.Draw(self.image)

    def at(self, x: float, y: float, size: float = 1, turn: float = 0) -> Pen:
        """Return a pen whose (0, 0) is here, scaled, and turned by some degrees."""
        cos = size * math.cos(math.radians(turn))
        sin = size * math.sin(math.radians(turn))
        return Pen(
            self.image,
            self.origin + x * self.across + y * self.down,
            cos * self.across + sin * self.down,
            cos * self.down - sin * self.across,
        )

    def mirrored(self) -> Pen:
        return replace(self, across=-self.across)

    def bothSides(self) -> list[Pen]:
        return [self, self.mirrored()]

    def bothEnds(self) -> list[Pen]:
        """Return this pen, and one for the card turned upside down."""
        return [self, self.at(WIDTH, HEIGHT, turn=180)]

    def place(self, point: Point) -> Point:
        spot = self.origin + point[0] * self.across + point[1] * self.down
        return spot.real, spot.imag

    def fill(self, path: str, color: str) -> None:
        for stroke in tracePath(path):
            points = [self.place(point) for point in stroke]
            self.drawing.polygon(points, fill=color)

    def line(self, path: str, color: str = INK, width: float = 0.6) -> None:
        """Draw a line with round ends, by stamping dots along it."""
        for stroke in tracePath(path):
            for start, end in zip(stroke, stroke[1:]):
                count = int(math.dist(start, end) * abs(self.across)) + 1
                for n in range(count + 1):
                    self.dot(*bezier([start, end], n / count), width / 2, color)

    def shape(self, path: str, color: str) -> None:
        """Fill a path, and outline it in ink."""
        self.fill(path, color)
        self.line(path)

    def band(self, path: str, color: str, width: float) -> None:
        """Draw a thick line, outlined in ink."""
        self.line(path, INK, width + 1.1)
        self.line(path, color, width)

    def dot(self, x: float, y: float, radius: float, color: str) -> None:
        x, y = self.place((x, y))
        radius *= abs(self.across)
        box = (x - radius, y - radius, x + radius, y + radius)
        self.drawing.ellipse(box, fill=color)

    def bead(self, x: float, y: float, radius: float, color: str) -> None:
        """Draw a dot, outlined in ink."""
        self.dot(x, y, radius + 0.5, INK)
        self.dot(x, y, radius, color)

    def along(self, path: str, count: int) -> list[Point]:
        """Return some points that are spread along a path of one curve."""
        points = tracePath(path)[0]
        last = len(points) - 1
        return [points[round(last * (n + 0.5) / count)] for n in range(count)]

    @contextmanager
    def inside(self, path: str) -> Iterator[Pen]:
        """Yield a pen that leaves no mark outside the path."""
        layer = newLayer()
        mask = newLayer()
        replace(self, image=mask).fill(path, "white")
        yield replace(self, image=layer)
        self.image.alpha_composite(ImageChops.multiply(layer, mask))
