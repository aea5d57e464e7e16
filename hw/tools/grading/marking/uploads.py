"""Makes the files that Autolab and Canvas take, for one assignment."""

import io
import re
import zipfile
from typing import NamedTuple

from hw.tools.grading.downloads.names import findUpload
from hw.tools.grading.marking.rubric import writePoints
from hw.tools.grading.marking.tables import asText, writeTable
from hw.tools.grading.reports.results import Result

# For each system, what it knows a student by: a pattern, and its name.
STUDENT_IDS = {"autolab": (r"[^@\s]+@[^@\s]+", "an email"), "canvas": (r"\d+", "a Canvas id")}
LONGEST_NAME = 60  # characters of a student in a file's name


class Graded(NamedTuple):
    result: Result
    points: float
    feedback: str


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


def makeAutolabUploads(stem: str, everyone: list[Graded]) -> dict[str, bytes]:
    """Make Autolab's files. Each row is an email, the score, and an empty grade type."""
    marks = [[each.result.version.student, writePoints(each.points), ""] for each in everyone]
    words = [
        [each.result.version.student, escapeForAutolab(each.feedback), ""] for each in everyone
    ]
    return {f"{stem}.csv": writeTable(marks), f"{stem}-feedback.csv": writeTable(words)}


def makeCanvasUploads(stem: str, everyone: list[Graded], heading: str) -> dict[str, bytes]:
    """Make Canvas's files. Only marked students have a row, since a blank erases a grade."""
    rows = [["Student", "ID", "Section", heading]]
    for result, points, _ in everyone:
        rows.append([asText(result.name), result.version.student, "", writePoints(points)])
    uploads = {f"{stem}.csv": writeTable(rows)}
    attachable = [graded for graded in everyone if findCanvasPrefix(graded.result)]
    if attachable:
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for name, graded in nameFeedbackFiles("canvas", attachable).items():
                archive.writestr(name, encodeFeedback(graded))
        uploads[f"{stem}-feedback.zip"] = packed.getvalue()
    return uploads
