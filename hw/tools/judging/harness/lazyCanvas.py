"""Spares Tk the drawing of frames that nobody sees, which would be most of the time of judging.

Nearly every program only creates items, and then deletes them all. For as long as it does no more,
its items stay in a list here. Tk still gets each different item once, on a hidden canvas, so that
a wrong one fails just as it would have. For this, images of one size count as the same.
"""

import tkinter
from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from hw.tools.judging.harness.shapes import Shape, readItems
from hw.tools.judging.harness.tkPatches import watchMethod

HARMLESS_COMMANDS = {"cget", "configure"}  # these need no items
# A Tcl function that uses up n item numbers.
SKIP_NUMBERS = "{canvas n} {time {$canvas delete [$canvas create line 0 0 0 0]} $n}"
LEAST_CLEARINGS = 3  # after these, a canvas is taken to be one that is redrawn for each frame


class Item(NamedTuple):
    words: tuple[Any, ...]  # what follows "create" in Tk's command
    shapes: list[Shape]  # what it shows: one shape, or none


class LazyTk:
    """Takes the place of one canvas's `tk`, through which all of its commands go."""

    knownItems: dict[tuple[Any, ...], Item] = {}  # by their words, for all canvases
    knownPlacings: dict[tuple[Any, ...], list[Shape]] = {}  # with the size in place of the image
    # For each Tcl interpreter, the names of the images that Python has freed. They show nothing.
    allFreedImages: defaultdict[int, set[str]] = defaultdict(set)

    def __init__(self, canvas: Any) -> None:
        self.real = getattr(canvas.tk, "real", canvas.tk)  # a canvas may be inside another
        self.path = str(canvas)
        self.getint = self.real.getint  # as __getattr__ would give it, but faster
        self.hiddenCanvas = self.real.call("canvas", f"{canvas}.trial")
        self.items: list[Item] = []
        self.freedImages = self.allFreedImages[self.real.interpaddr()]
        self.lastNumber = 0
        self.clearings = 0
        self.isLazy = True

    def __getattr__(self, name: str) -> Any:
        return getattr(self.real, name)

    def call(self, *words: Any) -> Any:
        if len(words) == 1:
            words = words[0]
        if self.isLazy and words[0] == self.path:
            if words[1] == "create" and (item := self.learnItem(words[2:])):
                return self.add(item)
            if words[1:] == ("delete", "all"):
                self.items = []
                self.clearings += 1
                return ""
            if words[1] not in HARMLESS_COMMANDS:
                self.catchUp()
        return self.real.call(words)

    def add(self, item: Item) -> int:
        """Put an item in the list, and return the number that Tk would have given it."""
        self.items.append(item)
        self.lastNumber += 1
        return self.lastNumber

    def learnItem(self, words: tuple[Any, ...]) -> Item | None:
        """Have Tk try an item, unless it has before. Return None for one that can't be listed."""
        if "-image" in words:  # use its name, so as not to keep the image alive
            index = words.index("-image") + 1
            words = (*words[:index], str(words[index]), *words[index + 1 :])
        try:
            if words in self.knownItems:
                return self.knownItems[words]
        except TypeError:  # it has a list in it
            return None
        if words[0] == "window":
            return None
        isImage = words[0] == "image" and "-image" in words
        shapes = self.placeImage(words) if isImage else self.tryItem(words)
        self.knownItems[words] = Item(words, shapes)
        return self.knownItems[words]

    def tryItem(self, words: tuple[Any, ...]) -> list[Shape]:
        """Have Tk draw an item on the hidden canvas, and read what it shows."""
        # It is never deleted, or Tk would have to load its font or its image again.
        number = self.real.call(self.hiddenCanvas, "create", *words)
        return readItems(self.real, self.hiddenCanvas, number)

    def placeImage(self, words: tuple[Any, ...]) -> list[Shape]:
        """Work out what an image item shows, from any other of its size that was placed alike."""
        index = words.index("-image") + 1
        name = words[index]
        try:
            size = [self.real.call("image", side, name) for side in ["width", "height"]]
            file = self.real.call(name, "cget", "-file")
        except tkinter.TclError:  # there is no such image
            return self.tryItem(words)
        placing = (*words[:index], *size, *words[index + 1 :])
        if placing not in self.knownPlacings:
            self.knownPlacings[placing] = self.tryItem(words)
        return [each._replace(fill=str(file), detail=name) for each in self.knownPlacings[placing]]

    def catchUp(self) -> None:
        """Draw the items, with the numbers that they were given, and leave the rest to Tk."""
        if self.isLazy:
            self.isLazy = False
            self.real.call("apply", SKIP_NUMBERS, self.path, self.lastNumber - len(self.items))
            for item in self.items:
                self.real.call(self.path, "create", *item.words)

    def readShapes(self) -> list[Shape]:
        if not self.isLazy:
            return readItems(self.real, self.path)
        return [
            shape
            for item in self.items
            for shape in item.shapes
            if shape.kind != "image" or shape.detail not in self.freedImages
        ]


def findLazyTk(canvas: tkinter.Canvas) -> LazyTk | None:
    """Find a canvas's LazyTk. A framework may have wrapped it in a `tk` of its own."""
    lazy: LazyTk | None = vars(canvas).get("_lazyTk")
    return lazy


def rememberCalls(create: Callable[..., int]) -> Callable[..., int]:
    """Wrap a create_... method, so that a call that has been made before skips tkinter's work."""
    itemsByCall: dict[object, Item] = {}

    def createQuickly(canvas: Any, *args: Any, **options: Any) -> int:
        lazy: LazyTk = canvas._lazyTk
        if not lazy.isLazy or lazy.clearings < LEAST_CLEARINGS:
            return create(canvas, *args, **options)
        if "image" in options:  # as in learnItem
            call = (args, *{**options, "image": str(options["image"])}.items())
        else:
            call = (args, *options.items())
        try:
            item = itemsByCall.get(call)
        except TypeError:  # it has a list in it
            return create(canvas, *args, **options)
        if item:
            return lazy.add(item)
        lastNumber = lazy.lastNumber
        number = create(canvas, *args, **options)
        if lazy.isLazy and lazy.lastNumber == lastNumber + 1:
            itemsByCall[call] = lazy.items[-1]
        return number

    return createQuickly


def noteLoaded(image: Any, *_: object) -> None:
    LazyTk.allFreedImages[image.tk.interpaddr()].discard(image.name)


def noteFreed(image: Any, *_: object) -> None:
    if image.name:  # one that failed to load has none
        LazyTk.allFreedImages[image.tk.interpaddr()].add(image.name)


def makeCanvasesLazy() -> None:
    """Patch tkinter, so that every canvas made from now on is lazy."""
    realInit = tkinter.Canvas.__init__

    def init(canvas: Any, *arguments: Any, **options: Any) -> None:
        realInit(canvas, *arguments, **options)
        canvas.tk = canvas._lazyTk = LazyTk(canvas)

    setattr(tkinter.Canvas, "__init__", init)  # noqa: B010
    watchMethod(tkinter.Image, "__init__", noteLoaded)
    watchMethod(tkinter.Image, "__del__", noteFreed)
    for kind in ["rectangle", "oval", "polygon", "line", "text", "image"]:
        name = f"create_{kind}"
        setattr(tkinter.Canvas, name, rememberCalls(getattr(tkinter.Canvas, name)))
