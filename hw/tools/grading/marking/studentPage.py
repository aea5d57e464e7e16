"""The page of one hand-in. It opens with all that a grader needs to give the mark."""

import re
import shlex
import sys
from collections import defaultdict
from html import escape
from pathlib import Path

from hw.tools.gameNames import ASSIGNMENTS
from hw.tools.grading.marking.pageStyle import HEAD, makeList, nameStudent
from hw.tools.grading.marking.rubric import BONUS, BY_EYE, Rubric, writePoints
from hw.tools.grading.reports.results import Result
from hw.tools.judging import CHECKS, Verdict, layOut

SAFE_IN_ANY_SHELL = r"[A-Za-z0-9][A-Za-z0-9@._/+-]*"


def makeLink(label: str, result: Result | None) -> str:
    if result is None:
        return f"<span>{label}</span>"
    return f'<a href="../../{escape(result.folder)}/index.html">{label}</a>'


def makeOpenCommand(reportFolder: Path) -> str:
    folder = str(reportFolder.resolve())
    if sys.platform == "win32":
        return f'py -m hw open "{folder}"'
    return f"python3 -m hw open {shlex.quote(folder)}"


def makeOwnCommand(result: Result, reportFolder: Path) -> str:
    """Write the command that opens this game. A student with an odd name goes by the id."""
    version = result.version
    student = version.student if re.fullmatch(SAFE_IN_ANY_SHELL, version.student) else version.id
    return f"{makeOpenCommand(reportFolder)} --student {student} --game {version.game}"


def makeTable(rows: list[tuple[str, str]]) -> str:
    """Make a table of two columns of HTML."""
    cells = "".join(f"<tr><td>{words}<td>{points}" for words, points in rows)
    return f"<table>{cells}</table>" if rows else "<p>None."


def listFailRows(result: Result, rubric: Rubric) -> list[tuple[str, str]]:
    rows = []
    for check in result.findings.listChecks(Verdict.FAIL):
        name = f'<a href="#{check}"><span class="fail">{check}</span></a>'
        cost = writePoints(rubric.getCost(result.version.game, check))
        rows.append((f"{name} {escape(result.findings.notes[check])}", f"&minus;{cost}"))
    return rows


def listOpenRows(result: Result, rubric: Rubric) -> list[tuple[str, str]]:
    """List what is left to judge by eye. The checks that are unsure for one reason share a row."""
    game = result.version.game
    checksByNote = defaultdict(list)
    for check in result.findings.listChecks(Verdict.UNSURE):
        checksByNote[result.findings.notes[check]].append(check)
    rows = []
    for note, checks in checksByNote.items():
        points = sum(rubric.getCost(game, check) for check in checks)
        rows.append((f'<span class="unsure">{", ".join(checks)}</span> {escape(note)}', points))
    for name, points in rubric.listParts(game, BY_EYE).items():
        rows.append((escape(name[:1].upper() + name[1:]), points))
    for name, points in rubric.listParts(game, BONUS).items():
        rows.append((f"Bonus: {escape(name)}", points))
    return [(words, f"up to {writePoints(points)}") for words, points in rows]


def makeSummary(
    result: Result, rubric: Rubric, mark: float | None, reportFolder: Path
) -> list[str]:
    suggested = writePoints(rubric.getSuggested(result))
    total = writePoints(rubric.getTotal(result.version.game))
    given = "" if mark is None else f" Your mark: <b>{writePoints(mark)}</b>."
    return [
        f'<p class="suggested">Suggested: <b>{suggested}</b> of {total},',
        f"with {writePoints(rubric.getOpen(result))} left to judge by eye.{given}",
        makeList("ul", result.findings.remarks),
        f'<div class="summary"><div><h2>Fails</h2>{makeTable(listFailRows(result, rubric))}</div>',
        f"<div><h2>To judge by eye</h2>{makeTable(listOpenRows(result, rubric))}</div></div>",
        "<h2>To play and mark it</h2>",
        f'<pre class="command">{escape(makeOwnCommand(result, reportFolder))}</pre>',
    ]


def makeFigure(folder: Path, name: str, caption: str) -> str:
    if not (folder / f"{name}.svg").exists():
        return ""
    image = f'<img src="{name}.svg" alt="{caption}">'
    return f"<figure>{image}<figcaption>{caption}</figcaption></figure>"


def makeEvidence(result: Result, folder: Path) -> list[str]:
    """Show each fail, and each one that couldn't be repeated, with its steps and pictures."""
    findings = result.findings
    parts = []
    for check, verdict in findings.checks.items():
        if verdict is Verdict.FAIL or check in findings.steps:
            expected = CHECKS[result.version.game][check].expected
            boards = "\n".join(layOut(findings.boards.get(check, {})))
            parts += [
                f'<h2 id="{check}"><span class="{verdict.value}">{verdict.value}</span>',
                f"{check}</h2>",
                f"<p>{escape(findings.notes[check])}<br><small>Expected: {expected}</small>",
                makeList("ol", findings.steps.get(check, [])),
                f"<pre>{escape(boards)}</pre>" if boards else "",
                makeFigure(folder, f"{check}-before", "Before"),
                makeFigure(folder, f"{check}-expected", "Expected"),
                makeFigure(folder, f"{check}-after", "After"),
            ]
    return parts


def makeSource(folder: Path) -> str:
    path = folder / "source.txt"
    lines = path.read_text("utf-8").split("\n") if path.exists() else []
    numbered = "\n".join(f"{number:>4}  {line}" for number, line in enumerate(lines, 1))
    return f"<h2>Source</h2><pre>{escape(numbered)}</pre>"


def makeStudentPage(
    result: Result,
    neighbors: tuple[Result | None, Result | None],
    rubric: Rubric,
    mark: float | None,
    reportFolder: Path,
) -> str:
    """Make a result's page. `neighbors` are the results before and after it."""
    findings = result.findings
    game = result.version.game
    folder = reportFolder / result.folder
    title = f"{nameStudent(result)}: {game.title()} ({ASSIGNMENTS[game]})"
    previous, following = neighbors
    style = findings.style or ["No findings" if findings.isStyleChecked else "Not checked"]
    passed = ", ".join(findings.listChecks(Verdict.PASS))
    return "\n".join(
        [
            f"{HEAD}<title>{title}</title>",
            f"<nav>{makeLink('Previous', previous)}{makeLink('Next', following)}",
            '<a href="../../index.html">The class</a></nav>',
            f"<h1>{title}</h1><small>{escape(result.version.file)}</small>",
            *makeSummary(result, rubric, mark, reportFolder),
            *makeEvidence(result, folder),
            f"<h2>Style</h2>{makeList('ul', style)}",
            f"<h2>Passed</h2><p>{passed or 'Nothing'}</p>",
            f"<p>It ran confined by: {escape(findings.protection)}." if findings.protection else "",
            makeFigure(folder, "start", "At the start"),
            makeSource(folder),
        ]
    )
