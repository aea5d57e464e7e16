"""Spares Tk the drawing of frames that nobody sees, which is most of the time
that judging would take.

Nearly every program only creates items, and deletes them all. For as long as
it does no more, its items stay in a list here. Tk still gets each different
item once, on a canvas of its own, so a wrong one fails just as it would.
"""

import tkinter
from typing import Any

from hw.tools.grading.submission.canvasReader import Shape, readItems

Item = tuple[Any, list[Shape]]  # the words that create it, and what it shows
HARMLESS = {"cget", "configure"}
USE_UP = "{canvas n} {time {$canvas delete [$canvas create line 0 0 0 0]} $n}"


class LazyTk:
    """Stands between one canvas and Tk."""

    known: dict[Any, Item] = {}

    def __init__(self, canvas: Any) -> None:
        self.real = getattr(canvas.tk, "real", canvas.tk)
        self.path, self.getint = str(canvas), self.real.getint
        self.trial = self.real.call("canvas", f"{canvas}.trial")
        self.items: list[Item] = []
        self.count, self.clearings, self.isLazy = 0, 0, True

    def __getattr__(self, name: str) -> Any:
        return getattr(self.real, name)

    def call(self, *words: Any) -> Any:
        words = words[0] if len(words) == 1 else words
        if self.isLazy and words[0] == self.path:
            if words[1] == "create" and (item := self.learn(words[2:])):
                return self.add(item)
            if words[1:] == ("delete", "all"):
                self.items, self.clearings = [], self.clearings + 1
                return ""
            if words[1] not in HARMLESS:
                self.catchUp()
        return self.real.call(words)

    def add(self, item: Item) -> int:
        self.items.append(item)
        self.count += 1
        return self.count

    def learn(self, item: Any) -> Item | None:
        """None for one that can't be kept."""
        if "-image" in item:  # so as not to keep the image alive
            at = item.index("-image") + 1
            item = (*item[:at], str(item[at]), *item[at + 1 :])
        try:
            if item in self.known:
                return self.known[item]
        except TypeError:
            return None
        if item[0] == "window":
            return None
        number = self.real.call(self.trial, "create", *item)
        self.known[item] = item, readItems(self.real, self.trial)
        # It stays, out of sight, or Tk would load its font or image anew.
        self.real.call(self.trial, "move", number, 10**6, 0)
        return self.known[item]

    def catchUp(self) -> None:
        """Draw the items, with the numbers that they were given, and from now
        on leave everything to Tk.
        """
        if self.isLazy:
            self.isLazy = False
            skipped = self.count - len(self.items)
            self.real.call("apply", USE_UP, self.path, skipped)
            for words, _ in self.items:
                self.real.call(self.path, "create", *words)

    def readShapes(self) -> list[Shape]:
        if not self.isLazy:
            return readItems(self.real, self.path)
        images = set(map(str, self.real.splitlist(self.real.eval("image names"))))
        return [
            shape
            for _, shapes in self.items
            for shape in shapes
            if shape.kind != "image" or shape.more in images
        ]


def hurry(create: Any) -> Any:
    """A call that has been made before needs none of tkinter's handling, on a
    canvas that is cleared again and again.
    """
    made: dict[Any, Any] = {}

    def createQuickly(canvas: Any, *args: Any, **options: Any) -> Any:
        lazy, key = canvas.tk, (args, *options.items())
        try:
            item = made[key] if lazy.isLazy and lazy.clearings > 2 else None
        except KeyError:
            count, number = lazy.count, create(canvas, *args, **options)
            if lazy.isLazy and lazy.count == count + 1:
                made[key] = lazy.items[-1]
            return number
        except TypeError:  # it has a list in it
            item = None
        return lazy.add(item) if item else create(canvas, *args, **options)

    return createQuickly


def makeCanvasesLazy() -> None:
    def start(canvas: Any, *arguments: Any, **options: Any) -> None:
        realStart(canvas, *arguments, **options)
        canvas.tk = LazyTk(canvas)

    realStart = tkinter.Canvas.__init__
    setattr(tkinter.Canvas, "__init__", start)  # noqa: B010
    for kind in ["rectangle", "oval", "polygon", "line", "text"]:
        name = f"create_{kind}"
        setattr(tkinter.Canvas, name, hurry(getattr(tkinter.Canvas, name)))
