"""A canvas's items, as the judges see them."""

import hashlib
import re
from functools import lru_cache
from typing import Any, NamedTuple

Box = tuple[float, float, float, float]
Point = tuple[float, float]
# A Tcl function that lists five words for each item, as one call is far faster than one for each.
LIST_ITEMS = r"""proc listItemsForJudge {canvas tag} {
    set shapes {}
    if {$tag eq "all"} {
        set items [$canvas find overlapping -9999 -9999 9999 9999]
    } else {
        set items [expr {[$canvas itemcget $tag -state] eq "hidden" ? "" : $tag}]
    }
    foreach item $items {
        switch [set kind [$canvas type $item]] {
            rectangle - polygon - oval {
                set fill [$canvas itemcget $item -fill]
                set edge [$canvas itemcget $item -outline]
                if {$edge ne ""} {append edge " " [$canvas itemcget $item -width]}
                set stipple [$canvas itemcget $item -stipple]
                lappend shapes $kind [$canvas coords $item] $fill $edge $stipple
            }
            image {
                set image [$canvas itemcget $item -image]
                if {[catch {$image cget -file} file]} continue
                lappend shapes $kind [$canvas bbox $item] $file $image {}
            }
            text {
                set fill [$canvas itemcget $item -fill]
                lappend shapes $kind [$canvas bbox $item] $fill [$canvas itemcget $item -text] {}
            }
            line - arc {
                lappend shapes $kind [$canvas bbox $item] [$canvas itemcget $item -fill] {} {}
            }
        }
    }
    return [join $shapes \x01]
}"""
WORDS_FOR_ITEM = 5
LARGEST_CARD = 200  # pixels


class Shape(NamedTuple):
    kind: str  # Tk's name for it, such as "rectangle"
    box: Box
    fill: str  # or an image's file
    detail: str  # a text's words, a shape's outline and its width, or an image's name in Tk
    isOpaque: bool = False  # it hides all of its box


def getMiddle(box: Box) -> Point:
    left, top, right, bottom = box
    return (left + right) / 2, (top + bottom) / 2


@lru_cache(maxsize=20_000)
def makeShape(kind: str, coords: str, fill: str, detail: str, stipple: str) -> Shape:
    """Describe a canvas item as a Shape.

    An image counts as opaque only up to the size of a card. A larger one may be an overlay.
    """
    numbers = [float(word) for word in coords.split()] or [0, 0]
    xs = numbers[::2]
    ys = numbers[1::2]
    box = min(xs), min(ys), max(xs), max(ys)
    if kind == "image":
        isOpaque = max(box[2] - box[0], box[3] - box[1]) <= LARGEST_CARD
    else:
        isOpaque = kind == "rectangle" and fill != "" and stipple == ""
    return Shape(kind, box, fill, detail, isOpaque)


def readItems(tk: Any, canvasPath: str, tag: object = "all") -> list[Shape]:
    """Ask Tk for the items of a canvas, lowest first; or for one item, by its number."""
    if not tk.call("info", "procs", "listItemsForJudge"):
        tk.eval(LIST_ITEMS)
    words = str(tk.call("listItemsForJudge", canvasPath, tag)).split("\x01")
    columns = [words[index::WORDS_FOR_ITEM] for index in range(WORDS_FOR_ITEM)]
    return list(map(makeShape, *columns))


def getFingerprint(shapes: list[Shape]) -> str:
    """Return a digest that is the same for the same picture, in any folder and at any time."""
    parts = []
    for shape in shapes:
        fileName = re.split(r"[/\\]", shape.fill)[-1]
        withoutClock = re.sub(r"\d+:[\d:.]+", "", shape.detail)
        parts.append((shape.kind, shape.box, fileName, withoutClock))
    return hashlib.sha256(ascii(parts).encode()).hexdigest()
