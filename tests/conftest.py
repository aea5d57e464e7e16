import ctypes
import gc
import os
import random
import signal
import sys
import time
import tkinter
from contextlib import suppress

import pytest
from hypothesis import settings

from hw.tools.display import openDisplay
from tests.helpers import Clock, Table

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Keep the garbage collector off the tests themselves. It took a quarter of their time."""
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture(autouse=True, scope="session")
def display():
    with openDisplay() as settings:
        os.environ.update(settings)
        yield


@pytest.fixture(autouse=True, scope="session")
def keepInterpreters(display):
    """Tcl aborts if another thread, such as xdist's, frees an interpreter."""
    kept, create = [], tkinter._tkinter.create

    def createAndKeep(*arguments):
        kept.append(create(*arguments))
        return kept[-1]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tkinter._tkinter, "create", createAndKeep)
        yield kept
    for interpreter in kept:  # a Driver's hidden window must not outlast the display
        interpreter.eval("catch {destroy .}")


@pytest.fixture(autouse=True, scope="session")
def giveTclItsOwnStreams(keepInterpreters):
    """On Windows, Tcl keeps the handles of the standard streams, which pytest's capture closes.

    It then refuses any file that is given one of those handles.
    """
    if sys.platform == "win32":
        import msvcrt

        kernel = ctypes.windll.kernel32
        handles = {stream: kernel.GetStdHandle(stream) for stream in (-10, -11, -12)}
        for stream in handles:
            kernel.SetStdHandle(stream, msvcrt.get_osfhandle(os.open(os.devnull, os.O_RDWR)))
        tkinter.Tcl().eval("chan names")
        for stream, handle in handles.items():
            kernel.SetStdHandle(stream, handle)


@pytest.fixture(autouse=True, scope="session")
def hearCtrlC():
    """Some tests send Ctrl-C, which a background job starts out ignoring."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def finishIdleTasks(keepInterpreters):
    """A window that an earlier test closed at once may still have a complaint to print."""
    for interpreter in keepInterpreters[:1]:
        with suppress(RuntimeError):  # it belongs to another thread
            interpreter.dooneevent(tkinter._tkinter.IDLE_EVENTS | tkinter._tkinter.DONT_WAIT)


@pytest.fixture(autouse=True)
def seed():
    random.seed(112)


@pytest.fixture(autouse=True)
def home(monkeypatch, tmp_path_factory):
    """Where games are saved: never in the user's own folder."""
    folder = tmp_path_factory.mktemp("home") / "hw-games"
    monkeypatch.setenv("HW_HOME", str(folder))
    return folder


@pytest.fixture
def clock(monkeypatch):
    """The games' clock, which only moves when a test moves it."""
    clock = Clock()
    monkeypatch.setattr(time, "monotonic", lambda: clock.now)
    return clock


@pytest.fixture
def start(clock):
    """Opens a game with no window: start("solitaire", deal=2)."""
    return lambda name, **options: Table(clock, name, options)
