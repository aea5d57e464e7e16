import re
import shutil
import subprocess
import sys

import pytest

from hw.tools.commands import main
from hw.tools.joining import joinModules
from hw.tools.problems import UserError
from tests.helpers import peekAtWindow, python

NAMES = ["hw6.py", "hw6c.py"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hand in")
    assert main(["handin", str(folder), "--with-support"]) == 0
    shutil.rmtree(folder / "playing-card-gifs/large")
    return folder


def testTheyObeyEveryCourseRule(folder):
    assert main(["check", str(folder)]) == 0


@pytest.mark.parametrize("name, title", [*zip(NAMES, ["Solitaire", "Tetris"])])
def testEachRunsAlone(folder, name, title):
    code = f"runpy.run_path({name!r}, None, '__main__')"
    assert title in peekAtWindow(code, cwd=folder)[0]
    text = (folder / name).read_text()
    assert "from hw" not in text and "def run(" not in text
    assert "/rules.py\n#\n# The rules of" in text


@pytest.mark.parametrize("name", NAMES)
def testPytestAndRuffAcceptThem(folder, name):
    lint = "ruff check --isolated --no-cache --select F".split()
    for tool in [["pytest", "-p", "no:cacheprovider"], lint]:
        command = [sys.executable, "-m", *tool, name]
        subprocess.run(command, cwd=folder, check=True)


def testSolitaireCanBeWonInTheHandin(folder):
    code = """
import hw6, eventBasedAnimation
game = eventBasedAnimation.drive(hw6.playSolitaire)
hw6.startDeal(game.data, 4)
game.press("a")
while game.data.autoPlay:
    game.data.nextMoveTime = 0
    game.tick()
print("You win!" in game.texts, game.data.cardWidth)
"""
    assert python("-c", code, cwd=folder).stdout == "True 71\n"


@pytest.mark.parametrize("name", NAMES)
def testTheyUseOnlyRunOfTheFramework(folder, name):
    text = (folder / name).read_text()
    assert set(re.findall(r"eventBasedAnimation\.(\w+)", text)) == {"run", "py"}


def testNothingIsOverwrittenWithoutForce(tmp_path, capsys):
    (tmp_path / "hw6c.py").write_text("mine")
    assert main(["handin", str(tmp_path)]) == 2
    assert "--force" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    assert main(["handin", str(tmp_path), "--force"]) == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == NAMES


@pytest.mark.parametrize(
    "first, words",
    [
        ("def f(): pass", "'f' is in both hw/a.py and hw/b.py"),
        ("from time import f\ndef g(): f()", "'f' is in both the import of"),
        ("import hw.b", "hw/a.py:1"),
    ],
)
def testWhatCannotBeJoined(tmp_path, first, words):
    (tmp_path / "hw").mkdir()
    (tmp_path / "hw/a.py").write_text(first)
    (tmp_path / "hw/b.py").write_text("def f(): pass")
    with pytest.raises(UserError, match=words):
        joinModules(tmp_path, ["hw.a", "hw.b"], "Title", "f")
