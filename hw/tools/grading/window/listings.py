"""Lays out a student's code in color, and what has changed in it since an earlier version."""

import difflib
import keyword
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from hw.tools.check.source import Unreadable, readText
from hw.tools.classwork import COURSE_FILES, SOURCES
from hw.tools.grading.reports.results import Result, digest
from hw.tools.grading.window.gameProcess import readSubmission
from hw.tools.grading.window.textBox import Piece
from hw.tools.problems import listNames

MOST_LINES = 20_000  # of all the files together
LONGEST_LINE = 400
TOKEN = re.compile(
    r"(?P<comment>#.*)"
    r"""|(?P<string>(?s:"{3}.*?"{3}|'{3}.*?'{3})|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"""
    rf"|(?P<keyword>\b(?:{'|'.join(keyword.kwlist)})\b)"
    r"|(?P<name>(?<=\bdef )\w+|(?<=\bclass )\w+)"
    r"|(?P<number>\b\d[\d.]*)"
)


def readFiles(result: Result, reportFolder: Path) -> dict[str, str | bytes]:
    """Read a hand-in's files, its program first. One that isn't the student's code stays bytes."""
    if not result.folder:  # up to 2.0.0, a report didn't note where an earlier version's files are
        texts = (path.read_text("utf-8") for path in reportFolder.glob("files/*/source.txt"))
        same = next((text for text in texts if digest(text) == result.version.text), None)
        return {} if same is None else {result.version.file: same}
    submission = readSubmission(result, reportFolder)
    files: dict[str, str | bytes] = {submission.name: submission.program.text}
    for name, path in sorted(submission.files.items()):
        isCode = name.lower().endswith(SOURCES) and not COURSE_FILES.fullmatch(path.name)
        try:
            files.setdefault(name, readText(path) if isCode else path.read_bytes())
        except Unreadable:
            files.setdefault(name, path.read_bytes())
    return files


def colorLines(text: str) -> list[list[Piece]]:
    """Split some Python into lines, and each line into pieces of one color."""
    text = "\n".join(line.expandtabs(4)[:LONGEST_LINE] for line in text.rstrip().split("\n"))
    pieces = []
    end = 0
    for match in TOKEN.finditer(text):
        pieces += [(text[end : match.start()], ""), (match[0], match.lastgroup or "")]
        end = match.end()
    lines: list[list[Piece]] = [[]]
    for words, color in [*pieces, (text[end:], "")]:
        first, *others = words.split("\n")
        lines[-1].append((first, color))
        lines += [[(each, color)] for each in others]
    return lines


def listNotes(result: Result, name: str, isProgram: bool) -> dict[int, list[Piece]]:
    """List the errors and the style findings in one file, by their lines."""
    notes = defaultdict(list)
    place = rf"(?<![\w.]){re.escape(name.rpartition('/')[2])}, line (\d+)"
    for note in dict.fromkeys([*result.findings.notes.values(), *result.findings.remarks]):
        if match := re.search(place, note):
            notes[int(match[1])].append((f"{note}\n", "error"))
    for finding in result.findings.style:
        where, _, words = finding.partition(": ")
        if match := re.search(r"^line (\d+)" if isProgram else place, where):
            notes[int(match[1])].append((f"      ^ {words}\n", "finding"))
    return notes


def listCode(result: Result, reportFolder: Path) -> Iterator[Piece]:
    """Yield each file under its name, with each error and style finding below its line."""
    files = readFiles(result, reportFolder)
    texts = {name: text for name, text in files.items() if isinstance(text, str)}
    room = MOST_LINES
    for index, (name, text) in enumerate(texts.items()):
        yield f"{name}\n", "file"
        notes = listNotes(result, name, isProgram=index == 0)
        lines = colorLines(text)
        for number, line in enumerate(lines[:room], 1):
            yield from [(f"{number:>4}  ", "comment"), *line, ("\n", ""), *notes.pop(number, [])]
        yield from (note for some in notes.values() for note in some)  # past the last line
        yield "The rest is too long to show.\n" if len(lines) > room else "\n", "quiet"
        room = max(room - len(lines), 0)
    for words in listNames("Other files", [name for name in files if name not in texts]):
        yield words, "quiet"


def listDifferences(earlier: Result, result: Result, reportFolder: Path) -> list[Piece]:
    """List what has changed from an earlier version's files."""
    old, new = [readFiles(each, reportFolder) for each in [earlier, result]]
    if not old:
        return [("The report no longer has the earlier version's code.", "quiet")]
    old[next(iter(new))] = old.pop(next(iter(old)))  # the program may have another name now
    pieces = []
    for name in dict.fromkeys([*new, *old]) if earlier.folder else old:
        before, after = old.get(name, ""), new.get(name, "")
        if before != after:
            fate = "changed" if name in old and name in new else "new" if name in new else "gone"
            pieces.append((f"{name} is {fate}\n", "file"))
        if isinstance(before, str) and isinstance(after, str):
            lines = difflib.unified_diff(before.splitlines(), after.splitlines(), lineterm="")
            for line in list(lines)[2:MOST_LINES]:
                if match := re.match(r"@@ \S+ \+(\d+)", line):
                    pieces.append((f"From line {match[1]}\n", "finding"))
                else:
                    color = {"+": "added", "-": "removed"}.get(line[0], "")
                    pieces.append((f"{line[0]} {line[1:LONGEST_LINE].expandtabs(4)}\n", color))
    return pieces or [("Nothing has changed in its files.", "quiet")]
