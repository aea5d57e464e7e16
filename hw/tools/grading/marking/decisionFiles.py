"""Every grader's decisions. Each grader has one file, which is only ever added to."""

import os
import re
from collections import defaultdict
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from hw.files import tryToLock
from hw.tools.grading.marking.decisions import Decision, MarkingStep, readStep, writeStep
from hw.tools.problems import UserError

DECISIONS_FOLDER = "decisions"
LOCKS_FOLDER = "files/marking"


def tidyGrader(name: str) -> str:
    """Make a grader's name fit for a file's."""
    return re.sub(r"[^\w.@-]+", "-", name.strip().lower()).strip(".") or "grader"


class DecisionFiles:
    """The steps in a report. Other graders add to them too, so call refresh() from time to time."""

    def __init__(self, reportFolder: Path) -> None:
        self.reportFolder = reportFolder
        self.fileStates: dict[Path, tuple[int, int]] = {}
        self.stepsByLine: dict[bytes, MarkingStep] = {}
        self.byVersion: dict[str, list[MarkingStep]] = defaultdict(list)
        self.damage: list[str] = []  # a sentence for each line that can't be read
        self.lastNumber = 0
        self.refresh()

    def getPath(self, grader: str) -> Path:
        return self.reportFolder / DECISIONS_FOLDER / f"{grader}.jsonl"

    def refresh(self) -> set[str]:
        """Read the files again if any has changed. Return the ids whose steps have changed."""
        paths = sorted(self.reportFolder.glob(f"{DECISIONS_FOLDER}/[!.]*.jsonl"))
        states = {path: (path.stat().st_size, path.stat().st_mtime_ns) for path in paths}
        if states == self.fileStates:
            return set()
        known = self.stepsByLine
        self.damage = []
        found = {line: step for path in paths for line, step in self.readFile(path).items()}
        self.stepsByLine = found
        self.fileStates = states
        self.byVersion.clear()
        for step in {step.id: step for step in found.values()}.values():  # a file may be copied
            self.byVersion[step.version].append(step)
            self.lastNumber = max(self.lastNumber, step.number)
        either = known | found
        return {either[line].version for line in known.keys() ^ found.keys()}

    def readFile(self, path: Path) -> dict[bytes, MarkingStep]:
        steps = {}
        lines = path.read_bytes().split(b"\n")
        for number, line in enumerate(lines, 1):
            try:
                if line.strip():
                    steps[line] = self.stepsByLine.get(line) or readStep(line)
            except ValueError as error:
                isCutOff = number == len(lines) > 1 or (number == 1 == len(lines) and b"{" in line)
                if not isCutOff:  # by a kill, before its grader saw that it was made
                    place = f"{DECISIONS_FOLDER}/{path.name}, line {number}"
                    self.damage.append(f"{place} is damaged: {error}. Mend or delete that line.")
        return steps

    def makeStep(self, grader: str, versionId: str, decisions: list[Decision]) -> MarkingStep:
        self.lastNumber += 1
        time = datetime.now().astimezone().isoformat(timespec="seconds")
        return MarkingStep(os.urandom(6).hex(), self.lastNumber, time, grader, versionId, decisions)

    def readWholeLines(self, grader: str) -> bytes:
        """Return a grader's file, less any line at its end that was cut off."""
        path = self.getPath(grader)
        whole, newline, last = (path.read_bytes() if path.exists() else b"").rpartition(b"\n")
        with suppress(ValueError):
            readStep(last)
            return whole + newline + last + b"\n"
        return whole + newline

    def add(self, step: MarkingStep) -> None:
        """Add a step to its grader's file. When this returns, it is on the disk."""
        path = self.getPath(step.grader)
        lockPath = self.reportFolder / LOCKS_FOLDER / f"{path.name}.lock"
        for folder in [path.parent, lockPath.parent]:
            folder.mkdir(parents=True, exist_ok=True)
        with open(lockPath, "a") as lock, open(path, "ab") as file:
            if not tryToLock(lock.fileno()):
                raise UserError("Another window is writing your decisions. Try again.")
            whole = self.readWholeLines(step.grader)
            size = path.stat().st_size
            if len(whole) < size:
                file.truncate(len(whole))
            file.write(whole[size:] + writeStep(step))
            file.flush()
            os.fsync(file.fileno())
