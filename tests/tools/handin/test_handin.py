import ast
import errno
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from hw.tools.commands import main
from hw.tools.handin.joining import Handin, joinModules
from hw.tools.problems import UserError
from tests.helpers import ROOT, needsMoreThanWine, peekAtWindow, python

NAMES = ["hw6.py", "hw6c.py"]
PLAYS = {"hw6.py": "playSolitaire", "hw6c.py": "playTetris"}
each = pytest.mark.parametrize("name", NAMES)


@pytest.fixture(scope="module")
def full(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hand in")
    assert main(["handin", str(folder), "--with-support"]) == 0
    shutil.rmtree(folder / "playing-card-gifs/large")
    return folder


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plain")
    assert main(["handin", str(folder), "--with-support", "--plain"]) == 0
    return folder


@pytest.fixture(params=["plain", "full"])
def folder(request):
    return request.getfixturevalue(request.param)


def getHeadings(text):
    return re.findall(r"(?m)^\n#{80}\n# (.*)", text)


def testTheyObeyEveryCourseRule(folder):
    assert main(["check", str(folder)]) == 0


@pytest.mark.parametrize("name, title", [*zip(NAMES, ["Solitaire", "Tetris"])])
def testEachRunsAlone(folder, name, title):
    code = f"runpy.run_path({name!r}, None, '__main__')"
    assert title in peekAtWindow(code, cwd=folder)[0]
    text = (folder / name).read_text()
    assert "from hw" not in text
    assert "def run(" not in text
    assert re.match(r"# 15-112.*\n#\n# Name:\n# Andrew id:\n# Groupmate", text)


@each
def testItPlaysAgainAtThePromptAndFromAnotherFolder(folder, name, tmp_path):
    """After `python3 -i hw6.py`, Python has taken __file__ away."""
    code = f"""
import sys, tkinter
tkinter.Tk.mainloop = lambda _: print("shown")
sys.path.insert(0, {str(folder)!r})
__file__ = {str(folder / name)!r}
exec(compile(open(__file__).read(), __file__, "exec"))
del __file__
{PLAYS[name]}()
"""
    result = python("-c", code, cwd=tmp_path)
    assert (result.stdout, result.stderr) == ("shown\nshown\n", "")


@each
@pytest.mark.parametrize(
    "tool",
    [
        "pytest -p no:cacheprovider",
        pytest.param(
            "ruff check --isolated --no-cache --select F", marks=needsMoreThanWine("ruff")
        ),
    ],
)
def testPytestAndRuffAcceptThem(folder, name, tool):
    command = [sys.executable, "-E", "-m", *tool.split(), name]
    subprocess.run(command, cwd=folder, check=True)


@each
def testEveryFunctionIsReached(folder, name):
    def getNames(node):
        return {n.id for n in ast.walk(node) if isinstance(n, ast.Name)}

    *body, start = ast.parse((folder / name).read_text()).body
    calls = {n.name: getNames(n) for n in body if hasattr(n, "name")}
    reached = getNames(start)
    for _ in calls:
        reached = reached.union(*[calls.get(name, ()) for name in reached])
    assert calls.keys() <= reached
    assert ("makeDeck" in calls) == (name == "hw6.py")


@each
def testThePlainOnesAreForWeekSix(plain, name):
    text = (plain / name).read_text()
    assert getHeadings(text)[-5:] == ["Layout", "Event handlers", "Drawing", "Tests", "Playing"]
    imports = re.findall(r"(?m)^(?:import|from) (\w+)", text)
    assert set(imports) <= {"eventBasedAnimation", "inspect", "os", "random", "tkinter"}
    assert not re.search(r"->|fmt:|lambda|:=|;\s*\w+ =|\w/\w+\.py", text)
    for node in ast.walk(ast.parse(text)):
        assert not getattr(node, "annotation", None)


@each
def testTheFullOnesListTheirContents(full, name):
    text = (full / name).read_text()
    contents = re.findall(r"(?m)^# +(\d+)  (.*)", text.split("import")[0])
    lines = text.split("\n")
    assert [lines[int(n) - 1][2:] for n, _ in contents] == getHeadings(text)
    titles = [title for _, title in contents]
    assert titles == getHeadings(text)
    assert titles[0] == "The rules"
    assert "computer player" in titles[-1]
    assert text.index("def redrawAll") < text.index("\n# Bonus")


def testSolitaireCanBeWonInTheHandin(full):
    code = """
import hw6, eventBasedAnimation
game = eventBasedAnimation.drive(hw6.playSolitaire)
hw6.startDeal(game.data, 4)
game.press("a")
while game.data.autoPlay:
    game.data.nextMoveTime = 0
    game.tick()
print("The computer wins!" in game.texts, game.data.cardWidth)
"""
    assert python("-c", code, cwd=full).stdout == "True 71\n"


def runOnOldFramework(folder, tmp_path, name, script):
    copy = shutil.copytree(folder, tmp_path / "old")
    old = Path(__file__).with_name("oldFramework.py")
    shutil.copy(old, copy / "eventBasedAnimation.py")
    code = "import runpy, sys, eventBasedAnimation as e\n"
    code += "sys.stdout.reconfigure(errors='replace')\n"
    code += f"e.script = lambda press, fields: print({script})\n"
    code += f"runpy.run_path({name!r}, None, '__main__')"
    result = python("-c", code, cwd=copy)
    assert result.stderr == ""
    return result.stdout


@each
def testThePlainOnesNeedOnlyTheOldFramework(plain, tmp_path, name):
    output = runOnOldFramework(plain, tmp_path, name, "fields, press('p')")
    assert output.startswith("{}")
    assert re.search("Click a card|Paused", output)


def testOnTheOldFrameworkSlidesStartAtOnceAndHelpIsTrue(full, tmp_path, start):
    output = runOnOldFramework(full, tmp_path, "hw6.py", "*press('question')")
    assert int(output.split()[0]) <= 50
    assert "double click" in output
    assert "right click" not in output
    assert "Ctrl" not in output
    game = start("solitaire")
    game.keys("question")
    assert game.shows("right click")
    assert game.shows("U, Ctrl-Z")


def testNothingIsOverwrittenWithoutForce(tmp_path, capsys):
    (tmp_path / "hw6c.py").write_text("mine")
    assert main(["handin", str(tmp_path)]) == 2
    assert "--force" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    assert main(["handin", str(tmp_path), "--force"]) == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == NAMES


def testAFullDiskLeavesTheOldFiles(tmp_path, capsys, monkeypatch):
    def writeUntilFull(path, contents):
        path.write_text("half")
        if "hw6c" in path.name:
            raise OSError(errno.ENOSPC, "No space left on device")

    for name in NAMES:
        (tmp_path / name).write_text("mine")
    monkeypatch.setattr(Path, "write_bytes", writeUntilFull)
    assert main(["handin", str(tmp_path), "--force"]) == 2
    assert "hw6c.py: No space" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"] * 2


@pytest.mark.parametrize(
    "first, sections, words",
    [
        ("def f() -> None: 1", "a b", "'f' is in both hw.a and hw.b"),
        ("from time import f", "a b", "'f' is in both hw.b and time"),
        ("import hw.b", "a b", "hw/a.py:1"),
        ("", "a", "hw.b has no section"),
    ],
)
def testWhatCannotBeJoined(tmp_path, first, sections, words):
    (tmp_path / "hw").mkdir()
    (tmp_path / "hw/a.py").write_text(first + "\ndef g() -> None:\n    f()")
    (tmp_path / "hw/b.py").write_text("def f() -> None:\n    pass")
    handin = Handin("", "", "hw.a:g", "hw.b:f", {"All": sections})
    with pytest.raises(UserError, match=words):
        joinModules(tmp_path, handin)


def testThePlainBonusesInOneFile(tmp_path):
    folder = tmp_path / "bonus"
    assert main(["handin", str(folder), "--plain-bonus", "--with-support"]) == 0
    assert main(["check", str(folder)]) == 0
    text = (folder / "hw6.py").read_text()
    assert text == (ROOT / "hw/answers/hw6WithBonuses.py").read_text()
    assert not (folder / "hw6c.py").exists()
    assert sum("Bonus: " in title for title in getHeadings(text)) == 5
    output = runOnOldFramework(folder, tmp_path, "hw6.py", "fields, press('n')")
    assert output.startswith("{}")
    assert "Undo Hint AI Mode" in output
    page = (ROOT / "docs/checklist.md").read_text("utf-8")
    table = page.split("--plain-bonus")[1].split("###")[0]
    for name in re.findall(r"`(\w+)`", table):
        assert f"def {name}(" in text
