"""What the checks of a game need besides: its `data`, its handlers, and a canvas."""

import inspect
import random
import tkinter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from typing import Any, NamedTuple

import eventBasedAnimation
from eventBasedAnimation import Struct
from hw.tools.judging.runtime import listStartingKeys
from hw.tools.student.checker.drawing import Drawing
from hw.tools.student.checker.loader import EndlessLoop
from hw.tools.student.checker.program import SwappableProgram
from hw.tools.student.checker.tracer import copyValue
from hw.tools.student.checker.trial import Trial
from hw.tools.student.testReview import isTestName

# The keywords of run() for the handlers that the checks use, and the other name of each.
HANDLER_NAMES = {
    "initFn": "init",
    "mouseFn": "mousePressed",
    "keyFn": "keyPressed",
    "stepFn": "timerFired",
    "drawFn": "redrawAll",
    "mouseDragFn": "mouseDragged",
    "mouseReleaseFn": "mouseReleased",
}
BARE_COLOR = "#fe01fd"  # no one's text has it, so any can be read where nothing else is drawn
RUN_DEFAULTS = {"width": 300, "height": 300, "timerDelay": 128, "step": 0}
TITLE_TICKS = 50
Events = list[tuple[str, tuple[Any, ...]]]  # each is a handler's keyword, and its event if any

IsInPlay = Callable[["GameTrial", dict[str, Any], Any], bool]  # it takes the settings and data


class GameStart(NamedTuple):
    """How a game starts, with one set of functions replaced."""

    settings: dict[str, Any]  # the arguments of run(), by keyword
    data: Any  # as init left it, or just after any title screen
    called: dict[str, None]  # the starter's functions that had a part in this


class ReadOnlyData(Struct):
    """`data` while it is drawn. As in a window, even a field that is put back is an error."""

    def __setattr__(self, name: str, value: object) -> None:
        raise eventBasedAnimation.ModelViewError(f"it changed data.{name}")


ReadOnlyData.__name__ = Struct.__name__  # for Python's own messages


def makeKeyEvent(keysym: str) -> Any:
    event = tkinter.Event()
    char = keysym if len(keysym) == 1 else {"space": " "}.get(keysym, "")
    vars(event).update(keysym=keysym, keyName=keysym, char=char, isControl=False, state=0)
    return event


def makeMouseEvent(x: int, y: int) -> Any:
    event = tkinter.Event()
    vars(event).update(x=x, y=y, x_root=x, y_root=y, num=1, state=0, time=0)
    return event


def makeClick(x: float, y: float) -> Events:
    event = makeMouseEvent(round(x), round(y))
    return [("mouseFn", (event,)), ("mouseReleaseFn", (event,))]


def sendEvents(settings: dict[str, Any], data: Any, events: Events) -> Any:
    """Return a copy of data, after these events. `settings` has the handlers."""
    data = copyValue(data)
    for keyword, arguments in events:
        if keyword in settings:
            settings[keyword](*arguments, data)
    return data


class GameTrial(Trial):
    """A trial of Tetris or Solitaire.

    Each example starts from the data that the student's own init makes. So it has the student's
    colors and sizes, and any extra fields that their other functions need.
    """

    def __init__(
        self,
        program: SwappableProgram,
        stateFields: list[str],
        canvas: tkinter.Canvas,
        isInPlay: IsInPlay,
    ) -> None:
        super().__init__(program, stateFields)
        self.canvas = canvas
        self.isInPlay = isInPlay
        self.play = f"play{program.progress.tutorial.name.title()}"
        self.starts: dict[frozenset[str], GameStart] = {}

    def readSettings(self) -> dict[str, Any]:
        """Call the play function, and return what it passes to run(). No window opens."""
        realRun = eventBasedAnimation.run
        calls = []

        def record(*arguments: Any, **keywords: Any) -> None:
            settings = dict(inspect.signature(realRun).bind(*arguments, **keywords).arguments)
            settings |= settings.pop("fields", {})
            for keyword, otherName in HANDLER_NAMES.items():
                if otherName in settings:
                    settings[keyword] = settings.pop(otherName)
            calls.append(settings)

        with ExitStack() as stack:
            vars(eventBasedAnimation).update(run=record)
            stack.callback(vars(eventBasedAnimation).update, run=realRun)
            namespace = self.program.namespace
            for name, value in list(namespace.items()):
                if value is realRun:
                    namespace[name] = record
                elif isTestName(name) and callable(value):  # the tests are run later, by themselves
                    namespace[name] = lambda *_: None
                else:
                    continue
                stack.callback(namespace.__setitem__, name, value)
            self.call(self.play)
        self.expect(len(calls) == 1, "one call of eventBasedAnimation.run", f"{len(calls)} calls")
        return calls[0]

    def makeBlankData(self) -> Any:
        """Make `data` as it is before init, except that it has only the timerDelay run() got."""
        data = Struct()
        vars(data).update(RUN_DEFAULTS)
        del vars(data)["timerDelay"]
        settings = self.readSettings()
        vars(data).update({name: settings[name] for name in settings if not name.endswith("Fn")})
        return data

    def getStart(self) -> GameStart:
        """Start the game, or recall how it started with the same functions replaced."""
        key = frozenset(self.program.replaced)
        if key not in self.starts:
            callCount, randomState = len(self.calls), random.getstate()
            settings = self.readSettings()
            data = self.makeBlankData()
            vars(data).setdefault("timerDelay", RUN_DEFAULTS["timerDelay"])
            self.callFunction("init", settings.get("initFn", self.program.functions["init"]), data)
            called = dict(self.program.called)
            self.starts[key] = GameStart(settings, self.passTitle(settings, data), called)
            # Leave no trace, so that the check runs alike whether or not this had to be done.
            self.program.called = dict(called)
            del self.calls[callCount:]
            random.setstate(randomState)
        self.program.called.update(self.starts[key].called)
        return self.starts[key]

    def listWaysToBegin(self, settings: dict[str, Any], data: Any) -> Iterator[Events]:
        """List what a person might try at a title screen, starting with nothing at all."""
        yield []
        picture = self.clearCanvas(data)
        settings["drawFn"](self.canvas, copyValue(data))
        keys = listStartingKeys(picture.listWords())
        yield from ([("keyFn", (makeKeyEvent(key),))] for key in keys)
        yield from (makeClick(text.x, text.y) for text in picture.listTexts())
        yield [("stepFn", ())] * TITLE_TICKS

    def passTitle(self, settings: dict[str, Any], data: Any) -> Any:
        """Return the data of a game that takes moves. If nothing leads to one, return this."""
        with suppress(Exception, EndlessLoop):  # the checks will find that mistake
            for events in self.listWaysToBegin(settings, data):
                begun = sendEvents(settings, data, events)
                if self.isInPlay(self, settings, begun):
                    return begun
        return data

    def makeData(self) -> Any:
        """Make the data of a new game."""
        return copyValue(self.getStart().data)

    def callSetUp(self, name: str, *arguments: Any) -> Any:
        """Call a function that sets fields, and return the data that it set them on.

        That is blank, unless the function reads a field that the student's init sets first.
        """
        data = self.makeBlankData()
        try:
            self.call(name, data, *map(copyValue, arguments))
        except AttributeError:
            data = self.makeData()
            self.call(name, data, *arguments)
        return data

    def clearCanvas(self, data: Any) -> Drawing:
        """Empty the canvas, and return a view of whatever is drawn on it next."""
        self.canvas.delete("all")
        self.canvas.configure(width=data.width, height=data.height, background=BARE_COLOR)
        return Drawing(self.canvas, data.width, data.height)

    def draw(self, name: str, data: Any, *arguments: Any) -> Drawing:
        """Call a drawing function on an empty canvas. It must not change data."""
        picture = self.clearCanvas(data)
        copy = copyValue(data)
        copy.__class__ = ReadOnlyData
        try:
            self.call(name, self.canvas, copy, *arguments)
        except eventBasedAnimation.ModelViewError as error:
            self.fail("drawing doesn't change data", str(error))
        for field, value in vars(copy).items():
            isSame = hasattr(data, field) and getattr(data, field) == value
            self.expect(isSame, "drawing doesn't change data", f"it changed data.{field}")
        return picture
