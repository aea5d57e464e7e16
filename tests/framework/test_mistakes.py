"""What a beginner is told. The wrong programs are in mistakes.md."""

import _thread
import logging
import os
import re
import runpy
import shutil
import threading
import time
import tkinter
from contextlib import suppress
from functools import partial
from pathlib import Path
from tkinter import simpledialog

import pytest

import eventBasedAnimation as eba
from tests.helpers import ROOT, Window, inWindow, python

PAGE = Path(__file__).with_name("mistakes.md").read_text(encoding="utf-8")
CASES = {
    title: (code, re.findall("> (.*)", words))
    for title, code, words in re.findall(r"(?s)## (.*?)\n\n```python\n(.*?)```([^#]*)", PAGE)
}


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Saves a program as mine.py, and gives a function that runs it."""

    def write(code):
        if not re.search(r"\brun\(", code):
            names = re.findall(r"(?m)^def (init|\w+(?:Pressed|Fired|All))", code)
            code += "run(" + ", ".join(f"{n}={n}" for n in names) + ")\n"
        path.write_text("from eventBasedAnimation import *\n" + code)
        return partial(runpy.run_path, str(path), run_name="__main__")

    path = tmp_path / "mine.py"
    shutil.copy(ROOT / "playing-card-gifs/c1.gif", tmp_path)
    monkeypatch.chdir(tmp_path)
    return write


def playInWindow(play):
    eba.startFrom(play, lambda data: None, around=closeSoon)


def closeSoon(name, handler, *arguments):
    """Before init, since that may fail."""

    def use(window):
        window.click(5, 5), window.keys("Left")
        window.root.update_idletasks()
        window.keys("^q")

    if name == "initFn":
        window = Window(None)
        window.whenReady(use, window)
    handler(*arguments)


def playDriven(play):
    with suppress(Exception):
        game = eba.drive(play)
        game.click(5, 5), game.press("Left")


@pytest.mark.parametrize("way", [playInWindow, playDriven])
@pytest.mark.parametrize("title", CASES)
def testAMistakeIsExplained(write, capsys, tmp_path, title, way):
    code, sayings = CASES[title]
    way(write(code))
    errors = capsys.readouterr().err
    line = code[: code.index("# !")].count("\n") + 2
    assert re.match(rf"mine.py, line {line}\b", errors), errors
    assert sayings
    assert errors.count("mine.py, line") == 1
    for words in sayings:
        assert words.replace("FOLDER", str(tmp_path)).replace("/cards", os.sep + "cards") in errors
    assert not re.search(r"eventBasedAnimation|\b_[A-Za-z]|\bbound", errors)


@pytest.mark.parametrize("way", [playInWindow, playDriven])
def testACorrectProgramPrintsNothing(write, capsys, way):
    code = """
def helperInit(data):
    data.total = data.weight + data.widths[0]
def timerFired(data):
    data.isLeft = False
def keyPressed(event, data):
    if event.keysym.lower() == "left":
        timerFired(data)
def redrawAll(canvas, data):
    canvas.create_image(9, 9, image=loadImage("c1.gif"), anchor=NW)
    canvas.create_line(0, 0, 9, 9, fill="Light Sky Blue", tag="a")
run(helperInit, keyFn=keyPressed, drawFn=redrawAll, weight=3, widths=[1])
"""
    way(write(code))
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    "stuck, cure", [("pass", "press Ctrl-C here"), ("time.sleep(0.01)", "count ticks")]
)
def testAHangIsReportedAndCtrlCStopsIt(write, capsys, monkeypatch, stuck, cure):
    code = f"""import time
def removeFullRows(data):
    while data.step >= 0: {stuck}
def keyPressed(event, data):
    removeFullRows(data)
"""
    describe = eba._Watchdog.describeHang

    def describeAndInterrupt(*arguments):
        threading.Timer(0.1, _thread.interrupt_main).start()  # as IDLE does
        return describe(*arguments)

    def script(window):
        window.keys("a")
        assert window.shows("mine.py, line 4, in removeFullRows")
        assert window.shows("Ctrl-C stopped it here")
        window.keys("^r")
        yield lambda: window.data.step > 1

    monkeypatch.setattr(eba._Watchdog, "PATIENCE", 0.6)
    monkeypatch.setattr(eba._Watchdog, "describeHang", describeAndInterrupt)
    inWindow(write(code), script)
    errors = capsys.readouterr().err
    assert "keyPressed is taking long: still in removeFullRows, mine.py line 4" in errors
    assert cure in errors
    assert "Traceback" in errors


def testALongComputationAndADialogAreLegal(capsys, monkeypatch):
    def keyPressed(event, data):
        if event.keysym == "a":
            time.sleep(0.7)
        else:
            root = event.widget.winfo_toplevel()
            root.after(700, lambda: root.winfo_children()[-1].destroy())
            simpledialog.askstring("Name", "Name?")
        data.done = event.keysym

    def script(window):
        for key, reports in [("a", 1), ("b", 0)]:
            window.keys(key)
            assert window.data.done == key
            assert capsys.readouterr().err.count("taking long") == reports
        yield 0

    monkeypatch.setattr(eba._Watchdog, "PATIENCE", 0.2)
    inWindow(partial(eba.run, keyFn=keyPressed), script)


def testAProgramThatPipInstalledIsStillTheProgram(tmp_path, capsys):
    site = tmp_path / "site-packages"
    for name, code in [
        ("other/tool.py", "def half(n):\n    return 1 / n"),
        ("game/rules.py", "def move(half):\n    half(0)"),
    ]:
        (site / name).parent.mkdir(parents=True)
        (site / name).write_text(code)
    names = {}
    for name in ["other/tool.py", "game/rules.py"]:
        names |= runpy.run_path(str(site / name))
    code = "def init(data):\n    move(half)"
    exec(compile(code, str(site / "game/play.py"), "exec"), names)
    with pytest.raises(ZeroDivisionError):
        eba.drive(partial(eba.run, names["init"]))
    errors = capsys.readouterr().err
    assert errors.startswith("rules.py, line 2, in move")
    assert "play.py" in errors
    assert "tool.py" not in errors


def testAToolCanHearOfAnError(caplog, monkeypatch):
    logger = logging.getLogger("eventBasedAnimation")
    monkeypatch.setattr(logger, "handlers", [logging.NullHandler()])
    with pytest.raises(ZeroDivisionError) as caught:
        eba.drive(partial(eba.run, lambda data: 1 / 0))
    assert caplog.records[0].exc_info[1] is caught.value


def testATkinterOfOnesOwnAndABrokenTcl(tmp_path, monkeypatch):
    def fail(**options):
        raise tkinter.TclError("Can't find a usable init.tcl in these directories: \n")

    shutil.copy(ROOT / "eventBasedAnimation.py", tmp_path)
    (tmp_path / "tkinter.py").write_text("x = 1")
    result = python("-c", "import eventBasedAnimation", cwd=tmp_path)
    assert "tkinter.py hides Python's own tkinter. Rename it." in result.stderr
    monkeypatch.setattr(tkinter, "Tk", fail)
    with pytest.raises(SystemExit, match="Tk is broken.*TCL_LIBRARY"):
        eba.run()
