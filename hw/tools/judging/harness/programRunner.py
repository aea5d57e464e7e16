"""Runs the student's program in the main thread, for a judge in another thread.

Whenever the program waits, for events or for time, the main thread takes the judge's orders. So a
judge is written as plain steps, for any kind of program. Each order gets one answer, from wherever
the program next waits.
"""

import gc
import queue
import re
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from tkinter import TclError
from traceback import FrameSummary
from typing import IO, Any

from hw.tools.check.source import readText
from hw.tools.classwork import MOST_BYTES
from hw.tools.judging.confinement.entry import Confinement
from hw.tools.judging.confinement.limits import HANG_SECONDS, armAlarm
from hw.tools.judging.harness.errors import isFramework, namePlace
from hw.tools.judging.harness.fakeClock import Wait
from hw.tools.judging.harness.launcher import TestGuard, launch
from hw.tools.judging.harness.outputCapture import OutputCapture
from hw.tools.judging.harness.tkPatches import TkPatches
from hw.tools.judging.recording import Start
from hw.tools.judging.verdicts import Crashed, Unsure

POLL_SECONDS = 0.1
MOST_IDLE_SECONDS = 20  # for a program that is blocked, and not busy
IDLE_SHARE = 0.02  # of a core, which polling alone may use
# A handler may sleep or update this often in a row. After that, it is taken for a loop of its own.
MOST_SHORT_WAITS = 200
UPDATE_SECONDS = 0.01  # how long each round of a loop of update() calls is taken to last
FAILED_TEST = "Its own test fails before the window opens, and it was judged as if that had passed:"
CLOSED = "The program closed its window."


class Signal(Enum):
    """The orders that carry no data."""

    WAKE = auto()  # end the sleep that the program is in
    STOP = auto()  # end the program


# A Start launches the program. A function is called in the main thread, and its result comes back.
Order = Start | Signal | Callable[[], object]


class StopProgram(BaseException):
    """Ends the program, from inside its own loop."""


class Blocked(BaseException):
    """The program doesn't answer, so this process is of no more use."""


class ProgramRunner:
    """Passes a judge's orders to the main thread. The main thread must call serve()."""

    def __init__(
        self, confinement: Confinement, game: str, hangFile: IO[str], seconds: float
    ) -> None:
        """If the program hangs, its stack is written to hangFile and the process ends.

        `seconds` is the CPU time for the whole process.
        """
        self.seconds = seconds
        self.confinement = confinement
        self.path = confinement.program
        self.game = game
        self.hangFile = hangFile
        self.orders: queue.SimpleQueue[Order] = queue.SimpleQueue()
        self.answers: queue.SimpleQueue[object] = queue.SimpleQueue()
        self.output = OutputCapture(confinement.workspace.files, readText(self.path, MOST_BYTES))
        self.patches = TkPatches(self.wait, confinement.refusals)
        self.clock = self.patches.clock
        self.isRunning = False  # it has a window, and takes orders
        self.isInOrder = False  # the code that is running was called by an order
        self.isStopping = False
        self.wasClosedByJudge = False
        self.wakeAt: float | None = None  # when the sleep of the program's own loop is over
        self.shortWaits = 0
        self.lastCrashPlace = ""
        self.remarks: list[str] = []  # what had to be overlooked, to get it to run

    # In the main thread

    def serve(self) -> None:
        """Launch the program each time that the judge asks. This never returns."""
        while True:
            start = self.orders.get()
            assert isinstance(start, Start), "nothing is running, so there is no other order"
            self.patches.reset(start)
            self.isStopping = False
            self.wasClosedByJudge = False
            self.shortWaits = 0
            self.output.error = None
            gc.collect()  # which also closes any files that the last start left open
            self.confinement.restoreFiles()
            try:
                launch(self.path, self.game, self.needsPlayCall, TestGuard(self.excuseTest))
                if not self.patches.hasQuit:  # its window stays open, as at Python's prompt
                    self.wait(Wait.MAINLOOP, 0)
            except (StopProgram, SystemExit):
                pass
            except BaseException:
                self.output.noteError()
            self.isRunning = False
            self.isInOrder = False
            self.answers.put(None)

    def needsPlayCall(self) -> bool:
        """Whether the file has run to its end and shown no window, or only other exercises."""
        return self.wasClosedByJudge or not self.patches.hasOpened

    def noteRemark(self, remark: str) -> None:
        if remark not in self.remarks:
            self.remarks.append(remark)

    def excuseTest(self, error: Exception) -> bool:
        """Go on past a test that fails before any window has opened, and say so."""
        if self.patches.hasOpened:
            return False
        if not any(remark.startswith(FAILED_TEST) for remark in self.remarks):
            self.remarks.append(f"{FAILED_TEST} {self.output.describeError(error).rstrip(': ')}")
        return True

    def wait(self, kind: Wait, seconds: float) -> None:
        """Stand in for a wait of the program's: take orders, or let a short one pass at once."""
        if threading.current_thread() is not threading.main_thread():
            threading.Event().wait(None if kind is Wait.MAINLOOP else seconds)
            return
        if self.isStopping:
            raise StopProgram
        self.shortWaits += 1
        isShort = kind is Wait.UPDATE or (kind is Wait.SLEEP and self.isInOrder)
        if (isShort and self.shortWaits < MOST_SHORT_WAITS) or not self.patches.roots:
            self.clock.now += seconds
        else:
            self.takeOrders(kind, UPDATE_SECONDS if kind is Wait.UPDATE else seconds)

    def takeOrders(self, kind: Wait, seconds: float) -> None:
        """Carry out orders until the sleep is over, or until mainloop() would return."""
        patches = self.patches
        shortWaits = self.shortWaits
        wakeAt = None if kind is Wait.MAINLOOP else self.clock.now + seconds
        answer = None
        self.isRunning = True
        patches.hasQuit = False
        while wakeAt is not None or (patches.roots and not patches.hasQuit):
            self.isInOrder = False
            self.wakeAt = wakeAt
            self.answers.put(answer)
            order = self.orders.get()
            patches.random.allowForcing()
            if order is Signal.WAKE:
                self.clock.now = max(self.clock.now, wakeAt or 0)
                # In a loop of update() calls, the very next one must take orders again.
                self.shortWaits = shortWaits if kind is Wait.UPDATE else 0
                return
            self.isInOrder = True
            self.shortWaits = 0
            self.isStopping = order is Signal.STOP
            if callable(order):
                try:
                    answer = order()
                except Exception as error:  # the program's own errors never get this far
                    isClosed = isinstance(error, TclError | Unsure) or not patches.roots
                    answer = Unsure(CLOSED) if isClosed else error
            if self.isStopping:  # by this order, or by one that a loop within it took
                raise StopProgram
        self.isInOrder = False

    # In the judge's thread

    def send(self, order: Order, cpuSeconds: float = HANG_SECONDS) -> object:
        """Give an order, and wait for its answer.

        No limit here is by the clock, so a busy or a sleeping computer changes nothing.
        """
        started = used = time.process_time()
        if used > self.seconds:
            raise Blocked(f"Its {self.seconds:g} seconds of CPU time ran out.")
        armAlarm(cpuSeconds, self.hangFile)
        self.orders.put(order)
        idlePolls = 0
        while idlePolls * POLL_SECONDS < min(self.seconds, MOST_IDLE_SECONDS):
            with suppress(queue.Empty):
                return self.answers.get(timeout=POLL_SECONDS)
            before, used = used, time.process_time()
            idlePolls = idlePolls + 1 if used - before < IDLE_SHARE * POLL_SECONDS else 0
            if used - started < cpuSeconds:  # on Windows, the alarm goes by the clock
                armAlarm(cpuSeconds - (used - started), self.hangFile)
        raise Blocked("It stopped answering, though it isn't busy.")

    def ask(self, order: Order) -> Any:
        """Give an order to the running program, and raise any error that escapes from it.

        The answer is None if it came from a loop that the order started, such as a second window's.
        """
        if not self.isRunning:
            raise Unsure(CLOSED)
        answer = self.send(order)
        self.raiseError()
        if isinstance(answer, Exception):
            raise answer
        return answer

    def raiseError(self) -> None:
        error = self.output.error
        self.output.error = None
        if isinstance(error, Crashed):
            self.lastCrashPlace = error.place
        if error:
            raise error

    def restart(self, start: Start) -> None:
        if self.isRunning:
            self.send(Signal.STOP)
        self.send(start, 2 * HANG_SECONDS)
        self.raiseError()


def findHangPlace(dump: str, home: Path) -> str:
    """Find the student's line in the stacks that a hang left, or return "" if there is none.

    `dump` is faulthandler's: a paragraph for each thread, with the innermost frame first.
    """
    thisFile = Path(__file__).name
    for thread in dump.split("\n\n"):
        frames = re.findall(r'File "(.*)", line (\d+) in (.*)', thread)
        ours = [function if file.endswith(thisFile) else "" for file, _, function in frames]
        if ProgramRunner.serve.__name__ not in ours:
            continue
        # The frames outside an order only led to the program's wait. They are no part of the hang.
        if ProgramRunner.takeOrders.__name__ in ours:
            frames = frames[: ours.index(ProgramRunner.takeOrders.__name__)]
        # The dump escapes letters that aren't ASCII, so only the folder's name is compared.
        return namePlace(
            [
                FrameSummary(file, int(line), function, lookup_line=False)
                for file, line, function in reversed(frames)
                if home.name in file and not isFramework(file)
            ]
        )
    return ""
