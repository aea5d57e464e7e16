"""Writes the graders' sheets. Each is written once; new work gets its rows in a further sheet."""

import codecs
from itertools import count
from pathlib import Path

from hw.tools.grading.marking.rubric import Rubric, writePoints
from hw.tools.grading.marking.tables import asText, writeTable
from hw.tools.grading.reports.report import Report
from hw.tools.grading.reports.results import Result
from hw.tools.judging import Verdict


def makeCells(result: Result, rubric: Rubric, rowId: str) -> dict[str, str]:
    """Make a result's row, by its headings."""
    version = result.version
    findings = result.findings
    return {
        "student": asText(version.student),
        "name": asText(result.name),
        "game": version.game,
        "suggested": writePoints(rubric.getSuggested(result)),
        "points": "",
        "comment": "",
        "open": writePoints(rubric.getOpen(result)),
        "failed": " ".join(findings.listChecks(Verdict.FAIL)),
        "unsure": " ".join(findings.listChecks(Verdict.UNSURE)),
        "style findings": findings.countStyle(),
        "remarks": asText(" ".join(findings.remarks)),
        "file": asText(version.file),
        "id": rowId,
    }


def makeRowId(report: Report, result: Result, rubric: Rubric) -> str:
    """Note what a new row is written for. A version's later rows have a number after its id."""
    bases = report.history.bases.setdefault(result.version.id, [])
    basis = rubric.getBasis(result)
    if basis not in bases:
        bases.append(basis)
    number = bases.index(basis) + 1
    return result.version.id if number == 1 else f"{result.version.id}-{number}"


def chooseName(report: Report) -> str:
    """Choose a name that no sheet has had, so that one that is away can safely come back."""
    taken = {path.name.lower() for path in report.folder.iterdir()} | report.history.sheets.keys()
    names = ("grades.csv" if number == 1 else f"grades-{number}.csv" for number in count(1))
    return next(name for name in names if name not in taken)


def makeSheet(report: Report, results: list[Result], rubric: Rubric) -> tuple[Path, bytes]:
    """Make a new sheet with a row for each of these results, and note it in the report."""
    name = chooseName(report)
    report.history.sheets[name] = [result.version.id for result in results]
    rows = [makeCells(result, rubric, makeRowId(report, result, rubric)) for result in results]
    if not any(row["name"] for row in rows):
        for row in rows:
            del row["name"]
    table = [list(rows[0]), *[list(row.values()) for row in rows]]
    return report.folder / name, codecs.BOM_UTF8 + writeTable(table, isAllQuoted=True)
