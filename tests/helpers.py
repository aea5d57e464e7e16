"""Ways to play the games in tests: with no window, in a real one, or as a
separate program.
"""

import ctypes
import gc
import os
import random
import re
import subprocess
import sys
import time
import tkinter
from _tkinter import DONT_WAIT, WINDOW_EVENTS
from pathlib import Path

import pytest
from PIL import ImageGrab

import eventBasedAnimation
from hw.common.boxes import getCenter
from hw.common.cards import getCardFromCode
from hw.menu.games import openGame

ROOT = Path(__file__).resolve().parent.parent
CONTROL = 0x4
PATIENCE = 60  # seconds for one wait; the longest that is sound takes about 5


def needsMoreThanWine(what):
    isWine = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")
    return pytest.mark.skipif(isWine, reason=f"Wine 8 can't run {what}")


def cards(codes):
    return [getCardFromCode(code) for code in codes.split()]


class Clock:
    now = 1000.0


class Table:
    """A game under the framework's Driver, with a clock of its own."""

    def __init__(self, clock, name, options):
        self.clock = clock
        self.driver = eventBasedAnimation.drive(lambda: openGame(name, **options))

    def __getattr__(self, name):
        return getattr(self.driver, name)

    def keys(self, keys):
        for key in keys.split():
            self.clock.now += 0.005
            self.driver.press(key.removeprefix("^"), control=key[0] == "^")

    def wait(self, seconds, step=0.016):
        for _ in range(round(seconds / step)):
            self.clock.now += step
            self.driver.tick()

    def waitUntil(self, isDone, step=0.1):
        lastMoment = time.perf_counter() + PATIENCE
        while not isDone():
            assert time.perf_counter() < lastMoment, "it never happened"
            self.wait(step, step)

    def clickBox(self, box):
        self.driver.click(*getCenter(box))

    def clickText(self, text):
        """Click the topmost place where this text is drawn."""
        shapes = [s for s in self.shapes if s.options.get("text") == text]
        self.driver.click(*shapes[-1].coords)

    def shows(self, words):
        return any(words in text for text in self.texts)

    def storm(self, seed, keys, events=300):
        """Send random input, and yield after each event."""
        rng, driver = random.Random(seed), self.driver
        for _ in range(events):
            x, y = rng.randrange(-20, 1160), rng.randrange(-20, 800)
            targets = [s for s in self.shapes if s.kind in ("image", "text")]
            if rng.random() < 0.8:
                x, y = (n + 6 for n in rng.choice(targets).coords)
            key = rng.choice(keys.split())
            self.clock.now += rng.choice([0, 0.001, 0.016, 0.05, 0.4])
            action, *arguments = rng.choice(
                [(driver.click, x, y), (driver.press, key), (driver.tick,)] * 3
                + [(driver.mouseDown, x, y), (driver.mouseUp, x, y)]
                + [(driver.dragTo, x, y), (driver.rightClick, x, y)]
                + [(driver.moveTo, x, y), (driver.press, "zy"[x > 500], True)]
                + [(driver.keyDown, key), (driver.keyUp, key)]
            )
            action(*arguments)
            yield


class Window:
    """A real window, from the inside."""

    def __init__(self, data):
        self.data = data
        self.root = tkinter._default_root
        self.canvas = self.root.pack_slaves()[0]

    def whenReady(self, action, *arguments):
        """Do something once the window is up, and has the keyboard."""

        def check():
            if self.canvas.winfo_viewable() and self.root.focus_get():
                action(*arguments)
            else:
                self.root.after(10, check)

        self.root.after(30, check)

    def send(self, event, **details):
        self.canvas.event_generate(event, **details)

    def keys(self, keys):
        for key in keys.split():
            details = {"state": CONTROL} if key[0] == "^" else {}
            for event in ["<KeyPress>", "<KeyRelease>"]:
                self.send(event, keysym=key.removeprefix("^"), **details)

    def click(self, x, y, button=1):
        for event in ["Button", "ButtonRelease"]:
            self.send(f"<{event}-{button}>", x=int(x), y=int(y))

    def resize(self, width, height):
        """Use it with `yield from`."""
        before = self.canvas.winfo_width()
        self.root.minsize(1, 1)
        self.root.geometry(f"{width}x{height}")
        yield lambda: self.canvas.winfo_width() != before
        yield 0.05

    def grab(self):
        """Return a picture of the canvas, from the screen."""
        self.root.update_idletasks()
        # Wine shows what was painted only once it is asked for events.
        while self.root.tk.dooneevent(WINDOW_EVENTS | DONT_WAIT):
            pass
        self.root.winfo_pointerxy()  # so that the screen has caught up
        x, y = self.canvas.winfo_rootx(), self.canvas.winfo_rooty()
        return ImageGrab.grab((x, y, x + self.canvas.winfo_width(), y + self.canvas.winfo_height()))

    def items(self, kind):
        return [i for i in self.canvas.find_all() if self.canvas.type(i) == kind]

    def shows(self, words):
        self.root.update_idletasks()
        texts = [self.canvas.itemcget(i, "text") for i in self.items("text")]
        return any(words in text for text in texts)


def inWindow(play, script):
    """Run play(), and in its window the generator script(window).

    The script yields a number of seconds to wait, or a function to wait for.
    """
    outcome, started = [], []

    def setUp(data):
        if not started:  # Ctrl-R calls this again
            started.append(Window(data))
            started.append(script(started[0]))
            started[0].whenReady(goOn)

    def goOn(condition=None, since=None):
        window, waits = started
        try:
            if condition is None or condition():
                condition, since = next(waits), time.perf_counter()
            assert time.perf_counter() - since < PATIENCE, "waited in vain"
        except BaseException as error:
            outcome.append(error)
            window.root.tk.call(window.root.protocol("WM_DELETE_WINDOW"))
            return
        if callable(condition):
            window.root.after(5, goOn, condition, since)
        else:
            window.root.after(round(condition * 1000), goOn)

    eventBasedAnimation.startFrom(play, setUp)
    started.clear()
    gc.collect()
    assert outcome, "the window closed before the script was over"
    if not isinstance(outcome[0], StopIteration):
        raise outcome[0]


def python(*arguments, cwd=ROOT, **options):
    """Run a Python that has nothing installed: no Pillow, and no hw."""
    return subprocess.run(
        [sys.executable, "-S", "-E", *map(str, arguments)],
        cwd=cwd,
        capture_output=True,
        text=True,
        timeout=120,
        **options,
    )


def peekAtWindow(code, cwd=ROOT):
    """Run code in a new Python; its window says what it is, and closes."""
    spy = """
import runpy, sys, tkinter
def mainloop(root, n=0):
    root.update()
    canvas = root.pack_slaves()[0]
    images = [i for i in canvas.find_all() if canvas.type(i) == "image"]
    files = [root.tk.call(canvas.itemcget(i, "image"), "cget", "-file")
             for i in images]
    print(root.title(), canvas.winfo_height(), "PIL" in sys.modules, *files[:1],
          sep="|")
tkinter.Tk.mainloop = mainloop
"""
    result = python("-c", spy + code, cwd=cwd)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout.strip().split("|")


def assertAsRecorded(path, title, text):
    """Compare some text with its section of a file.

    With HW_RECORD=1, and no -n, the section is written instead. Then read the file's diff.
    """
    parts = re.split(r"(?m)^==== (.*)\n", path.read_text("utf-8") if path.exists() else "")
    sections = dict(zip(parts[1::2], parts[2::2]))
    text = "".join(f"{line.rstrip()}\n" for line in text.splitlines())
    if os.environ.get("HW_RECORD"):
        sections[title] = text
        path.write_text("".join(f"==== {n}\n{each}" for n, each in sections.items()), "utf-8")
    assert text == sections.get(title)
