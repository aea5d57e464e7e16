import errno
from pathlib import Path

import pytest

from hw.files import ANSWERS
from hw.tools.commands import main
from tests.helpers import peekAtWindow, python

NAMES = ["hw6.py", "hw6c.py"]
PLAYS = {"hw6.py": "playSolitaire", "hw6c.py": "playTetris"}
each = pytest.mark.parametrize("name", NAMES)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hand in")
    assert main(["handin", str(folder), "--with-support"]) == 0
    return folder


@pytest.mark.parametrize(
    "flags, answers",
    [([], NAMES), (["--plain-bonus"], ["hw6WithBonuses.py"])],
)
def testItCopiesTheAnswers(tmp_path, flags, answers):
    assert main(["handin", str(tmp_path), *flags]) == 0
    written = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert written == {name: (ANSWERS / each).read_bytes() for name, each in zip(NAMES, answers)}


def testItNeverWritesOverTheAnswers(capsys):
    assert main(["handin", str(ANSWERS)]) == 2
    assert "holds the source" in capsys.readouterr().err


@pytest.mark.parametrize("name, title", [*zip(NAMES, ["Solitaire", "Tetris"])])
def testEachRunsAlone(folder, name, title):
    code = f"runpy.run_path({name!r}, None, '__main__')"
    assert title in peekAtWindow(code, cwd=folder)[0]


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
