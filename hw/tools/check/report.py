"""The check command: finds the files, and prints what is wrong with each."""

import glob
import os
import re
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from hw.tools.check.rules import RULES, checkText
from hw.tools.check.source import Unreadable, readText
from hw.tools.classwork import ARCHIVES, CLOSED, COURSE_FILES, SOURCES, Search, Work
from hw.tools.problems import UserError

CLEAN = 0
HAS_FINDINGS = 1
NOT_CHECKED = 2
OTHER_NAMES = {
    "global": "globals",
    "dict": "dicts",
    "dictionaries": "dicts",
    "maps": "dicts",
    "set": "sets",
    "class": "classes",
    "long-line": "long-lines",
    "long-function": "long-functions",
    "tests": "no-tests",
}


def readAllowed(texts: list[str]) -> set[str]:
    words = re.findall(r"[^\s,]+", " ".join(texts).lower().replace("_", "-"))
    allowed = {OTHER_NAMES.get(word, word) for word in words}
    unknown = sorted(allowed - RULES.keys())
    if unknown:
        rules = ", ".join(RULES)
        raise UserError(f"--allow: there is no rule {unknown[0]!r}. The rules are {rules}")
    return allowed


def expand(path: Path) -> list[Path]:
    """Expand a * in a path, which the shell leaves to the program on Windows."""
    matches = [] if os.path.lexists(path) else sorted(glob.glob(str(path)))
    return [Path(match) for match in matches] or [path]


def findSources(path: Path, stack: ExitStack) -> Iterator[Work]:
    """Yield the Python files at a path, and anything unreadable that may contain some."""
    for work in Search(stack, followsLinks=True).find(path, path.as_posix()):
        name = work.name.lower()
        if name.endswith(CLOSED) and not work.problem:
            problem = "this kind of file can't be read; ask for the .py"
            work = work._replace(problem=problem)
        isSource = name.endswith((*SOURCES, *CLOSED, *ARCHIVES))
        isCourses = COURSE_FILES.fullmatch(name.rpartition("/")[2])
        isGiven = work.name == path.as_posix()
        if isGiven or (isSource and not isCourses) or (work.problem and work.path.is_dir()):
            yield work._replace(name=str(Path(work.name)))


def checkFile(work: Work, allowed: set[str]) -> int:
    """Print a file's problems, and return its exit status."""
    name = work.name
    try:
        if work.problem:
            raise Unreadable(work.problem)
        findings = checkText(readText(work.path), allowed)
    except Unreadable as error:
        place = f"{name}:{error.line}" if error.line else name
        print(f"{place}: {error}\n{name}: not checked")
        return NOT_CHECKED
    for line, rule, message in findings:
        print(f"{name}:{line}: {message} [{rule}]")
    print(f"{name}: {len(findings)} problem{'' if len(findings) == 1 else 's'}")
    return HAS_FINDINGS if findings else CLEAN


def checkPaths(paths: list[Path], allow: list[str]) -> int:
    """Check every file, and return the worst exit status among them."""
    allowed = readAllowed(allow)
    works = []
    with ExitStack() as stack:
        for path in [match for given in paths for match in expand(given)]:
            found = list(findSources(path, stack))
            works += found or [Work(str(path), path, "found no .py file to read in this folder")]
        unique = {(work.name, work.path): work for work in works}
        return max([checkFile(work, allowed) for work in unique.values()])
