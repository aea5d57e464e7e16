"""Reads everyone's marks, and adds one grader's decisions."""

from contextlib import ExitStack, suppress
from pathlib import Path

from hw.files import tryToLock
from hw.tools.grading.marking.classMarks import Marks
from hw.tools.grading.marking.decisionFiles import LOCKS_FOLDER, DecisionFiles, tidyGrader
from hw.tools.grading.marking.decisions import Decision, MarkingStep
from hw.tools.grading.marking.mark import Mark
from hw.tools.grading.marking.rubric import findRubricFile, readRubric
from hw.tools.grading.reports.report import JOURNAL_FILE, Report
from hw.tools.grading.reports.results import Result


class MarkBook:
    """A report's marks. Other graders change them too, so call refresh() from time to time."""

    def __init__(self, folder: Path, grader: str) -> None:
        self.folder = folder
        self.grader = tidyGrader(grader)
        self.decisions = DecisionFiles(folder)
        self.fileStates: dict[str, tuple[int, int, int]] = {}
        self.claim = ExitStack()  # holds the lock of the hand-in that this grader has open
        self.refresh()

    def refresh(self) -> bool:
        """Read again whatever has changed in the report. Return whether anything has."""
        states = {}
        for path in [*self.folder.glob("[!.]*.*"), findRubricFile(self.folder)]:
            with suppress(FileNotFoundError):
                status = path.stat()
                states[path.name] = status.st_mtime_ns, status.st_size, status.st_ino
        changedIds = self.decisions.refresh()
        isBeingSaved = self.fileStates and (self.folder / JOURNAL_FILE).exists()
        if states != self.fileStates and not isBeingSaved:
            rubric = readRubric(findRubricFile(self.folder))
            self.marks = Marks(Report(self.folder), rubric, self.decisions)
            self.fileStates = states
            return True
        for key, mark in self.marks.latest.items():
            if mark.result.version.id in changedIds:
                self.marks.latest[key] = self.marks.workOut(mark.result)
        return bool(changedIds)

    def decide(self, result: Result, decisions: list[Decision]) -> MarkingStep:
        step = self.decisions.makeStep(self.grader, result.version.id, decisions)
        self.decisions.add(step)
        self.refresh()
        return step

    def findLastStep(self, marks: list[Mark]) -> tuple[Mark, MarkingStep] | None:
        """Find this grader's latest step that still stands, in any of these marks."""
        own = [(m, step) for m in marks for step in m.standing if step.grader == self.grader]
        return max(own, key=lambda pair: pair[1].getOrder(), default=None)

    def listComments(self) -> list[str]:
        """List the comments that have been given, with those of the latest decisions on top."""
        marks = sorted(
            self.marks.latest.values(), key=lambda m: [s.number for s in m.standing[-1:]]
        )
        return list(dict.fromkeys(c for mark in reversed(marks) for c in mark.listComments()))

    def tryToClaim(self, result: Result) -> bool:
        """Note that this grader has a hand-in open. Return False if another has."""
        self.claim.close()
        path = self.folder / LOCKS_FOLDER / f"{result.version.id}.lock"
        path.parent.mkdir(parents=True, exist_ok=True)
        return tryToLock(self.claim.enter_context(open(path, "a")).fileno())
