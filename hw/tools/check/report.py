"""The check command: finds the files, and prints what is wrong with each."""

import glob
import os
import re
from pathlib import Path

from hw.tools.check.reading import Unreadable, readText
from hw.tools.check.rules import RULES, checkText
from hw.tools.problems import UserError

CLEAN, HAS_FINDINGS, NOT_CHECKED = 0, 1, 2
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
    for name in sorted(allowed - RULES.keys()):
        raise UserError(
            f"--allow: there is no rule {name!r}. The rules are "
            + ", ".join(RULES)
        )
    return allowed


def isSkipped(name: str) -> bool:
    """What comes along with a student's work, but is not part of it."""
    others = ["__pycache__", "__MACOSX", "venv", "eventBasedAnimation.py"]
    return name.startswith(".") or name in others


def expand(path: Path) -> list[Path]:
    """On Windows the shell leaves a * to the program."""
    matches = [] if os.path.lexists(path) else sorted(glob.glob(str(path)))
    return [Path(match) for match in matches] or [path]


def findFiles(path: Path) -> list[Path]:
    """A folder that can't be listed is among them, so that it is reported."""
    if not os.path.isdir(path):
        return [path]
    files: list[Path] = []
    walk = os.walk(path, onerror=lambda e: files.append(Path(e.filename)))
    for folder, folders, names in walk:
        folders[:] = [name for name in folders if not isSkipped(name)]
        files += [
            Path(folder, name)
            for name in names
            if name.lower().endswith(".py") and not isSkipped(name)
        ]
    return sorted(files) or [path]


def checkFile(path: Path, allowed: set[str]) -> int:
    try:
        if os.path.isdir(path):
            raise Unreadable("found no .py file to read in this folder")
        findings = checkText(readText(path), allowed)
    except Unreadable as error:
        place = f"{path}:{error.line}" if error.line else path
        print(f"{place}: {error}\n{path}: not checked")
        return NOT_CHECKED
    for line, rule, message in findings:
        print(f"{path}:{line}: {message} [{rule}]")
    print(f"{path}: {len(findings)} problem{'' if len(findings) == 1 else 's'}")
    return HAS_FINDINGS if findings else CLEAN


def checkPaths(paths: list[Path], allow: list[str]) -> int:
    """Check every file, and return the worst exit status among them."""
    allowed = readAllowed(allow)
    paths = [match for path in paths for match in expand(path)]
    files = dict.fromkeys(file for path in paths for file in findFiles(path))
    return max([checkFile(file, allowed) for file in files])
