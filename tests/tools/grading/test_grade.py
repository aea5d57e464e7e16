"""The report, from one run of grade to the next."""

import re
import shutil
import signal

import pytest

from hw.tools.commands import main
from hw.tools.grading.reports.reportLock import lockReport
from hw.tools.judging import attempts
from hw.tools.judging.checks import CHECKS
from tests.tools.grading.sheets import readRows
from tests.tools.judging.classroom import solitaire, tetris, writeClass

CLASS = {"=a/hw6c.py": tetris("# fail: turns"), "b/hw6c.py": tetris()}
CLASS |= {"b/hw6.py": solitaire("# unsure: legal"), "c/hw6c.py": tetris("(")}


def testTheSheet(run, played, tmp_path):
    run(CLASS)
    first, second, broken, solitaire = readRows(tmp_path / "out/grades.csv")
    assert list(first)[:5] == ["student", "game", "suggested", "points", "comment"]
    assert list(first.values())[:7] == ["'=a", "tetris", "40", "", "", "5", "turns"]
    assert first["file"] == "'=a/hw6c.py"
    assert re.fullmatch("id-[0-9a-f]{12}", first["id"])
    assert (second["suggested"], second["open"]) == ("45", "5")
    assert (solitaire["suggested"], solitaire["open"]) == ("33", "17")
    assert broken["style findings"] == "not checked"


def testThePagesHaveTheSheetsOrderAndLinkToTheirNeighbors(run, played, tmp_path):
    files = {"a.py": tetris("# fail: turns"), "z&.py": tetris("# unsure: turns"), "M.py": tetris()}
    first, middle, last = [result["folder"] for result in run(files).values()]
    assert [row["student"] for row in readRows(tmp_path / "out/grades.csv")] == ["a", "M", "z&"]
    page = (tmp_path / "out/index.html").read_text("utf-8")
    assert page.index("a.py") < page.index("M.py") < page.index("z&amp;.py")
    page = (tmp_path / "out" / middle / "index.html").read_text("utf-8")
    assert f'href="../../{first}/index.html">Previous' in page
    assert f'href="../../{last}/index.html">Next' in page


def testAStudentsPageOpensWithWhatTheMarkNeeds(run, played, tmp_path):
    files = {
        "ann/hw6.py": solitaire("# fail: legal\n# unsure: tallest"),
        "$(x)/hw6.py": solitaire(),
    }
    odd, ann = run(files).values()
    page = (tmp_path / "out" / ann["folder"] / "index.html").read_text("utf-8")
    text = re.sub("<.*?>", "|", page.partition("</style>")[2])
    wanted = ["Suggested: |31|", "legal", "&minus;10", "tallest", "up to 2", "Bonus: AI Mode"]
    wanted += ["--student ann --game solitaire", "Press Up", "Source"]
    assert sorted(wanted, key=text.index) == wanted
    page = (tmp_path / "out" / odd["folder"] / "index.html").read_text("utf-8")
    assert f"--student {odd['id']} " in page


def testARerunJudgesWhatChangedAndSaysWho(run, played, sheet, tmp_path, capsys, monkeypatch):
    def rerun(files, *options):
        played.clear(), capsys.readouterr()
        return run(files, *options), capsys.readouterr().out

    run(CLASS)
    before = sheet()
    assert "write your" not in rerun(CLASS)[1]
    assert played == []
    results, said = rerun({"=a/hw6c.py": tetris(), "d/hw6c.py": tetris()})
    assert results["=a/hw6c.py"]["checks"]["turns"] == "pass"
    assert "Changed: =a, hw6c" in said
    assert "New: d, hw6c" in said
    assert "b/" not in said
    assert [row[0] for row in sheet("grades-2.csv")[1:]] == ["'=a", "d"]
    assert sheet() == before
    assert "Changed: b, hw6c (b/hw6c.py)" in rerun({"b/pieces.gif": ""})[1]
    assert "Judged again: d" in rerun({}, "--again")[1]
    assert len(played) == 4
    monkeypatch.syspath_prepend(writeClass(tmp_path / "site", {"new.py": ""}))
    assert "Judged again: d" in rerun({})[1]


def testOneFileOrAnotherDownloadAddsToTheReport(run, played, tmp_path, capsys):
    before = run(CLASS | {"e@x_2_hw6c.py": tetris()})
    writeClass(tmp_path / "class", {"c/hw6c.py": tetris()})
    after = run(tmp_path / "class/c/hw6c.py")
    assert list(after) == list(before)
    assert after["c/hw6c.py"]["remarks"] == []
    late = {"E@X_1_hw6c.py": tetris(), "f@x_1_hw6c.py": tetris()}
    assert set(run(writeClass(tmp_path / "late", late))) == {*before, "f@x_1_hw6c.py"}
    assert "has a later version: e@x" in capsys.readouterr().out
    more = {"e@x_3_hw6c.py": "", "f@x_1_hw6.py": solitaire()}
    assert set(run(writeClass(tmp_path / "more", more))) - set(before) == {*more, "f@x_1_hw6c.py"}


def testWithNoNumbersOnlyAskingBringsAnOldVersionBack(run, played, tmp_path, capsys):
    old = writeClass(
        tmp_path / "old", {"a/hw6c.py": tetris("# fail: turns"), "b/hw6c.py": tetris()}
    )
    new = writeClass(tmp_path / "new", {"a/hw6c.py": tetris(), "b/hw6c.py": tetris()})
    first, second = run(old), run(new)
    assert "as it was graded later" in capsys.readouterr().out
    assert run(old) == second
    assert "Set aside" in capsys.readouterr().out
    assert run(old / "a/hw6c.py") == first


@pytest.mark.parametrize(
    "files, options, games, reason",
    [
        ({"a@x_1_hw6.py": tetris(), "b@x_1_hw6.py": tetris()}, [], "ss", "2 by their names"),
        ({"a@x_1_hw6.py": tetris()}, ["--game", "HW6C"], "t", "1 as --game says"),
        (
            {f"{s}@x_1_handin.c": g() for s, g in zip("abc", [tetris, tetris, solitaire])},
            [],
            "ttt",
            "3 because most",
        ),
        ({"a/x.py": tetris(), "a/y.py": solitaire(), "b/hw6.py": ""}, [], "tss", "both games"),
        (
            {"a/hw6c.py": tetris(), "a/hw6.py": solitaire(), "b/hw6.py": solitaire()},
            ["--game", "solitaire"],
            "ss",
            "not marked: a/hw6c.py",
        ),
        ({"a/x.py": tetris(), "b/x.py": solitaire()}, [], "", "these students handed in for: a, b"),
        ({"a_1_5_hw6.py": tetris(), "b_2_6_hw6c.py": tetris()}, [], "", "handed in for: 1."),
        ({"a/x.py": "x = 1", "b/x.py": ""}, [], "", "Add --game"),
    ],
)
def testWhichAssignment(run, played, capsys, files, options, games, reason):
    results = run(files, *options, status=0 if games else 2)
    assert "".join(result["game"][0] for result in results.values()) == games
    assert reason in "".join(capsys.readouterr())


def testTheWrongGameIsNotPlayedAndSaysSo(run, played):
    [result] = run({"a@x_1_hw6.py": tetris()}).values()
    assert played == []
    assert result["remarks"] == ["It looks like Tetris, but is for hw6."]
    assert list(result["checks"]) == list(CHECKS["solitaire"])


def testTheSupportIsRememberedAndAChangeToItCounts(played, tmp_path):
    def grade(*options):
        played.clear()
        assert main(["grade", str(source), "--out", str(tmp_path / "out"), *options]) == 0
        return len(played)

    source = writeClass(tmp_path / "class", {"a/hw6c.py": tetris(), "b/hw6c.py": tetris()})
    support = writeClass(tmp_path / "support", {"tools.py": ""})
    assert grade("--support", str(support)) == 2
    assert grade() == 0
    writeClass(support, {"tools.py": "x = 1"})
    assert grade() == 2
    shutil.rmtree(support)
    assert grade() == 0


def testOnlyOneRunAtATime(run, played, send, tmp_path, capsys):
    before = run(CLASS)
    with lockReport(tmp_path / "out"):
        assert run({"new/hw6c.py": tetris()}, status=2) == before
        assert "another grade or marks" in capsys.readouterr().err
        assert "another grade or marks" in send(status=2)


def testCtrlCKeepsWhatIsDone(run, played, sheet, monkeypatch):
    def play(runner, *arguments):
        if len(played) == 1 and not stops:
            stops.append(runner)
            signal.raise_signal(signal.SIGINT)
            runner.isStopped.wait(20)
            raise KeyboardInterrupt
        return real(runner, *arguments)

    real, stops = attempts.play, []
    monkeypatch.setattr(attempts, "play", play)
    assert list(run(CLASS, "--jobs", 1, status=130)) == ["=a/hw6c.py"]
    assert len(run(CLASS, "--jobs", 1)) == 4 == len(sheet()) - 1
    assert [path.parent.name for path in played].count("=a") == 1


def testARubricOfYourOwnStays(run, played, sheet, tmp_path):
    text = "Game;Check;Points\r\nTetris;turns;7,5\r\n"
    text += "tetris;falls;2\r\ntetris;eyes: art;1\r\n"
    writeClass(tmp_path, {"mine.csv": "\ufeff" + text})
    run({"a.py": tetris("# fail: falls")}, "--rubric", tmp_path / "mine.csv")
    run({"b.py": tetris()})
    assert sheet()[1][2:6] == ["7.5", "", "", "1"]
    assert sheet("grades-2.csv")[1][2:6] == ["9.5", "", "", "1"]


@pytest.mark.parametrize(
    "row", ["tetris,trns,1", "chess,turns,1", "tetris,turns,x", "tetris,turns,1,5"]
)
def testABadRubric(run, tmp_path, capsys, row):
    writeClass(tmp_path, {"mine.csv": f"game,check,points\n{row}"})
    assert run(CLASS, "--rubric", tmp_path / "mine.csv", status=2) == {}
    assert "mine.csv, row 2: " in capsys.readouterr().err


def testACheckThatIsNewerThanAReport(run, played, tmp_path, capsys, monkeypatch):
    run({"a.py": tetris("# fail: turns")})
    newer = {"new": CHECKS["tetris"]["falls"]} | CHECKS["tetris"]
    monkeypatch.setitem(CHECKS, "tetris", newer)
    late = writeClass(tmp_path / "late", {"b.py": tetris()})
    run(late, status=2)
    assert "newer than this report's rubric: new" in capsys.readouterr().err
    rubric = (tmp_path / "out/files/rubric.csv").read_text() + "tetris,new,2\n"
    run(late, "--rubric", writeClass(tmp_path, {"mine.csv": rubric}) / "mine.csv")
    heading, old, new = (tmp_path / "out/index.html").read_text("utf-8").split("<tr>")[1:]
    cells = dict(zip(heading.split("<th>"), old.split("<td")))
    assert "before this check existed" in cells["new"]
    assert 'class="fail"' in cells["turns"]
    assert new.count('class="pass"') == len(newer)
