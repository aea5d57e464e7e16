"""Works out the marks of a whole report, from the graders' decisions and the sheets."""

from collections import defaultdict

from hw.tools.grading.marking.decisionFiles import DecisionFiles
from hw.tools.grading.marking.mark import Mark
from hw.tools.grading.marking.rubric import Rubric, writePoints
from hw.tools.grading.marking.sheetRows import Entry, Problem, SheetReader
from hw.tools.grading.reports.report import Report
from hw.tools.grading.reports.results import HandInKey, Result


class Marks:
    """The marks of a report's latest versions. With any `problems`, they must not be sent."""

    def __init__(
        self, report: Report, rubric: Rubric, decisions: DecisionFiles | None = None
    ) -> None:
        self.report = report
        self.rubric = rubric
        self.decisions = decisions or DecisionFiles(report.folder)
        sheets = SheetReader(report, rubric)
        self.problems = sheets.problems + [Problem(words) for words in self.decisions.damage]
        self.remarks = sheets.remarks
        # A grader may have gone on in one of these, such as grades.xlsx.
        self.newerUnread = [
            path.name
            for path in sheets.unread
            if "grades" in path.name.lower() and path.stat().st_mtime > sheets.newest
        ]
        self.entries: dict[str, list[Entry]] = {}  # by their version's id
        for entry in sheets.entries:
            self.entries.setdefault(entry.version.id, []).append(entry)
        self.dropOverruled()
        self.latest: dict[HandInKey, Mark] = {}  # in the report's order
        for result in report.listResults():
            mark = self.latest[result.version.getKey()] = self.workOut(result)
            self.checkSheets(mark)
        self.findMissingSheets()

    def workOut(self, result: Result) -> Mark:
        versionId = result.version.id
        steps = list(self.decisions.byVersion.get(versionId, []))
        return Mark(result, self.rubric, steps, self.entries.get(versionId, []))

    def listTotals(self) -> dict[HandInKey, float]:
        """List the totals of the marks that are finished."""
        return {key: mark.getTotal() for key, mark in self.latest.items() if mark.isFinished()}

    def findEarlier(self, key: HandInKey) -> Mark | None:
        """Find the mark of the last version that had one, among those that have been replaced."""
        marks = map(self.workOut, reversed(self.report.listEarlierResults(key)))
        return next(filter(Mark.isBegun, marks), None)

    def describeUnfinished(self, mark: Mark) -> str:
        """Say why a mark that isn't finished was once begun or given. Return "" if it never was."""
        if not mark.isBegun() and (earlier := self.findEarlier(mark.result.version.getKey())):
            return f"they handed in again, after a mark of {writePoints(earlier.getTotal())}"
        return "; ".join(mark.reasons)

    def checkSheets(self, mark: Mark) -> None:
        version = mark.result.version
        differing = {entry.points: entry for entry in mark.typed}
        if len(differing) > 1:
            where = " and ".join(f"{n:g} in {entry.place}" for n, entry in differing.items())
            words = f"{version.describe()} has different marks: {where}. Keep only one."
            self.problems.append(Problem(words, version.game))
        elif mark.isFinished() and len(mark.listComments()) > 1:
            self.remarks.append(f"{version.describe()} has several comments, and gets them all.")

    def dropOverruled(self) -> None:
        """Drop each total that a later sheet overrules, as sheets of version 1.2.0 did."""
        oldSheets = self.report.history.oldSheets
        for entries in self.entries.values() if oldSheets else []:
            old = [each for each in entries if each.sheet in oldSheets and each.points is not None]
            old.sort(key=lambda entry: oldSheets.index(entry.sheet))
            for entry in old:
                if entry.sheet != old[-1].sheet:
                    entries.remove(entry)
                    words = f"{old[-1].place} counts, and not {entry.place}"
                    self.remarks.append(f"{entry.version.student}: {words}")

    def findMissingSheets(self) -> None:
        """Refuse to go on without a sheet that is gone, and whose rows are in no other."""
        unmarked = defaultdict(set)
        for key, mark in self.latest.items():
            if not mark.isFinished():
                unmarked[key.game].add(mark.result.version.id)
        for name, ids in self.report.history.sheets.items():
            if (self.report.folder / name).exists() or self.entries.keys() & ids:
                continue
            for game in [game for game in unmarked if unmarked[game] & set(ids)]:
                words = f"{name} is missing, with any {game.title()} marks in it. Put it back, or"
                words += " run grade with --again to get new rows."
                self.problems.append(Problem(words, game))
