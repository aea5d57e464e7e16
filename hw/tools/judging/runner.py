"""Starts and ends the processes that students' programs run in."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from hw.tools.files import ROOT


def makeCommand(module: str, *arguments: object) -> list[str]:
    """Make the command that calls main(*arguments) of a module in hw.tools.

    It keeps the working folder, which is the student's, off Python's path.
    """
    code = f"import sys; sys.path[0] = {str(ROOT)!r}; from hw.tools.{module} import main"
    return [sys.executable, "-c", f"{code}; main(*sys.argv[1:])", *map(str, arguments)]


def startChild(
    command: list[str], folder: Path, display: dict[str, str]
) -> "subprocess.Popen[bytes]":
    """Start a process with no input and no output, in a process group of its own."""
    settings = {"PYTHONHASHSEED": "0", "MALLOC_ARENA_MAX": "2", "HW_HOME": str(folder)}
    process = subprocess.Popen(
        command,
        cwd=folder,
        stdin=subprocess.PIPE,  # with the null device, macOS's Tk would start a console
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env=os.environ | display | settings,
        start_new_session=True,
    )
    if process.stdin:
        process.stdin.close()
    return process


def endFamily(process: "subprocess.Popen[bytes]") -> None:
    """End a child, and whatever it has started. On Windows, its job object does the latter."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
