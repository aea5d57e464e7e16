"""The course rules, the direction of imports, and the docs' links."""

import ast
import re
import subprocess
import sys
from collections import Counter

from hw.tools.commands import main
from tests.helpers import ROOT, needsMoreThanWine

GAMES = [path.parent.name for path in sorted(ROOT.glob("hw/*/play.py"))]


def getImports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def testTheCourseRules():
    """A module's tests are elsewhere; the answers are held to all rules."""
    names = [*GAMES, "common"]
    paths = [str(ROOT / "hw" / name) for name in names]
    assert main(["check", *paths, "--allow", "no-tests"]) == 0


def listUsed(folder, package):
    """List the parts of a package that the files in a folder import."""
    paths = [*(ROOT / folder).rglob("*.py*"), *ROOT.glob(f"{folder}.py")]
    names = [n for path in paths if path.suffix != ".pyc" for n in getImports(path)]
    inPackage = [name.removeprefix(package) for name in names if name.startswith(package)]
    return {name.partition(".")[0] for name in inPackage}


def testImportsRunOneWay():
    below = set()
    for layer in [["answers"], ["common"], GAMES, ["files"], ["saving"], ["menu"], ["tools"]]:
        for folder in layer:
            assert listUsed(f"hw/{folder}", "hw.") <= below | {folder}, folder
        below.update(layer)


def testStudentAndGradingOnlyShareJudgingAndCheck():
    below = set()
    layers = [["check"], ["judging"], ["student", "grading"]]
    for layer in layers:
        for folder in layer:
            used = listUsed(f"hw/tools/{folder}", "hw.tools.") & set(sum(layers, []))
            assert used <= below | {folder}, folder
        below.update(layer)


def testStudentAndGradingUseOnlyWhatJudgingExports():
    for folder in ["student", "grading"]:
        assert listUsed(f"hw/tools/{folder}", "hw.tools.judging.") == {"runtime"}


def testMarksAndStartNeedNoTk():
    imports = "import hw.tools.grading.marking.sender, hw.tools.student.newFolder"
    code = f"import sys; sys.modules['tkinter'] = None; {imports}"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


def testNoTwoClassesShareAName():
    texts = [path.read_text(encoding="utf-8") for path in ROOT.glob("hw/**/*.py")]
    counts = Counter(re.findall(r"(?m)^class (\w+)", "".join(texts)))
    assert [name for name, count in counts.items() if count > 1] == []


def testNothingUsesTheFrameworksPrivateNames():
    for path in ROOT.glob("hw/**/*.py"):
        private = r"eventBasedAnimation(\._[^_]| import .*\b_)"
        assert not re.search(private, path.read_text(encoding="utf-8")), path


def testNoGamePrintsAndNoRuleKnowsOfTkOrTime():
    for path, _ in getSources():
        assert "print(" not in path.read_text(encoding="utf-8")
        if path.name in ("rules.py", "player.py"):
            assert not {"tkinter", "time"} & set(getImports(path)), path


def testTheFrameworkKnowsNothingOfTheGames():
    imports = getImports(ROOT / "eventBasedAnimation.py")
    assert not [name for name in imports if name.startswith("hw")]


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
    lines = ["from hw.answers.hw6 import getCards"]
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
