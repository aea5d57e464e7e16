"""The marks command: from the sheets to an upload, and feedback."""

import re
from collections import defaultdict
from pathlib import Path

from hw.tools.files import replaceFiles
from hw.tools.grading.marking.pages import TITLES, makePages
from hw.tools.grading.marking.rubric import Rubric, writePoints
from hw.tools.grading.marking.sheets import Mark, getKey, readMarks
from hw.tools.grading.marking.tables import asText, writeTable
from hw.tools.grading.reports.report import Report
from hw.tools.grading.verdicts import EXPECTED, Result, listChecks
from hw.tools.problems import UserError

IDS = {"autolab": (r"[^@\s]+@[^@\s]+", "an email"), "canvas": (r"\d+", "a Canvas id")}
ASSIGNMENTS = {"tetris": "hw6c", "solitaire": "hw6"}
Marked = tuple[Result, Mark]


def writeFeedback(result: Result, mark: Mark, rubric: Rubric) -> str:
    title = TITLES[result["game"]] if result["game"] else "Your mark"
    total = writePoints(rubric.getTotal(result["game"]))
    parts = [f"{title}: {writePoints(mark.points)} of {total}", mark.comment]
    if result["game"] is None:
        parts.append("Neither Tetris nor Solitaire was found in what you handed in.")
    for check in listChecks(result, "fail"):
        steps = enumerate(result["steps"].get(check, []), 1)
        lines = [f"Failed: {check}", f"Expected: {EXPECTED[check]}"]
        lines.append(f"Happened: {result['notes'][check]}")
        lines += ["To see it:", *[f"  {number}. {step}" for number, step in steps]]
        parts.append("\n".join(lines))
    return "\n\n".join(filter(None, parts))


def escapeForAutolab(text: str) -> str:
    r"""It reads \n and \t as a new line and a tab, and has no escape for \."""
    text = re.sub(r"\\(?=[nt])", r"\\ ", text)
    return re.sub(r"\r\n?|\n", r"\\n", text).replace("\t", r"\t")


def chooseColumns(results: list[Result]) -> list[str | None]:
    """A column for each game, if anyone has both. None stands for any game."""
    games = [result for result in results if result["game"]]
    hasBoth = len({result["student"] for result in games}) < len(games)
    return [*ASSIGNMENTS] if hasBoth else [None]


def makeUploads(
    system: str, students: dict[str, list[Marked]], report: Report, title: str | None
) -> dict[str, bytes]:
    columns, marks, words = chooseColumns(report.results), [], []
    for student, marked in students.items():
        byGame = {result["game"]: (result, mark) for result, mark in marked}
        cells = [byGame.get(game) if game else marked[0] for game in columns]
        cells[0] = cells[0] or byGame.get(None)
        points = [writePoints(cell[1].points) if cell else "" for cell in cells]
        texts = [writeFeedback(*cell, report.rubric) if cell else "" for cell in cells]
        words.append([student, *map(escapeForAutolab, texts), ""])
        name = asText(marked[0][0]["name"])
        marks.append(
            [student, *points, ""] if system == "autolab" else [name, student, "", *points]
        )
    if system == "autolab":
        return {
            "upload-autolab.csv": writeTable(marks),
            "upload-autolab-feedback.csv": writeTable(words),
        }
    games = [result["game"] for result in report.results if result["game"]]
    usual = max(ASSIGNMENTS, key=games.count)
    titles = [title or ASSIGNMENTS[game or usual] for game in columns]
    return {"upload-canvas.csv": writeTable([["Student", "ID", "Section", *titles], *marks])}


def makeLetters(students: dict[str, list[Marked]], rubric: Rubric) -> dict[str, bytes]:
    letters, taken = {}, set()
    for student, marked in students.items():
        name = re.sub(r"[^\w@.+-]|^\.", "_", student)[:60]
        while name.lower() in taken:
            name += "_"
        taken.add(name.lower())
        text = "\n\n\n".join(writeFeedback(*each, rubric) for each in marked)
        letters[f"feedback/{name}.txt"] = f"{text}\n".encode(errors="replace")
    return letters


def sendMarks(folder: Path, system: str, game: str | None, title: str | None) -> int:
    if not (folder / "results.jsonl").exists():
        raise UserError(f"{folder} is not a report; it is the --out of grade")
    report = Report(folder)
    listed, everyone = report.book["sheets"], report.results
    marks = readMarks(folder, listed, everyone, report.rubric)
    if marks.problems:
        raise UserError("\n".join(["nothing was written:", *marks.problems]))
    lines, students = marks.remarks, defaultdict(list)
    for path in sorted(folder.glob("grades*")):
        lines += [f"Not read, as grade didn't write it: {path.name}"] * (path.name not in listed)
    report.results = [r for r in everyone if game is None or r["game"] in (game, None)]
    for result in report.results:
        if mark := marks.given.get(getKey(result)):
            students[result["student"]].append((result, mark))
        else:
            lines.append(f"No mark yet, so left out: {result['student']} ({result['file']})")
    isSplit = len(chooseColumns(report.results)) > 1
    if isSplit and title:
        raise UserError("--assignment names one column, so choose a --game too")
    if not students:
        raise UserError("there are no marks in the sheets yet")
    pattern, what = IDS[system]
    known = {s: m for s, m in students.items() if re.fullmatch(pattern, s)}
    lines += [f"Not {what}, so left out: {s}" for s in students if s not in known]
    uploads = makeUploads(system, known, report, title) if known else {}
    files = uploads | makeLetters(students, report.rubric)
    pages = makePages(folder, everyone, report.rubric, marks.given)
    replaceFiles({folder / name: text for name, text in files.items()} | pages)
    for path in folder.glob("feedback/*.txt"):
        if f"feedback/{path.name}" not in files:
            lines.append(f"From an earlier run, and not for sending: {path}")
    lines += ["There is a column for Tetris, and then one for Solitaire."] * isSplit
    lines += [f"Wrote {folder / name}, for {len(known)} students" for name in uploads]
    print(*lines, f"Each student's feedback is in {folder / 'feedback'}", sep="\n")
    return 0 if len(known) == len(students) else 1
