import re
import tempfile
from contextlib import nullcontext
from typing import NamedTuple

import pytest

from hw.tools.commands import main
from hw.tools.judging.checks import CHECKS
from hw.tools.judging.findings import Findings
from hw.tools.student.fileRunner import FileRunner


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
