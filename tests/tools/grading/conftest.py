import csv
import json
from contextlib import nullcontext
from pathlib import Path

import pytest

from hw.tools.commands import main
from hw.tools.grading.grader import grade
from hw.tools.grading.grader.playing import Findings, Player
from hw.tools.grading.verdicts import CHECKS
from tests.tools.grading.classroom import writeClass, writeSupport


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Grades some files on the tests' screen; gives the results by file."""

    def run(files, *options, out="out", status=0):
        if not isinstance(files, Path):
            files = writeClass(tmp_path / "class", files)
        words = [files, "--out", tmp_path / out]
        words += ["--support", writeSupport(tmp_path / "support")]
        words += ["--timeout", 600, *options]  # a busy machine is nobody's fault
        assert main(["grade", *map(str, words)]) == status
        path = tmp_path / out / "results.jsonl"
        lines = path.read_text().splitlines() if path.exists() else []
        return {result["file"]: result for result in map(json.loads, lines)}

    monkeypatch.setattr(grade, "openDisplay", lambda: nullcontext({}))
    return run


@pytest.fixture
def played(monkeypatch):
    """No program is run. Each passes, but for what it says: "# fail: turns".

    The list gets the file of each that would have been.
    """

    def play(player, entry, folder):
        played.append(entry.getFile())
        found = Findings()
        for name in CHECKS[entry.program.game]:
            found.checks[name] = "pass"
            for verdict in ["fail", "unsure"]:
                if f"# {verdict}: {name}" in entry.program.text:
                    found.checks[name] = verdict
                    found.notes[name] = r"See C:\new, it's <odd>."
                    found.steps[name] = ["start it", "press Up"]
        return found

    played = []
    monkeypatch.setattr(Player, "play", play)
    return played


@pytest.fixture
def sheet(tmp_path):
    """Reads a CSV of the report, as lists."""

    def read(name="grades.csv"):
        with open(tmp_path / "out" / name, encoding="utf-8-sig", newline="") as file:
            return list(csv.reader(file))

    return read
