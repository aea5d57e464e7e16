"""Reads the rows of a report's sheets, and finds the version that each row is about."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from hw.tools.gameNames import ASSIGNMENTS
from hw.tools.grading.downloads.names import tidyStudent
from hw.tools.grading.marking.rubric import Rubric
from hw.tools.grading.marking.tables import (
    GARBLED,
    SAVE_AGAIN,
    CsvTable,
    TableRow,
    fromText,
    readPoints,
    readTable,
)
from hw.tools.grading.reports.report import Report
from hw.tools.grading.reports.results import Version, digest
from hw.tools.problems import UserError

SHEET_NAME = re.compile(r"(?i)grades.*\.csv")
LIKE_A_SHEET = re.compile(r"(?i)(?!upload-|[.~]).*\.(csv|tsv|xlsx?|ods|numbers)|grades.*")
ROW_ID = r"(id-[0-9a-f]+)(?:-([0-9]{1,4}))?"  # a version's id, and for its later rows their number
COMMENT_HEADINGS = ("comment", "comments")
SPREADSHEET_ERROR = r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|NULL!|SPILL!|ERROR!)|Err:\d+"


class Entry(NamedTuple):
    """What a grader has written in one row."""

    version: Version
    basis: str  # what the row was written for; see Rubric.getBasis
    sheet: str
    place: str  # the sheet and the row, for a message
    points: float | None
    comments: list[str]
    failed: set[str] | None  # the words in that column; None if there is no such column
    row: TableRow

    def getStamp(self) -> str:
        """Return a name for its total, which stays the same if the sheet is copied or sorted."""
        return digest(
            self.version.id, self.row.get("id").lower()[len(self.version.id) :], self.points
        )


@dataclass(frozen=True)
class Problem:
    """Something that stops marks from being sent."""

    words: str
    game: str | None = None  # None if it may concern either assignment


def isSameStudent(cell: str, student: str) -> bool:
    """Whether a cell may stand for a student. A spreadsheet makes 007 into 7, or writes 1E+15."""
    if not cell or GARBLED in cell or cell.lower() == student.strip().lower():
        return True
    if not student.isdecimal():
        return False
    if match := re.fullmatch(r"(?i)\d[.,]?(\d*)e\+\d\d", cell):
        return f"{int(student):.{len(match[1])}e}" == cell.lower().replace(",", ".")
    return cell.lstrip("0") == student.lstrip("0")


def describeMixUp(version: Version) -> str:
    return (
        f"only some of its cells are those of {version.describe()}. Were only some columns sorted?"
    )


class SheetReader:
    """Reads every sheet when it is made. Then `entries`, `problems` and `remarks` have all."""

    def __init__(self, report: Report, rubric: Rubric) -> None:
        self.history = report.history
        self.rubric = rubric
        self.entries: list[Entry] = []
        self.problems: list[Problem] = []
        self.remarks: list[str] = []
        self.unread: list[Path] = []  # the files that look like sheets, but aren't named so
        self.newest = 0.0  # when a sheet was last saved
        self.byId = {version.id: version for version in report.listVersions()}
        results = report.listResults()
        self.results = {result.version.id: result for result in results}
        self.ownNames = {each.version.student: each.name for each in results if each.name}
        self.names = {*self.ownNames.values()}
        self.byFile: dict[str, list[Version]] = defaultdict(list)
        for version in self.byId.values():
            for file in {version.file, *self.history.oldRowFiles.get(version.id, [])}:
                self.byFile[file.strip()].append(version)
        self.idsInSheet = {name: set(ids) for name, ids in self.history.sheets.items()}
        for path in sorted(report.folder.iterdir()):
            if SHEET_NAME.fullmatch(path.name):
                self.readSheet(path)
            elif LIKE_A_SHEET.fullmatch(path.name):
                self.unread.append(path)
                self.remarks.append(f"Not read, since it isn't named grades*.csv: {path.name}")

    def readSheet(self, path: Path) -> None:
        try:
            table = readTable(path, ["points"])
        except UserError as error:
            self.problems.append(Problem(str(error)))
            return
        self.newest = max(self.newest, path.stat().st_mtime)
        if not set(COMMENT_HEADINGS) & set(table.headings):
            self.remarks.append(f'{path.name} has no column called "comment", so it gives none.')
        for row in table.rows:
            self.readRow(row, table, path.name)

    def findByFile(self, row: TableRow, sheet: str) -> list[Version]:
        """Find the versions that a row with no id may be about. The sheets of 1.2.0 had no ids."""
        versions = self.byFile.get(fromText(row.get("file")), [])
        oldSheets = [sheet] if sheet in self.history.oldSheets else self.history.oldSheets
        inOldSheets = [v for v in versions if any(v.id in self.idsInSheet[s] for s in oldSheets)]
        # Those had a student's column further on, if at all. Ours start with it.
        if row.cells[0][0] != "student":
            versions = inOldSheets or versions
        if len(versions) > 1 and row.get("student"):
            student = tidyStudent(fromText(row.get("student")))
            versions = [version for version in versions if version.student == student]
        return versions

    def findVersion(self, row: TableRow, sheet: str) -> Version | str:
        """Find the version that a row is about, or say why that can't be done."""
        file = fromText(row.get("file"))
        if not row.get("id"):
            versions = self.findByFile(row, sheet)
            if len(versions) == 1:
                [only] = versions  # 1.1.0 knew no students, so there the owner is only a guess
                return only if not only.work or self.isTheirs(row, only) else describeMixUp(only)
            if versions:
                return f"it has no id, and {file!r} has been handed in more than once"
            if GARBLED in file:
                return f"it has no id, and its file isn't in UTF-8. {SAVE_AGAIN}"
            if not file:
                return "it has no id and no file. If it is a total or a note, delete the row."
            return f"it has no id, and {file!r} isn't a file of this report"
        match = re.fullmatch(ROW_ID, row.get("id").lower())
        version = self.byId.get(match[1]) if match else None
        if version is None or self.findBasis(row, version) is None:
            return f"its id, {row.get('id')!r}, isn't one of this report"
        isOtherGame = row.get("game").lower() not in ("", version.game, ASSIGNMENTS[version.game])
        isOtherFile = file and GARBLED not in file and version not in self.byFile.get(file, [])
        if isOtherGame or isOtherFile or not self.isTheirs(row, version):
            return describeMixUp(version)
        return version

    def findBasis(self, row: TableRow, version: Version) -> str | None:
        """Find what a row was written for, or return None if no such row was ever written."""
        match = re.fullmatch(ROW_ID, row.get("id").lower())
        number = int(match[2] or 1) if match else 1
        bases = self.history.bases.get(version.id) or [""]
        return bases[number - 1] if 1 <= number <= len(bases) else None

    def isTheirs(self, row: TableRow, version: Version) -> bool:
        """Whether a row's student and name, where it has them, are those of a version's owner."""
        name = fromText(row.get("name"))
        isOtherName = name and name in self.names and name != self.ownNames.get(version.student)
        return not isOtherName and isSameStudent(fromText(row.get("student")), version.student)

    def readRow(self, row: TableRow, table: CsvTable, sheet: str) -> None:
        place = f"{sheet}, row {row.number}"
        pointsText = row.get("points")
        comments = [fromText(text) for text in row.listUnder(*COMMENT_HEADINGS) if text]
        version = self.findVersion(row, sheet)
        if isinstance(version, str):
            if pointsText or comments:
                self.problems.append(Problem(f"{place}: {version}"))
            return

        points = readPoints(pointsText)
        most = self.rubric.getMost(version.game)
        errors = [text for text in comments if re.fullmatch(SPREADSHEET_ERROR, text)]
        basis = self.findBasis(row, version) or ""
        result = self.results.get(version.id)
        isUpToDate = result and self.rubric.isBasisOf(basis, result)
        problem = ""
        if row.hasExtraCells and (pointsText or comments):
            problem = "it has more cells than headings. Is a comma not in quotes?"
        elif pointsText and (points is None or (points > most and isUpToDate)):
            problem = f"{pointsText!r} is not a mark from 0 to {most:g}"
        elif GARBLED in "".join(comments):
            problem = f"its comment isn't in UTF-8. {SAVE_AGAIN}"
        elif errors:
            problem = f"its comment has become {errors[0]}. Type it again, with ' before it."
        if problem:
            self.problems.append(Problem(f"{place}, {version.student}: {problem}", version.game))
            points = None
        hasFailed = "failed" in table.headings
        failed = set(re.findall(r"[\w-]+", row.get("failed").lower())) if hasFailed else None
        self.entries.append(Entry(version, basis, sheet, place, points, comments, failed, row))
