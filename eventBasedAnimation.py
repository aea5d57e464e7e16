"""Event-based animations on a Tk canvas, for 15-112.

Copy this file next to your program, write some handlers, and call run():

    import eventBasedAnimation

    def init(data):
        data.x = 0

    def timerFired(data):
        data.x = (data.x + 5) % data.width

    def redrawAll(canvas, data):
        canvas.create_oval(data.x, 130, data.x + 40, 170, fill="gold")

    eventBasedAnimation.run(initFn=init, stepFn=timerFired, drawFn=redrawAll)

In the window, Ctrl-H lists the keys that pause, step and reset.
In a test function, drive() runs a program with no window at all.
"""

from __future__ import annotations

import math
import operator
import os
import signal
import sys
import threading
import time
import weakref
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import lru_cache, partial
from types import SimpleNamespace
from typing import Any

try:
    import tkinter
    from tkinter import PhotoImage
except ImportError:
    from importlib.util import find_spec

    _found = getattr(find_spec("tkinter"), "origin", None) or ""
    if _found.endswith("tkinter.py"):
        raise SystemExit(
            f"Your file {_found} hides Python's own tkinter. Rename it."
        ) from None
    raise SystemExit(
        "This Python has no Tk. Install it with 'sudo apt install python3-tk'"
        " or 'brew install python-tk', or use the python.org installer."
    ) from None

EVENT_BASED_ANIMATION_VERSION = "1.10"  # whose interface this has

Handler = Callable[..., object]

# Each handler's keyword: its later course name, and its Animation method.
_HANDLERS = {
    "initFn": ("init", "onInit"),
    "mouseFn": ("mousePressed", "onMouse"),
    "keyFn": ("keyPressed", "onKey"),
    "stepFn": ("timerFired", "onStep"),
    "drawFn": ("redrawAll", "onDraw"),
    "mouseMoveFn": ("mouseMoved", "onMouseMove"),
    "mouseDragFn": ("mouseDragged", "onMouseDrag"),
    "mouseReleaseFn": ("mouseReleased", "onMouseRelease"),
    "keyReleaseFn": ("keyReleased", "onKeyRelease"),
    "quitFn": ("quitFn", "onQuit"),
    "rightMouseFn": ("rightMousePressed", "onRightMouse"),
    "focusLostFn": ("focusLost", "onFocusLost"),
}

# Bits of event.state.
_CONTROL = 0x4
_MAC_COMMAND = 0x8
_LEFT_BUTTON = 0x100
_WINDOWS_ALT = 0x20000


# ---------------------------------------------------------------------------
# What programs call
# ---------------------------------------------------------------------------


class Struct:
    """The type of `data`: an object that holds whatever you put on it."""

    def __repr__(self) -> str:
        import reprlib  # copes with huge lists and with cyclic ones

        short = reprlib.Repr()
        short.maxlist = short.maxtuple = short.maxdict = short.maxset = 20
        short.maxstring = short.maxother = 200
        short.maxlevel = 3
        lines = [
            f"  {name} = {'data' if value is self else short.repr(value)}"
            for name, value in sorted(vars(self).items())
        ]
        return "\n".join(["data:", *lines])


class ModelViewError(Exception):
    """A draw handler changed the model, or another handler drew."""


def run(
    initFn: Handler | None = None,
    mouseFn: Handler | None = None,
    keyFn: Handler | None = None,
    stepFn: Handler | None = None,
    drawFn: Handler | None = None,
    mouseMoveFn: Handler | None = None,
    mouseDragFn: Handler | None = None,
    mouseReleaseFn: Handler | None = None,
    keyReleaseFn: Handler | None = None,
    quitFn: Handler | None = None,
    width: float = 300,
    height: float = 300,
    timerDelay: float = 128,
    mvcCheckFrequency: float = 1.0,
    disableMainModuleCheck: bool = False,
    *,
    rightMouseFn: Handler | None = None,
    focusLostFn: Handler | None = None,
    **fields: Any,
) -> None:
    """Open a window, and call the handlers until it is closed.

    Handlers take (data), (event, data) or (canvas, data). Other keywords
    become fields of data. With fitToWindow=True the window can be resized,
    and the picture is scaled to it. disableMainModuleCheck has no effect,
    since run() may be called from any module.
    """
    arguments = dict(locals())
    handlers = {name: arguments[name] for name in _HANDLERS}
    _takeHandlersFrom(fields, handlers)
    data = Struct()
    vars(data).update(fields, width=width, height=height, timerDelay=timerDelay)
    bound = {
        name: _withData(name, handler, data)
        for name, handler in handlers.items()
        if handler is not None
    }
    program = _Program(data, bound, mvcCheckFrequency)
    _warnOfStrayKeywords(fields, program)
    _warnOfForgottenHandlers(sys._getframe(1).f_globals, program)
    _launch(program)


class Animation:
    """The same framework as a class: override the on... methods, and run()."""

    width: Any = 300
    height: Any = 300
    timerDelay: Any = 128
    mvcCheckFrequency = 1.0
    step: int

    def __init__(
        self,
        width: float = 300,
        height: float = 300,
        timerDelay: float = 128,
        mvcCheckFrequency: float = 1.0,
        **fields: Any,
    ) -> None:
        self.width, self.height = width, height
        self.timerDelay = timerDelay
        self.mvcCheckFrequency = mvcCheckFrequency
        for name, value in fields.items():
            setattr(self, name, value)

    def run(self) -> None:
        """Open a window, and call the on... methods until it is closed."""
        handlers = {}
        for name, (_, methodName) in _HANDLERS.items():
            method = getattr(self, methodName)
            default = getattr(Animation, methodName)
            if getattr(method, "__func__", None) is not default:
                handlers[name] = method
        program = _Program(self, handlers, self.mvcCheckFrequency)
        _warnOfForgottenHandlers(dict(vars(type(self))), program)
        _launch(program)

    def onInit(self) -> None:
        """Set up the fields, at the start and after Ctrl-R."""

    def onStep(self) -> None:
        """The timer ticked."""

    def onDraw(self, canvas: Any) -> None:
        """Draw the fields on the empty canvas, without changing them."""

    def onKey(self, event: Any) -> None:
        """A key went down."""

    def onKeyRelease(self, event: Any) -> None:
        """A key came up."""

    def onMouse(self, event: Any) -> None:
        """The left button went down."""

    def onMouseMove(self, event: Any) -> None:
        """The mouse moved with the left button up."""

    def onMouseDrag(self, event: Any) -> None:
        """The mouse moved with the left button down."""

    def onMouseRelease(self, event: Any) -> None:
        """The left button came up."""

    def onRightMouse(self, event: Any) -> None:
        """The right button went down."""

    def onFocusLost(self) -> None:
        """The keyboard went to another window."""

    def onQuit(self) -> None:
        """The window is closing."""


def isKeyDown(key: str) -> bool:
    """Whether a key, such as "Left" or "a", is being held down just now."""
    program = _getRunning("isKeyDown")
    name = _KEY_NAMES.get(key, key.replace(" ", "space")).lower()
    now = time.perf_counter()
    return any(
        name in names and now < until for names, until in program.keys.values()
    )


def showMessage(text: object) -> None:
    """Show a message, and wait until it has been read."""
    _getRunning("showMessage").ask(str(text), False)


def getUserInput(prompt: object) -> str | None:
    """Ask for a line of text. The answer is None if the user cancels."""
    return _getRunning("getUserInput").ask(str(prompt), True)


def loadImage(path: str | os.PathLike[str], scale: float = 1) -> PhotoImage:
    """The picture in a file beside your program, for canvas.create_image.

    It is loaded once and kept, so any handler may call this. GIF and PNG
    always work; JPEG and the rest need Pillow.
    """
    images = _getRunning("loadImage").images
    folder = os.path.dirname(sys._getframe(1).f_code.co_filename)
    if (folder, path, scale) not in images:
        images[folder, path, scale] = _openImage(_findFile(path, folder), scale)
    return images[folder, path, scale]


def saveSnapshot(path: str | os.PathLike[str]) -> None:
    """Save what the canvas shows: as .svg or, with Pillow, as .png or .jpg."""
    _saveCanvas(_getRunning("saveSnapshot").canvas, os.fspath(path))


def drive(
    play: Callable[[], object],
    ownClock: bool = False,
    answers: Iterable[str | None] = (),
) -> Driver:
    """Call a function that calls run(), but open no window.

    The program starts as usual (init, draw, step, draw). The Driver that
    comes back clicks, presses keys and ticks, and shows what was drawn. With
    ownClock, time only passes as it ticks. getUserInput() gets the answers.
    """
    programs: list[_Program] = []
    _caught.append(programs)
    try:
        play()
    finally:
        _caught.pop()
    if not programs:
        raise ValueError("drive() needs a function that calls run()")
    return Driver(programs[0], ownClock, answers)


_setUps: list[tuple[Handler, bool, Handler | None]] = []  # from startFrom()


def startFrom(
    play: Callable[[], object],
    setUp: Handler,
    waitForKey: bool = False,
    around: Handler | None = None,
) -> None:
    """Call a function that calls run(), with setUp(data) after its init.

    This opens a program in a state that would take long to reach by hand.
    With waitForKey, the step handler isn't called until a key is pressed, or
    the program handles a click. If given, around(keyword, handler, *arguments)
    is called in place of each handler, to add to what the program does.
    """
    _setUps.append((setUp, waitForKey, around))
    try:
        play()
    finally:
        _setUps.pop()


def __getattr__(name: str) -> Any:
    """As in version 1.10, `import *` brings tkinter's names too. But it never
    replaces one of those that the program has already, such as Pillow's Image.
    """
    if name == "__all__":
        always = (
            "Animation Driver ModelViewError PhotoImage Struct drive run"
            " startFrom"
        )
        others = "isKeyDown showMessage getUserInput loadImage saveSnapshot"
        others += " EVENT_BASED_ANIMATION_VERSION"
        taken = sys._getframe(1).f_globals
        free = [
            n for n in [*others.split(), *tkinter.__all__] if n not in taken
        ]
        return [*always.split(), *free]
    if name in tkinter.__all__:
        return getattr(tkinter, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


_running: list[_Program] = []  # the innermost last


def _getRunning(function: str) -> _Program:
    if not _running:
        raise RuntimeError(
            f"{function}() only works while the program runs. Call it in init,"
            " or in another handler."
        )
    return _running[-1]


def _takeHandlersFrom(fields: dict[str, Any], handlers: dict[str, Any]) -> None:
    """Move handlers given by their later names, and catch misspelled ones."""
    for name, (laterName, _) in _HANDLERS.items():
        if callable(fields.get(laterName)):
            if handlers[name] is not None:
                raise TypeError(
                    f"run() got both {name} and {laterName}, which are two"
                    " names for one handler"
                )
            handlers[name] = fields.pop(laterName)
    for name, value in fields.items():
        if callable(value):
            _refuseNearMiss(name)


def _refuseNearMiss(keyword: str) -> None:
    names = [*_HANDLERS, *(later for later, _ in _HANDLERS.values())]
    if meant := _findClose(keyword, names, 0.8):
        raise TypeError(
            f"run() has no handler called {keyword}. Did you mean {meant}?"
        )


def _withData(name: str, handler: Handler, data: Struct) -> Handler:
    if not callable(handler):
        raise TypeError(
            f"{name} must be a function, not {handler!r}. Give just its name,"
            " with no quotes and no ()."
        )

    def bound(*arguments: object) -> object:
        return handler(*arguments, data)

    bound.__wrapped__ = handler  # type: ignore[attr-defined]
    return bound


# ---------------------------------------------------------------------------
# The model-view check
# ---------------------------------------------------------------------------


def _changedWhileDrawing(field: str) -> ModelViewError:
    return ModelViewError(
        f"The draw handler changed the field '{field}'. Drawing only shows"
        " the model: change it in an init, mouse, key or timer handler."
    )


class _ReadOnlyStruct(Struct):
    """What `data` turns into while it is being drawn."""

    def __setattr__(self, name: str, value: object) -> None:
        if threading.get_ident() in _drawingThreads:
            raise _changedWhileDrawing(name)
        _setByThreads.add(name)
        vars(self)[name] = value

    def __delattr__(self, name: str) -> None:
        self.__setattr__(name, None)
        del vars(self)[name]


_ReadOnlyStruct.__name__ = _ReadOnlyStruct.__qualname__ = "Struct"
_drawingThreads: list[int] = []
_setByThreads: set[str] = set()  # fields that others set during this draw


def _hasOtherThreads() -> bool:
    """Whether the program has threads of its own, which may change data."""
    return any(
        thread != threading.get_ident() and _findOwnFrame(frame)
        for thread, frame in sys._current_frames().items()
    )


def _contents(container: Any) -> list[Any]:
    if isinstance(container, dict):
        return [*container, *container.values()]
    return list(container)


def _isSame(old: object, new: object) -> bool:
    try:
        return old is new or bool(old == new)
    except Exception:  # cyclic lists, or an == of the program's own
        return False


def _hasSameItems(old: list[Any], new: list[Any]) -> bool:
    return len(old) == len(new) and (
        all(map(operator.is_, old, new)) or all(map(_isSame, old, new))
    )


class _ModelViewCheck:
    """Compares the model before and after a draw.

    Small data is compared whole, on every frame. Large data is compared a
    slice at a time, with rests between, so that no frame gets slow.
    """

    SLICE = 3000  # items
    REST = 12  # times as long as the slice took
    CONTAINERS = (list, tuple, dict, set, deque)

    def __init__(self, model: object, frequency: float) -> None:
        self.model = model
        self.frequency = frequency
        self.owed = 0.0  # a frame is checked each time this reaches 1
        self.restUntil = 0.0
        self.waiting: deque[tuple[str, Any]] = deque()
        self.visited: set[int] = set()
        self.roundSize = 0  # items met so far on this round of the model

    @contextmanager
    def watching(self) -> Iterator[None]:
        self.owed += self.frequency
        if self.owed < 1:
            yield
            return
        self.owed %= 1
        started = time.perf_counter()
        isResting = started < self.restUntil
        fields = dict(vars(self.model))
        copies = [] if isResting else self.copyNextSlice()
        cost = time.perf_counter() - started
        with self.readOnly():
            yield
        started = time.perf_counter()
        for field in self.findChanges(fields, copies):
            if field not in _setByThreads and not _hasOtherThreads():
                raise _changedWhileDrawing(field)
        now = time.perf_counter()
        if not isResting and self.roundSize > self.SLICE:
            self.restUntil = now + self.REST * (cost + now - started)

    @contextmanager
    def readOnly(self) -> Iterator[None]:
        if type(self.model) is not Struct:
            yield
            return
        _setByThreads.clear()
        _drawingThreads.append(threading.get_ident())
        self.model.__class__ = _ReadOnlyStruct
        try:
            yield
        finally:
            _drawingThreads.pop()
            object.__setattr__(self.model, "__class__", Struct)

    def copyNextSlice(self) -> list[tuple[str, Any, list[Any]]]:
        """Copy some containers, each with the name of the field it is in."""
        if not self.waiting:
            self.visited.clear()
            self.roundSize = 0
            for field, value in list(vars(self.model).items()):
                self.visit(field, [value])
        copies, size = [], 0
        while self.waiting and size <= self.SLICE:
            field, container = self.waiting.popleft()
            items = _contents(container)
            size += 1 + len(items)
            self.visit(field, items)
            if not isinstance(container, tuple):
                copies.append((field, container, items))
        self.roundSize += size
        return copies

    def visit(self, field: str, items: list[Any]) -> None:
        for item in items:
            if type(item) in self.CONTAINERS and id(item) not in self.visited:
                self.visited.add(id(item))
                self.waiting.append((field, item))

    def findChanges(
        self, fields: dict[str, Any], copies: list[tuple[str, Any, list[Any]]]
    ) -> Iterator[str]:
        now = dict(vars(self.model))
        for field in fields | now:
            if (
                field in fields
                and field in now
                and _isSame(fields[field], now[field])
            ):
                continue
            # Programs for 1.10 keep an image alive by putting it in a field.
            if type(now.get(field)).__name__ != "PhotoImage":
                yield field
        for field, container, items in copies:
            if not _hasSameItems(items, _contents(container)):
                yield field


# ---------------------------------------------------------------------------
# A program: a model and its handlers, with or without a window
# ---------------------------------------------------------------------------


class _Program:
    # Whatever runs it, a window or a Driver, supplies these two.
    canvas: Any
    ask: Callable[[str, bool], str | None]

    def __init__(
        self, model: Any, handlers: dict[str, Handler], checkFrequency: float
    ) -> None:
        self.model = model
        self.handlers = handlers
        self.firstFields = dict(vars(model))
        self.check = _ModelViewCheck(model, checkFrequency)
        self.isDrawing = self.isStarting = False
        self.setUps = list(_setUps)
        self.isWaiting = False  # for the first key
        self.lastCalled = "initFn"
        self.keys: dict[object, tuple[set[str], float]] = {}  # down until when
        self.images: dict[object, PhotoImage] = {}
        self.seenImages: set[str] = set()
        self.newImages: list[tuple[Any, _Place | None]] = []
        self.warnings: set[str] = set()
        self.runPlace = _findOwnFrame(sys._getframe())

    def call(self, name: str, *arguments: Any) -> None:
        if name == "mouseFn" or name == "keyFn" and _isTyped(*arguments):
            self.isWaiting = False
        self.lastCalled = name
        handler = self.handlers.get(name, lambda *_: None)
        for _, _, around in self.setUps:
            if around is not None:
                handler = partial(around, name, handler)
        handler(*arguments)

    def init(self) -> None:
        vars(self.model).clear()
        vars(self.model).update(self.firstFields, step=-1)
        self.isStarting = True
        try:
            self.call("initFn")
            _warnOfIdleSettings(self)
            for setUp, _, _ in self.setUps:
                setUp(self.model)
        finally:
            self.isStarting = False
        self.isWaiting = any(waitForKey for _, waitForKey, _ in self.setUps)

    def step(self) -> None:
        try:
            self.model.step += 1
        except TypeError:
            raise _misused(
                "step",
                "counts the timer's ticks, so it can't be"
                f" {self.model.step!r}. Give your own field another name.",
            ) from None
        if not self.isWaiting:
            self.call("stepFn")

    def draw(self, canvas: Any) -> None:
        canvas.delete("all")
        self.isDrawing = True
        try:
            with self.check.watching():
                self.call("drawFn", canvas)
        finally:
            self.isDrawing = False
        while self.newImages:
            reference, place = self.newImages.pop()
            if isinstance(canvas, _PaperCanvas):
                canvas.holdOnlyIfKept(reference)
            _warnOfLostImage(reference, place, self)

    def noteDrawing(self, options: dict[str, Any]) -> None:
        """Something is about to be drawn."""
        if not self.isDrawing:
            raise ModelViewError(
                "Only the draw handler may draw on the canvas. Change the"
                " model here, and let the draw handler show it."
            )
        image = options.get("image")
        if (
            isinstance(image, tkinter.Image)
            and str(image) not in self.seenImages
        ):
            if len(self.seenImages) > 1000:  # a new one in each frame
                self.seenImages.clear()
            self.seenImages.add(str(image))
            place = _findOwnFrame(sys._getframe())
            self.newImages.append((weakref.ref(image), place))

    def noteKey(self, event: Any, until: float) -> None:
        """Keys are told apart by their codes, since Shift changes names."""
        code = getattr(event, "keycode", "??")
        code = code if isinstance(code, int) else event.keyName.lower()
        names = {event.keysym.lower(), event.keyName.lower()}
        if until != math.inf:
            names, _ = self.keys.get(code, (set(), 0))
        self.keys[code] = names, until

    def getDelay(self) -> float:
        """The time between ticks, in seconds."""
        delay = self.model.timerDelay
        if not hasattr(delay, "__float__") or math.isnan(delay):
            raise _misused(
                "timerDelay",
                f"must be a number of milliseconds, such as 100, not {delay!r}",
            )
        return max(float(delay), 0) / 1000

    def scaleDelay(self, factor: float) -> None:
        self.model.timerDelay = max(1, round(self.model.timerDelay * factor))


def _isTyped(event: Any) -> bool:
    """Whether a key is more than the Alt of an Alt-Tab, or the like."""
    return not event.keysym.endswith(("_L", "_R"))


_caught: list[list[_Program]] = []  # inside drive(), programs end up here


def _launch(program: _Program) -> None:
    if _caught:
        _caught[-1].append(program)
        return
    isFitted = getattr(program.model, "fitToWindow", False)
    if isFitted:
        _askForRealPixels()
    try:
        root = tkinter.Tk()
    except tkinter.TclError as error:
        reason = str(error).splitlines()[0]
        if ".tcl" in str(error):
            raise SystemExit(
                f"This Python's Tk is broken ({reason.rstrip(': ')}). Install"
                " Python again, or"
                " set TCL_LIBRARY to the folder that has init.tcl."
            ) from None
        raise SystemExit(
            f"Can't open a window ({reason}). Run this on a desktop, or set"
            " DISPLAY."
        ) from None
    try:
        with _asRunning(program, root):
            (_FittedWindow if isFitted else _Window)(root, program).run()
    finally:
        with suppress(tkinter.TclError):
            for pending in root.tk.splitlist(root.tk.call("after", "info")):
                root.tk.call("after", "cancel", pending)
            root.update_idletasks()  # or Tk's own would fail in the next run
            root.destroy()
        if getattr(tkinter, "_default_root", None) is root:
            vars(tkinter)["_default_root"] = None


@contextmanager
def _asRunning(program: _Program, root: object) -> Iterator[None]:
    """Make PhotoImage(file=...) and new widgets belong to this root."""
    previous = vars(tkinter).get("_default_root")
    vars(tkinter)["_default_root"] = root
    _running.append(program)
    try:
        yield
    finally:
        _running.pop()
        vars(tkinter)["_default_root"] = previous


# ---------------------------------------------------------------------------
# Explaining mistakes
# ---------------------------------------------------------------------------

_Place = tuple[str, int, str]  # a file, a line and a function
_LIBRARY = os.path.dirname(os.__file__) + os.sep
_SETTINGS = (
    "width height timerDelay mvcCheckFrequency windowTitle aboutText"
    " fitToWindow"
).split()
_NAMED_KEYS = {
    name.lower(): name
    for name in "Left Right Up Down Home End space Tab Return Escape".split()
    + ["BackSpace", "Delete"]
} | {"enter": "Return", "esc": "Escape", "spacebar": "space"}


def _isOwn(file: str) -> bool:
    """Whether a file is the program's: not ours, Python's or a package's."""
    isOther = file.startswith((_LIBRARY, "<frozen")) or "site-packages" in file
    return file != __file__ and not isOther


def _findOwnFrame(frame: Any) -> _Place | None:
    while frame is not None and not _isOwn(frame.f_code.co_filename):
        frame = frame.f_back
    return frame and (
        frame.f_code.co_filename,
        frame.f_lineno,
        frame.f_code.co_name,
    )


def _getCode(handler: Any) -> Any:
    return getattr(getattr(handler, "__wrapped__", handler), "__code__", None)


def _findDefinition(handler: Any) -> _Place | None:
    code = _getCode(handler)
    return code and (code.co_filename, code.co_firstlineno, code.co_name)


def _findInSource(pattern: str, program: _Program) -> list[_Place]:
    """Where the files with the program's handlers match, outside comments."""
    import linecache
    import re

    places = [
        *map(_findDefinition, program.handlers.values()),
        program.runPlace,
    ]
    return [
        (file, number, "")
        for file in dict.fromkeys(place[0] for place in places if place)
        for number, line in enumerate(linecache.getlines(file), 1)
        if not line.lstrip().startswith("#")
        for _ in re.finditer(pattern, line)
    ]


def _namePlace(place: _Place | None) -> str:
    if place is None:
        return "Your program"
    file, line, function = place
    where = f"{os.path.basename(file)}, line {line}"
    return f"{where}, in {function}" if function.isidentifier() else where


def _findClose(word: str, names: Iterable[str], cutoff: float = 0.7) -> str:
    import difflib

    byLowerCase = {name.lower(): name for name in names if name[:1] != "_"}
    close = difflib.get_close_matches(word.lower(), byLowerCase, 1, cutoff)
    return byLowerCase[close[0]] if close else ""


def _misused(field: str, words: str) -> TypeError:
    """An error that is reported at the line that sets the field."""
    error = TypeError(f"data.{field} {words}")
    vars(error)["field"] = field
    return error


def _refuseDialogInDraw(program: _Program) -> None:
    if program.isDrawing:
        raise ModelViewError(
            "The draw handler runs again and again, so it can't open a dialog."
            " Open it in an init, mouse, key or timer handler."
        )


# Warnings, for mistakes that stop nothing


def _warn(place: _Place | None, words: str, program: _Program) -> None:
    message = f"{_namePlace(place)}\nWarning: {words}\n"
    if message not in program.warnings:
        program.warnings.add(message)
        print(message, file=sys.stderr)


def _warnOfStrayKeywords(fields: dict[str, Any], program: _Program) -> None:
    for name in fields.keys() - _SETTINGS:
        meant = _findClose(name, _SETTINGS, 0.8)
        if meant and not _findInSource(rf"""[.'"]{name}\b""", program):
            words = f"run() has no setting called {name}. Did you mean {meant}?"
            _warn(program.runPlace, words, program)


def _warnOfForgottenHandlers(names: dict[str, Any], program: _Program) -> None:
    """A function with a handler's name that nothing ever mentions."""
    isClass = isinstance(program.model, Animation)
    for keyword, (later, method) in _HANDLERS.items():
        usual = [later.lower(), "on" + later.lower(), method.lower()]
        for name, function in names.items():
            if keyword in program.handlers or name.lower() not in usual:
                continue
            if (
                _getCode(function)
                and len(_findInSource(rf"\b{name}\b", program)) == 1
            ):
                cure = (
                    f"Name it {method}."
                    if isClass
                    else f"Add {keyword}={name} to run()."
                )
                _warn(
                    _findDefinition(function),
                    f"{name} is never called. {cure}",
                    program,
                )
    code = _getCode(program.handlers.get("keyFn"))
    for text in code.co_consts if code and "keysym" in code.co_names else ():
        meant = (
            _NAMED_KEYS.get(text.lower(), text)
            if isinstance(text, str)
            else text
        )
        if meant != text and meant not in code.co_consts:
            for place in _findInSource(
                rf"""\.keysym *== *["']{text}["']""", program
            ):
                _warn(
                    place,
                    f'event.keysym is never "{text}". Write "{meant}".',
                    program,
                )


def _warnOfIdleSettings(program: _Program) -> None:
    """Fields that init sets in the belief that the window will follow."""
    settings = {name.lower(): name for name in _SETTINGS}
    for name, value in vars(program.model).items():
        meant = settings.get(name.lower(), name)
        first = program.firstFields.get(name, getattr(Animation, name, None))
        if name in ("width", "height") and not _isSame(value, first):
            words = f"Setting {name} here doesn't resize the window."
            words += f" Give it at the start, as in run({name}={value!r})."
        elif meant != name and len(_findInSource(rf"\.{name}\b", program)) == 1:
            words = f"Nothing reads the field {name}. Did you mean {meant}?"
        else:
            continue
        places = _findInSource(rf"\.{name}\b[\w\s.,]*=(?!=)", program)
        _warn(places[0] if places else program.runPlace, words, program)


def _warnOfLostImage(
    reference: Any, place: _Place | None, program: _Program
) -> None:
    image = reference()
    if image is None:
        words = "This image won't show: Python throws it away when the function"
        words += (
            " ends. Use loadImage(), or load it in init and keep it in data."
        )
        _warn(place, words, program)
    elif str(image).lower().endswith((".gif", ".png")) and image.width() == 0:
        _warn(
            place,
            f'This image is empty. Load it with PhotoImage(file="{image}").',
            program,
        )


# Errors and hangs


def _describeHang(frame: Any, program: _Program) -> str:
    import linecache

    place = _findOwnFrame(frame)
    handler = _findDefinition(program.handlers.get(program.lastCalled))
    name = handler[2] if handler else "A handler"
    where = (
        f": still in {place[2]}, {os.path.basename(place[0])} line {place[1]}"
        if place
        else ""
    )
    cure = "If it is stuck in a loop, press Ctrl-C here to stop it."
    line = linecache.getline(*place[:2]) if place else ""
    if "input(" in line:
        cure = (
            "It is waiting for you to type here. getUserInput() asks in a"
            " window."
        )
    elif "sleep(" in line:
        cure = (
            "To wait, count ticks in the timer handler. Ctrl-C here stops it."
        )
    return (
        f"\n{name} is taking long{where}.\nThe window is frozen until it ends."
        f" {cure}"
    )


def _report(error: BaseException, program: _Program) -> str:
    """Print what went wrong, and the program's own part of the traceback."""
    import traceback

    whole = traceback.TracebackException.from_exception(error)
    handler = program.handlers.get(program.lastCalled)
    codes = [
        frame.f_code for frame, _ in traceback.walk_tb(error.__traceback__)
    ]
    hasRun = _getCode(handler) in codes
    if hasRun:  # what called the handler is of no interest
        del whole.stack[: codes.index(_getCode(handler))]
    places = [
        (f.filename, f.lineno or 0, f.name)
        for f in whole.stack
        if _isOwn(f.filename)
    ]
    words = f"{type(error).__name__}: {error}".removesuffix(": ")
    advice = _adviseOnParameters(error, program, hasRun)
    if advice:
        places, words = [], advice
    elif advice := _advise(error, program):
        isOfModel = getattr(error, "obj", None) is program.model
        words = advice if isOfModel else f"{words}\n{advice}"
    if "field" in vars(error):
        places = _findInSource(rf"\b{vars(error)['field']} *=(?!=)", program)[
            :1
        ]
    place = (
        places[-1] if places else _findDefinition(handler) or program.runPlace
    )
    message = f"{_namePlace(place)}\n{words}"
    print(message + "\n", file=sys.stderr)
    link: Any = whole
    while link is not None:
        link.stack[:] = [
            frame for frame in link.stack if _isOwn(frame.filename)
        ]
        link = link.__cause__ or link.__context__
    if whole.stack:
        lines = [
            line.removeprefix("_tkinter.").removeprefix(__name__ + ".")
            for line in whole.format()
        ]
        print("".join(lines), file=sys.stderr)
    return message


def _adviseOnParameters(
    error: BaseException, program: _Program, hasRun: bool
) -> str:
    """If the handler has too few or too many, or has them the wrong way."""
    keyword = program.lastCalled
    code = _getCode(program.handlers.get(keyword))
    if code is None or not isinstance(error, TypeError | AttributeError):
        return ""
    wanted = ["canvas"] if keyword == "drawFn" else []
    wanted += ["event"] * keyword.startswith(("mouse", "key", "rightMouse"))
    wanted = (
        ["self", *wanted]
        if isinstance(program.model, Animation)
        else [*wanted, "data"]
    )
    given = list(code.co_varnames[: code.co_argcount])
    cure = f"Write: def {code.co_name}({', '.join(wanted)}):"
    if not hasRun and "positional argument" in str(error):
        return (
            f"{code.co_name} is given {' and '.join(wanted)}, but it takes"
            f" {' and '.join(given) or 'nothing'}.\n{cure}"
        )
    if (
        len(wanted) == len(given) == 2
        and given[0] in ("data", "app")
        and given[1] != "data"
    ):
        return f"{code.co_name} has its parameters the wrong way round.\n{cure}"
    return ""


def _advise(error: BaseException, program: _Program) -> str:
    """What to write instead, where that can be told."""
    import re

    model = program.model
    own = "self" if isinstance(model, Animation) else "data"
    quoted = re.search('"(.*?)"', str(error)) or re.search(
        "'(.*?)'", str(error)
    )
    word = quoted[1] if quoted else ""
    if isinstance(error, KeyboardInterrupt):
        return (
            "Ctrl-C stopped it here. If this is in a loop, what would end the"
            " loop?"
        )
    if isinstance(error, AttributeError):
        return _adviseOnAttribute(error.obj, error.name or "", model, own)
    if isinstance(error, NameError):
        return _adviseOnName(word, program, own)
    if isinstance(error, TypeError) and "concatenate str" in str(error):
        return (
            'To join a number to text, write str(number), or f"Score: {score}".'
        )
    if isinstance(error, IndexError) and "range" in str(error):
        return (
            "A list of n items has the indexes 0 to n - 1. Check the index"
            " before you use it."
        )
    if isinstance(error, tkinter.TclError | IndexError):
        return _adviseOnTk(str(error), word, program)
    return ""


def _adviseOnName(name: str, program: _Program, own: str) -> str:
    if name in vars(program.model):
        return f"Did you mean {own}.{name}?"
    if name == "canvas":
        return (
            f"Only the draw handler has the canvas. Change {own} here, and draw"
            " it there."
        )
    if name == "event":
        return (
            "Only mouse and key handlers have an event. There, keep what you"
            f" need in {own}."
        )
    if name == "data":
        return "Give this function a parameter called data, and pass it in."
    if name in ("random", "math", "time", "copy", "string", "os", "sys"):
        return f"Write import {name} at the top of your file."
    handler = program.handlers.get(program.lastCalled)
    names = getattr(getattr(handler, "__wrapped__", handler), "__globals__", {})
    meant = _findClose(name, [*names, "True", "False", "None"], 0.85)
    if meant not in ("", name):
        return f"Did you mean {meant}?"
    return (
        "A variable only lasts inside its function. To keep one, set"
        f" {own}.{name} in init."
    )


def _adviseOnAttribute(
    owner: object, name: str, model: object, own: str
) -> str:
    if owner is model:
        meant = _findClose(name, dir(model))
        cure = (
            f"Did you mean {own}.{meant}?"
            if meant
            else f"Give it a first value in init: {own}.{name} = ..."
        )
        return f"{own} has no field called {name}. {cure}"
    if type(owner).__name__ == "Canvas":
        if "circle" in name.lower():
            return "A circle is canvas.create_oval(x - r, y - r, x + r, y + r)."
        names = [f"create_{kind}" for kind in _SHAPES]
        longer = [full for full in names if full.startswith(name)]
        meant = _findClose(name, longer or names, 0.5)
        return meant and f"Did you mean canvas.{meant}?"
    if isinstance(owner, tkinter.Event):
        return "A key is event.keysym, and the mouse is at event.x and event.y."
    return ""


def _adviseOnTk(message: str, word: str, program: _Program) -> str:
    if "color name" in message:
        meant = _findClose(
            word.replace("lite", "light"),
            [name.rstrip("+") for name in _COLORS],
            0.6,
        )
        return (
            f'Did you mean "{meant}"? ' if meant else ""
        ) + 'A color can also be written as "#3080ff".'
    if message.startswith("unknown option"):
        meant = _findClose(
            word[1:], " ".join(o for _, o in _SHAPES.values()).split()
        )
        if meant not in ("", word[1:]):
            return f"Did you mean {meant}=?"
        return f"This shape doesn't take {word[1:]}=. Its color is fill=."
    if "coordinates" in message:
        return (
            "Rectangles, ovals and lines take x0, y0, x1, y1. Text and images"
            " take x, y."
        )
    if message.startswith(("bad screen distance", "expected screen distance")):
        return (
            f'Only numbers go without a name. Write text="{word}" or'
            f' fill="{word}".'
        )
    if message.startswith("bad anchor"):
        return (
            'An anchor is "center", or a point of the compass in lower case:'
            ' "nw".'
        )
    if message.startswith("image") and "exist" in message:
        return (
            f'image= takes a picture, not its name: image=loadImage("{word}").'
        )
    if message.startswith("couldn't open"):
        where = os.path.dirname(os.path.abspath(word))
        return (
            f"It was looked for in {where}. loadImage() looks beside your"
            " program."
        )
    if "recognize" in message:
        return (
            "PhotoImage reads only GIF and PNG. With Pillow, loadImage() reads"
            " JPEG too."
        )
    return ""


# ---------------------------------------------------------------------------
# The window
# ---------------------------------------------------------------------------

_HELP = """\
Ctrl-P\tpause
Ctrl-G\tgo on
Ctrl-S\ttake one step
Ctrl-R\tstart again
Ctrl +\tfaster
Ctrl -\tslower
Ctrl-A\tabout
Ctrl-H\tthis help
Ctrl-Q\tquit"""


_PLAIN = {int, float, str, tuple, PhotoImage}


class _Canvas(tkinter.Canvas):
    """A Tk canvas that only the draw handler may draw on."""

    MOST_FONTS = 64

    def __init__(self, root: tkinter.Tk, program: _Program) -> None:
        size = program.model
        super().__init__(
            root, name="canvas", width=size.width, height=size.height
        )
        self.configure(borderwidth=0, highlightthickness=0, background="white")
        self._program = program
        self._size = size.width, size.height
        # Tk drops a font when the canvas is cleared, and loading it again is
        # slow. So a canvas that is never shown keeps the recent ones in use.
        self._fontKeeper = tkinter.Canvas(self)
        self._keptFonts: dict[str, int] = {}

    def _create(self, kind: str, args: Any, options: dict[str, Any]) -> Any:
        self._program.noteDrawing(options)
        words = _flatten(args)
        for name, value in options.items():
            words += ("-" + name, value)
        # tkinter's own way is slower, and only needed for odd values.
        if _PLAIN.issuperset(map(type, words)) and "_" not in "".join(options):
            item = self.tk.getint(
                self.tk.call(str(self), "create", kind, *words)
            )
        else:
            item = super()._create(kind, args, options)  # type: ignore[misc]
        if options.get("font"):
            self._keepFont(options["font"])
        return item

    def _keepFont(self, font: Any) -> None:
        kept = self._keptFonts
        if str(font) not in kept:
            kept[str(font)] = self._fontKeeper.create_text(0, 0, font=font)
            if len(kept) > self.MOST_FONTS:
                self._fontKeeper.delete(kept.pop(next(iter(kept))))


# The names that Tk 8.6 gives these keys. Tk 9 gives the characters.
_KEY_NAMES = dict(zip(
    "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~",
    """exclam quotedbl numbersign dollar percent ampersand apostrophe parenleft
    parenright asterisk plus comma minus period slash colon semicolon less equal
    greater question at bracketleft backslash bracketright asciicircum
    underscore grave braceleft bar braceright asciitilde""".split(),
))  # fmt: skip
_PAD_NAMES = dict(
    Enter="Return", Add="plus", Subtract="minus", Multiply="asterisk",
    Divide="slash", Decimal="period", Equal="equal",
)  # fmt: skip
# What a US keyboard has at each of a system's key codes.
_US_KEYS = {
    "x11": "_" * 10 + "1234567890____qwertyuiop____asdfghjkl_____zxcvbnm",
    "win32": "_" * 48 + "0123456789_______abcdefghijklmnopqrstuvwxyz",
    "aqua": "asdfhgzxcv_bqweryt123465_97_80_ou_ip_lj_k____nm",
}


def _isControlDown(event: Any, system: str) -> bool:
    """Command counts on a Mac. On Windows that bit is NumLock, and AltGr,
    which types characters, arrives as Control plus Alt.
    """
    state = event.state if isinstance(event.state, int) else 0
    if system == "win32" and state & _WINDOWS_ALT:
        return False
    return bool(state & (_CONTROL | _MAC_COMMAND * (system == "aqua")))


def _nameKey(event: Any, system: str) -> None:
    """Add keyName and isControl, which are the same on every keyboard."""
    event.isControl = _isControlDown(event, system)
    name = _KEY_NAMES.get(event.keysym, event.keysym)
    if name.startswith("KP_"):
        name = _PAD_NAMES.get(name[3:], name[3:])
    elif isinstance(code := getattr(event, "keycode", None), int):
        code = code >> 24 if system == "aqua" else code
        there = _US_KEYS[system][code : code + 1]
        isLatin = len(name) == 1 and name.isascii()
        isSign = name in _KEY_NAMES.values()
        # A French keyboard has its signs where the digits are.
        isSignWanted = isSign and (
            there.isalpha() or event.isControl or name == "question"
        )
        isMadeUp = system == "aqua" and event.keycode == 0
        if there.isalnum() and not (isLatin or isSignWanted or isMadeUp):
            name = there
    event.keyName = name


_macInterpreters: list[Any] = []


def _catchMacQuit(root: Any, close: Handler) -> None:
    """Tk on a Mac sends Cmd-Q, and more, to the first interpreter that it ever
    had, even when its window is gone. So that one must never be deleted.
    """
    if not _macInterpreters:
        _macInterpreters.append(root.tk)
    for interpreter in {_macInterpreters[0], root.tk}:
        interpreter.createcommand("::tk::mac::Quit", close)


def _rightButtons(system: str, tkVersion: float) -> list[str]:
    if system != "aqua":
        return ["<Button-3>"]
    button = "<Button-2>" if tkVersion < 8.7 else "<Button-3>"
    return [button, "<Control-Button-1>"]


_Canvas.__name__ = "Canvas"
_SHORTCUTS = {
    "p": "pause", "g": "go", "s": "step", "r": "reset", "a": "about",
    "q": "quit",
    **dict.fromkeys(["plus", "equal", "greater", "period"], "faster"),
    **dict.fromkeys(["minus", "underscore", "less", "comma"], "slower"),
    **dict.fromkeys(["h", "question", "slash"], "help"),
}  # fmt: skip


def _getShortcut(event: Any) -> str | None:
    """In a box for text, most Ctrl keys are for editing."""
    name = _SHORTCUTS.get(event.keyName.lower()) if event.isControl else None
    isEditing = isinstance(
        event.widget, tkinter.Entry | tkinter.Text | tkinter.Spinbox
    )
    return None if isEditing and name not in ("reset", "quit") else name


class _Window:
    # Python only notices SIGINT while it is awake, so no sleep is longer.
    LONGEST_SLEEP = 0.2
    EVENT_GAP = 0.002
    REPEAT_GAP = 0.01  # a held key's release has its next press within this
    PATIENCE = 3.0  # seconds that a handler may take without a word

    def __init__(self, root: tkinter.Tk, program: _Program) -> None:
        self.root = root
        self.program = program
        self.isPaused = self.hasFailed = self.isClosed = False
        self.wasInterrupted = False
        self.depth = 0  # how many handlers are running; a dialog nests them
        self.lastTick = self.delay = 0.0
        self.timer: str | None = None
        self.isRedrawDue = False
        self.title = ""
        self.dialog: tkinter.Toplevel | None = None
        root.withdraw()
        root.resizable(False, False)
        self.system = str(root.tk.call("tk", "windowingsystem"))
        self.busySince: float | None = None  # while a handler runs
        self.isLooping = self.isAsking = False
        self.canvas = program.canvas = self.makeCanvas()
        program.ask = self.ask
        self.bindEvents()

    def makeCanvas(self) -> _Canvas:
        canvas = _Canvas(self.root, self.program)
        canvas.pack()
        return canvas

    def afterInit(self) -> None:
        """For a window that scales."""

    def afterDraw(self) -> None:
        """For a window that scales."""

    def run(self) -> None:
        with self.catchingInterrupts(), self.watchingForHangs():
            try:
                self.reset()
                self.show()
                if not self.isClosed:
                    self.isLooping = True
                    self.root.mainloop()
            except KeyboardInterrupt:
                pass
            finally:
                self.isClosed, self.isLooping = True, False
                self.guard(self.program.call, "quitFn")

    def show(self) -> None:
        """Open at the top of the screen, where a tall window fits best."""
        if not self.isClosed:
            room = self.root.winfo_screenwidth() - self.root.winfo_reqwidth()
            self.root.geometry(f"+{max(room // 2, 0)}+0")
            self.root.deiconify()
            self.canvas.focus_force()

    def close(self, _: object = None) -> None:
        if not self.isClosed:
            self.isClosed = True
            self.root.quit()
            with suppress(tkinter.TclError):
                self.closeDialog()

    @contextmanager
    def catchingInterrupts(self) -> Iterator[None]:
        def interrupt(_: int, frame: Any) -> None:
            """It stops a handler that is stuck, and otherwise it quits."""
            isStuck = self.getBusySeconds(frame) > 0.5
            if isStuck or self.wasInterrupted and self.getBusySeconds(frame):
                self.wasInterrupted = False
                raise KeyboardInterrupt
            self.wasInterrupted = True

        previous = None
        with suppress(ValueError):  # only the main thread gets signals
            previous = signal.signal(signal.SIGINT, interrupt)
        try:
            yield
        finally:
            if previous is not None:
                signal.signal(signal.SIGINT, previous)
        isProgramsOwn = previous is not signal.default_int_handler
        if self.wasInterrupted and isProgramsOwn and callable(previous):
            previous(signal.SIGINT, None)

    def getBusySeconds(self, frame: Any) -> float:
        """How long a handler has run; but one that waits in a dialog isn't
        busy.
        """
        since, program = self.busySince, self.program
        if since is None or frame is None or _running[-1:] != [program]:
            return 0
        while frame is not None and frame.f_code is not _Window.guard.__code__:
            isTk = frame.f_globals.get("__name__", "").startswith("tkinter")
            if isTk and frame.f_code.co_name.startswith(
                ("wait_", "show", "mainloop")
            ):
                self.busySince = time.perf_counter()
                return 0
            frame = frame.f_back
        return time.perf_counter() - since

    @contextmanager
    def watchingForHangs(self) -> Iterator[None]:
        def watch() -> None:
            reported = None
            while not isOver.wait(self.PATIENCE / 6):
                since = self.busySince
                frame = sys._current_frames().get(main) if since else None
                if (
                    since != reported
                    and self.getBusySeconds(frame) > self.PATIENCE
                ):
                    reported = since
                    print(
                        _describeHang(frame, self.program),
                        file=sys.stderr,
                        flush=True,
                    )
                del frame

        isOver, main = threading.Event(), threading.get_ident()
        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        try:
            yield
        finally:
            isOver.set()
            watcher.join()  # so that it is not the one to free Tk's objects

    # Events

    def bindEvents(self) -> None:
        def sender(name: str) -> Handler:
            return lambda event: self.send(name, event)

        root, canvas = self.root, self.canvas
        canvas.bind("<Button-1>", lambda _: canvas.focus_set())
        canvas.bind("<Button-1>", sender("mouseFn"), add=True)
        canvas.bind("<ButtonRelease-1>", sender("mouseReleaseFn"))
        canvas.bind("<B1-Motion>", sender("mouseDragFn"))
        canvas.bind("<Motion>", sender("mouseMoveFn"))
        if "rightMouseFn" in self.program.handlers:
            for button in _rightButtons(self.system, tkinter.TkVersion):
                canvas.bind(button, sender("rightMouseFn"))
        canvas.bind("<Destroy>", self.close)
        root.bind("<FocusOut>", lambda _: self.program.keys.clear())
        canvas.bind("<FocusOut>", lambda _: self.loseFocus())
        root.bind("<KeyPress>", self.onKey)
        root.bind("<KeyRelease>", self.onKeyRelease)
        root.protocol("WM_DELETE_WINDOW", self.close)
        if self.system == "aqua":
            _catchMacQuit(root, self.close)
        root.report_callback_exception = lambda _, error, __: self.fail(error)

    def send(self, name: str, *arguments: object) -> None:
        if self.isClosed or self.hasFailed or name not in self.program.handlers:
            return
        if self.program.isStarting or self.isAsking:  # waiting in a dialog
            return
        if self.program.isDrawing:  # the draw handler called canvas.update()
            self.root.after(1, self.send, name, *arguments)
            return
        self.guard(self.program.call, name, *arguments)
        if not self.isClosed:
            self.redrawSoon()
            self.schedule()

    def loseFocus(self) -> None:
        self.program.keys.clear()
        self.send("focusLostFn")

    def onKey(self, event: Any) -> None:
        _nameKey(event, self.system)
        self.program.noteKey(event, math.inf)
        shortcut = _getShortcut(event)
        if shortcut is None:
            self.send("keyFn", event)
        elif not (self.isClosed or self.program.isStarting or self.isAsking):
            self.doShortcut(shortcut)
            self.showTitle()
            self.schedule()

    def onKeyRelease(self, event: Any) -> None:
        """A key that is held sends releases too, except on Windows."""
        _nameKey(event, self.system)
        self.program.noteKey(event, 0)
        if _getShortcut(event) is None:
            self.send("keyReleaseFn", event)
        if self.system != "win32":
            self.program.noteKey(event, time.perf_counter() + self.REPEAT_GAP)

    # Shortcuts

    def doShortcut(self, name: str) -> None:
        actions: dict[str, Handler] = {
            "pause": lambda: self.setPaused(True),
            "go": lambda: self.setPaused(False),
            "step": self.stepOnce,
            "reset": self.reset,
            "faster": lambda: self.scaleDelay(0.5),
            "slower": lambda: self.scaleDelay(2),
            "help": lambda: self.showDialog("Help", _HELP),
            "about": self.showAbout,
            "quit": self.close,
        }
        actions[name]()

    def reset(self) -> None:
        for widget in self.root.pack_slaves():  # init packs its own anew
            if widget is not self.canvas:
                widget.destroy()
        self.isPaused = self.hasFailed = False
        self.guard(self.program.init)
        self.afterInit()
        self.redraw()
        self.lastTick = time.perf_counter()
        self.tick()
        self.schedule()

    def setPaused(self, isPaused: bool) -> None:
        self.isPaused = isPaused

    def stepOnce(self) -> None:
        self.isPaused = True
        self.tick()

    def scaleDelay(self, factor: float) -> None:
        if not self.hasFailed:
            self.program.scaleDelay(factor)
            self.redrawSoon()

    def showAbout(self) -> None:
        default = "An event-based animation. Ctrl-H lists its keys."
        text = getattr(self.program.model, "aboutText", default)
        self.showDialog("About", str(text))

    # Dialogs

    def closeDialog(self) -> None:
        if self.dialog is not None:
            self.dialog.destroy()

    def showDialog(
        self, title: str, text: str, answers: list[str] | None = None
    ) -> tkinter.Toplevel:
        """With a list for the answer, it has a box to type in."""

        def accept(_: object = None) -> None:
            if answers is not None:
                answers.append(entry.get())
            dialog.destroy()

        self.closeDialog()
        dialog = self.dialog = tkinter.Toplevel(self.root, background="white")
        dialog.title(title)
        if self.root.winfo_viewable():  # in init, there is nothing to be over
            dialog.transient(self.root)
        dialog.resizable(False, False)
        look: Any = dict(font=("Helvetica", -15), fg="black", bg="white")
        label = tkinter.Label(
            dialog, look, text=text, justify="left", wraplength=480
        )
        label.pack(padx=28, pady=18)
        entry = tkinter.Entry(dialog, look, width=30, insertbackground="black")
        if answers is not None:
            entry.pack(padx=28, pady=(0, 14))
            cancel = tkinter.Button(
                dialog, text="Cancel", command=dialog.destroy
            )
            cancel.pack(side="left", expand=True, pady=(0, 14))
        button = tkinter.Button(dialog, text="OK", command=accept)
        button.pack(side="left", expand=True, pady=(0, 14))
        dialog.bind("<Return>", accept)
        dialog.bind("<KP_Enter>", accept)
        dialog.bind("<Escape>", lambda _: dialog.destroy())
        (button if answers is None else entry).focus_force()
        return dialog

    def ask(self, text: str, wantsAnswer: bool) -> str | None:
        _refuseDialogInDraw(self.program)
        if self.isClosed and not self.root.tk.call("info", "commands", "."):
            return None
        answers: list[str] = []
        title = getattr(self.program.model, "windowTitle", "Animation")
        dialog = self.showDialog(title, text, answers if wantsAnswer else None)
        self.isAsking = True
        try:
            self.schedule()  # so that Ctrl-C is noticed
            dialog.wait_window()
        finally:
            self.isAsking = False
        with suppress(tkinter.TclError):
            self.canvas.focus_force()
        return answers[0] if answers else None

    # Time

    def isTicking(self) -> bool:
        # No tick cuts into a handler that is waiting in a dialog.
        return not (self.isPaused or self.hasFailed or self.depth > 0)

    def schedule(self) -> None:
        """Sleep until the next tick, which is one delay after the last."""
        if self.isClosed:
            return
        if self.timer is not None:
            self.root.after_cancel(self.timer)
        sleep = self.LONGEST_SLEEP
        if self.isTicking():
            self.guard(self.readDelay)
            sleep = min(sleep, self.lastTick + self.delay - time.perf_counter())
        # Windows delivers only one event between two timers that are due at
        # once. So a late tick leaves a moment for the events that are waiting.
        least = self.EVENT_GAP if self.system == "win32" else 0
        self.timer = self.root.after(
            math.ceil(max(sleep, least) * 1000), self.wake
        )

    def readDelay(self) -> None:
        delay = self.program.getDelay()
        if delay != self.delay:  # a shorter delay owes no ticks for the past
            self.lastTick = max(self.lastTick, time.perf_counter() - delay)
            self.delay = delay

    def wake(self) -> None:
        if self.wasInterrupted:
            self.close()
        now = time.perf_counter()
        late = now - (self.lastTick + self.delay)
        if self.isTicking() and late >= 0:
            # Keep to the deadlines, but after a stall start afresh from now.
            self.lastTick = now - late if late < self.delay / 2 else now
            self.tick()
        self.schedule()

    def tick(self) -> None:
        if not (self.isClosed or self.hasFailed):
            self.guard(self.program.step)
            self.redraw()

    # Drawing

    def redrawSoon(self) -> None:
        """Redraw once the events that are waiting have all been handled."""

        def redrawIfDue() -> None:
            if self.isRedrawDue:
                self.redraw()

        if not self.isRedrawDue:
            self.isRedrawDue = True
            self.root.after_idle(redrawIfDue)

    def redraw(self) -> None:
        self.isRedrawDue = False
        isBusy = self.program.isDrawing or self.program.isStarting
        if not (self.isClosed or self.hasFailed or isBusy):
            self.guard(self.program.draw, self.canvas)
        if not self.isClosed:
            self.afterDraw()
            self.showTitle()
            self.root.update_idletasks()  # paint now, however busy the timer

    def showTitle(self) -> None:
        title = str(getattr(self.program.model, "windowTitle", "Animation"))
        if self.isPaused:
            title += " (paused: Ctrl-G goes on)"
        elif self.program.isWaiting:
            title += " (waiting for your first key)"
        if title != self.title and not self.isClosed:
            self.title = title
            self.root.title(title)

    # Errors

    def guard(self, action: Handler, *arguments: object) -> None:
        self.depth += 1
        self.busySince = time.perf_counter()
        try:
            action(*arguments)
        except (Exception, KeyboardInterrupt) as error:
            self.busySince = None
            self.fail(error, isInHandler=True)
        finally:
            self.depth -= 1
            self.busySince = time.perf_counter() if self.depth else None
        if self.isClosed and self.isLooping and self.depth == 0:
            self.root.quit()  # a run() in the handler may have used one up

    def fail(self, error: BaseException, isInHandler: bool = False) -> None:
        if isinstance(error, KeyboardInterrupt) and not isInHandler:
            self.close()
            return
        self.hasFailed = True
        message = _report(error, self.program)
        if not self.isClosed:
            self.showFailure(message)

    def showFailure(self, message: str) -> None:
        canvas, margin = self.canvas, 14
        width = canvas._size[0]
        self.program.isDrawing = True
        text = canvas.create_text(
            margin,
            margin,
            text=f"{message[:600]}\n\nCtrl-R starts again.",
            anchor="nw",
            width=width - 2 * margin,
            fill="white",
            font=("Helvetica", -14),
        )
        bottom = canvas.bbox(text)[3] + margin
        canvas.create_rectangle(0, 0, width, bottom, fill="#8f1d1d", width=0)
        canvas.tag_raise(text)
        self.program.isDrawing = False


# ---------------------------------------------------------------------------
# Scaling, for fitToWindow=True
# ---------------------------------------------------------------------------

_Size = tuple[float, float]


def _askForRealPixels() -> None:
    """Otherwise Windows stretches the window itself, and blurs it."""
    if sys.platform == "win32":
        import ctypes

        with suppress(OSError, AttributeError):
            ctypes.windll.user32.SetProcessDPIAware()


def _findZoom(size: _Size, neededHeight: float, room: _Size) -> float:
    """Before the picture shrinks, it gives up the foot that it doesn't need."""
    zoom = min(room[0] / size[0], room[1] / size[1])
    if zoom < 1:
        zoom = min(1, room[0] / size[0], room[1] / neededHeight)
    return max(zoom, 0.1)


def _chooseWindowSize(
    size: _Size, neededHeight: float, screen: _Size, dpi: float, wanted: Any
) -> _Size:
    """The exact size where that fits, and one that does where it doesn't."""
    leastBars, mostBars = 60, 80  # what the title bar and a task bar take
    density = max(1, int(4 * max(dpi / 96, screen[1] / 1080) + 0.1) / 4)
    room = screen[0], screen[1] - mostBars * density
    if wanted and tuple(wanted) != size:
        return min(wanted[0], room[0]), min(wanted[1], room[1])
    zoom = min(density, room[0] / size[0], room[1] / neededHeight)
    doesFit = size[0] <= screen[0] and size[1] <= screen[1]
    if (
        zoom < 1.125
        and doesFit
        and neededHeight + leastBars * density <= screen[1]
    ):
        return size
    height = size[1] * zoom
    if zoom > 1 and height > room[1]:
        zoom = max(1, room[1] / size[1])
    return size[0] * zoom, min(height, room[1])


class _FittedWindow(_Window):
    """The canvas keeps its shape, in the middle of one that fills the rest."""

    SETTLING = 40  # milliseconds, so that a dragged edge isn't followed madly
    canvas: _ZoomCanvas

    def makeCanvas(self) -> _ZoomCanvas:
        root = self.root
        self.margin = tkinter.Canvas(root, highlightthickness=0, bg="white")
        self.margin.place(relwidth=1, relheight=1)
        self.marginShows: object = None
        self.room = self.openedAt = (0, 0)
        self.isFitDue = False
        canvas = _ZoomCanvas(root, self.program)
        canvas.pack(expand=True)
        root.resizable(True, True)
        self.margin.bind("<Configure>", self.fitSoon)
        root.bind("<F11>", self.switchFullScreen)
        return canvas

    def getNeededHeight(self) -> float:
        height = self.canvas._size[1]
        return float(getattr(self.program.model, "neededHeight", height))

    def getOthersHeight(self) -> int:
        """That of the widgets that the program has packed."""
        others = [w for w in self.root.pack_slaves() if w is not self.canvas]
        return sum(widget.winfo_reqheight() for widget in others)

    def afterInit(self) -> None:
        """Choose the size before the first draw, so that it is drawn once."""
        if self.room != (0, 0) or self.isClosed:
            return
        root = self.root
        screen = root.winfo_screenwidth(), root.winfo_screenheight()
        wanted = getattr(self.program.model, "windowSize", None)
        width, height = _chooseWindowSize(
            self.canvas._size,
            self.getNeededHeight(),
            screen,
            root.winfo_fpixels("1i") if self.system == "win32" else 96,
            wanted,
        )
        self.openedAt = round(width), round(height) + self.getOthersHeight()
        self.fit(self.openedAt)

    def show(self) -> None:
        if self.isClosed:
            return
        root, (width, height) = self.root, self.openedAt
        left = max((root.winfo_screenwidth() - width) // 2, 0)
        root.geometry(f"{width}x{height}+{left}+0")
        # A window manager may not trim it as it opens; the user may, later.
        root.minsize(width, height)
        root.after(500, root.minsize, width // 5, height // 5)
        root.deiconify()
        self.canvas.focus_force()

    def switchFullScreen(self, _: object) -> None:
        isFull = self.root.attributes("-fullscreen")
        self.root.attributes("-fullscreen", not isFull)

    def fitSoon(self, _: object) -> None:
        if not self.isFitDue:
            self.isFitDue = True
            self.root.after(self.SETTLING, self.refit)

    def refit(self) -> None:
        self.isFitDue = False
        room = self.root.winfo_width(), self.root.winfo_height()
        if room != self.room and self.root.winfo_viewable():
            self.fit(room)
            if not self.root.attributes("-fullscreen"):
                self.guard(self.program.call, "resized", *room)
            self.redraw()

    def fit(self, room: tuple[int, int]) -> None:
        self.room, size = room, self.canvas._size
        free = room[0], room[1] - self.getOthersHeight()
        zoom = _findZoom(size, self.getNeededHeight(), free)
        self.canvas._setZoom(zoom)
        height = min(round(size[1] * zoom), free[1])
        self.canvas.configure(width=round(size[0] * zoom), height=height)

    def send(self, name: str, *arguments: Any) -> None:
        for event in arguments:
            if not hasattr(event, "isScaled") and isinstance(event.x, int):
                event.x = math.floor(event.x / self.canvas._zoom)
                event.y = math.floor(event.y / self.canvas._zoom)
                event.isScaled = True
        super().send(name, *arguments)

    def afterDraw(self) -> None:
        self.paintMargin()
        if self.canvas._images.endFrame():  # some are not yet sharp
            self.root.after(1, self.redrawSoon)

    def paintMargin(self) -> None:
        """What is drawn from edge to edge carries on into the margin."""
        canvas, (width, height) = self.canvas, self.room
        shows = (canvas._bands, canvas["background"], self.room)
        if shows == self.marginShows:
            return
        self.marginShows, zoom = shows, canvas._zoom
        self.margin.delete("all")
        self.margin.configure(background=canvas["background"])
        start = (
            height - self.getOthersHeight() - canvas.winfo_reqheight()
        ) // 2
        for top, bottom, fill, stipple in canvas._bands:
            top = start + top * zoom if top > 0 else 0
            bottom = (
                start + bottom * zoom
                if bottom < canvas._size[1] - 0.5
                else height
            )
            self.margin.create_rectangle(
                0, top, width, bottom, fill=fill, stipple=stipple, width=0
            )


class _ZoomCanvas(_Canvas):
    """Takes and gives the program's own units, whatever size it really is."""

    def __init__(self, root: tkinter.Tk, program: _Program) -> None:
        super().__init__(root, program)
        self._zoom = 1.0
        self._fonts: dict[str, Any] = {}
        self._images = _ZoomedImages(root)
        self._bands: list[tuple[float, float, str, str]] = []

    def _setZoom(self, zoom: float) -> None:
        if zoom != self._zoom:
            self._zoom = zoom
            self._fonts.clear()
            self._keptFonts.clear()
            self._fontKeeper.delete("all")

    def _create(self, kind: str, args: Any, options: dict[str, Any]) -> Any:
        if args and isinstance(args[-1], dict):
            args, options = args[:-1], args[-1] | options
        if kind == "rectangle" and options.get("fill"):
            self._noteBand(_flatten(args), options)
        if self._zoom != 1 or self._images.zoomed:
            self._program.noteDrawing(options)  # while it has its own image
            if kind == "text":
                options = {"font": "TkDefaultFont"} | options
            elif kind not in ("image", "bitmap", "window"):
                options = {"width": 1} | options
            # Whole pixels, as Tk would make them, are quicker to hand over.
            args = [math.floor(number + 0.5) for number in self._scale(args)]
            options = self._scaleOptions(options)
        return super()._create(kind, args, options)

    def _noteBand(self, box: list[Any], options: dict[str, Any]) -> None:
        with suppress(TypeError, ValueError):  # Tk has the better complaint
            left, top, right, bottom = box
            if left <= 0 and right >= self._size[0]:
                self._bands.append(
                    (top, bottom, options["fill"], options.get("stipple", ""))
                )

    def _scale(self, numbers: Any) -> list[float]:
        zoom = self._zoom
        return [float(number) * zoom for number in _flatten(numbers)]

    def _scaleOptions(self, options: dict[str, Any]) -> dict[str, Any]:
        scaled = dict(options)
        for name, value in options.items():
            if name in ("fill", "outline") or not value:
                continue
            if name == "font":
                scaled[name] = self._scaleFont(value)
            elif name.endswith("image"):
                scaled[name] = self._images.get(str(value), self._zoom)
            elif name.endswith("width"):
                scaled[name] = max(round(float(value) * self._zoom), 1)
            elif name in ("dash", "arrowshape") and not isinstance(value, str):
                scaled[name] = [
                    min(math.ceil(n), 255) for n in self._scale(value)
                ]
        return scaled

    def _scaleFont(self, font: Any) -> Any:
        if str(font) not in self._fonts:
            words = [
                *(
                    font
                    if isinstance(font, tuple | list)
                    else self.tk.splitlist(str(font))
                )
            ]
            if len(words) < 2 or not str(words[1]).lstrip("-").isdigit():
                actual = self.tk.splitlist(self.tk.call("font", "actual", font))
                words = [actual[1], actual[3], actual[5], actual[7]]
            pixels = -float(words[1])
            if pixels < 0:  # it is in points, which Windows would enlarge too
                pixels *= -(
                    96 / 72
                    if sys.platform == "win32"
                    else self.winfo_fpixels("1p")
                )
            words[1] = -max(round(pixels * self._zoom), 1)
            self._fonts[str(font)] = tuple(words)
        return self._fonts[str(font)]

    def delete(self, *items: Any) -> None:
        if "all" in items:
            self._bands = []
        super().delete(*items)

    def bbox(self, *items: Any) -> Any:
        box = super().bbox(*items)
        return box and tuple(round(side / self._zoom) for side in box)

    def coords(self, item: Any, *points: Any) -> Any:
        found: Any = super().coords(item, *self._scale(points))
        return [number / self._zoom for number in found]

    def move(self, item: Any, *by: Any) -> None:
        super().move(item, *self._scale(by))

    def find(self, *words: Any) -> Any:
        if words[0] in ("closest", "enclosed", "overlapping"):
            count = 3 if words[0] == "closest" else 5
            words = (words[0], *self._scale(words[1:count]), *words[count:])
        return super().find(*words)  # type: ignore[no-untyped-call]

    def itemconfigure(
        self, tagOrId: Any, cnf: Any = None, **options: Any
    ) -> Any:
        return super().itemconfigure(
            tagOrId, cnf, **self._scaleOptions(options)
        )

    itemconfig = itemconfigure


_ZoomCanvas.__name__ = "Canvas"


class _ZoomedImages:
    """A copy of each image at the present zoom. They are made a few in each
    frame, so that resizing never stalls; until then the last copy stands in.
    """

    FRAME_SECONDS = 0.02

    def __init__(self, root: tkinter.Tk) -> None:
        self.root = root
        self.zoomed: dict[str, tuple[object, PhotoImage]] = {}
        self.spent = -math.inf  # the first frame takes as long as it needs
        self.isBehind = False

    def endFrame(self) -> bool:
        wasBehind, self.isBehind = self.isBehind, False
        if self.spent != 0:
            names = set(map(str, self.root.image_names()))
            self.zoomed = {n: z for n, z in self.zoomed.items() if n in names}
        self.spent = 0
        return wasBehind

    def get(self, name: str, zoom: float) -> object:
        call = self.root.tk.call
        old, copy = self.zoomed.get(name, (None, name))
        if (
            zoom == 1
            or old is None
            and str(call("image", "type", name)) != "photo"
        ):
            return name
        path = str(call(name, "cget", "-file"))
        wanted = zoom, path or hash(call(name, "data", "-format", "ppm"))
        if wanted != old:
            if self.spent > self.FRAME_SECONDS:
                self.isBehind = True
                return copy
            started = time.perf_counter()
            copy = _resizeImage(self.root, name, zoom)
            self.zoomed[name] = wanted, copy
            self.spent += time.perf_counter() - started
        return copy


def _findLargerImage(path: str, width: int) -> str:
    """The least version of a file that is this wide, or else the widest.

    Larger ones have its name, in a folder beside it called "large" or such as
    "3x", or in a folder such as "3x" within "large".
    """
    import glob

    folder, name = map(glob.escape, os.path.split(path))
    widths = {}
    for below in ["", "large", "[0-9]*x", "large/[0-9]*x"]:
        for version in glob.glob(os.path.join(folder, below, name)):
            with suppress(tkinter.TclError):
                widths[version] = _readImageSize(version)[0]
    return min(
        widths,
        key=lambda p: (widths[p] < width, abs(widths[p] - width)),
        default="",
    )


def _resizeImage(root: Any, name: str, zoom: float) -> PhotoImage:
    width, height = (
        max(round(int(root.tk.call("image", side, name)) * zoom), 1)
        for side in ("width", "height")
    )
    path = str(root.tk.call(name, "cget", "-file"))
    path = path and _findLargerImage(path, width)
    with suppress(ImportError, OSError):
        return _resizeWithPillow(root, name, path, width, height)
    with suppress(tkinter.TclError):
        source = PhotoImage(master=root, file=path) if path else name
        return _resizeByHand(root, str(source), width, height)
    return _resizeByHand(root, name, width, height)


def _resizeWithPillow(
    root: Any, name: str, path: str, width: int, height: int
) -> PhotoImage:
    from io import BytesIO

    from PIL import Image

    file = path or BytesIO(root.tk.call(name, "data", "-format", "png"))
    with Image.open(file) as source:
        image = source.convert("RGBA")
    hasSoftEdges = any(image.getchannel("A").histogram()[1:255])
    image = image.resize((width, height), Image.Resampling.LANCZOS)
    if not hasSoftEdges:  # Tk draws soft ones six times slower
        image.putalpha(image.getchannel("A").point([0] * 128 + [255] * 128))
    packed = BytesIO()
    image.save(packed, "PNG", compress_level=0)
    return PhotoImage(master=root, data=packed.getvalue(), format="png")


def _resizeByHand(root: Any, name: str, width: int, height: int) -> PhotoImage:
    """With no Pillow. Where black and white backgrounds differ, it is clear."""
    import re
    from itertools import groupby

    oldWidth = int(root.tk.call("image", "width", name))
    black, white = (
        root.tk.call(
            name, "data", "-format", "ppm", "-background", color
        ).split(b"\n", 3)[3]
        for color in ("black", "white")
    )
    if not black:
        return PhotoImage(master=root)
    pixels = bytearray(3 * width * height)
    for color in range(3):
        pixels[color::3] = _resizePlane(
            black[color::3], oldWidth, width, height
        )
    header = b"P6\n%d %d\n255\n" % (width, height)
    solid = PhotoImage(master=root, data=header + pixels, format="ppm")
    clear = bytes(map(operator.sub, white[::3], black[::3]))
    mask = _resizePlane(clear, oldWidth, width, height).translate(
        b"#" * 128 + b"." * 128
    )
    image, top = PhotoImage(master=root, width=width, height=height), 0
    for row, same in groupby(
        mask[y * width : (y + 1) * width] for y in range(height)
    ):
        bottom = top + len(list(same))
        for run in re.finditer(b"#+", row):
            box = (run.start(), top, run.end(), bottom)
            root.tk.call(image, "copy", solid, "-from", *box, "-to", *box)
        top = bottom
    return image


def _resizePlane(plane: bytes, oldWidth: int, width: int, height: int) -> bytes:
    rows = [plane[at : at + oldWidth] for at in range(0, len(plane), oldWidth)]
    plane = _blendLines(rows, height)
    plane = _blendLines([plane[x::oldWidth] for x in range(oldWidth)], width)
    return b"".join(plane[y::height] for y in range(height))


def _blendLines(lines: list[bytes], count: int) -> bytes:
    """Each new line is the mean of those that it lies over. A line is summed
    as one big integer, with two bytes a pixel, which is fast even in Python.
    """
    spread, numbers = bytearray(2 * len(lines[0])), []
    for line in lines:
        spread[::2] = line
        numbers.append(int.from_bytes(spread, "little"))
    blended = []
    for new in range(count):
        start, total, used = new * len(lines), 0, 0
        for old in range(start // count, (start + len(lines) - 1) // count + 1):
            share = min(256 * ((old + 1) * count - start) // len(lines), 256)
            total, used = total + numbers[old] * (share - used), share
        blended.append(total.to_bytes(len(spread), "little")[1::2])
    return b"".join(blended)


# ---------------------------------------------------------------------------
# Image files, and snapshots
# ---------------------------------------------------------------------------


def _findFile(path: str | os.PathLike[str], folder: str) -> str:
    places = dict.fromkeys(
        os.path.abspath(os.path.join(f, path)) for f in (folder, "")
    )
    for place in places:
        if os.path.isfile(place):
            return place
    folders = " or in ".join(map(os.path.dirname, places))
    raise FileNotFoundError(
        f"There is no {os.path.basename(path)} in {folders}"
    )


def _openImage(path: str, scale: float) -> PhotoImage:
    if not scale > 0:
        raise ValueError(
            "scale must be above 0, such as 0.5 for half the size, not"
            f" {scale!r}"
        )
    root = vars(tkinter)["_default_root"]
    try:
        image = PhotoImage(file=path)
    except tkinter.TclError:
        try:
            from PIL import Image
        except ImportError:
            raise ValueError(
                f"{os.path.basename(path)} is not a GIF or a PNG. Save it as"
                " one, or"
                " install Pillow: python3 -m pip install Pillow"
            ) from None
        with Image.open(path) as file:
            width, height = (max(round(n * scale), 1) for n in file.size)
        return _resizeWithPillow(root, "", path, width, height)
    if scale == 1:
        return image
    if isinstance(root, _PaperImages):
        width, height = (max(round(n * scale), 1) for n in _readImageSize(path))
        return PhotoImage(file=path, width=width, height=height)
    return _resizeImage(root, str(image), scale)


def _readShapes(
    canvas: Any,
) -> Iterator[tuple[str, list[float], dict[str, Any]]]:
    """Each shape's kind, its coordinates on the screen, and its options."""
    isPaper = isinstance(canvas, _PaperCanvas)
    for item in canvas.find_all():
        kind = canvas.type(item)
        if isPaper:
            isFilled = kind in ("line", "text", "polygon")
            options: dict[str, Any] = (
                {"fill": "black"} if isFilled else {"outline": "black"}
            )
            options |= {"start": "0", "extent": "90"} | canvas.shapes[
                item
            ].options
            coords = canvas.coords(item)
        else:
            options = {
                n: canvas.itemcget(item, n) for n in _SHAPES[kind][1].split()
            }
            coords = canvas.tk.splitlist(canvas.tk.call(canvas, "coords", item))
        for name in ("fill", "outline"):
            options[name] = _toWebColor(options.get(name), canvas)
        if kind == "arc":
            kind, coords = (
                "polygon",
                _traceArc(list(map(float, coords)), options),
            )
        yield kind, list(map(float, coords)), options


def _traceArc(box: list[float], options: dict[str, Any]) -> list[float]:
    x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    points = []
    for step in range(49):
        angle = math.radians(
            float(options["start"]) + float(options["extent"]) * step / 48
        )
        points.append(
            (
                x + (box[2] - x) * math.cos(angle),
                y - (box[3] - y) * math.sin(angle),
            )
        )
    style = options.get("style", "pieslice")
    return _flatten(
        points + {"pieslice": [(x, y)], "arc": points[::-1]}.get(style, [])
    )


def _toWebColor(color: Any, canvas: Any) -> str | None:
    """With no window, a numbered shade is taken for its plain color."""
    if not color:
        return None
    if not isinstance(canvas, _PaperCanvas):
        return "#{:02x}{:02x}{:02x}".format(
            *(n >> 8 for n in canvas.winfo_rgb(color))
        )
    name = color.lower().replace(" ", "").replace("grey", "gray")
    if name.startswith("#"):
        size = (len(name) - 1) // 3
        return "#" + "".join(
            (name[1 + i * size :][:size] * 2)[:2] for i in range(3)
        )
    if name[4:].isdigit() and name.startswith("gray"):
        return "#" + f"{round(int(name[4:]) * 2.55):02x}" * 3
    others = dict(
        navyblue="navy",
        violetred="deeppink",
        lightslateblue="slateblue",
        lightgoldenrod="khaki",
    )
    name = name.rstrip("1234")
    return "gray" if name.startswith("system") else str(others.get(name, name))


def _readImage(image: Any, canvas: Any) -> tuple[bytes, _Size]:
    """As a GIF or PNG file's contents, with the size that it is drawn at."""
    if not isinstance(canvas, _PaperCanvas):
        call = canvas.tk.call
        size = (
            int(call("image", "width", image)),
            int(call("image", "height", image)),
        )
        return call(image, "data", "-format", "png"), size
    settings, size = (
        image.tk.settings[str(image)],
        (image.width(), image.height()),
    )
    if "-file" not in settings:
        return settings.get("-data", b""), size
    with open(settings["-file"], "rb") as file:
        return file.read(), size


def _saveCanvas(canvas: Any, path: str) -> None:
    size = int(canvas["width"]), int(canvas["height"])
    paper = {"fill": _toWebColor(canvas["background"], canvas), "outline": None}
    shapes = [("rectangle", [0.0, 0.0, *size], paper), *_readShapes(canvas)]
    if path.lower().endswith(".svg"):
        parts = "\n".join(_toSvg(*shape, canvas) for shape in shapes)
        with open(path, "w", encoding="utf-8") as file:
            file.write('<svg xmlns="http://www.w3.org/2000/svg"')
            file.write(
                f' width="{size[0]}" height="{size[1]}">\n{parts}\n</svg>\n'
            )
        return
    try:
        from PIL import Image
    except ImportError:
        raise ValueError(
            "Without Pillow, a snapshot's name must end in .svg. For other"
            " kinds:"
            " python3 -m pip install Pillow"
        ) from None
    picture = Image.new("RGB", size)
    for shape in shapes:
        _paintShape(picture, *shape, canvas)
    picture.save(path)


def _layOutText(
    x: float, y: float, options: dict[str, Any]
) -> Iterator[tuple[float, float, str]]:
    """Each line, with the middle of its height."""
    lines, height = _wrapText(options), 1.2 * _getFontSize(options.get("font"))
    top = _anchorBox(
        x, y, (0, len(lines) * height), options.get("anchor") or ""
    )[1]
    for row, line in enumerate(lines):
        yield x, top + (row + 0.5) * height, line


def _getSide(options: dict[str, Any]) -> int:
    """0 for text that starts at its x, 1 if centered, 2 if it ends there."""
    return round(-_anchorBox(0, 0, (2, 2), options.get("anchor") or "")[0])


def _toSvg(
    kind: str, coords: list[float], options: dict[str, Any], canvas: Any
) -> str:
    from base64 import b64encode
    from html import escape

    fill, outline = options["fill"] or "none", options["outline"] or "none"
    if kind == "line":
        fill, outline = "none", fill
    paint = (
        f'fill="{fill}" stroke="{outline}"'
        f' stroke-width="{float(options.get("width", 1))}"'
    )
    if kind == "text":
        font, side = (
            options.get("font"),
            ["start", "middle", "end"][_getSide(options)],
        )
        weight = "bold" if "bold" in str(font) else "normal"
        return "".join(
            f'<text x="{x}" y="{y}" fill="{fill}" text-anchor="{side}"'
            ' dominant-baseline="central"'
            f' font-family="sans-serif" font-size="{_getFontSize(font)}"'
            f' font-weight="{weight}">{escape(line)}</text>'
            for x, y, line in _layOutText(coords[0], coords[1], options)
        )
    if kind == "image" and options.get("image"):
        contents, size = _readImage(options["image"], canvas)
        x, y, _, _ = _anchorBox(
            coords[0], coords[1], size, options.get("anchor", "")
        )
        form = "gif" if contents.startswith(b"GIF") else "png"
        link = f"data:image/{form};base64,{b64encode(contents).decode()}"
        return (
            f'<image x="{x}" y="{y}" width="{size[0]}" height="{size[1]}"'
            f' href="{link}"/>'
        )
    if kind in ("rectangle", "oval"):
        (left, right), (top, bottom) = sorted(coords[::2]), sorted(coords[1::2])
        width, height = right - left, bottom - top
        corners = f' rx="{width / 2}" ry="{height / 2}"' * (kind == "oval")
        return (
            f'<rect x="{left}" y="{top}" width="{width}"'
            f' height="{height}"{corners} {paint}/>'
        )
    tag = {"line": "polyline", "polygon": "polygon"}.get(kind)
    return (
        f'<{tag} points="{" ".join(map(str, coords))}" {paint}/>' if tag else ""
    )


def _paintShape(
    picture: Any,
    kind: str,
    coords: list[float],
    options: dict[str, Any],
    canvas: Any,
) -> None:
    from io import BytesIO

    from PIL import Image, ImageDraw, ImageFont

    pen, fill = ImageDraw.Draw(picture), options["fill"]
    width = round(float(options.get("width", 1)))
    outline = options["outline"] if width else None
    if kind == "text" and fill:
        font = ImageFont.load_default(_getFontSize(options.get("font")))
        for x, y, line in _layOutText(coords[0], coords[1], options):
            pen.text(
                (x, y), line, fill, font, anchor="lmr"[_getSide(options)] + "m"
            )
    elif kind == "image" and options.get("image"):
        contents, size = _readImage(options["image"], canvas)
        x, y, _, _ = _anchorBox(
            coords[0], coords[1], size, options.get("anchor", "")
        )
        if contents:
            image = (
                Image.open(BytesIO(contents))
                .convert("RGBA")
                .resize((int(size[0]), int(size[1])))
            )
            picture.paste(image, (round(x), round(y)), image)
    elif kind in ("rectangle", "oval") and (fill or outline):
        (left, right), (top, bottom) = sorted(coords[::2]), sorted(coords[1::2])
        draw = pen.rectangle if kind == "rectangle" else pen.ellipse
        draw((left, top, right, bottom), fill, outline, width)
    elif kind == "line" and fill:
        pen.line(coords, fill, max(width, 1))
    elif kind == "polygon" and len(coords) > 2 and (fill or outline):
        pen.polygon(coords, fill, outline, width)


# ---------------------------------------------------------------------------
# Testing with no window
# ---------------------------------------------------------------------------


class Driver:
    """A program with no window. Errors in its handlers reach the caller."""

    KEY_NAMES = (
        (" ", "space"),
        ("\r", "Return"),
        ("\t", "Tab"),
        ("?", "question"),
        ("+", "plus"),
        ("-", "minus"),
        ("=", "equal"),
        (",", "comma"),
        (".", "period"),
        ("/", "slash"),
    )

    def __init__(
        self,
        program: _Program,
        ownClock: bool = False,
        answers: Iterable[str | None] = (),
    ) -> None:
        self.data = program.model
        self.messages: list[str] = []  # all that dialogs have said
        self._answers = list(answers)
        self._clock = _Clock(program) if ownClock else None
        self._isPaused = False
        self._program, program.ask = program, self._ask
        self._canvas = program.canvas = _PaperCanvas(program)
        self._images = _PaperImages()
        self._reset()

    @property
    def shapes(self) -> list[SimpleNamespace]:
        """What is drawn, lowest first: each has kind, coords and options."""
        return list(self._canvas.shapes.values())

    @property
    def texts(self) -> list[str]:
        """The strings that are drawn."""
        return [
            str(shape.options.get("text", ""))
            for shape in self.shapes
            if shape.kind == "text"
        ]

    def tick(self, count: int = 1) -> None:
        for _ in range(count):
            if self._clock is not None:
                self._clock.seconds += self._program.getDelay()
            if not self._isPaused:
                self._do(self._program.step)

    def wait(self, seconds: float) -> None:
        """Tick as often as the timer would in this time."""
        while (delay := max(self._program.getDelay(), 0.001)) <= seconds + 1e-9:
            self.tick()
            seconds -= delay
        if self._clock is not None:
            self._clock.seconds += max(seconds, 0)

    def answer(self, *answers: str | None) -> None:
        """Give the next getUserInput() calls their answers. None cancels."""
        self._answers += answers

    def saveSnapshot(self, path: str | os.PathLike[str]) -> None:
        _saveCanvas(self._canvas, os.fspath(path))

    def click(self, x: float, y: float) -> None:
        self.mouseDown(x, y)
        self.mouseUp(x, y)

    def rightClick(self, x: float, y: float) -> None:
        self._send("rightMouseFn", x=x, y=y, num=3)

    def mouseDown(self, x: float, y: float) -> None:
        self._send("mouseFn", x=x, y=y, num=1)

    def mouseUp(self, x: float, y: float) -> None:
        self._send("mouseReleaseFn", x=x, y=y, num=1, state=_LEFT_BUTTON)

    def moveTo(self, x: float, y: float) -> None:
        self._send("mouseMoveFn", x=x, y=y)

    def dragTo(self, x: float, y: float) -> None:
        self._send("mouseDragFn", x=x, y=y, state=_LEFT_BUTTON)

    def press(self, key: str, control: bool = False) -> None:
        """Press and release a key: a character, or a name such as "Left"."""
        self.keyDown(key, control)
        self.keyUp(key, control)

    def keyDown(self, key: str, control: bool = False) -> None:
        self._sendKey("keyFn", key, control)

    def keyUp(self, key: str, control: bool = False) -> None:
        self._sendKey("keyReleaseFn", key, control)

    def loseFocus(self) -> None:
        self._program.keys.clear()
        self._do(self._program.call, "focusLostFn")

    def quit(self) -> None:
        with _asRunning(self._program, self._images):
            self._program.call("quitFn")

    def _reset(self) -> None:
        self._isPaused = False
        self._do(self._program.init)
        self._do(self._program.step)

    def _ask(self, text: str, wantsAnswer: bool) -> str | None:
        _refuseDialogInDraw(self._program)
        self.messages.append(text)
        if wantsAnswer and not self._answers:
            raise ValueError(
                f"The program asked {text!r}. Call answer() first, or give"
                " drive() its answers."
            )
        return self._answers.pop(0) if wantsAnswer else None

    def _sendKey(self, name: str, key: str, control: bool) -> None:
        meant = _NAMED_KEYS.get(key.lower(), key)
        if meant != key:
            words = f'A window calls this key "{meant}", and never "{key}".'
            _warn(_findOwnFrame(sys._getframe()), words, self._program)
        pairs = [*self.KEY_NAMES, *_KEY_NAMES.items()]
        char, keysym = next(
            (p for p in pairs if meant in p), (meant * (len(meant) == 1), meant)
        )
        event = self._makeEvent(
            char=char, keysym=keysym, state=_CONTROL * control
        )
        _nameKey(event, "x11")
        self._program.noteKey(event, math.inf if name == "keyFn" else 0)
        shortcut = _getShortcut(event)
        if shortcut is None and name in self._program.handlers:
            self._do(self._program.call, name, event)
        elif shortcut is not None and name == "keyFn":
            self._doShortcut(shortcut)

    def _doShortcut(self, name: str) -> None:
        if name in ("pause", "step", "go"):
            self._isPaused = name != "go"
        if name == "step":
            self._do(self._program.step)
        elif name in ("faster", "slower"):
            self._program.scaleDelay(0.5 if name == "faster" else 2)
        elif name == "reset":
            self._reset()
        elif name == "quit":
            self.quit()

    def _makeEvent(self, **details: object) -> Any:
        event: Any = tkinter.Event()
        vars(event).update(
            x=0, y=0, x_root=0, y_root=0, state=0, char="", keysym=""
        )
        vars(event).update(
            num="??", keycode="??", time=0, delta=0, widget=self._canvas
        )
        vars(event).update(details, send_event=False, type="made up")
        return event

    def _send(self, name: str, **details: object) -> None:
        if name in self._program.handlers:
            self._do(self._program.call, name, self._makeEvent(**details))

    def _do(self, action: Handler, *arguments: object) -> None:
        clock = self._clock.installed() if self._clock else nullcontext()
        try:
            with _asRunning(self._program, self._images), clock:
                action(*arguments)
                self._program.draw(self._canvas)
                self._program.getDelay()
        except Exception as error:
            _report(error, self._program)
            raise


_OUTLINED = (
    "fill outline width dash dashoffset stipple outlinestipple offset"
    " outlineoffset"
)
# Each shape's fewest coordinates, and its options besides state and tags.
_SHAPES = {
    "rectangle": (4, _OUTLINED),
    "oval": (4, _OUTLINED),
    "arc": (4, _OUTLINED + " start extent style"),
    "polygon": (2, _OUTLINED + " joinstyle smooth splinesteps"),
    "line": (
        4,
        "fill width dash dashoffset stipple offset arrow arrowshape capstyle"
        " joinstyle smooth splinesteps",
    ),
    "text": (
        2,
        "text fill font anchor angle justify width underline stipple offset",
    ),
    "image": (2, "image anchor"),
    "bitmap": (2, "bitmap anchor background foreground"),
    "window": (2, "window anchor width height"),
}
# Tk's colors. One with a + also comes in the shades 1 to 4.
_COLORS = frozenset("""
    aliceblue antiquewhite+ aqua aquamarine+ azure+ beige bisque+ black
    blanchedalmond blue+ blueviolet brown+ burlywood+ cadetblue+ chartreuse+
    chocolate+ coral+ cornflowerblue cornsilk+ crimson cyan+ darkblue darkcyan
    darkgoldenrod+ darkgray darkgreen darkkhaki darkmagenta darkolivegreen+
    darkorange+ darkorchid+ darkred darksalmon darkseagreen+ darkslateblue
    darkslategray+ darkturquoise darkviolet deeppink+ deepskyblue+ dimgray
    dodgerblue+ firebrick+ floralwhite forestgreen fuchsia gainsboro ghostwhite
    gold+ goldenrod+ gray green+ greenyellow honeydew+ hotpink+ indianred+
    indigo ivory+ khaki+ lavender lavenderblush+ lawngreen lemonchiffon+
    lightblue+ lightcoral lightcyan+ lightgoldenrod+ lightgoldenrodyellow
    lightgray lightgreen lightpink+ lightsalmon+ lightseagreen lightskyblue+
    lightslateblue lightslategray lightsteelblue+ lightyellow+ lime limegreen
    linen magenta+ maroon+ mediumaquamarine mediumblue mediumorchid+
    mediumpurple+ mediumseagreen mediumslateblue mediumspringgreen
    mediumturquoise mediumvioletred midnightblue mintcream mistyrose+ moccasin
    navajowhite+ navy navyblue oldlace olive olivedrab+ orange+ orangered+
    orchid+ palegoldenrod palegreen+ paleturquoise+ palevioletred+ papayawhip
    peachpuff+ peru pink+ plum+ powderblue purple+ rebeccapurple red+ rosybrown+
    royalblue+ saddlebrown salmon+ sandybrown seagreen+ seashell+ sienna+ silver
    skyblue+ slateblue+ slategray+ snow+ springgreen+ steelblue+ tan+ teal
    thistle+ tomato+ turquoise+ violet violetred+ wheat+ white whitesmoke
    yellow+ yellowgreen
""".split())  # fmt: skip


@lru_cache(maxsize=1000)
def _isColor(color: str) -> bool:
    import re

    name = color.lower().replace(" ", "").replace("grey", "gray")
    forms = r"|#([0-9a-f]{3}){1,4}|gray(100|[1-9]?[0-9])|system\w+"
    if re.fullmatch(forms, name) or name in _COLORS:
        return True
    return re.sub("[1-4]$", "", name) + "+" in _COLORS


@lru_cache(maxsize=1000)
def _findOption(kind: str, name: str) -> str:
    """Tk takes the start of a name, if only one option starts so."""
    names = [*_SHAPES[kind][1].split(), "state", "tags"]
    start = name.rstrip("_").removeprefix("active").removeprefix("disabled")
    matches = (
        [start] if start in names else [n for n in names if n.startswith(start)]
    )
    if len(matches) != 1:
        raise tkinter.TclError(f'unknown option "-{name}"')
    return name.rstrip("_").removesuffix(start) + matches[0]


def _checkShape(kind: str, coords: list[Any], options: dict[str, Any]) -> None:
    """Refuse what Tk would, in Tk's words."""
    for number in coords:
        try:
            float(number.rstrip("cimp") if isinstance(number, str) else number)
        except (TypeError, ValueError):
            raise tkinter.TclError(f'bad screen distance "{number}"') from None
    fewest, isOpen = _SHAPES[kind][0], kind in ("line", "polygon")
    if (
        len(coords) % 2
        or len(coords) < fewest
        or len(coords) > fewest
        and not isOpen
    ):
        raise tkinter.TclError(
            f"wrong # coordinates: expected {fewest}, got {len(coords)}"
        )
    for name, value in options.items():
        name = _findOption(kind, name)
        if value is None:
            continue
        if name.endswith(("fill", "outline")) and not _isColor(str(value)):
            raise tkinter.TclError(f'unknown color name "{value}"')
        if (
            name == "anchor"
            and value not in "n ne e se s sw w nw".split()
            and not "center".startswith(value)
        ):
            raise tkinter.TclError(f'bad anchor position "{value}"')
        if name == "image" and isinstance(value, str) and "." in value:
            raise tkinter.TclError(f'image "{value}" doesn\'t exist')


class _PaperCanvas:
    """Stands in for the canvas, and writes down what is drawn on it."""

    def __init__(self, program: _Program) -> None:
        self.program = program
        self.shapes: dict[int, SimpleNamespace] = {}
        self.lastItem = 0
        size = program.model
        self.settings = dict(
            width=size.width, height=size.height, background="white"
        )

    def __getattr__(self, name: str) -> Handler:
        if name.removeprefix("create_") in _SHAPES and name not in _SHAPES:
            return partial(self._create, name.removeprefix("create_"))
        if name in ("update", "update_idletasks", "focus_set", "pack", "bell"):
            return lambda *_, **__: None
        if hasattr(tkinter.Canvas, name):
            raise AttributeError(f"With no window, the canvas has no {name}()")
        raise AttributeError(
            f"'Canvas' object has no attribute '{name}'", name=name, obj=self
        )

    def _create(self, kind: str, *points: Any, **options: Any) -> int:
        if points and isinstance(points[-1], dict):
            points, options = points[:-1], points[-1] | options
        self.program.noteDrawing(options)
        coords = _flatten(points)
        _checkShape(kind, coords, options)
        self.lastItem += 1
        self.shapes[self.lastItem] = SimpleNamespace(
            kind=kind, coords=coords, options=options
        )
        return self.lastItem

    def holdOnlyIfKept(self, reference: Any) -> None:
        """Like Tk, lose an image that the program has let go of."""
        shapes = [
            s
            for s in self.shapes.values()
            if s.options.get("image", self) is reference()
        ]
        for shape in shapes:
            shape.options["image"] = None
        for shape in shapes:
            shape.options["image"] = reference()

    def find_withtag(self, tag: int | str) -> tuple[int, ...]:
        if isinstance(tag, int):
            return (tag,) if tag in self.shapes else ()
        return tuple(
            i for i in self.shapes if tag == "all" or tag in self.gettags(i)
        )

    def find_all(self) -> tuple[int, ...]:
        return tuple(self.shapes)

    def find_overlapping(
        self, left: float, top: float, right: float, bottom: float
    ) -> tuple[int, ...]:
        """By the boxes round the shapes."""
        boxes = {item: self.bbox(item) for item in self.shapes}
        return tuple(
            item
            for item, box in boxes.items()
            if box[0] <= right
            and box[1] <= bottom
            and box[2] >= left
            and box[3] >= top
        )

    def gettags(self, item: int) -> tuple[str, ...]:
        options = self.shapes[item].options
        tags = options.get("tags", options.get("tag", ()))
        return tuple(tags.split() if isinstance(tags, str) else tags)

    def _findShapes(self, tag: int | str) -> list[SimpleNamespace]:
        return [self.shapes[item] for item in self.find_withtag(tag)]

    def delete(self, *tags: int | str) -> None:
        for tag in tags:
            for item in self.find_withtag(tag):
                del self.shapes[item]

    def type(self, tag: int | str) -> str | None:
        return next((shape.kind for shape in self._findShapes(tag)), None)

    def coords(self, tag: int | str, *points: Any) -> list[Any]:
        for shape in self._findShapes(tag):
            shape.coords = _flatten(points) or shape.coords
            return list(shape.coords)
        return []

    def move(self, tag: int | str, *by: float) -> None:
        for shape in self._findShapes(tag):
            shape.coords = [n + by[i % 2] for i, n in enumerate(shape.coords)]

    def itemcget(self, tag: int | str, name: str) -> Any:
        return next(
            (s.options.get(name, "") for s in self._findShapes(tag)), ""
        )

    def itemconfigure(self, tag: int | str, **options: Any) -> None:
        for shape in self._findShapes(tag):
            _checkShape(shape.kind, shape.coords, options)
            shape.options.update(options)

    def tag_raise(self, tag: int | str) -> None:
        for item in self.find_withtag(tag):
            self.shapes[item] = self.shapes.pop(item)

    def tag_lower(self, tag: int | str) -> None:
        self.shapes = {
            i: self.shapes[i] for i in self.find_withtag(tag)
        } | self.shapes

    def configure(self, **settings: Any) -> None:
        self.settings |= {
            n.replace("bg", "background"): v for n, v in settings.items()
        }

    def cget(self, name: str) -> Any:
        return self.settings.get(name.replace("bg", "background"), "")

    def winfo_width(self) -> Any:
        return self.settings["width"]

    def winfo_height(self) -> Any:
        return self.settings["height"]

    itemconfig, config, __getitem__ = itemconfigure, configure, cget

    def bbox(self, tag: int | str) -> Any:
        """Exact for most shapes; for text, a guess from the font's size."""
        boxes = [_guessBox(shape) for shape in self._findShapes(tag)]
        sides = zip((min, min, max, max), zip(*boxes))
        return tuple(pick(side) for pick, side in sides) or None


_PaperCanvas.__name__ = "Canvas"


def _getFontSize(font: Any) -> int:
    words = (
        font.split()
        if isinstance(font, str)
        else font
        if isinstance(font, tuple | list)
        else []
    )
    sizes = [int(w) for w in map(str, words) if w.lstrip("-").isdigit()]
    return 13 if not sizes else -sizes[0] if sizes[0] < 0 else sizes[0] * 4 // 3


def _anchorBox(
    x: float, y: float, size: _Size, anchor: str
) -> tuple[float, ...]:
    anchor = "" if anchor.startswith("c") else anchor
    left = x - size[0] * (1 + ("e" in anchor) - ("w" in anchor)) / 2
    top = y - size[1] * (1 + ("s" in anchor) - ("n" in anchor)) / 2
    return left, top, left + size[0], top + size[1]


def _guessBox(shape: SimpleNamespace) -> tuple[float, ...]:
    xs, ys, options = shape.coords[0::2], shape.coords[1::2], shape.options
    if isinstance(image := options.get("image"), tkinter.Image):
        size: _Size = image.width(), image.height()
    elif shape.kind == "text":
        height, lines = _getFontSize(options.get("font")), _wrapText(options)
        size = max(map(len, lines)) * height / 2, len(lines) * height * 1.2
    else:
        return min(xs), min(ys), max(xs), max(ys)
    return _anchorBox(xs[0], ys[0], size, options.get("anchor") or "")


def _wrapText(options: dict[str, Any]) -> list[str]:
    import textwrap

    lines = str(options.get("text", "")).split("\n")
    most = int(
        2 * float(options.get("width") or 0) / _getFontSize(options.get("font"))
    )
    return (
        [part for ln in lines for part in (textwrap.wrap(ln, most) or [""])]
        if most
        else lines
    )


class _Clock:
    """Stands in for the time module's clocks, also where they were imported."""

    NAMES = ("time", "monotonic", "perf_counter", "sleep")

    def __init__(self, program: _Program) -> None:
        self.seconds = 0.0
        self.starts = {name: getattr(time, name)() for name in self.NAMES[:-1]}
        functions = [
            getattr(h, "__wrapped__", h) for h in program.handlers.values()
        ]
        self.homes = [
            *(getattr(f, "__globals__", {}) for f in functions),
            vars(time),
        ]

    def read(self, name: str, seconds: float = 1e-6) -> Any:
        """Each look takes a microsecond, so that a loop that waits can end."""
        self.seconds += seconds
        return self.starts[name] + self.seconds if name in self.starts else None

    @contextmanager
    def installed(self) -> Iterator[None]:
        real = {name: getattr(time, name) for name in self.NAMES}
        places = [
            (home, n)
            for home in self.homes
            for n in real
            if home.get(n) is real[n]
        ]
        for home, name in places:
            home[name] = partial(self.read, name)
        try:
            yield
        finally:
            for home, name in places:
                home[name] = real[name]


def _flatten(points: Any) -> list[Any]:
    return list(tkinter._flatten([points]))  # type: ignore[attr-defined]


class _PaperImages:
    """Stands in for Tk where PhotoImage asks it to load or measure a file."""

    getint = int

    def __init__(self) -> None:
        self.settings: dict[str, dict[str, Any]] = {}

    def call(self, *words: Any) -> Any:
        match words[0] if len(words) == 1 else words:
            case ("image", "create", _, name, *rest):
                given = dict(zip(rest[0::2], rest[1::2], strict=True))
                if "-file" in given:
                    width, height = _readImageSize(given["-file"])
                    given = {"-width": width, "-height": height} | given
                elif isinstance(given.get("-data"), bytes):
                    given["-width"], given["-height"] = _getSize(
                        given["-data"], ""
                    )
                self.settings[name] = given
            case ("image", "width" | "height" as side, name):
                return self.settings[name].get("-" + side, 0)
            case ("image", "delete", name):
                self.settings.pop(name, None)
            case (name, "cget", option):
                return str(self.settings[name].get(option, ""))
        return ""


def _readImageSize(path: str) -> tuple[int, ...]:
    try:
        with open(path, "rb") as file:
            return _getSize(file.read(24), path)
    except OSError:
        raise tkinter.TclError(f'couldn\'t open "{path}"') from None


def _getSize(header: bytes, path: str) -> tuple[int, ...]:
    import struct

    if len(header) >= 24 and header.startswith(b"GIF8"):
        return struct.unpack("<HH", header[6:10])
    if len(header) >= 24 and header.startswith(b"\x89PNG"):
        return struct.unpack(">II", header[16:24])
    raise tkinter.TclError(f'couldn\'t recognize data in image file "{path}"')
