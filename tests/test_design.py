"""The course rules, and the project's own layout."""

import ast
import inspect
import re

import pytest

import hw
from hw.tools.commands import main
from tests.helpers import ROOT

GAMES = ["solitaire", "tetris", "parity", "idiotsDelight", "war"]


def getImports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def testTheCourseRules():
    """A module's tests are elsewhere; the hand-ins are held to all rules."""
    names = [*GAMES, "common", "hw6.py", "hw6c.py"]
    paths = [str(ROOT / "hw" / name) for name in names]
    assert main(["check", *paths, "--allow", "no-tests"]) == 0


@pytest.mark.parametrize("room", [*GAMES, "common"])
def testImportsRunOneWayAndNothingPrints(room):
    for path in (ROOT / "hw" / room).rglob("*.py"):
        imports = list(getImports(path))
        own = {name.split(".")[1] for name in imports if name.startswith("hw.")}
        assert own <= {room, "common"}, path
        assert "print(" not in path.read_text(encoding="utf-8")
        if path.name in ("rules.py", "player.py"):
            assert not {"tkinter", "time"} & set(imports), path


def testTheFrameworkKnowsNothingOfTheGames():
    imports = getImports(ROOT / "eventBasedAnimation.py")
    assert not [name for name in imports if name.startswith(("hw", "PIL"))]


@pytest.mark.parametrize("name", hw.__all__)
def testPlayFunctionsAreAFewLines(name):
    play = getattr(hw, name)
    lines = inspect.getsourcelines(play)[0]
    assert not inspect.signature(play).parameters and len(lines) <= 8
    assert "eventBasedAnimation.run(" in "".join(lines)


def testTheDocsNameOnlyWhatExists():
    paths = [*ROOT.glob("hw/**/*.py"), *ROOT.glob("tests/**/*.py")]
    code = "".join(path.read_text(encoding="utf-8") for path in paths)
    code += (ROOT / "eventBasedAnimation.py").read_text(encoding="utf-8")
    words = set(re.findall(r"\w+", code))
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        text = page.read_text(encoding="utf-8")
        assert set(re.findall(r"`([a-z]+[A-Z]\w+)[`(]", text)) <= words
        for link in re.findall(r"\]\((?!http)([^)#]+)", text):
            assert (page.parent / link).exists(), link
