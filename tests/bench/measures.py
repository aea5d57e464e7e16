"""Each function measures one thing, and prints it beside its target."""

import compileall
import itertools
import math
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import tkinter
import zipfile
from functools import partial
from pathlib import Path
from time import perf_counter

import eventBasedAnimation as framework
import hw
from hw.answers import hw6, hw6c
from hw.answers.hw6c import makeTestGame
from hw.menu.games import openGame
from hw.saving.solitaireKeeper import SolitaireKeeper
from hw.solitaire import actions
from hw.tetris.player import chooseMoves
from hw.tools.student.tutorials import SOLITAIRE, TETRIS
from hw.tools.upkeep.simulating.playouts import playTetrisMove
from tests.bench import brokenRules, mistakes, plantedFaults
from tests.helpers import ROOT, Clock, Table, inWindow
from tests.solitaire.tables import pile, spot
from tests.tools.judging import classroom

SHOW_AND_EXIT = """
import os, runpy, sys, tkinter
def mainloop(root, n=0):
    root.update(); root.winfo_pointerxy()
    print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
    sys.stdout.flush(); os._exit(0)
tkinter.Tk.mainloop = mainloop
"""
EMPTY = "r = tkinter.Tk(); tkinter.Canvas(r, width=1000, height=800).pack()"
EMPTY += "; r.mainloop()"
GAME = "sys.argv[1:] = [{!r}]; runpy.run_module('hw', None, '__main__')"


def report(what, value, target):
    print(f"{what:<52}{value:<34}target: {target}", flush=True)


def spread(seconds):
    ordered = sorted(1000 * value for value in seconds)
    p99 = ordered[math.ceil(0.99 * len(ordered)) - 1]
    median = statistics.median(ordered)
    return f"{median:.1f} / {p99:.1f} / {ordered[-1]:.1f} ms"


def residentMiB():
    status = Path("/proc/self/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


def timeCalls(name, owner=framework._Window):
    """Time a method of the framework, until the X server has painted too."""
    times, method = [], getattr(owner, name)

    def timed(self):
        started = perf_counter()
        method(self)
        tkinter._default_root.winfo_pointerxy()
        times.append(perf_counter() - started)

    setattr(owner, name, timed)
    return times


def startUp():
    """With the compiled files that Python keeps after a first run."""
    compileall.compile_dir(ROOT / "hw", quiet=1)
    compileall.compile_file(framework.__file__, quiet=1)
    programs = {"empty": EMPTY}
    programs |= {name: GAME.format(name) for name in ["solitaire", "tetris"]}
    times, peaks = {name: [] for name in programs}, {}
    for _ in range(21):
        for name, code in programs.items():
            started = perf_counter()
            command = [sys.executable, "-c", SHOW_AND_EXIT + code]
            peaks[name] = int(subprocess.check_output(command, cwd=ROOT))
            times[name].append(perf_counter() - started)
    empty = statistics.median(times["empty"])
    for name in ["solitaire", "tetris"]:
        own = statistics.median(times[name])
        value = f"{own / empty:.2f}x ({own * 1000:.0f} / {empty * 1000:.0f} ms)"
        report(f"{name}: first window, against empty Tk", value, "1.5x")
        report(f"{name}: memory", f"{peaks[name] / 1024:.1f} MiB", "40 MiB")


def frames():
    times = timeCalls("redraw")

    def script(window):
        yield 1
        times.clear()
        for step in range(600):
            window.send("<Motion>", x=step, y=20)
            yield 0.002

    for name in ["solitaire", "tetris"]:
        inWindow(lambda name=name: openGame(name), script)
        report(f"{name}: frame, median / p99 / most", spread(times), "5 ms")


def unscaled():
    """Programs with no fitToWindow, whose canvas is cleared for each frame."""
    times = timeCalls("redraw")

    def script(window):
        yield 1
        times.clear()
        for _ in range(600):
            window.keys("x")
            yield 0.002

    for name in ["solitaire", "tetris"]:
        inWindow(partial(openGame, name, isPlain=True), script)
        report(f"plain {name}: frame", spread(times), "5 ms")


def zoomTo(window, zoom):
    data = window.data
    window.root.minsize(1, 1)
    window.root.geometry(f"{round(data.width * zoom)}x{round(data.height * zoom)}+0+0")


def dragging():
    times = timeCalls("redraw")

    def script(window):
        window.root.geometry(f"{width}x{height}+0+0")
        yield 2
        x, y = (round(n * window.canvas._zoom) for n in spot(window.data, pile(6), 13))
        window.send("<Button-1>", x=x, y=y)
        times.clear()
        for step in range(600):
            window.send("<B1-Motion>", x=x - step, y=y - step % 100)
            yield 0.008
        assert window.data.selection == (pile(6), 13)

    for width, height in [(1000, 800), (1920, 1080), (2560, 1440), (3840, 2160)]:
        inWindow(lambda: openGame("solitaire", scene="tallest"), script)
        report(f"solitaire: dragging 13 cards, at {width}x{height}", spread(times), "p99 8 ms")


def fullTetris():
    times = timeCalls("redraw")

    def script(window):
        data = window.data
        data.nextFall, data.lockResets = math.inf, math.inf
        data.fallingPieceRow, data.lockTime = 0, None
        for row in data.board[2:]:
            row[1:] = random.choices(data.tetrisPieceColors, k=9)
        zoomTo(window, zoom)
        yield 2
        times.clear()
        for step in range(600):
            data.isPaused = False  # the window loses the keyboard as it moves
            data.lockTime = None
            window.keys(["Left", "Right"][step // 3 % 2])
            yield 0.008
        assert not data.isGameOver
        assert not data.isPaused

    for zoom in [1, 1.75, 2.7]:
        inWindow(lambda: openGame("tetris", isBonus=True), script)
        report(f"tetris bonus: 117 cells full, at {zoom}x", spread(times), "p99 8 ms")


def resizing():
    times = timeCalls("redraw")

    def script(window):
        sizes = []
        yield 1
        times.clear()
        for step in range(250):
            zoomTo(window, 0.7 + step * 37 % 106 / 100)
            yield 0.25
            if step % 50 == 49:
                zoomTo(window, 1.75)
                yield 2
                sizes.append(residentMiB())
        value = f"{sizes[-1] - sizes[0]:+.1f} MiB, from {sizes[0]:.0f}"
        report("solitaire: memory over 200 resizes", value, "flat")

    inWindow(lambda: openGame("solitaire", scene="king-move"), script)
    how = "with" if "PIL.Image" in sys.modules else "without"
    report(f"solitaire: stalls in resizing, {how} Pillow", spread(times), "most 100 ms")


def ticks():
    def script(window):
        window.data.timerDelay, window.data.isPaused = 16, True
        yield 0.5
        step, started = window.data.step, perf_counter()
        yield 5
        rate = (window.data.step - step) / (perf_counter() - started)
        report("tetris: ticks at timerDelay=16", f"{rate:.1f} a second", "58")

    inWindow(lambda: openGame("tetris"), script)


def modelViewCheck():
    """The CPU that the check adds, with 500 undo states at 60 frames."""
    undo = [[[(n, "clubs")] * 4 for n in range(13)] for _ in range(500)]
    shares = []

    def script(window):
        started = time.process_time()
        yield 5
        shares.append((time.process_time() - started) / 5)

    for frequency in [0, 1]:
        options = dict(undo=undo, timerDelay=16, mvcCheckFrequency=frequency)
        inWindow(lambda options=options: framework.run(**options), script)
    value = f"{shares[1] - shares[0]:.1%} of the time"
    report("framework: the check, on 500 undo states", value, "10%")


def resting():
    def script(window):
        window.keys("space")
        yield 2
        started = time.process_time()
        yield 10
        share = (time.process_time() - started) / 10
        report("solitaire: at rest, its clock running", f"{share:.1%}", "2%")

    inWindow(lambda: openGame("solitaire", deal=2), script)


def leaks():
    def script(window):
        sizes = []
        for frame in range(21_000):
            window.send("<Motion>", x=frame % 1000, y=20)
            window.root.update_idletasks()
            if frame % 1000 == 999:
                sizes.append(residentMiB())
                yield 0
        value = f"{sizes[-1] - sizes[0]:+.2f} MiB"
        report("solitaire: memory over 20,000 frames", value, "flat")

    inWindow(lambda: openGame("solitaire", deal=2), script)


def hints():
    """Each is asked for straight after a move, with no time to think ahead."""
    waits, stalls = [], timeCalls("tick", framework._Program)

    def script(window):
        data = window.data
        for deal in range(1, 41):
            actions.startDeal(data, deal)
            while not hw6.isWon(data) and not data.isDeadEndShown:
                started = perf_counter()
                window.keys("h")
                window.root.update_idletasks()
                stalls.append(perf_counter() - started)
                if data.isHintWanted:
                    yield lambda: not data.isHintWanted
                waits.append(perf_counter() - started)
                if data.hint is not None:
                    actions.makeMove(data, data.hint)
            window.keys("w")
            yield lambda: data.trial is None

    inWindow(lambda: openGame("solitaire"), script)
    report(f"solitaire: {len(waits):,} hints", spread(waits), "p99 100 ms")
    report("solitaire: stalls while thinking", spread(stalls), "most 50 ms")


def saving():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HW_HOME"], times = folder, []
        keeper = SolitaireKeeper()
        play = partial(framework.startFrom, hw.playSolitaire, keeper.setUp)
        data = framework.drive(play).data
        for move in range(2100):
            actions.makeMove(data, hw6.getDrawMove(data))
            started = perf_counter()
            keeper.listen()
            if move >= 2000:
                times.append(perf_counter() - started)
        assert len(keeper.saved.contents["games"][-1]["moves"]) == 2100
        assert not keeper.problems
    report("solitaire: saving, at move 2,000", spread(times), "5 ms")


def aiMode():
    """With no window, on a clock that moves 16 ms a tick."""
    clock, lengths = Clock(), []
    time.monotonic = lambda: clock.now
    for deal in range(2, 10):
        game = Table(clock, "solitaire", {"deal": deal})
        started = clock.now
        game.keys("a")
        game.waitUntil(lambda game=game: not game.data.autoPlay, step=0.016)
        lengths += [clock.now - started] * hw6.isWon(game.data)
    value = f"{statistics.median(lengths):.0f} s"
    report(f"solitaire: AI Mode, median of {len(lengths)} wins", value, "60 s")


def tetrisChoice():
    game, times = makeTestGame("I"), []
    random.seed(1)
    for _ in range(3000):
        started = perf_counter()
        moves = chooseMoves(game, hw6c.rotateFallingPiece)
        times.append(perf_counter() - started)
        for move in moves:
            playTetrisMove(game, move)
        hw6c.placeFallingPiece(game)
        hw6c.newFallingPiece(game)
    report("tetris: the computer's choice", spread(times), "5 ms")


def checking():
    text = classroom.WITH_BONUSES
    text = text[: text.index("\ndef ", len("".join(text.splitlines(1)[:600])))]
    with tempfile.TemporaryDirectory() as folder:
        for number in range(400):
            Path(folder, f"{number}.py").write_text(text)
        started = perf_counter()
        command = [sys.executable, "-m", "hw", "check", folder]
        assert subprocess.run(command, capture_output=True).returncode == 0
        value = f"{perf_counter() - started:.1f} s"
    lines = len(text.splitlines())
    report(f"check: 400 files of {lines} lines", value, "10 s")


def grading():
    """300 files: the test class's playable ones, over and over."""
    texts = [text for text, *_ in (classroom.RIGHT | classroom.WRONG).values()]
    texts += [classroom.SOLITAIRE, classroom.TETRIS] * 4
    files = {}
    for number, text in zip(range(300), itertools.cycle(texts)):
        files[f"{number}/{'hw6.py' if 'playing-card-gifs' in text.lower() else 'hw6c.py'}"] = text
    with tempfile.TemporaryDirectory() as name:
        folder, started = Path(name), perf_counter()
        words = [classroom.writeClass(folder / "class", files), "--out", folder / "out"]
        words += ["--support", classroom.writeSupport(folder / "support"), "--jobs", "2"]
        subprocess.run([sys.executable, "-m", "hw", "grade", *words], check=True)
    report("grade: 300 submissions", f"{perf_counter() - started:.0f} s", "600 s")


def gradingAtScale():
    """All but the judging: students whose files don't parse are never run."""
    seconds = []
    for size in [300, 3000]:
        with tempfile.TemporaryDirectory() as name:
            source, out = Path(name, "class.zip"), Path(name, "out")
            with zipfile.ZipFile(source, "w") as archive:
                for number in range(2 * size):
                    file = f"s{number // 2}@x.edu_{number % 2 + 1}_hw6c.py"
                    archive.writestr(file, classroom.BLOCKS + "(")
            started = perf_counter()
            command = [sys.executable, "-m", "hw", "grade", source, "--out", out]
            for _ in range(2):
                subprocess.run(command, check=True, capture_output=True)
            seconds.append(perf_counter() - started)
    value = f"{seconds[1] / seconds[0]:.1f}x ({seconds[1]:.1f} / {seconds[0]:.1f} s)"
    report("grade: 3,000 students against 300, run twice", value, "10x")


def trying():
    """Each mistake that isn't found, or is blamed on another function, is printed."""
    for tutorial in [TETRIS, SOLITAIRE]:
        for seed, stage in enumerate(["finished", "half-finished"], 1):
            results = mistakes.measure(tutorial, stage == "finished", count=100, seed=seed)
            target = "97% fail, 90% named, 80% shown"
            report(f"try: {tutorial.name}, {stage}", mistakes.summarize(results), target)
    for name in ["hw6c.py", "hw6.py", "hw6WithBonuses.py", "parity.py"]:
        started = perf_counter()
        command = [sys.executable, "-m", "hw", "try", ROOT / "hw/answers" / name]
        assert "FAIL" not in subprocess.run(command, capture_output=True, text=True).stdout
        report(f"try: {name}", f"{perf_counter() - started:.1f} s", "10 s")


def judging():
    """Each mistake that fails no check is printed."""
    for name in brokenRules.DESIGNS:
        report(f"grade: mistakes in {name}", brokenRules.measure(name), "95% fail, none passes")


def noticing():
    """Each fault is printed, with the test that noticed it."""
    count = 16
    for area, noticed in plantedFaults.measure(count, seed=3).items():
        report(f"tests: faults in {area}", f"{noticed} of {count} noticed", "90%")


MEASURES = {
    measure.__name__: measure
    for measure in [
        *[startUp, frames, unscaled, dragging, fullTetris, resizing, ticks],
        *[resting, leaks, modelViewCheck, hints, saving, aiMode, tetrisChoice],
        *[checking, grading, gradingAtScale, judging, trying, noticing],
    ]
}
