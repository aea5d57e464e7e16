"""Turns the marks and drafts of version 2.0.0's marking window into decisions.

That window kept a sheet for each grader, with a `row:` column for each row of the rubric, and a
JSON draft for each mark that wasn't saved. Those files end up in the report's `kept` folder.
"""

import json
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from hw.tools.grading.marking.decisionFiles import LOCKS_FOLDER, DecisionFiles, tidyGrader
from hw.tools.grading.marking.decisions import (
    Adjustment,
    Comment,
    Decision,
    MarkingStep,
    RowDecision,
    TotalDecision,
    writeStep,
)
from hw.tools.grading.marking.mark import BY_HAND, Mark
from hw.tools.grading.marking.rubric import findRubricFile, readRubric
from hw.tools.grading.marking.sentFiles import KEPT_FOLDER, findFreePath
from hw.tools.grading.marking.sheetRows import SHEET_NAME, Entry, SheetReader
from hw.tools.grading.marking.tables import readPoints, readTable
from hw.tools.grading.reports.report import Report
from hw.tools.grading.reports.results import Result, digest
from hw.tools.problems import UserError

ID_LENGTH = len("id-0123456789ab")


def listOldFiles(folder: Path) -> list[Path]:
    """List the window's sheets, under whatever names, and then its drafts."""
    sheets = []
    for path in sorted(folder.glob("*")):
        with suppress(UserError):
            if SHEET_NAME.fullmatch(path.name) and b"replaces" in path.read_bytes():
                readTable(path, ["points", "saved", "replaces"])
                sheets.append(path)
    return sheets + sorted(folder.glob(f"{LOCKS_FOLDER}/id-*.json"))


def getGrader(entry: Entry) -> str:
    return Path(entry.sheet).stem.lower().removeprefix("grades-by-")


def getOldStamp(entry: Entry) -> str:
    """Return the name that a mark has in the `replaces` column of the one that replaced it."""
    saved = entry.row.get("saved")
    return f"mark-{digest(entry.version.id, entry.points, entry.comments, saved)[:8]}"


class Migration:
    """Makes the steps for one report. `lines` has what the grader should know about them."""

    def __init__(self, report: Report, oldFiles: list[Path]) -> None:
        self.rubric = readRubric(findRubricFile(report.folder))
        self.decisions = DecisionFiles(report.folder)
        self.sheetNames = {path.name for path in oldFiles}
        sheets = SheetReader(report, self.rubric)
        problems = [p.words for p in sheets.problems if p.words.startswith(tuple(self.sheetNames))]
        if problems:
            raise UserError("\n".join(["first mend the marks of version 2.0.0:", *problems]))
        self.entries: dict[str, list[Entry]] = defaultdict(list)
        for entry in sheets.entries:
            self.entries[entry.version.id].append(entry)
        earlier = [each for key in list(report.earlier) for each in report.listEarlierResults(key)]
        self.results = {each.version.id: each for each in [*earlier, *report.listResults()]}
        self.steps: list[MarkingStep] = []
        self.lines: list[str] = []

    def workOut(self, result: Result) -> Mark:
        versionId = result.version.id
        byHand = [each for each in self.entries[versionId] if each.sheet not in self.sheetNames]
        return Mark(result, self.rubric, self.decisions.byVersion[versionId], byHand)

    def add(self, grader: str, result: Result, decisions: list[Decision]) -> None:
        if decisions:
            step = self.decisions.makeStep(tidyGrader(grader), result.version.id, decisions)
            self.decisions.byVersion[step.version].append(step)
            self.steps.append(step)

    def listChanges(self, mark: Mark, points: dict[str, float], comment: str) -> list[Decision]:
        """List the decisions that give a mark these points and this comment."""
        changed = [
            p for p in mark.parts if points.get(p.name) not in (None, mark.points.get(p.name))
        ]
        rows: list[Decision] = [mark.decideRow(part, points[part.name]) for part in changed]
        return [*rows, Comment(comment)] if comment != mark.comment else rows

    def isOutOfStep(self, entry: Entry, mark: Mark, cells: dict[str, float]) -> bool:
        """Whether the rubric or a verdict has changed since a row was saved."""
        saved = [readPoints(entry.row.get(heading)) for heading in ["suggested", "open"]]
        now = [self.rubric.getSuggested(mark.result), self.rubric.getOpen(mark.result)]
        isJudged = bool(mark.result.findings.checks)
        isSame = all(old is None or abs(old - new) < 0.001 for old, new in zip(saved, now))
        return (isJudged and not isSame) or any(cells.get(p.name, 0) > p.most for p in mark.parts)

    def addSaved(self, entry: Entry, result: Result, mayFinish: bool) -> None:
        """Add a row that the window saved. A total that was typed over it becomes an adjustment."""
        grader = getGrader(entry)
        mark = self.workOut(result)
        texts = {name: text for name, text in entry.row.cells if name.startswith("row: ") and text}
        numbers = {name: readPoints(text) for name, text in texts.items()}
        if None in numbers.values():
            raise UserError(f"{entry.place}: a cell in one of its row: columns isn't a number")
        names = {f"row: {part.name.lower()}": part.name for part in mark.parts}
        cells = {names.get(name, name): number or 0 for name, number in numbers.items()}
        decisions = self.listChanges(mark, cells, "\n\n".join(entry.comments))
        isOutOfStep = self.isOutOfStep(entry, mark, cells)
        if isOutOfStep:  # nobody knows what these rows were worth, so each needs a new look
            decisions = [
                RowDecision(each.row, cells[each.row], 0, each.verdict)
                if isinstance(each, RowDecision) and each.verdict and cells[each.row]
                else each
                for each in decisions
            ]
            about = f"{result.version.describe()}: its mark in {entry.place}"
            self.lines.append(
                f"{about} was given for another rubric or other verdicts. Finish it again."
            )
        if entry.points is not None and (typed := round(entry.points - sum(cells.values()), 4)):
            decisions.append(Adjustment(BY_HAND, typed))
            about = f"{result.version.describe()}: the total of {entry.points:g} in {entry.place}"
            self.lines.append(f"{about} is kept as an adjustment of {typed:+g}.")
        self.add(grader, result, decisions)
        if mayFinish and entry.points is not None and not isOutOfStep:
            self.add(grader, result, [self.workOut(result).decideFinish()])

    def addMarks(self, versionId: str) -> None:
        entries = self.entries[versionId]
        replaced = {stamp for entry in entries for stamp in entry.row.get("replaces").split()}
        standing = [entry for entry in entries if getOldStamp(entry) not in replaced]
        saved = [entry for entry in standing if entry.sheet in self.sheetNames]
        totals = {entry.points for entry in saved} - {None}
        result = self.results[versionId]
        for entry in entries if saved else []:
            isRepeated = entry not in standing or entry.points in totals
            if entry.sheet not in self.sheetNames and entry.points is not None and isRepeated:
                self.add(getGrader(saved[0]), result, [TotalDecision(entry.getStamp(), False)])
        comments = [c for entry in standing if entry.points in totals for c in entry.comments]
        for entry in sorted(saved, key=lambda entry: entry.points is not None):
            whole = entry._replace(comments=list(dict.fromkeys(entry.comments + comments)))
            self.addSaved(whole, result, mayFinish=len(totals) == 1)

    def addDraft(self, path: Path) -> None:
        result = self.results.get(path.name[:ID_LENGTH])
        try:
            draft = json.loads(path.read_bytes())
            if result:
                mark = self.workOut(result)
                decisions = self.listChanges(mark, draft["points"], str(draft["comment"]))
                self.add(path.stem[ID_LENGTH + 1 :], result, decisions)
        except (ValueError, KeyError, TypeError, AttributeError):
            self.lines.append(f"The draft {path.name} is damaged, so it was only put aside.")


def migrateMarks(folder: Path) -> list[str]:
    """Migrate a report's marks, if it has any of 2.0.0, and say what was done. Hold its lock."""
    oldFiles = listOldFiles(folder)
    if not oldFiles:
        return []
    report = Report(folder)
    migration = Migration(report, oldFiles)
    for versionId in list(migration.entries):
        migration.addMarks(versionId)
    for path in oldFiles:
        if path.suffix == ".json":
            migration.addDraft(path)
    decisions = migration.decisions
    files: dict[Path, bytes | None] = {}
    for grader in {step.grader for step in migration.steps}:
        lines = [writeStep(step) for step in migration.steps if step.grader == grader]
        files[decisions.getPath(grader)] = decisions.readWholeLines(grader) + b"".join(lines)
    for path in oldFiles:
        files |= {findFreePath(folder / KEPT_FOLDER / path.name): path.read_bytes(), path: None}
    report.save(files)
    moved = f"The marking window's files of version 2.0.0 are now in {folder / KEPT_FOLDER}."
    return [f"{moved} Their marks are in {folder / 'decisions'}.", *migration.lines]
