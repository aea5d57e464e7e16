"""The try command, from the file to what is printed."""

import re

import pytest

from hw.tools.check.rules import RULES
from hw.tools.commands import main
from hw.tools.judging.checks import CHECKS
from hw.tools.student.trying import STYLE
from hw.tools.student.tutorials import TUTORIALS
from tests.helpers import ROOT
from tests.tools.judging.classroom import PATIENCE as OWN_SOLITAIRE
from tests.tools.judging.classroom import SMALL, edit
from tests.tools.student.work import fillIn, readAnswer, readSample, writeSteps

TETRIS, SOLITAIRE, PARITY = map(readAnswer, TUTORIALS)


def testEveryRuleSaysWhatItExpects():
    assert STYLE.keys() == RULES.keys()


@pytest.mark.parametrize("name", TUTORIALS)
def testAnAnswerPassesWhereItLies(name, capsys):
    status = main(["try", str(ROOT / "hw/answers" / TUTORIALS[name].file)])
    printed = readPrinted(status, capsys.readouterr().out)
    assert printed.status == 0
    assert set(printed.listMarked("ok")) > set(CHECKS.get(name, []))
    assert printed.listMarked("?") == ([] if name == "parity" else ["your name"])


@pytest.mark.parametrize(
    "name, steps, ending",
    [
        ("tetris", 0, "No step is done yet. Next: write getBoardSize (line"),
        ("tetris", 1, "Step 1 is done. Next: write makePiece (line"),
        ("solitaire", 2, "Steps 1 and 2 are done. Next: write getCards (line"),
    ],
)
def testUnwrittenStepsAreNoFailure(attempt, name, steps, ending):
    printed = attempt(writeSteps(name, steps))
    assert printed.status == 2
    assert printed.listMarked("FAIL") == printed.listMarked("?") == []
    assert printed.ending.startswith(ending)


def testAMistakeIsShownOnceWithAnExampleAndItsStep(attempt):
    text = edit(writeSteps("tetris", 4), "False\n    return True", "False\n        return True")
    printed = attempt(text)
    assert printed.status == 1
    assert printed.listMarked("FAIL") == ["fallingPieceIsLegal"]
    assert printed.entries["fallingPieceIsLegal"] == (
        "FAIL Given: the piece ['####'] at row 4, column 7, and an empty board"
        " Did: fallingPieceIsLegal(data) Expected: the result is False Got: the result is True"
        ' Read: step 3, "Move it", in docs/tetris-steps.md'
    )
    assert printed.ending.startswith("Steps 1, 2 and 4 are done. Next: fix fallingPieceIsLegal")


def testAnEmptiedFunctionOfAFinishedFileIsAMistake(attempt):
    printed = attempt(edit(PARITY, "    return random.choice(positions)", ""))
    assert (printed.status, printed.listMarked("FAIL")) == (1, ["select"])


def testAFailingTestNamesTheFunctionThatWouldCureIt(attempt):
    printed = attempt(edit(TETRIS, "15, 10", "16, 10", "40, 50", "30, 50"))
    assert printed.status == 1
    assert printed.listMarked("FAIL") == ["getBoardSize"]
    assert re.search("Did: testBoard.*Read: step 1", printed.entries["getBoardSize"])


@pytest.mark.parametrize("game, name", [("tetris", "hw6c"), ("solitaire", "hw6")])
def testAStarterOfVersion1StillWorks(attempt, game, name):
    text = fillIn(readSample(f"version1/{name}"), readAnswer(game), TUTORIALS[game].steps[0].briefs)
    printed = attempt(text, f"{name}.py")
    assert printed.status == 2
    assert printed.ending.startswith("Step 1 is done.")


def testWhatToPutRightBeforeHandingIn(attempt, noPlay, tmp_path):
    (tmp_path / "colors.py").write_text("")
    text = edit(writeSteps("tetris", 6), "import random\n", "import random\nimport colors\n")
    text = edit(
        text, "def init(data):\n", "def init(data):\n    # TODO 1g init (delete this line)\n"
    )
    printed = attempt(text)
    assert printed.status == 0
    assert printed.listMarked("?") == [
        "your name",
        "TODO lines",
        "try ... except ImportError",
        "colors.py",
        "the file's name",
    ]


@pytest.mark.parametrize(
    "code, isAbsolute",
    [
        (r'"C:\\Users\\me\\cards"', True),
        ('os.path.join("/Users/me", "playing-card-gifs")', True),
        ('"~/playing-card-gifs"', True),
        ('os.getcwd() + "/cards/large"', False),
    ],
)
def testAPathThatOnlyWorksAtHomeFails(attempt, code, isAbsolute):
    printed = attempt(f"import os\ndef findFolder():\n    return {code}\n")
    assert ("a path on your own computer" in printed.listMarked("FAIL")) == isAbsolute


def testAnOwnDesignGetsGradesChecks(attempt):
    text = edit(SMALL, "wide // 2 - high // 2", "(wide - high) // 2")
    printed = attempt(text + "\ndef test_it():\n    assert WIDE == 7\n[test_it]\n")
    assert printed.status == 1
    assert printed.entries["test_it"] == printed.entries["turns"] == "ok"
    assert re.fullmatch(r"FAIL Did: .+ Expected: .+ Got: .+ step 4.+", printed.entries["no-drift"])


def testAnOwnDesignThatIgnoresClicksFails(attempt, monkeypatch):
    monkeypatch.setattr("hw.tools.student.trying.checkText", lambda text: [])
    printed = attempt(edit(OWN_SOLITAIRE, '"<ButtonPress-1>"', '"<ButtonPress-3>"'))
    assert printed.status == 1
    assert printed.listMarked("FAIL") == ["selects", "draws", "legal"]


def testEveryWayThatATestCanGo(attempt):
    printed = attempt(
        """from __future__ import annotations
def half(n: Number): return 1 / n
def testSaid(): print("x"); assert not half(2), "my words"
def testCrash(): half(0)
def testAgain(): half(0)
def testExit(): raise SystemExit
def testTypo(): halff(1)
def testOnce():
    cards = [1, 2]
    assert cards.pop() == 2 and 0 < len(cards) < 2
def testNested(): testOnce(); assert half(1) == 2
def testLong(): assert list(range(99)) == []
def testRows(): board = [[0]] * 2; assert board[0] is not board[1]
def testNeedy(n): assert n
def testTuple(): assert(half(1) == 9, "wrong")
def testBare(): half(1) == 9
def testNoRounds():
    for n in []: assert n
def testTwice(): assert half(1) == 9
def testTwice(): assert half(1) == 1
def testForgotten(): assert half(1) == 1
def testAll():
    testSaid(); testCrash(); testAgain(); testExit(); testTypo(); testNested()
    testLong(); testRows(); testTuple(); testBare(); testNoRounds(); testTwice()
testAll()
"""
    )
    entries = printed.entries
    assert printed.status == 1
    assert not {"testAll", "testAgain"} & entries.keys()
    assert entries["testOnce"] == "ok"
    for name, mark, words in [
        ("testSaid", "FAIL", "half(2) is 0.5 my words"),
        ("testCrash", "FAIL", "ZeroDivisionError: division by zero at line 2, in half"),
        ("testExit", "FAIL", "SystemExit"),
        ("testTypo", "FAIL", "Did you mean: 'half'?"),
        ("testNested", "FAIL", "half(1) is 1.0"),
        ("testLong", "FAIL", " ..."),
        ("testRows", "FAIL", "are the same list"),
        ("testNeedy", "?", "never runs"),
        ("testTuple", "?", "can never fail"),
        ("testBare", "?", "checks nothing"),
        ("testNoRounds", "?", "No assert ran"),
        ("testTwice", "?", "has the same name"),
        ("testForgotten", "?", "Nothing calls it"),
    ]:
        assert entries[name].startswith(mark), name
        assert words in entries[name]


@pytest.mark.parametrize(
    "text, status, words",
    [
        (edit(TETRIS, "def init(data):", "def init(data)"), 1, "syntax error"),
        ("import nosuch\n" + TETRIS, 1, "nosuch"),
        (
            edit(PARITY, "    taken = []", "    __import__('os')._exit(0)"),
            2,
            "while draw was running",
        ),
        ("def testIt():\n    assert testIt.__name__\n", 2, "wasn't played"),
    ],
    ids=["typo", "import", "exit", "no game"],
)
def testWhatCannotBeCheckedNeverPasses(attempt, text, status, words):
    printed = attempt(text)
    assert printed.status == status
    assert words in " ".join([*printed.entries.values(), printed.ending])


def testOnlyTheNamedFileIsRun(attempt, tmp_path):
    (tmp_path / "hw6c_2026_10_15.py").write_text(TETRIS)
    printed = attempt("def testNamed():\n    assert testNamed == 1\n", "hw6c_2026_10_14.py")
    assert "testNamed" in printed.listMarked("FAIL")
    assert "testBoard" not in printed.entries


@pytest.mark.parametrize("name", ["missing.py", "."])
def testNoFile(tmp_path, capsys, name):
    assert main(["try", str(tmp_path / name)]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1
