"""A canvas's items, as the judges see them."""

import hashlib
import re
from functools import lru_cache
from typing import Any, NamedTuple

Box = tuple[float, float, float, float]
# A Tcl function that lists four words for each item. One call is far faster than one for each.
LIST_ITEMS = r"""{canvas} {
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


class Shape(NamedTuple):
    kind: str  # Tk's name for it, such as "rectangle"
    box: Box
    fill: str  # or an image's file
    detail: str  # a text's words, a shape's outline, or an image's name in Tk


@lru_cache(maxsize=20_000)
def makeShape(kind: str, coords: str, fill: str, detail: str) -> Shape:
    numbers = [float(word) for word in coords.split()] or [0, 0]
    xs, ys = numbers[::2], numbers[1::2]
    return Shape(kind, (min(xs), min(ys), max(xs), max(ys)), fill, detail)


def readItems(tk: Any, canvasPath: str) -> list[Shape]:
    """Ask Tk for the items of a canvas, lowest first."""
    words = str(tk.call("apply", LIST_ITEMS, canvasPath)).split("\x01")
    return list(map(makeShape, words[0::4], words[1::4], words[2::4], words[3::4]))


def getFingerprint(shapes: list[Shape]) -> str:
    """Return a digest that is the same for the same picture, in any folder and at any time."""
    parts = []
    for shape in shapes:
        fileName = re.split(r"[/\\]", shape.fill)[-1]
        withoutClock = re.sub(r"\d+:[\d:.]+", "", shape.detail)
        parts.append((shape.kind, shape.box, fileName, withoutClock))
    return hashlib.sha256(ascii(parts).encode()).hexdigest()
