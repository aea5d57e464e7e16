"""A student's files, and which of them is each game."""

import re
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import NamedTuple

from hw.tools.check.reading import Unreadable, readText
from hw.tools.classwork import CLOSED, COURSE_FILES, SOURCES, Work
from hw.tools.grading.downloads.names import Upload
from hw.tools.grading.verdicts import CHECKS, PLAYS

HANDIN = re.compile(r"(?i)hw6_?(c?)(?:[-_ ]+\(?v?\d+\)?)?(\.\w+)*")
BY_NAME = r"(?i)(?<![a-z])hw_?6(?:_?(c))?(?![a-z0-9])"
NUMBERS = r"(?i)(?:hw_?6_?c?|tetris|solitaire|v|version|attempt|^|/)[-_ (]*(\d+)"
SIGNS = {
    "tetris": r"tetris|falling_?piece|tetromino",
    "solitaire": r"solitaire|klondike|foundation|playing-card-gifs",
}
WINDOW = (
    r"(?i)tkinter|eventBasedAnimation|cmu_\w*graphics|pygame|turtle"
    r"|play(Tetris|Solitaire)"
)
MOST_NAMED = 8  # files, in one remark


@dataclass
class Student:
    id: str
    name: str  # where the download has one besides
    place: str  # the first thing of theirs in the download
    files: dict[str, Work] = field(default_factory=dict)  # by their own names
    uploads: dict[str, Upload] = field(default_factory=dict)  # of each file
    shared: dict[str, Work] = field(default_factory=dict)  # the course's files
    earlier: list[str] = field(default_factory=list)
    doubled: list[str] = field(default_factory=list)
    isLate: bool = False
    only: str = ""  # the one file to judge, if the user named one

    def listPlaces(self) -> list[str]:
        """The names in the download of all that is theirs."""
        names = [work.name for work in self.files.values()]
        return [self.only] if self.only else [self.place, *names, *self.earlier]

    def add(self, own: str, work: Work, upload: Upload) -> None:
        if own in self.uploads:
            self.doubled.append(self.files[own].name)
        self.files[own], self.uploads[own] = work, upload


class Program(NamedTuple):
    text: str = ""
    game: str | None = None
    opensWindow: bool = False
    problem: str = ""


class Entry(NamedTuple):
    """One row of the report."""

    student: Student
    own: str  # the program's name among the student's files; "" if none
    program: Program
    remarks: list[str]

    def getFile(self) -> str:
        return self.student.files[self.own].name if self.own else self.student.place


def findGame(name: str, text: str) -> str | None:
    """By what the text speaks of most; or else by the file's name."""
    counts = {
        game: len(re.findall(f"(?i){signs}", f"{name} {text}")) for game, signs in SIGNS.items()
    }
    game = max(counts, key=lambda game: counts[game])
    if counts[game] and re.search(WINDOW, text):
        return game
    if match := re.search(BY_NAME, name):
        return "tetris" if match[1] else "solitaire"
    return None


def readProgram(work: Work, isNamed: bool = False) -> Program:
    """Any file may turn out to be one, whatever its ending."""
    name = work.name.rpartition("/")[2].lower()
    isSource = isNamed or name.endswith(SOURCES)
    if not name or COURSE_FILES.fullmatch(name) and not isNamed:
        return Program()
    if work.problem or name.endswith(CLOSED):
        problem = work.problem or "this kind of file can't be read; ask for the .py"
        return Program("", findGame(name, ""), False, problem)
    hasOtherEnding = re.search(r"\.(?!txt$)[a-z0-9]+$", name) and name[-2:] != ".c"
    if hasOtherEnding and not isSource and "@" not in name:  # Autolab's may be any
        return Program()
    try:
        text = readText(work.path)
    except Unreadable as error:
        return Program("", findGame(name, ""), False, str(error))
    if not isSource and not re.search(r"(?m)^(import|from|def) ", text):
        return Program(
            "", findGame(name, ""), False, "there is no Python in it" if text else "it is empty"
        )
    return Program(text, findGame(name, text), bool(re.search(WINDOW, text)))


def rank(student: Student, own: str, rivals: dict[str, Program]) -> tuple[object, ...]:
    """Of the files that look like one game, the highest is the hand-in."""
    path, program = PurePosixPath(own), rivals[own]
    isNamed = bool(HANDIN.fullmatch(path.name))
    isHelper = not isNamed and any(
        re.search(rf"(?m)^(import|from) .*\b{re.escape(path.stem)}\b", other.text)
        for name, other in rivals.items()
        if name != own and "test" not in name.lower()
    )
    numbers = [int(digits[:9]) for digits in re.findall(NUMBERS, own)]
    hasPlay = f"def {PLAYS[program.game or '']}" in program.text
    return (
        not isHelper,
        not program.problem or path.suffix == ".py",
        isNamed or hasPlay,
        student.uploads[own].version,
        isNamed and (program.opensWindow or bool(numbers)),
        numbers,
        program.opensWindow,
        path.suffix == ".py",
        -len(path.parts),
    )


def listNames(words: str, names: list[str]) -> list[str]:
    more = f" and {len(names) - MOST_NAMED} more" * (len(names) > MOST_NAMED)
    return [f"{words}: {', '.join(names[:MOST_NAMED])}{more}."] if names else []


def listEntries(student: Student) -> list[Entry]:
    """One for each game handed in; or one that says why there is none."""
    files = student.files
    if student.only:
        return [Entry(student, student.only, readProgram(files[student.only], True), [])]
    programs = {own: readProgram(files[own]) for own in student.uploads}
    remarks = ["Late."] * student.isLate
    remarks += listNames("Earlier versions, not marked", student.earlier)
    remarks += listNames("It came twice, and the later one counts", student.doubled)
    entries = []
    for game in CHECKS:
        rivals = {own: p for own, p in programs.items() if p.game == game}
        if rivals:
            own = max(rivals, key=lambda own: rank(student, own, rivals))
            others = [files[name].name for name in rivals if name != own]
            more = listNames("Also like this game, but not marked", others)
            entries.append(Entry(student, own, rivals[own], remarks + more))
    unread = [
        f"{files[own].name} ({program.problem})"
        for own, program in programs.items()
        if program.problem and not program.game
        if not entries or files[own].problem or own.lower().endswith((*CLOSED, ".py"))
    ]
    if not entries:
        own = max(programs, key=lambda own: len(programs[own].text), default="")
        names = [work.name for work in files.values()]
        why = listNames("Neither Tetris nor Solitaire is among", names)
        program = programs.get(own, Program())._replace(problem="")
        entries = [Entry(student, own, program, remarks + (why or ["Nothing was handed in."]))]
    for entry in entries:
        entry.remarks.extend(listNames("Not read", unread))
    return entries
