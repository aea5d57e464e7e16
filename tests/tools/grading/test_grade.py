"""The report, from one run of grade to the next."""

import os
import signal
import subprocess
import sys
import time

import pytest

from hw.tools.commands import main
from hw.tools.grading.grader.playing import Player
from tests.helpers import ROOT
from tests.tools.grading.classroom import solitaire, tetris, writeClass

CLASS = {"=a/hw6c.py": tetris("# fail: turns"), "b/hw6c.py": tetris()}
CLASS |= {"b/hw6.py": solitaire("# unsure: legal"), "c/hw6c.py": tetris("(")}


def testTheSheet(run, played, sheet):
    run(CLASS)
    head, first, second, third, broken = sheet()
    assert head[:9] == [
        *["file", "game", "failed", "unsure", "style findings"],
        *["points", "comment", "student", "suggested"],
    ]
    assert first[:3] + first[5:10] == ["'=a/hw6c.py", "tetris", "turns", "", "", "'=a", "40", "5"]
    assert (second[8:10], third[8:10]) == (["45", "5"], ["33", "17"])
    assert broken[4] == "not checked"


def testTheDoubtfulComeFirst(run, played, tmp_path):
    run({"a.py": tetris("# fail: turns"), "z&.py": tetris("# unsure: turns"), "m.py": tetris()})
    page = (tmp_path / "out/index.html").read_text("utf-8")
    assert page.index("z&amp;.py") < page.index("a.py") < page.index("m.py")


def testARerunJudgesWhatChangedAndSaysWho(run, played, sheet, tmp_path, capsys, monkeypatch):
    def rerun(files, *options):
        played.clear(), capsys.readouterr()
        return run(files, *options), capsys.readouterr().out

    run(CLASS)
    (tmp_path / "out/grades.csv").write_text("file,points\n")
    assert "Write your" not in rerun(CLASS)[1] and played == []
    results, said = rerun({"=a/hw6c.py": tetris(), "d.py": tetris(), "c/hw6c.py": tetris("(")})
    assert results["=a/hw6c.py"]["checks"]["turns"] == "pass"
    assert "Changed: =a (" in said and "New: d (" in said and "b/" not in said
    assert [row[0] for row in sheet("grades-2.csv")[1:]] == ["'=a/hw6c.py", "d.py"]
    assert sheet() == [["file", "points"]]
    assert "Changed: b (b/hw6c.py)" in rerun({"b/pieces.gif": ""})[1]
    assert "Judged again: d" in rerun({}, "--again")[1] and len(played) == 4
    monkeypatch.syspath_prepend(writeClass(tmp_path / "site", {"new.py": ""}))
    assert "Judged again: d" in rerun({})[1]


def testOneFileOrAnotherDownloadAddsToTheReport(run, played, tmp_path, capsys):
    before = run(CLASS | {"e@x_2_hw6c.py": tetris()})
    writeClass(tmp_path / "class", {"c/hw6c.py": tetris()})
    after = run(tmp_path / "class/c/hw6c.py")
    assert list(after) == list(before) and after["c/hw6c.py"]["remarks"] == []
    late = {"e@x_1_hw6c.py": tetris(), "f@x_1_hw6c.py": tetris()}
    assert list(run(writeClass(tmp_path / "late", late))) == [*before, "f@x_1_hw6c.py"]
    assert "has a later version: e@x" in capsys.readouterr().out
    more = writeClass(tmp_path / "more", {"e@x_3_hw6c.py": "", "f@x_1_hw6.py": solitaire()})
    assert list(run(more))[-3:] == ["e@x_3_hw6c.py", "f@x_1_hw6c.py", "f@x_1_hw6.py"]


def testCtrlCKeepsWhatIsDone(run, played, sheet, monkeypatch):
    def play(player, entry, folder):
        if len(played) == 1:
            signal.raise_signal(signal.SIGINT)
            player.isStopped.wait(20)
        return real(player, entry, folder)

    real = Player.play
    monkeypatch.setattr(Player, "play", play)
    assert list(run(CLASS, "--jobs", 1, status=130)) == ["=a/hw6c.py"]
    assert len(run(CLASS, "--jobs", 1)) == 4 == len(sheet()) - 1
    assert played.count("=a/hw6c.py") == 1


@pytest.mark.parametrize("name", [n for n in ["SIGHUP", "SIGTERM"] if hasattr(signal, "SIGHUP")])
def testClosingTheTerminalEndsTheSubmission(tmp_path, name):
    note = tmp_path / "pid"
    code = "import os, threading\n"
    code += f"open({str(note)!r}, 'w').write(str(os.getpid()))\n"
    writeClass(tmp_path / "class", {"hw6c.py": tetris(code + "threading.Event().wait()")})
    words = ["-m", "hw", "grade", tmp_path / "class", "--out", tmp_path / "out"]
    number = getattr(signal, name)
    with subprocess.Popen(
        [sys.executable, *words], cwd=ROOT, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)
    ) as grader:
        while not (note.exists() and note.read_text()) and grader.poll() is None:
            time.sleep(0.05)
        grader.send_signal(number)
    assert grader.returncode == 130
    with pytest.raises(ProcessLookupError):
        os.kill(int(note.read_text()), 0)


def testAFolderOfOtherThingsIsNotWrittenIn(tmp_path, capsys):
    writeClass(tmp_path, {"hw.py": tetris()})
    assert main(["grade", str(tmp_path), "--out", str(tmp_path)]) == 2
    assert "holds other things" in capsys.readouterr().err


def testARubricOfYourOwnStays(run, played, sheet, tmp_path):
    text = "Game;Check;Points\r\nTetris;turns;7,5\r\n"
    text += "tetris;falls;2\r\ntetris;eyes: art;1\r\n"
    writeClass(tmp_path, {"mine.csv": "\ufeff" + text})
    run({"a.py": tetris("# fail: falls")}, "--rubric", tmp_path / "mine.csv")
    run({"b.py": tetris()})
    assert (sheet()[1][8:10], sheet("grades-2.csv")[1][8:10]) == (["7.5", "1"], ["9.5", "1"])


@pytest.mark.parametrize(
    "row", ["tetris,trns,1", "chess,turns,1", "tetris,turns,x", "tetris,turns,1,5"]
)
def testABadRubric(run, tmp_path, capsys, row):
    writeClass(tmp_path, {"mine.csv": f"game,check,points\n{row}"})
    assert run(CLASS, "--rubric", tmp_path / "mine.csv", status=2) == {}
    assert "mine.csv, row 2: " in capsys.readouterr().err
