"""The try command, from the file to what is printed."""

import ast
import os
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from hw.tools.check.rules import RULES
from hw.tools.commands import main
from hw.tools.judging.checks import CHECKS
from hw.tools.student.command import checkStudentFolder
from hw.tools.student.fileReview import STYLE
from hw.tools.student.progress import findFunctions, readProgress
from hw.tools.student.stubSlips import findBlockingSlips, findHiddenCode, findStubSlips
from hw.tools.student.tutorials import TUTORIALS
from tests.helpers import ROOT, python
from tests.tools.judging.classroom import SMALL, edit
from tests.tools.student.work import (
    fillIn,
    getStarter,
    readAnswer,
    readHandIn,
    readSample,
    writeSteps,
)

TETRIS, SOLITAIRE, PARITY = map(readAnswer, TUTORIALS)
# All but one function is written, so the game isn't played, which takes seconds.
UNFINISHED_TETRIS = fillIn(
    getStarter("tetris"), TETRIS, set(TUTORIALS["tetris"].listFunctions()) - {"drawScore"}
)


def testEveryRuleSaysWhatItExpects():
    assert STYLE.keys() == RULES.keys()


@pytest.mark.parametrize("name", TUTORIALS)
def testAnAnswerIsFinishedOnceItHasAName(name, attempt):
    printed = attempt(readHandIn(name), TUTORIALS[name].file)
    assert printed.status == 0
    assert printed.listMarked("ok") == list(printed.entries)
    assert printed.ending.endswith("Your work is finished.")
    if name != "parity":
        count = len(CHECKS[name])
        assert f"passed {count} of {count} checks" in printed.text
        assert "Not checked: any bonus." in printed.ending


def testAnAnswerCanBeTriedWhereItLies(noPlay, capsys):
    assert main(["try", str(ROOT / "hw/answers/hw6WithBonuses.py")]) == 2
    said = " ".join(capsys.readouterr().out.split())
    assert "FAIL" not in said
    assert "Not checked: any bonus, and what you added in getRankName" in said
    assert said.endswith("Next: see to your name (line 3). Fill in your name and your Andrew id.")


@pytest.mark.parametrize(
    "old, new, words",
    [
        ("    testAll()\n    playTetris()", "    testAll()\n    playTetris", "opens no window"),
        ('__name__ == "__main__"', '__name__ == "main"', "opens no window"),
        ("# Name: A. Student", "# Name:", "Fill in your name"),
    ],
)
def testWorkThatIsNotReadyToHandInIsNotFinished(attempt, noPlay, old, new, words):
    printed = attempt(edit(readHandIn("tetris"), old, new), "hw6c.py")
    assert printed.status == 2
    assert words in printed.ending
    assert "is finished" not in printed.text


@pytest.mark.parametrize(
    "name, steps, ending",
    [
        ("tetris", 0, "No step is done yet. Next: write getBoardSize (step 1, line"),
        ("tetris", 1, "Step 1 is done. Next: write makePiece (step 2, line"),
        ("solitaire", 2, "Steps 1 and 2 are done. Next: write getCards (step 3, line"),
    ],
)
def testUnwrittenStepsAreNoFailure(attempt, name, steps, ending):
    printed = attempt(writeSteps(name, steps))
    assert printed.status == 2
    assert printed.listMarked("FAIL") == printed.listMarked("?") == []
    assert printed.listMarked("note") == []
    assert printed.ending.startswith(ending)


def testAMistakeIsShownOnceWithAnExampleAndItsStep(attempt):
    text = edit(writeSteps("tetris", 4), "False\n    return True", "False\n        return True")
    printed = attempt(text)
    assert printed.status == 1
    assert printed.listMarked("FAIL") == ["fallingPieceIsLegal"]
    assert printed.entries["fallingPieceIsLegal"].startswith(
        "FAIL Given: the piece ['####'] at row 4, column 7, and an empty board"
        " Did: fallingPieceIsLegal(data) Expected: the result is False Got: the result is True"
        " "
    )
    assert printed.ending.startswith("Steps 1, 2 and 4 are done. Next: fix fallingPieceIsLegal")
    nextLine, clue, read, example = printed.text.splitlines()[-4:]
    assert "inside the loop" in clue
    assert re.fullmatch(r"Next: fix fallingPieceIsLegal \(step 3, line \d+\)\.", nextLine)
    assert Path(read.removeprefix('Read step 3, "Move it", in ')).is_file()
    assert example.endswith(" tetrisExample.py")


@pytest.mark.parametrize(
    "text, old, new, shown",
    [
        (
            UNFINISHED_TETRIS,
            "score += fullRows**2",
            "score = 5",
            ["score = 5", "Expected: data.score is 3"],
        ),
        (UNFINISHED_TETRIS, "keysym.lower()", "keysym", ["fallingPieceCol = 2", "row 4, column 1"]),
        (
            writeSteps("solitaire", 6),
            "return isKing(card)",
            "return False",
            ["The result is False"],
        ),
        (
            writeSteps("solitaire", 2),
            "{rank}.gif",
            "1.gif",
            ["facePictures = [<tkinter.PhotoImage"],
        ),
        (PARITY, "range(len(grid[row]))", "range(9)", ["The result is {got}"]),
    ],
    ids=["a field", "an event", "a result", "pictures", "chance"],
)
def testTheExampleRunsAndGoesWrongInTheSameWay(attempt, tmp_path, text, old, new, shown):
    assert main(["start", str(tmp_path)]) == 0
    printed = attempt(edit(text, old, new))
    [example] = tmp_path.glob("*Example.py")
    result = python(example, cwd=tmp_path)
    assert result.stderr == ""
    got = re.search("Got: +(.*)", printed.text)[1]
    for words in shown:
        assert words.format(got=got) in result.stdout


def testTheExampleNeverReplacesAFileOfTheStudents(attempt, tmp_path):
    def listExamples():
        return sorted(path.name for path in tmp_path.glob("*Example*"))

    wrong = edit(writeSteps("tetris", 1), "return rows, cols", "return 1")
    first, second = tmp_path / "tetrisExample.py", tmp_path / "tetrisExample2.py"
    attempt(wrong)
    attempt(wrong)
    assert listExamples() == [first.name]
    mine = "print('mine')\n" + first.read_text("utf-8")
    first.write_text(mine, "utf-8")
    assert attempt(wrong).ending.endswith(second.name)
    attempt(writeSteps("tetris", 0))
    assert listExamples() == [first.name]
    assert first.read_text("utf-8") == mine


def testADrawingMistakeComesWithBothPictures(attempt, tmp_path):
    printed = attempt(edit(writeSteps("tetris", 1), "margin + col *", "margin + row *"))
    assert "tetrisPicture.svg" in printed.ending
    assert printed.text.splitlines()[-5].startswith("Next: fix drawCell")
    assert printed.text.splitlines()[-4].startswith("Expected: a square from (170, 90)")
    halves = ElementTree.parse(tmp_path / "tetrisPicture.svg").findall("{*}g")
    paths = [half.find(".//{*}path").get("d") for half in halves]
    assert [path.split()[1] for path in paths] == ["170,90", "90,90"]


@pytest.mark.parametrize(
    "old, new, words",
    [
        (
            "def getBoardSize():",
            "def getBoardSize():\n    return 15, 10\ndef getBoardSize():",
            "defined twice",
        ),
        (
            "def getBoardSize():",
            "def getBoardsize():\n    return 15, 10\ndef getBoardSize():",
            "Did you mean",
        ),
        ("    # TODO 1a", "    # return 15, 10\n    # TODO 1a", "never runs"),
        ("    columns.\n", "    columns.\n    return 15, 10\n", "never runs"),
        (
            "    # TODO 2a",
            "    def getBoardSize():\n        return 15, 10\n    # TODO 2a",
            "indented",
        ),
        ("def getBoardSize():", "def getBoardSize()", "def getBoardSize() ^"),
    ],
)
def testASlipInEditingAStubIsNamed(attempt, old, new, words):
    printed = attempt(edit(writeSteps("tetris", 0), old, new))
    assert words in printed.entries["getBoardSize"]
    assert re.search(r"Next: fix getBoardSize \(line \d+\)", printed.ending)


def testASlipInAStubHidesNoEarlierMistake(attempt):
    text = edit(writeSteps("tetris", 1), "return rows, cols", "return rows")
    printed = attempt(edit(text, "    # TODO 2a", "    # return []\n    # TODO 2a"))
    assert printed.listMarked("FAIL") == ["getBoardSize", "makePiece"]


@pytest.mark.parametrize("isUsedElsewhere", [False, True])
def testAFunctionMayBeMovedIntoTheOnlyOneThatCallsIt(isUsedElsewhere):
    text = edit(TETRIS, "def drawScore(", "def outer():\n  drawScore\n  def drawScore(")
    if not isUsedElsewhere:
        text = edit(text, "    drawScore(canvas, data)\n", "")
    progress = readProgress("work.py", text, ast.parse(text))
    assert bool(findBlockingSlips(progress, ast.parse(text))) == isUsedElsewhere


def testAStarterWithNotesInWordsHasNoSlip():
    starters = [
        *map(getStarter, TUTORIALS),
        readSample("version1/hw6"),
        readSample("version1/hw6c"),
    ]
    for starter in starters:
        text = starter.replace("    # TODO", "    # return the number of rows\n    # TODO")
        progress = readProgress("work.py", text, ast.parse(text))
        assert progress.unwritten
        assert findStubSlips(progress, ast.parse(text), text) == []
        stubs = findFunctions(ast.parse(text))
        for name in progress.unwritten:
            assert list(findHiddenCode(stubs[name], text.split("\n"))) == []


def testDoctestsAreRun(attempt):
    printed = attempt(
        '''import random
def right(): ">>> 1 + 1\\n2"
def wrong():
    """
    >>> wrong()
    10
    """
    return 99
def lucky(): ">>> random.random()\\n0.5"
'''
    )
    assert printed.entries["the doctest of right"] == "ok"
    assert printed.entries["the doctest of wrong"] == "FAIL Did: wrong() Expected: 10 Got: 99"
    assert printed.entries["the doctest of lucky"].startswith("TODO")
    assert "Next: fix the doctest of wrong (line 5)." in printed.ending


def testWhatWeHoldBackFailsNoTestAndHidesNoOther(attempt):
    printed = attempt(
        """import os, subprocess
def testByHand(): assert input("Type y: ") == "y"
def testVariable(): assert os.environ["DUMMY_TERM"] == "xterm"
def testCommand(): assert subprocess.check_output(["whoami"]) != b""
def testWrong(): assert len("ab") == 3
def testAll(): testByHand(); testVariable(); testCommand(); testWrong()
testAll()
"""
    )
    assert printed.listMarked("FAIL") == ["testWrong"]
    assert "typed on the console" in printed.entries["testByHand"]
    assert "DUMMY_TERM" in printed.entries["testVariable"]
    assert "run 'whoami'" in printed.entries["testCommand"]


@pytest.mark.parametrize("line", ["import random", "    data.score = 0"])
def testAGameThatAsksForANameIsNotFailed(attempt, line):
    printed = attempt(edit(TETRIS, f"\n{line}\n", f"\n{line}; input()\n"), "hw6c.py")
    assert printed.listMarked("FAIL") == []
    assert printed.status == 2
    assert "typed on the console" in printed.entries["what we held back"]


def testAHelperIsFoundInAFolderOverTheLimit(attempt, tmp_path, monkeypatch):
    monkeypatch.setattr("hw.tools.judging.submission.MOST_FILES", 5)
    for number in range(9):
        (tmp_path / f"{number}.txt").write_text("x")
    (tmp_path / "helpers.py").write_text("def getCols():\n    return 10\n")
    printed = attempt("import helpers\ndef testCols():\n    assert helpers.getCols() == 10\n")
    assert "testCols" not in printed.listMarked("FAIL")
    assert "ModuleNotFoundError" not in printed.text


def testTheFolderLeadsWithTheFileThatWasChangedLast(attempt, tmp_path, capsys):
    texts = {
        "hw6c.py": writeSteps("tetris", 1),
        "parity.py": edit(PARITY, "row, col))", "col, row))"),
    }
    for age, (name, text) in enumerate(texts.items()):
        (tmp_path / name).write_text(text, "utf-8")
        os.utime(tmp_path / name, (age, age))
    assert checkStudentFolder(str(tmp_path)) == 1
    said = capsys.readouterr().out
    assert re.findall("===== (.*) =====", said) == ["parity.py"]
    assert "\nAlso: hw6c.py isn't finished. Next: write makePiece (step 2" in said
    assert said.splitlines()[-5].startswith("Next: fix select (step 4, line")


@pytest.mark.parametrize(
    "old, new, needs, isInEnding",
    [
        ("pileY if kind", "pileY if getKind(place)", "getCorner needs getKind", False),
        ("rectangle(box,", "rectangle(getBox(data, (place, 0)),", "drawTable needs getBox", True),
    ],
)
def testALaterFunctionThatIsCalledEarlyIsNamed(attempt, old, new, needs, isInEnding):
    printed = attempt(edit(writeSteps("solitaire", 1), old, new))
    words = f"Your {needs}, which isn't written yet (step 4, line "
    assert words in printed.entries["a later step"]
    assert (words in printed.ending) == isInEnding


@pytest.mark.parametrize(
    "game, steps, ending",
    [
        ("tetris", [1, 2, 4], "Steps 1 and 2 are done. Next: write fallingPieceIsLegal (step 3"),
        ("solitaire", [1, 2, 3, 6], "Steps 1, 2 and 3 are done. Next: write getKind (step 4"),
    ],
)
def testAfterStepsOutOfOrderTheFirstGapIsNext(attempt, game, steps, ending):
    names = [name for number in steps for name in TUTORIALS[game].steps[number - 1].briefs]
    printed = attempt(fillIn(getStarter(game), readAnswer(game), names))
    assert printed.listMarked("TODO") == []
    assert printed.ending.startswith(ending)


def testATestThatNeedsALaterFunctionNamesIt(attempt):
    printed = attempt(
        edit(
            writeSteps("solitaire", 3),
            'if kind != "pile":\n        return [(',
            'if getKind(place) != "pile":\n        return [(',
        )
    )
    assert "Your getSpots needs getKind" in printed.entries["testTheTallestPileFits"]


def testAPrintThatIsLeftInIsShownByItsLine(attempt):
    text = edit(readHandIn("tetris"), "    key = event", "    print('got')\n    key = event")
    line = text.split("\n").index("    print('got')") + 1
    printed = attempt(text, "hw6c.py")
    assert printed.listMarked("FAIL") == ["quiet"]
    assert f"hw6c.py, line {line}, in keyPressed: got" in printed.entries["quiet"]
    assert "Delete that print" in printed.entries["quiet"]
    assert f"Next: fix your game (line {line})." in printed.ending


def testAnEmptiedFunctionOfAFinishedFileIsAMistake(attempt):
    printed = attempt(edit(PARITY, "    return random.choice(positions)", ""))
    assert (printed.status, printed.listMarked("FAIL")) == (1, ["select"])


def testAFailingTestNamesTheFunctionThatWouldCureIt(attempt):
    claim = "    assert data.board[0] is not"
    ownTest = claim, f'    assert data.emptyColor == "blue"\n{claim}'
    printed = attempt(edit(TETRIS, 'emptyColor = "blue"', 'emptyColor = "navy"', *ownTest))
    assert printed.status == 1
    assert printed.listMarked("FAIL") == ["initBoard"]
    assert re.search("Did: testBoard.*emptyColor is now 'navy'", printed.entries["initBoard"])
    assert "The starter's test passes with our initBoard" in printed.entries["initBoard"]
    assert "Read step 1" in printed.ending


def testAFailingTestOfTheStudentsOwnMayBeWrongItself(attempt):
    test = "\ndef testMine():\n    assert getBoardSize() == (15, 10)\n"
    text = edit(writeSteps("tetris", 1), "= 15, 10\n    return", "= 16, 10\n    return")
    printed = attempt(text + test)
    assert "either yours or the test is wrong" in printed.entries["getBoardSize"]


def testAnOlderStartersTestsMustBeMadeToFitAnotherBoard(attempt, noPlay):
    older = "    data.rows, data.cols = 15, 10", "    assert data.rows == 15"
    printed = attempt(edit(TETRIS, *older, "15, 10", "16, 10", "40, 50", "30, 50"))
    assert printed.listMarked("FAIL") == []
    assert "expects a board of 15 by 10" in printed.entries["testStartPiece"]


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
    assert printed.status == 2
    jobs = ["your name", "the TODO lines", "the starter's try block", "colors.py"]
    assert printed.listMarked("TODO") == jobs
    assert printed.listMarked("?") == ["the file's name"]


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
    assert printed.entries["test_it"] == "ok"
    assert re.fullmatch(r"FAIL Did: .+ Expected: .+ Got: .+", printed.entries["no-drift"])
    assert "Next: fix your game (step 4)." in printed.ending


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
def testFalse(): return half(1) == 9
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
    testFalse(); testLong(); testRows(); testTuple(); testBare(); testNoRounds(); testTwice()
testAll()
"""
    )
    entries = printed.entries
    assert printed.status == 1
    assert not {"testAll", "testAgain"} & entries.keys()
    assert entries["testOnce"] == "ok"
    for name, mark, words in [
        ("testSaid", "FAIL", "half(2) is 0.5 my words"),
        ("testSaid", "FAIL", "Printed: x"),
        ("testCrash", "FAIL", "ZeroDivisionError: division by zero at line 2, in half"),
        ("testExit", "FAIL", "SystemExit"),
        ("testTypo", "FAIL", "Did you mean: 'half'?"),
        ("testNested", "FAIL", "half(1) is 1.0"),
        ("testLong", "FAIL", "len(left) is 99, but len(right) is 0"),
        ("testFalse", "FAIL", "it returns False"),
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
