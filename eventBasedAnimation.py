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
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from types import SimpleNamespace
from typing import Any

try:
    import tkinter
    from tkinter import PhotoImage
except ImportError:
    raise SystemExit(
        "This Python has no Tk. Install it with 'sudo apt install python3-tk'"
        " or 'brew install python-tk', or use the python.org installer."
    ) from None

__all__ = [
    "Animation",
    "Driver",
    "ModelViewError",
    "PhotoImage",
    "Struct",
    "drive",
    "run",
    "startFrom",
]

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
    _launch(_Program(data, bound, mvcCheckFrequency))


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
        _launch(_Program(self, handlers, self.mvcCheckFrequency))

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
    import difflib

    names = [*_HANDLERS, *(later for later, _ in _HANDLERS.values())]
    byLowerCase = {name.lower(): name for name in names}
    close = difflib.get_close_matches(keyword.lower(), byLowerCase, 1, 0.8)
    if close:
        raise TypeError(
            f"run() has no handler called {keyword}."
            f" Did you mean {byLowerCase[close[0]]}?"
        )


def _withData(name: str, handler: Handler, data: Struct) -> Handler:
    if not callable(handler):
        raise TypeError(f"{name} must be a function, not {handler!r}")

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
        raise _changedWhileDrawing(name)

    def __delattr__(self, name: str) -> None:
        raise _changedWhileDrawing(name)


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
        self.compare(fields, copies)
        now = time.perf_counter()
        if not isResting and self.roundSize > self.SLICE:
            self.restUntil = now + self.REST * (cost + now - started)

    @contextmanager
    def readOnly(self) -> Iterator[None]:
        if type(self.model) is not Struct:
            yield
            return
        self.model.__class__ = _ReadOnlyStruct
        try:
            yield
        finally:
            object.__setattr__(self.model, "__class__", Struct)

    def copyNextSlice(self) -> list[tuple[str, Any, list[Any]]]:
        """Copy some containers, each with the name of the field it is in."""
        if not self.waiting:
            self.visited.clear()
            self.roundSize = 0
            for field, value in vars(self.model).items():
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

    def compare(
        self, fields: dict[str, Any], copies: list[tuple[str, Any, list[Any]]]
    ) -> None:
        now = vars(self.model)
        for field in sorted(fields.keys() ^ now.keys()):
            raise _changedWhileDrawing(field)
        for field, value in fields.items():
            if not _isSame(value, now[field]):
                raise _changedWhileDrawing(field)
        for field, container, items in copies:
            if not _hasSameItems(items, _contents(container)):
                raise _changedWhileDrawing(field)


# ---------------------------------------------------------------------------
# A program: a model and its handlers, with or without a window
# ---------------------------------------------------------------------------


class _Program:
    def __init__(
        self, model: Any, handlers: dict[str, Handler], checkFrequency: float
    ) -> None:
        self.model = model
        self.handlers = handlers
        self.firstFields = dict(vars(model))
        self.check = _ModelViewCheck(model, checkFrequency)
        self.isDrawing = False
        self.setUps = list(_setUps)
        self.isWaiting = False  # for the first key

    def call(self, name: str, *arguments: Any) -> None:
        if name == "mouseFn" or name == "keyFn" and _isTyped(*arguments):
            self.isWaiting = False
        handler = self.handlers.get(name, lambda *_: None)
        for _, _, around in self.setUps:
            if around is not None:
                handler = partial(around, name, handler)
        handler(*arguments)

    def init(self) -> None:
        vars(self.model).clear()
        vars(self.model).update(self.firstFields, step=-1)
        self.call("initFn")
        for setUp, _, _ in self.setUps:
            setUp(self.model)
        self.isWaiting = any(waitForKey for _, waitForKey, _ in self.setUps)

    def step(self) -> None:
        self.model.step += 1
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

    def requireDrawing(self) -> None:
        if not self.isDrawing:
            raise ModelViewError(
                "Only the draw handler may draw on the canvas. Change the"
                " model here, and let the draw handler show it."
            )

    def getDelay(self) -> float:
        """The time between ticks, in seconds."""
        delay = self.model.timerDelay
        if not isinstance(delay, int | float) or math.isnan(delay):
            raise TypeError(
                f"timerDelay must be a number of milliseconds, not {delay!r}"
            )
        return max(delay, 0) / 1000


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
        raise SystemExit(
            f"Can't open a window ({reason}). Run this on a desktop, or set"
            " DISPLAY."
        ) from None
    try:
        with _defaultRoot(root):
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
def _defaultRoot(root: object) -> Iterator[None]:
    """Make PhotoImage(file=...) and new widgets belong to this root."""
    previous = vars(tkinter).get("_default_root")
    vars(tkinter)["_default_root"] = root
    try:
        yield
    finally:
        vars(tkinter)["_default_root"] = previous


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
        super().__init__(root, width=size.width, height=size.height)
        self.configure(borderwidth=0, highlightthickness=0, background="white")
        self._program = program
        self._size = size.width, size.height
        # Tk drops a font when the canvas is cleared, and loading it again is
        # slow. So a canvas that is never shown keeps the recent ones in use.
        self._fontKeeper = tkinter.Canvas(self)
        self._keptFonts: dict[str, int] = {}

    def _create(self, kind: str, args: Any, options: dict[str, Any]) -> Any:
        self._program.requireDrawing()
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


def _describe(error: BaseException, program: _Program) -> str:
    """The program's own file and line, and then what went wrong there."""
    import traceback

    library = os.path.dirname(os.__file__) + os.sep
    places = [
        (frame.filename, frame.lineno, frame.name)
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename != __file__ and not frame.filename.startswith(library)
    ]
    draw = program.handlers.get("drawFn")
    code = getattr(getattr(draw, "__wrapped__", draw), "__code__", None)
    if code and not places and isinstance(error, ModelViewError):
        places = [(code.co_filename, code.co_firstlineno, code.co_name)]
    lines = [
        f"{os.path.basename(file)}, line {line}, in {function}"
        for file, line, function in places[-1:]
    ]
    return "\n".join([*lines, f"{type(error).__name__}: {error}"])


class _Window:
    # Python only notices SIGINT while it is awake, so no sleep is longer.
    LONGEST_SLEEP = 0.2
    EVENT_GAP = 0.002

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
        self.canvas = self.makeCanvas()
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
        with self.catchingInterrupts():
            try:
                self.reset()
                self.show()
                if not self.isClosed:
                    self.root.mainloop()
            except KeyboardInterrupt:
                pass
            finally:
                self.isClosed = True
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

    @contextmanager
    def catchingInterrupts(self) -> Iterator[None]:
        def interrupt(*_: object) -> None:
            if self.wasInterrupted and self.depth > 0:
                raise KeyboardInterrupt  # a handler is stuck in a loop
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

    # Events

    def bindEvents(self) -> None:
        def sender(name: str) -> Handler:
            return lambda event: self.send(name, event)

        root, canvas = self.root, self.canvas
        canvas.bind("<Button-1>", sender("mouseFn"))
        canvas.bind("<ButtonRelease-1>", sender("mouseReleaseFn"))
        canvas.bind("<B1-Motion>", sender("mouseDragFn"))
        canvas.bind("<Motion>", sender("mouseMoveFn"))
        if "rightMouseFn" in self.program.handlers:
            for button in _rightButtons(self.system, tkinter.TkVersion):
                canvas.bind(button, sender("rightMouseFn"))
        canvas.bind("<FocusOut>", lambda _: self.send("focusLostFn"))
        canvas.bind("<Destroy>", self.close)
        root.bind("<KeyPress>", self.onKey)
        root.bind("<KeyRelease>", self.onKeyRelease)
        root.protocol("WM_DELETE_WINDOW", self.close)
        if self.system == "aqua":
            _catchMacQuit(root, self.close)
        root.report_callback_exception = lambda _, error, __: self.fail(error)

    def send(self, name: str, *arguments: object) -> None:
        if self.isClosed or self.hasFailed or name not in self.program.handlers:
            return
        if self.program.isDrawing:  # the draw handler called canvas.update()
            self.root.after(1, self.send, name, *arguments)
            return
        self.guard(self.program.call, name, *arguments)
        if not self.isClosed:
            self.redrawSoon()
            self.schedule()

    def onKey(self, event: Any) -> None:
        _nameKey(event, self.system)
        shortcut = self.getShortcut(event)
        if shortcut is None:
            self.send("keyFn", event)
        elif not self.isClosed:
            shortcut()
            self.showTitle()
            self.schedule()

    def onKeyRelease(self, event: Any) -> None:
        _nameKey(event, self.system)
        if self.getShortcut(event) is None:
            self.send("keyReleaseFn", event)

    def getShortcut(self, event: Any) -> Handler | None:
        if not event.isControl:
            return None
        shortcuts: dict[str, Handler] = {
            "p": lambda: self.setPaused(True),
            "g": lambda: self.setPaused(False),
            "s": self.stepOnce,
            "r": self.reset,
            "plus equal greater period": lambda: self.scaleDelay(0.5),
            "minus underscore less comma": lambda: self.scaleDelay(2),
            "h question slash": lambda: self.showDialog("Help", _HELP),
            "a": self.showAbout,
            "q": self.close,
        }
        for keys, action in shortcuts.items():
            if event.keyName.lower() in keys.split():
                return action
        return None

    # Shortcuts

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
            model = self.program.model
            model.timerDelay = max(1, round(model.timerDelay * factor))
            self.redrawSoon()

    def showAbout(self) -> None:
        default = "An event-based animation. Ctrl-H lists its keys."
        text = getattr(self.program.model, "aboutText", default)
        self.showDialog("About", str(text))

    def showDialog(self, title: str, text: str) -> None:
        if self.dialog is not None:
            self.dialog.destroy()
        dialog = self.dialog = tkinter.Toplevel(self.root, background="white")
        dialog.title(title)
        dialog.transient(self.root)
        dialog.resizable(False, False)
        label = tkinter.Label(dialog, text=text, font=("Helvetica", -15))
        label.configure(justify="left", wraplength=480, fg="black", bg="white")
        label.pack(padx=28, pady=18)
        button = tkinter.Button(dialog, text="OK", command=dialog.destroy)
        button.pack(pady=(0, 14))
        for key in ["<Return>", "<KP_Enter>", "<Escape>"]:
            dialog.bind(key, lambda _: dialog.destroy())
        button.focus_set()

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
        if not (self.isClosed or self.hasFailed or self.program.isDrawing):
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
        try:
            action(*arguments)
        except Exception as error:
            self.fail(error)
        finally:
            self.depth -= 1

    def fail(self, error: BaseException) -> None:
        import traceback

        if isinstance(error, KeyboardInterrupt):
            self.close()
            return
        self.hasFailed = True
        message = _describe(error, self.program)
        print(message + "\n", file=sys.stderr)
        traceback.print_exception(error)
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


class _ZoomedImages:
    """A copy of each image at the present zoom. They are made a few in each
    frame, so that resizing never stalls; until then the last copy stands in.
    """

    FRAME_SECONDS = 0.03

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
# Testing with no window
# ---------------------------------------------------------------------------


def drive(play: Callable[[], object]) -> Driver:
    """Call a function that calls run(), but open no window.

    The program starts as usual (init, draw, step, draw). The Driver that
    comes back clicks, presses keys and ticks, and shows what was drawn.
    """
    programs: list[_Program] = []
    _caught.append(programs)
    try:
        play()
    finally:
        _caught.pop()
    if not programs:
        raise ValueError("drive() needs a function that calls run()")
    return Driver(programs[0])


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

    def __init__(self, program: _Program) -> None:
        self.data = program.model
        self._program = program
        self._canvas = _PaperCanvas(program)
        self._images = _PaperImages()
        self._do(program.init)
        self.tick()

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
            self._do(self._program.step)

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
        self._do(self._program.call, "focusLostFn")

    def quit(self) -> None:
        self._program.call("quitFn")

    def _sendKey(self, name: str, key: str, control: bool) -> None:
        named = [pair for pair in self.KEY_NAMES if key in pair]
        char, keysym = named[0] if named else (key * (len(key) == 1), key)
        self._send(name, char=char, keysym=keysym, state=_CONTROL * control)

    def _send(self, name: str, **details: object) -> None:
        if name in self._program.handlers:
            event = SimpleNamespace(x=0, y=0, state=0, char="", keysym="")
            vars(event).update(details, widget=self._canvas)
            _nameKey(event, "x11")
            self._do(self._program.call, name, event)

    def _do(self, action: Handler, *arguments: object) -> None:
        with _defaultRoot(self._images):
            action(*arguments)
            self._program.draw(self._canvas)


class _PaperCanvas:
    """Stands in for the canvas, and writes down what is drawn on it."""

    def __init__(self, program: _Program) -> None:
        self.program = program
        self.shapes: dict[int, SimpleNamespace] = {}
        self.lastItem = 0

    def __getattr__(self, name: str) -> Callable[..., int]:
        if not name.startswith("create_"):
            raise AttributeError(f"With no window, the canvas has no {name}()")

        def create(*points: Any, **options: Any) -> int:
            self.program.requireDrawing()
            self.lastItem += 1
            self.shapes[self.lastItem] = SimpleNamespace(
                kind=name.removeprefix("create_"),
                coords=_flatten(points),
                options=options,
            )
            return self.lastItem

        return create

    def delete(self, item: int | str) -> None:
        if isinstance(item, int):
            self.shapes.pop(item, None)
        elif item == "all":
            self.shapes.clear()

    def bbox(self, item: int) -> tuple[float, float, float, float]:
        """Exact for most shapes; for text, a guess from the font's size."""
        shape = self.shapes[item]
        xs, ys = shape.coords[0::2], shape.coords[1::2]
        if shape.kind != "text":
            return min(xs), min(ys), max(xs), max(ys)
        font = shape.options.get("font", "")
        words = font.split() if isinstance(font, str) else map(str, font)
        sizes = [abs(int(w)) for w in words if w.lstrip("-").isdigit()]
        size = sizes[0] if sizes else 13
        lines = str(shape.options.get("text", "")).split("\n")
        width, height = max(map(len, lines)) * size / 2, len(lines) * size * 1.2
        anchor = shape.options.get("anchor", "").replace("center", "")
        left = xs[0] - width * (1 + ("e" in anchor) - ("w" in anchor)) / 2
        top = ys[0] - height * (1 + ("s" in anchor) - ("n" in anchor)) / 2
        return left, top, left + width, top + height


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
                    size = _readImageSize(given["-file"])
                    given["-width"], given["-height"] = size
                self.settings[name] = given
            case ("image", "width" | "height" as side, name):
                return self.settings[name].get("-" + side, 0)
            case ("image", "delete", name):
                self.settings.pop(name, None)
            case (name, "cget", option):
                return str(self.settings[name].get(option, ""))
        return ""


def _readImageSize(path: str) -> tuple[int, ...]:
    import struct

    try:
        with open(path, "rb") as file:
            header = file.read(24)
    except OSError as error:
        raise tkinter.TclError(f'couldn\'t open "{path}"') from error
    if len(header) == 24 and header.startswith(b"GIF8"):
        return struct.unpack("<HH", header[6:10])
    if len(header) == 24 and header.startswith(b"\x89PNG"):
        return struct.unpack(">II", header[16:24])
    raise tkinter.TclError(f'couldn\'t recognize data in image file "{path}"')
