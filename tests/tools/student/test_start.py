"""The start command, its starters, and the tutorials that go with them."""

import ast
import re
import shutil
import sys
from pathlib import Path
from urllib.request import url2pathname

import pytest

import eventBasedAnimation
from hw.tools.check.rules import checkText
from hw.tools.commands import main
from hw.tools.judging.checks import CHECKS
from hw.tools.student.newFolder import makeStepByStep
from hw.tools.student.progress import findFunctions
from hw.tools.student.tutorials import TUTORIALS
from tests.helpers import ROOT, peekAtWindow, python
from tests.tools.judging.classroom import edit
from tests.tools.student.work import fillIn, getSources, getStarter, readAnswer, writeSteps

eachGame = pytest.mark.parametrize("game", ["tetris", "solitaire"])
eachAssignment = pytest.mark.parametrize("name", TUTORIALS)
STEP_BY_STEP = {}
exec(makeStepByStep(), STEP_BY_STEP)


def getFunctions(text):
    return findFunctions(ast.parse(text))


@pytest.fixture
def load(tmp_path):
    """Gives a file's globals. It has no __file__, as in some editors."""

    def load(text):
        path = tmp_path / f"mine{len(list(tmp_path.iterdir()))}.py"
        path.write_text(text, "utf-8")
        program = {"__name__": "mine"}
        exec(compile(text, str(path), "exec"), program)
        return program

    return load


@pytest.fixture
def showProgress(load, capsys):
    """Gives what a starter says when it is run."""

    def showProgress(name, text):
        STEP_BY_STEP["showProgress"](TUTORIALS[name].file, load(text))
        return capsys.readouterr().out

    return showProgress


@eachGame
def testAfterEachFunctionItRunsAndNamesTheNext(game, load, showProgress):
    order = TUTORIALS[game].listFunctions()
    play = f"play{game.title()}"
    stubs, answers = getSources(getStarter(game)), getSources(readAnswer(game))
    text = getStarter(game)
    for count, name in enumerate(order):
        [(said, line)] = re.findall(r"write (\w+) .*line (\d+)", showProgress(game, text))
        assert said == name
        assert text.split("\n")[int(line) - 1].startswith(f"def {name}(")
        if play in order[:count]:
            table = eventBasedAnimation.drive(load(text)[play])
            for x, y in [(40, 60), (40, 180), (330, 60), (40, 180), (140, 200)]:
                table.click(x, y)
            for key in "Left Right Up Down space p r n".split():
                table.press(key)
            table.tick(2)
        text = text.replace(stubs[name], answers[name])
    assert f"To get {TUTORIALS[game].file} ready to hand in" in showProgress(game, text)


def testTheParityStarterNamesTheNextFunctionToo(showProgress):
    assert showProgress("parity", getStarter("parity")).startswith("Next: write draw (step 1")
    assert showProgress("parity", writeSteps("parity", 3)).startswith("Next: write select (step 4")
    assert "ready to hand in" in showProgress("parity", writeSteps("parity", 4))


def testCommentsDoNotConfuseTheStarter(showProgress):
    text = edit(
        writeSteps("tetris", 1), "def init(data):", "def init(data):\n    # TODO 1 more thing"
    )
    text = edit(text, "    # TODO 2a makePiece (delete this line when done)\n", "    # my notes\n")
    assert showProgress("tetris", text).startswith("Next: write makePiece (step 2")


def testAGameThatCrashesHasNoNextStep(showProgress):
    said = showProgress("tetris", edit(writeSteps("tetris", 1), 'fill="orange"', 'fill="oranje"'))
    assert said.startswith("No step is done")


def testAFailedStepIsToldInWords(showProgress):
    said = showProgress("tetris", edit(writeSteps("tetris", 3), "0 <= col < data", "col < data"))
    assert "testMoveFallingPiece failed, because line" in said
    assert "assert not moveFallingPiece(data, 0, -1)" in said
    assert said.endswith("Step 3 isn't done yet.\n")
    said = showProgress("tetris", edit(writeSteps("tetris", 3), "data.cols // 2 -", "data.col -"))
    assert re.search(r"testBoard crashed at line \d+, in startPiece", said)


@pytest.mark.parametrize("steps", [1, 6])
def testATestThatIsAddedToTestAllRuns(showProgress, steps):
    added = "def testMine():\n    assert 1 + 1 == 3\n\n\ndef testAll():\n    testMine()\n"
    said = showProgress("tetris", edit(writeSteps("tetris", steps), "def testAll():\n", added))
    assert "testMine failed" in said
    assert "ready to hand in" not in said


def testUndoMaySetItsFieldInStartGame(load):
    text = edit(
        writeSteps("solitaire", 7),
        *["    dealPiles(data, cards)\n", "    dealPiles(data, cards)\n    data.history = []\n"],
        *[
            "        moveCards(data, move)\n",
            "        data.history.append(moveCards(data, move))\n",
        ],
    )
    load(text)["testAll"]()


@eachGame
def testEachStepsTestFailsBeforeItAndPassesAfter(game, load):
    steps = TUTORIALS[game].steps
    for done in range(len(steps) + 1):
        program = load(writeSteps(game, done))
        for step in steps[:done]:
            program[step.test]()
        for step in steps[done : done + 1]:
            with pytest.raises((AssertionError, AttributeError, TypeError)):
                program[step.test]()


@eachGame
def testTheStepsCoverTheAnswerAndTheChecks(game):
    tutorial = TUTORIALS[game]
    names = [name for name in getFunctions(readAnswer(game)) if name != "findCardFolder"]
    start = names.index(next(n for n in names if n.startswith("makeTest")))
    tests = names[start : names.index("testAll") + 1]
    assert sorted(tutorial.listFunctions() + tests) == sorted(names)
    assert [s.test for s in tutorial.steps] == [t for t in tests[:-1] if t[:4] == "test"]
    steps = {check.step[game] for check in CHECKS[game].values()}
    assert steps <= {None, *range(1, len(tutorial.steps) + 1)}


@eachGame
def testADocstringNamesEveryFieldAndHelperThatTheAnswerUses(game):
    answer = getFunctions(readAnswer(game))
    starter = getFunctions(getStarter(game))
    for name in TUTORIALS[game].listFunctions():
        code, doc = ast.unparse(answer[name]), ast.get_docstring(starter[name])
        used = set(re.findall(r"data\.\w+", code))
        used |= {n.id for n in ast.walk(answer[name]) if hasattr(n, "id")}
        used = {n for n in used if n in answer or n.startswith("data.")}
        named = set(re.findall(r"data\.\w+|\w+", doc))
        assert used <= named, name
        ours = {n for n in named if re.fullmatch(r"data\..*|[a-z]+[A-Z].*", n)}
        assert all(word in readAnswer(game) for word in ours), name
        assert ast.dump(starter[name].args) == ast.dump(answer[name].args)


@eachAssignment
def testThePageHasTheSameSteps(name):
    tutorial = TUTORIALS[name]
    page = (ROOT / tutorial.page).read_text("utf-8")
    found = re.findall(r"(?s)## \d\. (.*?)\n.*?- Write:(.*?)\n(?:- Test: `(\w+)|\n)", page)
    assert [(title, re.findall(r"`(\w+)`", names), test) for title, names, test in found] == [
        (step.title, list(step.briefs), step.test) for step in tutorial.steps
    ]
    for picture in re.findall('src="(.*?)"', page):
        assert (ROOT / "docs" / picture).exists()
    assert "(starting.md)" in page
    assert page.index("checkMyWork.py") < page.index("python3 -m hw try")
    assert "## Check your work" in page
    assert page.index("checkMyWork.py") < page.index("../hw/answers")


@eachAssignment
def testAStarterRunsInItsFolder(name, tmp_path):
    tutorial = TUTORIALS[name]
    assert main(["start", str(tmp_path / "my work")]) == 0
    result = python(tmp_path / "my work" / tutorial.file, cwd=tmp_path)
    assert result.stdout.startswith(f"Next: write {tutorial.listFunctions()[0]} (step 1,")
    assert result.stderr == ""


@eachGame
def testAStarterKeepsTheRules(game):
    assert checkText(getStarter(game)) == []


def testTheWindowOpensAfterAFailedTestAndAlsoOnceHandedIn(tmp_path):
    assert main(["start", str(tmp_path)]) == 0
    path = tmp_path / "hw6c.py"
    code = f"sys.path[0] = {str(tmp_path)!r}\nrunpy.run_path({str(path)!r}, None, '__main__')"
    path.write_text(edit(writeSteps("tetris", 6), "fullRows**2", "fullRows"), "utf-8")
    assert peekAtWindow(code, cwd=tmp_path)[0].endswith("Step 6 isn't done yet.\nTetris")
    (tmp_path / "stepByStep.py").unlink()
    path.write_text(writeSteps("tetris", 6), "utf-8")
    assert peekAtWindow(code, cwd=tmp_path)[0] == "Tetris"


def testNothingThatIsThereIsReplaced(tmp_path, capsys):
    mine = ["hw6c.py", "eventBasedAnimation.py", "playing-card-gifs/c1.gif"]
    (tmp_path / "playing-card-gifs").mkdir()
    for name in mine:
        (tmp_path / name).write_text("mine")
    if sys.platform != "win32":
        (tmp_path / "playing-card-gifs/c2.gif").symlink_to(tmp_path / "gone")
    assert main(["start", str(tmp_path)]) == 0
    assert [(tmp_path / name).read_text() for name in mine] == ["mine"] * 3
    assert (tmp_path / "hw6.py").exists()
    assert not (tmp_path / "gone").exists()
    assert f"Kept your {tmp_path / 'hw6c.py'}" in capsys.readouterr().out
    assert main(["start", str(tmp_path / "hw6.py")]) == 2


def testTheTutorialsAreInTheFolderAndAllTheirLinksLeadSomewhere(tmp_path, capsys):
    assert main(["start", str(tmp_path)]) == 0
    pages = re.findall(r"follow (.*)", capsys.readouterr().out)
    assert pages == [str(tmp_path / tutorial.page) for tutorial in TUTORIALS.values()]
    for page in [*map(Path, pages), tmp_path / "docs/starting.md"]:
        for link in re.findall(r'(?:\]\(|src=")([^)#"]+)', page.read_text("utf-8")):
            assert (page.parent / url2pathname(link.removeprefix("file:"))).exists(), link


def testAStudentNeedsOnlyARunButton(tmp_path):
    """Each file is run from some other folder, with nothing installed."""
    project, mine = tmp_path / "the café's project", tmp_path / "mine"
    for folder in ["hw", "playing-card-gifs", "docs"]:
        shutil.copytree(ROOT / folder, project / folder, ignore=shutil.ignore_patterns("large"))
    shutil.copy(ROOT / "eventBasedAnimation.py", project)
    assert python(project / "hw/makeMyFolder.py", cwd=tmp_path).returncode == 0
    (mine / "pprint.py").write_text("raise SystemExit('this file of mine hides a module')")

    def checkMyWork():
        result = python(mine / "checkMyWork.py", cwd=tmp_path)
        assert result.stderr == ""
        return result.returncode, result.stdout

    status, said = checkMyWork()
    assert status == 2
    assert said.startswith("No function is written yet")

    (mine / "hw6c.py").write_text(fillIn(getStarter("tetris"), "def getBoardSize(): return 15, 10"))
    status, said = checkMyWork()
    assert status == 2
    assert re.findall("===== (.*) =====", said) == ["hw6c.py"]
    assert "Next: write getCellSizeAndMargin" in said

    project.rename(tmp_path / "moved")
    status, said = checkMyWork()
    assert status == 2
    assert "between the quotes after PROJECT =" in said


def testRunningMainAsAFileOpensTheMenu(tmp_path):
    code = f"runpy.run_path({str(ROOT / 'hw/__main__.py')!r}, None, '__main__')"
    assert peekAtWindow(code, cwd=tmp_path)[0] == "Five games"
