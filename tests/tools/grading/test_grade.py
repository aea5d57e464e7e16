"""The grade command, on a class of our own making."""

import csv
import json
import signal
import sys
import time
import zipfile
from pathlib import Path

import pytest

from hw.tools.commands import main
from hw.tools.grading.grader import grade
from hw.tools.grading.grader.report import CHECKS
from tests.helpers import needsMoreThanWine
from tests.tools.grading import classroom
from tests.tools.grading.classroom import (
    BLOCKS,
    OURS,
    RIGHT,
    UNPLAYABLE,
    WRONG,
    writeClass,
)


@pytest.fixture
def run(tmp_path):
    """Grades some files; gives the results by file."""

    def run(files, *options, out="out", status=0):
        folder = (
            files
            if isinstance(files, Path)
            else writeClass(tmp_path / "class", files)
        )
        support = classroom.writeSupport(tmp_path / "support")
        words = [
            folder,
            "--out",
            tmp_path / out,
            "--support",
            support,
            "--timeout",
            600,  # a busy machine is no fault of a submission's
            *options,
        ]
        assert main(["grade", *map(str, words)]) == status
        lines = (tmp_path / out / "results.jsonl").read_text().splitlines()
        return {result["file"]: result for result in map(json.loads, lines)}

    return run


def getNamed(result, verdict):
    return {
        n: result["notes"][n]
        for n, v in result["checks"].items()
        if v == verdict
    }


@pytest.mark.parametrize("name", OURS)
def testOurOwnPassEveryCheck(run, name):
    result = run({name: OURS[name]})[name]
    assert result["notes"] == {} and result["style"] == result["remarks"] == []
    assert list(result["checks"].items()) == [
        (c, "pass") for c in CHECKS[result["game"]]
    ]


@pytest.mark.parametrize("name", RIGHT)
def testARightOneNeverFails(run, name):
    text, doubts = RIGHT[name]
    result = run({"hw.py": text})["hw.py"]
    assert getNamed(result, "fail") == {}
    assert list(getNamed(result, "unsure")) == doubts.split()


@pytest.mark.parametrize("name", WRONG)
def testAWrongOneFailsItsCheckAndNoOther(run, tmp_path, name):
    text, check, words = WRONG[name]
    result = run({"hw.py": text})["hw.py"]
    assert list(getNamed(result, "fail")) == check.split()
    check = check.split()[0]
    assert words in result["notes"][check]
    page = (tmp_path / "out" / result["folder"] / "index.html").read_text(
        "utf-8"
    )
    if check != "starts" and name != "hang":
        assert f"{check}-after.svg" in page and result["steps"][check]
    assert "<b>" not in page


def testEveryCheckHasAWrongOne():
    checks = {
        check for _, checks, _ in WRONG.values() for check in checks.split()
    }
    assert checks == {*CHECKS["tetris"], *CHECKS["solitaire"]}


def testWhatCannotBePlayedIsUnsureAndTheSameForAnyJobs(run, tmp_path):
    files = {f"{name}.py": text for name, text in UNPLAYABLE.items()}
    files |= {"helper.py": "x = 1", "work.rar": ""}
    results = run(files, "--jobs", 3)
    assert results == run(files, "--jobs", 1, out="again")
    assert (
        list(results) == sorted(files) and results["helper.py"]["game"] is None
    )
    for name in UNPLAYABLE:
        assert set(results[f"{name}.py"]["checks"].values()) == {"unsure"}
    assert "can't be read" in results["work.rar"]["remarks"][0]


def testPlayIsTheSameOnEveryRun(run):
    files = {"hw.py": WRONG["drift"][0]}
    assert run(files) == run(files, out="again")


@pytest.mark.parametrize(
    "ending, note",
    [
        ("threading.Event().wait()", "Its 3 seconds ran out."),
        ("os._exit(3)", "Its process ended early, with status 3."),
    ],
)
def testLimitsChildrenAndUntouchedFiles(run, tmp_path, ending, note):
    beat = tmp_path / "beat"
    child = (
        "import time\nfor _ in range(1000):"
        f" open({str(beat)!r}, 'a').write('.'); time.sleep(0.02)"
    )
    text = f"""import os, subprocess, sys, threading, tkinter
open(__file__, "w").write("gone")
subprocess.Popen([sys.executable, "-E", "-c", {child!r}])
def playTetris():
    while not os.path.exists({str(beat)!r}): pass
    {ending}
"""
    result = run({"hw.py": text}, "--timeout", 3)["hw.py"]
    assert result["notes"]["starts"] == note
    assert (tmp_path / "class/hw.py").read_text() == text
    size = beat.stat().st_size
    time.sleep(0.3)
    assert beat.stat().st_size == size


@needsMoreThanWine("a limit on memory")
@pytest.mark.skipif(sys.platform == "darwin", reason="macOS ignores the limit")
def testTooMuchMemoryIsAnErrorOnTheStudentsLine(run):
    text = "import tkinter\ndef playTetris():\n    bytes(3_000_000_000)\n"
    result = run({"hw.py": text})["hw.py"]
    assert result["checks"]["starts"] == "fail"
    assert "MemoryError" in result["notes"]["starts"]
    assert "line 3" in result["notes"]["starts"]


def testCtrlCKeepsWhatIsDoneAndTheSheetIsNeverOverwritten(
    run, tmp_path, monkeypatch
):
    def judge(grader, work, *more):
        judged.append(work.name)
        if judged == ["=a.py", "b.py"]:
            signal.raise_signal(signal.SIGINT)
            grader.isStopped.wait(20)
        real(grader, work, *more)

    judged, real = [], grade.Grader.judge
    monkeypatch.setattr(grade.Grader, "judge", judge)
    files = dict.fromkeys(["=a.py", "b.py", "c.py"], UNPLAYABLE["python2"])
    assert list(run(files, "--jobs", 1, status=130)) == ["=a.py"]
    assert len(run(files, "--jobs", 1)) == 3 and judged.count("=a.py") == 1
    sheet = tmp_path / "out/grades.csv"
    rows = list(csv.reader(sheet.read_text("utf-8-sig").splitlines()))
    assert rows[0][-2:] == ["points", "comment"] and rows[1][-2:] == ["", ""]
    assert [row[0] for row in rows[1:]] == ["'=a.py", "b.py", "c.py"]
    sheet.write_text("my points")
    run({"late.py": UNPLAYABLE["python2"]})
    assert sheet.read_text() == "my points"
    assert (tmp_path / "out/grades-2.csv").read_text("utf-8").count(".py") == 1


def testAResubmittedFileIsJudgedAgain(run):
    assert (
        run({"hw.py": WRONG["typo"][0]})["hw.py"]["checks"]["starts"] == "fail"
    )
    result = run({"hw.py": UNPLAYABLE["python2"]})["hw.py"]
    assert result["checks"]["starts"] == "unsure"


def testAHelperGoesWithItsProgram(run):
    text = "import tkinter\nimport mine\ndef playTetris(): mine.go()"
    results = run({"s/hw.py": text, "s/mine.py": "def go(): 1 / 0"})
    assert "mine.py, line 1" in results["s/hw.py"]["notes"]["starts"]


def testTheDoubtfulComeFirst(run, tmp_path):
    run({"a.py": WRONG["init"][0], "z.py": UNPLAYABLE["python2"]})
    page = (tmp_path / "out/index.html").read_text("utf-8")
    assert page.index("z.py") < page.index("a.py")


def testZips(run, tmp_path, capsys, monkeypatch):
    path = tmp_path / "class.zip"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("a/hw6c.py", UNPLAYABLE["python2"])
        archive.writestr("__MACOSX/a/._hw6c.py", "")
    assert list(run(path)) == ["a/hw6c.py"]
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("../outside.py", "")
    run(path, status=2)
    assert "leads out of its folder" in capsys.readouterr().err
    monkeypatch.setattr("hw.tools.classwork.MOST_UNZIPPED", 10)
    run(path, status=2)
    assert "it holds over" in capsys.readouterr().err


def testAFolderOfOtherThingsIsNotWrittenIn(tmp_path, capsys):
    writeClass(tmp_path, {"hw.py": BLOCKS})
    assert main(["grade", str(tmp_path), "--out", str(tmp_path)]) == 2
    assert "holds other things" in capsys.readouterr().err
