"""Makes the files that Autolab and Canvas take, for one assignment."""

import io
import re
import zipfile
from typing import NamedTuple

from hw.tools.classwork import ARCHIVES, CLOSED
from hw.tools.grading.downloads.names import findUpload
from hw.tools.grading.marking.rubric import writePoints
from hw.tools.grading.marking.tables import asText, writeTable
from hw.tools.grading.reports.results import Result
from hw.tools.problems import UserError

# For each system, what it knows a student by: a pattern, and its name.
STUDENT_IDS = {"autolab": (r"[^@\s]+@[^@\s]+", "an email"), "canvas": (r"\d+", "a Canvas id")}
# Canvas shows feedback under the name of the student's own file. With these, it would not open.
NOT_TEXT = (*ARCHIVES, *CLOSED, ".ipynb", ".png", ".jpg", ".gif")
LONGEST_NAME = 60  # characters of a student in a file's name


class Graded(NamedTuple):
    result: Result
    points: float
    feedback: str


class Column(NamedTuple):
    """Which of an Autolab assessment's problems a mark is for, from 1."""

    number: int
    total: int

    def makeRow(self, email: str, cell: str) -> list[str]:
        """Make a row of an import: a cell for each problem, and then an empty grade type."""
        cells = [cell if number == self.number else "" for number in range(1, self.total + 1)]
        return [email, *cells, ""]


def readColumn(text: str) -> Column:
    match = re.fullmatch(r" *([0-9]{1,2}) *(?:/|of) *([0-9]{1,2}) *", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise UserError(f"--problem: for the second of three problems write 2/3, not {text!r}")
    return Column(int(match[1]), int(match[2]))


def isKnownTo(system: str, student: str) -> bool:
    pattern, _ = STUDENT_IDS[system]
    return bool(re.fullmatch(pattern, student))


def findCanvasPrefix(result: Result) -> str | None:
    """Find the start of a hand-in's name in a Canvas download, up to and with its file id."""
    found = findUpload(result.version.file, result.version.student)
    if found is None:
        return None
    name, upload = found
    return (
        name.removesuffix(upload.ownName) if upload.system == "canvas" and upload.version else None
    )


def nameFeedbackFiles(system: str, everyone: list[Graded]) -> dict[str, Graded]:
    """Name each student's feedback. Canvas only takes names that keep the ids of its download."""
    named = {}
    taken = set()
    for graded in everyone:
        prefix = findCanvasPrefix(graded.result) if system == "canvas" else None
        stem = f"{prefix}feedback" if prefix else graded.result.version.student[:LONGEST_NAME]
        stem = re.sub(r"[^\w@.+-]|^\.", "_", stem)
        while stem.lower() in taken:
            stem += "_"
        taken.add(stem.lower())
        named[f"{stem}.txt"] = graded
    return named


def encodeFeedback(graded: Graded) -> bytes:
    return f"{graded.feedback}\n".encode(errors="replace")


def escapeForAutolab(text: str) -> str:
    r"""Autolab reads \n and \t as a new line and a tab, and has no escape for a backslash."""
    text = re.sub(r"\\(?=[nt])", r"\\ ", text)
    return re.sub(r"\r\n?|\n", r"\\n", text).replace("\t", r"\t")


def makeAutolabUploads(stem: str, everyone: list[Graded], column: Column) -> dict[str, bytes]:
    marks = []
    words = []
    for result, points, feedback in everyone:
        marks.append(column.makeRow(result.version.student, writePoints(points)))
        words.append(column.makeRow(result.version.student, escapeForAutolab(feedback)))
    return {f"{stem}.csv": writeTable(marks), f"{stem}-feedback.csv": writeTable(words)}


def getUploadName(result: Result) -> str:
    found = findUpload(result.version.file, result.version.student)
    return found[0] if found else ""


def canAttach(result: Result) -> bool:
    """Whether Canvas can give a student feedback that they can open."""
    name = getUploadName(result).lower()
    return bool(findCanvasPrefix(result)) and (name.endswith(".zip") or not name.endswith(NOT_TEXT))


def makeZip(files: dict[str, bytes]) -> bytes:
    """Make a zip with no dates, so that the same files give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, contents in files.items():
            archive.writestr(zipfile.ZipInfo(name), contents)
    return packed.getvalue()


def makeCanvasUploads(stem: str, everyone: list[Graded], heading: str) -> dict[str, bytes]:
    """Make Canvas's files. Only marked students have a row, since a blank erases a grade."""
    rows = [["Student", "ID", "Section", heading]]
    for result, points, _ in everyone:
        rows.append([asText(result.name), result.version.student, "", writePoints(points)])
    uploads = {f"{stem}.csv": writeTable(rows)}
    attachments = {}
    attachable = [graded for graded in everyone if canAttach(graded.result)]
    for name, graded in nameFeedbackFiles("canvas", attachable).items():
        if getUploadName(graded.result).lower().endswith(".zip"):
            zipName = name.removesuffix(".txt") + ".zip"
            attachments[zipName] = makeZip({"feedback.txt": encodeFeedback(graded)})
        else:
            attachments[name] = encodeFeedback(graded)
    if attachments:
        uploads[f"{stem}-feedback.zip"] = makeZip(attachments)
    return uploads
