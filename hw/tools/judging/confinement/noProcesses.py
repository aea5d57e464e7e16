"""Makes starting another program quietly do nothing, as for os.system("cls") or a sound player."""

import io
import os
import subprocess
import threading
import types
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from typing import Any

from hw.tools.judging.confinement.refusals import Refusals

NO_PROCESS = 2**22 + 1  # above any real process id
PAUSE_SECONDS = 0.1


def doNothing(*arguments: object, **options: object) -> int:
    """Return the status of success. A thread pauses first, since it may play music in a loop."""
    if threading.current_thread() is not threading.main_thread():
        threading.Event().wait(PAUSE_SECONDS)
    return 0


class EndedProcess:
    """Stands in for subprocess.Popen. It has ended at once, with success and no output."""

    pid = NO_PROCESS
    returncode = 0
    poll = wait = kill = terminate = send_signal = __exit__ = doNothing
    __class_getitem__: Any = classmethod(types.GenericAlias)

    onStart: Callable[[object], int]

    def __init__(self, args: object, *_: object, **options: object) -> None:
        self.args = args
        isText = any(map(options.get, ["text", "universal_newlines", "encoding", "errors"]))
        stream = io.StringIO if isText else io.BytesIO
        self.stdin = stream()
        self.stdout = stream()
        self.stderr = stream()
        EndedProcess.onStart(args)

    def __enter__(self) -> "EndedProcess":
        return self

    def communicate(self, *_: object, **options: object) -> tuple[object, object]:
        return self.stdout.read(), self.stderr.read()


def kill(pid: int, signal: int) -> None:
    """Stand in for os.kill. A program may end itself that way, or its sound player."""
    if pid == os.getpid() and signal:
        raise SystemExit


def replaceProcesses(refusals: Refusals) -> None:
    """Patch the usual ways to start and stop a process. The audit hook refuses the others."""

    def start(command: object, *_: object, **options: object) -> int:
        words = command if isinstance(command, list | tuple) else str(command).split()
        isNamed = words and not isinstance(command, int | BaseProcess)
        refusals.note(f"run {str(words[0])!r}" if isNamed else "start another program")
        return doNothing()

    EndedProcess.onStart = start
    vars(subprocess)["Popen"] = EndedProcess
    vars(os).update(kill=kill, killpg=kill, getpgid=lambda pid: pid)
    for name in ["system", "startfile", *[name for name in dir(os) if "spawn" in name]]:
        vars(os)[name] = start
    for name in ["start", "join", "terminate", "kill"]:
        setattr(BaseProcess, name, start if name == "start" else doNothing)
