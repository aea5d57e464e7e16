"""Has a program judged in one process, and each fail replayed in another."""

import json
import re
import threading
import time
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from hw.tools.grading.grader import running
from hw.tools.grading.grader.programs import Entry, listNames
from hw.tools.grading.submission.errors import namePlace

Findings = dict[str, Any]  # as child.py writes them


class Player(NamedTuple):
    support: Path | None
    timeout: int  # seconds, for each process
    display: dict[str, str]
    isStopped: threading.Event

    def play(self, entry: Entry, folder: Path) -> Findings:
        """Its checks, notes and steps, and any `trouble` of our own."""
        found = self.runChild(entry, pictures=str(folder))
        checks, notes = found["checks"], found["notes"]
        if hang := found.get("hang"):
            for name in ["survives", *{"starts"} - checks.keys()]:
                checks[name], notes[name] = "fail", f"It hangs: {hang}."
                found["evidence"][name] = dict(recording=found["recording"], shows="hang")
        found["steps"], replays = {}, dict[str, Findings]()
        for name, evidence in found["evidence"].items():
            key = json.dumps(evidence)
            if key not in replays or "hang" not in evidence["shows"]:
                order = dict(pictures=str(folder / name), evidence=evidence)
                replays[key] = self.runChild(entry, **order)
            doubt = findDoubt(name, evidence, replays[key])
            found["steps"][name] = describeSteps(evidence["recording"])
            if doubt:
                checks[name], notes[name] = "unsure", f"{doubt} {notes[name]}"
            if trouble := replays[key].get("trouble"):
                found["trouble"] = trouble
        return found

    def runChild(self, entry: Entry, **order: Any) -> Findings:
        found: Findings = dict(checks={}, notes={}, evidence={})
        with (
            running.makeScratch(entry, self.support) as (home, file, missing),
            TemporaryDirectory(ignore_cleanup_errors=True) as name,
        ):
            notes = Path(name)
            order |= dict(file=str(file), home=str(home), game=entry.program.game)
            (notes / "order.json").write_text(json.dumps(order))
            command = running.makeCommand("grading.judges.process", notes)
            trouble = self.wait(running.startChild(command, file.parent, self.display))
            with suppress(OSError, ValueError):
                found |= json.loads((notes / "result.json").read_bytes())
            if hang := readHang(notes / "hang.txt", home):
                lines = (notes / "recording.jsonl").read_text().splitlines()
                found |= dict(hang=hang, recording=[json.loads(line) for line in lines])
            elif trouble:
                found["trouble"] = trouble
        return found | dict(missing=missing)

    def wait(self, process: Any) -> str:
        """Give what cut it short, if anything did."""
        lastMoment = time.monotonic() + self.timeout
        try:
            while process.poll() is None and not self.isStopped.wait(0.02):
                if time.monotonic() > lastMoment:
                    return f"Its {self.timeout} seconds ran out."
            status = process.poll()
            return f"Its process ended early, with status {status}." if status else ""
        finally:
            running.endFamily(process)


def readHang(path: Path, home: Path) -> str:
    """The student's line in faulthandler's dump, which has the innermost frame
    first. Those outside our own wait for orders are no part of the hang.
    """
    dump = path.read_text(errors="replace") if path.exists() else ""
    for thread in dump.split("\n\n"):
        frames = re.findall(r'File "(.*)", line (\d+) in (.*)', thread.split(" in obey")[0])
        tidy = [
            (home.name + f.split(home.name)[-1], n, name) for f, n, name in frames if home.name in f
        ]
        if " in serve" in thread and (place := namePlace(tidy[::-1], home.name)):
            return place
    return ""


def findDoubt(name: str, evidence: dict[str, Any], again: Findings) -> str:
    if not again.get("hang" if evidence["shows"] == "hang" else "isSame"):
        return "This was seen once, but not when its steps were played again."
    if name in ("starts", "survives") and again["missing"]:
        return listNames("It ran without these of its files", again["missing"])[0]
    return ""


def describeSteps(recording: list[list[Any]]) -> list[str]:
    """All of them, with repeats run together."""
    (_, seed, loaded, stacked, *_) = [*recording[0], None, None]
    start = f"start it after random.seed({seed})"
    if loaded is not None:
        start += f", with every new piece made number {loaded + 1} of its 7"
    if stacked:
        start += ", with the deck stacked"
    said = [words[0] for name, *words in recording if name == "say"]
    runs = [(step, len(list(same))) for step, same in groupby(said)]
    return [start] + [step + f" ({n} times)" * (n > 1) for step, n in runs]
