"""Collects the rows of all the sheets into one mark for each hand-in, or says why it can't."""

from collections import defaultdict
from dataclasses import dataclass

from hw.tools.grading.marking.rubric import Rubric, writePoints
from hw.tools.grading.marking.sheetReading import Entry, Problem, SheetReader
from hw.tools.grading.reports.report import Report
from hw.tools.grading.reports.results import HandInKey, Result
from hw.tools.judging.verdicts import Verdict


@dataclass(frozen=True)
class Mark:
    points: float
    comment: str
    fails: list[str]  # the failed checks that the grader has left in the sheet
    parts: dict[str, float]  # the points for each row of the rubric; empty for a mark by hand


def listStanding(entries: list[Entry]) -> list[Entry]:
    """List the entries that have a mark, apart from those that another has replaced."""
    marked = [entry for entry in entries if entry.points is not None]
    replaced = {stamp for entry in marked for stamp in entry.replaces}
    return [entry for entry in marked if entry.stamp not in replaced]


class Marks:
    """The marks of a report's latest versions. With any `problems`, they must not be sent."""

    def __init__(self, report: Report, rubric: Rubric) -> None:
        self.report = report
        sheets = SheetReader(report, rubric)
        self.problems = sheets.problems
        self.remarks = sheets.remarks
        # A grader may have gone on in one of these, such as grades.xlsx.
        self.newerUnread = [
            path.name
            for path in sheets.unread
            if "grades" in path.name.lower() and path.stat().st_mtime > sheets.newest
        ]
        self.entries = sheets.entries
        self.given: dict[HandInKey, Mark] = {}
        self.idsWithRow = {entry.version.id for entry in sheets.entries}
        byHandIn: dict[HandInKey, list[Entry]] = defaultdict(list)
        for entry in sheets.entries:
            byHandIn[entry.version.getKey()].append(entry)
        for result in report.listResults():
            self.collect(result, byHandIn.pop(result.version.getKey(), []))
        for entries in byHandIn.values():  # hand-ins of which the report has no version left
            self.refuseOutdated(entries)
        self.findMissingSheets()

    def collect(self, result: Result, entries: list[Entry]) -> None:
        """Collect one hand-in's rows, which may be about any of its versions."""
        version = result.version
        latest = [entry for entry in entries if entry.version.id == version.id]
        marked = self.dropOverruled(listStanding(latest))
        differing = {entry.points: entry for entry in marked if entry.points is not None}
        if len(differing) > 1:
            where = " and ".join(f"{writePoints(n)} in {e.place}" for n, e in differing.items())
            words = f"{version.describe()} has different marks: {where}. Keep only one."
            self.problems.append(Problem(words, version.game))
        elif not differing:
            self.refuseOutdated(entries)
        else:
            unmarked = [entry for entry in latest if entry.points is None]
            comments = list(dict.fromkeys(c for entry in marked + unmarked for c in entry.comments))
            if len(comments) > 1:
                self.remarks.append(
                    f"{version.describe()} has several comments, and gets them all."
                )
            fails = [
                check
                for check in result.findings.listChecks(Verdict.FAIL)
                if all(entry.failed is None or check in entry.failed for entry in marked)
            ]
            [points] = differing
            parts = next((entry.parts for entry in marked if entry.parts), {})
            self.given[version.getKey()] = Mark(points, "\n\n".join(comments), fails, parts)

    def dropOverruled(self, marked: list[Entry]) -> list[Entry]:
        """Drop each mark that a later sheet overrules, as sheets of version 1.2.0 did."""
        oldSheets = self.report.history.oldSheets
        old = [entry for entry in marked if entry.sheet in oldSheets]
        if not old:
            return marked
        last = max(old, key=lambda entry: oldSheets.index(entry.sheet))
        overruled = [entry for entry in old if entry.sheet != last.sheet]
        for entry in overruled:
            self.remarks.append(
                f"{entry.version.student}: {last.place} counts, and not {entry.place}"
            )
        return [entry for entry in marked if entry not in overruled]

    def refuseOutdated(self, entries: list[Entry]) -> None:
        """Refuse the marks of a hand-in whose latest version has none."""
        for entry in entries:
            if entry.points is not None:
                words = f"{entry.place}, {entry.version.student}: this mark was given before they"
                words += " handed in again. Mark their new row, or clear this one."
                self.problems.append(Problem(words, entry.version.game))

    def findMissingSheets(self) -> None:
        """Refuse to go on without a sheet that is gone, and whose rows are in no other."""
        latest = {result.version.id: result.version for result in self.report.listResults()}
        for name, ids in self.report.history.sheets.items():
            needed = [latest[each] for each in ids if each in latest]
            if (self.report.folder / name).exists() or self.idsWithRow.intersection(ids):
                continue
            for game in dict.fromkeys(version.game for version in needed):
                words = f"{name} is missing, with any {game.title()} marks in it. Put it back, or"
                words += " run grade with --again to get new rows."
                self.problems.append(Problem(words, game))
