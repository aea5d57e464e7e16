"""A screen for real windows, where Linux has none."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

OPTIONS = "-displayfd 1 -screen 0 {}x24 -nolisten tcp -noreset"


@contextmanager
def ensureDisplay(size="1280x800"):
    """Where Xvfb exists it is used anyway, so that nothing takes the focus."""
    if sys.platform != "linux" or not shutil.which("Xvfb"):
        yield
        return
    server = subprocess.Popen(
        ["Xvfb", *OPTIONS.format(size).split()],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    )
    try:
        os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
        yield
    finally:
        server.terminate()
        server.communicate()
