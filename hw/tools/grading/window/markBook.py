"""Reads everyone's marks, and writes one grader's to a sheet of their own."""

import json
import re
from contextlib import ExitStack, suppress
from datetime import datetime
from pathlib import Path

from hw.saving.files import replaceFiles
from hw.saving.locks import tryToLock
from hw.tools.grading.marking.collecting import Marks, listStanding
from hw.tools.grading.marking.rubric import findRubricFile, readRubric, writePoints
from hw.tools.grading.marking.sheetReading import PART_HEADING, SPREADSHEET_ERROR, Entry
from hw.tools.grading.marking.sheets import encodeSheet, makeCells
from hw.tools.grading.marking.tables import GARBLED, SAVE_AGAIN, asText, readTable
from hw.tools.grading.reports.report import Report
from hw.tools.grading.reports.results import Result
from hw.tools.grading.window.form import Form
from hw.tools.problems import UserError

WORK_FOLDER = "files/marking"  # for locks, and for marks that aren't saved yet
LONGEST_COMMENT = 10_000  # letters; a spreadsheet's cell holds about three times that


class MarkBook:
    """A report's marks. Other graders change them too, so call refresh() before relying on them."""

    def __init__(self, folder: Path, grader: str) -> None:
        self.folder = folder
        self.grader = re.sub(r"[^\w.@-]+", "-", grader.strip().lower())
        self.sheet = folder / f"grades-by-{self.grader}.csv"
        self.workFolder = folder / WORK_FOLDER
        self.workFolder.mkdir(parents=True, exist_ok=True)
        self.fileStates: dict[str, tuple[int, int, int]] = {}
        self.claim = ExitStack()  # holds the lock of the hand-in that this grader has open
        self.refresh()

    # Reading

    def refresh(self) -> bool:
        """Read the report again if any of its files has changed. Return whether one has."""
        states = {}
        for path in self.folder.glob("[!.]*.*"):
            with suppress(FileNotFoundError):
                status = path.stat()
                states[path.name] = status.st_mtime_ns, status.st_size, status.st_ino
        if states == self.fileStates:
            return False
        self.report = Report(self.folder)
        self.rubric = readRubric(findRubricFile(self.folder))
        self.marks = Marks(self.report, self.rubric)
        self.fileStates = states
        return True

    def isMarked(self, result: Result) -> bool:
        return result.version.getKey() in self.marks.given

    def listEntries(self, result: Result) -> list[Entry]:
        return [entry for entry in self.marks.entries if entry.version.id == result.version.id]

    def listOthers(self, result: Result) -> list[Entry]:
        """List the marks that a hand-in has in other sheets, and that nobody has replaced."""
        return [each for each in listStanding(self.listEntries(result)) if not self.isOwn(each)]

    def isOwn(self, entry: Entry) -> bool:
        return entry.sheet == self.sheet.name

    def listComments(self) -> list[str]:
        """List the comments that have been given, with this grader's first, the latest on top."""
        entries = sorted(reversed(self.marks.entries), key=lambda entry: not self.isOwn(entry))
        return list(dict.fromkeys(comment for entry in entries for comment in entry.comments))

    def readSaved(self, result: Result) -> Form:
        """Make a form with the mark that stands, or with only the verdicts if there is none."""
        form = Form(result, self.rubric)
        for entry in sorted(listStanding(self.listEntries(result)), key=self.isOwn):
            form.fillIn(entry.parts, "\n\n".join(entry.comments))
        return form

    def readForm(self, result: Result) -> Form:
        """Make a form as this grader left it."""
        form = self.readSaved(result)
        with suppress(FileNotFoundError):
            form.fillIn(**json.loads(self.getDraftFile(result).read_bytes()))
        return form

    # Working beside other graders

    def tryToClaim(self, result: Result) -> bool:
        """Note that this grader has a hand-in open. Return False if another has."""
        self.claim.close()
        file = self.claim.enter_context(open(self.workFolder / f"{result.version.id}.lock", "a"))
        return tryToLock(file.fileno())

    # Writing

    def getDraftFile(self, result: Result) -> Path:
        return self.workFolder / f"{result.version.id}-{self.grader}.json"

    def hasDraft(self, result: Result) -> bool:
        return self.getDraftFile(result).exists()

    def keepDraft(self, form: Form) -> None:
        """Keep what has been decided so far. It is no mark until it is saved."""
        saved = self.readSaved(form.result)
        draft = json.dumps({"points": form.points, "comment": form.comment}).encode()
        isSaved = (form.points, form.comment) == (saved.points, saved.comment)
        replaceFiles({self.getDraftFile(form.result): None if isSaved else draft})

    def makeRow(self, form: Form) -> dict[str, str]:
        result = form.result
        others = [each for each in self.listEntries(result) if not self.isOwn(each)]
        row = makeCells(result, self.rubric) | {
            "points": writePoints(form.getTotal()),
            "comment": asText(form.comment),
            "failed": " ".join(form.listFails()),
            "saved": datetime.now().isoformat(timespec="microseconds"),
            "replaces": " ".join(each.stamp for each in others if each.points is not None),
        }
        for part in form.parts:
            points = writePoints(form.points[part.name]) if part.name in form.points else ""
            row[PART_HEADING.format(part.name.lower())] = points
        return row

    def readOwnRows(self) -> list[dict[str, str]]:
        """Read this grader's sheet, which they may have edited. Refuse one that can't be kept."""
        if not self.sheet.exists():
            return []
        rows = readTable(self.sheet, ["id", "points"]).rows
        for row in rows:
            place = f"{self.sheet.name}, row {row.number}"
            if GARBLED in "".join(text for _, text in row.cells):
                raise UserError(f"{place} isn't in UTF-8. {SAVE_AGAIN}")
            if row.hasExtraCells or any(text != row.get(heading) for heading, text in row.cells):
                raise UserError(f"{place} has a cell with no heading of its own. Give it one.")
        return [dict(row.cells) for row in rows]

    def save(self, form: Form) -> None:
        """Give a mark, in place of any that the hand-in had at the last refresh()."""
        version = form.result.version
        if not self.report.isLatest(version):
            raise UserError("They have handed in again. Choose them in the list, to see that.")
        if len(form.comment) > LONGEST_COMMENT:
            raise UserError(f"The comment is longer than {LONGEST_COMMENT:,} letters.")
        if GARBLED in form.comment or re.fullmatch(SPREADSHEET_ERROR, form.comment):
            raise UserError("The comment looks as if a spreadsheet had spoiled it. Type it again.")
        with open(self.workFolder / f"{self.sheet.name}.lock", "a") as lock:
            if not tryToLock(lock.fileno()):
                raise UserError("Another window is writing your sheet. Save again.")
            rows = self.readOwnRows()
            old = next((row for row in rows if row["id"].lower() == version.id), {})
            rows = [row for row in rows if row["id"].lower() != version.id]
            rows.append(old | self.makeRow(form))
            replaceFiles({self.sheet: encodeSheet(rows), self.getDraftFile(form.result): None})
        self.refresh()
