"""Replaces the clock and Tk's timers, so that time only passes when the judge lets it."""

import _tkinter
import heapq
import math
import threading
import time
import tkinter
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from itertools import count
from typing import Any, NamedTuple

READING_SECONDS = 0.00002  # each look at the clock moves it, so that a loop that watches it ends


class Wait(Enum):
    """The ways that a program can wait."""

    MAINLOOP = auto()  # for events, until its window closes
    UPDATE = auto()  # for any events that are ready now
    SLEEP = auto()  # for some seconds


OnWait = Callable[[Wait, float], None]  # the number is the seconds of a sleep, and otherwise 0


class Timer(NamedTuple):
    due: float
    number: int
    call: tkinter.CallWrapper


def runIdleTasks(widget: tkinter.Misc) -> None:
    """Do what update_idletasks() does, but without waiting for a screen where nothing shows."""
    while widget.tk.dooneevent(_tkinter.IDLE_EVENTS | _tkinter.DONT_WAIT):
        pass


class FakeClock:
    """The time that the program sees, and the timers that it has set with after()."""

    def __init__(self, onWait: OnWait) -> None:
        self.onWait = onWait
        self.timerNumbers = count(1)
        self.reset(0)

    def reset(self, seed: int) -> None:
        """Start the clock. Each seed has its own time, in case `random` is seeded from it."""
        self.startTime = 1_000_000.0 + 1000 * seed
        self.now = self.startTime
        self.timers: list[Timer] = []  # a heap

    def install(self) -> None:
        """Patch `time` and tkinter, for the rest of this process."""
        realAfter = tkinter.Misc.after

        def after(widget: Any, ms: Any, func: Any = None, *args: Any, **kw: Any) -> Any:
            if ms == "idle":  # Tk's own will do: idle tasks are run after each event
                return realAfter(widget, ms, lambda: func(*args, **kw))
            seconds = max(widget.tk.getint(ms), 0) / 1000
            if func is None:
                return self.sleep(seconds)
            call = tkinter.CallWrapper(partial(func, *args, **kw), None, widget)
            timer = Timer(self.now + seconds, next(self.timerNumbers), call)
            heapq.heappush(self.timers, timer)
            return f"timer{timer.number}"

        def cancel(widget: Any, name: str) -> None:
            self.timers = sorted(timer for timer in self.timers if f"timer{timer.number}" != name)
            widget.tk.call("after", "cancel", name)

        def update(widget: Any) -> None:
            runIdleTasks(widget)
            self.onWait(Wait.UPDATE, 0)

        read = self.read
        vars(time).update(time=read, monotonic=read, perf_counter=read, sleep=self.sleep)
        for name, function in [
            ("after", after),
            ("after_cancel", cancel),
            ("update", update),
            ("update_idletasks", runIdleTasks),
        ]:
            setattr(tkinter.Misc, name, function)

    def read(self) -> float:
        if threading.current_thread() is threading.main_thread():
            self.now += READING_SECONDS
        return self.now

    def sleep(self, seconds: float) -> None:
        self.onWait(Wait.SLEEP if seconds else Wait.UPDATE, seconds)

    def getNextDue(self) -> float:
        """Return when the next timer is due, or infinity if there is none."""
        return self.timers[0].due if self.timers else math.inf

    def runNextTimer(self) -> None:
        timer = heapq.heappop(self.timers)
        self.now = max(self.now, timer.due)
        widget = timer.call.widget
        if widget.tk.call("info", "commands", str(widget)):  # a destroyed widget's timers never run
            timer.call()
