"""The try command."""

import re
import tempfile

import pytest

from hw.tools.check.rules import RULES
from hw.tools.commands import main
from hw.tools.grading.verdicts import CHECKS, EXPECTED
from hw.tools.student.trying import STYLE
from tests.helpers import ROOT
from tests.tools.grading.classroom import BLOCKS, SOLITAIRE, TETRIS, WRONG, edit


@pytest.fixture
def attempt(tmp_path, capsys, monkeypatch):
    """Gives the exit status, and each line's mark and words by its name."""

    def attempt(text, name="my game.py"):
        (tmp_path / "temp").mkdir()
        monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
        monkeypatch.chdir(tmp_path)
        (tmp_path / name).write_text(text, "utf-8")
        status = main(["try", name])
        assert {path.name for path in tmp_path.rglob("*")} == {"temp", name}
        pattern = r"(?m)^  (ok|FAIL|\?) +(.*)((?:\n {8}.*)*)"
        return status, {
            name: f"{mark} {' '.join(words.split())}".strip()
            for mark, name, words in re.findall(pattern, capsys.readouterr().out)
        }

    return attempt


def testEveryCheckAndRuleSaysWhatItExpects():
    assert EXPECTED.keys() == {*CHECKS["tetris"], *CHECKS["solitaire"]}
    assert STYLE.keys() == RULES.keys()


def testTheAnswerPassesInTheTutorialsOrder(attempt):
    status, lines = attempt(SOLITAIRE)
    assert status == 0 and set(lines.values()) == {"ok"}
    assert lines.keys() > {*CHECKS["solitaire"]}
    assert " ".join(list(lines)[6:14]) == (
        "testWinning starts fits shuffled deal tallest selects draws"
    )


def testAFailSaysWhatWasDoneExpectedAndSeenAndWhatToRead(attempt):
    text = edit(TETRIS, "fullRows**2", "fullRows", "    testAll()\n", "")
    status, lines = attempt(text + "best = 0\n")
    fails = {name: line for name, line in lines.items() if line != "ok"}
    assert status == 1
    assert list(fails) == ["testRemoveFullRows", "scores", "globals"]
    for line in fails.values():
        assert re.match("FAIL Did: .+ Expected: .+ Happened: .+ Read: .+", line)
    assert "== 4 Happened: data.score is 2 Read: step 6" in fails.pop("testRemoveFullRows")
    assert "scored 2, and not 4. Read: step 6" in fails["scores"]


def testOtherNamesAndAWindowThatOpensOnImport(attempt):
    text = edit(BLOCKS, "wide // 2 - high // 2", "(wide - high) // 2")
    status, lines = attempt(text + "\ndef test_it():\n    assert 1\n")
    assert status == 1 and lines["test_it"] == lines["turns"] == "ok"
    assert "press Up (4 times)" in lines["no-drift"]
    assert "step 4" in lines["no-drift"]


def testEveryWayThatATestCanGo(attempt):
    status, lines = attempt(
        """
def half(n): return 1 / n
def testSaid(): print("x"); assert not half(2), "my words"
def testCrash(): half(0)
def testExit(): raise SystemExit
def testOnce():
    cards = [1, 2]
    assert cards.pop() == 2 and 0 < len(cards) < 2
def testNeedy(n): assert n
def testHang():
    while True: pass
def testLate(): assert True
def testAll(): testSaid()
testAll()
"""
    )
    assert status == 1 and "testAll" not in lines and lines["testOnce"] == "ok"
    assert "half(2) is 0.5; my words" in lines["testSaid"]
    assert re.search("line 2, in half.*ZeroDivisionError", lines["testCrash"])
    assert "SystemExit" in lines["testExit"]
    assert re.search("line 11.*still running", lines["testHang"])
    assert lines["testLate"][0] == lines["testNeedy"][0] == "?"


@pytest.mark.parametrize(
    "text, status, name, words",
    [
        (WRONG["typo"][0], 1, "reads", "syntax error"),
        ("import nosuch\n" + TETRIS, 1, "the top of your file", "nosuch"),
        (edit(TETRIS, "fullRows**2", "fullRows"), 1, "starts", "step 6"),
        ("def testIt():\n    assert True\n", 2, "testIt", "ok"),
    ],
    ids=["typo", "import", "own test", "no game"],
)
def testWhatCannotBePlayedNeverPasses(attempt, text, status, name, words):
    found, lines = attempt(text)
    assert found == status and words in lines[name]


@pytest.mark.parametrize("name", ["missing.py", "."])
def testNoFile(tmp_path, capsys, name):
    assert main(["try", str(tmp_path / name)]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


def testAnAnswerPassesWhereItLies(capsys):
    assert main(["try", str(ROOT / "hw/answers/hw6c.py")]) == 0
    marks = re.findall(r"(?m)^  (ok|FAIL|\?) +(.*)", capsys.readouterr().out)
    assert {mark for mark, _ in marks} == {"ok"}
    assert {name for _, name in marks} > {*CHECKS["tetris"]}
