"""Writes results.jsonl, the class's pages, and the sheet for grades."""

import csv
import io
import json
from html import escape
from itertools import count
from pathlib import Path
from typing import Any

from hw.tools.files import replaceFiles

Result = dict[str, Any]
COMMON = "starts fits survives quiet shuffled"
TETRIS = "falls moves turns no-drift refused-turn clears scores game-over"
SOLITAIRE = "deal draws selects legal illegal turns-up tallest"
CHECKS = {
    "tetris": f"{COMMON} {TETRIS}".split(),
    "solitaire": f"{COMMON} {SOLITAIRE}".split(),
}
EXPECTED = {
    "starts": "A window opens, and shows a picture.",
    "fits": "The window is at most 800 pixels high.",
    "survives": "No key or click makes it crash or hang.",
    "quiet": "It prints nothing while it is played.",
    "shuffled": "Each run begins differently.",
    "falls": "The piece falls by itself, one row at a time.",
    "moves": "An arrow moves the piece one cell, if there is room.",
    "turns": "Up gives the piece a quarter turn counterclockwise.",
    "no-drift": "Four turns bring the piece back to where it was.",
    "refused-turn": "A turn with no room changes nothing.",
    "clears": "A full row is taken out.",
    "scores": "Rows that go together score the square of their number.",
    "game-over": "A full board ends the game, and r starts another.",
    "deal": "The piles have 1 to 7 cards, with only the top one face up.",
    "draws": "A click turns one card, and the deck goes round in order.",
    "selects": "A click marks a card, and a second click unmarks it.",
    "legal": "A legal move is made, with all the cards that lie on the card.",
    "illegal": "A move against the rules is refused.",
    "turns-up": "A card that is uncovered turns up.",
    "tallest": "A pile of 19 cards stays inside the window.",
}
SIGNS = {"pass": "&#10003;", "fail": "&#10007;", "unsure": "?"}
HEAD = """<!doctype html><html lang="en"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; img-src 'self' file:; style-src 'unsafe-inline'">
<style>
body { font: 15px/1.45 system-ui, sans-serif; margin: 24px }
body { color: #1c232b; background: #fff }
table { border-collapse: collapse } a { color: #14509e }
td, th { padding: 4px 9px; border-bottom: 1px solid #dde; text-align: center }
th { position: sticky; top: 0; background: #fff; font-size: 13px }
td:first-child, th:first-child, td:last-child { text-align: left }
.pass { color: #1b7a45 }
.fail { background: #fbdcd8; color: #a31d10; font-weight: bold }
.unsure { background: #fff2c4; color: #7a5b00; font-weight: bold }
h3 span { padding: 2px 8px; border-radius: 4px }
figure { display: inline-block; margin: 0 16px 8px 0; vertical-align: top }
img { max-width: 460px; max-height: 460px; border: 1px solid #aab3bd }
pre { background: #f4f6f8; padding: 12px; overflow-x: auto; font-size: 13px }
</style>
"""


def countVerdicts(result: Result, verdict: str) -> int:
    return list(result["checks"].values()).count(verdict)


def rankDoubt(result: Result) -> tuple[int, int, str]:
    doubts = countVerdicts(result, "unsure") + len(result["remarks"])
    return -doubts, -countVerdicts(result, "fail"), result["file"]


def makeRow(result: Result) -> str:
    link = (
        f'<a href="{result["folder"]}/index.html">{escape(result["file"])}</a>'
    )
    cells = [
        f'<td class="{verdict}"'
        f' title="{escape(result["notes"].get(name, verdict))}">'
        + SIGNS[verdict]
        for name, verdict in result["checks"].items()
    ]
    remarks = escape(" ".join(result["remarks"]))
    return (
        f"<tr><td>{link}{''.join(cells)}<td>{len(result['style'])}<td>{remarks}"
    )


def makeIndex(results: list[Result]) -> str:
    parts = [HEAD, "<title>The class</title><h1>The class</h1>"]
    parts.append(
        "<p>&#10003; passed, &#10007; failed, ? needs your eyes. The doubtful"
        " come first. These are findings, and not grades."
    )
    for game, title in [
        ("solitaire", "Solitaire"),
        ("tetris", "Tetris"),
        (None, "Other files"),
    ]:
        some = sorted([r for r in results if r["game"] == game], key=rankDoubt)
        if some:
            names = ["file", *CHECKS.get(game or "", []), "style", ""]
            parts.append(
                f"<h2>{title}:"
                f" {len(some)}</h2><table><tr><th>{'<th>'.join(names)}"
            )
            parts += [*map(makeRow, some), "</table>"]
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

    name = escape(result["file"])
    parts = [
        HEAD,
        f'<title>{name}</title><a href="../../index.html">The class</a>',
    ]
    parts += [
        f"<h1>{name}</h1>",
        makeList("ul", result["remarks"]),
        show("start", "At the start"),
    ]
    for verdict in ["fail", "unsure"]:
        for check in [c for c, v in result["checks"].items() if v == verdict]:
            parts.append(
                f'<h3><span class="{verdict}">{verdict}</span> {check}</h3>'
            )
            parts += [
                f"<p>{escape(result['notes'][check])}",
                makeList("ol", result["steps"].get(check, [])),
            ]
            parts += [
                show(f"{check}-before", "Before"),
                show(f"{check}-after", "After"),
            ]
    passed = [
        check
        for check, verdict in result["checks"].items()
        if verdict == "pass"
    ]
    parts.append(f"<h2>Passed</h2><p>{', '.join(passed) or 'Nothing'}")
    parts += [
        "<h2>Style</h2>",
        makeList("ul", result["style"] or ["No findings"]),
    ]
    lines = (folder / "source.txt").read_text(encoding="utf-8").split("\n")
    source = "\n".join(
        f"{number:>4}  {line}" for number, line in enumerate(lines, 1)
    )
    return "\n".join([*parts, f"<h2>Source</h2><pre>{escape(source)}</pre>"])


def asText(cell: str) -> str:
    """A spreadsheet would take these for the start of a formula."""
    return "'" + cell if cell.lstrip()[:1] in ("=", "+", "-", "@") else cell


def makeSheet(results: list[Result]) -> bytes:
    sheet = io.StringIO()
    writer = csv.writer(sheet, quoting=csv.QUOTE_ALL)
    writer.writerow(
        [
            "file",
            "game",
            "failed",
            "unsure",
            "style findings",
            "points",
            "comment",
        ]
    )
    for result in results:
        named = [
            " ".join(c for c, v in result["checks"].items() if v == verdict)
            for verdict in ("fail", "unsure")
        ]
        writer.writerow(
            [
                asText(result["file"]),
                result["game"],
                *named,
                len(result["style"]),
                "",
                "",
            ]
        )
    return sheet.getvalue().encode("utf-8-sig", "replace")


def writeSheet(out: Path, results: list[Result]) -> list[str]:
    """A sheet is never written twice. Files that are new get a further one."""
    listed = out / "files" / "listed.json"
    sheets = (
        out / ("grades.csv" if n == 1 else f"grades-{n}.csv") for n in count(1)
    )
    path = next(sheet for sheet in sheets if not sheet.exists())
    names = (
        json.loads(listed.read_bytes())
        if listed.exists() and path.stem != "grades"
        else []
    )
    new = [
        r
        for r in results
        if r["file"] not in names and (r["game"] or r["remarks"])
    ]
    if not new:
        return []
    names += [result["file"] for result in new]
    replaceFiles({path: makeSheet(new), listed: json.dumps(names).encode()})
    return [f"Write your points in {path}"]


def writeReport(out: Path, results: list[Result], isWhole: bool) -> list[str]:
    """Give the lines to print."""
    texts = {
        out / "results.jsonl": "".join(json.dumps(r) + "\n" for r in results)
    }
    texts[out / "index.html"] = makeIndex(results)
    for result in results:
        folder = out / result["folder"]
        texts[folder / "index.html"] = makePage(result, folder)
    replaceFiles(
        {path: text.encode("utf-8", "replace") for path, text in texts.items()}
    )
    games = [result for result in results if result["game"]]
    fails, doubts = (
        sum(countVerdicts(r, v) > 0 for r in games) for v in ("fail", "unsure")
    )
    lines = [
        f"{len(games)} games: {fails} with a fail, {doubts} with a doubt."
        f" {len(results) - len(games)} other files."
    ]
    return [
        *lines,
        f"Open {out / 'index.html'}",
        *(writeSheet(out, results) if isWhole else []),
    ]
