"""Files and folders are replaced whole, or not at all, whatever happens part way."""

import os

import pytest

from hw import files
from tests.tools.judging.classroom import writeClass


def read(folder):
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_text() for path in paths}


def failAt(monkeypatch, name, error):
    def replace(draft, target, real=os.replace):
        if draft.name.startswith(name):
            raise error
        real(draft, target)

    monkeypatch.setattr(os, "replace", replace)


@pytest.mark.parametrize("error", [OSError(5, "broken"), KeyboardInterrupt()])
def testAFailurePutsEveryFileBack(tmp_path, monkeypatch, error):
    writeClass(tmp_path, before := {"a": "1", "gone": "1"})
    failAt(monkeypatch, ".last", error)
    changes = {"a": b"2", "gone": None, "new/b": b"2", "last": b"2"}
    with pytest.raises(type(error)):
        files.replaceFiles({tmp_path / n: new for n, new in changes.items()}, tmp_path / "journal")
    assert read(tmp_path) == before


def testWhatAKillLeftIsFinishedFromItsJournal(tmp_path):
    writeClass(tmp_path, {"done": "2", "a": "1", "gone": "1"})
    changes = {tmp_path / "done": b"2", tmp_path / "a": b"2", tmp_path / "gone": None}
    files.writeDraft(tmp_path / "a", b"2")
    files.writeJournal(tmp_path / "journal", changes | {tmp_path / "never there": None})
    files.finishReplacing(tmp_path / "journal")
    assert read(tmp_path) == {"done": "2", "a": "2"}


def testAFileKeepsItsPermissions(tmp_path):
    path = writeClass(tmp_path, {"a": "1"}) / "a"
    path.chmod(0o600)
    mode = path.stat().st_mode
    files.replaceFiles({path: b"2"})
    assert path.stat().st_mode == mode


def testAFolderIsReplacedWholeAndNothingOfAKilledRunStays(tmp_path):
    writeClass(tmp_path, {"f/old": "1", ".f.tmp/half": "1", ".f.old.tmp/older": "1"})
    with files.replaceFolder(tmp_path / "f") as draft:
        writeClass(draft, {"new": "2"})
    assert read(tmp_path) == {"f/new": "2"}


def testAFolderComesBackIfItsReplacementFails(tmp_path, monkeypatch):
    writeClass(tmp_path, {"f/old": "1"})
    failAt(monkeypatch, ".f.tmp", OSError(5, "broken"))
    with pytest.raises(OSError), files.replaceFolder(tmp_path / "f") as draft:
        writeClass(draft, {"new": "2"})
    assert read(tmp_path) == {"f/old": "1"}
