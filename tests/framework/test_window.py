"""The framework in real windows."""

import signal
import tkinter
from types import SimpleNamespace

import pytest

import eventBasedAnimation as eba
from eventBasedAnimation import PhotoImage, run
from tests.helpers import ROOT, Window, inWindow, python

NEVER = 10**7  # a timerDelay


def runWith(script, **keywords):
    inWindow(lambda: run(**keywords), script)


def logger(log, name):
    return lambda *_: log.append(name)


def testSizeTitleAndOwnWidgets():
    def init(data):
        data.windowTitle = "Mine"
        tkinter.Button(text="Hello").pack()

    def script(window):
        canvas, root = window.canvas, window.root
        assert (canvas.winfo_width(), canvas.winfo_height()) == (300, 200)
        assert root.winfo_height() > 200
        assert root.resizable() == (0, 0)
        assert root.title() == "Mine"
        window.keys("^r")
        yield 0
        assert len(root.pack_slaves()) == 2

    runWith(script, initFn=init, height=200, timerDelay=12.5)


def testMouseEvents():
    log = []
    names = "mouseFn mouseMoveFn mouseDragFn mouseReleaseFn rightMouseFn"

    def script(window):
        window.send("<Motion>", x=1, y=1)
        window.click(5, 5), window.click(5, 5)
        window.send("<B1-Motion>", x=9, y=9)
        window.click(5, 5, button=3)
        window.send("<FocusOut>")
        yield 0

    handlers = {n: logger(log, n) for n in [*names.split(), "focusLostFn"]}
    runWith(script, **handlers)
    assert log[-8:] == [
        "mouseMoveFn",
        *["mouseFn", "mouseReleaseFn"] * 2,
        *["mouseDragFn", "rightMouseFn", "focusLostFn"],
    ]


def testControlKeys():
    keys = []

    def script(window):
        data = window.data
        window.keys("^p a ^z")
        step = data.step
        yield 0.05
        assert keys == ["a", "z"]
        assert data.step == step
        window.keys("^s")
        assert data.step == step + 1
        window.keys("^minus ^comma")
        assert data.timerDelay == 16
        window.keys("^plus ^G")
        assert data.timerDelay == 8
        yield lambda: data.step > step + 3
        window.keys("^p ^r")
        assert data.timerDelay == 4
        assert data.step == 0
        yield lambda: data.step > 1
        window.keys("^a")
        label = window.root.winfo_children()[-1].winfo_children()[0]
        assert label["text"] == "Mine"

    runWith(
        script, keyFn=lambda event, data: keys.append(event.keysym), timerDelay=4, aboutText="Mine"
    )


def testABurstOfEventsMakesOneRedraw():
    draws = []

    def script(window):
        draws.clear()
        window.send("<Motion>", x=3, y=3)  # it has no handler
        yield 0.02
        assert draws == []
        window.keys("a b c d")
        yield 0.02
        assert draws == ["draw"]

    draw, key = logger(draws, "draw"), logger([], "key")
    runWith(script, drawFn=draw, keyFn=key, timerDelay=NEVER)


def testAShorterDelayTakesEffectAtOnce():
    def script(window):
        assert window.data.step == 0
        window.keys("a")
        yield lambda: window.data.step > 2

    def hurry(event, data):
        data.timerDelay = 5

    runWith(script, keyFn=hurry, timerDelay=NEVER)


def testTicksKeepToDeadlinesWithNoBurst(monkeypatch):
    """On a clock that only work and sleep move: 20 ms of work in each 50."""
    clock, ticks, sleeps = SimpleNamespace(now=0.0), [], []
    fakeTime = SimpleNamespace(perf_counter=lambda: clock.now)
    monkeypatch.setattr(eba, "time", fakeTime)

    def work(data):
        ticks.append(round(clock.now * 1000))
        clock.now += 0.5 if data.step == 20 else 0.02

    def after(root, milliseconds, function):
        sleeps[:] = [(milliseconds, function)]
        return "after#0"

    def mainloop(root):
        while len(ticks) < 25:
            clock.now += sleeps[0][0] / 1000
            sleeps[0][1]()

    monkeypatch.setattr(tkinter.Tk, "after", after)
    monkeypatch.setattr(tkinter.Tk, "mainloop", mainloop)
    run(stepFn=work, timerDelay=50)
    expected = [*range(0, 1001, 50), 1500, 1550, 1600, 1650]
    assert ticks == pytest.approx(expected, abs=3)


def testAShorterDelayStartsAFreshBeat(monkeypatch):
    clock, ticks, sleeps, models = SimpleNamespace(now=0.0), [], [], []
    monkeypatch.setattr(eba, "time", SimpleNamespace(perf_counter=lambda: clock.now))

    def after(root, milliseconds, function):
        sleeps[:] = [(milliseconds, function)]
        return "after#0"

    def mainloop(root):
        ticks.clear()
        clock.now = 0.12
        models[0].timerDelay = 100
        sleeps[0][1]()
        while len(ticks) < 3:
            milliseconds, wake = sleeps[0]
            clock.now += milliseconds / 1000
            wake()

    monkeypatch.setattr(tkinter.Tk, "after", after)
    monkeypatch.setattr(tkinter.Tk, "mainloop", mainloop)
    run(initFn=models.append, stepFn=lambda data: ticks.append(clock.now), timerDelay=5000)
    assert ticks == pytest.approx([0.12, 0.22, 0.32], abs=0.003)


@pytest.mark.parametrize("act", [lambda w: w.keys("a"), lambda w: w.click(5, 5)])
def testTheTitleSaysThatItWaitsUntilAKeyOrAClick(act):
    def play():
        run(keyFn=logger([], "key"), mouseFn=logger([], "click"), stepFn=logger([], "tick"))

    def script(window):
        assert window.root.title().endswith("(waiting for your first key)")
        act(window)
        assert "waiting" not in window.root.title()
        yield 0

    inWindow(lambda: eba.startFrom(play, lambda data: None, True), script)


def testAnErrorShowsAtOnceAndCtrlRRunsAgain(capsys):
    broken = [True]

    def draw(canvas, data):
        if broken and data.step > 0:
            raise ValueError("oops")

    def script(window):
        yield lambda: window.shows("ValueError: oops")
        assert window.shows("test_window.py, line")
        yield 0.03
        assert window.data.step == 1
        broken.clear()
        window.keys("^r")
        yield lambda: window.data.step > 3
        assert not window.shows("oops")

    runWith(script, drawFn=draw, timerDelay=2)
    errors = capsys.readouterr().err
    assert errors.startswith("test_window.py, line")
    assert "Traceback" in errors


def testDrawingOutsideTheDrawHandler():
    def script(window):
        window.click(1, 1)
        yield lambda: window.shows("Only the draw handler may draw")

    runWith(script, mouseFn=lambda e, data: e.widget.create_line(0, 0, 9, 9))


def testABadDelayIsExplained():
    def script(window):
        yield lambda: window.shows("timerDelay must be a number")

    runWith(script, timerDelay="fast")


@pytest.mark.parametrize("way", ["key", "signal", "close", "destroy"])
def testQuittingCleansUp(way, capsys):
    log, before = [], signal.getsignal(signal.SIGINT)

    def init(data):
        window = Window(data)
        window.whenReady(leave, window.root)

    def leave(root):
        if way == "key":
            root.event_generate("<Control-q>")
        elif way == "signal":
            signal.raise_signal(signal.SIGINT)
        elif way == "close":
            root.tk.call(root.protocol("WM_DELETE_WINDOW"))
        else:
            root.destroy()

    draw, quit = logger(log, "draw"), logger(log, "quit")
    run(initFn=init, drawFn=draw, quitFn=quit, timerDelay=5)
    assert log.count("quit") == 1
    assert log[-1] == "quit"
    assert signal.getsignal(signal.SIGINT) is before
    assert tkinter._default_root is None
    assert capsys.readouterr().err == ""


def testRunsAgainWithImagesBesideAnotherWindow(capfd):
    def init(data):
        data.image = PhotoImage(file=str(ROOT / "playing-card-gifs/x1.gif"))

    def draw(canvas, data):
        canvas.create_image(50, 50, image=data.image)

    def script(window):
        yield lambda: len(window.items("image")) == 1

    other = tkinter.Tk()
    for _ in range(2):
        runWith(script, initFn=init, drawFn=draw, timerDelay=1)
    assert tkinter._default_root is other
    other.after(30, other.quit)  # any timer left over would fire in here
    other.mainloop()
    other.destroy()
    assert capfd.readouterr().err == ""


def testLeavingDuringInitLeavesNothingPending():
    code = """
import eventBasedAnimation as e, sys
for handler in ["initFn", "stepFn"]:
    try:
        e.run(**{handler: lambda data: sys.exit()})
    except SystemExit:
        print(handler)
"""
    result = python("-c", code)
    assert (result.stdout, result.stderr) == ("initFn\nstepFn\n", "")


def testTheFileWorksByItself(tmp_path):
    name = "eventBasedAnimation.py"
    (tmp_path / name).write_bytes((ROOT / name).read_bytes())
    code = "import eventBasedAnimation as e, sys; e.run(stepFn=print, initFn="
    result = python("-c", code + "lambda data: sys.exit(7))", cwd=tmp_path)
    assert (result.returncode, result.stderr) == (7, "")


def testCtrlRKeepsOnlyTheFieldsFromBeforeInit():
    def script(window):
        window.data.score, window.data.level = 9, 2
        window.keys("^r")
        assert window.data.level == 1
        assert not hasattr(window.data, "score")
        yield 0

    runWith(script, level=1)
