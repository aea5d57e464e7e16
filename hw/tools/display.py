"""Starts a virtual screen on Linux, for grading, the tests and the benchmarks."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from hw.tools.problems import UserError

XVFB = "Xvfb -displayfd 1 -screen 0 {}x24 -nolisten tcp -noreset"
# The shell ends the server once its own input closes, as that does even if we are killed.
UNTIL_INPUT_ENDS = "{} & exec >&-; read line; kill $!; wait"


@contextmanager
def openDisplay(size: str = "1280x800") -> Iterator[dict[str, str]]:
    """Start Xvfb for a with block, and yield the environment variables that point to it.

    Xvfb is used even if there is a desktop, so that no window takes the user's keyboard.
    """
    if sys.platform != "linux" or not shutil.which("Xvfb"):
        if sys.platform == "linux" and not os.environ.get("DISPLAY"):
            raise UserError(
                "there is no display. Install a virtual one with: sudo apt install xvfb"
            )
        yield {}
        return
    with subprocess.Popen(
        ["sh", "-c", UNTIL_INPUT_ENDS.format(XVFB.format(size))],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
        start_new_session=True,
    ) as server:
        number = server.stdout.readline().strip() if server.stdout else ""
        if not number:
            raise UserError("Xvfb didn't start")
        yield {"DISPLAY": f":{number}"}
