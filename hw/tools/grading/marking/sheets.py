"""The grader's sheets. Each is written once, and after that only read.

New work gets its row in a further sheet. `listed` has, for each sheet's name,
what its rows were of, so a mark is never taken for work that came after it.
"""

import codecs
import csv
from collections import defaultdict
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from hw.tools.grading.marking.rubric import Rubric, writePoints
from hw.tools.grading.marking.tables import SURPLUS, Row, asText, readPoints, readTable, writeTable
from hw.tools.grading.verdicts import Result, listChecks
from hw.tools.problems import UserError

HEADINGS = ["file", "game", "failed", "unsure", "style findings", "points", "comment"]
HEADINGS += ["student", "suggested", "open", "remarks"]
Listed = dict[str, list[dict[str, Any]]]
Key = tuple[str, str | None]


class Mark(NamedTuple):
    points: float
    comment: str
    place: str  # its sheet and row


class Marks(NamedTuple):
    given: dict[Key, Mark]
    problems: list[str]
    remarks: list[str]


def getKey(result: Result) -> Key:
    return result["student"], result["game"]


def describeRow(result: Result, rubric: Rubric) -> dict[str, Any]:
    row = {name: result[name] for name in ["file", "student", "game", "work"]}
    return row | {"found": [result["checks"], list(rubric.suggest(result))]}


def isOf(row: dict[str, Any], result: Result | None) -> bool:
    """A row of 1.1.0 knows the work only by its file's name and text."""
    if result is None or row["work"] == result["work"] != result["text"]:
        return result is not None
    return (row["work"], row["file"]) == (result["text"], result["file"])


def countStyle(result: Result) -> object:
    return len(result["style"]) if result["isStyleChecked"] else "not checked"


def makeCells(result: Result, rubric: Rubric) -> list[object]:
    points, still = rubric.suggest(result)
    return [
        asText(result["file"]),
        result["game"],
        " ".join(listChecks(result, "fail")),
        " ".join(listChecks(result, "unsure")),
        countStyle(result),
        "",
        "",
        asText(result["student"]),
        writePoints(points),
        writePoints(still if result["game"] else rubric.getTotal(None)),
        asText(" ".join(result["remarks"])),
    ]


def addSheet(
    out: Path, listed: Listed, results: list[Result], rubric: Rubric
) -> tuple[Path, bytes] | None:
    """For the results that no sheet has as they now are, if there are any."""
    known = defaultdict(list)
    for name, rows in listed.items():
        for row in rows if (out / name).exists() else []:
            known[getKey(row)].append(row)
    new = [
        result
        for result in results
        if not any(
            isOf(row, result) and row["found"] == describeRow(result, rubric)["found"]
            for row in known[getKey(result)]
        )
    ]
    if not new:
        return None
    names = ("grades.csv" if n == 1 else f"grades-{n}.csv" for n in count(1))
    name = next(name for name in names if not (out / name).exists())
    listed.pop(name, None)
    listed[name] = [describeRow(result, rubric) for result in new]
    cells: list[Any] = [HEADINGS, *[makeCells(result, rubric) for result in new]]
    return out / name, codecs.BOM_UTF8 + writeTable(cells, csv.QUOTE_ALL)


def findRow(cells: Row, byFile: dict[str, list[dict[str, Any]]]) -> dict[str, Any] | None:
    """By its file, since a spreadsheet may rewrite a student's number."""
    rows = byFile.get(cells["file"].removeprefix("'").strip(), [])
    if len(rows) > 1:
        student = cells.get("student", "").removeprefix("'")
        rows = [row for row in rows if row["student"] == student]
    return rows[0] if len(rows) == 1 else None


def readSheet(
    path: Path, rows: list[dict[str, Any]], rubric: Rubric, problems: list[str]
) -> list[tuple[dict[str, Any], Mark]]:
    byFile, found = defaultdict(list), dict[int, tuple[dict[str, Any], Mark]]()
    for each in rows:
        byFile[each["file"].removeprefix("'").strip()].append(each)
    for number, cells in readTable(path, ["file", "points"]):
        row, place = findRow(cells, byFile), f"{path.name}, row {number}"
        text, points = cells["points"], readPoints(cells["points"])
        if text == "":
            continue
        if row is None:
            problems.append(
                f"{place}: a mark for {cells['file']!r}, which isn't a file of this sheet"
            )
            continue
        most, who = (rubric.getTotal(row["game"], hasBonus=True), f"{place}, {row['student']}")
        if cells[SURPLUS]:
            problems.append(f"{who}: it has more cells than headings. Is a comma not in quotes?")
        elif points is None or points > most:
            problems.append(f"{who}: {text!r} is not a mark from 0 to {most:g}")
        elif id(row) in found and found[id(row)][1].points != points:
            problems.append(f"{who}: there is another mark in {found[id(row)][1].place}")
        else:
            found[id(row)] = row, Mark(points, cells.get("comment", ""), place)
    return list(found.values())


def readMarks(out: Path, listed: Listed, results: list[Result], rubric: Rubric) -> Marks:
    marks, stale = Marks({}, [], []), []
    current = {getKey(result): result for result in results}
    byFile = {(result["student"], result["file"]): result for result in results}
    for name, rows in listed.items():
        try:
            found = (
                readSheet(out / name, rows, rubric, marks.problems) if (out / name).exists() else []
            )
        except UserError as error:
            marks.problems.append(str(error))
            continue
        for row, mark in found:
            result = byFile.get((row["student"], row["file"]), current.get(getKey(row)))
            if result is None or not isOf(row, result):
                stale.append((row, mark))
                continue
            if old := marks.given.get(getKey(result)):
                marks.remarks.append(f"{row['student']}: {mark.place} counts, and not {old.place}")
            marks.given[getKey(result)] = mark
    marked = {student for student, _ in marks.given}
    for row, mark in stale:
        key = getKey(row)
        if not (key in marks.given if key in current else row["student"] in marked):
            marks.problems.append(
                f"{mark.place}, {row['student']}: this mark was given"
                " before they"
                " handed in again. Mark their new row, or clear this one."
            )
    return marks
