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

In the window, Ctrl-? lists the keys that pause, step and reset.
In a test function, drive() runs a program with no window at all.

Sections 1 to 4 are the whole story of how a program runs. Each section is like
a module: it uses the tables, and only those others that are listed beside it.

     1. Tables
     2. What programs call       3, 4, 8, 9, 10
     3. The loop                 5, 6, 7
     4. The window               5
     5. Keyboards
     6. The model-view check
     7. Mistakes and hangs       5
     8. Scaling and images       4
     9. Snapshots
    10. The driver               4, 5, 8, 9
"""

from __future__ import annotations

import math
import operator
import os
import re
import signal
import struct
import sys
import threading
import time
import weakref
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, lru_cache, partial
from io import BytesIO
from itertools import groupby, product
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

# ==== 1. Tables ===============================================================

EVENT_BASED_ANIMATION_VERSION = "1.10"  # whose interface this has

Handler = Callable[..., object]
_Options = dict[str, Any]
_Getter = Callable[[str], str]  # it reads one of a shape's options
_Size = tuple[float, float]
_Points = list[tuple[float, float]]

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
# What a key does with Ctrl: its name in help, its words, and its keysyms.
_SHORTCUTS = {
    "pause": ("Ctrl-P", "pause", "p"),
    "go": ("Ctrl-G", "go on", "g"),
    "step": ("Ctrl-S", "take one step", "s"),
    "reset": ("Ctrl-R", "start again", "r"),
    "faster": ("Ctrl +", "faster", "plus equal greater period"),
    "slower": ("Ctrl -", "slower", "minus underscore less comma"),
    "about": ("Ctrl-A", "about", "a"),
    "help": ("Ctrl ?", "this help", "h question slash"),
    "quit": ("Ctrl-Q", "quit", "q"),
}
_ABOUT = "An event-based animation. Ctrl-? lists its keys."
_FUNCTIONS = "isKeyDown showMessage getUserInput loadImage saveSnapshot".split()

# Bits of event.state.
_CONTROL, _MAC_COMMAND, _LEFT_BUTTON, _WINDOWS_ALT = 0x4, 0x8, 0x100, 0x20000

# Each shape's fewest coordinates, and its options besides state and tags.
_STROKED = "fill width dash dashoffset stipple offset"
_OUTLINED = _STROKED + " outline outlinestipple outlineoffset"
_CURVED = " joinstyle smooth splinesteps"
_WRITTEN = "text fill font anchor angle justify width underline stipple offset"
_SHAPES = {
    "rectangle": (4, _OUTLINED),
    "oval": (4, _OUTLINED),
    "arc": (4, _OUTLINED + " start extent style"),
    "polygon": (2, _OUTLINED + _CURVED),
    "line": (4, _STROKED + _CURVED + " arrow arrowshape capstyle"),
    "text": (2, _WRITTEN),
    "image": (2, "image anchor"),
    "bitmap": (2, "bitmap anchor background foreground"),
    "window": (2, "window anchor width height"),
}
# The colors of a shape that is given none. Left to itself, Tk makes them white
# on a Mac in Dark Mode, and Tk 9 leaves a polygon empty.
_DEFAULT_COLORS: dict[str, _Options] = {
    **dict.fromkeys(["rectangle", "oval", "arc"], {"outline": "#000000"}),
    **dict.fromkeys(["line", "text"], {"fill": "#000000"}),
    **dict.fromkeys(["image", "window"], {}),
    "polygon": {"fill": "#000000", "outline": ""},
    "bitmap": {"foreground": "#000000"},
}
# Tk's colors. One with a + also comes in the shades 1 to 4.
_COLORS = dict(pair.split("=") for pair in """
    aliceblue=f0f8ff antiquewhite+=faebd7 aqua=00ffff aquamarine+=7fffd4
    azure+=f0ffff beige=f5f5dc bisque+=ffe4c4 black=000000 blanchedalmond=ffebcd
    blue+=0000ff blueviolet=8a2be2 brown+=a52a2a burlywood+=deb887
    cadetblue+=5f9ea0 chartreuse+=7fff00 chocolate+=d2691e coral+=ff7f50
    cornflowerblue=6495ed cornsilk+=fff8dc crimson=dc143c cyan+=00ffff
    darkblue=00008b darkcyan=008b8b darkgoldenrod+=b8860b darkgray=a9a9a9
    darkgreen=006400 darkkhaki=bdb76b darkmagenta=8b008b darkolivegreen+=556b2f
    darkorange+=ff8c00 darkorchid+=9932cc darkred=8b0000 darksalmon=e9967a
    darkseagreen+=8fbc8f darkslateblue=483d8b darkslategray+=2f4f4f
    darkturquoise=00ced1 darkviolet=9400d3 deeppink+=ff1493 deepskyblue+=00bfff
    dimgray=696969 dodgerblue+=1e90ff firebrick+=b22222 floralwhite=fffaf0
    forestgreen=228b22 fuchsia=ff00ff gainsboro=dcdcdc ghostwhite=f8f8ff
    gold+=ffd700 goldenrod+=daa520 gray=808080 green+=008000 greenyellow=adff2f
    honeydew+=f0fff0 hotpink+=ff69b4 indianred+=cd5c5c indigo=4b0082
    ivory+=fffff0 khaki+=f0e68c lavender=e6e6fa lavenderblush+=fff0f5
    lawngreen=7cfc00 lemonchiffon+=fffacd lightblue+=add8e6 lightcoral=f08080
    lightcyan+=e0ffff lightgoldenrod+=eedd82 lightgoldenrodyellow=fafad2
    lightgray=d3d3d3 lightgreen=90ee90 lightpink+=ffb6c1 lightsalmon+=ffa07a
    lightseagreen=20b2aa lightskyblue+=87cefa lightslateblue=8470ff
    lightslategray=778899 lightsteelblue+=b0c4de lightyellow+=ffffe0 lime=00ff00
    limegreen=32cd32 linen=faf0e6 magenta+=ff00ff maroon+=800000
    mediumaquamarine=66cdaa mediumblue=0000cd mediumorchid+=ba55d3
    mediumpurple+=9370db mediumseagreen=3cb371 mediumslateblue=7b68ee
    mediumspringgreen=00fa9a mediumturquoise=48d1cc mediumvioletred=c71585
    midnightblue=191970 mintcream=f5fffa mistyrose+=ffe4e1 moccasin=ffe4b5
    navajowhite+=ffdead navy=000080 navyblue=000080 oldlace=fdf5e6 olive=808000
    olivedrab+=6b8e23 orange+=ffa500 orangered+=ff4500 orchid+=da70d6
    palegoldenrod=eee8aa palegreen+=98fb98 paleturquoise+=afeeee
    palevioletred+=db7093 papayawhip=ffefd5 peachpuff+=ffdab9 peru=cd853f
    pink+=ffc0cb plum+=dda0dd powderblue=b0e0e6 purple+=800080
    rebeccapurple=663399 red+=ff0000 rosybrown+=bc8f8f royalblue+=4169e1
    saddlebrown=8b4513 salmon+=fa8072 sandybrown=f4a460 seagreen+=2e8b57
    seashell+=fff5ee sienna+=a0522d silver=c0c0c0 skyblue+=87ceeb
    slateblue+=6a5acd slategray+=708090 snow+=fffafa springgreen+=00ff7f
    steelblue+=4682b4 tan+=d2b48c teal=008080 thistle+=d8bfd8 tomato+=ff6347
    turquoise+=40e0d0 violet=ee82ee violetred+=d02090 wheat+=f5deb3 white=ffffff
    whitesmoke=f5f5f5 yellow+=ffff00 yellowgreen=9acd32
""".split())  # fmt: skip


class Struct:
    """The type of `data`: an object that holds whatever you put on it."""

    def __repr__(self) -> str:
        import reprlib  # copes with huge lists and with cyclic ones

        short = reprlib.Repr()
        short.maxlist = short.maxtuple = short.maxdict = short.maxset = 20
        short.maxstring, short.maxother, short.maxlevel = 200, 200, 3
        lines = [
            f"  {name} = {'data' if value is self else short.repr(value)}"
            for name, value in sorted(vars(self).items())
        ]
        return "\n".join(["data:", *lines])


class ModelViewError(Exception):
    """A draw handler changed the model, or another handler drew."""


def _flatten(points: Any) -> list[Any]:
    return list(tkinter._flatten([points]))  # type: ignore[attr-defined]


def _measureImage(widget: Any, image: str) -> tuple[int, int]:
    ask = partial(widget.tk.call, "image")
    return int(ask("width", image)), int(ask("height", image))


# ==== 2. What programs call ===================================================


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
    for name, (laterName, _) in _HANDLERS.items():
        if callable(fields.get(laterName)):
            if handlers[name] is not None:
                raise TypeError(f"run() got both {name} and {laterName}")
            handlers[name] = fields.pop(laterName)
        if handlers[name] is None:
            del handlers[name]
        elif not callable(handlers[name]):
            raise TypeError(
                f"{name} must be a function, not {handlers[name]!r}. Give just"
                " its name, with no quotes and no ()."
            )
    data = Struct()
    vars(data).update(fields, width=width, height=height, timerDelay=timerDelay)
    program = _Program(data, handlers, mvcCheckFrequency)
    program.advisor.checkKeywords(fields)
    program.advisor.checkHandlers(sys._getframe(1).f_globals)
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
        self.width, self.height, self.timerDelay = width, height, timerDelay
        self.mvcCheckFrequency = mvcCheckFrequency
        for name, value in fields.items():
            setattr(self, name, value)

    def run(self) -> None:
        """Open a window, and call the on... methods until it is closed."""
        handlers = {}
        for name, (_, on) in _HANDLERS.items():
            method = getattr(self, on)
            if getattr(method, "__func__", None) is not getattr(Animation, on):
                handlers[name] = method
        program = _Program(self, handlers, self.mvcCheckFrequency)
        program.advisor.checkHandlers(dict(vars(type(self))))
        _launch(program)

    def onInit(self) -> None:
        """These four take nothing."""

    onStep = onFocusLost = onQuit = onInit

    def onDraw(self, canvas: Any) -> None:
        """Draw the fields on the empty canvas, without changing them."""

    def onKey(self, event: Any) -> None:
        """These take an event. _HANDLERS says which of run()'s each is like."""

    onKeyRelease = onMouse = onMouseMove = onMouseDrag = onKey
    onMouseRelease = onRightMouse = onKey


def isKeyDown(key: str) -> bool:
    """Whether a key, such as "Left" or "a", is being held down just now."""
    program = _getRunning("isKeyDown")
    program.advisor.checkKey(key)
    return program.keyboard.isDown(key)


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


def saveSnapshot(path: str | os.PathLike[str], canvas: Any = None) -> None:
    """Save what the canvas shows: as .svg or, with Pillow, as .png or .jpg.

    Any other Tk canvas may be given, in place of the program's.
    """
    if canvas is None:
        canvas = _getRunning("saveSnapshot").host.canvas
    _saveCanvas(canvas, os.fspath(path))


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
    caught: list[_Program] = []
    with _inContext(caught=caught):
        play()
    if not caught:
        raise ValueError("drive() needs a function that calls run()")
    return Driver(caught[0], ownClock, answers)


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
    with _inContext(
        setUps=[*_contexts[-1].setUps, (setUp, waitForKey, around)]
    ):
        play()


def __getattr__(name: str) -> Any:
    """As in version 1.10, `import *` brings tkinter's names too. But it never
    replaces one of those that the program has already, such as Pillow's Image.
    """
    if name == "__all__":
        ours = "Animation Driver ModelViewError PhotoImage Struct drive run"
        free = {*_FUNCTIONS, "EVENT_BASED_ANIMATION_VERSION", *tkinter.__all__}
        free -= sys._getframe(1).f_globals.keys()
        return [*ours.split(), "startFrom", *free]
    if name in tkinter.__all__:
        return getattr(tkinter, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def _launch(program: _Program) -> None:
    if _contexts[-1].caught is not None:
        _contexts[-1].caught.append(program)
        return
    isFitted = getattr(program.model, "fitToWindow", False)
    if isFitted:
        _askForRealPixels()
    with _openTk() as root, program.running(root):
        (_FittedWindow if isFitted else _Window)(root, program).run()


# ==== 3. The loop =============================================================

# What the calls that we are inside have arranged, the innermost last: whose
# handlers are running, startFrom()'s setUps, and where drive() wants programs.
_contexts = [SimpleNamespace(program=None, setUps=[], caught=None)]


@contextmanager
def _inContext(**changes: object) -> Iterator[None]:
    _contexts.append(SimpleNamespace(**vars(_contexts[-1]) | changes))
    try:
        yield
    finally:
        _contexts.pop()


def _getRunning(function: str) -> _Program:
    program: _Program | None = _contexts[-1].program
    if program is None:
        why = f"{function}() only works while the program runs"
        raise RuntimeError(f"{why}. Call it in init, or in another handler.")
    return program


class _Program:
    """A model and its handlers, and all that can happen to them.

    Its host is a window, or drive()'s paper. That feeds it ticks and events,
    has the canvas and the dialogs, and decides how soon a redraw comes.
    """

    host: _Window | _HeadlessHost

    def __init__(self, model: Any, handlers: _Options, checking: float) -> None:
        self.model, self.handlers = model, handlers
        self.firstFields = dict(vars(model))
        self.setUps = _contexts[-1].setUps
        self.images: dict[object, PhotoImage] = {}  # loadImage() keeps them
        self.keyboard = _Keyboard()
        self.advisor = _Advisor(model, handlers)
        self.watchdog = _Watchdog(self.advisor)
        self.check = _ModelViewCheck(model, checking)
        self.isPaused = self.hasFailed = self.isOver = False
        self.isStarting = self.isDrawing = self.isAsking = False
        self.isWaiting = False  # for the first key

    @contextmanager
    def running(self, root: object) -> Iterator[None]:
        """Make PhotoImage(file=...) and new widgets belong to this root."""
        previous = vars(tkinter).get("_default_root")
        vars(tkinter)["_default_root"] = root
        try:
            with _inContext(program=self):
                yield
        finally:
            vars(tkinter)["_default_root"] = previous

    # From start to end

    def reset(self) -> None:
        """The first calls are init, draw, step and draw."""
        self.isPaused = self.hasFailed = False
        self.host.beforeInit()
        self.guard(self.init)
        self.host.afterInit()
        self.host.redraw()
        self.tick()

    def isTicking(self) -> bool:
        """No tick cuts into a handler that is waiting in a dialog."""
        isStopped = self.isPaused or self.hasFailed or self.isOver
        return not (isStopped or self.watchdog.calls)

    def tick(self) -> None:
        if not (self.isOver or self.hasFailed):
            self.guard(self.step)
            self.host.redraw()

    def draw(self) -> None:
        isBusy = self.isDrawing or self.isStarting
        if not (self.isOver or self.hasFailed or isBusy):
            self.guard(self.drawFrame)

    def quit(self) -> None:
        if not self.isOver:
            self.isOver = True
            self.host.close()

    def finish(self) -> None:
        self.isOver = True
        self.guard(self.call, "quitFn")

    # Events

    def isListening(self) -> bool:
        return not (self.isOver or self.isStarting or self.isAsking)

    def send(self, name: str, *event: Any) -> None:
        if self.isListening() and not self.hasFailed and name in self.handlers:
            # The Alt of an Alt-Tab, or the like, is not the first key.
            isTyped = name == "keyFn" and "_" not in event[0].keyName[-2:]
            self.isWaiting &= not (isTyped or name == "mouseFn")
            self.guard(self.call, name, *event)
            self.host.afterEvent()

    def pressKey(self, event: Any) -> None:
        self.keyboard.press(event, self.host.system)
        shortcut = _getShortcut(event, self.host.system)
        if shortcut is None:
            self.send("keyFn", event)
        elif self.isListening():
            self.doShortcut(shortcut)
            self.host.afterEvent()

    def releaseKey(self, event: Any) -> None:
        with self.keyboard.releasing(event, self.host.system):
            if _getShortcut(event, self.host.system) is None:
                self.send("keyReleaseFn", event)

    def loseFocus(self) -> None:
        self.keyboard.held.clear()
        self.send("focusLostFn")

    def doShortcut(self, name: str) -> None:
        if name in ("pause", "step", "go"):
            self.isPaused = name != "go"
        match name:
            case "step":
                self.tick()
            case "reset":
                self.reset()
            case "faster" | "slower" if not self.hasFailed:
                delay = self.model.timerDelay * (0.5 if name == "faster" else 2)
                self.model.timerDelay = max(1, round(delay))
            case "help":
                rows = ["\t".join(row[:2]) for row in _SHORTCUTS.values()]
                self.host.tell("Help", "\n".join(rows))
            case "about":
                about = getattr(self.model, "aboutText", _ABOUT)
                self.host.tell("About", str(about))
            case "quit":
                self.quit()

    # Calling the handlers

    def guard(self, action: Handler, *arguments: object) -> None:
        """All of the program's own code runs in here."""
        try:
            self.watchdog.watch(action, *arguments)
        except (Exception, KeyboardInterrupt) as error:
            self.fail(error)

    def fail(self, error: BaseException) -> None:
        self.host.showError(error, self.advisor.report(error))
        self.hasFailed = True

    def call(self, name: str, *arguments: Any) -> None:
        def handler(*given: object) -> object:
            data = [self.model] * isinstance(self.model, Struct)
            return self.handlers.get(name, lambda *_: None)(*given, *data)

        self.advisor.lastCalled = name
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
            self.advisor.checkSettings(self.firstFields)
            for setUp, _, _ in self.setUps:
                setUp(self.model)
        finally:
            self.isStarting = False
        self.isWaiting = any(waitForKey for _, waitForKey, _ in self.setUps)

    def step(self) -> None:
        try:
            self.model.step += 1
        except TypeError:
            raise TypeError(
                "data.step counts the timer's ticks, so it can't be"
                f" {self.model.step!r}. Give your own field another name."
            ) from None
        if not self.isWaiting:
            self.call("stepFn")

    def drawFrame(self) -> None:
        canvas, self.isDrawing = self.host.canvas, True
        try:
            with (
                canvas._newFrame(),
                self.check.watching(self.advisor.reportChange),
            ):
                self.call("drawFn", canvas)
        finally:
            self.isDrawing = False
        self.advisor.checkImages()

    def getDelay(self) -> float:
        """The time between ticks, in seconds."""
        delay = self.model.timerDelay
        if not hasattr(delay, "__float__") or math.isnan(delay):
            wanted = "a number of milliseconds, such as 100"
            raise TypeError(f"data.timerDelay must be {wanted}, not {delay!r}")
        return max(float(delay), 0) / 1000

    # What handlers ask for

    def noteDrawing(self, options: _Options) -> None:
        if not self.isDrawing:
            raise ModelViewError(
                "Only the draw handler may draw on the canvas. Change the"
                " model here, and let the draw handler show it."
            )
        if "image" in options:
            self.advisor.noteImage(options["image"])

    def ask(self, text: str, wantsAnswer: bool) -> str | None:
        if self.isDrawing:
            raise ModelViewError(
                "The draw handler runs again and again, so it can't open a"
                " dialog. Open it in an init, mouse, key or timer handler."
            )
        self.isAsking = True
        try:
            return self.host.ask(text, wantsAnswer)
        finally:
            self.isAsking = False


# ==== 4. The window ===========================================================


@contextmanager
def _openTk() -> Iterator[tkinter.Tk]:
    try:
        root = tkinter.Tk()
    except tkinter.TclError as error:
        reason = str(error).splitlines()[0].rstrip(": ")
        what, cure = "Can't open a window", "Use a desktop, or set DISPLAY"
        if ".tcl" in str(error):
            what = "This Python's Tk is broken"
            cure = "Reinstall Python, or set TCL_LIBRARY to init.tcl's folder"
        raise SystemExit(f"{what} ({reason}). {cure}.") from None
    try:
        yield root
    finally:
        with suppress(tkinter.TclError):
            for pending in root.tk.splitlist(root.tk.call("after", "info")):
                root.tk.call("after", "cancel", pending)
            root.update_idletasks()  # or Tk's own would fail in the next run
            root.destroy()
        if getattr(tkinter, "_default_root", None) is root:
            vars(tkinter)["_default_root"] = None


class _Canvas(tkinter.Canvas):
    """A Tk canvas that only the draw handler may draw on."""

    _MOST_FONTS = 64
    _PLAIN = {int, float, str, tuple, PhotoImage}

    def __init__(self, root: Any, program: _Program) -> None:
        type(self).__name__ = "Canvas"  # as error messages should call it
        width, height = self._size = program.model.width, program.model.height
        super().__init__(root, name="canvas", width=width, height=height)
        self.configure(borderwidth=0, highlightthickness=0, background="white")
        self._program = program
        self._call = partial(self.tk.call, str(self))
        # Tk drops a font when the canvas is cleared, and loading it again is
        # slow. So a canvas that is never shown keeps the recent ones in use.
        self._fontKeeper = tkinter.Canvas(self)
        self._keptFonts: dict[str, int] = {}

    @contextmanager
    def _newFrame(self) -> Iterator[None]:
        self.delete("all")
        yield

    def _create(self, kind: str, args: Any, options: _Options) -> int:
        """Each of tkinter's create_... methods comes here."""
        coords = _flatten(args)
        if coords and isinstance(coords[-1], dict):
            options = coords.pop() | options
        self._program.noteDrawing(options)
        return self._draw(kind, coords, options)

    def _draw(self, kind: str, coords: list[Any], options: _Options) -> int:
        words = coords[:]
        for name, value in (_DEFAULT_COLORS[kind] | options).items():
            words += ("-" + name, value)
        if "_" in "".join(options) or not self._PLAIN >= {*map(type, words)}:
            # tkinter's own way is slower, and only needed for odd values.
            spell = partial(vars(tkinter.Misc)["_options"], self)
            words = [*coords, *spell(_DEFAULT_COLORS[kind]), *spell(options)]
        item: int = self.tk.getint(self._call("create", kind, *words))
        if options.get("font"):
            self._keepFont(options["font"])
        return item

    def _keepFont(self, font: Any) -> None:
        kept = self._keptFonts
        if str(font) not in kept:
            kept[str(font)] = self._fontKeeper.create_text(0, 0, font=font)
            if len(kept) > self._MOST_FONTS:
                self._fontKeeper.delete(kept.pop(next(iter(kept))))


class _Window:
    """Feeds a program with Tk's events and its timer."""

    # Python only notices SIGINT while it is awake, so no sleep is longer.
    LONGEST_SLEEP = 0.2
    EVENT_GAP = 0.002

    def __init__(self, root: tkinter.Tk, program: _Program) -> None:
        self.root, self.program, program.host = root, program, self
        self.lastTick = self.delay = 0.0
        self.timer: str | None = None
        self.isLooping = self.isRedrawDue = False
        self.title = ""
        self.dialog: Any = None
        root.withdraw()
        root.resizable(False, False)
        self.system = str(root.tk.call("tk", "windowingsystem"))
        self.canvas = self.makeCanvas()
        self.bindEvents()

    def makeCanvas(self) -> _Canvas:
        canvas = _Canvas(self.root, self.program)
        canvas.pack()
        return canvas

    def run(self) -> None:
        with self.program.watchdog.watchingForHangs():
            try:
                self.program.reset()
                if not self.program.isOver:
                    self.schedule()
                    self.show()
                    self.isLooping = True
                    self.root.mainloop()
            except KeyboardInterrupt:
                pass
            finally:
                self.isLooping = False
                self.program.finish()

    def beforeInit(self) -> None:
        for widget in self.root.pack_slaves():  # init packs its own anew
            if widget is not self.canvas:
                widget.destroy()

    def afterInit(self) -> None:
        self.lastTick = time.perf_counter()

    def show(self) -> None:
        """Open at the top of the screen, where a tall window fits best."""
        room = self.root.winfo_screenwidth() - self.root.winfo_reqwidth()
        self.root.geometry(f"+{max(room // 2, 0)}+0")
        self.root.deiconify()
        self.canvas.focus_force()

    def close(self) -> None:
        self.root.quit()
        self.closeDialog()

    # Events

    def bindEvents(self) -> None:
        root, canvas, program = self.root, self.canvas, self.program
        mouse = {
            "<Button-1>": "mouseFn",
            "<ButtonRelease-1>": "mouseReleaseFn",
            "<B1-Motion>": "mouseDragFn",
            "<Motion>": "mouseMoveFn",
        }
        if "rightMouseFn" in program.handlers:
            buttons = _getRightClicks(self.system, tkinter.TkVersion)
            mouse |= dict.fromkeys(buttons, "rightMouseFn")
        canvas.bind("<Button-1>", self.takeKeyboard)
        for event, name in mouse.items():
            send = partial(program.send, name)
            canvas.bind(event, partial(self.feed, send), add=True)
        root.bind("<KeyPress>", partial(self.feed, self.pressKey))
        root.bind("<KeyRelease>", partial(self.feed, program.releaseKey))
        root.bind("<FocusOut>", lambda _: program.keyboard.held.clear())
        canvas.bind("<FocusOut>", lambda _: self.feed(program.loseFocus))
        canvas.bind("<Destroy>", lambda _: program.quit())
        root.protocol("WM_DELETE_WINDOW", program.quit)
        if self.system == "aqua":
            _catchMacQuit(root, program.quit)
        root.report_callback_exception = self.noteStrayError

    def feed(self, action: Handler, *event: Any) -> None:
        if self.program.isDrawing:  # the draw handler called canvas.update()
            self.root.after(1, self.feed, action, *event)
        else:
            action(*map(self.convertEvent, event))

    def convertEvent(self, event: Any) -> Any:
        return event

    def takeKeyboard(self, _: object) -> None:
        if self.program.isAsking and self.dialog:
            self.dialog.takeKeyboard()
        else:
            self.canvas.focus_set()

    def pressKey(self, event: Any) -> None:
        if self.program.isAsking and self.dialog:
            self.dialog.pressKey(event)
        else:
            self.program.pressKey(event)

    def afterEvent(self) -> None:
        if not self.program.isOver:
            self.showTitle()
            self.redrawSoon()
        self.schedule()

    # Time

    def schedule(self) -> None:
        """Sleep until the next tick, which is one delay after the last."""
        if self.program.isOver:
            if self.isLooping:
                self.root.quit()  # a run() in a handler may have used one up
            return
        if self.timer is not None:
            self.root.after_cancel(self.timer)
        sleep = self.LONGEST_SLEEP
        if self.program.isTicking():
            self.program.guard(self.readDelay)
            sleep = min(sleep, self.lastTick + self.delay - time.perf_counter())
        # Windows delivers only one event between two timers that are due at
        # once. So a late tick leaves a moment for the events that are waiting.
        least = self.EVENT_GAP if self.system == "win32" else 0
        milliseconds = math.ceil(max(sleep, least) * 1000)
        self.timer = self.root.after(milliseconds, self.wake)

    def readDelay(self) -> None:
        delay = self.program.getDelay()
        if delay != self.delay:  # a shorter delay owes no ticks for the past
            self.lastTick = max(self.lastTick, time.perf_counter() - delay)
            self.delay = delay

    def wake(self) -> None:
        if self.program.watchdog.wasInterrupted:
            self.program.quit()
        now = time.perf_counter()
        late = now - (self.lastTick + self.delay)
        if self.program.isTicking() and late >= 0:
            # Keep to the deadlines, but after a stall start afresh from now.
            self.lastTick = now - late if late < self.delay / 2 else now
            self.program.tick()
        self.schedule()

    # Drawing

    def redrawSoon(self) -> None:
        """Redraw once the events that are waiting have all been handled."""
        if not self.isRedrawDue:
            self.isRedrawDue = True
            self.root.after_idle(lambda: self.isRedrawDue and self.redraw())

    def redraw(self) -> Any:
        self.isRedrawDue = False
        self.program.draw()
        if not self.program.isOver:
            self.afterDraw()
            self.root.update_idletasks()  # paint now, however busy the timer

    def afterDraw(self) -> None:
        self.showTitle()

    def showTitle(self) -> None:
        title = str(getattr(self.program.model, "windowTitle", "Animation"))
        if self.program.isPaused:
            title += " (paused: Ctrl-G goes on)"
        elif self.program.isWaiting:
            title += " (waiting for your first key)"
        if title != self.title:
            self.title = title
            self.root.title(title)

    # Errors and dialogs

    def noteStrayError(self, _: object, error: BaseException, __: Any) -> None:
        """One from outside the handlers, as in a button's own function."""
        if isinstance(error, KeyboardInterrupt):
            self.program.quit()
        else:
            self.program.fail(error)

    def showError(self, error: BaseException, message: str) -> None:
        if self.program.isOver:
            return
        canvas, margin, width = self.canvas, 14, self.canvas._size[0]
        look = dict(anchor="nw", width=width - 2 * margin, fill="white")
        look["text"] = f"{message[:600]}\n\nCtrl-R starts again."
        look["font"] = ("Helvetica", -14)
        text = canvas._draw("text", [margin, margin], look)
        box = [0, 0, width, canvas.bbox(text)[3] + margin]
        canvas._draw("rectangle", box, dict(fill="#8f1d1d", width=0))
        canvas.tag_raise(text)

    def closeDialog(self) -> None:
        with suppress(tkinter.TclError, AttributeError):  # if there is none
            self.dialog.destroy()

    def tell(self, title: str, text: str, hasEntry: bool = False) -> _Dialog:
        self.closeDialog()
        dialog = self.dialog = _Dialog(self.root, title, text, hasEntry)
        return dialog

    def ask(self, text: str, wantsAnswer: bool) -> str | None:
        if not self.root.tk.call("info", "commands", "."):  # it is destroyed
            return None
        title = getattr(self.program.model, "windowTitle", "Animation")
        dialog = self.tell(title, text, wantsAnswer)
        self.schedule()  # so that Ctrl-C is noticed
        dialog.wait_window()
        with suppress(tkinter.TclError):
            self.canvas.focus_force()
        return dialog.answer


class _Dialog(tkinter.Toplevel):
    """A text and an OK button; with an entry to type in, a Cancel too."""

    def __init__(self, root: Any, title: str, text: str, asks: bool) -> None:
        super().__init__(root, background="white")
        self.title(title)
        if root.winfo_viewable():  # in init, there is nothing to be over
            self.transient(root)
        self.resizable(False, False)
        self.answer: str | None = None
        look: Any = dict(font=("Helvetica", -15), fg="black", bg="white")
        words: Any = dict(text=text, justify="left", wraplength=480)
        tkinter.Label(self, look | words).pack(padx=28, pady=18)
        self.entry = tkinter.Entry(self, look, insertbackground="black")
        buttons = {"OK": self.accept}
        if asks:
            self.entry.pack(padx=28, pady=(0, 14), fill="x")
            buttons = {"Cancel": self.destroy} | buttons
        for name, command in buttons.items():
            button = tkinter.Button(self, look, text=name, command=command)
            button.pack(side="left", expand=True, pady=(0, 14))
        self.takeKeyboard = (self.entry if asks else button).focus_force
        self.bind("<KeyPress>", self.pressKey)
        self.takeKeyboard()

    def accept(self) -> None:
        self.answer = self.entry.get()
        self.destroy()

    def pressKey(self, event: Any) -> None:
        if event.keysym in ("Return", "KP_Enter"):
            self.accept()
        elif event.keysym == "Escape":
            self.destroy()


# ==== 5. Keyboards ============================================================

# The names that Tk 8.6 gives these keys. Tk 9 gives the characters.
_SIGN_NAMES = dict(zip(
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
_BLANK_NAMES = {
    " ": "space", "\r": "Return", "\n": "Return", "\t": "Tab",
    "\b": "BackSpace", "\x1b": "Escape",
}  # fmt: skip
# The keys that have a name, by what people call them in lower case.
_KEYS = {
    name.lower().replace("_", ""): name
    for name in [*_SIGN_NAMES.values(), *_BLANK_NAMES.values()] + """
        Left Right Up Down Home End Prior Next Insert Delete Pause Print Menu
        Clear Help Caps_Lock Num_Lock Scroll_Lock Shift_L Shift_R Control_L
        Control_R Alt_L Alt_R Meta_L Meta_R Super_L Super_R Win_L Win_R App
        ssharp section degree sterling mu acute EuroSign""".split()
} | dict(
    enter="Return", esc="Escape", spacebar="space", ins="Insert", pgup="Prior",
    pageup="Prior", pgdn="Next", pagedown="Next", shift="Shift_L", alt="Alt_L",
    ctrl="Control_L", control="Control_L", option="Alt_L", cmd="Meta_L",
    command="Meta_L", equals="equal", dot="period", **{"del": "Delete"},
)  # fmt: skip
_RARE_KEYS = (  # whole families, which Tk alone could list
    r"(KP|ISO|dead|Cyrillic|Greek|Arabic|hebrew|Thai|Hangul|kana)_\w+|XF86\w+"
    r"|[A-Za-z](acute|grave|circumflex|diaeresis|tilde|cedilla|ring|caron)"
)


@lru_cache(maxsize=1000)
def _findKeysym(name: str) -> str:
    """The keysym that a character or a name stands for; "" if there is none."""
    if len(name) == 1:
        return (_SIGN_NAMES | _BLANK_NAMES).get(name, name)
    word = re.sub(r"[\s_-]|arrow|key", "", name.lower())
    if re.fullmatch(r"f[1-9]\d?", word):
        return word.upper()
    return name if re.fullmatch(_RARE_KEYS, name) else _KEYS.get(word, "")


def _nameKey(event: Any, system: str) -> None:
    """Add keyName and isControl, which are the same on every keyboard."""
    # Command counts on a Mac. On Windows that bit is NumLock, and AltGr, which
    # types characters, arrives as Control plus Alt.
    state = event.state if isinstance(event.state, int) else 0
    isAltGr = system == "win32" and state & _WINDOWS_ALT
    bits = _CONTROL | _MAC_COMMAND if system == "aqua" else _CONTROL
    event.isControl = bool(state & bits and not isAltGr)
    name = _SIGN_NAMES.get(event.keysym, event.keysym)
    if name.startswith("KP_"):
        name = _PAD_NAMES.get(name[3:], name[3:])
    elif isinstance(code := getattr(event, "keycode", None), int):
        code = code >> 24 if system == "aqua" else code
        there = _US_KEYS[system][code : code + 1]
        isLatin = len(name) == 1 and name.isascii()
        # A French keyboard has its signs where the digits are.
        isSignWanted = there.isalpha() or event.isControl or name == "question"
        isSignWanted &= name in _SIGN_NAMES.values()
        isMadeUp = system == "aqua" and event.keycode == 0
        if there.isalnum() and not (isLatin or isSignWanted or isMadeUp):
            name = there
    event.keyName = name


def _getShortcut(event: Any, system: str) -> str | None:
    """In a box for text, most Ctrl keys are for editing."""
    key = event.keyName.lower()
    names = [name for name, row in _SHORTCUTS.items() if key in row[2].split()]
    name = names[0] if names and event.isControl else None
    if name and (system, key) == ("aqua", "h") and not event.state & _CONTROL:
        return "hide"  # which the Mac does itself
    boxes = tkinter.Entry | tkinter.Text | tkinter.Spinbox
    isEditing = isinstance(event.widget, boxes)
    return None if isEditing and name not in ("reset", "quit") else name


class _Keyboard:
    """Which keys are held. They go by their codes, as Shift changes names."""

    REPEAT_GAP = 0.01  # a held key's release has its next press within this

    def __init__(self) -> None:
        self.held: dict[object, tuple[set[str], float]] = {}  # and until when

    def identify(self, event: Any, system: str) -> object:
        _nameKey(event, system)
        if not (isinstance(event.keycode, int) and event.keycode):
            return event.keyName.lower()
        # A Mac puts Shift, Option and the character in the lower bits.
        return event.keycode >> 24 if system == "aqua" else event.keycode

    def press(self, event: Any, system: str) -> None:
        code = self.identify(event, system)
        names = {event.keysym.lower(), event.keyName.lower()}
        self.held[code] = names, math.inf

    @contextmanager
    def releasing(self, event: Any, system: str) -> Iterator[None]:
        """On X11 and a Mac, a key that is held sends releases too."""
        code = self.identify(event, system)
        names, _ = self.held.pop(code, (set(), 0))
        yield
        if system in ("x11", "aqua"):
            self.held[code] = names, time.perf_counter() + self.REPEAT_GAP

    def isDown(self, key: str) -> bool:
        """A name such as "shift" stands for both of its keys."""
        name, now = _findKeysym(key).lower(), time.perf_counter()
        wanted = {name, key.lower()}
        if name.endswith("_l") and name != key.lower():
            wanted.add(name[:-1] + "r")
        held = list(self.held.values())
        return any(names & wanted and now < until for names, until in held)


_macInterpreters: list[Any] = []


def _catchMacQuit(root: Any, close: Handler) -> None:
    """Tk on a Mac sends Cmd-Q, and more, to the first interpreter that it ever
    had, even when its window is gone. So that one must never be deleted.
    """
    _macInterpreters[:] = _macInterpreters or [root.tk]
    for interpreter in {_macInterpreters[0], root.tk}:
        interpreter.createcommand("::tk::mac::Quit", close)


def _getRightClicks(system: str, tkVersion: float) -> list[str]:
    number = 2 if system == "aqua" and tkVersion < 8.7 else 3
    return [f"<Button-{number}>"] + ["<Control-Button-1>"] * (system == "aqua")


# ==== 6. The model-view check =================================================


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


_ReadOnlyStruct.__name__ = _ReadOnlyStruct.__qualname__ = "Struct"
_drawingThreads: list[int] = []
_setByThreads: set[str] = set()  # fields that others set during this draw


def _contents(container: Any) -> list[Any]:
    return [*container, *getattr(container, "values", list)()]


def _isSame(old: object, new: object) -> bool:
    try:
        return old is new or bool(old == new)
    except Exception:  # cyclic lists, or an == of the program's own
        return False


class _ModelViewCheck:
    """Compares the model before and after a draw.

    Small data is compared whole, on every frame. Large data is compared a
    slice at a time, with rests between, so that no frame gets slow.
    """

    SLICE = 3000  # items
    REST = 12  # times as long as the slice took
    CONTAINERS = (list, tuple, dict, set, deque)

    def __init__(self, model: object, frequency: float) -> None:
        self.model, self.frequency = model, frequency
        self.owed = 0.0  # a frame is checked each time this reaches 1
        self.restUntil = 0.0
        self.waiting: deque[tuple[str, Any]] = deque()
        self.visited: set[int] = set()
        self.roundSize = 0  # items met so far on this round of the model

    @contextmanager
    def watching(self, blame: Handler) -> Iterator[None]:
        """blame(field, error) is called for each field that has changed."""
        isDue, self.owed = divmod(self.owed + self.frequency, 1)
        if isDue < 1:
            yield
            return
        started = time.perf_counter()
        isResting = started < self.restUntil
        fields = dict(vars(self.model))
        copies = [] if isResting else self.copyNextSlice()
        cost = time.perf_counter() - started
        with self.readOnly() if type(self.model) is Struct else ExitStack():
            yield
        started = time.perf_counter()
        for field in self.findChanges(fields, copies):
            if field not in _setByThreads:
                blame(field, _changedWhileDrawing(field))
        now = time.perf_counter()
        if not isResting and self.roundSize > self.SLICE:
            self.restUntil = now + self.REST * (cost + now - started)

    @contextmanager
    def readOnly(self) -> Iterator[None]:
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

    def findChanges(self, fields: _Options, copies: list[Any]) -> Iterator[str]:
        now, missing = dict(vars(self.model)), object()
        for field in fields | now:
            new = now.get(field, missing)
            # Programs for 1.10 keep an image alive by putting it in a field.
            isImage = type(new).__name__ == "PhotoImage"
            if not (isImage or _isSame(fields.get(field, missing), new)):
                yield field
        for field, container, items in copies:
            if not _isSame(items, _contents(container)):
                yield field


# ==== 7. Mistakes and hangs ===================================================

_Place = tuple[str, int, str]  # a file, a line and a function
_LIBRARY = os.path.dirname(os.__file__) + os.sep
_SETTINGS = """width height timerDelay mvcCheckFrequency windowTitle aboutText
    fitToWindow""".split()
# For what the line that a handler is stuck on says.
_HANG_CURES = {
    "input(": "It is waiting for you to type here. getUserInput() asks in a"
    " window.",
    "sleep(": "To wait, count ticks in the timer handler. Ctrl-C stops it.",
    "": "If it is stuck in a loop, press Ctrl-C here to stop it.",
}


@lru_cache(maxsize=1000)
def _getPackage(file: str) -> str | None:
    """The installed package that a file is in, or "". Python's have None."""
    package = re.match(r".*(site|dist)-packages[\\/][^\\/]+", file)
    if file == __file__ or not package and file.startswith((_LIBRARY, "<froz")):
        return None
    return package[0] if package else ""


def _readLines(file: str) -> list[str]:
    import linecache

    return linecache.getlines(file)


def _listFrames(frame: Any) -> Iterator[Any]:
    while frame is not None:
        yield frame
        frame = frame.f_back


def _getCode(handler: Any) -> Any:
    return getattr(handler, "__code__", None)


def _findDefinition(handler: Any) -> _Place | None:
    code = _getCode(handler)
    return code and (code.co_filename, code.co_firstlineno, code.co_name)


def _namePlace(place: _Place | None) -> str:
    file, line, function = place or ("", 0, "")
    where = f"{os.path.basename(file)}, line {line}" if file else "Your program"
    return f"{where}, in {function}" if function.isidentifier() else where


def _suggest(word: str, names: Iterable[str], form: str, least: float) -> str:
    import difflib

    known = {name.lower(): name for name in names if name[:1] != "_"}
    close = difflib.get_close_matches(word.lower(), known, 1, least)
    meant = known[close[0]] if close else word
    return f"Did you mean {form.format(meant)}?" * (meant != word)


class _Advisor:
    """Tells a beginner what is wrong, where, and what to write instead."""

    def __init__(self, model: Any, handlers: _Options) -> None:
        self.model, self.handlers = model, handlers
        self.own = "data" if isinstance(model, Struct) else "self"
        self.lastCalled = "initFn"
        self.warnings: set[str] = set()
        self.seenImages: weakref.WeakSet[object] = weakref.WeakSet()
        self.newImages: list[tuple[Any, _Place | None]] = []
        files = [f.f_code.co_filename for f in _listFrames(sys._getframe())]
        files = [file for file in files if _getPackage(file) is not None][:1]
        places = filter(None, map(_findDefinition, handlers.values()))
        files += [file for file, _, _ in places]
        self.packages = {"", *map(_getPackage, files)} - {None}
        self.runPlace = self.findOwnFrame(sys._getframe())

    # Finding the place

    def isOwn(self, file: str) -> bool:
        """Whether a file is the program's, even if pip installed that."""
        return _getPackage(file) in self.packages

    def findOwnFrame(self, frame: Any) -> _Place | None:
        for each in _listFrames(frame):
            if self.isOwn((code := each.f_code).co_filename):
                return code.co_filename, each.f_lineno, code.co_name
        return None

    def search(self, pattern: str) -> list[_Place]:
        """Each file, line and text where the program's own code matches."""
        places = [*map(_findDefinition, self.handlers.values()), self.runPlace]
        return [
            (file, number, f" {match[0]}")
            for file in dict.fromkeys(place[0] for place in places if place)
            for number, line in enumerate(_readLines(file), 1)
            if not line.lstrip().startswith("#")
            for match in re.finditer(pattern, line)
        ]

    # Warnings, for mistakes that stop nothing

    def warn(self, words: str, place: _Place | None = None) -> None:
        place = place or self.findOwnFrame(sys._getframe())
        message = f"{_namePlace(place)}\nWarning: {words}\n"
        if message not in self.warnings:
            self.warnings.add(message)
            print(message, file=sys.stderr)

    def checkKeywords(self, fields: _Options) -> None:
        """Only a misspelled handler is an error."""
        handlers = [*_HANDLERS, *(later for later, _ in _HANDLERS.values())]
        for name in [name for name in fields if name not in _SETTINGS]:
            meant = _suggest(name, handlers, "{}", 0.8)
            if meant and callable(fields[name]):
                raise TypeError(f"run() has no handler called {name}. {meant}")
            meant = _suggest(name, _SETTINGS, "{}", 0.8)
            if meant and not self.search(rf"""[.'"]{name}\b"""):
                self.warn(f"run() has no setting called {name}. {meant}")

    def checkHandlers(self, names: _Options) -> None:
        """A function with a handler's name that nothing ever mentions."""
        for keyword, (later, method) in _HANDLERS.items():
            usual = [later.lower(), "on" + later.lower(), method.lower()]
            for name, function in names.items():
                if keyword in self.handlers or name.lower() not in usual:
                    continue
                if _getCode(function) and len(self.search(rf"\b{name}\b")) == 1:
                    cure = f"Add {keyword}={name} to run()."
                    cure = f"Name it {method}." if self.own == "self" else cure
                    place = _findDefinition(function)
                    self.warn(f"{name} is never called. {cure}", place)
        code = _getCode(self.handlers.get("keyFn"))
        texts = code.co_consts if code and "keysym" in code.co_names else ()
        for text in [t for t in texts if isinstance(t, str) and t.isalpha()]:
            if (meant := _findKeysym(text)) and meant not in texts:
                for place in self.search(rf"""\.keysym *== *["']{text}["']"""):
                    words = f'event.keysym is never "{text}". Write "{meant}".'
                    self.warn(words, place)

    def checkKey(self, key: str) -> None:
        if not _findKeysym(key):
            meant = _suggest(key, _KEYS.values(), '"{}"', 0.6)
            cure = meant or 'Give a character, or a name such as "Left".'
            self.warn(f'No key is called "{key}". {cure}')

    def checkSettings(self, firstFields: _Options) -> None:
        """Fields that init sets in the belief that the window will follow."""
        settings = {name.lower(): name for name in _SETTINGS}
        for name, value in list(vars(self.model).items()):
            meant = settings.get(name.lower(), name)
            first = firstFields.get(name, getattr(type(self.model), name, None))
            if name in ("width", "height") and value != first:
                words = f"Setting {name} here doesn't resize the window."
                words += f" Give it at the start, as in run({name}={value!r})."
            elif meant != name and len(self.search(rf"\.{name}\b")) == 1:
                words = f"Nothing reads the field {name}. Did you mean {meant}?"
            else:
                continue
            places = self.search(rf"\.{name}\b[\w\s.,]*=(?!=)")
            self.warn(words, places[0] if places else self.runPlace)

    def noteImage(self, image: object) -> None:
        if isinstance(image, tkinter.Image) and image not in self.seenImages:
            self.seenImages.add(image)
            place = self.findOwnFrame(sys._getframe())
            self.newImages.append((weakref.ref(image), place))

    def checkImages(self) -> None:
        """Those that were first drawn in the frame that has just ended."""
        while self.newImages:
            reference, place = self.newImages.pop()
            if (image := reference()) is None:
                words = "This image won't show: Python throws it away when the"
                words += " function ends. Use loadImage(), or load it in init"
                self.warn(words + " and keep it in data.", place)
            elif "." in str(image) and not image.width():
                cure = f'Load it with PhotoImage(file="{image}").'
                self.warn(f"This image is empty. {cure}", place)

    def reportChange(self, field: str, error: Exception) -> None:
        """If a thread of the program's may have changed it, at most warn."""
        stacks = sys._current_frames()
        del stacks[threading.get_ident()]
        frames = [f for top in stacks.values() for f in _listFrames(top)]
        frames = [f for f in frames if self.isOwn(f.f_code.co_filename)]
        if not frames:
            raise error
        held = [id(thing) for f in frames for thing in f.f_locals.values()]
        isHeld = id(getattr(self.model, field, self)) in held
        if not (isHeld or any(field in f.f_code.co_names for f in frames)):
            words = f"{error} (If one of your threads did it, all is well.)"
            self.warn(words, _findDefinition(self.handlers.get("drawFn")))

    # Errors

    def report(self, error: BaseException) -> str:
        """Print what went wrong, and the program's part of the traceback."""
        import logging
        import traceback

        whole = traceback.TracebackException.from_exception(error)
        handler = self.handlers.get(self.lastCalled)
        codes = [f.f_code for f, _ in traceback.walk_tb(error.__traceback__)]
        hasRun = _getCode(handler) in codes
        if hasRun:  # what called the handler is of no interest
            del whole.stack[: codes.index(_getCode(handler))]
        link: Any = whole
        while link is not None:
            link.stack[:] = [f for f in link.stack if self.isOwn(f.filename)]
            link = link.__cause__ or link.__context__
        places = [(f.filename, f.lineno or 0, f.name) for f in whole.stack]
        words = self.adviseOnParameters(error, hasRun)
        if words:
            places = []
        elif misused := re.match(r"data\.(step|timerDelay) ", str(error)):
            places = self.search(rf"\b{misused[1]} *=(?!=)")[:1]
        first = _findDefinition(handler) or self.runPlace
        message = f"{_namePlace(places[-1] if places else first)}\n"
        message += words or self.explain(error)
        print(message + "\n", file=sys.stderr)
        if whole.stack:
            ours = rf"(?m)^(_tkinter|{__name__})\."
            print(re.sub(ours, "", "".join(whole.format())), file=sys.stderr)
        logger = logging.getLogger("eventBasedAnimation")
        if logger.handlers:  # a tool wants to hear of it
            logger.error(message, exc_info=error)
        return message

    def adviseOnParameters(self, error: BaseException, hasRun: bool) -> str:
        """If the handler has too few or too many, or has them the wrong way."""
        keyword = self.lastCalled
        code = _getCode(self.handlers.get(keyword))
        if code is None or not isinstance(error, TypeError | AttributeError):
            return ""
        wanted = ["canvas"] if keyword == "drawFn" else []
        wanted += ["event"] * keyword.startswith(("mouse", "key", "right"))
        wanted.insert(0 if self.own == "self" else len(wanted), self.own)
        given = list(code.co_varnames[: code.co_argcount])
        name = code.co_name
        cure = f"Write: def {name}({', '.join(wanted)}):"
        if not hasRun and "positional argument" in str(error):
            gets, takes = " and ".join(wanted), " and ".join(given) or "nothing"
            return f"{name} is given {gets}, but it takes {takes}.\n{cure}"
        isPair = len(wanted) == len(given) == 2
        if isPair and given[0] in ("data", "app") and given[1] != "data":
            return f"{name} has its parameters the wrong way round.\n{cure}"
        return ""

    def explain(self, error: BaseException) -> str:
        """Python's words, and then the first advice that fits them."""
        words = f"{type(error).__name__}: {error}".removesuffix(": ")
        if isinstance(error, AttributeError) and error.obj is self.model:
            own, name = self.own, error.name or ""
            cure = _suggest(name, dir(self.model), own + ".{}", 0.7)
            cure = cure or f"Give it a first value in init: {own}.{name} = ..."
            return f"{own} has no field called {name}. {cure}"
        for pattern, advice in _ADVICE:
            if match := re.search(pattern, words):
                write = advice.format if isinstance(advice, str) else advice
                if cure := write(self, match[match.re.groups]):
                    return f"{words}\n{cure}"
        return words

    def suggestField(self, name: str) -> str:
        return f"Did you mean {self.own}.{name}?" * (name in vars(self.model))

    def suggestImport(self, name: str) -> str:
        import random

        if self.search(rf"(?<![\w.]){name} *[-+]?=(?!=)"):  # it is a variable
            return ""
        if name in sys.stdlib_module_names or name == __name__:
            return f"Write import {name} at the top of your file."
        homes = [m.__name__ for m in (tkinter, random, math) if name in dir(m)]
        homes += [__name__] * (name in _FUNCTIONS)
        return f"Write from {homes[0]} import {name}" if homes else ""

    def suggestName(self, name: str) -> str:
        handler = self.handlers.get(self.lastCalled)
        names = [*getattr(handler, "__globals__", {}), "True", "False", "None"]
        return _suggest(name, names, "{}", 0.85)

    def suggestShape(self, name: str) -> str:
        names = [f"create_{kind}" for kind in _SHAPES]
        longer = [full for full in names if full.startswith(name)]
        return _suggest(name, longer or names, "canvas.{}", 0.5)

    def suggestColor(self, color: str) -> str:
        names = [name.rstrip("+") for name in _COLORS]
        meant = _suggest(color.replace("lite", "light"), names, '"{}"', 0.6)
        return f'{meant} A color can also be written as "#3080ff".'.lstrip()

    def suggestOption(self, name: str) -> str:
        names = " ".join(names for _, names in _SHAPES.values()).split()
        return _suggest(name, names, "{}=", 0.7)

    def suggestFile(self, path: str) -> str:
        """With others of its kind in that folder, the name is wrong."""
        folder, name = os.path.split(os.path.abspath(path))
        others = os.listdir(folder) if os.path.isdir(folder) else []
        others = [other for other in others if other[-4:] == name[-4:].lower()]
        home = os.path.dirname(self.runPlace[0]) if self.runPlace else ""
        if not others or os.path.exists(os.path.join(home, path)):
            cure = "loadImage() looks beside your program."
            return f"It was looked for in {folder}. {cure}"
        cure = _suggest(name, others, "{}", 0.6)
        if {"c1.gif", "c13.gif"} <= {*others}:
            cure = "The cards are c1.gif to c13.gif, and likewise d, h and s."
        return f"There is no {name} in {folder}. {cure}".strip()

    def findLostList(self, _: str) -> str:
        changers = r"shuffle|\.(sort|reverse|append|extend|insert|remove)"
        for _, line, text in self.search(rf"(=|return) *[\w.]*({changers})\("):
            call = re.findall(r"[\w.]+", text)[-1]
            cure = "Call it on a line by itself, with no = or return."
            return f"On line {line}, {call}() gives back None. {cure}"
        return ""


# For each pattern in an error's words: advice, or what finds some. Both get the
# advisor, and the word in the pattern's last brackets.
_UNKNOWN = r"(?:NameError|UnboundLocalError).*?'({})'"
_ADVICE: list[tuple[str, str | Callable[[_Advisor, str], str]]] = [
    ("KeyboardInterrupt", "Ctrl-C stopped it here. If this is in a loop, what"
        " would end the loop?"),
    (_UNKNOWN.format(r"\w+"), _Advisor.suggestField),
    (_UNKNOWN.format("canvas"), "Only the draw handler has the canvas. Change"
        " {0.own} here, and draw it there."),
    (_UNKNOWN.format("event"), "Only mouse and key handlers have an event."
        " There, keep what you need in {0.own}."),
    (_UNKNOWN.format("data"), "Give this function a parameter called data, and"
        " pass it in."),
    (_UNKNOWN.format(r"\w+"), _Advisor.suggestImport),
    (_UNKNOWN.format(r"\w+"), _Advisor.suggestName),
    (_UNKNOWN.format(r"\w+"), "A variable only lasts inside its function. To"
        " keep one, set {0.own}.{1} in init."),
    ("NoneType", _Advisor.findLostList),
    ("'Canvas' object.*[cC]ircle",
        "A circle is canvas.create_oval(x - r, y - r, x + r, y + r)."),
    (r"'Canvas' object.*'(\w+)'", _Advisor.suggestShape),
    ("'Event' object has no", "A key is event.keysym, and the mouse is at"
        " event.x and event.y."),
    ("concatenate str", 'To join a number to text, write str(number), or'
        ' f"Score: {{score}}".'),
    ("IndexError.*range", "A list of n items has the indexes 0 to n - 1. Check"
        " the index before you use it."),
    ('color name "(.*)"', _Advisor.suggestColor),
    (r'unknown option "-(\w+)', _Advisor.suggestOption),
    (r'unknown option "-(\w+)', "This shape doesn't take {1}=. Its color is"
        " fill=."),
    ("TclError.*coord", "Rectangles, ovals and lines take x0, y0, x1, y1. Text"
        " and images take x, y."),
    ('screen distance.*"(.*)"', 'A size or a place must be a number. For words'
        ' or a color: Write text="{1}" or fill="{1}".'),
    ("bad anchor", 'An anchor is "center", or a point of the compass in lower'
        ' case: "nw".'),
    ("TclError: (expected integer|bad font)",
        'A font is a family and a whole size, as in ("Times New Roman", 20).'),
    ('image "(.*)" does.*exist', 'image= takes a picture, not its name:'
        ' image=loadImage("{1}").'),
    ('couldn\'t open "(.*?)"', _Advisor.suggestFile),
    ("TclError.*recognize", "PhotoImage reads only GIF and PNG. With Pillow,"
        " loadImage() reads JPEG too."),
]  # fmt: skip


class _Watchdog:
    """Names a handler that is taking long, and lets Ctrl-C stop it."""

    PATIENCE = 3.0  # seconds that a handler may take without a word
    now = staticmethod(time.perf_counter)  # even if drive() has its own clock

    def __init__(self, advisor: _Advisor) -> None:
        self.advisor, self.busySince, self.wasInterrupted = advisor, 0.0, False
        self.calls: list[Any] = []  # the frames of watch(); a dialog nests them

    def watch(self, action: Handler, *arguments: object) -> None:
        self.calls.append(sys._getframe())
        self.busySince = self.now()
        try:
            action(*arguments)
        finally:
            self.calls.pop()
            self.busySince = self.now()

    def getBusySeconds(self, frame: Any) -> float:
        """A handler that waits in a dialog, or for a window, isn't busy."""
        for each in _listFrames(frame):
            if each in self.calls:
                return self.now() - self.busySince
            isTk = each.f_globals.get("__name__", "").startswith("tkinter")
            if isTk and re.match("wait_|show|mainloop", each.f_code.co_name):
                self.busySince = self.now()
                break
        return 0

    def interrupt(self, _: int, frame: Any) -> None:
        """Ctrl-C stops a handler that is stuck, and otherwise it quits."""
        busy = self.getBusySeconds(frame)
        if busy > 0.5 or self.wasInterrupted and busy:
            self.wasInterrupted = False
            raise KeyboardInterrupt
        self.wasInterrupted = True

    def lookForHangs(self, thread: int, isOver: threading.Event) -> None:
        reported = None
        while not isOver.wait(self.PATIENCE / 6):
            frame = sys._current_frames().get(thread) if self.calls else None
            since = self.busySince
            if since != reported and self.getBusySeconds(frame) > self.PATIENCE:
                reported = since
                print(self.describeHang(frame), file=sys.stderr, flush=True)
            del frame

    def describeHang(self, frame: Any) -> str:
        advisor = self.advisor
        code = _getCode(advisor.handlers.get(advisor.lastCalled))
        words = f"\n{code.co_name if code else 'A handler'} is taking long"
        file, line, function = advisor.findOwnFrame(frame) or ("", 0, "")
        where = f": still in {function}, {os.path.basename(file)} line {line}"
        words += where if file else ""
        text = "".join(_readLines(file)[line - 1 : line])
        cure = next(cure for sign, cure in _HANG_CURES.items() if sign in text)
        return f"{words}.\nThe window is frozen until it ends. {cure}"

    @contextmanager
    def watchingForHangs(self) -> Iterator[None]:
        isOver, previous = threading.Event(), None
        lookForHangs = partial(self.lookForHangs, threading.get_ident(), isOver)
        watcher = threading.Thread(target=lookForHangs, daemon=True)
        watcher.start()
        with suppress(ValueError):  # only the main thread gets signals
            previous = signal.signal(signal.SIGINT, self.interrupt)
        try:
            yield
        finally:
            isOver.set()
            watcher.join()  # so that it is not the one to free Tk's objects
            if previous is not None:
                signal.signal(signal.SIGINT, previous)
        isProgramsOwn = previous is not signal.default_int_handler
        if self.wasInterrupted and isProgramsOwn and callable(previous):
            previous(signal.SIGINT, None)


# ==== 8. Scaling and images ===================================================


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
    isAboveBars = neededHeight + leastBars * density <= screen[1]
    if zoom < 1.125 and doesFit and isAboveBars:
        return size
    height = size[1] * zoom
    if zoom > 1 and height > room[1]:
        zoom = max(1, room[1] / size[1])
    return size[0] * zoom, min(height, room[1])


class _FittedWindow(_Window):
    """The canvas keeps its shape, in the middle of one that fills the rest."""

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
        full = partial(root.attributes, "-fullscreen")
        root.bind("<F11>", lambda _: full(not full()))
        return canvas

    def getNeededHeight(self) -> Any:
        return getattr(self.program.model, "neededHeight", self.canvas._size[1])

    def getOthersHeight(self) -> int:
        """That of the widgets that the program has packed."""
        others = [w for w in self.root.pack_slaves() if w is not self.canvas]
        return sum(widget.winfo_reqheight() for widget in others)

    def afterInit(self) -> None:
        """Choose the size before the first draw, so that it is drawn once."""
        super().afterInit()
        if self.room != (0, 0) or self.program.isOver:
            return
        root, size, need = self.root, self.canvas._size, self.getNeededHeight()
        screen = root.winfo_screenwidth(), root.winfo_screenheight()
        dpi = root.winfo_fpixels("1i") if self.system == "win32" else 96
        wanted = getattr(self.program.model, "windowSize", None)
        width, height = _chooseWindowSize(size, need, screen, dpi, wanted)
        self.openedAt = round(width), round(height) + self.getOthersHeight()
        self.fit(self.openedAt)

    def show(self) -> None:
        root, (width, height) = self.root, self.openedAt
        left = max((root.winfo_screenwidth() - width) // 2, 0)
        root.geometry(f"{width}x{height}+{left}+0")
        # A window manager may not trim it as it opens; the user may, later.
        root.minsize(width, height)
        root.after(500, root.minsize, width // 5, height // 5)
        root.deiconify()
        self.canvas.focus_force()

    def fitSoon(self, _: object) -> None:
        if not self.isFitDue:
            self.isFitDue = True
            self.root.after(40, self.refit)  # a dragged edge settles by then

    def refit(self) -> None:
        self.isFitDue = False
        room = self.root.winfo_width(), self.root.winfo_height()
        if room != self.room and self.root.winfo_viewable():
            self.fit(room)
            kinds = ["-fullscreen", "-zoomed"][: 1 + (self.system == "x11")]
            isMaximized = self.root.state() == "zoomed"
            if not (isMaximized or any(map(self.root.attributes, kinds))):
                self.program.guard(self.program.call, "resized", *room)
            self.redraw()

    def fit(self, room: tuple[int, int]) -> None:
        self.room, size = room, self.canvas._size
        free = room[0], room[1] - self.getOthersHeight()
        zoom = _findZoom(size, self.getNeededHeight(), free)
        self.canvas._setZoom(zoom)
        height = min(round(size[1] * zoom), free[1])
        self.canvas.configure(width=round(size[0] * zoom), height=height)

    def convertEvent(self, event: Any) -> Any:
        if isinstance(event.x, int):
            event.x = math.floor(event.x / self.canvas._zoom)
            event.y = math.floor(event.y / self.canvas._zoom)
        return event

    def afterDraw(self) -> None:
        super().afterDraw()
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
        free = height - self.getOthersHeight()
        start = (free - canvas.winfo_reqheight()) // 2
        for top, bottom, fill, stipple in canvas._bands:
            isLowest = bottom >= canvas._size[1] - 0.5
            top = start + top * zoom if top > 0 else 0
            bottom = height if isLowest else start + bottom * zoom
            look: Any = dict(fill=fill, stipple=stipple, width=0)
            self.margin.create_rectangle(0, top, width, bottom, **look)


class _Item(int):
    """An item's number, which like the item is only good for one frame."""

    frame: int


class _TkProxy:
    """Stands between a canvas and Tk, and lets it hear each command first."""

    def __init__(self, canvas: _ShapeKeepingCanvas) -> None:
        self._tk, self._path, self._hear = canvas.tk, str(canvas), canvas._hear

    def __getattr__(self, name: str) -> Any:
        return getattr(self._tk, name)

    def call(self, *words: Any) -> Any:
        if len(words) == 1 and isinstance(words[0], tuple):
            words = words[0]
        if str(words[0]) == self._path and len(words) > 1:
            words = (*words[:2], *self._hear(*words[1:]))
        return self._tk.call(words)


class _ShapeKeepingCanvas(_Canvas):
    """Tk repaints all that was deleted, so a frame doesn't start by clearing.

    A shape that the last frame had too takes over its item, and what is left
    over goes at the end. That is done sooner if the program looks at the
    canvas, so it sees a cleared one. If it changes items, none is used again.
    """

    _READING = {"bbox", "type", "gettags", "itemcget", "index", "find"}
    _NOT_OF_ITEMS = {"cget", "configure", "canvasx", "canvasy"}

    def __init__(self, root: tkinter.Tk, program: _Program) -> None:
        super().__init__(root, program)
        self._drawn: dict[int, object] = {}  # each item's shape, lowest first
        self._left: dict[object, list[tuple[int, int]]] = {}  # height and item
        self._highest = self._frameCount = 0
        self._isSpoiled = False
        self.tk = _TkProxy(self)  # type: ignore[assignment]

    @contextmanager
    def _newFrame(self) -> Iterator[None]:
        if self._isSpoiled:
            self._call("delete", "all")
            self._drawn.clear()
        for height, (item, shape) in enumerate(self._drawn.items()):
            self._left.setdefault(shape, []).append((height, item))
        self._drawn, self._highest, self._isSpoiled = {}, -1, False
        self._frameCount += 1
        try:
            yield
        finally:
            self._sweep()

    def _sweep(self) -> None:
        items = [item for same in self._left.values() for _, item in same]
        self._left = {}
        if items:
            self._call("delete", *items)

    def _draw(self, kind: str, coords: list[Any], options: _Options) -> int:
        # As text, 1 and 1.0 differ, a list can't change, and no image is held.
        values = [v if type(v) is str else (str(v),) for v in options.values()]
        shape = (kind, *coords, *options, *values)
        if same := self._left.get(shape):
            height, item = same.pop(0)
        else:
            height, item = -1, self._make(kind, coords, options)
        if height > self._highest:
            self._highest = height
        elif self._drawn and self._left:
            self._call("raise", item, next(reversed(self._drawn)))
        elif self._left:
            self._call("lower", item)
        self._drawn[item] = shape
        item = _Item(item)
        item.frame = self._frameCount
        return item

    def _make(self, kind: str, coords: list[Any], options: _Options) -> int:
        return super()._draw(kind, coords, options)

    def _hear(self, command: str, *given: Any) -> list[Any]:
        """Get ready for a command of the program's, and give its words."""
        now = self._frameCount
        words = [0 if type(w) is _Item and w.frame != now else w for w in given]
        isReading = command in self._READING
        isReading |= command == "coords" and len(words) == 1
        isOfOne = len(words) == 1 or command == "itemcget"
        isOfOne = isOfOne and type(words[0]) is _Item
        if command == "delete" and isOfOne:
            self._drawn.pop(words[0], None)
        elif command == "delete" and words == ["all"] and not self._drawn:
            return words if not self._left else []  # many a draw starts so
        elif command not in self._NOT_OF_ITEMS and not (isReading and isOfOne):
            self._sweep()
            self._isSpoiled |= not isReading
        return words


class _ZoomCanvas(_ShapeKeepingCanvas):
    """Takes and gives the program's own units, whatever size it really is."""

    # How many distances follow a command's tag, or the name of a search.
    _DISTANCES = dict(move=2, moveto=2, scale=2)
    _DISTANCES |= dict(closest=3, enclosed=4, overlapping=4)

    def __init__(self, root: tkinter.Tk, program: _Program) -> None:
        super().__init__(root, program)
        self._zoom = 1.0
        self._fonts: dict[str, Any] = {}
        self._images = _ZoomedImages(root)
        self._bands: list[tuple[float, float, str, str]] = []

    def _setZoom(self, zoom: float) -> None:
        if zoom != self._zoom:
            self._zoom, self._isSpoiled = zoom, True
            self._fonts.clear()
            self._keptFonts.clear()
            self._fontKeeper.delete("all")

    def _newFrame(self) -> Any:
        self._bands = []
        return super()._newFrame()

    def _draw(self, kind: str, coords: list[Any], options: _Options) -> int:
        if kind == "rectangle" and options.get("fill"):
            self._noteBand(coords, options)
        elif kind == "image":  # first, since its pixels may have changed
            options = self._scaleOptions(options)
        return super()._draw(kind, coords, options)

    def _make(self, kind: str, coords: list[Any], options: _Options) -> int:
        if self._zoom != 1:
            # Whole pixels, as Tk would make them, are quicker to hand over.
            coords = [math.floor(n + 0.5) for n in self._scale(coords)]
            own = {"font": "TkDefaultFont"} if kind == "text" else {"width": 1}
            if kind not in ("image", "bitmap", "window"):
                options = self._scaleOptions(own | options)
        return super()._make(kind, coords, options)

    def _noteBand(self, box: list[Any], options: _Options) -> None:
        with suppress(TypeError, ValueError):  # Tk has the better complaint
            left, top, right, bottom = box
            if left <= 0 and right >= self._size[0]:
                look = options["fill"], options.get("stipple", "")
                self._bands.append((top, bottom, *look))

    def _scale(self, distances: Any) -> list[float]:
        """Tk reads a distance such as "2c", or refuses one, in its own way."""
        return [self._zoom * self.winfo_fpixels(n) for n in _flatten(distances)]

    def _scaleOptions(self, options: _Options) -> _Options:
        scaled = dict(options)
        for name, value in options.items():
            if name in ("fill", "outline") or not value:
                continue
            if name == "font":
                scaled[name] = self._scaleFont(value)
            elif name.endswith("image"):
                scaled[name] = self._images.get(str(value), self._zoom)
            elif name.endswith(("width", "height")):
                scaled[name] = max(round(self._scale(value)[0]), 1)
            elif name in ("dash", "arrowshape") and not isinstance(value, str):
                sizes = map(math.ceil, self._scale(value))
                scaled[name] = [min(size, 255) for size in sizes]
        return scaled

    def _scaleFont(self, font: Any) -> Any:
        if str(font) not in self._fonts:
            isSplit = isinstance(font, tuple | list)
            words = [*self.tk.splitlist(font if isSplit else str(font))]
            if len(words) < 2 or not str(words[1]).lstrip("-").isdigit():
                actual = self.tk.splitlist(self.tk.call("font", "actual", font))
                words = [actual[1], actual[3], actual[5], actual[7]]
            pixels = -float(words[1])
            if pixels < 0:  # it is in points, which Windows would enlarge too
                isWindows = sys.platform == "win32"
                pixels *= -96 / 72 if isWindows else -self.winfo_fpixels("1p")
            words[1] = -max(round(pixels * self._zoom), 1)
            self._fonts[str(font)] = tuple(words)
        return self._fonts[str(font)]

    def bbox(self, *items: Any) -> Any:
        box = super().bbox(*items)
        return box and tuple(round(side / self._zoom) for side in box)

    def coords(self, item: Any, *points: Any) -> Any:
        found: Any = super().coords(item, *self._scale(points))
        return [number / self._zoom for number in found]

    def _hear(self, command: str, *given: Any) -> list[Any]:
        words = super()._hear(command, *given)
        start = 2 if command == "addtag" else 1
        how = words[start - 1] if command in ("find", "addtag") else command
        span = slice(start, start + self._DISTANCES.get(how, 0))
        words[span] = [w if w == "" else self._scale(w)[0] for w in words[span]]
        return words

    def itemconfigure(self, tagOrId: Any, cnf: Any = None, **more: Any) -> Any:
        cnf = self._scaleOptions(cnf) if isinstance(cnf, dict) else cnf
        return super().itemconfigure(tagOrId, cnf, **self._scaleOptions(more))

    itemconfig = itemconfigure


class _ZoomedImages:
    """A copy of each image at the present zoom. They are made a few in each
    frame, so that resizing never stalls; until then the last copy stands in.
    """

    FRAME_SECONDS = 0.02

    def __init__(self, root: tkinter.Tk) -> None:
        self.root, self.isBehind = root, False
        self.zoomed: dict[str, tuple[object, PhotoImage]] = {}
        self.spent = -math.inf  # the first frame takes as long as it needs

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
        if zoom == 1 or not old and str(call("image", "type", name)) != "photo":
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


def _findFile(path: str | os.PathLike[str], folder: str) -> str:
    places = [os.path.abspath(os.path.join(f, path)) for f in (folder, "")]
    for place in filter(os.path.isfile, places):
        return place
    name, folders = os.path.basename(path), dict.fromkeys(places)
    where = " or in ".join(map(os.path.dirname, folders))
    raise FileNotFoundError(f"There is no {name} in {where}")


def _openImage(path: str, scale: float) -> Any:
    if not scale > 0:
        cure = "such as 0.5 for half the size"
        raise ValueError(f"scale must be above 0, {cure}, not {scale!r}")
    root = vars(tkinter)["_default_root"]
    try:
        image = PhotoImage(file=path)
    except tkinter.TclError:
        try:
            from PIL import Image
        except ImportError:
            raise ValueError(
                f"{os.path.basename(path)} is not a GIF or a PNG. Save it as"
                " one, or install Pillow: python3 -m pip install Pillow"
            ) from None
        with Image.open(path) as file:
            size = [max(round(side * scale), 1) for side in file.size]
        return _resizeWithPillow(root, "", path, *size)
    return image if scale == 1 else _resizeImage(root, str(image), scale)


def _readImageSize(header: bytes) -> tuple[int, ...]:
    """From the start of a GIF, PNG or PPM file; () if it is none of them."""
    for sign, form, at in [(b"GIF8", "<HH", 6), (b"\x89PNG", ">II", 16)]:
        if len(header) >= 24 and header.startswith(sign):
            return struct.unpack_from(form, header, at)
    ppm = re.match(rb"P[56]\s+(\d+)\s+(\d+)", re.sub(b"#.*", b"", header[:99]))
    return tuple(map(int, ppm.groups())) if ppm else ()


def _findLargerImage(path: str, width: int) -> str:
    """The least version of a file that is this wide, or else the widest."""
    import glob

    folder, name = map(glob.escape, os.path.split(path))
    widths = {}
    for below in ["", "large", "[0-9]*x", "large/[0-9]*x"]:
        for version in glob.glob(os.path.join(folder, below, name)):
            with suppress(OSError, IndexError), open(version, "rb") as file:
                widths[version] = _readImageSize(file.read(99))[0]
    ranked = [(w < width, abs(w - width), path) for path, w in widths.items()]
    return min(ranked)[-1] if ranked else ""


def _resizeImage(root: Any, name: str, zoom: float) -> Any:
    width, height = (max(round(n * zoom), 1) for n in _measureImage(root, name))
    path = str(root.tk.call(name, "cget", "-file"))
    path = path and _findLargerImage(path, width)
    with suppress(ImportError, OSError):
        return _resizeWithPillow(root, name, path, width, height)
    source: object = name
    with suppress(tkinter.TclError):
        source = PhotoImage(master=root, file=path) if path else name
    return _resizeByHand(root, str(source), width, height)


def _resizeWithPillow(root: Any, name: str, path: str, *size: Any) -> Any:
    from PIL import Image

    file = path or BytesIO(root.tk.call(name, "data", "-format", "png"))
    with Image.open(file) as source:
        image = source.convert("RGBA")
    hasSoftEdges = any(image.getchannel("A").histogram()[1:255])
    image = image.resize(size, Image.Resampling.LANCZOS)
    if not hasSoftEdges:  # Tk draws soft ones six times slower
        image.putalpha(image.getchannel("A").point([0] * 128 + [255] * 128))
    packed = BytesIO()
    image.save(packed, "PNG", compress_level=0)
    return PhotoImage(master=root, data=packed.getvalue(), format="png")


def _resizeByHand(root: Any, name: str, width: int, height: int) -> PhotoImage:
    """With no Pillow. Where black and white backgrounds differ, it is clear."""
    oldWidth, _ = _measureImage(root, name)
    read = partial(root.tk.call, name, "data", "-format", "ppm", "-background")
    black, white = (read(c).split(b"\n", 3)[3] for c in ("black", "white"))
    if not black:
        return PhotoImage(master=root)
    resize = partial(_resizePlane, oldWidth, width, height)
    pixels = bytearray(3 * width * height)
    for color in range(3):
        pixels[color::3] = resize(black[color::3])
    header = b"P6\n%d %d\n255\n" % (width, height)
    solid = PhotoImage(master=root, data=header + pixels, format="ppm")
    clear = bytes(map(operator.sub, white[::3], black[::3]))
    mask = resize(clear).translate(b"#" * 128 + b"." * 128)
    rows = [mask[y * width : (y + 1) * width] for y in range(height)]
    image, top = PhotoImage(master=root, width=width, height=height), 0
    for row, same in groupby(rows):
        bottom = top + len(list(same))
        for span in re.finditer(b"#+", row):
            box = (span.start(), top, span.end(), bottom)
            root.tk.call(image, "copy", solid, "-from", *box, "-to", *box)
        top = bottom
    return image


def _resizePlane(oldWidth: int, width: int, height: int, plane: bytes) -> bytes:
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


# ==== 9. Snapshots ============================================================


def _getFontSize(font: str) -> int:
    """In pixels, from a font as Tk writes it."""
    size = int(match[1]) if (match := re.search(r" (-?\d+)\b", font)) else 0
    return -size if size < 0 else size * 4 // 3 or 13


def _wrapText(get: _Getter) -> list[str]:
    import textwrap

    lines = get("text").split("\n")
    most = max(2 * int(get("width")) // _getFontSize(get("font")), 0) or 999
    return [part for ln in lines for part in textwrap.wrap(ln, most) or [""]]


def _anchorBox(point: list[float], size: _Size, anchor: str) -> list[float]:
    anchor = "" if anchor == "center" else anchor
    left = point[0] - size[0] * (1 + ("e" in anchor) - ("w" in anchor)) / 2
    top = point[1] - size[1] * (1 + ("s" in anchor) - ("n" in anchor)) / 2
    return [left, top, left + size[0], top + size[1]]


def _traceShape(kind: str, box: list[float], get: _Getter) -> _Points:
    """The points along a shape. A closed one ends where it began."""
    if kind in ("line", "polygon"):
        points = list(zip(box[::2], box[1::2]))
        return points + points[:1] if kind == "polygon" else points
    left, top, right, bottom = box
    if kind not in ("oval", "arc"):
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        return corners + corners[:1]
    start, extent, style = 0.0, 360.0, "chord"
    if kind == "arc":
        start, extent = float(get("start")), float(get("extent"))
        style = get("style")
    x, y = (left + right) / 2, (top + bottom) / 2
    angles = [math.radians(start + extent * step / 72) for step in range(73)]
    across, up = right - x, bottom - y
    points = [(x + across * math.cos(a), y - up * math.sin(a)) for a in angles]
    points += [(x, y)] * (style == "pieslice")
    return points if style == "arc" else points + points[:1]


def _saveCanvas(canvas: Any, path: str) -> None:
    """Draw its shapes again, with a pen for that kind of file."""

    def getColor(c: str) -> str:
        return c and "#" + bytes(n >> 8 for n in canvas.winfo_rgb(c)).hex()

    def get(name: str) -> str:
        return str(canvas.itemcget(item, name))

    size = int(canvas["width"]), int(canvas["height"])
    penType = _SvgPen if path.lower().endswith(".svg") else _PillowPen
    pen = penType(size, getColor(canvas["background"]))
    images = list(map(str, canvas.image_names()))
    for item in canvas.find_all():
        kind = str(canvas.type(item))
        coords = tkinter.Canvas.coords(canvas, item)  # in pixels, at any zoom
        if get("state") == "hidden" or kind in ("bitmap", "window"):
            continue
        if kind == "image" and (name := get("image")) in images:
            extent = _measureImage(canvas, name)
            contents = canvas.tk.call(name, "data", "-format", "png")
            if contents and all(extent):
                pen.image(_anchorBox(coords, extent, get("anchor")), contents)
        elif kind == "text" and get("fill"):
            lines, pixels = _wrapText(get), _getFontSize(get("font"))
            tall = 1.2 * pixels * len(lines)
            left, top, *_ = _anchorBox([0, coords[1]], (2, tall), get("anchor"))
            look = getColor(get("fill")), pixels, "bold" in get("font")
            for row, line in enumerate(lines):
                point = coords[0], top + (row + 0.5) * 1.2 * pixels
                pen.text(point, line, round(-left), *look)
        elif kind not in ("image", "text"):
            fill, edge, width = _getPaints(kind, get)
            way = _traceShape(kind, coords, get)
            pen.shape(way, getColor(fill), getColor(edge), width)
    pen.save(path)


def _getPaints(kind: str, get: _Getter) -> tuple[str, str, float]:
    """The colors of a shape's inside and of its edge, and the edge's width."""
    if kind == "line":
        return "", get("fill"), max(float(get("width")), 1)
    isOpen = kind == "arc" and get("style") == "arc"
    return "" if isOpen else get("fill"), get("outline"), float(get("width"))


class _SvgPen:
    def __init__(self, size: tuple[int, int], paper: str) -> None:
        area = 'width="{}" height="{}"'.format(*size)
        self.parts = [f'<svg xmlns="http://www.w3.org/2000/svg" {area}>']
        self.parts.append(f'<rect {area} fill="{paper}"/>')

    def shape(self, way: _Points, fill: str, edge: str, width: float) -> None:
        path = " ".join(f"{x:g},{y:g}" for x, y in way)
        path += " Z" * (way[0] == way[-1])
        self.parts.append(
            f'<path d="M {path}" fill="{fill or "none"}"'
            f' stroke="{edge or "none"}" stroke-width="{width}"/>'
        )

    def text(self, point: _Size, line: str, side: int, *look: Any) -> None:
        """`side` is 0, 1 or 2 if the point is its start, middle or end."""
        from html import escape

        color, pixels, isBold = look
        self.parts.append(
            f'<text x="{point[0]}" y="{point[1]}" fill="{color}"'
            f' text-anchor="{["start", "middle", "end"][side]}"'
            ' dominant-baseline="central" font-family="sans-serif"'
            f' font-size="{pixels}" font-weight="{700 if isBold else 400}">'
            f"{escape(line)}</text>"
        )

    def image(self, box: list[float], contents: bytes) -> None:
        from base64 import b64encode

        x, y, right, bottom = box
        form = "gif" if contents.startswith(b"GIF") else "png"
        self.parts.append(
            f'<image x="{x}" y="{y}" width="{right - x}" height="{bottom - y}"'
            f' href="data:image/{form};base64,{b64encode(contents).decode()}"/>'
        )

    def save(self, path: str) -> None:
        with open(path, "w", encoding="utf-8") as file:
            print(*self.parts, "</svg>", sep="\n", file=file)


class _PillowPen:
    def __init__(self, size: tuple[int, int], paper: str) -> None:
        try:
            from PIL import Image, ImageDraw
        except ImportError:
            raise ValueError(
                "Without Pillow, a snapshot's name must end in .svg. For other"
                " kinds: python3 -m pip install Pillow"
            ) from None
        self.picture = Image.new("RGB", size, paper)
        self.pen, self.save = ImageDraw.Draw(self.picture), self.picture.save

    def shape(self, way: _Points, fill: str, edge: str, width: float) -> None:
        if fill:
            self.pen.polygon(way, fill)
        if edge and round(width):
            self.pen.line(way, edge, round(width), "curve")

    def text(self, point: _Size, line: str, side: int, *look: Any) -> None:
        from PIL import ImageFont

        color, pixels, _ = look
        font = ImageFont.load_default(pixels)
        self.pen.text(point, line, color, font, anchor="lmr"[side] + "m")

    def image(self, box: list[float], contents: bytes) -> None:
        from PIL import Image

        x, y, right, bottom = box
        image = Image.open(BytesIO(contents)).convert("RGBA")
        image = image.resize((round(right - x), round(bottom - y)))
        self.picture.paste(image, (round(x), round(y)), image)


# ==== 10. The driver ==========================================================


class Driver:
    """A program with no window. Errors in its handlers reach the caller."""

    KEY_NAMES = tuple((_BLANK_NAMES | _SIGN_NAMES).items())

    def __init__(
        self,
        program: _Program,
        ownClock: bool = False,
        answers: Iterable[str | None] = (),
    ) -> None:
        self.data = program.model
        self._program, self._paper = (
            program,
            _HeadlessHost(program, list(answers)),
        )
        self.messages = self._paper.messages  # all that dialogs have said
        self._clock = _FakeClock(program) if ownClock else None
        self._do(program.reset)

    @property
    def shapes(self) -> list[SimpleNamespace]:
        """What is drawn, lowest first: each has kind, coords and options."""
        canvas = self._paper.canvas
        return list(map(canvas._show, canvas._sheet.shapes.values()))

    @property
    def texts(self) -> list[str]:
        """The strings that are drawn."""
        texts = [shape for shape in self.shapes if shape.kind == "text"]
        return [str(shape.options.get("text", "")) for shape in texts]

    def tick(self, count: int = 1) -> None:
        for _ in range(count):
            if self._clock is not None:
                self._clock.seconds += self._program.getDelay()
            if self._program.isTicking():
                self._do(self._program.tick)

    def wait(self, seconds: float) -> None:
        """Tick as often as the timer would in this time."""
        while (delay := max(self._program.getDelay(), 0.001)) <= seconds + 1e-9:
            self.tick()
            seconds -= delay
        if self._clock is not None:
            self._clock.seconds += max(seconds, 0)

    def answer(self, *answers: str | None) -> None:
        """Give the next getUserInput() calls their answers. None cancels."""
        self._paper.answers += answers

    def saveSnapshot(self, path: str | os.PathLike[str]) -> None:
        _saveCanvas(self._paper.canvas, os.fspath(path))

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
        self._do(self._program.pressKey, self._makeKeyEvent(key, control))

    def keyUp(self, key: str, control: bool = False) -> None:
        self._do(self._program.releaseKey, self._makeKeyEvent(key, control))

    def loseFocus(self) -> None:
        self._do(self._program.loseFocus)

    def quit(self) -> None:
        self._do(self._program.quit)

    def _makeKeyEvent(self, key: str, control: bool) -> Any:
        keysym, advisor = _findKeysym(key) or key, self._program.advisor
        advisor.checkKey(key)
        if keysym != key and len(key) > 1:
            advisor.warn(f'A window calls this key "{keysym}", not "{key}".')
        chars = [char for char, name in self.KEY_NAMES if name == keysym]
        char = chars[0] if chars else keysym * (len(keysym) == 1)
        state = _CONTROL * control
        return self._makeEvent(char=char, keysym=keysym, state=state)

    def _makeEvent(self, **details: object) -> Any:
        event = tkinter.Event()
        give = vars(event).update
        give(x=0, y=0, x_root=0, y_root=0, state=0, time=0, delta=0)
        give(char="", keysym="", num="??", keycode="??", type="made up")
        give(details, widget=self._paper.canvas, send_event=False)
        return event

    def _send(self, name: str, **details: object) -> None:
        self._do(self._program.send, name, self._makeEvent(**details))

    def _do(self, action: Handler, *arguments: object) -> None:
        with self._program.running(self._paper.root), ExitStack() as undoing:
            if self._clock is not None:
                self._clock.install(undoing)
            action(*arguments)


class _FakeClock:
    """Stands in for the time module's clocks, also where they were imported."""

    NAMES = ("time", "monotonic", "perf_counter", "sleep")

    def __init__(self, program: _Program) -> None:
        self.seconds = 0.0
        self.starts = {name: getattr(time, name)() for name in self.NAMES[:-1]}
        handlers = program.handlers.values()
        self.homes = [getattr(h, "__globals__", {}) for h in handlers]

    def read(self, name: str, seconds: float = 1e-6) -> Any:
        """Each look takes a microsecond, so that a loop that waits can end."""
        self.seconds += seconds
        return self.starts[name] + self.seconds if name in self.starts else None

    def install(self, undoing: ExitStack) -> None:
        for home, name in product([*self.homes, vars(time)], self.NAMES):
            if home.get(name) is getattr(time, name):
                undoing.callback(home.update, {name: home[name]})
                home[name] = partial(self.read, name)


class _HeadlessHost:
    """Where a driven program runs. Nothing waits: it is all done at once."""

    system = "paper"

    def __init__(self, program: _Program, answers: list[str | None]) -> None:
        self.program, self.answers, program.host = program, answers, self
        self.messages: list[str] = []
        self.root = _FakeTk()
        self.canvas = _HeadlessCanvas(self.root, program)
        self.close, self.afterEvent = program.finish, self.redraw
        self.beforeInit = self.afterInit = lambda: None

    def redraw(self) -> None:
        self.program.draw()
        self.program.guard(self.program.getDelay)

    def showError(self, error: BaseException, message: str) -> None:
        raise error

    def tell(self, title: str, text: str) -> None:
        self.messages.append(text)

    def ask(self, text: str, wantsAnswer: bool) -> str | None:
        self.messages.append(text)
        if wantsAnswer and not self.answers:
            cure = "Call answer() first, or give drive() its answers."
            raise ValueError(f"The program asked {text!r}. {cure}")
        return self.answers.pop(0) if wantsAnswer else None


class _HeadlessCanvas(_Canvas):
    """tkinter's own canvas, which hands its options over as they were given."""

    def __init__(self, root: _FakeTk, program: _Program) -> None:
        super().__init__(root, program)
        self._sheet = root.sheets[str(self)]
        self._images: Any = weakref.WeakValueDictionary()  # as Tk holds none

    def _options(self, cnf: Any, more: Any = None) -> tuple[Any, ...]:
        options = {**(cnf or {}), **(more or {})}.items()
        return sum([(f"-{n}", v) for n, v in options if v is not None], ())

    def _draw(self, kind: str, coords: list[Any], options: _Options) -> int:
        if isinstance(image := options.get("image"), tkinter.Image):
            self._images[str(image)] = image
        return self._sheet.add(kind, coords, options)

    def _show(self, shape: _FakeShape) -> SimpleNamespace:
        kind, options = shape.kind, shape.given
        if "image" in options:
            options = options | {"image": self._images.get(options["image"])}
        return SimpleNamespace(kind=kind, coords=shape.coords, options=options)


# The rest stands in for Tk itself: it takes the commands that tkinter sends,
# and answers or refuses them as Tk would.

_NUMBER = r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?"
_DISTANCE = rf"\s*({_NUMBER})\s*([cimp]?)\s*"
_STYLE = "[{ ]*(normal|bold|roman|italic|underline|overstrike)}?"
_BITMAP = r"|gray(12|25|50|75)|error|hourglass|info|quest(head|ion)|warning|@.+"
# The words that an option may be, with its default first.
_CHOICES = {
    "anchor": "center n ne e se s sw w nw", "justify": "left right center",
    "arrow": "none first last both", "capstyle": "butt projecting round",
    "joinstyle": "round bevel miter", "style": "pieslice chord arc",
    "state": "normal hidden disabled",
    "relief": "flat groove raised ridge solid sunken",
}  # fmt: skip
# For the others: the default, and a pattern for what is allowed.
_FORMS = {
    "width": ("1.0", rf"(?!-){_DISTANCE}"),
    "height": ("0", _DISTANCE),
    "dash": ("", r"[-.,_][-.,_ ]*|((25[0-5]|2[0-4]\d|1\d\d|[1-9]\d?)\b ?)*"),
    "arrowshape": ("8 10 3", rf"({_DISTANCE}(\s|$)){{3}}"),
    "smooth": ("0", rf"(?i)|{_NUMBER}|true|false|yes|no|on|off|raw|bezier"),
    "font": ("TkDefaultFont", rf"({{.*?}}|\S+)( +-?\d+({_STYLE})*( {{}})?)? *"),
    **dict.fromkeys(["start", "angle"], ("0.0", _NUMBER)),
    "extent": ("90.0", _NUMBER),
    "dashoffset": ("0", _DISTANCE),
    "splinesteps": ("12", r"-?\d+"),
    "underline": ("-1", r"-?\d+"),
    **dict.fromkeys(["stipple", "outlinestipple", "bitmap"], ("", _BITMAP)),
}
_CANVAS = (
    0,
    """background bg borderwidth bd closeenough confine cursor
    height highlightbackground highlightcolor highlightthickness relief
    scrollregion takefocus width xscrollincrement yscrollincrement""",
)


@cache
def _getTcl() -> Any:
    """Tcl with no Tk needs no screen, and reads lists and numbers for us."""
    return vars(tkinter)["_tkinter"].create(None, "paper", "Tk", 0, 1, 0)


def _toText(value: Any) -> str:
    if isinstance(value, tuple | list):
        return str(vars(tkinter)["_join"](value))
    return str(int(value) if isinstance(value, bool) else value)


def _require(found: Any, complaint: str) -> Any:
    if not found:
        raise tkinter.TclError(complaint)
    return found


def _readDistance(value: Any) -> float:
    match: Any = re.fullmatch(_DISTANCE, _toText(value))
    _require(match, f'bad screen distance "{value}"')
    pixels = {"": 1, "c": 96 / 2.54, "i": 96, "m": 96 / 25.4, "p": 96 / 72}
    return float(match[1]) * pixels[match[4]]


def _readColor(color: str) -> tuple[int, ...]:
    """Red, green and blue. A numbered shade is taken for its plain color."""
    name = color.lower().replace(" ", "").replace("grey", "gray")
    digits = _COLORS.get(name) or _COLORS.get(re.sub("[1-4]$", "", name) + "+")
    if re.fullmatch(r"#([0-9a-f]{3}){1,4}", name):
        digits = name[1:]
    elif match := re.fullmatch(r"gray(100|[1-9]?[0-9])|system\w+", name):
        digits = f"{round(int(match[1] or 50) * 2.55):02x}" * 3
    digits = _require(digits, f'unknown color name "{color}"')
    parts = re.findall("." * (len(digits) // 3), digits)
    return tuple(int((part * 4)[:4], 16) for part in parts)


def _complete(start: str, names: list[str], complaint: str) -> str:
    """Tk takes the start of a word, if only one of them starts so."""
    found = [name for name in names if name.startswith(start)]
    _require(start in names or len(found) == 1, complaint)
    return min(found)


@cache
def _findOption(kind: str, name: str) -> str:
    """Some have two more forms, such as activefill and disabledfill."""
    names = f"{_SHAPES.get(kind, _CANVAS)[1]} state tags".split()
    twice = ".*(fill|outline|stipple|image|bitmap|ground|dash)"
    twice += "|width" * ("dash" in names)
    for both in [n for n in names if re.fullmatch(twice, n)]:
        names += ["active" + both, "disabled" + both]
    name = name.removeprefix("-").rstrip("_")
    name = _complete(name, names, f'unknown option "-{name}"')
    return {"bg": "background", "bd": "borderwidth"}.get(name, name)


@lru_cache(maxsize=10_000)
def _readOption(kind: str, name: str, text: str | None) -> str:
    """The value as Tk would give it back. None asks for the default."""
    name, wrong = re.sub("^active|^disabled", "", name), f'bad {name} "{text}"'
    if name == "width" and kind in ("text", "window", "canvas"):
        name = "height"  # which is in whole pixels too
    if name == "state" and not text:
        return ""
    if choices := _CHOICES.get(name, "").split():
        return choices[0] if text is None else _complete(text, choices, wrong)
    first, form = _FORMS.get(name, ("", "(?s).*"))
    if text is None:
        return first
    _require(re.fullmatch(form, text), wrong)
    if text and name.endswith(("fill", "outline", "ground", "color")):
        _readColor(text)
    if name in ("width", "height", "start", "extent", "angle"):
        number = _readDistance(text)
        return str(round(number) if name == "height" else number)
    return text


def _sortBox(points: Any) -> list[float]:
    xs, ys = _flatten(points)[::2], _flatten(points)[1::2]
    return [min(xs), min(ys), max(xs), max(ys)]


class _FakeShape:
    def __init__(self, root: _FakeTk, kind: str) -> None:
        self.root, self.kind = root, kind
        self.coords: list[float] = []
        self.given: _Options = {}  # as the program wrote them
        self.values: dict[str, str] = dict(
            _DEFAULT_COLORS.get(kind, {})
        )  # as Tk would

    def place(self, coords: list[Any]) -> None:
        if not {int, float} >= {*map(type, coords)}:
            coords = list(map(_readDistance, coords))
        fewest, count = _SHAPES[self.kind][0], len(coords)
        isOpen = self.kind in ("line", "polygon") and count % 2 == 0
        complaint = f"wrong # coordinates: expected {fewest}, got {count}"
        _require(count == fewest or isOpen and count > fewest, complaint)
        self.coords = coords

    def set(self, options: Iterable[tuple[str, Any]]) -> None:
        for given, value in options:
            if value is not None:
                name, text = _findOption(self.kind, given), _toText(value)
                if name.endswith("image") and text:
                    value = self.root.findImage(text) and text  # by its name
                self.values[name] = _readOption(self.kind, name, text)
            self.given[given.removeprefix("-")] = value

    def get(self, name: str) -> str:
        name = _findOption(self.kind, name)
        return self.values.get(name, _readOption(self.kind, name, None))

    def configure(self, *words: Any) -> Any:
        """With no value, it describes one option, or those that were set."""
        self.set(zip(words[::2], words[1::2]))
        names = words[:1] or [f"-{name}" for name in self.values]
        rows = [(name, "", "", "", self.get(name)) for name in names]
        return rows[0] if words else rows

    def getTags(self) -> tuple[str, ...]:
        return tuple(_getTcl().splitlist(self.get("tags")))

    def getCoords(self) -> list[float]:
        isBox = self.kind in ("rectangle", "oval", "arc")
        return _sortBox(self.coords) if isBox else self.coords

    def trace(self) -> tuple[_Points, bool, float]:
        """Its points, whether it is solid, and half the width of its edge."""
        kind, get, size = self.kind, self.get, (0.0, 0.0)
        if "dash" in _SHAPES[kind][1]:
            fill, edge, width = _getPaints(kind, get)
            points = _traceShape(kind, self.getCoords(), get)
            return points, bool(fill or not edge), width / 2 if edge else 0
        if kind == "text":  # its size is a guess
            pixels, lines = _getFontSize(get("font")), _wrapText(get)
            size = max(map(len, lines)) * pixels / 2, len(lines) * pixels * 1.2
        elif kind == "image" and get("image") in self.root.images:
            size = self.root.images[get("image")]["size"]
        box = _anchorBox(self.coords, size, get("anchor"))
        return _traceShape(kind, list(map(math.ceil, box)), get), True, 0

    def getBox(self) -> list[int]:
        """Like Tk's, it has a pixel or two to spare. A hidden one has none."""
        points, _, half = self.trace()
        more = math.ceil(half) + (self.kind in ("line", "polygon", "arc"))
        more += math.floor(half) * (self.kind == "line")
        x0, y0, x1, y1 = (math.floor(n + 0.5) for n in _sortBox(points))
        box = [x0 - more, y0 - more, x1 + more, y1 + more]
        return [] if self.get("state") == "hidden" else box

    def isIn(self, box: list[float]) -> bool:
        return _sortBox([box, self.getBox()]) == box

    def getGap(self, box: list[float]) -> float:
        """How far a box is from what is painted, to the nearest pixel."""
        (points, isSolid, half), (x0, y0, x1, y1) = self.trace(), box
        gaps, isInside = [], False
        for (ax, ay), (bx, by) in zip(points, points[1:]):
            steps = int(math.hypot(bx - ax, by - ay)) + 1
            for share in [step / steps for step in range(steps + 1)]:
                x, y = ax + (bx - ax) * share, ay + (by - ay) * share
                across, down = max(x0 - x, 0, x - x1), max(y0 - y, 0, y - y1)
                gaps.append(math.hypot(across, down))
            if (ay > y0) != (by > y0):
                isInside ^= x0 < ax + (bx - ax) * (y0 - ay) / (by - ay)
        return 0 if isSolid and isInside else max(min(gaps) - half, 0)


class _FakeCanvas:
    """A canvas's items, lowest first, and its commands."""

    IDLE = "bind focus icursor scan select xview yview".split()
    SIGNS = {"&&": "and", "||": "or", "^": "!=", "!": "not", "(": "(", ")": ")"}

    def __init__(self, root: _FakeTk) -> None:
        self.lastItem, self.settings = 0, _FakeShape(root, "canvas")
        self.shapes: dict[int, _FakeShape] = {}

    def add(self, kind: str, coords: list[Any], options: _Options) -> int:
        shape = _FakeShape(self.settings.root, kind)
        shape.place(coords)
        shape.set(options.items())
        self.lastItem += 1
        self.shapes[self.lastItem] = shape
        return self.lastItem

    def findTag(self, tag: Any) -> list[int]:
        """A number, a tag, or tags that are joined by SIGNS."""

        def matches(item: int) -> Any:
            tags = self.shapes[item].getTags()
            if not re.search(r"&&|\|\||[!^]", text):
                return text in tags
            words = re.findall(r"&&|\|\||[!^()]|[^&|!^()\s]+", text)
            code = [self.SIGNS.get(word, str(word in tags)) for word in words]
            return eval(" ".join(code))  # nothing but True, False and SIGNS

        if (text := _toText(tag)).isdigit():
            return [int(text)] if int(text) in self.shapes else []
        return [item for item in self.shapes if text == "all" or matches(item)]

    def find(self, how: str, *words: Any) -> list[int]:
        order, shapes = list(self.shapes), self.shapes
        shown = [item for item in order if shapes[item].getBox()]
        match how, *words:
            case ["all"] | ["withtag", _]:
                return self.findTag(*words or ["all"])
            case "above" | "below", tag:
                order = order if how == "above" else order[::-1]
                places = [order.index(item) for item in self.findTag(tag)]
                return order[max(places) + 1 :][:1] if places else []
            case "enclosed" | "overlapping", _, _, _, _:
                box = _sortBox(list(map(_readDistance, words)))
                shown = [item for item in shown if not shapes[item].getGap(box)]
                inside = [i for i in shown if shapes[i].isIn(box)]
                return inside if how == "enclosed" else shown
            case "closest", _, _, *_:
                box = list(map(_readDistance, words[:2])) * 2
                halo = _readDistance(*words[2:3] or [0])
                shown.sort(key=lambda i: -max(shapes[i].getGap(box), halo))
                return shown[-1:]
        raise tkinter.TclError(f"wrong # args, for find {how}")

    def obey(self, command: str, *words: Any) -> Any:
        match command, *words:
            case "configure", *_:
                return self.settings.configure(*words)
            case "cget", name:
                return self.settings.get(name)
            case "canvasx" | "canvasy", distance, *_:
                return round(_readDistance(distance))
            case "find", *_:
                return tuple(self.find(*words))
            case "addtag", tag, *search:
                for shape in [self.shapes[i] for i in self.find(*search)]:
                    tags = dict.fromkeys([*shape.getTags(), str(tag)])
                    shape.set([("tags", tuple(tags))])
            case "raise" | "lower", tag, *beside if self.shapes:
                moving, order = self.findTag(tag), list(self.shapes)
                others = self.findTag(*beside or ["all"])
                _require(others, f"tag {beside} doesn't match any items")
                isUp = command == "raise"
                cut = order.index(others[-1 if isUp else 0]) + isUp
                order = [0 if item in moving else item for item in order]
                order[cut:cut] = moving
                self.shapes = {i: self.shapes[i] for i in order if i}
            case "delete", *_:
                for item in {i for tag in words for i in self.findTag(tag)}:
                    del self.shapes[item]
            case "bbox", _, *_:
                items = [item for tag in words for item in self.findTag(tag)]
                boxes = filter(None, [self.shapes[i].getBox() for i in items])
                sides = zip((min, min, max, max), zip(*boxes))
                return tuple(pick(side) for pick, side in sides)
            case _ if command not in self.IDLE:
                tag = _require(words, f"wrong # args, for {command}")[0]
                shapes = [self.shapes[item] for item in self.findTag(tag)]
                return self.edit(command, shapes, *words) if shapes else ""
        return ""

    def edit(self, command: str, shapes: list[_FakeShape], *words: Any) -> Any:
        """The commands that start with a tag. It has found these shapes."""
        first, (tag, *rest) = shapes[0], words
        match command, *rest:
            case ["type"]:
                return first.kind
            case ["gettags"]:
                return first.getTags()
            case "itemcget", name:
                return first.get(name)
            case "itemconfigure", *_:
                return [shape.configure(*rest) for shape in shapes][0]
            case "coords", *_:
                first.place(_flatten(rest) or first.coords)
                return () if rest else tuple(first.getCoords())
            case "dtag", *_:
                for shape in shapes:
                    tags = [t for t in shape.getTags() if t != str(words[-1])]
                    shape.set([("tags", tuple(tags))])
            case "moveto", _, _:
                pairs = zip(rest, first.getBox() or [0, 0])
                by = [to != "" and _readDistance(to) - at for to, at in pairs]
                self.edit("move", shapes, tag, *by)
            case ("move", _, _) | ("scale", _, _, _, _):
                x, y, sx, sy = [*map(_readDistance, rest), 1, 1][:4]
                _require(sx and sy, "scale factor cannot be zero")
                x, y = (x, y) if command == "move" else (x - x * sx, y - y * sy)
                for shape in shapes:
                    points = zip(shape.coords[::2], shape.coords[1::2])
                    moved = [(a * sx + x, b * sy + y) for a, b in points]
                    shape.place(_flatten(moved))
            case "index" | "insert" | "dchars", at, *more:
                text = list(first.get("text"))
                start = len(text) if at == "end" else min(int(at), len(text))
                if command == "insert":
                    text[start:start] = str(*more)
                elif command == "dchars":
                    last = len(text) if "end" in more else int(*more or [start])
                    del text[start : last + 1]
                first.set([("text", "".join(text))])
                return start
            case _:
                raise tkinter.TclError(f"{command}: wrong # args, or no window")
        return ""


class _FakeTk(tkinter.Misc):
    """The root window, and also its own `tk`, where all commands arrive."""

    IDLE = "bell bind destroy focus font pack update wm".split()

    def __init__(self) -> None:
        vars(self).update(tk=self, _w=".", master=None, children={})
        for name in "getint getdouble getboolean splitlist".split():
            setattr(self, name, getattr(_getTcl(), name))
        self.createcommand = lambda *_: None  # no binding is ever set off
        self.images: dict[str, _Options] = {}  # each one's options and size
        self.sheets: dict[str, _FakeCanvas] = {}

    def findImage(self, name: str) -> Any:
        return _require(self.images.get(name), f'image "{name}" doesn\'t exist')

    def loadImage(self, name: str, *words: Any) -> None:
        """Images know their size and their file, but have no pixels."""
        from base64 import b64decode

        image = self.images.get(name, {}) | dict(zip(words[::2], words[1::2]))
        contents = image.get("-data", b"")
        if path := image.get("-file"):
            _require(os.path.isfile(path), f'couldn\'t open "{path}"')
            with open(path, "rb") as file:
                contents = file.read()
        elif isinstance(contents, str) or not _readImageSize(contents):
            contents = b64decode(contents)
        size = _readImageSize(contents) if contents or path else (0, 0)
        _require(size, f'couldn\'t recognize data in image file "{path}"')
        size = image.get("-width", size[0]), image.get("-height", size[1])
        self.images[name] = image | dict(size=size, contents=contents)

    def call(self, *words: Any) -> Any:
        words = words[0] if type(words[0]) is tuple else words
        first, *rest = [word for word in words if word is not None]
        if str(first) in self.sheets:
            return self.sheets[str(first)].obey(*rest)
        image = self.images.get(str(first), {})
        match "an image" if image else first, *rest:
            case "canvas", path, *options:
                self.sheets[path] = _FakeCanvas(self)
                self.sheets[path].settings.configure(*options)
            case "winfo", "rgb", _, color:
                return _readColor(color)
            case "winfo", "width" | "reqwidth" | "height" | "reqheight", path:
                return self.sheets[path].settings.get(rest[0].split("req")[-1])
            case "image", "create", _, name, *options:
                self.loadImage(name, *options)
            case "image", "names":
                return tuple(self.images)
            case "image", "delete", name:
                self.images.pop(name, None)
            case "image", "width" | "height" as side, name:
                return self.findImage(str(name))["size"][side == "height"]
            case "an image", "cget", option:
                return str(image.get(option, ""))
            case "an image", "config" | "configure", *options:
                self.loadImage(first, *options)
            case "an image", "data", "-format", "ppm", *_:
                blank = bytes(3 * math.prod(image["size"]))
                return b"P6\n%d %d\n255\n" % image["size"] + blank
            case "an image", "data", *_:
                return image["contents"]
            case "an image", "copy", old, "-zoom" | "-subsample" as how, *by:
                image.update(self.findImage(str(old)), **{"-file": ""})
                by = [n if how == "-zoom" else 1 / int(n) for n in by * 2]
                sizes = map(operator.mul, image["size"], by)
                image["size"] = tuple(math.ceil(abs(n)) for n in sizes)
            case name, *_ if not image:
                _require(name in self.IDLE, f"{name} needs a window")
        return ""
