"""Runs the student's program in the main thread, for a judge in another.

Whenever the program waits, for events or for time, the main thread takes the
judge's orders. So a judge is written as plain steps, for any kind of program,
and can tell when the program hangs.
"""

import gc
import io
import logging
import math
import os
import queue
import re
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any

from hw.tools.classwork import NOT_THEIRS
from hw.tools.grading.submission import sight
from hw.tools.grading.submission.launching import PLAYS, launch
from hw.tools.grading.submission.puppet import Puppet
from hw.tools.grading.submission.sight import Shape

HANG_SECONDS = 4  # of CPU, for one event
MOST_OUTPUT = 100_000


class Unsure(Exception):
    """The picture can't be read, or the check can't be made."""


class Failed(Exception):
    """The program is seen to do wrong."""


class Crashed(Exception):
    """The program raised an error."""


class Hung(Crashed):
    """And it can't be started again in this process."""


class Curtain(BaseException):
    """Ends the program, from inside its own loop."""


class Console(io.StringIO):
    """Keeps only the latest of what is printed."""

    def write(self, text: str) -> int:
        if self.tell() > MOST_OUTPUT:
            self.take()
        return super().write(text[-MOST_OUTPUT:])

    def take(self) -> str:
        text = self.getvalue()
        self.seek(0), self.truncate()
        return text


class Stage:
    def __init__(self, path: Path, game: str) -> None:
        self.path, self.game = path, game
        self.orders: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self.answers: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self.out = sys.stdout = Console()
        self.errors = sys.stderr = Console()
        self.ear = BufferingHandler(MOST_OUTPUT)  # for our framework's errors
        logging.getLogger("eventBasedAnimation").addHandler(self.ear)
        self.puppet = Puppet(self.idle)
        self.isObeying = self.isRunning = False
        self.wakeAt: float | None = None  # when its own loop's sleep is over
        self.printed = ""  # in play
        self.steps: list[str] = []  # since the start, for a person to repeat
        self.seed = 0
        self.seen: list[Shape] | None = None  # since the last order
        self.marked: Callable[[], Any] | None = None

    # In the main thread

    def serve(self) -> None:
        while True:
            seed = self.orders.get()
            self.marked = None
            self.puppet.reset(seed)
            gc.collect()
            try:
                launch(self.path, self.game, lambda: bool(self.puppet.roots))
                if self.puppet.roots:  # as at Python's prompt
                    self.idle(None)
            except (Curtain, SystemExit):
                pass
            except BaseException:
                traceback.print_exc()
            self.isRunning = self.isObeying = False
            self.answers.put(None)

    def idle(self, seconds: float | None) -> None:
        puppet = self.puppet
        if threading.current_thread() is not threading.main_thread():
            threading.Event().wait(seconds)
            return
        if self.isObeying or seconds is not None and not puppet.roots:
            puppet.now += seconds or 0
            return
        self.isRunning, answer = True, None
        self.wakeAt = None if seconds is None else puppet.now + seconds
        puppet.updates *= seconds == 0.01
        while True:
            self.answers.put(answer)
            order = self.orders.get()
            if order == "wake":
                puppet.now = max(puppet.now, self.wakeAt or 0)
                return
            if order == "end":
                raise Curtain
            self.isObeying = True
            try:
                answer = order()
            except (Exception, SystemExit):
                answer = Unsure("The program closed its window.")
            self.isObeying = False

    # In the judge's thread

    def order(self, order: Any) -> Any:
        self.seen = None
        self.orders.put(order)
        started = time.process_time()
        for _ in range(HANG_SECONDS * 40):
            with suppress(queue.Empty):
                return self.answers.get(timeout=0.1)
            if time.process_time() - started > HANG_SECONDS:
                break
        frames = traceback.extract_stack(
            sys._current_frames()[threading.main_thread().ident or 0]
        )
        places = [
            f"{Path(f.filename).name}, line {f.lineno}, in {f.name}"
            for f in frames
            if self.isTheirs(f.filename)
        ]
        raise Hung(f"It hangs: {(places or [self.path.name])[-1]}.")

    def isTheirs(self, file: str) -> bool:
        return Path(
            file
        ).parent == self.path.parent and not NOT_THEIRS.fullmatch(
            Path(file).name
        )

    def ask(self, order: Any) -> Any:
        if not self.isRunning:
            raise Unsure("The program closed its window.")
        answer = self.order(order)
        self.printed = self.printed or self.readConsole().strip()[:200]
        self.readConsole()
        if isinstance(answer, Unsure):
            raise answer
        return answer

    def readConsole(self) -> str:
        """Most frameworks catch an error themselves, and only print it."""
        out, errors = self.out.take(), self.errors.take()
        heard, self.ear.buffer = self.ear.buffer, []
        _, found, trace = (out + errors).rpartition(
            "Traceback (most recent call last)"
        )
        if found:
            places = re.findall(r'File "(.*)", line (\d+)(.*)', trace)
            own = [
                f"{Path(f).name}, line {n}{rest}"
                for f, n, rest in places
                if self.isTheirs(f)
            ]
            words = (
                re.findall(r"(?m)^[\w.]*(?:Error|Exception)\b.*", trace)
                or trace.strip().split("\n")[-1:]
            )
            what = words[0].replace(str(self.path.parent) + os.sep, "")
            raise Crashed(f"{(own or [self.path.name])[-1]}: {what[:200]}")
        if heard:
            raise Crashed(": ".join(heard[0].getMessage().split("\n")[:2]))
        return out

    def start(self, seed: int) -> None:
        """Start it afresh. What it prints until its window is up is its own
        affair.
        """
        for _ in range(3):  # it may catch the Curtain, or open a second window
            if self.isRunning:
                self.order("end")
        if self.isRunning:
            raise Unsure("The program could not be ended and started again.")
        self.out.take(), self.errors.take()
        self.ear.flush()
        self.seed, self.steps = seed, []
        self.order(seed)
        self.readConsole()
        if not self.isRunning:
            raise Failed(
                "No window comes up, from the file or from"
                f" {PLAYS[self.game]}()."
            )
        self.flush()
        # A copy that is never shown keeps Tk from loading each font and color
        # anew in every frame.
        self.ask(
            lambda: self.getCanvas() and bool(sight.sketch(self.getCanvas())())
        )

    def getCanvas(self) -> Any:
        return sight.findCanvas(self.puppet.roots)

    def look(self) -> list[Shape]:
        def read() -> list[Shape]:
            canvas = self.getCanvas()
            return (
                []
                if canvas is None
                else sight.readShapes(
                    canvas, self.puppet.origins, self.game != "tetris"
                )
            )

        if self.seen is None:
            self.seen = list(self.ask(read))
        return self.seen

    def getHeights(self) -> tuple[int, int]:
        """The window's, and that of its canvas."""

        def measure() -> tuple[int, int]:
            canvas = self.getCanvas()
            canvas.update_idletasks()
            window = canvas.winfo_toplevel()
            border = int(canvas["highlightthickness"]) + int(
                canvas["borderwidth"]
            )
            height = (
                self.puppet.heights.get(window)
                or window.winfo_reqheight() - 2 * border
            )
            return height, min(canvas.winfo_reqheight(), height)

        heights: tuple[int, int] = self.ask(measure)
        return heights

    def mark(self) -> None:
        """If what comes next goes wrong, this is the picture before it."""

        def sketch() -> None:
            self.marked = sight.sketch(self.getCanvas())

        seen = self.seen
        self.ask(sketch)
        self.seen = seen

    def savePictures(self, before: Path | None, after: Path) -> None:
        if self.isRunning and before and self.marked:
            self.order(partial(sight.savePicture, self.marked, before))
        if self.isRunning:
            self.order(
                lambda: sight.savePicture(sight.sketch(self.getCanvas()), after)
            )

    def step(self, until: float) -> bool:
        """Let one timer or sleep come round, if one is due by then."""
        wakeAt = math.inf if self.wakeAt is None else self.wakeAt
        isDue = wakeAt <= until
        if self.ask(partial(self.puppet.fireTimer, min(wakeAt, until))):
            return True
        if isDue:
            self.ask("wake")
        else:
            self.puppet.now = max(self.puppet.now, until)
        return isDue

    def wait(self, seconds: float) -> None:
        until = self.puppet.now + seconds
        for _ in range(int(seconds * 1000) + 10):
            if not self.step(until):
                break

    def jump(self, seconds: float) -> None:
        """Like a stall: each timer comes round once, however short it is."""
        self.puppet.now += seconds
        self.flush()

    def flush(self) -> None:
        self.wait(0)

    def press(self, key: str) -> None:
        self.steps.append(f"press {key}")
        self.ask(lambda: self.puppet.sendKey(self.getCanvas(), key))

    def sendMouse(self, events: str, x: float, y: float) -> None:
        def send() -> None:
            for event in events.split():
                self.puppet.sendMouse(self.getCanvas(), f"<{event}>", x, y)

        self.ask(send)
        self.flush()

    def click(self, x: float, y: float) -> None:
        self.sendMouse("Motion Button-1 ButtonRelease-1", x, y)
