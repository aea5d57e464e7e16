"""The start command, its starters, and the tutorials that go with them."""

import ast
import re
import sys

import pytest

import eventBasedAnimation
from hw.tools.check.rules import checkText
from hw.tools.commands import main
from hw.tools.grading.verdicts import CHECKS
from hw.tools.student.starter import TUTORIALS, makeStarter
from tests.helpers import ROOT, peekAtWindow, python

each = pytest.mark.parametrize("game", TUTORIALS)


def getOrder(game):
    return [name for step in TUTORIALS[game].steps for name in step.briefs]


def getFunctions(text):
    nodes = ast.parse(text).body
    return {n.name: n for n in nodes if isinstance(n, ast.FunctionDef)}


def readAnswer(game):
    return (ROOT / "hw/answers" / TUTORIALS[game].file).read_text("utf-8")


def load(game, written, folder):
    path = folder / "mine.py"
    path.write_text(makeStarter(TUTORIALS[game], written), "utf-8")
    program = {"__name__": "mine", "__file__": str(path)}
    exec(path.read_text("utf-8"), program)
    return program


@each
def testAfterEachFunctionItRunsAndNamesTheNext(game, tmp_path, capsys):
    order, play = getOrder(game), f"play{game.title()}"
    for count in range(len(order) + 1):
        program = load(game, order[:count], tmp_path)
        program["checkProgress"]()
        said = re.findall(r"write (\w+) .*line (\d+)", capsys.readouterr().out)
        assert [name for name, _ in said] == order[count : count + 1]
        lines = (tmp_path / "mine.py").read_text("utf-8").split("\n")
        assert all(name in lines[int(line) - 1] for name, line in said)
        if play in order[:count]:
            table = eventBasedAnimation.drive(program[play])
            for x, y in [(40, 60), (40, 180), (330, 60), (40, 180), (140, 200)]:
                table.click(x, y)
            for key in "Left Right Up Down space p r n".split():
                table.press(key)
            table.tick(2)


@each
def testEachStepsTestFailsBeforeItAndPassesAfter(game, tmp_path):
    steps = TUTORIALS[game].steps
    for done in range(len(steps) + 1):
        written = [name for step in steps[:done] for name in step.briefs]
        program = load(game, written, tmp_path)
        for step in steps[:done]:
            program[step.test]()
        for step in steps[done : done + 1]:
            with pytest.raises((AssertionError, AttributeError, TypeError)):
                program[step.test]()


@each
def testTheStepsCoverTheAnswerAndTheChecks(game):
    names, steps = list(getFunctions(readAnswer(game))), TUTORIALS[game].steps
    start = names.index(next(n for n in names if n.startswith("makeTest")))
    tests = names[start : names.index("testAll") + 1]
    assert sorted(getOrder(game) + tests) == sorted(set(names) - {"findCardFolder"})
    assert [s.test for s in steps] == [t for t in tests[:-1] if t[:4] == "test"]
    checks = " ".join(step.checks for step in steps).split()
    assert sorted([*checks, "survives", "quiet"]) == sorted(CHECKS[game])


@each
def testADocstringNamesEveryFieldAndHelperThatTheAnswerUses(game):
    answer = getFunctions(readAnswer(game))
    starter = getFunctions(makeStarter(TUTORIALS[game]))
    for name in getOrder(game):
        code, doc = ast.unparse(answer[name]), ast.get_docstring(starter[name])
        used = set(re.findall(r"data\.\w+", code))
        used |= {n.id for n in ast.walk(answer[name]) if hasattr(n, "id")}
        used = {n for n in used if n in answer or n.startswith("data.")}
        named = set(re.findall(r"data\.\w+|\w+", doc))
        assert used <= named, name
        ours = {n for n in named if re.fullmatch(r"data\..*|[a-z]+[A-Z].*", n)}
        assert all(word in readAnswer(game) for word in ours), name
        assert ast.dump(starter[name].args) == ast.dump(answer[name].args)


@each
def testThePageHasTheSameSteps(game):
    tutorial = TUTORIALS[game]
    page = (ROOT / tutorial.page).read_text("utf-8")
    found = re.findall(r"(?s)## \d\. (.*?)\n(.*?)- Write:(.*?)- Test: `(\w+)", page)
    assert [(title, re.findall(r"`(\w+)`", names), test) for title, _, names, test in found] == [
        (s.title, list(s.briefs), s.test) for s in tutorial.steps
    ]
    for _, words, _, _ in found:
        assert (ROOT / "docs" / re.search('src="(.*?)"', words)[1]).exists()
    commands = re.findall(r"(?m)^python3 -m hw (\w+)", page)
    assert (commands[0], commands[-1]) == ("start", "try")
    assert "handin" not in commands and "## Check your work" in page


@each
def testAStarterRunsInItsFolderAndKeepsTheRules(game, tmp_path):
    tutorial = TUTORIALS[game]
    assert main(["start", str(tmp_path / "my work")]) == 0
    path = tmp_path / "my work" / tutorial.file
    result = python(path, cwd=tmp_path)
    assert result.stdout.startswith(f"Next: write {getOrder(game)[0]} (step 1a")
    assert result.stderr == "" and checkText(path.read_text("utf-8")) == []
    path.write_text(makeStarter(tutorial, getOrder(game)), "utf-8")
    code = f"sys.path[0] = {str(path.parent)!r}\n"
    code += f"runpy.run_path({str(path)!r}, None, '__main__')"
    assert peekAtWindow(code, cwd=tmp_path)[0] == game.title()


def testNothingThatIsThereIsReplaced(tmp_path, capsys):
    mine = ["hw6c.py", "eventBasedAnimation.py", "playing-card-gifs/c1.gif"]
    (tmp_path / "playing-card-gifs").mkdir()
    for name in mine:
        (tmp_path / name).write_text("mine")
    if sys.platform != "win32":
        (tmp_path / "playing-card-gifs/c2.gif").symlink_to(tmp_path / "gone")
    assert main(["start", str(tmp_path)]) == 0
    assert [(tmp_path / name).read_text() for name in mine] == ["mine"] * 3
    assert (tmp_path / "hw6.py").exists() and not (tmp_path / "gone").exists()
    assert f"Kept your {tmp_path / 'hw6c.py'}" in capsys.readouterr().out
    assert main(["start", str(tmp_path / "hw6.py")]) == 2
