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

The fields of `data` are the model: everything that your program remembers.
The draw handler shows the model, and the other handlers change it.

In the window, Ctrl-? lists the keys that pause, step and restart.
In a test function, drive() runs a program with no window at all.

You don't need to read any further to use this file. If you want to see how a
program runs, read sections 1 to 4, and skip 5 to 10. Each section is like a
module: it uses only section 1 and those that are listed beside it.

     1. Tables
     2. What programs call       3, 4, 8, 9, 10
     3. The loop                 5, 6, 7
     4. The window               5
     5. Keyboards
     6. The model-view check
     7. Mistakes and hangs       5
     8. Scaling and images       4
     9. Snapshots                4
    10. The driver               3, 4, 5, 9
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
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from functools import lru_cache, partial
from io import BytesIO
from itertools import chain, groupby, product
from types import CodeType, FrameType, SimpleNamespace, TracebackType
from typing import Any, NamedTuple, NoReturn, Protocol

try:
    import tkinter
    from tkinter import PhotoImage
except ImportError:
    from importlib.util import find_spec

    _tkinterFile = getattr(find_spec("tkinter"), "origin", None) or ""
    if _tkinterFile.endswith("tkinter.py"):
        raise SystemExit(
            f"Your file {_tkinterFile} hides Python's own tkinter. Rename it."
        ) from None
    raise SystemExit(
        "This Python has no Tk. Install it with 'sudo apt install python3-tk'"
        " or 'brew install python-tk', or use the python.org installer."
    ) from None

# ==== 1. Tables ===============================================================
#
# The handlers that a program can have, the keys that work in every window, and
# the types that all sections share. A name that starts with _ is private.

# The version of the course's framework whose programs run on this one.
EVENT_BASED_ANIMATION_VERSION = "1.10"

Handler = Callable[..., object]
_Options = dict[str, Any]  # keyword arguments, such as {"fill": "red"}
_Point = tuple[float, float]  # x and y
_Size = tuple[float, float]  # width and height


class _HandlerNames(NamedTuple):
    """A handler's other names, besides its keyword in run()."""

    laterName: str  # in later versions of the course; run() takes this too
    method: str  # in an Animation


_HANDLERS = {
    "initFn": _HandlerNames("init", "onInit"),
    "mouseFn": _HandlerNames("mousePressed", "onMouse"),
    "keyFn": _HandlerNames("keyPressed", "onKey"),
    "stepFn": _HandlerNames("timerFired", "onStep"),
    "drawFn": _HandlerNames("redrawAll", "onDraw"),
    "mouseMoveFn": _HandlerNames("mouseMoved", "onMouseMove"),
    "mouseDragFn": _HandlerNames("mouseDragged", "onMouseDrag"),
    "mouseReleaseFn": _HandlerNames("mouseReleased", "onMouseRelease"),
    "keyReleaseFn": _HandlerNames("keyReleased", "onKeyRelease"),
    "quitFn": _HandlerNames("quitFn", "onQuit"),
    "rightMouseFn": _HandlerNames("rightMousePressed", "onRightMouse"),
    "focusLostFn": _HandlerNames("focusLost", "onFocusLost"),
}


class _Shortcut(NamedTuple):
    """Something that the user can do in every window, with Ctrl and a key."""

    label: str  # how the help writes the key
    purpose: str
    keysyms: str  # Tk's names for the keys that do it


_SHORTCUTS = {
    "pause": _Shortcut("Ctrl-P", "pause", "p"),
    "resume": _Shortcut("Ctrl-G", "resume", "g"),
    "step": _Shortcut("Ctrl-S", "take one step", "s"),
    "reset": _Shortcut("Ctrl-R", "start again", "r"),
    "faster": _Shortcut("Ctrl +", "faster", "plus equal greater period"),
    "slower": _Shortcut("Ctrl -", "slower", "minus underscore less comma"),
    "about": _Shortcut("Ctrl-A", "about", "a"),
    "help": _Shortcut("Ctrl ?", "this help", "h question slash"),
    "quit": _Shortcut("Ctrl-Q", "quit", "q"),
}
_DEBUG_SHORTCUTS = ("pause", "resume", "step")  # debugKeys=False drops these

# The functions in section 2 that a handler may call.
_FUNCTIONS = "isKeyDown showMessage getUserInput loadImage saveSnapshot".split()


class Struct:
    """The type of `data`: an object that holds whatever you put on it."""

    def __repr__(self) -> str:
        """List the fields, one on each line. Long values are shortened."""
        import reprlib  # copes with huge lists, and lists inside themselves

        short = reprlib.Repr()
        short.maxlist = short.maxtuple = short.maxdict = short.maxset = 20
        short.maxstring = short.maxother = 200
        short.maxlevel = 3
        lines = ["data:"]
        for name, value in sorted(vars(self).items()):
            text = "data" if value is self else short.repr(value)
            lines.append(f"  {name} = {text}")
        return "\n".join(lines)


class ModelViewError(Exception):
    """A draw handler changed the model, or another handler drew."""


# ==== 2. What programs call ===================================================
#
# run() and Animation.run() both gather a model and its handlers into a _Program
# (section 3). _launch() then opens a _Window (section 4) to run it.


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

    Every handler is optional:

        initFn(data)                 at the start, and on Ctrl-R
        stepFn(data)                 every timerDelay milliseconds
        drawFn(canvas, data)         after each of the others
        mouseFn(event, data)         the left button goes down
        mouseReleaseFn(event, data)  it comes up
        mouseDragFn(event, data)     the mouse moves with that button down
        mouseMoveFn(event, data)     the mouse moves with that button up
        rightMouseFn(event, data)    the right button goes down
        keyFn(event, data)           a key goes down
        keyReleaseFn(event, data)    it comes up
        focusLostFn(data)            another window gets the keyboard
        quitFn(data)                 the window closes

    The course's later names work too: init=, timerFired=, redrawAll=,
    mousePressed=, keyPressed= and so on.

    Any other keyword becomes a field of data. Three of them are also settings:

        fitToWindow=True   the window can be resized, and the picture is scaled
        keepShapes=True    shapes that haven't changed aren't painted again,
                           which is faster. The draw handler may then only
                           create shapes, and measure or delete one that it
                           has just made.
        debugKeys=False    Ctrl-P, Ctrl-G and Ctrl-S don't pause or step, and
                           go to the key handler like any other key

    mvcCheckFrequency is the share of frames on which the draw handler is
    checked for changing the model. disableMainModuleCheck has no effect, since
    run() may be called from any module.
    """
    handlers = _collectHandlers(dict(locals()), fields)
    data = Struct()
    vars(data).update(fields, width=width, height=height, timerDelay=timerDelay)
    program = _Program(data, handlers, mvcCheckFrequency, passesData=True)
    program.advisor.checkKeywords(fields)
    program.advisor.checkHandlers(sys._getframe(1).f_globals)  # the caller's
    _launch(program)


def _collectHandlers(
    arguments: _Options, fields: _Options
) -> dict[str, Handler]:
    """Pick the handlers out of run()'s arguments.

    One that was given under its later name is removed from the fields.
    """
    handlers = {}
    for keyword, names in _HANDLERS.items():
        handler = arguments[keyword]
        if callable(fields.get(names.laterName)):
            if handler is not None:
                raise TypeError(
                    f"run() got both {keyword} and {names.laterName}"
                )
            handler = fields.pop(names.laterName)
        if callable(handler):
            handlers[keyword] = handler
        elif handler is not None:
            raise TypeError(
                f"{keyword} must be a function, not {handler!r}. Give just"
                " its name, with no quotes and no ()."
            )
    return handlers


def _launch(program: _Program) -> None:
    """Run a program in a window, unless drive() is waiting to take it."""
    context = _contexts[-1]
    if context.drivenPrograms is not None:
        context.drivenPrograms.append(program)
        return
    windowType: type[_Window] = _Window
    canvasType: type[_Canvas] = _Canvas
    if getattr(program.model, "fitToWindow", False):
        _askForRealPixels()
        windowType = _FittedWindow
        canvasType = _ZoomCanvas
    if getattr(program.model, "keepShapes", False):
        canvasType = _ShapeKeepingCanvas
    with _openTk() as root, _asDefaultRoot(root), _inContext(program=program):
        windowType(root, program, canvasType).run()


class Animation:
    """The same framework as a class.

    Write a subclass that overrides some of the on... methods and keeps its
    fields on self. Then make one, and call its run().
    """

    # These serve a subclass whose __init__ doesn't call ours.
    width: float = 300
    height: float = 300
    timerDelay: float = 128
    mvcCheckFrequency: float = 1.0
    step: int

    def __init__(
        self,
        width: float = 300,
        height: float = 300,
        timerDelay: float = 128,
        mvcCheckFrequency: float = 1.0,
        **fields: Any,
    ) -> None:
        """Take the same settings as run(). Other keywords become fields."""
        self.width, self.height = width, height
        self.timerDelay = timerDelay
        self.mvcCheckFrequency = mvcCheckFrequency
        for name, value in fields.items():
            setattr(self, name, value)

    def run(self) -> None:
        """Open a window, and call the on... methods until it is closed."""
        handlers = {}
        for keyword, names in _HANDLERS.items():
            method = getattr(self, names.method)
            emptyMethod = getattr(Animation, names.method)
            if getattr(method, "__func__", None) is not emptyMethod:
                handlers[keyword] = method
        frequency = self.mvcCheckFrequency
        program = _Program(self, handlers, frequency, passesData=False)
        program.advisor.checkHandlers(dict(vars(type(self))))
        _launch(program)

    def onInit(self) -> None:
        """Called once at the start, and on Ctrl-R. Set your fields here."""

    def onStep(self) -> None:
        """Called every self.timerDelay milliseconds."""

    def onDraw(self, canvas: tkinter.Canvas) -> None:
        """Called with an empty canvas. Draw your fields; don't change them."""

    def onMouse(self, event: tkinter.Event) -> None:
        """Called when the left button goes down, at event.x and event.y."""

    def onMouseRelease(self, event: tkinter.Event) -> None:
        """Called when the left button comes up."""

    def onMouseDrag(self, event: tkinter.Event) -> None:
        """Called when the mouse moves with the left button down."""

    def onMouseMove(self, event: tkinter.Event) -> None:
        """Called when the mouse moves with the left button up."""

    def onRightMouse(self, event: tkinter.Event) -> None:
        """Called when the right button goes down."""

    def onKey(self, event: tkinter.Event) -> None:
        """Called when a key goes down. Its name is event.keysym."""

    def onKeyRelease(self, event: tkinter.Event) -> None:
        """Called when a key comes up."""

    def onFocusLost(self) -> None:
        """Called when another window gets the keyboard."""

    def onQuit(self) -> None:
        """Called once, when the window closes."""


def isKeyDown(key: str) -> bool:
    """Return whether a key, such as "Left" or "a", is being held down now."""
    program = _getRunningProgram("isKeyDown")
    program.advisor.checkKey(key)
    return program.keyboard.isDown(key)


def showMessage(text: object) -> None:
    """Show a message, and wait until the user closes it."""
    _getRunningProgram("showMessage").ask(str(text), wantsAnswer=False)


def getUserInput(prompt: object) -> str | None:
    """Ask for a line of text and return it, or None if the user cancels."""
    return _getRunningProgram("getUserInput").ask(str(prompt), wantsAnswer=True)


def loadImage(path: str | os.PathLike[str], scale: float = 1) -> PhotoImage:
    """Load a picture from beside your program, for canvas.create_image.

    Each file is loaded once and kept, so any handler may call this. GIF and
    PNG always work; JPEG and the rest need Pillow.
    """
    images = _getRunningProgram("loadImage").images
    callersFolder = os.path.dirname(sys._getframe(1).f_code.co_filename)
    key = (callersFolder, path, scale)
    if key not in images:
        images[key] = _openImage(_findFile(path, callersFolder), scale)
    return images[key]


def saveSnapshot(
    path: str | os.PathLike[str], canvas: tkinter.Canvas | None = None
) -> None:
    """Save what the canvas shows: as .svg or, with Pillow, as .png or .jpg.

    Any other Tk canvas may be given, in place of the program's.
    """
    if canvas is None:
        canvas = _getRunningProgram("saveSnapshot").host.canvas
    _saveCanvas(canvas, os.fspath(path))


def drive(
    play: Callable[[], object],
    ownClock: bool = False,
    answers: Iterable[str | None] = (),
) -> Driver:
    """Call a function that calls run(), but show no window. Return a Driver.

    The program starts as usual (init, draw, step, draw). Then use the Driver
    to click, press keys, tick the timer, and see what was drawn. The canvas
    is a real one, so this needs a display.

    With ownClock, the clocks of the time module move only when the Driver
    ticks. The answers are given, in order, to calls of getUserInput().
    """
    programs: list[_Program] = []
    with _inContext(drivenPrograms=programs):
        play()
    if not programs:
        raise ValueError("drive() needs a function that calls run()")
    return Driver(programs[0], ownClock, answers)


def startFrom(
    play: Callable[[], object],
    setUp: Handler,
    waitForKey: bool = False,
    around: Handler | None = None,
) -> None:
    """Call a function that calls run(), and call setUp(data) after its init.

    This opens a program in a state that would take long to reach by hand.

    With waitForKey, the step handler isn't called until a key is pressed, or
    the program handles a click. If `around` is given, then
    around(keyword, handler, *arguments) is called in place of each handler,
    so that a tool can add to what the program does.
    """
    addOn = _AddOn(setUp, waitForKey, around)
    with _inContext(addOns=(*_contexts[-1].addOns, addOn)):
        play()


def __getattr__(name: str) -> Any:
    """Offer tkinter's names, such as NW, as version 1.10 did.

    Python calls this for any name that the module lacks, and `import *` asks
    for __all__. That list leaves out the extra names that the program already
    has, so that tkinter's Image never replaces Pillow's.
    """
    if name == "__all__":
        always = "Animation Driver ModelViewError PhotoImage Struct".split()
        always += ["drive", "run", "startFrom"]
        extras = ["EVENT_BASED_ANIMATION_VERSION", *_FUNCTIONS]
        extras += tkinter.__all__
        taken = sys._getframe(1).f_globals  # the importing program's names
        return always + [extra for extra in extras if extra not in taken]
    if name in tkinter.__all__:
        return getattr(tkinter, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


# ==== 3. The loop =============================================================
#
# A _Program decides which handler to call for each tick and each event, and
# calls it safely. It knows nothing about Tk. Its host brings the ticks and the
# events: that is a _Window (section 4) or, under drive(), a _HiddenHost.


class _Program:
    """A model, its handlers, and everything that can happen to them."""

    host: _Host  # the host sets this itself

    def __init__(
        self,
        model: Any,
        handlers: dict[str, Handler],
        checkFrequency: float,
        passesData: bool,
    ) -> None:
        self.model = model  # `data`, or an Animation
        self.handlers = handlers  # by their keywords, such as "initFn"
        self.passesData = passesData  # an Animation's methods take no `data`
        self.firstFields = dict(vars(model))  # Ctrl-R goes back to these
        self.addOns = _contexts[-1].addOns
        self.images: dict[object, PhotoImage] = {}  # loadImage() keeps them

        self.shortcuts = dict(_SHORTCUTS)
        if not getattr(model, "debugKeys", True):
            for name in _DEBUG_SHORTCUTS:
                del self.shortcuts[name]

        self.keyboard = _Keyboard()
        self.check = _ModelViewCheck(model, checkFrequency)
        self.advisor = _Advisor(model, handlers, passesData)
        self.watchdog = _Watchdog(self.advisor)

        self.isStarting = False  # init is running
        self.isDrawing = False  # the draw handler is running
        self.isAsking = False  # a handler is waiting for a dialog
        self.isWaitingForKey = False  # see startFrom()
        self.isPaused = False
        self.hasFailed = False  # a handler raised an error; Ctrl-R restarts
        self.isOver = False

    # From start to end

    def reset(self) -> None:
        """Start, or start again. The first calls are init, draw, step, draw."""
        self.isPaused = False
        self.hasFailed = False
        self.host.beforeInit()
        self.guard(self.init)
        self.host.afterInit()
        self.host.redraw()
        self.tick()

    def isTicking(self) -> bool:
        """Whether the timer may tick. It never interrupts another handler."""
        isStopped = self.isPaused or self.hasFailed or self.isOver
        return not isStopped and not self.watchdog.isInHandler()

    def tick(self) -> None:
        """Take one step, and draw the result."""
        if not (self.isOver or self.hasFailed):
            self.guard(self.step)
            self.host.redraw()

    def draw(self) -> None:
        """Draw a frame, unless this is no time for one."""
        isBusy = self.isDrawing or self.isStarting
        if not (self.isOver or self.hasFailed or isBusy):
            self.guard(self.drawFrame)

    def quit(self) -> None:
        """Ask the host to close. It then calls finish()."""
        if not self.isOver:
            self.isOver = True
            self.host.close()

    def finish(self) -> None:
        """Call the quit handler. No handler is called after this."""
        self.isOver = True
        self.guard(self.call, "quitFn")

    # Events

    def isListening(self) -> bool:
        """Whether the program can take an event now."""
        return not (self.isOver or self.isStarting or self.isAsking)

    def send(self, keyword: str, *arguments: Any) -> None:
        """Call an event's handler, if there is one, and ask for a redraw."""
        if not self.isListening() or self.hasFailed:
            return
        if keyword not in self.handlers:
            return
        # A modifier, such as the Alt of an Alt-Tab, doesn't end the wait.
        isTyping = keyword == "keyFn" and not _isModifier(arguments[0].keyName)
        if isTyping or keyword == "mouseFn":
            self.isWaitingForKey = False
        self.guard(self.call, keyword, *arguments)
        self.host.redrawSoon()
        self.host.afterEvent()

    def pressKey(self, event: tkinter.Event) -> None:
        """Give a key to the key handler, unless it is one of our shortcuts."""
        self.keyboard.press(event, self.host.system)
        shortcut = _getShortcut(event, self.host.system, self.shortcuts)
        if shortcut is None:
            self.send("keyFn", event)
        elif self.isListening():
            self.doShortcut(shortcut)
            self.host.afterEvent()

    def releaseKey(self, event: tkinter.Event) -> None:
        with self.keyboard.releasing(event, self.host.system):
            if _getShortcut(event, self.host.system, self.shortcuts) is None:
                self.send("keyReleaseFn", event)

    def loseFocus(self) -> None:
        self.keyboard.releaseAll()
        self.send("focusLostFn")

    def doShortcut(self, name: str) -> None:
        """Do one of the things in _SHORTCUTS."""
        if name == "pause":
            self.isPaused = True
        elif name == "resume":
            self.isPaused = False
        elif name == "step":
            self.isPaused = True
            self.tick()
        elif name == "reset":
            self.reset()
        elif name == "faster":
            self.multiplyDelay(0.5)
        elif name == "slower":
            self.multiplyDelay(2)
        elif name == "help":
            lines = [f"{s.label}\t{s.purpose}" for s in self.shortcuts.values()]
            self.host.tell("Help", "\n".join(lines))
        elif name == "about":
            usual = "An event-based animation. Ctrl-? lists its keys."
            about = getattr(self.model, "aboutText", usual)
            self.host.tell("About", str(about))
        elif name == "quit":
            self.quit()

    def multiplyDelay(self, factor: float) -> None:
        if not self.hasFailed:
            delay = round(self.model.timerDelay * factor)
            self.model.timerDelay = max(delay, 1)
            self.host.redrawSoon()

    # Calling the handlers

    def guard(self, action: Handler, *arguments: object) -> None:
        """Run the program's own code, and catch any error that it raises."""
        try:
            self.watchdog.watch(action, *arguments)
        except (Exception, KeyboardInterrupt) as error:
            self.fail(error)

    def fail(self, error: BaseException) -> None:
        """Explain an error, and stop the program until Ctrl-R."""
        message = self.advisor.report(error)
        self.host.showError(error, message)
        self.hasFailed = True

    def call(self, keyword: str, *arguments: object) -> None:
        """Call a handler, through any `around` that startFrom() was given."""
        self.advisor.lastCalled = keyword
        handler: Handler = partial(self.callDirectly, keyword)
        for addOn in reversed(self.addOns):  # the last is nearest the handler
            if addOn.around is not None:
                handler = partial(addOn.around, keyword, handler)
        handler(*arguments)

    def callDirectly(self, keyword: str, *arguments: object) -> object:
        if keyword not in self.handlers:
            return None
        if self.passesData:
            return self.handlers[keyword](*arguments, self.model)
        return self.handlers[keyword](*arguments)

    def init(self) -> None:
        """Put the model back as it first was, and call the init handler."""
        vars(self.model).clear()
        vars(self.model).update(self.firstFields, step=-1)
        self.isStarting = True
        try:
            self.call("initFn")
            self.advisor.checkSettings(self.firstFields)
            for addOn in self.addOns:
                addOn.setUp(self.model)
        finally:
            self.isStarting = False
        self.isWaitingForKey = any(addOn.waitForKey for addOn in self.addOns)

    def step(self) -> None:
        """Count a tick, and call the step handler."""
        try:
            self.model.step += 1
        except TypeError:
            raise TypeError(
                "data.step counts the timer's ticks, so it can't be"
                f" {self.model.step!r}. Give your own field another name."
            ) from None
        if not self.isWaitingForKey:
            self.call("stepFn")

    def drawFrame(self) -> None:
        """Call the draw handler, and check that it leaves the model alone."""
        canvas = self.host.canvas
        self.isDrawing = True
        try:
            with canvas._newFrame():
                with self.check.watching(self.advisor.reportChange):
                    self.call("drawFn", canvas)
        finally:
            self.isDrawing = False
        self.advisor.checkImages()

    def getDelay(self) -> float:
        """Return the time between ticks, in seconds."""
        delay = self.model.timerDelay
        if not hasattr(delay, "__float__") or math.isnan(delay):
            raise TypeError(
                "data.timerDelay must be a number of milliseconds, such as"
                f" 100, not {delay!r}"
            )
        return max(float(delay), 0) / 1000

    # What handlers ask for

    def noteDrawing(self, options: _Options) -> None:
        """Check a shape that the canvas is about to create."""
        if not self.isDrawing:
            raise ModelViewError(
                "Only the draw handler may draw on the canvas. Change the"
                " model here, and let the draw handler show it."
            )
        if "image" in options:
            self.advisor.noteImage(options["image"])

    def ask(self, text: str, wantsAnswer: bool) -> str | None:
        """Show a dialog, and ignore all events until it is closed."""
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


class _Host(Protocol):
    """What a _Program needs from the place where it runs."""

    system: str  # whose keyboard it has: "x11", "win32", "aqua" or "headless"
    canvas: _Canvas

    def beforeInit(self) -> None:
        """Clear away anything that an earlier init made."""

    def afterInit(self) -> None:
        """Get ready for the first frame."""

    def afterEvent(self) -> None:
        """Catch up with a pause, or with a changed title or timer delay."""

    def redraw(self) -> None:
        """Call the program's draw(), now."""

    def redrawSoon(self) -> None:
        """Redraw when the events that are waiting have all been handled."""

    def showError(self, error: BaseException, message: str) -> None:
        """Make sure that the user sees an error."""

    def tell(self, title: str, text: str) -> None:
        """Show a text, while the program keeps running."""

    def ask(self, text: str, wantsAnswer: bool) -> str | None:
        """Show a text, wait for the user, and return any answer."""

    def close(self) -> None:
        """Stop, and call the program's finish()."""


# drive() and startFrom() don't call run() themselves: the function that they
# are given does. So they leave their wishes in a _Context, where run() looks.


class _AddOn(NamedTuple):
    """The arguments of one call of startFrom()."""

    setUp: Handler
    waitForKey: bool
    around: Handler | None


class _Context(NamedTuple):
    """What has been arranged by the calls that are now in progress."""

    program: _Program | None = None  # the one whose handlers are running
    addOns: tuple[_AddOn, ...] = ()
    drivenPrograms: list[_Program] | None = None  # drive() collects them here


_contexts = [_Context()]  # a stack, whose last item is the current context


@contextmanager
def _inContext(**changes: Any) -> Iterator[None]:
    """Change some fields of the current context, during a with block."""
    _contexts.append(_contexts[-1]._replace(**changes))
    try:
        yield
    finally:
        _contexts.pop()


def _getRunningProgram(functionName: str) -> _Program:
    """Return the program whose handler has called one of our functions."""
    program = _contexts[-1].program
    if program is None:
        raise RuntimeError(
            f"{functionName}() only works while the program runs."
            " Call it in init, or in another handler."
        )
    return program


# ==== 4. The window ===========================================================
#
# A _Window asks Tk to call it for each event, sets a timer for the next tick,
# and then waits in Tk's mainloop(). It passes whatever happens to its _Program.


class _Window:
    """Hosts a program in a Tk window."""

    # These are in seconds. Python only notices Ctrl-C in the terminal while it
    # is awake, so the window never sleeps for long.
    LONGEST_SLEEP = 0.2
    # Windows delivers only one event between two timers that are due at once.
    # So there, even a late tick leaves a moment for events that are waiting.
    SHORTEST_SLEEP_ON_WINDOWS = 0.002

    def __init__(
        self, root: tkinter.Tk, program: _Program, canvasType: type[_Canvas]
    ) -> None:
        self.root = root
        self.program = program
        program.host = self
        self.lastTick = 0.0  # the time at which the last tick was due
        self.delay = 0.0  # the seconds between ticks
        self.timer: str | None = None  # Tk's id for the next call of wake()
        self.isLooping = False
        self.isRedrawDue = False
        self.title = ""
        self.dialog: _Dialog | None = None

        root.withdraw()  # stay hidden until the first frame has been drawn
        root.resizable(False, False)
        self.system = str(root.tk.call("tk", "windowingsystem"))
        self.canvas = canvasType(root, program)
        self.layOut()
        self.bindEvents()

    def layOut(self) -> None:
        self.canvas.pack()

    def run(self) -> None:
        """Start the program, and handle events until it quits."""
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
        """Remove any widgets that the program packed. init makes them anew."""
        for widget in self.root.pack_slaves():
            if widget is not self.canvas:
                widget.destroy()

    def afterInit(self) -> None:
        self.lastTick = time.perf_counter()

    def show(self) -> None:
        """Open at the top of the screen, where a tall window fits best."""
        spare = self.root.winfo_screenwidth() - self.root.winfo_reqwidth()
        self.root.geometry(f"+{max(spare // 2, 0)}+0")
        self.root.deiconify()
        self.canvas.focus_force()

    def close(self) -> None:
        self.root.quit()  # this makes mainloop() return
        self.closeDialog()

    # Events

    def bindEvents(self) -> None:
        """Tell Tk what to call for each kind of event."""
        root = self.root
        canvas = self.canvas
        program = self.program

        canvas.bind("<Button-1>", self.takeKeyboard)
        self.bindMouse("<Button-1>", "mouseFn")
        self.bindMouse("<ButtonRelease-1>", "mouseReleaseFn")
        self.bindMouse("<B1-Motion>", "mouseDragFn")
        self.bindMouse("<Motion>", "mouseMoveFn")
        if "rightMouseFn" in program.handlers:
            for click in _getRightClicks(self.system, tkinter.TkVersion):
                self.bindMouse(click, "rightMouseFn")

        root.bind("<KeyPress>", partial(self.deliver, self.pressKey))
        root.bind("<KeyRelease>", partial(self.deliver, program.releaseKey))
        root.bind("<FocusOut>", lambda _: program.keyboard.releaseAll())
        canvas.bind("<FocusOut>", lambda _: self.deliver(program.loseFocus))

        canvas.bind("<Destroy>", lambda _: program.quit())
        root.protocol("WM_DELETE_WINDOW", program.quit)  # the close button
        if self.system == "aqua":
            _catchMacQuit(root, program.quit)
        root.report_callback_exception = self.reportStrayError

    def bindMouse(self, eventName: str, keyword: str) -> None:
        """Send one kind of mouse event to the handler with this keyword."""
        send = partial(self.program.send, keyword)
        self.canvas.bind(eventName, partial(self.deliver, send), add=True)

    def deliver(
        self, action: Handler, event: tkinter.Event | None = None
    ) -> None:
        """Call action(event), as soon as the draw handler isn't running."""
        if self.program.isDrawing:  # it must have called canvas.update()
            self.root.after(1, self.deliver, action, event)
        elif event is None:
            action()
        else:
            self.convertEvent(event)
            action(event)

    def convertEvent(self, event: tkinter.Event) -> None:
        """Put x and y in the program's units. Here they already are."""

    def takeKeyboard(self, _: tkinter.Event) -> None:
        """After a click, have keys come here, or to a dialog that waits."""
        if self.program.isAsking and self.dialog:
            self.dialog.takeKeyboard()
        else:
            self.canvas.focus_set()

    def pressKey(self, event: tkinter.Event) -> None:
        if self.program.isAsking and self.dialog:
            self.dialog.pressKey(event)
        else:
            self.program.pressKey(event)

    def afterEvent(self) -> None:
        if not self.program.isOver:
            self.showTitle()
        self.schedule()

    # The timer

    def schedule(self) -> None:
        """Have wake() called at the next tick, one delay after the last."""
        if self.program.isOver:
            # If a handler ran a second program, our request to quit may have
            # ended that program's mainloop() and not ours. So ask again.
            if self.isLooping:
                self.root.quit()
            return
        if self.timer is not None:
            self.root.after_cancel(self.timer)
        sleep = self.LONGEST_SLEEP
        if self.program.isTicking():
            self.program.guard(self.readDelay)
            untilTick = self.lastTick + self.delay - time.perf_counter()
            sleep = min(sleep, max(untilTick, 0))
        if self.system == "win32":
            sleep = max(sleep, self.SHORTEST_SLEEP_ON_WINDOWS)
        self.timer = self.root.after(math.ceil(sleep * 1000), self.wake)

    def readDelay(self) -> None:
        """Follow any change that the program has made to timerDelay."""
        delay = self.program.getDelay()
        if delay != self.delay:
            self.delay = delay
            # A shorter delay may make a tick due now, but never overdue.
            self.lastTick = max(self.lastTick, time.perf_counter() - delay)

    def wake(self) -> None:
        """Tick if it is time to, and then go back to sleep."""
        if self.program.watchdog.wasInterrupted:
            self.program.quit()
        now = time.perf_counter()
        due = self.lastTick + self.delay
        if self.program.isTicking() and now >= due:
            # Counting from when the tick was due keeps the pace even. But
            # after a stall that would bring a burst of ticks.
            hasStalled = now - due >= self.delay / 2
            self.lastTick = now if hasStalled else due
            self.program.tick()
        self.schedule()

    # Drawing

    def redrawSoon(self) -> None:
        """Redraw when Tk is idle, so a burst of events makes one frame."""
        if not (self.isRedrawDue or self.program.isOver):
            self.isRedrawDue = True
            self.root.after_idle(self.redrawIfDue)

    def redrawIfDue(self) -> None:
        if self.isRedrawDue:  # a tick may have drawn in the meantime
            self.redraw()

    def redraw(self) -> None:
        self.isRedrawDue = False
        self.program.draw()
        if not self.program.isOver:
            self.afterDraw()
            self.root.update_idletasks()  # paint now, however busy the timer

    def afterDraw(self) -> None:
        self.showTitle()

    def getTitle(self) -> str:
        return str(getattr(self.program.model, "windowTitle", "Animation"))

    def showTitle(self) -> None:
        title = self.getTitle()
        if self.program.isPaused:
            title += " (paused: press Ctrl-G to resume)"
        elif self.program.isWaitingForKey:
            title += " (waiting for your first key)"
        if title != self.title:
            self.title = title
            self.root.title(title)

    # Errors and dialogs

    def reportStrayError(
        self, kind: type, error: BaseException, trace: TracebackType | None
    ) -> None:
        """Report an error from outside the handlers, as in a Tk button."""
        if isinstance(error, KeyboardInterrupt):
            self.program.quit()
        else:
            self.program.fail(error)

    def showError(self, error: BaseException, message: str) -> None:
        """Show the message on a red banner at the top of the canvas."""
        if self.program.isOver:
            return
        canvas = self.canvas
        width, _ = canvas._size
        margin = 14
        longestMessage = 600
        textOptions = {
            "text": f"{message[:longestMessage]}\n\nCtrl-R starts again.",
            "font": ("Helvetica", -14),
            "fill": "white",
            "anchor": "nw",
            "width": width - 2 * margin,
        }
        # Draw the text once just to learn how tall the banner must be.
        text = canvas._draw("text", [margin, margin], textOptions)
        _, _, _, bottom = canvas.bbox(text)
        canvas.delete(text)
        banner = [0, 0, width, bottom + margin]
        canvas._draw("rectangle", banner, {"fill": "#8f1d1d", "width": 0})
        canvas._draw("text", [margin, margin], textOptions)

    def openDialog(self, title: str, text: str, hasEntry: bool) -> _Dialog:
        self.closeDialog()
        self.dialog = _Dialog(self.root, title, text, hasEntry)
        return self.dialog

    def closeDialog(self) -> None:
        if self.dialog is not None:
            with suppress(tkinter.TclError):  # the window may have gone
                self.dialog.destroy()

    def tell(self, title: str, text: str) -> None:
        self.openDialog(title, text, hasEntry=False)

    def ask(self, text: str, wantsAnswer: bool) -> str | None:
        if _isDestroyed(self.root):
            return None
        dialog = self.openDialog(self.getTitle(), text, hasEntry=wantsAnswer)
        self.schedule()  # keep waking up, so that Ctrl-C is noticed
        dialog.wait_window()
        with suppress(tkinter.TclError):  # the window may have gone
            self.canvas.focus_force()
        return dialog.answer


def _makeRoot(advice: str, className: str = "Tk") -> tkinter.Tk:
    """Start Tk. If there is no display, stop the program with this advice."""
    try:
        return tkinter.Tk(className=className)
    except tkinter.TclError as error:
        reason = str(error).splitlines()[0].rstrip(": ")
        if ".tcl" in str(error):
            raise SystemExit(
                f"This Python's Tk is broken ({reason}). Reinstall Python, or"
                " set TCL_LIBRARY to init.tcl's folder."
            ) from None
        raise SystemExit(f"Can't open a window ({reason}). {advice}") from None


@contextmanager
def _openTk() -> Iterator[tkinter.Tk]:
    """Make a Tk window for a with block, and destroy it afterward."""
    root = _makeRoot("Use a desktop, or set DISPLAY.")
    try:
        yield root
    finally:
        with suppress(tkinter.TclError):  # the program may have destroyed it
            # Anything left waiting would run, and fail, in the next window.
            _cancelTimers(root)
            root.update_idletasks()  # Tk's own waiting work, such as a resize
            _cancelTimers(root)  # that work may have set new ones
            root.destroy()
        if _getDefaultRoot() is root:
            _setDefaultRoot(None)


def _isDestroyed(root: tkinter.Tk) -> bool:
    """Ask Tk, which has a command for each widget. The root's is "."."""
    return not root.tk.call("info", "commands", ".")


def _cancelTimers(root: tkinter.Tk) -> None:
    for timer in root.tk.splitlist(root.tk.call("after", "info")):
        root.tk.call("after", "cancel", timer)


@contextmanager
def _asDefaultRoot(root: tkinter.Misc) -> Iterator[None]:
    """Make new images and widgets belong to this root, in a with block."""
    previous = _getDefaultRoot()
    _setDefaultRoot(root)
    try:
        yield
    finally:
        _setDefaultRoot(previous)


class _Dialog(tkinter.Toplevel):
    """A text and an OK button. With an entry to type in, it has Cancel too."""

    def __init__(
        self, root: tkinter.Tk, title: str, text: str, hasEntry: bool
    ) -> None:
        super().__init__(root, background="white")
        self.title(title)
        if root.winfo_viewable():  # during init, the window is still hidden
            self.transient(root)  # stay in front of it
        self.resizable(False, False)
        self.answer: str | None = None

        look: _Options = dict(font=("Helvetica", -15), fg="black", bg="white")
        label = tkinter.Label(self, look, text=text, justify="left")
        label.configure(wraplength=480)
        label.pack(padx=28, pady=18)
        self.entry = tkinter.Entry(self, look, insertbackground="black")
        if hasEntry:
            self.entry.pack(padx=28, pady=(0, 14), fill="x")
            self.addButton("Cancel", self.destroy, look)
        okButton = self.addButton("OK", self.accept, look)
        self.keyTarget: tkinter.Widget = self.entry if hasEntry else okButton
        self.bind("<KeyPress>", self.pressKey)
        self.takeKeyboard()

    def addButton(
        self, text: str, command: Handler, look: _Options
    ) -> tkinter.Button:
        button = tkinter.Button(self, look, text=text, command=command)
        button.pack(side="left", expand=True, pady=(0, 14))
        return button

    def takeKeyboard(self) -> None:
        self.keyTarget.focus_force()

    def accept(self) -> None:
        self.answer = self.entry.get()
        self.destroy()

    def pressKey(self, event: tkinter.Event) -> None:
        if event.keysym in ("Return", "KP_Enter"):
            self.accept()
        elif event.keysym == "Escape":
            self.destroy()


# ---- Private parts of tkinter ------------------------------------------------
#
# Every use of one of tkinter's private names is between here and the next row
# of dashes, with its reason. If a new Python changes one, mend it here.

_tkinterInternals: Any = tkinter


def _getDefaultRoot() -> Any:
    """Return the root that PhotoImage(file=...) uses when it is given none.

    There is no public way to choose it. tkinter picks the first window that
    was ever opened, which may not be ours.
    """
    return getattr(tkinter, "_default_root", None)


def _setDefaultRoot(root: tkinter.Misc | None) -> None:
    _tkinterInternals._default_root = root


def _flatten(points: object) -> list[Any]:
    """Turn nested lists and tuples into one list, exactly as tkinter does."""
    return list(_tkinterInternals._flatten([points]))


def _toTkWords(widget: tkinter.Misc, options: _Options) -> tuple[Any, ...]:
    """Turn {"fill": "red"} into ("-fill", "red"), exactly as tkinter does."""
    return tuple(_tkinterInternals.Misc._options(widget, options))


class _InterceptedCanvas(tkinter.Canvas):
    """A canvas whose nine create_... methods all lead to _createShape().

    In tkinter they all call _create(), so that is the one to override.
    """

    def _create(self, kind: str, args: object, options: _Options) -> int:
        coords = _flatten(args)
        if coords and isinstance(coords[-1], dict):  # options given as a dict
            options = coords.pop() | options
        return self._createShape(kind, coords, options)

    def _createShape(
        self, kind: str, coords: list[Any], options: _Options
    ) -> int:
        raise NotImplementedError


# ------------------------------------------------------------------------------

# The colors of a shape that is given none. Left to itself, Tk makes them white
# on a Mac in Dark Mode, and Tk 9 leaves a polygon empty.
_DEFAULT_COLORS = {
    "rectangle": {"outline": "#000000"},
    "oval": {"outline": "#000000"},
    "arc": {"outline": "#000000"},
    "polygon": {"fill": "#000000", "outline": ""},
    "line": {"fill": "#000000"},
    "text": {"fill": "#000000"},
    "bitmap": {"foreground": "#000000"},
}


class _Canvas(_InterceptedCanvas):
    """A Tk canvas that only the draw handler may draw on.

    Programs hold this object, so all that we add to it is named with a _.
    """

    _MOST_FONTS = 64
    _SIMPLE_TYPES = {int, float, str, tuple, PhotoImage}  # Tk takes them as is

    def __init__(self, root: tkinter.Misc, program: _Program) -> None:
        type(self).__name__ = "Canvas"  # which error messages should call it
        width, height = program.model.width, program.model.height
        super().__init__(root, name="canvas", width=width, height=height)
        self.configure(borderwidth=0, highlightthickness=0, background="white")
        self._size = (width, height)
        self._program = program
        # Tk drops a font when the canvas is cleared, and loading it again is
        # slow. So a canvas that is never shown keeps the recent ones in use.
        self._keeper = tkinter.Canvas(self)
        self._keptFonts: dict[str, int] = {}  # each one's item there

    @contextmanager
    def _newFrame(self) -> Iterator[None]:
        """Clear the canvas. The draw handler runs in the with block."""
        self.delete("all")
        yield

    def _createShape(
        self, kind: str, coords: list[Any], options: _Options
    ) -> int:
        """Draw a shape that the program asks for, if it may draw now."""
        self._program.noteDrawing(options)
        return self._draw(kind, coords, options)

    def _draw(self, kind: str, coords: list[Any], options: _Options) -> int:
        """Have Tk create a shape, and return the number of its item."""
        defaults = _DEFAULT_COLORS.get(kind, {})
        words = list(coords)
        for name, value in (defaults | options).items():
            words += ("-" + name, value)
        # tkinter has a slower way to write the words. Only unusual options
        # need it, such as fill=None, a list, or a name that ends in _.
        hasOddValue = not self._SIMPLE_TYPES.issuperset(map(type, words))
        if hasOddValue or "_" in "".join(options):
            words = list(coords)
            words += _toTkWords(self, defaults) + _toTkWords(self, options)
        item = self.tk.call(str(self), "create", kind, *words)
        if options.get("font"):
            self._keepFont(options["font"])
        return int(item)

    def _keepFont(self, font: Any) -> None:
        """Keep a font loaded. If too many are, let the oldest one go."""
        kept = self._keptFonts
        if str(font) not in kept:
            kept[str(font)] = self._keeper.create_text(0, 0, font=font)
            if len(kept) > self._MOST_FONTS:
                oldest = next(iter(kept))
                self._keeper.delete(kept.pop(oldest))


def _measureImage(widget: tkinter.Misc, name: str) -> tuple[int, int]:
    """Return the width and height of the image that has this name in Tk."""
    width = widget.tk.call("image", "width", name)
    height = widget.tk.call("image", "height", name)
    return int(width), int(height)


# ==== 5. Keyboards ============================================================
#
# Tk's name for a key is its "keysym". Keysyms, modifier bits and key repeat all
# differ between systems, keyboard layouts and versions of Tk. This section
# hides that. Tk calls the systems "x11" (Linux), "win32" and "aqua" (a Mac).

# Bits of event.state. The Mac's bit for Command means NumLock on Windows.
_SHIFT = 0x1
_CONTROL = 0x4
_MAC_COMMAND = 0x8
_LEFT_BUTTON = 0x100
_WINDOWS_ALT = 0x20000

# The keysyms that Tk 8.6 gives to signs. Tk 9 gives the signs themselves.
_SIGN_NAMES = {
    "!": "exclam", '"': "quotedbl", "#": "numbersign", "$": "dollar",
    "%": "percent", "&": "ampersand", "'": "apostrophe", "(": "parenleft",
    ")": "parenright", "*": "asterisk", "+": "plus", ",": "comma",
    "-": "minus", ".": "period", "/": "slash", ":": "colon", ";": "semicolon",
    "<": "less", "=": "equal", ">": "greater", "?": "question", "@": "at",
    "[": "bracketleft", "\\": "backslash", "]": "bracketright",
    "^": "asciicircum", "_": "underscore", "`": "grave", "{": "braceleft",
    "|": "bar", "}": "braceright", "~": "asciitilde",
}  # fmt: skip
_BLANK_NAMES = {
    " ": "space", "\r": "Return", "\n": "Return", "\t": "Tab",
    "\b": "BackSpace", "\x1b": "Escape",
}  # fmt: skip
_CHARACTER_NAMES = _BLANK_NAMES | _SIGN_NAMES
_KEYS_WITH_NO_CHARACTER = """
    Left Right Up Down Home End Prior Next Insert Delete Pause Print Menu Clear
    Help Caps_Lock Num_Lock Scroll_Lock Shift_L Shift_R Control_L Control_R
    Alt_L Alt_R Meta_L Meta_R Super_L Super_R Win_L Win_R App
""".split()
_OTHER_SIGNS = "ssharp section degree sterling mu acute EuroSign".split()
# What people call keys, where that isn't just the keysym in lower case.
_NICKNAMES = {
    "enter": "Return", "esc": "Escape", "spacebar": "space", "ins": "Insert",
    "del": "Delete", "pgup": "Prior", "pageup": "Prior", "pgdn": "Next",
    "pagedown": "Next", "shift": "Shift_L", "alt": "Alt_L", "option": "Alt_L",
    "ctrl": "Control_L", "control": "Control_L", "cmd": "Meta_L",
    "command": "Meta_L", "equals": "equal", "dot": "period",
}  # fmt: skip
# Each keysym, by its name in lower case with no _, and by its nicknames.
_KEYSYMS = {
    keysym.lower().replace("_", ""): keysym
    for keysym in [
        *_CHARACTER_NAMES.values(),
        *_KEYS_WITH_NO_CHARACTER,
        *_OTHER_SIGNS,
    ]
} | _NICKNAMES
# A pattern for whole families of keysyms, which are too many to list.
_RARE_KEYSYMS = (
    r"(KP|ISO|dead|Cyrillic|Greek|Arabic|hebrew|Thai|Hangul|kana)_\w+|XF86\w+"
    r"|[A-Za-z](acute|grave|circumflex|diaeresis|tilde|cedilla|ring|caron)"
)
# The number pad's keysyms start with KP_. These have other names as well.
_PAD_NAMES = {
    "Enter": "Return", "Add": "plus", "Subtract": "minus", "Equal": "equal",
    "Multiply": "asterisk", "Divide": "slash", "Decimal": "period",
}  # fmt: skip
# The letter or digit that a US keyboard has at each key code, or else _.
_US_KEYS = {
    "x11": "_" * 10 + "1234567890____qwertyuiop____asdfghjkl_____zxcvbnm",
    "win32": "_" * 48 + "0123456789_______abcdefghijklmnopqrstuvwxyz",
    "aqua": "asdfhgzxcv_bqweryt123465_97_80_ou_ip_lj_k____nm",
}


@lru_cache(maxsize=1000)
def _findKeysym(name: str) -> str:
    """Return the keysym for a character or a key's name, or "" if none is."""
    if len(name) == 1:
        return _CHARACTER_NAMES.get(name, name)
    if re.fullmatch(_RARE_KEYSYMS, name):
        return name
    word = re.sub(r"[\s_-]|arrow|key", "", name.lower())  # "Left arrow": left
    isFunctionKey = re.fullmatch(r"f[1-9]\d?", word)
    return word.upper() if isFunctionKey else _KEYSYMS.get(word, "")


def _isModifier(keysym: str) -> bool:
    """Whether this is Shift, Ctrl, Alt or the like, which come in pairs."""
    return keysym.endswith(("_L", "_R"))


def _isControlDown(event: tkinter.Event, system: str) -> bool:
    """Whether Ctrl is held, or Command on a Mac."""
    state = event.state if isinstance(event.state, int) else 0
    if system == "aqua":
        return bool(state & (_CONTROL | _MAC_COMMAND))
    if system == "win32" and state & _WINDOWS_ALT:
        return False  # AltGr, which types characters, arrives as Ctrl and Alt
    return bool(state & _CONTROL)


def _getKeyCode(event: tkinter.Event, system: str) -> int | None:
    """Return the number of the physical key, or None for a made-up event."""
    code = getattr(event, "keycode", None)
    if not isinstance(code, int) or code == 0:
        return None
    # A Mac keeps Shift, Option and the character in the lower 24 bits.
    return code >> 24 if system == "aqua" else code


def _getKeyName(event: tkinter.Event, system: str) -> str:
    """Return the keysym that Tk 8.6 would give on a US keyboard.

    A key that types a Latin letter or a digit keeps its own name, wherever the
    layout has put it. So does a sign, in most cases.
    """
    name = _SIGN_NAMES.get(event.keysym, event.keysym)
    if name.startswith("KP_"):
        name = name.removeprefix("KP_")
        return _PAD_NAMES.get(name, name)
    code = _getKeyCode(event, system)
    if code is None or (len(name) == 1 and name.isascii()):
        return name
    usKey = _US_KEYS[system][code : code + 1]
    if name in _SIGN_NAMES.values():
        # A French keyboard has signs on its digit keys. They count as digits,
        # except for the ? of help, and a sign that is pressed with Ctrl.
        isSignWanted = name == "question" or _isControlDown(event, system)
        return usKey if usKey.isdigit() and not isSignWanted else name
    return usKey if usKey.isalnum() else name


def _nameKey(event: tkinter.Event, system: str) -> None:
    """Give a key event two fields that are the same on every keyboard."""
    vars(event)["keyName"] = _getKeyName(event, system)
    vars(event)["isControl"] = _isControlDown(event, system)


def _getShortcut(
    event: tkinter.Event, system: str, names: Iterable[str] = _SHORTCUTS
) -> str | None:
    """Return the name of this key's shortcut, or None if it has none."""
    if not _isControlDown(event, system):
        return None
    key = _getKeyName(event, system).lower()
    if system == "aqua" and key == "h" and not int(event.state) & _CONTROL:
        return "hide"  # Command-H, which the Mac carries out itself
    # In a box for text, most Ctrl keys are for editing.
    textBoxes = (tkinter.Entry, tkinter.Text, tkinter.Spinbox)
    isEditing = isinstance(event.widget, textBoxes)
    for name in ["reset", "quit"] if isEditing else names:
        if key in _SHORTCUTS[name].keysyms.split():
            return name
    return None


class _HeldKey(NamedTuple):
    names: set[str]  # its keysym and its keyName, in lower case
    until: float  # the time at which it stops counting as held
    releaseTime: int = 0  # event.time when it came up, in milliseconds


class _Keyboard:
    """Keeps track of which keys are held, for isKeyDown() and isRepeat."""

    # On X11 and a Mac, a held key sends a release before each repeated press.
    # That press comes within this many seconds.
    REPEAT_GAP = 0.01
    # By the events' own clock, it comes within this many milliseconds.
    SAME_MOMENT = 2

    def __init__(self) -> None:
        self.held: dict[int | str, _HeldKey] = {}

    def identify(self, event: tkinter.Event, system: str) -> int | str:
        """Return a key's code if it has one, since Shift changes its name."""
        code = _getKeyCode(event, system)
        return _getKeyName(event, system).lower() if code is None else code

    def press(self, event: tkinter.Event, system: str) -> None:
        _nameKey(event, system)
        names = {event.keysym.lower(), _getKeyName(event, system).lower()}
        vars(event)["isRepeat"] = self.isRepeat(event, system)
        self.held[self.identify(event, system)] = _HeldKey(names, math.inf)

    def isRepeat(self, event: tkinter.Event, system: str) -> bool:
        """Whether a press only comes because its key is being held down."""
        key = self.held.get(self.identify(event, system))
        if key is None:
            return False
        if key.until == math.inf:
            return system != "aqua"  # there, Command may swallow the release
        gap = event.time - key.releaseTime
        return key.releaseTime != 0 and 0 <= gap <= self.SAME_MOMENT

    @contextmanager
    def releasing(self, event: tkinter.Event, system: str) -> Iterator[None]:
        """Release a key, for a handler that runs in the with block.

        Afterward the key counts as held for a moment more, in case this was
        only the system's key repeat.
        """
        _nameKey(event, system)
        identity = self.identify(event, system)
        key = self.held.pop(identity, None)
        yield
        if key is not None and system in ("x11", "aqua"):
            until = time.perf_counter() + self.REPEAT_GAP
            self.held[identity] = _HeldKey(key.names, until, event.time)

    def releaseAll(self) -> None:
        self.held.clear()

    def isDown(self, name: str) -> bool:
        """Whether a key is held. A name such as "shift" means either one."""
        keysym = _findKeysym(name).lower()
        wanted = {keysym, name.lower()}
        if keysym.endswith("_l") and keysym != name.lower():
            wanted.add(keysym.removesuffix("_l") + "_r")
        now = time.perf_counter()
        held = list(self.held.values())  # a copy, as another thread may ask
        return any(key.names & wanted and now < key.until for key in held)


def _getRightClicks(system: str, tkVersion: float) -> list[str]:
    """List Tk's names for the events that count as a right click."""
    if system != "aqua":
        return ["<Button-3>"]
    button = "<Button-2>" if tkVersion < 8.7 else "<Button-3>"
    return [button, "<Control-Button-1>"]


_macInterpreters: list[Any] = []  # the first Tk interpreter, once there is one


def _catchMacQuit(root: tkinter.Tk, quitProgram: Handler) -> None:
    """Have Command-Q call a function.

    Tk on a Mac sends that key, and more, to the first interpreter that it ever
    had, even when its window has gone. So that one is kept, and is told too.
    """
    if not _macInterpreters:
        _macInterpreters.append(root.tk)
    for interpreter in {_macInterpreters[0], root.tk}:
        interpreter.createcommand("::tk::mac::Quit", quitProgram)


# ==== 6. The model-view check =================================================
#
# A draw handler must not change the model. Two things catch one that does.
# `data` is read-only during the draw, so `data.x = 1` fails on its own line.
# And the model's lists, dicts and sets are copied before, and compared after.

_drawingThreads: list[int] = []  # the threads that are in a draw handler now
_setByOtherThreads: set[str] = set()  # fields that others set during this draw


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
        _setByOtherThreads.add(name)
        vars(self)[name] = value


# Error messages should use the name that the program knows.
_ReadOnlyStruct.__name__ = _ReadOnlyStruct.__qualname__ = "Struct"


def _isSame(old: object, new: object) -> bool:
    try:
        return old is new or bool(old == new)
    except Exception:  # a list inside itself, or the program's own __eq__
        return False


# A field's name, a container somewhere in that field, and a shallow copy of it.
_Copy = tuple[str, object, object]


class _ModelViewCheck:
    """Compares the model before and after a draw.

    Small data is compared whole, on every frame. Large data is compared a
    slice at a time, with rests between, so that no frame gets slow. One pass
    through all of the model is a round.
    """

    SLICE = 3000  # items
    REST = 4  # frames
    CONTAINERS = {list, tuple, dict, set, deque}

    def __init__(self, model: object, frequency: float) -> None:
        self.model = model
        self.frequency = frequency
        self.checksOwed = 0.0  # each frame adds the frequency to this
        self.restLeft = 0
        # Of this round: the containers that are still to be copied, each with
        # its field; the id of each that has others in it; and the items so far.
        self.waiting: deque[tuple[str, Any]] = deque()
        self.opened: set[int] = set()
        self.roundSize = 0

    def takeTurn(self) -> bool:
        """Count a frame, and return whether it is one to check."""
        self.checksOwed += self.frequency
        isDue = self.checksOwed >= 1
        self.checksOwed %= 1
        return isDue

    @contextmanager
    def watching(
        self, reportChange: Callable[[str, ModelViewError], None]
    ) -> Iterator[None]:
        """Report each field that is changed during the with block."""
        if not self.takeTurn():
            yield
            return
        fields = dict(vars(self.model))
        copies = []
        if self.restLeft > 0:
            self.restLeft -= 1
        else:
            copies = self.copyNextSlice()
            self.restLeft = self.REST if self.roundSize > self.SLICE else 0

        with self.readOnly() if type(self.model) is Struct else nullcontext():
            yield

        for field in self.findChanges(fields, copies):
            if field not in _setByOtherThreads:
                reportChange(field, _changedWhileDrawing(field))

    @contextmanager
    def readOnly(self) -> Iterator[None]:
        """Refuse to let this thread set a field of data, in a with block."""
        _setByOtherThreads.clear()
        _drawingThreads.append(threading.get_ident())
        self.model.__class__ = _ReadOnlyStruct
        try:
            yield
        finally:
            _drawingThreads.pop()
            object.__setattr__(self.model, "__class__", Struct)

    def copyNextSlice(self) -> list[_Copy]:
        """Copy the next containers of this round, or start a new round."""
        if not self.waiting:
            self.opened.clear()
            self.roundSize = 0
            for field, value in list(vars(self.model).items()):
                if type(value) in self.CONTAINERS:
                    self.waiting.append((field, value))
        copies: list[_Copy] = []
        size = 0
        while self.waiting and size <= self.SLICE:
            field, container = self.waiting.popleft()
            items = container
            if type(container) is not tuple:  # a tuple can't change
                items = container.copy()
                copies.append((field, container, items))
            size += 1 + len(items)
            if items:
                size += self.lookInside(field, container, items)
        self.roundSize += size
        return copies

    def lookInside(self, field: str, outer: object, items: Any) -> int:
        """Add the containers among another's items to those that are waiting.

        Plain tuples, such as cards, are passed over all at once, which is much
        faster. Return how many items were inside those.
        """
        if type(items) is dict:  # a key can't hold anything that changes
            items = items.values()
        kinds = set(map(type, items))
        if kinds.isdisjoint(self.CONTAINERS):
            return 0
        if kinds == {tuple} and (size := sum(map(len, items))) <= self.SLICE:
            if self.CONTAINERS.isdisjoint(map(type, chain(*items))):
                return size + len(items)
        if id(outer) not in self.opened:  # a list may be inside itself
            self.opened.add(id(outer))
            for item in items:
                if type(item) in self.CONTAINERS:
                    self.waiting.append((field, item))
        return 0

    def findChanges(
        self, oldFields: _Options, copies: list[_Copy]
    ) -> Iterator[str]:
        """Yield the name of each field that differs from what was copied."""
        newFields = dict(vars(self.model))
        missing = object()
        for field in oldFields | newFields:
            old = oldFields.get(field, missing)
            new = newFields.get(field, missing)
            # Programs for 1.10 keep an image alive by putting it in a field.
            if old is not new and type(new).__name__ != "PhotoImage":
                if not _isSame(old, new):
                    yield field
        for field, container, items in copies:
            if not _isSame(items, container):
                yield field


# ==== 7. Mistakes and hangs ===================================================
#
# The _Advisor finds the line of the program where something went wrong, and
# adds advice from the _ADVICE table. It also warns of mistakes that raise no
# error. The _Watchdog notices a handler that never returns.

_LIBRARY_FOLDER = os.path.dirname(os.__file__) + os.sep
# The fields that the framework reads, and that a program might misspell.
_SETTINGS = """
    width height timerDelay mvcCheckFrequency windowTitle aboutText fitToWindow
    keepShapes debugKeys
""".split()


# What beginners call handlers, besides their real names and slips of those.
_GUESSED_NAMES = {
    "keyFn": "keyDown",
    "keyReleaseFn": "keyUp",
    "mouseFn": "mouseDown mouseClicked",
    "mouseReleaseFn": "mouseUp",
    "stepFn": "timer",
    "drawFn": "redraw",
}

# What to suggest, in place of a name that Tk doesn't know.
_USUAL_COLORS = """
    aqua beige black blue brown coral crimson cyan gold gray green indigo ivory
    lavender lime magenta maroon navy olive orange pink purple red salmon silver
    tan teal turquoise violet white yellow skyblue lightblue lightgray
    lightgreen lightpink lightyellow darkblue darkgray darkgreen darkorange
    darkred
""".split()
_USUAL_OPTIONS = """
    anchor angle arrow dash extent fill font image justify outline smooth start
    state stipple style tags text width
""".split()


class _Place(NamedTuple):
    """A line of the program."""

    file: str
    line: int
    function: str = ""


def _describePlace(place: _Place | None) -> str:
    if place is None:
        return "Your program"
    where = f"{os.path.basename(place.file)}, line {place.line}"
    if place.function.isidentifier():  # not "<module>" or "<lambda>"
        where += f", in {place.function}"
    return where


@lru_cache(maxsize=1000)
def _getPackage(file: str) -> str | None:
    """Return the folder of the installed package that a file is in.

    That is "" for an ordinary file, and None for this file and Python's own.
    """
    if file == __file__:
        return None
    package = re.match(r".*(site|dist)-packages[\\/][^\\/]+", file)
    if package:
        return package[0]
    return None if file.startswith((_LIBRARY_FOLDER, "<frozen")) else ""


def _readLines(file: str) -> list[str]:
    import linecache

    return linecache.getlines(file)


def _listFrames(frame: FrameType | None) -> Iterator[FrameType]:
    """Yield a call in progress, then its caller, and so on."""
    while frame is not None:
        yield frame
        frame = frame.f_back


def _getCode(function: object) -> CodeType | None:
    return getattr(function, "__code__", None)


def _findDefinition(function: object) -> _Place | None:
    """Return the place of a function's def line, if it has one."""
    code = _getCode(function)
    if code is None:
        return None
    return _Place(code.co_filename, code.co_firstlineno, code.co_name)


def _suggest(word: str, names: Iterable[str], form: str, cutoff: float) -> str:
    """Return "Did you mean ...?" with the closest name, or "" if none is close.

    The name is put in the {} of the form. The cutoff is how alike the two must
    be, from 0 to 1.
    """
    import difflib

    known = {name.lower(): name for name in names if not name.startswith("_")}
    close = difflib.get_close_matches(word.lower(), known, n=1, cutoff=cutoff)
    if not close or known[close[0]] == word:
        return ""
    return f"Did you mean {form.format(known[close[0]])}?"


def _guessHandler(name: str) -> str | None:
    """Return the keyword of the handler that a name is, or is nearly, for."""
    known = {}
    for keyword, (laterName, method) in _HANDLERS.items():
        known[method.lower()] = keyword
        for each in [laterName, *_GUESSED_NAMES.get(keyword, "").split()]:
            known[each.lower()] = known["on" + each.lower()] = keyword
    word = name.lower().replace("_", "")
    if word not in known and re.match("(on)?(key|mouse|timer|redraw).", word):
        import difflib

        close = difflib.get_close_matches(word, known, n=1, cutoff=0.85)
        word = close[0] if close else word
    return known.get(word)


class _Advisor:
    """Tells a beginner what is wrong, where, and what to write instead."""

    def __init__(
        self, model: object, handlers: dict[str, Handler], passesData: bool
    ) -> None:
        self.model = model
        self.handlers = handlers
        self.modelName = "data" if passesData else "self"
        self.lastCalled = "initFn"  # the keyword of the latest handler
        self.warnings: set[str] = set()  # each is only printed once
        self.seenImages: weakref.WeakSet[tkinter.Image] = weakref.WeakSet()
        self.newImages: list[tuple[weakref.ref[Any], _Place | None]] = []
        self.ownPackages = self.findOwnPackages()
        self.runPlace = self.findOwnPlace(sys._getframe())  # the call of run()

    # Finding the place

    def findOwnPackages(self) -> set[str]:
        """Return where the program lives, in case pip has installed it."""
        packages: set[str | None] = {""}
        for frame in _listFrames(sys._getframe()):
            callersPackage = _getPackage(frame.f_code.co_filename)
            if callersPackage is not None:
                packages.add(callersPackage)
                break
        for handler in self.handlers.values():
            if place := _findDefinition(handler):
                packages.add(_getPackage(place.file))
        return {package for package in packages if package is not None}

    def isOwn(self, file: str) -> bool:
        """Whether a file is the program's, and not a library's."""
        return _getPackage(file) in self.ownPackages

    def findOwnPlace(self, frame: FrameType | None) -> _Place | None:
        """Return the program's innermost line among the calls in progress."""
        for each in _listFrames(frame):
            code = each.f_code
            if self.isOwn(code.co_filename):
                return _Place(code.co_filename, each.f_lineno, code.co_name)
        return None

    def findMatches(self, pattern: str) -> Iterator[tuple[_Place, str]]:
        """Yield each place where the program's code matches, and the text."""
        places = [_findDefinition(each) for each in self.handlers.values()]
        places.append(self.runPlace)
        for file in dict.fromkeys(place.file for place in places if place):
            for number, line in enumerate(_readLines(file), 1):
                if not line.lstrip().startswith("#"):
                    for match in re.finditer(pattern, line):
                        yield _Place(file, number), match[0]

    def search(self, pattern: str) -> list[_Place]:
        """List the places where the program's code matches a pattern."""
        return [place for place, _ in self.findMatches(pattern)]

    # Warnings, for mistakes that raise no error

    def warn(self, words: str, place: _Place | None = None) -> None:
        """Print a warning about a place, or about the line that is running."""
        place = place or self.findOwnPlace(sys._getframe())
        message = f"{_describePlace(place)}\nWarning: {words}\n"
        if message not in self.warnings:
            self.warnings.add(message)
            print(message, file=sys.stderr)

    def checkKeywords(self, fields: _Options) -> None:
        """Refuse a misspelled handler, and warn of a misspelled setting."""
        handlerNames = list(_HANDLERS)
        handlerNames += [names.laterName for names in _HANDLERS.values()]
        for name, value in fields.items():
            if name in _SETTINGS:
                continue
            guess = _suggest(name, handlerNames, "{}", cutoff=0.8)
            if guess and callable(value):
                raise TypeError(f"run() has no handler called {name}. {guess}")
            guess = _suggest(name, _SETTINGS, "{}", cutoff=0.8)
            useAsField = rf"""[.'"]{name}\b"""
            if guess and not self.search(useAsField):
                self.warn(f"run() has no setting called {name}. {guess}")

    def checkHandlers(self, definitions: _Options) -> None:
        """Warn of mistakes in the handlers that can be seen before they run."""
        for name, function in definitions.items():
            keyword = _guessHandler(name) if _getCode(function) else None
            if keyword is not None and keyword not in self.handlers:
                self.checkForgottenHandler(keyword, name, function)
        self.checkKeysyms()

    def checkForgottenHandler(
        self, keyword: str, name: str, function: Handler
    ) -> None:
        """Warn of a function that is named like a handler, and never used."""
        isOnlyDefined = len(self.search(rf"\b{name}\b")) == 1
        if isOnlyDefined:
            if self.modelName == "self":
                advice = f"Name it {_HANDLERS[keyword].method}."
            else:
                advice = f"Add {keyword}={name} to run()."
            place = _findDefinition(function)
            self.warn(f"{name} is never called. {advice}", place)

    def checkKeysyms(self) -> None:
        """Warn if the key handler waits for "left", when Tk says "Left"."""
        code = _getCode(self.handlers.get("keyFn"))
        if code is None or "keysym" not in code.co_names:
            return
        for text in code.co_consts:
            if not (isinstance(text, str) and text.isalpha()):
                continue
            keysym = _findKeysym(text)
            if keysym and keysym not in code.co_consts:
                words = f'event.keysym is never "{text}". Write "{keysym}".'
                for place in self.search(rf"""\.keysym *== *["']{text}["']"""):
                    self.warn(words, place)

    def checkKey(self, key: str) -> None:
        """Warn if no key has this name."""
        if not _findKeysym(key):
            guess = _suggest(key, _KEYSYMS.values(), '"{}"', cutoff=0.6)
            advice = guess or 'Give a character, or a name such as "Left".'
            self.warn(f'No key is called "{key}". {advice}')

    def checkSettings(self, firstFields: _Options) -> None:
        """Warn of fields that init has set in vain, to change the window."""
        settings = {name.lower(): name for name in _SETTINGS}
        for name, value in list(vars(self.model).items()):
            setting = settings.get(name.lower(), name)
            first = firstFields.get(name, getattr(type(self.model), name, None))
            if name in ("width", "height") and value != first:
                words = (
                    f"Setting {name} here doesn't resize the window."
                    f" Give it at the start, as in run({name}={value!r})."
                )
            elif setting != name and len(self.search(rf"\.{name}\b")) == 1:
                words = (
                    f"Nothing reads the field {name}. Did you mean {setting}?"
                )
            else:
                continue
            assignments = self.search(rf"\.{name}\b[\w\s.,]*=(?!=)")
            self.warn(words, assignments[0] if assignments else self.runPlace)

    def noteImage(self, image: object) -> None:
        """Remember where an image is first drawn, without keeping it alive."""
        if isinstance(image, tkinter.Image) and image not in self.seenImages:
            self.seenImages.add(image)
            place = self.findOwnPlace(sys._getframe())
            self.newImages.append((weakref.ref(image), place))

    def checkImages(self) -> None:
        """Warn of images, first drawn in this frame, that can't be seen."""
        while self.newImages:
            reference, place = self.newImages.pop()
            image = reference()
            if image is None:
                words = (
                    "This image won't show: Python throws it away when the"
                    " function ends. Use loadImage(), or load it in init and"
                    " keep it in data."
                )
                self.warn(words, place)
            elif "." in str(image) and not image.width():
                # PhotoImage("c1.gif") takes the file's name for its own name.
                advice = f'Load it with PhotoImage(file="{image}").'
                self.warn(f"This image is empty. {advice}", place)

    def reportChange(self, field: str, error: ModelViewError) -> None:
        """Raise the error for a field that changed during a draw.

        If the program has other threads, one of them may have changed it. Then
        there is only a warning, or nothing if a thread clearly uses the field.
        """
        frames = self.listOtherThreadsFrames()
        if not frames:
            raise error
        value = getattr(self.model, field, object())
        for frame in frames:
            hasValue = any(each is value for each in frame.f_locals.values())
            if hasValue or field in frame.f_code.co_names:
                return
        words = f"{error} (If one of your threads did it, all is well.)"
        self.warn(words, _findDefinition(self.handlers.get("drawFn")))

    def listOtherThreadsFrames(self) -> list[FrameType]:
        """List the program's own calls that are running in other threads."""
        frames = []
        for thread, innermost in sys._current_frames().items():
            if thread != threading.get_ident():
                frames += list(_listFrames(innermost))
        return [each for each in frames if self.isOwn(each.f_code.co_filename)]

    # Errors

    def report(self, error: BaseException) -> str:
        """Print what went wrong and the traceback, and return the former."""
        import logging

        handler = self.handlers.get(self.lastCalled)
        places, tracebackText = self.getOwnTraceback(error)
        words = self.adviseOnParameters(error)
        misusedField = re.match(r"data\.(step|timerDelay) ", str(error))
        if words:
            places = []  # the mistake is in the handler's def line
        elif misusedField:  # it is where the program set that field
            places = self.search(rf"\b{misusedField[1]} *=(?!=)")[:1]
        place = places[-1] if places else _findDefinition(handler)
        where = _describePlace(place or self.runPlace)
        message = f"{where}\n{words or self.explain(error)}"

        print(message + "\n", file=sys.stderr)
        if tracebackText:
            print(tracebackText, file=sys.stderr)
        logger = logging.getLogger("eventBasedAnimation")
        if logger.handlers:  # a tool has asked to hear of errors
            logger.error(message, exc_info=error)
        return message

    def findHandlerDepth(self, error: BaseException) -> int | None:
        """Return where in a traceback the last handler is, if it ever began."""
        import traceback

        code = _getCode(self.handlers.get(self.lastCalled))
        calls = traceback.walk_tb(error.__traceback__)
        for depth, (frame, _) in enumerate(calls):
            if frame.f_code is code:
                return depth
        return None

    def getOwnTraceback(self, error: BaseException) -> tuple[list[_Place], str]:
        """Return the program's part of a traceback, as places and as text."""
        from traceback import TracebackException

        whole = TracebackException.from_exception(error)
        del whole.stack[: self.findHandlerDepth(error) or 0]
        link: TracebackException | None = whole
        while link is not None:  # one error may have led to another
            link.stack[:] = [f for f in link.stack if self.isOwn(f.filename)]
            link = link.__cause__ or link.__context__
        if not whole.stack:
            return [], ""
        places = [
            _Place(f.filename, f.lineno or 0, f.name) for f in whole.stack
        ]
        moduleNames = (
            rf"(?m)^(_tkinter|{__name__})\."  # as in _tkinter.TclError
        )
        return places, re.sub(moduleNames, "", "".join(whole.format()))

    def listParameters(self, keyword: str) -> list[str]:
        """List the parameters that a handler should have."""
        names = []
        if keyword == "drawFn":
            names = ["canvas"]
        elif keyword.startswith(("mouse", "key", "rightMouse")):
            names = ["event"]
        if self.modelName == "self":
            return ["self", *names]
        return [*names, "data"]

    def adviseOnParameters(self, error: BaseException) -> str:
        """Explain an error that comes from the handler's parameters, if so."""
        code = _getCode(self.handlers.get(self.lastCalled))
        if code is None or not isinstance(error, TypeError | AttributeError):
            return ""
        name = code.co_name
        wanted = self.listParameters(self.lastCalled)
        actual = list(code.co_varnames[: code.co_argcount])
        advice = f"Write: def {name}({', '.join(wanted)}):"
        neverBegan = self.findHandlerDepth(error) is None
        if neverBegan and "positional argument" in str(error):
            gets = " and ".join(wanted)
            takes = " and ".join(actual) or "nothing"
            return f"{name} is given {gets}, but it takes {takes}.\n{advice}"
        isPair = len(wanted) == len(actual) == 2
        if isPair and actual[0] in ("data", "app") and actual[1] != "data":
            return f"{name} has its parameters the wrong way round.\n{advice}"
        return ""

    def explain(self, error: BaseException) -> str:
        """Return Python's words for an error, with any advice that fits."""
        if isinstance(error, AttributeError) and error.obj is self.model:
            return self.explainMissingField(error.name or "")
        words = f"{type(error).__name__}: {error}".removesuffix(": ")
        for pattern, advice in _ADVICE:
            match = re.search(pattern, words)
            if match is None:
                continue
            word = match[1] if match.groups() else ""
            if isinstance(advice, str):
                text = advice.format(model=self.modelName, word=word)
            else:
                text = advice(self, word)
            if text:
                return f"{words}\n{text}"
        return words

    def explainMissingField(self, name: str) -> str:
        model = self.modelName
        guess = _suggest(name, dir(self.model), model + ".{}", cutoff=0.7)
        advice = guess or f"Give it a first value in init: {model}.{name} = ..."
        return f"{model} has no field called {name}. {advice}"

    # The methods that _ADVICE names. Each returns "" if it has nothing to say.

    def suggestField(self, name: str) -> str:
        if name in vars(self.model):
            return f"Did you mean {self.modelName}.{name}?"
        return ""

    def suggestRenaming(self, name: str) -> str:
        """Advise on a variable that has taken the name of a function."""
        if not self.search(rf"(?<![\w.])(?<!def ){name}\("):
            return ""
        return (
            f"{name} is the name of a function, and also of a variable here."
            " Give the variable another name."
        )

    def isAssigned(self, name: str) -> bool:
        """Whether the program has a variable with this name, anywhere."""
        return bool(self.search(rf"(?<![\w.]){name} *[-+]?=(?!=)"))

    def suggestImport(self, name: str) -> str:
        import random

        if self.isAssigned(name):
            return ""
        if name in sys.stdlib_module_names or name == __name__:
            return f"Write import {name} at the top of your file."
        for module in (tkinter, random, math):
            if name in dir(module):
                return f"Write from {module.__name__} import {name}"
        if name in _FUNCTIONS:
            return f"Write from {__name__} import {name}"
        return ""

    def suggestName(self, name: str) -> str:
        handler = self.handlers.get(self.lastCalled)
        names = [*getattr(handler, "__globals__", {}), "True", "False", "None"]
        return _suggest(name, names, "{}", cutoff=0.85)

    def suggestFunction(self, name: str) -> str:
        """Advise on a name that is called, but that no def line defines."""
        isCalled = self.search(rf"(?<![\w.])(?<!def ){name}\(")
        if not isCalled or self.isAssigned(name):
            return ""
        if self.search(rf"\bdef {name}\("):
            if self.modelName == "self":
                return f"If {name} is a method, call it as self.{name}()."
            return f"Check that def {name} isn't indented inside a function."
        return (
            f"There is no function called {name}. Check its spelling, or"
            f" write it: def {name}(...):"
        )

    def suggestShape(self, name: str) -> str:
        names = [each for each in vars(tkinter.Canvas) if "create_" in each]
        longer = [full for full in names if full.startswith(name)]
        return _suggest(name, longer or names, "canvas.{}", cutoff=0.5)

    def suggestColor(self, color: str) -> str:
        color = color.replace("lite", "light")
        guess = _suggest(color, _USUAL_COLORS, '"{}"', cutoff=0.6)
        return f'{guess} A color can also be written as "#3080ff".'.lstrip()

    def suggestOption(self, name: str) -> str:
        return _suggest(name, _USUAL_OPTIONS, "{}=", cutoff=0.7)

    def suggestFile(self, path: str) -> str:
        """Say whether a missing file has the wrong folder or the wrong name."""
        folder, name = os.path.split(os.path.abspath(path))
        ending = os.path.splitext(name)[1].lower()
        files = os.listdir(folder) if os.path.isdir(folder) else []
        similar = [f for f in files if os.path.splitext(f)[1] == ending]
        home = os.path.dirname(self.runPlace.file) if self.runPlace else ""
        if not similar or os.path.exists(os.path.join(home, path)):
            advice = "loadImage() looks beside your program."
            return f"It was looked for in {folder}. {advice}"
        if "c1.gif" in similar and "c13.gif" in similar:
            advice = "The cards are c1.gif to c13.gif, and likewise d, h and s."
        else:
            advice = _suggest(name, similar, "{}", cutoff=0.6)
        return f"There is no {name} in {folder}. {advice}".strip()

    def findLostList(self, _: str) -> str:
        """Look for a line such as `cards = cards.sort()`, which gives None."""
        changers = r"shuffle|\.(sort|reverse|append|extend|insert|remove)"
        pattern = rf"(=|return) *[\w.]*({changers})\("
        for place, text in self.findMatches(pattern):
            call = re.findall(r"[\w.]+", text)[-1]
            return (
                f"On line {place.line}, {call}() gives back None. Call it on a"
                " line by itself, with no = or return."
            )
        return ""


# Each row has a pattern for an error's words, and then some advice or a method
# that finds some. The first row that gives any advice is used. In the advice,
# {word} is what the pattern's parentheses matched, and {model} is data or self.
_UNKNOWN = r"(?:NameError|UnboundLocalError).*?"
_UNKNOWN_NAME = _UNKNOWN + r"'(\w+)'"
_ADVICE: list[tuple[str, str | Callable[[_Advisor, str], str]]] = [
    (
        "KeyboardInterrupt",
        "Ctrl-C stopped it here. If this is in a loop, what would end the"
        " loop?",
    ),
    (_UNKNOWN_NAME, _Advisor.suggestField),
    (r"UnboundLocalError.*?'(\w+)'", _Advisor.suggestRenaming),
    (
        _UNKNOWN + "'canvas'",
        "Only the draw handler has the canvas. Change {model} here, and draw it"
        " there.",
    ),
    (
        _UNKNOWN + "'event'",
        "Only mouse and key handlers have an event. There, keep what you need"
        " in {model}.",
    ),
    (
        _UNKNOWN + "'data'",
        "Give this function a parameter called data, and pass it in.",
    ),
    (_UNKNOWN_NAME, _Advisor.suggestImport),
    (_UNKNOWN_NAME, _Advisor.suggestName),
    (_UNKNOWN_NAME, _Advisor.suggestFunction),
    (
        _UNKNOWN_NAME,
        "A variable only lasts inside its function. To keep one, set"
        " {model}.{word} in init.",
    ),
    ("NoneType", _Advisor.findLostList),
    (
        "'Canvas' object.*[cC]ircle",
        "A circle is canvas.create_oval(x - r, y - r, x + r, y + r).",
    ),
    (r"'Canvas' object.*'(\w+)'", _Advisor.suggestShape),
    (
        "'Event' object has no",
        "A key is event.keysym, and the mouse is at event.x and event.y.",
    ),
    (
        "concatenate str",
        'To join a number to text, write str(number), or f"Score: {{score}}".',
    ),
    (
        "IndexError.*range",
        "A list of n items has the indexes 0 to n - 1. Check the index before"
        " you use it.",
    ),
    ('color name "(.*)"', _Advisor.suggestColor),
    (r'unknown option "-(\w+)', _Advisor.suggestOption),
    (
        r'unknown option "-(\w+)',
        "This shape doesn't take {word}=. Its color is fill=.",
    ),
    (
        "TclError.*coord",
        "Rectangles, ovals and lines take x0, y0, x1, y1. Text and images take"
        " x, y.",
    ),
    (
        'screen distance.*"(.*)"',
        "A size or a place must be a number. For words or a color: Write"
        ' text="{word}" or fill="{word}".',
    ),
    (
        "bad anchor",
        'An anchor is "center", or a point of the compass in lower case: "nw".',
    ),
    (
        "TclError: (?:expected integer|bad font)",
        'A font is a family and a whole size, as in ("Times New Roman", 20).',
    ),
    (
        'image "(.*)" does.*exist',
        'image= takes a picture, not its name: image=loadImage("{word}").',
    ),
    ('couldn\'t open "(.*?)"', _Advisor.suggestFile),
    (
        "TclError.*recognize",
        "PhotoImage reads only GIF and PNG. With Pillow, loadImage() reads JPEG"
        " too.",
    ),
]


def _adviseOnHang(line: str) -> str:
    """Return advice for a handler that is stuck on this line of code."""
    if "input(" in line:
        return (
            "It is waiting for you to type here. getUserInput() asks in a"
            " window."
        )
    if "sleep(" in line:
        return "To wait, count ticks in the timer handler. Ctrl-C stops it."
    return "If it is stuck in a loop, press Ctrl-C here to stop it."


class _Watchdog:
    """Reports a handler that is taking long, and lets Ctrl-C stop it."""

    # Seconds that a handler may run before it is reported, and before Ctrl-C
    # stops just that handler and not the whole program.
    PATIENCE = 3.0
    STUCK = 0.5
    now = staticmethod(time.perf_counter)  # the real clock, even under drive()

    def __init__(self, advisor: _Advisor) -> None:
        self.advisor = advisor
        self.busySince = 0.0
        self.wasInterrupted = False  # Ctrl-C has asked the program to quit
        self.calls: list[FrameType] = []  # of watch(); a dialog can nest them

    def isInHandler(self) -> bool:
        return bool(self.calls)

    def watch(self, action: Handler, *arguments: object) -> None:
        """Call a function, and keep track of how long it has been running."""
        self.calls.append(sys._getframe())
        self.busySince = self.now()
        try:
            action(*arguments)
        finally:
            self.calls.pop()
            self.busySince = self.now()

    def getBusySeconds(self, innermost: FrameType | None) -> float:
        """Return how long a handler has run since it last showed a dialog."""
        for frame in _listFrames(innermost):
            if frame in self.calls:
                return self.now() - self.busySince
            module = frame.f_globals.get("__name__", "")
            function = frame.f_code.co_name
            isWaiting = function.startswith(("wait_", "show", "mainloop"))
            if module.startswith("tkinter") and isWaiting:
                self.busySince = self.now()
                break
        return 0

    def interrupt(self, signalNumber: int, frame: FrameType | None) -> None:
        """Handle Ctrl-C: stop a handler that is stuck, or else ask to quit."""
        busySeconds = self.getBusySeconds(frame)
        isSecondPress = self.wasInterrupted and busySeconds > 0
        if busySeconds > self.STUCK or isSecondPress:
            self.wasInterrupted = False
            raise KeyboardInterrupt
        self.wasInterrupted = True

    def lookForHangs(self, thread: int, isOver: threading.Event) -> None:
        """Look at another thread now and then, and report each hang once."""
        lastReported = None
        while not isOver.wait(self.PATIENCE / 6):
            if not self.isInHandler():
                continue
            frame = sys._current_frames().get(thread)
            since = self.busySince
            isHung = self.getBusySeconds(frame) > self.PATIENCE
            if isHung and since != lastReported:
                lastReported = since
                print(self.describeHang(frame), file=sys.stderr, flush=True)
            del frame  # Tk's objects must not be freed by this thread

    def describeHang(self, frame: FrameType | None) -> str:
        code = _getCode(self.advisor.handlers.get(self.advisor.lastCalled))
        words = f"{code.co_name if code else 'A handler'} is taking long"
        line = ""
        if place := self.advisor.findOwnPlace(frame):
            file = os.path.basename(place.file)
            words += f": still in {place.function}, {file} line {place.line}"
            line = "".join(_readLines(place.file)[place.line - 1 : place.line])
        advice = _adviseOnHang(line)
        return f"\n{words}.\nThe window is frozen until it ends. {advice}"

    @contextmanager
    def watchingForHangs(self) -> Iterator[None]:
        """Look for hangs, and handle Ctrl-C, during a with block."""
        isOver = threading.Event()
        look = partial(self.lookForHangs, threading.get_ident(), isOver)
        watcher = threading.Thread(target=look, daemon=True)
        watcher.start()
        previous = None
        with suppress(ValueError):  # only the main thread gets signals
            previous = signal.signal(signal.SIGINT, self.interrupt)
        try:
            yield
        finally:
            isOver.set()
            watcher.join()  # so that it is not the one to free Tk's objects
            if previous is not None:
                signal.signal(signal.SIGINT, previous)
        # If the program had its own handler for Ctrl-C, tell that one too.
        isProgramsOwn = previous is not signal.default_int_handler
        if self.wasInterrupted and isProgramsOwn and callable(previous):
            previous(signal.SIGINT, None)


# ==== 8. Scaling and images ===================================================
#
# With fitToWindow, the program still works in its own units. The zoom is the
# number of pixels in one unit. A _FittedWindow chooses the zoom, and its
# _ZoomCanvas converts everything on the way to Tk and back. keepShapes and the
# loading and resizing of images are here too.

_USUAL_DPI = 96
_SMALLEST_ZOOM = 0.1


def _askForRealPixels() -> None:
    """Stop Windows from stretching the window itself, which blurs it."""
    if sys.platform == "win32":
        import ctypes

        with suppress(OSError, AttributeError):
            ctypes.windll.user32.SetProcessDPIAware()


def _findZoom(size: _Size, neededHeight: float, room: _Size) -> float:
    """Return the zoom at which a picture fits in the room.

    Before the picture is shrunk, the part below neededHeight is cut off.
    """
    width, height = size
    roomWidth, roomHeight = room
    zoom = min(roomWidth / width, roomHeight / height)
    if zoom < 1:
        zoom = min(1, roomWidth / width, roomHeight / neededHeight)
    return max(zoom, _SMALLEST_ZOOM)


def _getDensity(screenHeight: float, dpi: float) -> float:
    """Return how much to enlarge things on a screen: 1, 1.25, 1.5 and so on."""
    usualHeight = 1080
    density = max(dpi / _USUAL_DPI, screenHeight / usualHeight)
    quarters = int(4 * density + 0.1)  # nearly a quarter counts as one
    return max(1, quarters / 4)


def _chooseWindowSize(
    size: _Size,
    neededHeight: float,
    screen: _Size,
    dpi: float,
    wanted: _Size | None,
) -> _Size:
    """Return the size to open at. That is the picture's own, if it suits."""
    # The height that the title bar and a task bar take, at least and at most.
    leastBars, mostBars = 60, 80
    leastUsefulZoom = 1.125
    width, height = size
    screenWidth, screenHeight = screen
    density = _getDensity(screenHeight, dpi)
    freeHeight = screenHeight - mostBars * density
    if wanted and tuple(wanted) != size:
        return min(wanted[0], screenWidth), min(wanted[1], freeHeight)

    zoom = min(density, screenWidth / width, freeHeight / neededHeight)
    isOnScreen = width <= screenWidth and height <= screenHeight
    isClearOfBars = neededHeight + leastBars * density <= screenHeight
    if zoom < leastUsefulZoom and isOnScreen and isClearOfBars:
        return size
    windowHeight = min(height * zoom, freeHeight)
    if zoom > 1 and height * zoom > freeHeight:
        zoom = max(1, freeHeight / height)  # an enlarged picture is never cut
    return width * zoom, windowHeight


class _FittedWindow(_Window):
    """A window that can be resized.

    The canvas keeps its proportions, and stays in the middle. A second canvas
    behind it, the margin, fills the rest of the window.
    """

    SETTLING_TIME = 40  # milliseconds to wait while an edge is being dragged
    canvas: _ZoomCanvas

    def layOut(self) -> None:
        root = self.root
        self.windowSize = (0, 0)  # in pixels, when it was last fitted
        self.usualSize = self.canvas._size  # in units, as given to run()
        self.isRefitDue = False
        self.marginContents: object = None  # what was last painted there
        self.margin = tkinter.Canvas(root, highlightthickness=0, bg="white")
        self.margin.place(relwidth=1, relheight=1)
        tkinter.Misc.lower(self.margin)  # Canvas.lower is for shapes
        self.canvas.pack(expand=True)
        root.resizable(True, True)
        self.margin.bind("<Configure>", self.refitSoon)
        root.bind("<F11>", self.switchFullScreen)

    def getNeededHeight(self) -> float:
        _, height = self.usualSize
        return float(getattr(self.program.model, "neededHeight", height))

    def getWidgetsHeight(self) -> int:
        """Return the height of the widgets that the program has packed."""
        others = [w for w in self.root.pack_slaves() if w is not self.canvas]
        return sum(widget.winfo_reqheight() for widget in others)

    def afterInit(self) -> None:
        """Choose the size before the first draw, so that it is drawn once."""
        super().afterInit()
        isRestart = self.windowSize != (0, 0)
        if self.program.isOver:
            return
        if isRestart:
            self.fit(*self.windowSize)
            self.reportState()
            return
        root = self.root
        isWindows = self.system == "win32"
        width, height = _chooseWindowSize(
            self.canvas._size,
            self.getNeededHeight(),
            screen=(root.winfo_screenwidth(), root.winfo_screenheight()),
            dpi=root.winfo_fpixels("1i") if isWindows else _USUAL_DPI,
            wanted=getattr(self.program.model, "windowSize", None),
        )
        self.fit(round(width), round(height) + self.getWidgetsHeight())

    def show(self) -> None:
        root = self.root
        width, height = self.windowSize
        left = max((root.winfo_screenwidth() - width) // 2, 0)
        root.geometry(f"{width}x{height}+{left}+0")
        # Stop a window manager from trimming the window as it opens. Half a
        # second later, let the user shrink it.
        root.minsize(width, height)
        root.after(500, root.minsize, width // 5, height // 5)
        self.setState(getattr(self.program.model, "windowState", "normal"))
        root.deiconify()
        self.canvas.focus_force()

    def switchFullScreen(self, _: tkinter.Event) -> None:
        isFullScreen = self.root.attributes("-fullscreen")
        self.root.attributes("-fullscreen", not isFullScreen)

    def getState(self) -> str:
        """Return "fullscreen", "maximized" or "normal"."""
        if self.root.attributes("-fullscreen"):
            return "fullscreen"
        if self.system == "x11":
            isMaximized = self.root.attributes("-zoomed")
        else:
            isMaximized = self.root.state() == "zoomed"
        return "maximized" if isMaximized else "normal"

    def setState(self, state: str) -> None:
        if state == "fullscreen":
            self.root.attributes("-fullscreen", True)
        elif state == "maximized" and self.system == "x11":
            self.root.attributes("-zoomed", True)
        elif state == "maximized":
            self.root.after_idle(self.root.state, "zoomed")  # once it is shown

    def reportState(self) -> None:
        """Keep data.windowState up to date, if the program has that field."""
        if hasattr(self.program.model, "windowState"):
            self.program.model.windowState = self.getState()

    def refitSoon(self, _: tkinter.Event) -> None:
        if not self.isRefitDue:
            self.isRefitDue = True
            self.root.after(self.SETTLING_TIME, self.refit)

    def refit(self) -> None:
        """If the window's size has changed, scale the picture and redraw."""
        self.isRefitDue = False
        size = (self.root.winfo_width(), self.root.winfo_height())
        if size != self.windowSize and self.root.winfo_viewable():
            self.fit(*size)
            self.reportState()
            if self.getState() == "normal":  # only an `around` hears of this
                self.program.guard(self.program.call, "resized", *size)
            self.redraw()

    def fit(self, windowWidth: int, windowHeight: int) -> None:
        """Set the canvas's zoom and size, for a window of this size."""
        self.windowSize = (windowWidth, windowHeight)
        freeHeight = windowHeight - self.getWidgetsHeight()
        room = (windowWidth, freeHeight)
        zoom = _findZoom(self.usualSize, self.getNeededHeight(), room)
        if hasattr(self.program.model, "wideSize"):
            zoom = self.chooseSize(room, zoom)
        width, height = (round(side * zoom) for side in self.canvas._size)
        self.canvas._setZoom(zoom)
        self.canvas.configure(width=width, height=min(height, freeHeight))

    def chooseSize(self, room: _Size, usualZoom: float) -> float:
        """Use data.wideSize if it can be drawn larger, and return the zoom."""
        model = self.program.model
        width, leastHeight = model.wideSize
        _, roomHeight = room
        zoom = _findZoom(model.wideSize, leastHeight, room)
        size = (width, max(math.floor(roomHeight / zoom), leastHeight))
        if zoom <= usualZoom:
            size, zoom = self.usualSize, usualZoom
        self.canvas._size = model.width, model.height = size
        return zoom

    def convertEvent(self, event: tkinter.Event) -> None:
        if isinstance(event.x, int):  # Tk gives "??" where there is no x
            event.x = math.floor(event.x / self.canvas._zoom)
            event.y = math.floor(event.y / self.canvas._zoom)

    def afterDraw(self) -> None:
        super().afterDraw()
        self.paintMargin()
        hasUnscaledImages = self.canvas._images.endFrame()
        if hasUnscaledImages:
            self.root.after(1, self.redrawSoon)

    def paintMargin(self) -> None:
        """Extend the canvas's color and its bands to the window's edges."""
        canvas = self.canvas
        bands = canvas._listBands()
        contents = (bands, canvas["background"], self.windowSize)
        if contents == self.marginContents:
            return
        self.marginContents = contents
        self.margin.delete("all")
        self.margin.configure(background=canvas["background"])

        width, height = self.windowSize
        _, pictureHeight = canvas._size
        freeHeight = height - self.getWidgetsHeight()
        canvasTop = (freeHeight - canvas.winfo_reqheight()) // 2
        for band in bands:
            top = canvasTop + band.top * canvas._zoom
            bottom = canvasTop + band.bottom * canvas._zoom
            if band.top <= 0:
                top = 0
            if band.bottom >= pictureHeight - 0.5:
                bottom = height
            box = (0, top, width, bottom)
            self.margin.create_rectangle(
                box, fill=band.fill, stipple=band.stipple, width=0
            )


class _Band(NamedTuple):
    """A filled rectangle that reaches both sides of the picture."""

    top: float
    bottom: float
    fill: str
    stipple: str


class _ZoomCanvas(_Canvas):
    """Takes and gives the program's own units, whatever size it really is."""

    # The searches that find() and addtag() can make with distances, and the
    # number of distances that each one takes.
    _SEARCH_DISTANCES = {"closest": 3, "enclosed": 4, "overlapping": 4}
    _LONGEST_DASH = 255  # Tk refuses a longer one

    def __init__(self, root: tkinter.Misc, program: _Program) -> None:
        super().__init__(root, program)
        self._zoom = 1.0
        self._scaledFonts: dict[str, tuple[object, ...]] = {}
        self._images = _ZoomedImages(root)
        self._bands: dict[int, _Band] = {}  # this frame's, by their items

    def _setZoom(self, zoom: float) -> None:
        if zoom != self._zoom:
            self._zoom = zoom
            self._scaledFonts.clear()
            self._keptFonts.clear()
            self._keeper.delete("all")

    # Drawing

    @contextmanager
    def _newFrame(self) -> Iterator[None]:
        self._bands.clear()
        with super()._newFrame():
            yield

    def _draw(self, kind: str, coords: list[Any], options: _Options) -> int:
        if kind == "image":
            options = self._scaleOptions(options)
        item = self._drawItem(kind, coords, options)
        if kind == "rectangle" and options.get("fill"):
            self._noteBand(item, coords, options)
        return item

    def _drawItem(self, kind: str, coords: list[Any], options: _Options) -> int:
        """Scale a shape and create it. An image has been scaled already."""
        if self._zoom == 1:
            return super()._draw(kind, coords, options)
        # Tk would round to whole pixels, and those are quicker to hand over.
        coords = [math.floor(self._scale(number) + 0.5) for number in coords]
        # Tk's default font and default line width must be scaled too.
        if kind == "text":
            options = {"font": "TkDefaultFont"} | options
        elif kind not in ("image", "bitmap", "window"):
            options = {"width": 1} | options
        if kind != "image":
            options = self._scaleOptions(options)
        return super()._draw(kind, coords, options)

    def _noteBand(self, item: int, box: list[Any], options: _Options) -> None:
        """Remember a rectangle for the margin, if it is a band."""
        width, _ = self._size
        with suppress(TypeError, ValueError):  # its sides may not be numbers
            left, top, right, bottom = box
            if left <= 0 and right >= width:
                stipple = options.get("stipple", "")
                band = _Band(
                    float(top), float(bottom), options["fill"], stipple
                )
                self._bands[item] = band

    def _listBands(self) -> list[_Band]:
        """List this frame's bands, except for any that were deleted."""
        return [band for item, band in self._bands.items() if self.type(item)]

    # From units to pixels

    def _scale(self, distance: Any) -> float:
        try:
            return float(distance) * self._zoom
        except (TypeError, ValueError):  # Tk reads "2c", and refuses "wide"
            return self.winfo_fpixels(distance) * self._zoom

    def _scaleAll(self, distances: object) -> list[float]:
        return [self._scale(distance) for distance in _flatten(distances)]

    def _scaleOptions(self, options: _Options) -> _Options:
        """Return a shape's options, with sizes, fonts and images scaled."""
        if self._zoom == 1:
            return options
        scaled = dict(options)
        for name, value in options.items():
            if name in ("fill", "outline") or not value:
                continue
            if name == "font":
                scaled[name] = self._scaleFont(value)
            elif name.endswith("image"):
                scaled[name] = self._images.get(str(value), self._zoom)
            elif name.endswith(("width", "height")):
                scaled[name] = max(round(self._scale(value)), 1)
            elif name in ("dash", "arrowshape") and not isinstance(value, str):
                sizes = [math.ceil(size) for size in self._scaleAll(value)]
                scaled[name] = [min(size, self._LONGEST_DASH) for size in sizes]
        return scaled

    def _scaleFont(self, font: Any) -> tuple[object, ...]:
        if str(font) not in self._scaledFonts:
            family, size, *styles = self._splitFont(font)
            pixels = max(round(self._toPixels(int(size)) * self._zoom), 1)
            self._scaledFonts[str(font)] = (family, -pixels, *styles)
        return self._scaledFonts[str(font)]

    def _splitFont(self, font: Any) -> list[Any]:
        """Return a font as a list: its family, its size, and any styles."""
        isSplit = isinstance(font, tuple | list)
        words = list(self.tk.splitlist(font if isSplit else str(font)))
        if len(words) >= 2 and str(words[1]).lstrip("-").isdigit():
            return words
        parts = ["-family", "-size", "-weight", "-slant"]
        return [self.tk.call("font", "actual", font, part) for part in parts]

    def _toPixels(self, fontSize: int) -> float:
        """Convert a font's size: pixels if negative, and otherwise points."""
        if fontSize <= 0:
            return -fontSize
        if sys.platform == "win32":  # the zoom already allows for the screen
            return fontSize * _USUAL_DPI / 72
        return fontSize * self.winfo_fpixels("1p")

    def _scaleSearch(self, how: str, *arguments: Any) -> list[Any]:
        """Scale the distances in a search, such as ("closest", x, y)."""
        words = list(arguments)
        count = self._SEARCH_DISTANCES.get(how, 0)
        for index, distance in enumerate(arguments[:count]):
            if distance is not None:
                words[index] = self._scale(distance)
        return [how, *words]

    # tkinter's methods that take or give distances

    def bbox(self, *items: Any) -> Any:
        box = super().bbox(*items)
        return box and tuple(round(side / self._zoom) for side in box)

    def coords(self, item: Any, *points: Any) -> Any:
        pixels: Any = super().coords(item, *self._scaleAll(points))
        return [number / self._zoom for number in pixels]

    def move(self, item: Any, *distances: Any) -> None:
        super().move(item, *self._scaleAll(distances))

    def moveto(self, tagOrId: Any, x: Any = "", y: Any = "") -> None:
        x, y = ("" if side == "" else self._scale(side) for side in (x, y))
        super().moveto(tagOrId, x, y)

    def scale(self, item: Any, *numbers: Any) -> None:
        origin, factors = numbers[:2], numbers[2:]
        super().scale(item, *self._scaleAll(origin), *factors)

    def find(self, *search: Any) -> Any:
        search = tuple(self._scaleSearch(*search))
        return super().find(*search)  # type: ignore[no-untyped-call]

    def addtag(self, tag: str, *search: Any) -> None:
        search = tuple(self._scaleSearch(*search))
        super().addtag(tag, *search)  # type: ignore[no-untyped-call]

    def itemconfigure(self, tagOrId: Any, cnf: Any = None, **more: Any) -> Any:
        if isinstance(cnf, dict):
            cnf = self._scaleOptions(cnf)
        return super().itemconfigure(tagOrId, cnf, **self._scaleOptions(more))

    itemconfig = itemconfigure


# All that decides how a shape looks: the zoom, its kind, coords and options.
_ShapeKey = tuple[object, ...]


class _ShapeKeepingCanvas(_ZoomCanvas):
    """The canvas for keepShapes=True, which is not cleared between frames.

    Tk repaints the area of everything that is deleted or created, and in a
    large window that is slow. So when a shape is the same as one in the last
    frame, it takes over that shape's item. The last frame's other items, the
    leftovers, are deleted when the draw handler returns.
    """

    def __init__(self, root: tkinter.Misc, program: _Program) -> None:
        super().__init__(root, program)
        self._drawn: dict[int, _ShapeKey] = {}  # this frame's, lowest first
        self._leftovers: dict[_ShapeKey, list[int]] = {}
        self._oldLayers: dict[int, int] = {}  # in the last frame; 0 was lowest
        self._highestReused = -1  # the highest of those layers so far

    @contextmanager
    def _newFrame(self) -> Iterator[None]:
        self._bands.clear()
        self._oldLayers.clear()
        for layer, (item, key) in enumerate(self._drawn.items()):
            self._leftovers.setdefault(key, []).append(item)
            self._oldLayers[item] = layer
        self._drawn = {}
        self._highestReused = -1
        try:
            yield
        finally:
            self._deleteLeftovers()

    def _drawItem(self, kind: str, coords: list[Any], options: _Options) -> int:
        """Reuse a leftover that looks the same, or else create an item."""
        # The values are compared as text. That way 1 and 1.0 differ, a list
        # can't change afterward, and no image is kept alive.
        values = [v if type(v) is str else (str(v),) for v in options.values()]
        key = (self._zoom, kind, *coords, *options, *values)
        if same := self._leftovers.get(key):
            item = same.pop(0)
        else:
            item = super()._drawItem(kind, coords, options)
            if kind == "text":
                self._repaintAround(item)
        self._putOnTop(item)
        self._drawn[item] = key
        return item

    def _putOnTop(self, item: int) -> None:
        """Put an item above those that this frame has drawn so far.

        It must stay under the leftovers that were above those, since they may
        be reused next. Tk repaints whatever is moved, so most are not.
        """
        oldLayer = self._oldLayers.get(item, -1)
        if oldLayer > self._highestReused:
            self._highestReused = oldLayer  # it is in the right place already
        elif self._drawn:
            super().tag_raise(item, next(reversed(self._drawn)))
        else:
            super().tag_lower(item)

    def _deleteLeftovers(self) -> None:
        for key, items in self._leftovers.items():
            for item in items:
                self._deleteItem(item, key)
        self._leftovers.clear()

    def _deleteItem(self, item: int, key: _ShapeKey) -> None:
        _, kind, *_ = key
        if kind == "text":
            self._repaintAround(item)
        super().delete(item)

    def _repaintAround(self, text: int) -> None:
        """Have Tk repaint a text that comes or goes, and the area around it.

        Italics and accents stick out of the box that Tk would repaint. So tell
        Tk that a larger area has been uncovered, as if by another window.
        """
        box = tkinter.Canvas.bbox(self, text)  # in pixels
        if box is not None:
            left, top, right, bottom = box
            extra = (bottom - top) // 2
            self.event_generate(
                "<Expose>",
                x=left - extra,
                y=top - extra,
                width=right - left + 2 * extra,
                height=bottom - top + 2 * extra,
            )

    def delete(self, *tagsOrIds: Any) -> None:
        """Delete shapes of this frame. The leftovers may still be needed."""
        for tagOrId in tagsOrIds:
            for item in self.find_withtag(tagOrId):
                if item in self._drawn:
                    self._deleteItem(item, self._drawn.pop(item))

    def coords(self, item: Any, *points: Any) -> Any:
        if points:
            self._refuseChange()
        return super().coords(item)

    def _refuseChange(self, *arguments: Any, **options: Any) -> NoReturn:
        """A changed item would be reused as if it were still the old shape."""
        raise RuntimeError(
            "With keepShapes=True, a shape can't be changed once it is made."
            " Create it as it should look, or leave keepShapes out."
        )

    move = moveto = scale = itemconfigure = itemconfig = _refuseChange
    tag_raise = tkraise = lift = tag_lower = lower = _refuseChange
    addtag = dtag = insert = dchars = _refuseChange


class _ZoomedCopy(NamedTuple):
    image: PhotoImage
    zoom: float
    source: str | int  # the original's file, or else a hash of its pixels


class _ZoomedImages:
    """Keeps a copy of each image at the current zoom.

    Only a few copies are made in each frame, so that resizing the window never
    stalls. Until an image has had its turn, its last copy is shown.
    """

    SECONDS_PER_FRAME = 0.02

    def __init__(self, root: tkinter.Misc) -> None:
        self.root = root
        self.copies: dict[str, _ZoomedCopy] = {}  # by the original's name
        self.secondsSpent = 0.0  # in this frame
        self.isFirstFrame = True  # which takes as long as it needs
        self.isBehind = False  # an image had to wait in this frame

    def get(self, name: str, zoom: float) -> PhotoImage | str:
        """Return the image to show in place of the one with this name."""
        call = self.root.tk.call
        copy = self.copies.get(name)
        if copy is None and str(call("image", "type", name)) != "photo":
            return name  # a bitmap, which can't be scaled
        source: str | int = str(call(name, "cget", "-file"))
        if not source:  # the program paints this one, so it may have changed
            source = hash(call(name, "data", "-format", "ppm"))
        if copy is not None and (copy.zoom, copy.source) == (zoom, source):
            return copy.image
        if self.secondsSpent > self.SECONDS_PER_FRAME and not self.isFirstFrame:
            self.isBehind = True
            return name if copy is None else copy.image
        started = time.perf_counter()
        image = _resizeImage(self.root, name, zoom)
        self.copies[name] = _ZoomedCopy(image, zoom, source)
        self.secondsSpent += time.perf_counter() - started
        return image

    def endFrame(self) -> bool:
        """Return whether some images are still waiting to be scaled."""
        if self.secondsSpent > 0:  # drop the copies of images that have gone
            existing = {str(name) for name in self.root.image_names()}
            for name in self.copies.keys() - existing:
                del self.copies[name]
        wasBehind = self.isBehind
        self.isBehind = False
        self.isFirstFrame = False
        self.secondsSpent = 0
        return wasBehind


def _findFile(path: str | os.PathLike[str], folder: str) -> str:
    """Return the full path of a file in this folder, or the working folder."""
    places = [os.path.abspath(os.path.join(folder, path))]
    if os.path.abspath(path) not in places:
        places.append(os.path.abspath(path))
    for place in places:
        if os.path.isfile(place):
            return place
    where = " or in ".join(os.path.dirname(place) for place in places)
    raise FileNotFoundError(f"There is no {os.path.basename(path)} in {where}")


def _scaleSize(size: tuple[int, int], zoom: float) -> tuple[int, int]:
    width, height = size
    return max(round(width * zoom), 1), max(round(height * zoom), 1)


def _openImage(path: str, scale: float) -> PhotoImage:
    """Load an image with Tk if it can read the file, or else with Pillow."""
    if not scale > 0:
        raise ValueError(
            "scale must be above 0, such as 0.5 for half the size, not"
            f" {scale!r}"
        )
    root = _getDefaultRoot()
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
            size = _scaleSize(file.size, scale)
        return _resizeWithPillow(root, path, size)
    return image if scale == 1 else _resizeImage(root, str(image), scale)


def _readImageSize(contents: bytes) -> tuple[int, int] | None:
    """Read the size from the start of a GIF, PNG or PPM file."""
    if len(contents) >= 24 and contents.startswith(b"GIF8"):
        width, height = struct.unpack_from("<HH", contents, offset=6)
        return width, height
    if len(contents) >= 24 and contents.startswith(b"\x89PNG"):
        width, height = struct.unpack_from(">II", contents, offset=16)
        return width, height
    match = re.match(rb"P[56]\s+(\d+)\s+(\d+)", re.sub(b"#.*", b"", contents))
    return (int(match[1]), int(match[2])) if match else None


def _findLargerImage(path: str, width: int) -> str:
    """Return the best version of a file to scale to this width, or else "".

    Versions have the same name, in folders such as large and 2x. The best is
    the smallest that is wide enough, or the widest if none is.
    """
    import glob

    folder, name = os.path.split(path)
    versions = []
    for below in ["", "large", "[0-9]*x", "large/[0-9]*x"]:
        pattern = os.path.join(glob.escape(folder), below, glob.escape(name))
        for version in glob.glob(pattern):
            with suppress(OSError), open(version, "rb") as file:
                if size := _readImageSize(file.read(200)):
                    versions.append((size[0], version))
    versions.sort()
    for versionWidth, version in versions:
        if versionWidth >= width:
            return version
    return versions[-1][1] if versions else ""


def _resizeImage(root: tkinter.Misc, name: str, zoom: float) -> PhotoImage:
    """Return a scaled copy of the image that has this name in Tk."""
    width, height = _scaleSize(_measureImage(root, name), zoom)
    path = str(root.tk.call(name, "cget", "-file"))
    if path:
        path = _findLargerImage(path, width)
    with suppress(ImportError, OSError):  # no Pillow, or it can't read this
        file = path or BytesIO(root.tk.call(name, "data", "-format", "png"))
        return _resizeWithPillow(root, file, (width, height))
    if path:
        with suppress(tkinter.TclError):
            larger = PhotoImage(master=root, file=path)
            return _resizeWithoutPillow(root, str(larger), width, height)
    return _resizeWithoutPillow(root, name, width, height)


def _resizeWithPillow(
    root: tkinter.Misc, file: str | BytesIO, size: tuple[int, int]
) -> PhotoImage:
    from PIL import Image

    with Image.open(file) as source:
        image = source.convert("RGBA")
    # Tk draws partly transparent pixels six times slower. So if the original
    # has none, make each pixel of the copy either clear or solid.
    hasSoftEdges = any(image.getchannel("A").histogram()[1:255])
    image = image.resize(size, Image.Resampling.LANCZOS)
    if not hasSoftEdges:
        image.putalpha(image.getchannel("A").point([0] * 128 + [255] * 128))
    png = BytesIO()
    image.save(png, "PNG", compress_level=0)
    return PhotoImage(master=root, data=png.getvalue(), format="png")


def _readPixels(root: tkinter.Misc, name: str, background: str) -> bytes:
    """Return an image's red, green and blue bytes, as seen over a color."""
    options = ["-format", "ppm", "-background", background]
    ppm: bytes = root.tk.call(name, "data", *options)
    _, _, _, pixels = ppm.split(b"\n", 3)  # a PPM has three lines of header
    return pixels


def _resizeWithoutPillow(
    root: tkinter.Misc, name: str, width: int, height: int
) -> PhotoImage:
    """Scale an image in plain Python. Tk only scales by whole numbers."""
    oldWidth, _ = _measureImage(root, name)
    overBlack = _readPixels(root, name, "black")
    overWhite = _readPixels(root, name, "white")
    if not overBlack:
        return PhotoImage(master=root)
    pixels = bytearray(3 * width * height)
    for color in range(3):  # red, green, blue
        plane = overBlack[color::3]
        pixels[color::3] = _resizePlane(plane, oldWidth, width, height)
    header = b"P6\n%d %d\n255\n" % (width, height)
    solid = PhotoImage(master=root, data=header + pixels, format="ppm")

    # The more that the background changes a pixel, the clearer that pixel is.
    clearness = bytes(map(operator.sub, overWhite[::3], overBlack[::3]))
    clearness = _resizePlane(clearness, oldWidth, width, height)
    mask = clearness.translate(b"#" * 128 + b"." * 128)
    return _cutOut(root, solid, mask)


def _cutOut(root: tkinter.Misc, solid: PhotoImage, mask: bytes) -> PhotoImage:
    """Copy the pixels that have a # in the mask, and leave the rest clear."""
    width, height = solid.width(), solid.height()
    image = PhotoImage(master=root, width=width, height=height)
    rows = [mask[y * width : (y + 1) * width] for y in range(height)]
    top = 0
    for row, equalRows in groupby(rows):  # which are copied together
        bottom = top + len(list(equalRows))
        for span in re.finditer(b"#+", row):
            box = (span.start(), top, span.end(), bottom)
            root.tk.call(image, "copy", solid, "-from", *box, "-to", *box)
        top = bottom
    return image


def _resizePlane(plane: bytes, oldWidth: int, width: int, height: int) -> bytes:
    """Scale a picture that has one byte for each pixel, row by row."""
    starts = range(0, len(plane), oldWidth)
    rows = [plane[start : start + oldWidth] for start in starts]
    byRows = _blendLines(rows, height)
    columns = [byRows[x::oldWidth] for x in range(oldWidth)]
    byColumns = _blendLines(columns, width)
    return b"".join(byColumns[y::height] for y in range(height))


def _blendLines(lines: list[bytes], count: int) -> bytes:
    """Turn rows or columns of pixels into this many, joined end to end.

    Each new line is the average of the old ones that it lies over, weighted in
    256ths. To make that fast, a line becomes one huge integer with two bytes
    for each pixel, so that one multiplication weights all of its pixels.
    """
    oldCount = len(lines)
    spread = bytearray(2 * len(lines[0]))
    numbers = []
    for line in lines:
        spread[::2] = line
        numbers.append(int.from_bytes(spread, "little"))
    blended = []
    for new in range(count):
        # Measured so that an old line is `count` long, and a new one oldCount.
        start = new * oldCount
        total = 0
        weightSoFar = 0
        for old in range(start // count, (start + oldCount - 1) // count + 1):
            covered = min((old + 1) * count - start, oldCount)
            weight = 256 * covered // oldCount - weightSoFar
            total += numbers[old] * weight
            weightSoFar += weight
        # Keeping the upper byte of each pair divides by 256.
        blended.append(total.to_bytes(len(spread), "little")[1::2])
    return b"".join(blended)


# ==== 9. Snapshots ============================================================
#
# Tk can't save a canvas as a picture. So a snapshot reads each shape back from
# the canvas, and draws it again with a pen: an _SvgPen or a _PillowPen.

_Getter = Callable[[str], str]  # returns one of a shape's options, by name
_LINE_SPACING = 1.2  # the height of a line of text, in font sizes


def _getFontSize(font: str) -> int:
    """Return the size in pixels of a font, as Tk writes it: "Arial 12"."""
    match = re.search(r" (-?\d+)\b", font)
    size = int(match[1]) if match else 0
    if size < 0:
        return -size
    if size > 0:
        return size * 4 // 3  # from points
    return 13  # about the size of Tk's default font


def _wrapText(get: _Getter) -> list[str]:
    """Split a text into lines, taking letters to be half as wide as tall."""
    import textwrap

    lettersPerLine = 2 * int(get("width")) // _getFontSize(get("font"))
    if lettersPerLine <= 0:  # the text has no width to fit
        lettersPerLine = sys.maxsize
    lines = []
    for paragraph in get("text").split("\n"):
        lines += textwrap.wrap(paragraph, lettersPerLine) or [""]
    return lines


def _splitAnchor(anchor: str) -> _Point:
    """Return how far across and down a box an anchor is: 0, 0.5 or 1."""
    if anchor == "center":
        return 0.5, 0.5
    across = {"w": 0.0, "e": 1.0}.get(anchor[-1], 0.5)
    down = {"n": 0.0, "s": 1.0}.get(anchor[0], 0.5)
    return across, down


def _anchorBox(point: list[float], size: _Size, anchor: str) -> list[float]:
    """Return the box of this size that has its anchor at a point."""
    x, y = point
    width, height = size
    across, down = _splitAnchor(anchor)
    left, top = x - width * across, y - height * down
    return [left, top, left + width, top + height]


def _traceShape(kind: str, coords: list[float], get: _Getter) -> list[_Point]:
    """List the points along a shape. A closed one ends where it began."""
    if kind in ("line", "polygon"):
        points = list(zip(coords[::2], coords[1::2]))
    elif kind == "oval":
        points = _traceCurve(coords, start=0, extent=360)
    elif kind == "arc":
        points = _traceCurve(coords, float(get("start")), float(get("extent")))
        if get("style") == "pieslice":
            left, top, right, bottom = coords
            points.append(((left + right) / 2, (top + bottom) / 2))
    else:
        left, top, right, bottom = coords
        points = [(left, top), (right, top), (right, bottom), (left, bottom)]
    return points if _isOpen(kind, get) else points + points[:1]


def _traceCurve(box: list[float], start: float, extent: float) -> list[_Point]:
    """List points on the oval in a box, from one angle through some degrees."""
    steps = 72
    left, top, right, bottom = box
    centerX, centerY = (left + right) / 2, (top + bottom) / 2
    points = []
    for step in range(steps + 1):
        angle = math.radians(start + extent * step / steps)
        x = centerX + (right - centerX) * math.cos(angle)
        y = centerY - (bottom - centerY) * math.sin(angle)
        points.append((x, y))
    return points


def _isOpen(kind: str, get: _Getter) -> bool:
    """Whether a shape is just a line, with no inside."""
    return kind == "line" or (kind == "arc" and get("style") == "arc")


class _Paint(NamedTuple):
    """How a shape is colored. A color of "" is not painted."""

    fill: str
    outline: str
    width: float  # of the outline


def _getPaint(kind: str, get: _Getter) -> _Paint:
    width = float(get("width"))
    if kind == "line":
        return _Paint("", get("fill"), max(width, 1))
    fill = "" if _isOpen(kind, get) else get("fill")
    return _Paint(fill, get("outline"), width)


class _TextStyle(NamedTuple):
    color: str
    size: int  # in pixels
    isBold: bool
    across: float  # whether x is a line's start (0), middle (0.5) or end (1)


def _saveCanvas(canvas: tkinter.Canvas, path: str) -> None:
    """Draw a canvas's shapes again, with the pen for this kind of file."""
    size = (
        canvas.winfo_pixels(canvas["width"]),
        canvas.winfo_pixels(canvas["height"]),
    )
    penType = _SvgPen if path.lower().endswith(".svg") else _PillowPen
    pen = penType(size, _toHexColor(canvas, canvas["background"]))
    for item in canvas.find_all():
        _copyItem(canvas, item, pen)
    pen.save(path)


def _toHexColor(canvas: tkinter.Canvas, color: str) -> str:
    """Write a color as "#rrggbb". Leave "", which means none, as it is."""
    if not color:
        return ""
    red, green, blue = (part // 256 for part in canvas.winfo_rgb(color))
    return f"#{red:02x}{green:02x}{blue:02x}"


def _copyItem(
    canvas: tkinter.Canvas, item: int, pen: _SvgPen | _PillowPen
) -> None:
    """Draw one of a canvas's items with a pen."""

    def get(name: str) -> str:
        return str(canvas.tk.call(str(canvas), "itemcget", item, "-" + name))

    kind = str(canvas.type(item))
    coords = tkinter.Canvas.coords(canvas, item)  # in pixels, at any zoom
    if get("state") == "hidden" or kind in ("bitmap", "window"):
        return
    if kind == "image":
        _copyImage(canvas, coords, get, pen)
    elif kind == "text":
        _copyText(canvas, coords, get, pen)
    else:
        paint = _getPaint(kind, get)
        fill = _toHexColor(canvas, paint.fill)
        outline = _toHexColor(canvas, paint.outline)
        points = _traceShape(kind, coords, get)
        pen.drawShape(points, _Paint(fill, outline, paint.width))


def _copyImage(
    canvas: tkinter.Canvas,
    point: list[float],
    get: _Getter,
    pen: _SvgPen | _PillowPen,
) -> None:
    name = get("image")
    try:
        width, height = _measureImage(canvas, name)
        contents = canvas.tk.call(name, "data", "-format", "png")
    except tkinter.TclError:  # it has been deleted, or it is a bitmap
        return
    if contents and width and height:
        box = _anchorBox(point, (width, height), get("anchor"))
        pen.drawImage(box, contents)


def _copyText(
    canvas: tkinter.Canvas,
    point: list[float],
    get: _Getter,
    pen: _SvgPen | _PillowPen,
) -> None:
    color = _toHexColor(canvas, get("fill"))
    if not color:
        return
    x, y = point
    lines = _wrapText(get)
    size = _getFontSize(get("font"))
    lineHeight = _LINE_SPACING * size
    across, down = _splitAnchor(get("anchor"))
    top = y - down * lineHeight * len(lines)
    style = _TextStyle(color, size, "bold" in get("font"), across)
    for row, line in enumerate(lines):
        pen.drawText((x, top + (row + 0.5) * lineHeight), line, style)


class _SvgPen:
    """Writes an SVG file, which needs nothing to be installed."""

    ANCHORS = {0: "start", 0.5: "middle", 1: "end"}

    def __init__(self, size: tuple[int, int], background: str) -> None:
        width, height = size
        area = f'width="{width}" height="{height}"'
        self.parts = [
            f'<svg xmlns="http://www.w3.org/2000/svg" {area}>',
            f'<rect {area} fill="{background}"/>',
        ]

    def drawShape(self, points: list[_Point], paint: _Paint) -> None:
        path = " ".join(f"{x:g},{y:g}" for x, y in points)
        if points[0] == points[-1]:
            path += " Z"  # closed
        self.parts.append(
            f'<path d="M {path}" fill="{paint.fill or "none"}"'
            f' stroke="{paint.outline or "none"}"'
            f' stroke-width="{paint.width}"/>'
        )

    def drawText(self, point: _Point, line: str, style: _TextStyle) -> None:
        from html import escape

        x, y = point
        weight = 700 if style.isBold else 400
        self.parts.append(
            f'<text x="{x}" y="{y}" fill="{style.color}"'
            f' text-anchor="{self.ANCHORS[style.across]}"'
            ' dominant-baseline="central" font-family="sans-serif"'
            f' font-size="{style.size}" font-weight="{weight}">'
            f"{escape(line)}</text>"
        )

    def drawImage(self, box: list[float], contents: bytes) -> None:
        from base64 import b64encode

        x, y, right, bottom = box
        kind = "gif" if contents.startswith(b"GIF") else "png"
        self.parts.append(
            f'<image x="{x}" y="{y}" width="{right - x}" height="{bottom - y}"'
            f' href="data:image/{kind};base64,{b64encode(contents).decode()}"/>'
        )

    def save(self, path: str) -> None:
        with open(path, "w", encoding="utf-8") as file:
            print(*self.parts, "</svg>", sep="\n", file=file)


class _PillowPen:
    """Writes any kind of picture file that Pillow can."""

    ANCHORS = {0: "lm", 0.5: "mm", 1: "rm"}  # left, middle or right; middle

    def __init__(self, size: tuple[int, int], background: str) -> None:
        try:
            from PIL import Image, ImageDraw
        except ImportError:
            raise ValueError(
                "Without Pillow, a snapshot's name must end in .svg. For other"
                " kinds: python3 -m pip install Pillow"
            ) from None
        self.picture = Image.new("RGB", size, background)
        self.draw = ImageDraw.Draw(self.picture)

    def drawShape(self, points: list[_Point], paint: _Paint) -> None:
        if paint.fill:
            self.draw.polygon(points, paint.fill)
        width = round(paint.width)
        if paint.outline and width > 0:
            self.draw.line(points, paint.outline, width, joint="curve")

    def drawText(self, point: _Point, line: str, style: _TextStyle) -> None:
        from PIL import ImageFont

        font = ImageFont.load_default(style.size)
        anchor = self.ANCHORS[style.across]
        self.draw.text(point, line, style.color, font, anchor=anchor)

    def drawImage(self, box: list[float], contents: bytes) -> None:
        from PIL import Image

        x, y, right, bottom = box
        image = Image.open(BytesIO(contents)).convert("RGBA")
        image = image.resize((round(right - x), round(bottom - y)))
        self.picture.paste(image, (round(x), round(y)), mask=image)

    def save(self, path: str) -> None:
        self.picture.save(path)


# ==== 10. The driver ==========================================================
#
# drive() runs the same _Program as a window does, but in a _HiddenHost. A
# Driver makes up the events. The canvas is a real one, which is never shown.


class Driver:
    """A program that is running with no window. drive() makes one.

    Its methods do what a user would do. Then look at `data`, at `shapes` and
    `texts` for what is drawn, and at `messages` for what dialogs have said. An
    error in a handler is raised by the method that led to it.
    """

    # Pairs of a character and the keysym of the key that types it.
    KEY_NAMES = tuple(_CHARACTER_NAMES.items())

    def __init__(
        self,
        program: _Program,
        ownClock: bool = False,
        answers: Iterable[str | None] = (),
    ) -> None:
        """Start the program. Call drive() rather than making a Driver."""
        self._program = program
        self._host = _HiddenHost(program, list(answers))
        weakref.finalize(self, self._host.release).atexit = False
        self._clock = _FakeClock(program) if ownClock else None
        self._sinceTick = 0.0  # the seconds that wait() has let pass
        self._shapes: list[SimpleNamespace] | None = None  # once asked for
        self.data = program.model
        self.messages = self._host.messages
        self._do(program.reset)

    @property
    def shapes(self) -> list[SimpleNamespace]:
        """What is drawn, lowest first. Each has kind, coords and options."""
        if self._shapes is None:
            self._shapes = self._host.hiddenCanvas._listShapes()
        return list(self._shapes)

    @property
    def texts(self) -> list[str]:
        """The strings that are drawn, lowest first."""
        texts = [shape for shape in self.shapes if shape.kind == "text"]
        return [str(shape.options.get("text", "")) for shape in texts]

    def tick(self, count: int = 1) -> None:
        """Fire the timer, once or several times."""
        for _ in range(count):
            self._tickAfter(max(self._program.getDelay() - self._sinceTick, 0))

    def wait(self, seconds: float) -> None:
        """Tick as often as the timer would in this time, without waiting."""
        shortestDelay = 0.001
        roundingError = 1e-9
        while True:
            delay = max(self._program.getDelay(), shortestDelay)
            untilTick = max(delay - self._sinceTick, 0)
            if untilTick > seconds + roundingError:
                break
            self._tickAfter(untilTick)
            seconds -= untilTick
        self._passTime(max(seconds, 0))

    def _passTime(self, seconds: float) -> None:
        self._sinceTick += seconds
        if self._clock is not None:
            self._clock.seconds += seconds

    def _tickAfter(self, seconds: float) -> None:
        self._passTime(seconds)
        self._sinceTick = 0
        if self._program.isTicking():
            self._do(self._program.tick)

    def answer(self, *answers: str | None) -> None:
        """Give the next getUserInput() calls their answers. None cancels."""
        self._host.answers += answers

    def saveSnapshot(self, path: str | os.PathLike[str]) -> None:
        """Save what is drawn: as .svg or, with Pillow, as .png or .jpg."""
        _saveCanvas(self._host.canvas, os.fspath(path))

    def click(self, x: float, y: float) -> None:
        """Press and release the left button at a point."""
        self.mouseDown(x, y)
        self.mouseUp(x, y)

    def rightClick(self, x: float, y: float) -> None:
        """Press the right button at a point."""
        self._send("rightMouseFn", x=x, y=y, num=3)

    def mouseDown(self, x: float, y: float) -> None:
        """Press the left button at a point."""
        self._send("mouseFn", x=x, y=y, num=1)

    def mouseUp(self, x: float, y: float) -> None:
        """Release the left button at a point."""
        self._send("mouseReleaseFn", x=x, y=y, num=1, state=_LEFT_BUTTON)

    def moveTo(self, x: float, y: float) -> None:
        """Move the mouse to a point, with the left button up."""
        self._send("mouseMoveFn", x=x, y=y)

    def dragTo(self, x: float, y: float) -> None:
        """Move the mouse to a point, with the left button down."""
        self._send("mouseDragFn", x=x, y=y, state=_LEFT_BUTTON)

    def press(self, key: str, control: bool = False) -> None:
        """Press and release a key: a character, or a name such as "Left"."""
        self.keyDown(key, control)
        self.keyUp(key, control)

    def keyDown(self, key: str, control: bool = False) -> None:
        """Press a key and hold it. With control=True, Ctrl is held too."""
        self._do(self._program.pressKey, self._makeKeyEvent(key, control))

    def keyUp(self, key: str, control: bool = False) -> None:
        """Release a key."""
        self._do(self._program.releaseKey, self._makeKeyEvent(key, control))

    def loseFocus(self) -> None:
        """Give the keyboard to another window."""
        self._do(self._program.loseFocus)

    def quit(self) -> None:
        """Close the program, which calls its quit handler."""
        self._do(self._program.quit)

    def _makeKeyEvent(self, key: str, control: bool) -> tkinter.Event:
        advisor = self._program.advisor
        advisor.checkKey(key)
        keysym = _findKeysym(key) or key
        if keysym != key and len(key) > 1:
            advisor.warn(f'A window calls this key "{keysym}", not "{key}".')
        if len(keysym) == 1:
            char = keysym
        else:
            chars = [char for char, name in self.KEY_NAMES if name == keysym]
            char = chars[0] if chars else ""
        state = _CONTROL if control else 0
        if keysym == char and char.isupper():
            state |= _SHIFT
        return self._makeEvent(char=char, keysym=keysym, state=state)

    def _makeEvent(self, **details: object) -> tkinter.Event:
        """Make an event that has these fields, and defaults for Tk's others."""
        event = tkinter.Event()
        fields = vars(event)
        fields.update(x=0, y=0, x_root=0, y_root=0, state=0, time=0, delta=0)
        fields.update(char="", keysym="", num="??", keycode="??")
        fields.update(type="made up", widget=self._host.canvas)
        fields.update(details, send_event=False)
        return event

    def _send(self, keyword: str, **details: object) -> None:
        self._do(self._program.send, keyword, self._makeEvent(**details))

    def _do(self, action: Handler, *arguments: object) -> None:
        """Call one of the program's methods, as the program that is running."""
        self._shapes = None
        clock = self._clock.installed() if self._clock else nullcontext()
        with _asDefaultRoot(self._host.root), clock:
            with _inContext(program=self._program):
                action(*arguments)
        _cancelTimers(self._host.root)  # or they would run in a later window


class _FakeClock:
    """Replaces the time module's functions, for drive(ownClock=True)."""

    CLOCKS = ("time", "monotonic", "perf_counter")
    SECONDS_PER_READING = 1e-6  # so that a loop that watches the clock can end

    def __init__(self, program: _Program) -> None:
        self.seconds = 0.0  # since the start
        self.fakes: dict[str, Handler] = {"sleep": self.sleep}
        for name in self.CLOCKS:
            start = getattr(time, name)()
            self.fakes[name] = partial(self.read, start)
        # After `from time import time`, a program has its own name for it.
        handlers = program.handlers.values()
        self.namespaces = [getattr(h, "__globals__", {}) for h in handlers]
        self.namespaces.append(vars(time))

    def read(self, start: float) -> float:
        self.seconds += self.SECONDS_PER_READING
        return start + self.seconds

    def sleep(self, seconds: float) -> None:
        self.seconds += seconds

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Put the fake functions in place of the real ones, in a with block."""
        with ExitStack() as undo:
            for namespace, name in product(self.namespaces, self.fakes):
                real = getattr(time, name)
                if namespace.get(name) is real:
                    undo.callback(namespace.update, {name: real})
                    namespace[name] = self.fakes[name]
            yield


class _HiddenHost:
    """Hosts a driven program in a hidden window. Nothing waits for a timer."""

    system = "headless"
    sharedRoot: tkinter.Tk | None = (
        None  # one serves all, as it is slow to make
    )
    count = 0  # of the hosts that have not been released

    def __init__(self, program: _Program, answers: list[str | None]) -> None:
        self.program = program
        self.answers = answers
        self.messages: list[str] = []
        self.thread = threading.current_thread()
        self.root = self.getRoot()
        self.window = tkinter.Toplevel(self.root)
        self.window.withdraw()
        self.hiddenCanvas = _HiddenCanvas(self.window, program)
        self.canvas: _Canvas = self.hiddenCanvas
        program.host = self
        _HiddenHost.count += 1

    @classmethod
    def getRoot(cls) -> tkinter.Tk:
        if cls.sharedRoot is None or _isDestroyed(cls.sharedRoot):
            advice = "drive() uses a hidden one. On a server, use xvfb-run."
            with _asDefaultRoot(_getDefaultRoot()):  # a new Tk may change it
                cls.sharedRoot = _makeRoot(advice, className="Driven")
            cls.sharedRoot.withdraw()
        _cancelTimers(cls.sharedRoot)
        return cls.sharedRoot

    def release(self) -> None:
        """Destroy the window, and let go of the program and its images.

        Tk only allows that in its own thread. The garbage collector, which
        would come to them later, may run in any.
        """
        if threading.current_thread() is not self.thread:
            return
        vars(self.program).clear()
        _HiddenHost.count -= 1
        with suppress(tkinter.TclError):  # the program may have destroyed it
            self.window.destroy()
            # Any root keeps every mainloop() from returning. So if one starts
            # before the next drive(), this timer ends ours.
            if _HiddenHost.count == 0:
                self.root.after(0, self.root.destroy)

    def beforeInit(self) -> None:
        """Any widgets stay, since nobody sees them."""

    def afterInit(self) -> None:
        """There is no timer to start."""

    def afterEvent(self) -> None:
        """There is no title or timer to bring up to date."""

    def redraw(self) -> None:
        self.program.draw()
        self.program.guard(self.program.getDelay)  # check it, as a window would

    def redrawSoon(self) -> None:
        self.redraw()

    def showError(self, error: BaseException, message: str) -> None:
        raise error

    def tell(self, title: str, text: str) -> None:
        self.messages.append(text)

    def ask(self, text: str, wantsAnswer: bool) -> str | None:
        self.messages.append(text)
        if not wantsAnswer:
            return None
        if not self.answers:
            raise ValueError(
                f"The program asked {text!r}. Call answer() first, or give"
                " drive() its answers."
            )
        return self.answers.pop(0)

    def close(self) -> None:
        self.program.finish()


class _HiddenCanvas(_Canvas):
    """The canvas of a driven program.

    Tk turns every option into text. So this also notes them as the program
    wrote them, for Driver.shapes.
    """

    _MOST_COLORS = 200

    def __init__(self, root: tkinter.Misc, program: _Program) -> None:
        super().__init__(root, program)
        self._keptColors: set[object] = set()
        self._givenOptions: dict[int, _Options] = {}  # by item number
        # The image objects, by their names. Like Tk, we don't keep them alive.
        self._images: weakref.WeakValueDictionary[str, object]
        self._images = weakref.WeakValueDictionary()

    @contextmanager
    def _newFrame(self) -> Iterator[None]:
        self._givenOptions = {}
        with super()._newFrame():
            yield

    def _draw(self, kind: str, coords: list[Any], options: _Options) -> int:
        item = super()._draw(kind, coords, options)
        self._noteOptions(item, options)
        self._keepColors((options.get("fill"), options.get("outline")))
        return item

    def _keepColors(self, colors: tuple[Any, Any]) -> None:
        """Keep colors in use, as with fonts, since Tk is slow to load them."""
        kept = self._keptColors
        if colors not in kept and len(kept) < self._MOST_COLORS:
            kept.add(colors)
            fill, outline = colors
            self._keeper.create_oval(0, 0, 0, 0, fill=fill, outline=outline)

    def itemconfigure(self, tagOrId: Any, cnf: Any = None, **more: Any) -> Any:
        items = self.find_withtag(tagOrId)  # first, as its tags may change
        result = super().itemconfigure(tagOrId, cnf, **more)
        for item in items:
            self._noteOptions(item, cnf | more if type(cnf) is dict else more)
        return result

    itemconfig = itemconfigure

    def _noteOptions(self, item: int, options: _Options) -> None:
        given = self._givenOptions.setdefault(item, {})
        given.update(options)
        if image := options.get("image"):
            given["image"] = str(image)
            with suppress(TypeError):  # it may be just a name
                self._images[str(image)] = image

    def _listShapes(self) -> list[SimpleNamespace]:
        shapes = []
        for item in self.find_all():
            options = self._givenOptions.get(item, {})
            if "image" in options:
                image = self._images.get(options["image"])
                options = options | {"image": image}
            coords = [int(n) if n % 1 == 0 else n for n in self.coords(item)]
            fields = dict(kind=self.type(item), coords=coords, options=options)
            shapes.append(SimpleNamespace(**fields))
        return shapes
