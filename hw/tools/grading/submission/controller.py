"""What a judge can do to a program, and see of it.

All that is done goes on a recording, as (method, arguments...). Another process can
play a recording again, and the words that were said on it are a person's steps.
"""

import json
import math
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import IO, Any, TypeVar, cast

from hw.tools.grading.submission import canvasReader, input
from hw.tools.grading.submission.canvasReader import Shape
from hw.tools.grading.submission.programRunner import ProgramRunner
from hw.tools.grading.verdicts import PLAYS, Failed, Unsure

Recording = list[list[Any]]
Method = TypeVar("Method", bound=Callable[..., Any])


def taped(method: Method) -> Method:
    @wraps(method)
    def recordAndDo(controller: "Controller", *arguments: Any) -> Any:
        if method.__name__ == "start":
            controller.recording = []
            controller.log.seek(0), controller.log.truncate()
        controller.recording.append([method.__name__, *arguments])
        print(json.dumps(controller.recording[-1]), file=controller.log, flush=True)
        return method(controller, *arguments)

    return cast(Method, recordAndDo)


class Controller:
    def __init__(self, runner: ProgramRunner, log: IO[str]) -> None:
        """The recording also goes to `log`, which outlasts a hang."""
        self.runner, self.patches, self.log = runner, runner.patches, log
        self.recording: Recording = []
        self.seen: list[Shape] | None = None  # since the last thing was done
        self.marked: list[Shape] = []
        self.isListening = False
        self.firstPrint: tuple[str, Recording] | None = None  # in play

    def act(self, order: Any) -> None:
        """A judge that has just looked will look again, so save it the trip."""

        def doAndLook() -> bool:
            order()
            if isWatched and self.patches.roots and not runner.isEnding:
                self.seen = self.read()
            return True

        runner, isWatched = self.runner, self.seen is not None
        self.seen, runner.output.printed = None, ""
        answer = runner.ask(order if order == "wake" else doAndLook)
        if answer is None:  # the answer came from another of its loops
            self.seen = None
        words = runner.output.printed.strip()
        if words and self.isListening and runner.isRunning:
            self.firstPrint = self.firstPrint or (words, self.recording[:])

    def play(self, recording: Recording) -> None:
        for name, *arguments in recording:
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
        """`loaded` and `stacked` are for the dice, as patches.py has them."""
        self.seen, self.marked, self.isListening = None, [], False
        self.runner.restart(seed, loaded, stacked or [])
        if not self.runner.isRunning and self.patches.hasOpened:
            raise Unsure("Its window closed as soon as it had opened.")
        if not self.runner.isRunning:
            play = PLAYS[self.runner.game]
            raise Failed(f"No window comes up, from the file or from {play}().")

    # Seeing

    def getCanvas(self) -> Any:
        return canvasReader.findCanvas(self.patches.roots)

    def read(self) -> list[Shape]:
        canvas = self.getCanvas()
        return canvasReader.readShapes(canvas, self.patches.origins) if canvas else []

    def look(self) -> list[Shape]:
        if self.seen is None:
            self.seen = self.runner.ask(self.read) or []
        return self.seen

    def getHeights(self) -> tuple[int, int]:
        """The window's, and that of its canvas."""

        def measure() -> tuple[int, int]:
            canvas = self.getCanvas()
            canvas.update_idletasks()
            window = canvas.winfo_toplevel()
            border = canvas.winfo_pixels(canvas["highlightthickness"])
            border += canvas.winfo_pixels(canvas["borderwidth"])
            if height := self.patches.heights.get(window):
                return height, height  # the canvas may stretch to fill it
            return (window.winfo_reqheight() - 2 * border, canvas.winfo_reqheight())

        heights: tuple[int, int] = self.runner.ask(measure)
        return heights

    def savePicture(self, path: Path) -> None:
        if self.runner.isRunning:
            self.runner.order(lambda: canvasReader.savePicture(self.getCanvas(), path))

    # Time, in seconds since the start

    def getTime(self) -> float:
        return self.patches.now - self.patches.startTime

    @taped
    def step(self, until: float) -> bool:
        """Let one timer or sleep come round, if one is due by then."""
        until += self.patches.startTime
        wakeAt = self.runner.wakeAt or math.inf
        if min(wakeAt, self.patches.getNextTimer()) > until:
            self.patches.now = max(self.patches.now, until)
            return False
        isTimer = self.patches.getNextTimer() <= wakeAt
        self.act(self.patches.fireTimer if isTimer else "wake")
        return True

    @taped
    def skip(self, seconds: float) -> None:
        self.patches.now += seconds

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
        self.act(lambda: input.sendKey(self.getCanvas(), key))

    @taped
    def sendMouse(self, events: str, x: int, y: int) -> None:
        def send() -> None:
            for event in events.split():
                input.sendMouse(self.getCanvas(), event, x, y, self.patches.now)

        self.patches.pointer = (x, y)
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
        self.act(lambda: input.pressButton(self.patches.roots[-1], label))

    @taped
    def close(self) -> None:
        self.runner.wasClosed = True
        self.act(lambda: input.closeWindow(self.patches.roots[-1]))
