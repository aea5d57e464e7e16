import csv
import json
from contextlib import nullcontext
from pathlib import Path

import pytest

from hw.tools.commands import main
from hw.tools.grading.grader import grade
from hw.tools.judging import attempts
from hw.tools.judging.checks import CHECKS
from hw.tools.judging.verdicts import Verdict
from tests.tools.judging.classroom import writeClass, writeSupport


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

    The list gets the path of each that would have been.
    """

    def play(runner, submission, folder, findings):
        played.append(submission.files[submission.name])
        for name in CHECKS[submission.game]:
            findings.checks[name] = Verdict.PASS
            for verdict in [Verdict.FAIL, Verdict.UNSURE]:
                if f"# {verdict.value}: {name}" in submission.program.text:
                    findings.checks[name] = verdict
                    findings.notes[name] = r"See C:\new, it's <odd>."
                    findings.steps[name] = ["Start the game", "Press Up"]
        return ""

    played = []
    monkeypatch.setattr(attempts, "play", play)
    return played


@pytest.fixture
def sheet(tmp_path):
    """Reads a CSV of the report, as lists."""

    def read(name="grades.csv"):
        with open(tmp_path / "out" / name, encoding="utf-8-sig", newline="") as file:
            return list(csv.reader(file))

    return read


@pytest.fixture
def send(tmp_path, capsys):
    """Runs marks, and gives what it printed. It must never change a grader's own sheet."""

    def send(system="autolab", *options, status=0):
        byHand = [path for path in tmp_path.glob("out/grades*") if "-by-" not in path.name]
        sheets = {path: path.read_bytes() for path in byHand}
        capsys.readouterr()
        assert main(["marks", str(tmp_path / "out"), "--for", system, *options]) == status
        assert {path: path.read_bytes() for path in sheets} == sheets
        return "".join(capsys.readouterr())

    return send
