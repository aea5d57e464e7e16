"""Reads one of a student's files, to see whether it is a program, and of which game."""

import re
from typing import NamedTuple

from hw.tools.check.source import Unreadable, readText
from hw.tools.classwork import (
    CLOSED,
    COURSE_FILES,
    MOST_BYTES,
    SIGNS_OF_PYTHON,
    SOURCES,
    Work,
    holdsPython,
)

# The names that the assignments ask for, and copies of them such as "hw6c (2).py".
HAND_IN_NAME = re.compile(r"(?i)hw6_?(c?)(?:[-_ ]+\(?v?\d+\)?)?(\.\w+)*")
ASSIGNMENT = r"(?i)(?<![a-z])hw_?6(?:_?(c))?(?![a-z0-9])"
SIGNS_OF_GAME = {
    "tetris": r"(?i)tetris|falling_?piece|tetromino",
    "solitaire": r"(?i)solitaire|klondike|foundation|playing-card-gifs",
}
SIGNS_OF_WINDOW = (
    r"(?i)tkinter|eventBasedAnimation|cmu_\w*graphics|pygame|turtle|play(Tetris|Solitaire)"
)
MOST_OTHER_BYTES = 2_000_000  # of a file that isn't named as Python


class SourceFile(NamedTuple):
    """A file that is a program, or was meant to be one. For any other, every field is empty."""

    text: str = ""
    namedFor: str | None = None  # the game that its name says
    looksLike: str | None = None  # the game that its text says
    opensWindow: bool = False
    problem: str = ""  # why it can't be read

    def getGame(self) -> str | None:
        return self.namedFor or self.looksLike


def findNumberedGame(name: str) -> str | None:
    """Find the game of the assignment that a name has in it: hw6c or hw6."""
    match = re.search(ASSIGNMENT, name)
    if match is None:
        return None
    return "tetris" if match[1] else "solitaire"


def findNamedGame(name: str) -> str | None:
    """Find the game that a file is named after, by its assignment or by its own name."""
    games = [game for game in ["tetris", "solitaire"] if game in name.lower()]
    numbered = findNumberedGame(name)
    if len(games) == 1 and numbered != "tetris":  # in hw6_tetris.py, hw6 is the whole homework
        return games[0]
    return numbered


def findGameInText(text: str) -> str | None:
    """Find the game that a program speaks of most, if it opens a window at all."""
    counts = {game: len(re.findall(signs, text)) for game, signs in SIGNS_OF_GAME.items()}
    game = max(counts, key=counts.__getitem__)
    return game if counts[game] and re.search(SIGNS_OF_WINDOW, text) else None


def mayBePython(name: str) -> bool:
    """Whether to look inside a file that isn't named as Python. Autolab gives it any ending."""
    hasEnding = re.search(r"\.[a-z0-9]+$", name)
    return not hasEnding or name.endswith((".txt", ".c")) or "@" in name


def readProgram(work: Work, ownName: str, isChosen: bool = False) -> SourceFile:
    """Read a file that the student called `ownName`. With isChosen, a user has asked for it."""
    name = work.name.rpartition("/")[2].lower()
    namedFor = findNamedGame(ownName.rpartition("/")[2])
    isSource = isChosen or name.endswith(SOURCES)
    if not name or (COURSE_FILES.fullmatch(name) and not isChosen):
        return SourceFile()
    isClosed = name.endswith(CLOSED) and not ("@" in name and holdsPython(work.path))
    if work.problem or isClosed:
        problem = work.problem or "this kind of file can't be read; ask for the .py"
        return SourceFile(namedFor=namedFor, problem=problem)
    if not isSource and not mayBePython(name):
        return SourceFile()
    try:
        text = readText(work.path, MOST_BYTES if isSource else MOST_OTHER_BYTES)
    except Unreadable as error:
        return SourceFile(namedFor=namedFor, problem=str(error))
    if not isSource and not re.search(SIGNS_OF_PYTHON, text):
        problem = "there is no Python in it" if text else "it is empty"
        return SourceFile(namedFor=namedFor, problem=problem)
    return SourceFile(text, namedFor, findGameInText(text), bool(re.search(SIGNS_OF_WINDOW, text)))
