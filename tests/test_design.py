"""The course rules, and the project's own layout."""

import ast
import inspect
import re
import subprocess
import sys
from collections import defaultdict

import pytest

import hw
from hw.tools.commands import main
from tests.helpers import ROOT, needsMoreThanWine, python

GAMES = [path.parent.name for path in sorted(ROOT.glob("hw/*/rules.py"))]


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


def testStudentAndGradingOnlyShareJudging():
    for folder, others in [
        ("student", {"grading"}),
        ("grading", {"student"}),
        ("judging", {"student", "grading"}),
    ]:
        for path in (ROOT / "hw/tools" / folder).rglob("*.py"):
            used = {name.split(".")[2] for name in getImports(path) if "hw.tools." in name}
            assert not used & others, path


def testGradingsFoldersImportOneWay():
    order = ["downloads", "reports", "marking", "grader"]
    for index, folder in enumerate(order):
        for path in (ROOT / "hw/tools/grading" / folder).rglob("*.py"):
            used = {name.split(".")[3] for name in getImports(path) if "grading." in name}
            assert not used & {*order[index + 1 :]}, path


def testTheFrameworkKnowsNothingOfTheGames():
    imports = getImports(ROOT / "eventBasedAnimation.py")
    assert not [name for name in imports if name.startswith("hw")]


@pytest.mark.parametrize("name", hw.__all__)
def testPlayFunctionsAreAFewLines(name):
    play = getattr(hw, name)
    lines = inspect.getsourcelines(play)[0]
    assert not inspect.signature(play).parameters
    assert len(lines) <= 8
    assert "eventBasedAnimation.run(" in "".join(lines)


def testTheDocsNameOnlyWhatExists():
    paths = [*ROOT.glob("hw/**/*.py"), *ROOT.glob("tests/**/*.py")]
    code = "".join(path.read_text(encoding="utf-8") for path in paths)
    code += (ROOT / "eventBasedAnimation.py").read_text(encoding="utf-8")
    words = set(re.findall(r"\w+", code))
    for page in [ROOT / "README.md", *ROOT.glob("[dh]*/**/*.md")]:
        text = page.read_text(encoding="utf-8")
        assert set(re.findall(r"`([a-z]+[A-Z]\w+)[`(]", text)) <= words
        for link, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            target = page.parent / link if link else page
            assert target.exists(), link
            if anchor:
                assert anchor in listAnchors(target), (page.name, link)


def listAnchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def getSources():
    folders = [*GAMES, "common"]
    for path in [p for folder in folders for p in ROOT.glob(f"hw/{folder}/**/*.py")]:
        yield path, ast.parse(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", ["solitaire", "tetris"])
def testThePlainAnswerImportsNoBonus(game):
    code = f"import sys, hw.{game}.plain.play; print(*sys.modules)"
    loaded = [m for m in python("-c", code).stdout.split() if m[:3] == "hw."]
    allowed = rf"hw\.({game}(\.(plain.*|rules|pieces|fields))?|common(\.cards)?"
    allowed += r"|tools(\.games)?)"  # hw/__init__.py's table
    assert f"hw.{game}.rules" in loaded
    assert [name for name in loaded if not re.fullmatch(allowed, name)] == []


def testTheRulesAndTheComputerNeedNoTk():
    code = "import sys, hw.tools.simulating.simulate"
    code += "; print('tkinter' in sys.modules)"
    assert python("-c", code).stdout == "False\n"


def testNoFileBothDrawsAndChangesData():
    """Where the small bonuses are joined, that holds for each function."""
    trees = dict(getSources())
    joining = trees.pop(ROOT / "hw/solitaire/plain/bonus/play.py")
    for path, tree in [*trees.items(), *enumerate(joining.body)]:
        draws = any(getattr(n, "arg", "") == "canvas" for n in ast.walk(tree))
        changes = any(
            isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
            for node in ast.walk(tree)
        )
        assert not (draws and changes), path


@pytest.mark.parametrize("game", ["solitaire", "idiotsDelight", "war"])
def testEachFieldHasOneOwner(game):
    """An init may give a field its first value, and any part may say something
    in the status line. The computer's player fills in tables of its own.
    """
    owners = defaultdict(set)
    for path, tree in getSources():
        if game in path.parts and not {"plain", "computer"} & {*path.parts}:
            parts = [n for n in tree.body if getattr(n, "name", "") != "init"]
            for node in [node for part in parts for node in ast.walk(part)]:
                if isinstance(node, ast.Attribute):
                    if isinstance(node.ctx, ast.Store):
                        owners[node.attr].add(path.name)
    assert owners.pop("status")
    assert {name: f for name, f in owners.items() if len(f) > 1} == {}


@pytest.mark.parametrize("game", GAMES)
def testEveryGameHasTheSameFiles(game):
    def read(name):
        return (ROOT / "hw" / game / name).read_text(encoding="utf-8")

    assert re.search(r"def get\w*Toolbar\(", read("menus.py"))
    assert re.search(r"def get\w*Rules\w*\(", read("words.py"))
    assert "def getButtonKeys(" in read("words.py")
    assert "class Data(" in read("fields.pyi")


def testTuplesAreUnpackedAndPixelsHaveNames():
    def getNamed(value):
        parts = getattr(value, "elts", [getattr(value, "operand", None)])
        return [value, *[n for part in parts if part for n in getNamed(part)]]

    def isFixed(node):
        return isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Constant)

    for path, tree in getSources():
        parts = [n for n in tree.body if getattr(n, "name", "")[:4] != "test"]
        nodes = [node for part in parts for node in ast.walk(part)]
        named = []
        for node in nodes:
            if isinstance(node, ast.Assign | ast.keyword):
                named += getNamed(node.value)
            named += getattr(node, "defaults", [])
        for node in nodes:
            assert not (isFixed(node) and isFixed(node.value)), (path, node.lineno)
            if type(getattr(node, "value", None)) is int and node.value > 2:
                assert node in named, (path, node.lineno)


@needsMoreThanWine("mypy")
def testMypyKnowsEveryGamesFields(tmp_path):
    lines = ["from hw.solitaire.rules import getCards"]
    lines += [f"from hw.{game}.fields import Data as {game}" for game in GAMES]
    slips = [(game, "data.faceUpp = 1") for game in GAMES]
    slips += [("solitaire", "data.deck.apend(3)")]
    slips += [("solitaire", "getCards(data, ('pyle', 0))")]
    slips += [("tetris", "data.score = 'x'")]
    first = len(lines) + 1
    lines += [
        f"def f{index}(data: {game}) -> None: {slip}" for index, (game, slip) in enumerate(slips)
    ]
    (tmp_path / "slips.py").write_text("\n".join(lines))
    command = ["-m", "mypy", "--cache-dir", tmp_path, tmp_path / "slips.py"]
    result = subprocess.run(
        [sys.executable, *command, "--config-file="], cwd=ROOT, capture_output=True, text=True
    )
    found = set(map(int, re.findall(r"slips.py:(\d+): error", result.stdout)))
    assert found == set(range(first, len(lines) + 1)), result.stderr
