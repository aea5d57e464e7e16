"""Writes the graders' sheets. Each is written once; new work gets its rows in a further sheet."""

import codecs
from itertools import count
from pathlib import Path

from hw.tools.grading.marking.rubric import Rubric, writePoints
from hw.tools.grading.marking.tables import asText, writeTable
from hw.tools.grading.reports.report import Report
from hw.tools.grading.reports.results import Result
from hw.tools.judging.verdicts import Verdict


def makeCells(result: Result, rubric: Rubric) -> dict[str, str]:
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
        "id": version.id,
    }


def encodeSheet(rows: list[dict[str, str]]) -> bytes:
    """Write rows so that a spreadsheet opens them, with a column for every heading in any."""
    headings = list(dict.fromkeys(heading for row in rows for heading in row))
    table = [headings, *[[row.get(heading, "") for heading in headings] for row in rows]]
    return codecs.BOM_UTF8 + writeTable(table, isAllQuoted=True)


def chooseName(report: Report) -> str:
    """Choose a name that no sheet has had, so that one that is away can safely come back."""
    taken = {path.name.lower() for path in report.folder.iterdir()} | report.history.sheets.keys()
    names = ("grades.csv" if number == 1 else f"grades-{number}.csv" for number in count(1))
    return next(name for name in names if name not in taken)


def makeSheet(report: Report, results: list[Result], rubric: Rubric) -> tuple[Path, bytes]:
    """Make a new sheet with a row for each of these results, and note it in the report."""
    name = chooseName(report)
    report.history.sheets[name] = [result.version.id for result in results]
    for result in results:
        report.history.findingsInSheet[result.version.id] = result.getDigest()
    rows = [makeCells(result, rubric) for result in results]
    if not any(row["name"] for row in rows):
        for row in rows:
            del row["name"]
    return report.folder / name, encodeSheet(rows)
