"""The report folder: its results, which each run adds to, and its records.

files/book.json has the `sources` that the students came from, and for each of
the `sheets`, what its rows were of when it was written. Version 1.1.0 kept only
the names of the files that were in any sheet, in files/listed.json.
"""

import json
import re
from collections import defaultdict
from pathlib import Path
from typing import Any

from hw.tools.files import replaceFiles
from hw.tools.grading.downloads.names import readPlainName, readUpload
from hw.tools.grading.downloads.programs import Student
from hw.tools.grading.grader.judging import digest
from hw.tools.grading.marking import sheets
from hw.tools.grading.marking.pages import makePages
from hw.tools.grading.marking.rubric import OURS, readRubric
from hw.tools.grading.verdicts import Result
from hw.tools.problems import UserError


class Report:
    def __init__(self, folder: Path, rubric: Path | None = None) -> None:
        self.folder, kept = folder, folder / "files" / "rubric.csv"
        rubric = rubric or (kept if kept.exists() else OURS)
        self.rubric, self.rubricText = readRubric(rubric), rubric.read_bytes()
        self.results: list[Result] = []
        self.book: dict[str, Any] = {"sources": {}, "sheets": {}}
        try:
            if (folder / "results.jsonl").exists():
                self.read()
        except (ValueError, KeyError, TypeError):
            raise UserError(
                f"{folder}: its results are damaged. Grade into a new folder."
            ) from None

    def read(self) -> None:
        lines = (self.folder / "results.jsonl").read_bytes().splitlines()
        self.results = [json.loads(line) for line in lines if line.strip()]
        if all("student" in result for result in self.results):
            if (self.folder / "files/book.json").exists():
                self.book = json.loads((self.folder / "files/book.json").read_bytes())
            return
        self.upgrade()

    def upgrade(self) -> None:
        """From 1.1.0, which had a row for each file, and no students."""
        names = [result["file"].split("/") for result in self.results]
        isWrapped = len({parts[0] for parts in names}) == 1
        isWrapped &= len({parts[1] for parts in names if len(parts) > 2}) > 1
        for result, parts in zip(self.results, names):
            parts = parts[isWrapped:]
            upload = next(filter(None, map(readUpload, parts[:2])), None)
            isFolder = len(parts) > 1 and not parts[0].lower().endswith(".zip")
            upload = upload or readPlainName(parts[0], isFolder)
            source = self.folder / result["folder"] / "source.txt"
            text = digest(source.read_text("utf-8") if source.exists() else "")
            result |= dict(student=upload.student, name=upload.name, late=upload.isLate)
            result |= dict(
                work=text, text=text, isStyleChecked=not result["remarks"] or bool(result["style"])
            )
            result["version"] = [upload.getFamily(), upload.version] if upload.system else None
        rows = [sheets.describeRow(result, self.rubric) for result in self.results]
        listed = self.folder / "files" / "listed.json"
        files = set(json.loads(listed.read_bytes())) if listed.exists() else set()
        for sheet in self.folder.glob("grades*.csv"):
            if re.fullmatch(r"grades(-\d+)?\.csv", sheet.name):
                self.book["sheets"][sheet.name] = [dict(r) for r in rows if r["file"] in files]
        players = {result["student"] for result in self.results if result["game"]}
        last = {}
        for result in sorted(self.results, key=lambda r: (r["version"] or [0, 0])[1]):
            if result["game"] or result["student"] not in players:
                last[
                    result["student"], result["game"], result["version"] is None and result["file"]
                ] = result
        self.results = list(last.values())

    def findWhole(self, source: Path) -> Path | None:
        """The folder, graded before, that this lies within."""
        sources = {Path(name) for name in self.book["sources"].values()}
        wholes = [p for p in source.resolve().parents if p in sources]
        return wholes[-1] if wholes and source.exists() else None

    def add(
        self, done: list[tuple[Student, list[Result]]], source: Path, judged: list[Result]
    ) -> list[str]:
        """Put new results in place of those that they outdate. Say which."""
        byFile = {result["file"]: result["student"] for result in self.results}
        byStudent = defaultdict(list)
        for result in self.results:
            byStudent[result["student"]].append(result)
        lines, fresh = [], {result["folder"] for result in judged}
        for student, results in done:
            places = set(student.listPlaces())
            for name in {byFile[place] for place in places & byFile.keys()} - {student.id}:
                if name not in self.book["sources"]:  # as an upgrade guessed it
                    theirs = [r for r in byStudent[name] if r["file"] in places]
                    byStudent[name] = [r for r in byStudent[name] if r not in theirs]
                    byStudent[student.id] += theirs
                    self.rename(name, student.id, places)
            before = byStudent[student.id]
            isSame = self.book["sources"].get(student.id) == str(source.resolve())
            byStudent[student.id] = merge(before, results, places, isSame and not student.only)
            self.book["sources"][student.id] = str(source.resolve())
            for result in results if self.results else []:
                works = {r["work"] for r in before if r["game"] == result["game"]}
                who = f"{student.id} ({result['file']})"
                if result not in byStudent[student.id]:
                    lines.append(f"Not marked, as the report has a later version: {who}")
                elif not works & {result["work"], result["text"]}:
                    lines.append(f"{'Changed' if before else 'New'}: {who}")
                elif result["folder"] in fresh:
                    lines.append(f"Judged again: {who}")
        self.results = [r for name in sorted(byStudent) for r in byStudent[name]]
        return lines

    def rename(self, old: str, new: str, places: set[str]) -> None:
        for rows in self.book["sheets"].values():
            for row in rows:
                if row["student"] == old and row["file"] in places:
                    row["student"] = new

    def write(self, isWhole: bool) -> list[str]:
        """Give the lines to print. Only a whole run gets a sheet."""
        folder, listed = self.folder, self.book["sheets"]
        marks = sheets.readMarks(folder, listed, self.results, self.rubric)
        files = makePages(folder, self.results, self.rubric, marks.given)
        lines = [*marks.problems, f"Open {folder / 'index.html'}"]
        if isWhole and (sheet := sheets.addSheet(folder, listed, self.results, self.rubric)):
            path, contents = sheet
            files[path] = contents
            lines.append(f"Write your points in {path}")
        results = "".join(json.dumps(result) + "\n" for result in self.results)
        files[folder / "results.jsonl"] = results.encode()
        files[folder / "files/book.json"] = json.dumps(self.book).encode()
        files[folder / "files/rubric.csv"] = self.rubricText
        replaceFiles(files)
        return lines


def merge(old: list[Result], new: list[Result], places: set[str], isAll: bool) -> list[Result]:
    """One student's results. `isAll` is whether the new are of all their work,
    and not of another download or of one file.
    """

    def compare(result: Result, others: list[Result]) -> int | None:
        """How far it is behind the other versions of its file."""
        family, number = result["version"] or (None, 0)
        numbers = [r["version"][1] for r in others if r["version"] and r["version"][0] == family]
        return max(numbers) - number if numbers else None

    if isAll:
        return new
    new = [result for result in new if (compare(result, old) or 0) <= 0]
    games = {result["game"] for result in new}
    kept = [
        result
        for result in old
        if not new
        or result["game"] not in {None, *games}
        and result["file"] not in places
        and compare(result, new) is None
    ]
    return sorted(kept + new, key=lambda result: result["game"] or "", reverse=True)
