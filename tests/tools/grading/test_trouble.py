"""The grader's own trouble is never a result, and never costs what the report already has."""

import errno
import os
import re
import shutil
import sys
import time
from itertools import count
from pathlib import Path

import pytest

from hw.tools.commands import main
from hw.tools.grading.reports import reportLock
from hw.tools.grading.reports.report import Report
from hw.tools.judging import attempts, runner
from tests.tools.grading.sheets import fillIn
from tests.tools.grading.test_students import pack
from tests.tools.judging.classroom import SMALL, solitaire, tetris, writeClass

CLASS = [("ann/hw6c.py", tetris("# by ann")), ("bo.zip", pack([("hw6c.py", tetris("# by bo"))]))]


def readAll(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def regrade(run, played, tmp_path, capsys):
    """Grades a zip into a marked report. That must change nothing, and gives what was printed."""

    def regrade(contents, *options, status):
        (tmp_path / "class.zip").write_bytes(contents)
        capsys.readouterr()
        run(tmp_path / "class.zip", *options, status=status)
        assert readAll(tmp_path / "out") == before
        return "".join(capsys.readouterr())

    (tmp_path / "class.zip").write_bytes(pack(CLASS))
    run(tmp_path / "class.zip")
    fillIn(tmp_path / "out/grades.csv", "40", "30")
    run(tmp_path / "class.zip")  # so that the pages have the marks
    before = readAll(tmp_path / "out")
    return regrade


def testADamagedDownloadStopsTheRun(regrade):
    whole = pack(CLASS)
    assert "cut short" in regrade(whole[: whole.index(CLASS[1][1]) + len(CLASS[1][1])], status=2)


@pytest.mark.parametrize(
    "changed",
    [
        {"bo.zip": CLASS[1][1][:-30]},
        {"bo.zip": CLASS[1][1].replace(b"by bo", b"by Bo")},
        {"ann/hw6c.py": ""},
    ],
)
def testADamagedHandInLeavesTheMarkedOne(regrade, changed):
    said = regrade(pack((dict(CLASS) | changed).items()), status=1)
    assert "left as it was" in said


@pytest.mark.parametrize(
    "owner, name, status",
    [(shutil, "copyfileobj", 2), (shutil, "copyfile", 2), (attempts, "play", 1)],
)
def testAFullDisk(regrade, monkeypatch, owner, name, status):
    """It is full for the unpacking, for the copy of the support, or for the judging."""

    def fail(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(owner, name, fail)
    assert "No space left" in regrade(pack(CLASS), "--again", status=status)


def testCtrlCWhileJudgingAgain(regrade, monkeypatch):
    def play(runner, *arguments):
        runner.isStopped.set()
        raise KeyboardInterrupt

    monkeypatch.setattr(attempts, "play", play)
    assert "Stopped after 0 of 2" in regrade(pack(CLASS), "--again", status=130)


def testJudgingThatIsCutShortKeepsTheEarlierVerdicts(regrade, monkeypatch):
    def play(runner, submission, folder, findings):
        findings.cutShort = "Its 600 seconds ran out."

    monkeypatch.setattr(attempts, "play", play)
    assert "It got further before" in regrade(pack(CLASS), "--again", status=1)


@pytest.mark.parametrize("trouble", ["display", "python"])
def testAComputerThatCannotRunProgramsGivesNoResult(run, monkeypatch, capsys, trouble):
    files = {"hw.py": tetris("1 / 0")}
    with monkeypatch.context() as patch:
        if trouble == "display" and sys.platform == "linux":
            patch.setenv("DISPLAY", "nonsense")
        else:
            patch.setattr(runner, "BOOTSTRAP", "raise MemoryError")
        assert run(files, status=1) == {}
    assert "couldn't start" in capsys.readouterr().out
    assert run(files)["hw.py"]["checks"]["starts"] == "fail"


def testAProcessThatIsKilledOnceIsRunAgain(run, monkeypatch):
    def waitOrKill(self, process):
        if not killed:
            while not (Path(process.args[-1]).parent / "messages/recording.jsonl").exists():
                self.isStopped.wait(0.01)
            killed.append(process.kill())
        return wait(self, process)

    killed, wait = [], runner.Runner.wait
    monkeypatch.setattr(runner.Runner, "wait", waitOrKill)
    result = run({"hw.py": tetris("sum(range(10**7)) / 0")})["hw.py"]
    assert result["checks"]["starts"] == "fail"


@pytest.mark.parametrize(
    "names",
    [
        "notes.txt",
        "index.html files/support/notes.txt",
        "files/support/notes.txt",
        "files/lock files/notes.txt",
        "results.jsonl index.html files/lock",
    ],
)
def testAFolderOfOtherThingsIsNotWrittenIn(tmp_path, capsys, names):
    source = writeClass(tmp_path / "class", {"hw.py": tetris()})
    out = writeClass(tmp_path / "out", dict.fromkeys(names.split(), '{"game": 1}'))
    before = readAll(out)
    assert main(["grade", str(source), "--out", str(out)]) == 2
    assert "holds other things" in capsys.readouterr().err
    assert readAll(out) == before


@pytest.mark.parametrize("isFirst", [True, False])
def testAfterAKillAtAnyMomentTheSameCommandFinishes(run, played, tmp_path, monkeypatch, isFirst):
    """A copy of the report, made just before a file is changed, is what a kill there leaves."""

    def copyFirst(function):
        def call(path, *arguments, **options):
            if str(path).startswith(str(out)) and out.exists():
                shutil.copytree(out, tmp_path / f"killed{next(numbers)}")
            return function(path, *arguments, **options)

        return call

    def describe(folder):
        names = [path.relative_to(folder) for path in folder.rglob("*")]
        return sorted(names), [path.read_bytes() for path in sorted(folder.glob("grades*"))]

    out, numbers = tmp_path / "out", count()
    if not isFirst:
        run({"ann/hw6c.py": tetris(), "bo/hw6c.py": tetris("# first")})
    files = {"ann/hw6c.py": tetris(), "bo/hw6c.py": tetris()}
    with monkeypatch.context() as patch:
        for name in ["replace", "rename"]:
            patch.setattr(os, name, copyFirst(getattr(os, name)))
        patch.setattr(reportLock, "tryToLock", lambda _: shutil.copytree(out, tmp_path / "killed"))
        results = run(files, "--again", "--jobs", 1)
    killed = list(tmp_path.glob("killed*"))
    assert len(killed) > 8
    for folder in killed:
        assert run(tmp_path / "class", "--again", out=folder.name) == results
        assert describe(folder) == describe(out)


def testAKillBeforeTheLockIsMade(run, played, tmp_path):
    (tmp_path / "out/files").mkdir(parents=True)
    assert list(run({"hw.py": tetris()})) == ["hw.py"]


PLANTED = {
    "in a referee": "from hw.tools.judging.judges import process as m; m.judge = None",
    "in reading": "from hw.tools.judging.harness import canvasReader as m; m.readShapes = None",
    "in setting up": "from hw.tools.judging.judges import process as m; m.Controller = None",
}


@pytest.mark.parametrize("place", [*PLANTED, "in the grader"])
def testAnErrorOfOursCostsOneHandInAndIsNamed(run, send, monkeypatch, tmp_path, capsys, place):
    files = {"a@x_1_hw6c.py": SMALL, "b@x_1_hw6c.py": tetris("(")}
    with monkeypatch.context() as patch:
        if place in PLANTED:
            code = runner.BOOTSTRAP.replace("; entry.main", f"; {PLANTED[place]}; entry.main")
            patch.setattr(runner, "BOOTSTRAP", code)
        else:
            patch.setattr(attempts, "play", None)
        assert list(run(files, status=1)) == ["b@x_1_hw6c.py"]
    said = capsys.readouterr().out
    assert re.search(
        r"Not judged.*: a@x, hw6c.*\n +The checking tool had an error.*TypeError", said
    )
    fillIn(tmp_path / "out/grades.csv", "5")
    assert "Not judged, so left out" in send(status=1)


@pytest.mark.parametrize("name", ["bo/hw6c.py", "bo/helper.py", "bo/art", "bo", "cy.zip"])
def testAnUnreadableFileCostsOneHandIn(run, played, tmp_path, monkeypatch, capsys, name):
    def refuse(function):
        def call(path, *arguments, **options):
            if path == folder / name:
                raise PermissionError(errno.EACCES, "Permission denied", str(path))
            return function(path, *arguments, **options)

        return call

    files = {"ann/hw6c.py": tetris(), "ann/hw6.py": solitaire(), "bo/hw6c.py": tetris()}
    folder = writeClass(tmp_path / "class", files | {"bo/helper.py": "", "bo/art/a.gif": ""})
    (folder / "cy.zip").write_bytes(CLASS[1][1])
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse(Path.open))
        patch.setattr(os, "listdir", refuse(os.listdir))
        students = {result["student"] for result in run(folder, status=1).values()}
    assert students == {"ann", "bo", "cy"} - {name[:2]}
    assert f"{name}: can't read it: Permission denied" in capsys.readouterr().out
    assert len(run(folder)) == 4
    assert Report(tmp_path / "out").history.unjudged == []


def testADamagedFileInTheDownloadCostsOneHandIn(run, played, tmp_path, capsys):
    (tmp_path / "class.zip").write_bytes(pack(CLASS).replace(b"by ann", b"by Ann"))
    assert list(run(tmp_path / "class.zip", status=1)) == ["bo.zip/hw6c.py"]
    assert "ann/hw6c.py: it is damaged" in capsys.readouterr().out


def testAScannerThatHoldsEachNewFileForSecondsCostsNothing(run, played, monkeypatch):
    def replace(source, target):
        if now[0] < since.setdefault(source, now[0]) + 5:
            raise PermissionError(errno.EACCES, "Access is denied", str(source))
        realReplace(source, target)

    now, since, realReplace = [0], {}, os.replace
    monkeypatch.setattr(os, "replace", replace)
    monkeypatch.setattr(time, "sleep", lambda seconds: now.append(now.pop() + seconds))
    assert list(run({"hw.py": tetris()})) == ["hw.py"]
