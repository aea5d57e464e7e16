"""What a judge can do to a program, and see of it.

All that is done goes on a tape, as (method, arguments...). Another process can
play a tape again, and the words that were said on it are a person's steps.
"""

import json
import math
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import IO, Any, TypeVar, cast

from hw.tools.grading.submission import hands, sight
from hw.tools.grading.submission.sight import Shape
from hw.tools.grading.submission.theatre import Theatre
from hw.tools.grading.verdicts import PLAYS, Failed, Unsure

Tape = list[list[Any]]
Method = TypeVar("Method", bound=Callable[..., Any])


def taped(method: Method) -> Method:
    @wraps(method)
    def recordAndDo(stage: "Stage", *arguments: Any) -> Any:
        if method.__name__ == "start":
            stage.tape = []
            stage.log.seek(0), stage.log.truncate()
        stage.tape.append([method.__name__, *arguments])
        print(json.dumps(stage.tape[-1]), file=stage.log, flush=True)
        return method(stage, *arguments)

    return cast(Method, recordAndDo)


class Stage:
    def __init__(self, theatre: Theatre, log: IO[str]) -> None:
        """The tape also goes to `log`, which outlasts a hang."""
        self.theatre, self.puppet, self.log = theatre, theatre.puppet, log
        self.tape: Tape = []
        self.seen: list[Shape] | None = None  # since the last thing was done
        self.marked: list[Shape] = []
        self.isListening = False
        self.firstPrint: tuple[str, Tape] | None = None  # in play

    def act(self, order: Any) -> None:
        """A judge that has just looked will look again, so save it the trip."""

        def doAndLook() -> bool:
            order()
            if isWatched and self.puppet.roots and not theatre.isEnding:
                self.seen = self.read()
            return True

        theatre, isWatched = self.theatre, self.seen is not None
        self.seen, theatre.witness.printed = None, ""
        answer = theatre.ask(order if order == "wake" else doAndLook)
        if answer is None:  # the answer came from another of its loops
            self.seen = None
        words = theatre.witness.printed.strip()
        if words and self.isListening and theatre.isRunning:
            self.firstPrint = self.firstPrint or (words, self.tape[:])

    def play(self, tape: Tape) -> None:
        for name, *arguments in tape:
            getattr(self, name)(*arguments)

    # Notes

    @taped
    def say(self, step: str) -> None:
        """What comes next, in words for a person who would repeat it."""

    @taped
    def mark(self) -> None:
        """If what comes next goes wrong, this is the picture before it."""
        self.marked = self.look()

    @taped
    def listen(self, isListening: bool) -> None:
        """Whether what it prints now counts as printing in play."""
        self.isListening = isListening

    @taped
    def start(self, seed: int, loaded: int | None = None, stacked: list[int] | None = None) -> None:
        """`loaded` and `stacked` are for the dice, as puppet.py has them."""
        self.seen, self.marked, self.isListening = None, [], False
        self.theatre.restart(seed, loaded, stacked or [])
        if not self.theatre.isRunning and self.puppet.hasOpened:
            raise Unsure("Its window closed as soon as it had opened.")
        if not self.theatre.isRunning:
            play = PLAYS[self.theatre.game]
            raise Failed(f"No window comes up, from the file or from {play}().")

    # Seeing

    def getCanvas(self) -> Any:
        return sight.findCanvas(self.puppet.roots)

    def read(self) -> list[Shape]:
        canvas = self.getCanvas()
        return sight.readShapes(canvas, self.puppet.origins) if canvas else []

    def look(self) -> list[Shape]:
        if self.seen is None:
            self.seen = self.theatre.ask(self.read) or []
        return self.seen

    def getHeights(self) -> tuple[int, int]:
        """The window's, and that of its canvas."""

        def measure() -> tuple[int, int]:
            canvas = self.getCanvas()
            canvas.update_idletasks()
            window = canvas.winfo_toplevel()
            border = canvas.winfo_pixels(canvas["highlightthickness"])
            border += canvas.winfo_pixels(canvas["borderwidth"])
            if height := self.puppet.heights.get(window):
                return height, height  # the canvas may stretch to fill it
            return (window.winfo_reqheight() - 2 * border, canvas.winfo_reqheight())

        heights: tuple[int, int] = self.theatre.ask(measure)
        return heights

    def savePicture(self, path: Path) -> None:
        if self.theatre.isRunning:
            self.theatre.order(lambda: sight.savePicture(self.getCanvas(), path))

    # Time, in seconds since the start

    def getTime(self) -> float:
        return self.puppet.now - self.puppet.startTime

    @taped
    def step(self, until: float) -> bool:
        """Let one timer or sleep come round, if one is due by then."""
        until += self.puppet.startTime
        wakeAt = self.theatre.wakeAt or math.inf
        if min(wakeAt, self.puppet.getNextTimer()) > until:
            self.puppet.now = max(self.puppet.now, until)
            return False
        isTimer = self.puppet.getNextTimer() <= wakeAt
        self.act(self.puppet.fireTimer if isTimer else "wake")
        return True

    @taped
    def skip(self, seconds: float) -> None:
        self.puppet.now += seconds

    def wait(self, seconds: float) -> None:
        until = self.getTime() + seconds
        for _ in range(int(seconds * 1000) + 10):
            if not self.step(until):
                break

    def jump(self, seconds: float) -> None:
        """Like a stall: each timer comes round once, however short it is."""
        self.skip(seconds)
        self.wait(0)

    # Hands

    def press(self, key: str) -> None:
        self.say(f"press {key}")
        self.sendKey(key)

    @taped
    def sendKey(self, key: str) -> None:
        self.act(lambda: hands.sendKey(self.getCanvas(), key))

    @taped
    def sendMouse(self, events: str, x: int, y: int) -> None:
        def send() -> None:
            for event in events.split():
                hands.sendMouse(self.getCanvas(), event, x, y, self.puppet.now)

        self.puppet.pointer = (x, y)
        self.act(send)

    def click(self, x: float, y: float, what: str = "") -> None:
        self.say(f"click {what or f'at {x:.0f}, {y:.0f}'}")
        self.sendMouse("Motion Button-1 B1-ButtonRelease-1", round(x), round(y))
        self.wait(0)

    def drag(self, path: list[tuple[float, float]], what: str) -> None:
        """Some frameworks only look where the mouse is now and then."""
        self.say(f"drag {what}")
        (x, y), *rest = [(round(x), round(y)) for x, y in path]
        self.sendMouse("Motion Button-1", x, y)
        for x, y in rest:
            self.sendMouse("B1-Motion", x, y)
            self.jump(0.06)
        self.sendMouse("B1-ButtonRelease-1", x, y)

    @taped
    def pressButton(self, label: str) -> None:
        self.act(lambda: hands.pressButton(self.puppet.roots[-1], label))

    @taped
    def close(self) -> None:
        self.theatre.wasClosed = True
        self.act(lambda: hands.closeWindow(self.puppet.roots[-1]))
