"""Runs the student's program in the main thread, for a judge in another.

Whenever the program waits, for events or for time, the main thread takes the
judge's orders. So a judge is written as plain steps, for any kind of program.
Each order gets one answer, from wherever the program next waits.
"""

import gc
import queue
import threading
from pathlib import Path
from typing import IO, Any

from hw.tools.check.reading import readText
from hw.tools.grading.submission.launching import launch
from hw.tools.grading.submission.limits import HANG_SECONDS, armAlarm
from hw.tools.grading.submission.outputCapture import OutputCapture
from hw.tools.grading.submission.tkPatches import TkPatches
from hw.tools.grading.verdicts import Unsure

LONGEST_WAIT = 60  # seconds, for a program that is blocked and not busy
MOST_NAPS = 200  # in a row; after them it counts as a loop of its own
CLOSED = "The program closed its window."


class StopProgram(BaseException):
    """Ends the program, from inside its own loop."""


class Blocked(BaseException):
    """The program doesn't answer, so this process is of no more use."""


class ProgramRunner:
    def __init__(self, path: Path, game: str, home: Path, hang: IO[str]) -> None:
        self.path, self.game, self.hang = path, game, hang
        self.orders: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self.answers: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self.output = OutputCapture(home, readText(path))
        self.patches = TkPatches(self.idle)
        self.isObeying = self.isRunning = self.isEnding = False
        self.wasClosed = False  # by the judge
        self.wakeAt: float | None = None  # when its own loop's sleep is over
        self.naps = 0

    # In the main thread

    def serve(self) -> None:
        patches = self.patches
        while True:
            seed, loaded, stacked = self.orders.get()
            patches.reset(seed)
            patches.loaded, patches.stacked = loaded, stacked
            self.isEnding = self.wasClosed = False
            self.naps, self.output.error = 0, None
            gc.collect()
            try:
                launch(self.path, self.game, self.needsCall)
                if not patches.hasQuit:  # as at Python's prompt
                    self.idle(None)
            except (StopProgram, SystemExit):
                pass
            except BaseException:
                self.output.noteError()
            self.isRunning = self.isObeying = False
            self.answers.put(None)

    def needsCall(self) -> bool:
        """The windows so far, if any, were those of other exercises."""
        return self.wasClosed or not self.patches.hasOpened

    def idle(self, seconds: float | None) -> None:
        if threading.current_thread() is not threading.main_thread():
            threading.Event().wait(seconds)
            return
        if self.isEnding:
            raise StopProgram
        self.naps += 1
        isInHandler = self.isObeying or seconds == 0
        isBrief = seconds is not None and isInHandler and self.naps < MOST_NAPS
        if isBrief or not self.patches.roots:
            self.patches.now += seconds or 0
        else:
            self.obey(0.01 if seconds == 0 else seconds)

    def obey(self, seconds: float | None) -> None:
        """Take orders until the sleep is over, or mainloop would return."""
        patches, naps, answer = self.patches, self.naps, None
        wakeAt = None if seconds is None else patches.now + seconds
        self.isRunning, patches.hasQuit = True, False
        while wakeAt or patches.roots and not patches.hasQuit:
            self.isObeying, self.wakeAt = False, wakeAt
            self.answers.put(answer)
            order = self.orders.get()
            patches.throws, patches.wasAsked = 0, False
            if order == "wake":
                patches.now = max(patches.now, wakeAt or 0)
                self.naps = naps if seconds == 0.01 else 0
                return
            self.isEnding, self.isObeying, self.naps = order == "end", True, 0
            try:
                answer = self.isEnding or order()
            except Exception:
                answer = Unsure(CLOSED)
            if self.isEnding:
                raise StopProgram
        self.isObeying = False

    # In the judge's thread

    def order(self, order: Any, seconds: float = HANG_SECONDS) -> Any:
        armAlarm(seconds, self.hang)
        self.orders.put(order)
        try:
            return self.answers.get(timeout=LONGEST_WAIT)
        except queue.Empty:
            raise Blocked("It stopped answering, though it isn't busy.") from None

    def ask(self, order: Any) -> Any:
        if not self.isRunning:
            raise Unsure(CLOSED)
        answer = self.order(order)
        self.raiseError()
        if isinstance(answer, Unsure):
            raise answer
        return answer

    def raiseError(self) -> None:
        error, self.output.error = self.output.error, None
        if error and self.patches.wasAsked:
            raise Unsure(f"It asked a question, which got no answer. {error}")
        if error:
            raise error

    def restart(self, seed: int, loaded: int | None, stacked: list[int]) -> None:
        if self.isRunning:
            self.order("end")
        self.order((seed, loaded, stacked), 2 * HANG_SECONDS)
        self.raiseError()
