"""Lists what may be read in a folder of PYTHONPATH, where a course may keep other things too."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from importlib.machinery import all_suffixes
from pathlib import Path

from hw.tools.classwork import looksLikeReport
from hw.tools.judging.sourceFiles import HAND_IN_NAME

MOST_DEPTH = 3  # of folders that have no __init__.py
BESIDE_PACKAGES = (".libs", ".dist-info", ".egg-info")  # what pip installs with them
PLAY_FUNCTION = rb"def +play(Tetris|Solitaire)\b"


def isHandIn(path: Path) -> bool:
    """Whether a file is somebody's answer to the homework."""
    if path.suffix != ".py" or not path.is_file():
        return False
    isNamed = HAND_IN_NAME.fullmatch(path.name) or "@" in path.name
    return bool(isNamed or re.search(PLAY_FUNCTION, path.read_bytes()))


def listImportable(folder: Path, closed: set[Path], depth: int = 0) -> Iterator[Path]:
    """Yield the modules and the whole packages in a folder, but no hand-in and no report."""
    if folder in closed or looksLikeReport(folder):
        return
    with suppress(OSError):
        paths = list(folder.iterdir())
        handIns = list(filter(isHandIn, paths))
        if depth and handIns:
            return  # it is a student's folder, or a download
        if depth and folder / "__init__.py" in paths and not holdsClasswork(folder):
            yield folder
            return
        for path in paths:
            stem, dot, ending = path.name.partition(".")
            if path.is_dir() and path.name.endswith(BESIDE_PACKAGES):
                yield path
            elif path.is_dir():
                if path.name.isidentifier() and depth < MOST_DEPTH:
                    yield from listImportable(path, closed, depth + 1)
            elif stem.isidentifier() and dot + ending in all_suffixes() and path not in handIns:
                yield path


def holdsClasswork(package: Path) -> bool:
    """Whether there is a report or a hand-in anywhere in a package, going by names alone."""
    names = (name for _, _, files in os.walk(package) for name in files)
    return any(re.search(r"(?i)^results\.jsonl$|hw_?6|@.*\.(py|zip)$", name) for name in names)
