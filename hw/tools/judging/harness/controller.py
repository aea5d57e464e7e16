"""What a judge can do to a program, and what it can see of it."""

import json
import math
import tkinter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple

from hw.tools.gameNames import PLAYS
from hw.tools.judging.harness import boardSetter, canvasReader, input
from hw.tools.judging.harness.programRunner import CLOSED, ProgramRunner, Signal
from hw.tools.judging.harness.shapes import Point, Shape
from hw.tools.judging.recording import (
    Action,
    CloseWindow,
    Describe,
    MarkBefore,
    PressButton,
    PressKey,
    Recording,
    RunTimer,
    SetBoard,
    SkipTime,
    Start,
    StopForcing,
    Storage,
    UseMouse,
    WatchPrinting,
    writeAction,
)
from hw.tools.judging.verdicts import Failed, Unsure

KEY_NAMES = {"space": "Space", "Return": "Enter", "Shift_L": "Shift", "BackSpace": "Backspace"}
POINTER_POLL_SECONDS = 0.06  # cmu_112_graphics looks where the mouse is every 50 ms


class Printing(NamedTuple):
    """Something that the program printed, and all that was done up to then."""

    words: str
    place: str
    recording: Recording


class Heights(NamedTuple):
    window: int
    canvas: int


class Controller:
    """Plays a program from the judge's thread, and records every action since its last start."""

    def __init__(self, runner: ProgramRunner, log: IO[str]) -> None:
        """The recording also goes to `log`, which outlasts a hang."""
        self.runner = runner
        self.patches = runner.patches
        self.clock = runner.clock
        self.log = log
        self.recording: Recording = []
        self.shapes: list[Shape] | None = None  # the picture, if it has been read since it changed
        self.shapesBefore: list[Shape] = []  # the picture at the latest MarkBefore
        self.actionCount = 0  # since the process began
        self.isInStep = False
        self.isPrintingWatched = False
        self.firstPrinting: Printing | None = None

    # Recorded actions

    def perform(self, action: Action) -> bool:
        """Record an action and do it. Return False for a RunTimer that had nothing to run."""
        if isinstance(action, Start):
            self.recording = []
            self.log.seek(0)
            self.log.truncate()
        self.recording.append(action)
        self.actionCount += 1
        self.log.write(json.dumps(writeAction(action)) + "\n")
        match action:
            case Start():
                self.restart(action)
            case StopForcing():
                self.patches.random.forcedPiece = None
            case MarkBefore():
                self.shapesBefore = self.look()
            case WatchPrinting(isWatched):
                self.isPrintingWatched = isWatched
            case RunTimer(until):
                return self.runTimerIfDue(self.clock.startTime + until)
            case SkipTime(seconds):
                self.clock.now += seconds
            case PressKey(keysym):
                self.change(lambda: input.sendKey(self.getCanvas(), keysym))
            case UseMouse(events, x, y):
                self.patches.pointer = (x, y)
                self.change(lambda: input.sendMouse(self.getCanvas(), events, x, y, self.clock.now))
            case PressButton(label):
                self.change(lambda: input.pressButton(self.patches.roots[-1], label))
            case SetBoard():
                self.runner.ask(lambda: boardSetter.setBoard(action))
            case CloseWindow():
                self.runner.wasClosedByJudge = True
                self.change(lambda: input.closeWindow(self.patches.roots[-1]))
        return True

    def replay(self, recording: Recording) -> None:
        for action in recording:
            self.perform(action)

    def restart(self, start: Start) -> None:
        self.shapes = None
        self.shapesBefore = []
        self.isPrintingWatched = False
        self.log.flush()
        self.runner.restart(start)
        if not self.runner.isRunning and self.patches.hasOpened:
            raise Unsure("Its window closed as soon as it had opened.")
        if not self.runner.isRunning:
            raise Failed(f"No window comes up, from the file or from {PLAYS[self.runner.game]}().")

    def runTimerIfDue(self, until: float) -> bool:
        wakeAt = self.runner.wakeAt or math.inf
        nextDue = self.clock.getNextDue()
        if min(wakeAt, nextDue) > until:
            self.clock.now = max(self.clock.now, until)
            return False
        self.change(self.clock.runNextTimer if nextDue <= wakeAt else Signal.WAKE)
        return True

    def change(self, order: Callable[[], None] | Signal) -> None:
        """Give an order that may change the picture, and note anything that the program prints."""

        def doAndLook() -> list[Shape] | None:
            """Do an action and read the picture, which saves the judge a second request."""
            assert callable(order)
            order()
            canLook = self.patches.roots and not self.runner.isStopping
            return self.readShapes() if wasLooking and canLook else None

        wasLooking = self.shapes is not None
        self.shapes = None
        self.runner.output.printed = ""
        self.log.flush()
        self.shapes = self.runner.ask(doAndLook if callable(order) else order)
        words = self.runner.output.printed.strip()
        if words and self.isPrintingWatched and self.runner.isRunning and not self.firstPrinting:
            self.firstPrinting = Printing(words, self.runner.output.printedAt, self.recording[:])

    # Seeing

    def getCanvas(self) -> tkinter.Canvas:
        """Return the program's canvas. Only the main thread may call this."""
        canvas = canvasReader.findCanvas(self.patches.roots)
        if canvas is None:
            raise Unsure(CLOSED)
        return canvas

    def readShapes(self) -> list[Shape]:
        canvas = canvasReader.findCanvas(self.patches.roots)
        return canvasReader.readShapes(canvas, self.patches.imageFiles) if canvas else []

    def look(self) -> list[Shape]:
        """List what the window shows, lowest first."""
        if self.shapes is None:
            self.shapes = self.runner.ask(self.readShapes) or []
        return self.shapes

    def lookAtHidden(self) -> list[Shape]:
        """List what is drawn but can't be seen."""

        def readHidden() -> list[Shape]:
            shown = self.readShapes()
            items = canvasReader.readAllItems(self.getCanvas())
            return [shape for shape in items if shape not in shown and shape.kind != "image"]

        return self.runner.ask(readHidden) or []

    def findStorage(self, rows: list[str]) -> Storage | None:
        """Find how a Tetris keeps the board that it is showing."""
        storage: Storage | None = self.runner.ask(lambda: boardSetter.findStorage(rows))
        return storage

    def measureHeights(self) -> Heights:
        def measure() -> Heights:
            canvas = self.getCanvas()
            canvas.update_idletasks()
            window = canvas.winfo_toplevel()
            if height := self.patches.heights.get(window):
                return Heights(height, height)  # the canvas may stretch to fill it
            border = canvas.winfo_pixels(canvas["highlightthickness"])
            border += canvas.winfo_pixels(canvas["borderwidth"])
            return Heights(window.winfo_reqheight() - 2 * border, canvas.winfo_reqheight())

        heights: Heights = self.runner.ask(measure)
        return heights

    def savePicture(self, path: Path) -> None:
        """Save the canvas as an SVG file, if there is one to save."""
        if self.runner.isRunning:
            error = self.runner.send(lambda: canvasReader.savePicture(self.getCanvas(), path))
            if isinstance(error, Exception) and not isinstance(error, Unsure):
                raise error

    # Notes in the recording

    def describe(self, words: str) -> None:
        """Say what comes next, unless that is part of a larger step."""
        if not self.isInStep:
            self.perform(Describe(words))

    @contextmanager
    def step(self, words: str) -> Iterator[None]:
        """Describe all that is done within as one step."""
        self.describe(words)
        wasInStep = self.isInStep
        self.isInStep = True
        try:
            yield
        finally:
            self.isInStep = wasInStep

    def markBefore(self) -> None:
        self.perform(MarkBefore())

    def watchPrinting(self, isWatched: bool) -> None:
        self.perform(WatchPrinting(isWatched))

    # Time

    def getTime(self) -> float:
        """Return the program's seconds since its start."""
        return self.clock.now - self.clock.startTime

    def runTimer(self, until: float) -> bool:
        """Run one timer, and return True, if one is due by this time since the start."""
        return self.perform(RunTimer(until))

    def wait(self, seconds: float) -> None:
        """Let time pass, with every timer that is due meanwhile, up to one a millisecond."""
        until = self.getTime() + seconds
        for _ in range(int(seconds * 1000) + 10):
            if not self.runTimer(until):
                break

    def stall(self, seconds: float) -> None:
        """Let time pass all at once. Each timer runs only once, however short it is."""
        self.perform(SkipTime(seconds))
        self.wait(0)

    # Keys and the mouse

    def press(self, keysym: str, when: str = "") -> None:
        self.describe(f"Press {KEY_NAMES.get(keysym, keysym)}{when}")
        self.perform(PressKey(keysym))

    def useMouse(self, events: str, point: Point) -> None:
        x, y = point
        self.perform(UseMouse(events, round(x), round(y)))

    def click(self, point: Point, what: str) -> None:
        self.describe(f"Click {what}")
        self.useMouse("Motion Button-1 B1-ButtonRelease-1", point)
        self.wait(0)

    def rightClick(self, point: Point, what: str) -> None:
        """Click the right button, which is number 3, or 2 in a program written on a Mac."""
        self.describe(f"Right-click {what}")
        self.useMouse("Motion Button-3 B3-ButtonRelease-3 Button-2 B2-ButtonRelease-2", point)
        self.wait(0)

    def drag(self, path: list[Point], what: str) -> None:
        self.describe(f"Drag {what}")
        self.useMouse("Motion Button-1", path[0])
        for point in path[1:]:
            self.useMouse("B1-Motion", point)
            self.stall(POINTER_POLL_SECONDS)
        self.useMouse("B1-ButtonRelease-1", path[-1])

    def pressButton(self, label: str) -> None:
        self.describe(f'Click "{label}"')
        self.perform(PressButton(label))
