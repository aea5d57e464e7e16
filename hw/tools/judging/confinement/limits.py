"""The limits that a judging process puts on itself, against accidents.

A hang may be inside one of Python's own operations, where no other Python code
gets a turn. So it is faulthandler that notes where, and ends the process.
"""

import _thread
import faulthandler
import os
import signal
import sys
import threading
from contextlib import suppress
from typing import IO

from hw.files import tryToLock

MOST_MEMORY = 2_000_000_000  # bytes
MOST_FILE = 50_000_000
HANG_SECONDS = 4  # of CPU, for one event; starting may take twice that
WATCH_SECONDS = 0.5


def endWithGrader(lock: int) -> None:
    """End this process once the grader lets go of a locked file, as it does if it is killed."""

    def watch() -> None:
        while not tryToLock(lock):
            threading.Event().wait(WATCH_SECONDS)
        os._exit(1)

    _thread.start_new_thread(
        watch, ()
    )  # unlike a Thread, the program can't list it and wait for it


if sys.platform == "win32":
    import ctypes
    import struct

    def limitResources() -> None:
        """Join a job. Only this process holds it open, so whatever it starts
        is ended when it ends, in whatever way.
        """
        endsWhenClosed = 0x2000
        limitsMemory = 0x100
        extendedLimits = 9
        flags = endsWhenClosed | limitsMemory
        # A JOBOBJECT_EXTENDED_LIMIT_INFORMATION, all zero but for two fields.
        limits = struct.pack("qqINNINII6Q4N", 0, 0, flags, *[0] * 12, MOST_MEMORY, 0, 0, 0)
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        thisProcess = ctypes.c_void_p(-1)
        kernel.SetInformationJobObject(job, extendedLimits, limits, len(limits))
        kernel.AssignProcessToJobObject(job, thisProcess)

    def armAlarm(seconds: float, notes: IO[str]) -> None:
        """Like the one below. Windows has no timer for CPU, so this allows for a busy machine."""
        faulthandler.dump_traceback_later(4 * seconds, file=notes, exit=True)

else:
    import resource

    def limitResources() -> None:
        """Limit this process's memory, and the size of each file that it writes."""
        for kind, most in [(resource.RLIMIT_AS, MOST_MEMORY), (resource.RLIMIT_FSIZE, MOST_FILE)]:
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))

    def armAlarm(seconds: float, notes: IO[str]) -> None:
        """After this much more CPU time, write the stacks to `notes` and end the process."""
        faulthandler.register(signal.SIGPROF, notes, chain=True)
        signal.setitimer(signal.ITIMER_PROF, seconds)
