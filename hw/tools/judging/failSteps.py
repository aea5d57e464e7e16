"""Turns a fail's evidence into steps and little boards that a person can follow."""

import json
from itertools import groupby, zip_longest
from pathlib import Path

from hw.tools.judging.messages import Boards, Evidence
from hw.tools.judging.recording import (
    BLOCK,
    HIDDEN,
    PIECE,
    Describe,
    Recording,
    SetBoard,
    Start,
    readAction,
    writeAction,
)

OPENING_SUFFIX = "-opening.json"  # after a check's name: the actions that lead to its position
# Beyond these, the position says more than the way to it.
MOST_STEPS = 30
MOST_SET_UPS = 2
WIDTH = 72  # of boards side by side


def describe(evidence: Evidence, boards: Boards) -> tuple[list[str], Boards]:
    """List a fail's steps, with repeats run together, and the boards that they and it speak of."""
    before = [row.replace(PIECE, ".") for row in boards.get("Before", [])]
    setUps: Boards = {}
    said = []
    for action in evidence.recording:
        if isinstance(action, SetBoard) and action.rows == before:
            said.append(f"Put blocks on the board where Before has {BLOCK}")
        elif isinstance(action, SetBoard):
            name = f"Board {len(setUps) + 1}"
            setUps[name] = action.rows
            said.append(f"Put blocks on the board where {name} has {BLOCK}")
        elif isinstance(action, Describe | Start):
            said.append(action.words)
    if before and (len(runTogether(said)) > MOST_STEPS or len(setUps) > MOST_SET_UPS):
        last = evidence.recording[evidence.findBefore() :]
        ending = [action.words for action in last if isinstance(action, Describe)]
        return [said[0], "Reach the position shown under Before", *runTogether(ending)], boards
    return runTogether(said), setUps | boards


def runTogether(steps: list[str]) -> list[str]:
    counts = [(words, len(list(same))) for words, same in groupby(steps)]
    return [f"{words} ({count} times)" if count > 1 else words for words, count in counts]


def isTetris(rows: list[str]) -> bool:
    """Whether these are a Tetris's rows. Each of a Solitaire's has a place's name and a colon."""
    return not any(":" in row for row in rows)


def layOut(boards: Boards) -> list[str]:
    """Put boards side by side, as far as they fit, with a line that explains their signs."""
    if not boards:
        return []
    legend = f"{BLOCK} is a face-down card, ? any card, and X a ten."
    if all(map(isTetris, boards.values())):
        legend = f"{BLOCK} is a block, and {PIECE} the falling piece."
        isCovered = any(HIDDEN in row for rows in boards.values() for row in rows)
        legend += f" {HIDDEN} is covered." if isCovered else ""
        boards = dropEmptyRows(boards)
    columns = [[name, *rows] for name, rows in boards.items()]
    width = max(len(line) for column in columns for line in column) + 3
    count = max(WIDTH // width, 1)
    lines = []
    for first in range(0, len(columns), count):
        for parts in zip_longest(*columns[first : first + count], fillvalue=""):
            lines.append("".join(part.ljust(width) for part in parts).rstrip())
    return [*lines, legend]


def dropEmptyRows(boards: Boards) -> Boards:
    """Line Tetris boards up at their floors, and shorten each long run of rows empty in all."""
    height = max(map(len, boards.values()))
    padded = [[""] * (height - len(rows)) + rows for rows in boards.values()]
    kept: list[tuple[str, ...]] = []
    for isEmpty, same in groupby(zip(*padded), lambda rows: not "".join(rows).strip(". ")):
        run = list(same)
        if isEmpty and len(run) > 3:
            run[1:-1] = [(f"({len(run) - 2} rows)",) * len(boards)]
        kept += run
    return dict(zip(boards, map(list, zip(*kept))))


def saveOpening(evidence: Evidence, path: Path) -> None:
    """Save the actions that lead to the position before a fail, if it has one."""
    if opening := evidence.recording[: evidence.findBefore()]:
        path.write_text(json.dumps(list(map(writeAction, opening))))


def loadOpening(path: Path) -> Recording:
    return list(map(readAction, json.loads(path.read_bytes())))
