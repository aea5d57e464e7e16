import ast
import re
import shutil
import tempfile
import tkinter
from contextlib import nullcontext
from typing import NamedTuple

import pytest

from hw.tools.commands import main
from hw.tools.judging.checks import CHECKS
from hw.tools.judging.confinement.refusals import Refusals
from hw.tools.judging.confinement.workspace import Workspace
from hw.tools.judging.findings import Findings
from hw.tools.student.checker.ownTests import StudentFile
from hw.tools.student.checker.program import SwappableProgram
from hw.tools.student.examples import makeExaminer
from hw.tools.student.fileRunner import FileRunner
from hw.tools.student.progress import readProgress
from tests.helpers import ROOT


class Printed(NamedTuple):
    status: int
    entries: dict  # for each name: its mark and its details, on one line
    ending: str
    text: str

    def listMarked(self, mark):
        return [name for name, entry in self.entries.items() if entry.split()[0] == mark]


def readPrinted(status, text):
    entries = {}
    for mark, words in re.findall(r"(?m)^  (ok|FAIL|TODO|note|\?) +(.*(?:\n {3}.*)*)", text):
        title, _, details = (words, "", "") if mark == "ok" else words.partition("\n")
        for name in re.sub(r", line \d+", "", " ".join(title.split())).split(", "):
            entries[name] = " ".join([mark, *details.split()])
    return Printed(status, entries, " ".join(text.split("\n\n")[-1].split()), text)


@pytest.fixture
def attempt(tmp_path, capsys, monkeypatch):
    """Tries some text as a file, and checks that only an example and a picture are left behind."""

    def attempt(text, name="my game.py"):
        (tmp_path / name).write_text(text, "utf-8")
        before = set(tmp_path.rglob("*"))
        capsys.readouterr()
        status = main(["try", name])
        for path in set(tmp_path.rglob("*")) - before:
            assert re.fullmatch(r"\w+(Example\d?.py|Picture.svg)", path.name)
        return readPrinted(status, capsys.readouterr().out)

    (tmp_path / ".temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / ".temp"))
    monkeypatch.setattr("hw.tools.student.fileRunner.openDisplay", lambda: nullcontext({}))
    monkeypatch.chdir(tmp_path)
    return attempt


@pytest.fixture
def noPlay(monkeypatch):
    """Every one of grade's checks passes, with no game played."""

    def startPlaying(runner):
        return lambda: Findings(dict.fromkeys(CHECKS[runner.submission.game], "pass"))

    monkeypatch.setattr(FileRunner, "startPlaying", startPlaying)


@pytest.fixture(scope="module")
def cardFolder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mine")
    cards = "playing-card-gifs"
    shutil.copytree(ROOT / cards, folder / cards, ignore=shutil.ignore_patterns("large"))
    return folder


@pytest.fixture
def examine(cardFolder, tmp_path, monkeypatch):
    """Gives the mistakes in a file, in the tutorial's order. Only `names` are checked, if given."""

    def examine(text, *names):
        path = tmp_path / "work.py"
        path.write_text(text, "utf-8")
        file = StudentFile(path, text, Refusals(Workspace(tmp_path)))
        assert file.load() is None
        progress = readProgress(path.name, text, ast.parse(text))
        canvas = None if progress.tutorial.name == "parity" else tkinter.Canvas(root)
        examiner = makeExaminer(
            SwappableProgram(path, text, file.namespace, progress),
            canvas,
            lambda _: None,
            file.refusals,
        )
        for name in names or progress.written:
            examiner.examine(name)
        assert examiner.mistakes or not examiner.unchecked
        return [examiner.mistakes[name] for name in progress.written if name in examiner.mistakes]

    monkeypatch.chdir(cardFolder)
    monkeypatch.setattr("hw.tools.student.checker.trial.LOOP_SECONDS", 0.05)
    root = tkinter.Tk()
    root.withdraw()
    yield examine
    root.destroy()
