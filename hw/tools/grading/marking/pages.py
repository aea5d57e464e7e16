"""The class's page, which lists the hand-ins in the order of the sheets."""

from html import escape
from pathlib import Path

from hw.tools.gameNames import ASSIGNMENTS
from hw.tools.grading.marking.pageStyle import HEAD, nameStudent
from hw.tools.grading.marking.rubric import Rubric, writePoints
from hw.tools.grading.marking.studentPage import makeStudentPage
from hw.tools.grading.reports.report import Report
from hw.tools.grading.reports.results import HandInKey, Result
from hw.tools.judging import CHECKS, Verdict

SIGNS = {Verdict.PASS: "&#10003;", Verdict.FAIL: "&#10007;", Verdict.UNSURE: "?"}
LEGEND = (
    "&#10003; passed, &#10007; failed, ? needs a manual check. <i>Suggested</i> is the points of"
    " the checks that passed. The points that are <i>open</i> are for you to decide."
)


def makeRow(result: Result, rubric: Rubric, total: float | None) -> str:
    findings = result.findings
    link = f'<a href="{escape(result.folder)}/index.html">{nameStudent(result)}</a>'
    about = "<br>".join(map(escape, [result.version.file, *findings.remarks]))
    cells = [
        f"<td>{link}<br><small>{about}</small>",
        f"<td>{writePoints(rubric.getSuggested(result))}",
        f"<td><b>{'' if total is None else writePoints(total)}</b>",
        f"<td>{writePoints(rubric.getOpen(result))}",
    ]
    for check in CHECKS[result.version.game]:
        if verdict := findings.checks.get(check):
            note = escape(findings.notes.get(check, check))
            cells.append(f'<td class="{verdict.value}" title="{note}">{SIGNS[verdict]}')
        else:
            cells.append('<td title="It was judged before this check existed.">&ndash;')
    cells.append(f"<td>{len(findings.style) if findings.isStyleChecked else '?'}")
    return "<tr>" + "".join(cells)


def describeProtection(results: list[Result]) -> list[str]:
    """Say what confined the programs as they ran, in a list that is empty if none was run."""
    kinds = sorted({result.findings.protection for result in results} - {""})
    return [f"The programs ran confined by: {'; or by: '.join(kinds)}."] if kinds else []


def makeClassPage(results: list[Result], rubric: Rubric, marks: dict[HandInKey, float]) -> str:
    students = {result.version.student for result in results}
    parts = [HEAD, "<title>The class</title><h1>The class</h1>"]
    parts.append(f"<p>Students: {len(students)}. Marks given: {len(marks)} of {len(results)}.")
    parts += map(escape, describeProtection(results))
    parts.append(f"<p>{LEGEND}")
    for game, assignment in ASSIGNMENTS.items():
        own = [result for result in results if result.version.game == game]
        if not own:
            continue
        parts.append(f"<h2>{game.title()} ({assignment}): {len(own)}</h2>")
        lacking = sorted(students - {result.version.student for result in own})
        if 0 < len(lacking) <= len(own):
            parts.append(f"<p>None from: {escape(', '.join(lacking))}")
        headings = "".join(f"<th>{name}" for name in ["points", "open", *CHECKS[game], "style"])
        parts.append(f'<table class="class"><tr><th>student<th>suggested{headings}')
        parts += [makeRow(result, rubric, marks.get(result.version.getKey())) for result in own]
        parts.append("</table>")
    return "\n".join(parts)


def makePages(report: Report, rubric: Rubric, marks: dict[HandInKey, float]) -> dict[Path, bytes]:
    """Make the class's page and every hand-in's, by their paths. `marks` has the totals."""
    results = report.listResults()
    pages = {report.folder / "index.html": makeClassPage(results, rubric, marks)}
    for previous, result, following in zip([None, *results], results, [*results[1:], None]):
        mark = marks.get(result.version.getKey())
        page = makeStudentPage(result, (previous, following), rubric, mark, report.folder)
        pages[report.folder / result.folder / "index.html"] = page
    return {path: page.encode(errors="replace") for path, page in pages.items()}
