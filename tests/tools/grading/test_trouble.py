"""The grader's own trouble is never a result, and never costs what the report already has."""

import errno
import shutil
import sys
from pathlib import Path

import pytest

from hw.tools.commands import main
from hw.tools.judging import playing, runner
from tests.tools.grading.sheets import fillIn
from tests.tools.grading.test_students import pack
from tests.tools.judging.classroom import tetris, writeClass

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
    assert "Download it again" in regrade(whole.replace(b"by ann", b"by Ann"), status=2)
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
    [(shutil, "copyfileobj", 2), (shutil, "copyfile", 2), (playing, "play", 1)],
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

    monkeypatch.setattr(playing, "play", play)
    assert "Stopped after 0 of 2" in regrade(pack(CLASS), "--again", status=130)


def testJudgingThatIsCutShortKeepsTheEarlierVerdicts(regrade, monkeypatch):
    def play(runner, submission, folder, findings):
        findings.cutShort = "Its 600 seconds ran out."

    monkeypatch.setattr(playing, "play", play)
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


def testAFirstRunThatWasKilledCanBeTakenUp(run, played, tmp_path):
    run({"hw.py": tetris()})
    for path in [*tmp_path.glob("out/*.*"), *tmp_path.glob("out/files/*.*")]:
        path.unlink()
    assert list(run({"hw.py": tetris()})) == ["hw.py"]
    assert len(played) == 1
