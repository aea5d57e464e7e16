"""The class's page, and a page for each result."""

from html import escape
from pathlib import Path

from hw.tools.grading.marking.rubric import Rubric, writePoints
from hw.tools.grading.marking.sheets import Mark, countStyle, getKey
from hw.tools.grading.verdicts import CHECKS, EXPECTED, Result, listChecks

SIGNS = {"pass": "&#10003;", "fail": "&#10007;", "unsure": "?"}
HEAD = """<!doctype html><html lang="en"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; img-src 'self' file:; style-src 'unsafe-inline'">
<style>
body { font: 15px/1.45 system-ui, sans-serif; margin: 24px }
body { color: #1c232b; background: #fff }
table { border-collapse: collapse } a { color: #14509e }
td, th { padding: 4px 7px; border-bottom: 1px solid #dde; text-align: center }
th { position: sticky; top: 0; background: #fff; font-size: 13px }
td:first-child, th:first-child, td:last-child { text-align: left }
td:last-child, small { color: #55606c; font-size: 13px }
ol { columns: 22em; column-gap: 3em }
.pass { color: #1b7a45 }
.fail { background: #fbdcd8; color: #a31d10; font-weight: bold }
.unsure { background: #fff2c4; color: #7a5b00; font-weight: bold }
h3 span { padding: 2px 8px; border-radius: 4px }
figure { display: inline-block; margin: 0 16px 8px 0; vertical-align: top }
img { max-width: 460px; max-height: 460px; border: 1px solid #aab3bd }
pre { background: #f4f6f8; padding: 12px; overflow-x: auto; font-size: 13px }
</style>
"""
TITLES = {"tetris": "Tetris", "solitaire": "Solitaire", None: "No game"}
Marks = dict[tuple[str, str | None], Mark]


def rankDoubt(result: Result) -> tuple[int, int, str]:
    doubts, fails = listChecks(result, "unsure"), listChecks(result, "fail")
    return -len(doubts), -len(fails), result["student"]


def nameStudent(result: Result) -> str:
    name, student = result["name"], result["student"]
    return escape(f"{name} ({student})" if name else student)


def makeRow(result: Result, rubric: Rubric, marks: Marks) -> str:
    link = f'<a href="{result["folder"]}/index.html">{nameStudent(result)}</a>'
    cells = [f"<td>{link}<br><small>{escape(result['file'])}</small>"]
    if marks:
        mark = marks.get(getKey(result))
        cells.append(f"<td><b>{writePoints(mark.points) if mark else ''}</b>")
    if result["game"]:
        points, still = map(writePoints, rubric.suggest(result))
        cells.append(f"<td>{points}<td>{still}")
        for name, verdict in result["checks"].items():
            note = escape(result["notes"].get(name, name))
            cells.append(f'<td class="{verdict}" title="{note}">{SIGNS[verdict]}')
        cells.append(f"<td>{countStyle(result)}")
    return f"<tr>{''.join(cells)}<td>{escape(' '.join(result['remarks']))}"


def makeIndex(results: list[Result], rubric: Rubric, marks: Marks) -> str:
    students = {result["student"] for result in results}
    parts = [HEAD, "<title>The class</title><h1>The class</h1>"]
    parts.append(
        f"<p>Students: {len(students)}. Marks given: {len(marks)} of"
        f" {len(results)}.<p>&#10003; passed, &#10007; failed, ? needs your"
        " eyes. The doubtful come first. <i>Suggested</i> is the points of the"
        " checks that passed; those that are <i>open</i> are for you to decide."
    )
    for game in [None, *CHECKS]:
        some = sorted([r for r in results if r["game"] == game], key=rankDoubt)
        if some:
            names = ["student", *["mark"] * bool(marks)]
            names += ["suggested", "open", *CHECKS[game], "style"] if game else []
            parts.append(f"<h2>{TITLES[game]}: {len(some)}</h2>")
            lacking = sorted(students - {result["student"] for result in some})
            if game and 0 < len(lacking) <= len(some):
                parts.append(f"<p>None from: {escape(', '.join(lacking))}")
            parts.append(f"<table><tr><th>{'<th>'.join(names)}<th>")
            parts += [*[makeRow(r, rubric, marks) for r in some], "</table>"]
    return "\n".join(parts)


def makeList(tag: str, lines: list[str]) -> str:
    return f"<{tag}>{''.join(f'<li>{escape(line)}' for line in lines)}</{tag}>"


def makePage(result: Result, folder: Path) -> str:
    def show(name: str, caption: str) -> str:
        figure = (
            f'<figure><img src="{name}.svg"'
            f' alt="{caption}"><figcaption>{caption}</figcaption></figure>'
        )
        return figure if (folder / f"{name}.svg").exists() else ""

    title = f"{nameStudent(result)}: {TITLES[result['game']]}"
    parts = [HEAD, f'<title>{title}</title><a href="../../index.html">The class</a>']
    parts.append(f"<h1>{title}</h1><p>{escape(result['file'])}")
    parts += [makeList("ul", result["remarks"]), show("start", "At the start")]
    for verdict in ["fail", "unsure"]:
        notes: dict[str, list[str]] = {}
        for check in listChecks(result, verdict):
            notes.setdefault(result["notes"][check], []).append(check)
        for note, checks in notes.items():
            check = checks[0]
            parts.append(f'<h3><span class="{verdict}">{verdict}</span> {", ".join(checks)}</h3>')
            parts.append(f"<p>{escape(note)}")
            parts += [f"<p><small>Expected: {EXPECTED[check]}</small>"] * (verdict == "fail")
            parts.append(makeList("ol", result["steps"].get(check, [])))
            parts += [show(f"{check}-before", "Before"), show(f"{check}-after", "After")]
    passed = ", ".join(listChecks(result, "pass"))
    style = result["style"] or ["No findings" if result["isStyleChecked"] else "Not checked"]
    parts += [f"<h2>Passed</h2><p>{passed or 'Nothing'}", "<h2>Style</h2>", makeList("ul", style)]
    lines = (folder / "source.txt").read_text(encoding="utf-8").split("\n")
    source = "\n".join(f"{number:>4}  {line}" for number, line in enumerate(lines, 1))
    return "\n".join([*parts, f"<h2>Source</h2><pre>{escape(source)}</pre>"])


def makePages(out: Path, results: list[Result], rubric: Rubric, marks: Marks) -> dict[Path, bytes]:
    texts = {out / "index.html": makeIndex(results, rubric, marks)}
    for result in results:
        folder = out / result["folder"]
        if (folder / "source.txt").exists():
            texts[folder / "index.html"] = makePage(result, folder)
    return {path: text.encode(errors="replace") for path, text in texts.items()}
