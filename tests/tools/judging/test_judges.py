"""The judges, on right and wrong submissions of our own making."""

import signal
import sys
import time
from pathlib import Path

import pytest

from hw.tools.judging import CHECKS, layOut
from hw.tools.judging.judges.gameStarter import STARTING_KEYS, listStartingKeys
from hw.tools.judging.runner import Runner
from tests.helpers import assertAsRecorded, needsMoreThanWine
from tests.tools.judging.classroom import (
    BLOCKS,
    DOUBTFUL,
    RIGHT,
    UNPLAYABLE,
    WITH_BONUSES,
    WRONG,
    tetris,
    writeClass,
)
from tests.tools.judging.directPlay import playDirectly

# These need a real window and a process of their own. The others are played directly.
IN_A_WINDOW = """
    half-way locks title windows wide app drag toggles rows
    no-start typo init key hang long covered recursion blank
""".split()


@pytest.fixture
def harness(name, monkeypatch, request):
    if name == "hang":
        request.getfixturevalue("shortHangs")
    yield from [None] if name in IN_A_WINDOW else playDirectly(monkeypatch)


def listChecks(result, verdict):
    return [name for name, given in result["checks"].items() if given == verdict]


def describe(result):
    lines = [f"Unsure: {' '.join(listChecks(result, 'unsure'))}"]
    for check in listChecks(result, "fail"):
        lines.append(f"{check}: {result['causes'].get(check) or result['notes'][check]}")
        if check in result["steps"]:
            lines += ["  " + ". ".join(result["steps"][check]), *layOut(result["boards"][check])]
    return "\n".join(lines)


# For some of the wrong ones: all the steps of a fail.
STEPS = {
    "no-runs": {"survives": ["Start the game", "Click the empty discard pile"]},
    "key": {"quiet": ["Start the game", "Press Up"]},
    "corner": {
        "clears": [
            "Start a game with only I pieces",
            "Put blocks on the board where Before has #",
            "Wait for a tick",
            "Press Up",
            "Press Left (3 times)",
            "Press Down (8 times)",
            "Wait for a tick (7 times)",
        ]
    },
    "covered": {"survives": ["Start the game", "Press Up before the game has begun"]},
}
# For some of them: the checks that fail because no player can get past the last fail.
UNREACHED = {
    "no-timer": "clears scores game-over",
    "still": "illegal turns-up tallest",
    "init": " ".join(list(CHECKS["tetris"])[1:]),
    "drift": "",
    "space": "",
}


def testOurSolitaireWithBonusesPassesEveryCheck(run):
    """The plain ones are judged in test_try.py."""
    result = run({"hw6.py": WITH_BONUSES})["hw6.py"]
    assert result["notes"] == {}
    assert result["style"] == result["remarks"] == []
    assert list(result["checks"].items()) == [(c, "pass") for c in CHECKS[result["game"]]]


@pytest.mark.parametrize("name", RIGHT)
def testARightOneNeverFails(run, harness, name):
    text, doubts = RIGHT[name]
    result = run({"hw.py": text})["hw.py"]
    assert listChecks(result, "fail") == [], result["notes"]
    assert listChecks(result, "unsure") == doubts.split(), result["notes"]


@pytest.mark.parametrize("name", WRONG)
def testAWrongOneFailsItsChecksAndNoOther(run, harness, tmp_path, name):
    text, fails = WRONG[name]
    result = run({"hw.py": text})["hw.py"]
    own = [check for check in listChecks(result, "fail") if check not in result["causes"]]
    assert own == list(fails), result["notes"]
    if name in UNREACHED:
        assert result["causes"] == dict.fromkeys(UNREACHED[name].split(), own[-1])
    page = (tmp_path / "out" / result["folder"] / "index.html").read_text("utf-8")
    for check, words in fails.items():
        assert words in result["notes"][check]
        assert result["steps"][check]
        if check != "starts":
            assert f"{check}-{'before' if name == 'hang' else 'after'}.svg" in page
    assert "<b>spin" not in page  # what a program prints stays text
    for check, steps in STEPS.get(name, {}).items():
        assert result["steps"][check] == steps
    if name not in IN_A_WINDOW:  # there, a font may move a click
        assertAsRecorded(Path(__file__).with_name("findings.txt"), name, describe(result))
    if name == "long":  # its own test finds the wrong score
        assert "in testRemoveFullRows" in result["remarks"][0]
        assert listChecks(result, "unsure") == []


@pytest.mark.parametrize("name", DOUBTFUL)
def testWhatCouldBeRightOrWrongIsUnsureAndSaysWhy(run, harness, name):
    text, check, words = DOUBTFUL[name]
    result = run({"hw.py": text})["hw.py"]
    assert listChecks(result, "fail") == [], result["notes"]
    assert result["checks"][check] == "unsure"
    assert words in result["notes"][check]


def testATitleScreenIsGivenTheKeysThatItNames():
    keys = listStartingKeys(["TETRIS", "Press 'B' to begin, or hit the 2 key. Press any key."])
    assert keys[len(STARTING_KEYS) :] == ["b", "B", "2"]


def testEveryCheckHasAWrongOne():
    checks = {check for _, fails in WRONG.values() for check in fails}
    assert checks == {*CHECKS["tetris"], *CHECKS["solitaire"]}


def testWhatCannotBePlayedIsUnsureAndTheSameForAnyJobs(run):
    files = {f"{name}.py": text for name, text in UNPLAYABLE.items()}
    results = run(files, "--jobs", 3)
    assert results == run(files, "--jobs", 1, out="again")
    assert list(results) == sorted(files)
    for result in results.values():
        assert set(result["checks"].values()) == {"unsure"}
    assert "Python 2" in results["python2.py"]["notes"]["starts"]


def testAFailThatAFreshStartDoesNotShowIsUnsure(run):
    """This one crashes when it is started a second time in one process."""
    text = "import sys\n1 / (not hasattr(sys, 'was'))\nsys.was = 1\n" + BLOCKS
    result = run({"hw.py": text})["hw.py"]
    assert listChecks(result, "fail") == []
    assert "not when its steps were played again" in result["notes"]["survives"]


def testAGameThatWasNeverPlayedIsNotCalledQuiet(run):
    text = "# Tetris\nimport turtle\nturtle.Turtle().forward(5)\nturtle.done()"
    checks = run({"hw.py": text})["hw.py"]["checks"]
    assert checks["starts"] == "pass"
    assert checks["quiet"] == checks["survives"] == "unsure"


def testItRunsAmongItsOwnFilesWhichNothingReplaces(run, tmp_path):
    """Each crashes on purpose, with the words that it found."""
    ending = tetris("raise KeyError(words)")
    files = {
        "a/hw6c.py": "import random, queue, hw\nfrom lib.more import x\n"
        "words = queue.x + hw.x + x + open('DATA\\\\' + 'a.txt').read()\n" + ending,
        "b/src/hw6c.py": "from eventBasedAnimation import x\n"
        "import cmu_112_graphics as c\nwords = x + c.x\n" + ending,
        "ann_7_1_hw6c-1.py": "from helper import x as words\n" + ending,
        "ann_7_2_helper.py": "x = 'old'",
        "ann_7_3_helper-1.py": "x = 'new'",
        "a/data/a.txt": "x",
    }
    helpers = ["a/queue", "a/hw", "a/lib/more"]
    helpers += ["b/src/eventBasedAnimation", "b/src/cmu_112_graphics"]
    files |= {f"{name}.py": "x = 'x'" for name in helpers}
    writeClass(tmp_path / "support", {"hw6c.py": BLOCKS, "helper.py": ""})
    found = [r["notes"]["starts"].split()[-1] for r in run(files).values()]
    assert found == ["'xxxx'", "'new'", "'xx'"]  # a, ann, b


def testAFileOverTheLimitIsSaidAndMakesACrashUnsure(run, monkeypatch):
    monkeypatch.setattr("hw.tools.judging.submission.MOST_BYTES", 5000)
    files = {"a/hw6c.py": tetris("1 / 0"), "a/theme.wav": "x" * 6000}
    result = run(files)["a/hw6c.py"]
    assert result["checks"]["starts"] == "unsure"
    assert "theme.wav" in result["notes"]["starts"]
    assert "theme.wav" in result["remarks"][0]


@pytest.mark.parametrize(
    "ending, note",
    [
        ("threading.Event().wait()", "It stopped answering, though it isn't busy."),
        ("os._exit(3)", "Its process ended early, with status 3."),
    ],
)
def testAProgramThatNeverGetsAsFarAsAWindowIsUnsure(run, ending, note):
    text = f"import os, threading, tkinter\ndef playTetris():\n    {ending}\n"
    result = run({"hw.py": text}, "--timeout", 2)["hw.py"]
    assert result["notes"]["starts"] == note
    assert set(result["checks"].values()) == {"unsure"}


@needsMoreThanWine("a limit on memory")
@pytest.mark.skipif(sys.platform == "darwin", reason="macOS ignores the limit")
def testTooMuchMemoryIsOurLimitAndNoFail(run):
    text = "import tkinter\ndef playTetris():\n    bytes(3_000_000_000)\n"
    result = run({"hw.py": text})["hw.py"]
    assert result["checks"]["starts"] == "unsure"
    assert "MemoryError" in result["notes"]["starts"]
    assert "line 3" in result["notes"]["starts"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't pause a process")
def testAProgramThatIsGivenNoTimeLosesNothing(run, monkeypatch):
    """It is paused for longer than its limit."""

    def pauseAndWait(self, process):
        if not paused:
            while not (Path(process.args[-1]).parent / "messages/recording.jsonl").exists():
                time.sleep(0.01)
            paused.append(process.send_signal(signal.SIGSTOP))
            time.sleep(3.2)
            process.send_signal(signal.SIGCONT)
        return wait(self, process)

    paused, wait = [], Runner.wait
    monkeypatch.setattr(Runner, "wait", pauseAndWait)
    result = run({"hw.py": tetris("sum(range(10**7)) / 0")}, "--timeout", 3)["hw.py"]
    assert result["checks"]["starts"] == "fail"


@pytest.mark.parametrize(
    "code",
    [
        "type Board = list[str]",
        "def first[T](items): pass",
        'label = f"Score: {\n1}"',
        "def draw(canvas: Canvas): pass",
        "import itertools; itertools.batched([], 2)",
        "root = tkinter.Tk(); root.after(1, print, end=''); root.destroy()",
    ],
)
def testWhatANewerPythonAllowsNeverFails(run, code):
    result = run({"hw.py": tetris(f"{code}\ninput()")})["hw.py"]
    assert listChecks(result, "fail") == []


def testEveryWayToNameAFileWorksAsOnWindows(run):
    code = r"""
import os, pathlib
assert os.path.isfile("playing-card-gifs\\X1.gif") and os.path.isdir("Playing-Card-Gifs")
assert not os.path.exists("playing-card-gifs/x9.gif")
path = pathlib.Path("PLAYING-card-gifs") / "H7.GIF"
assert path.exists() and path.read_bytes() and open(path, "rb").read()
assert "h7.gif" in os.listdir("C:/Users/ann/playing-card-gifs")
tkinter.PhotoImage(master=tkinter.Tk(), file=path)
input()
"""
    result = run({"hw.py": tetris(code)})["hw.py"]
    assert "typing on the console" in result["notes"]["starts"]
    assert not any("own test fails" in remark for remark in result["remarks"])
