"""Copies a hand-in to a scratch folder, with all else that it needs in order to run."""

import filecmp
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from hw.tools.classwork import MOST_BYTES, MOST_FILES
from hw.tools.files import ROOT
from hw.tools.grading.downloads.handIns import HandIn

LONGEST_NAME = 200  # bytes in one part of a path


class Scratch(NamedTuple):
    """A copy of a hand-in."""

    home: Path
    file: Path  # the program
    missing: list[str]  # the student's files that were left out


def listFiles(folder: Path) -> dict[str, Path]:
    """List the files in and below a folder, by their paths within it."""
    paths = [
        path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts
    ]
    return {path.relative_to(folder).as_posix(): path for path in paths}


def listSupport(support: Path | None) -> dict[str, Path]:
    """List what goes beside every program: the grader's own files, or else ours."""
    cards = ROOT / "playing-card-gifs"
    ours = [ROOT / "eventBasedAnimation.py", *cards.glob("*.gif"), *cards.glob("large/*.gif")]
    files = {path.relative_to(ROOT).as_posix(): path for path in ours}
    return files | listFiles(support) if support else files


def getSize(path: Path) -> int:
    return path.stat().st_size if os.path.isfile(path) else 0


def isFrameworkStub(path: Path) -> bool:
    """Whether this is the stub in hw/answers that imports the real framework."""
    stub = ROOT / "hw" / "answers" / "eventBasedAnimation.py"
    return getSize(path) == getSize(stub) and filecmp.cmp(path, stub, shallow=False)


def listOwnFiles(handIn: HandIn) -> tuple[dict[str, Path], list[str]]:
    """List the student's files that fit the limits, and the names of the rest.

    The program is taken first, and then the smallest.
    """
    files = {n: work for n, work in handIn.student.files.items() if not isFrameworkStub(work.path)}
    room = MOST_BYTES
    kept: dict[str, Path] = {}
    missing = []
    for name in sorted(files, key=lambda name: (name != handIn.ownName, getSize(files[name].path))):
        room -= getSize(files[name].path)
        if files[name].problem or room < 0 or len(kept) == MOST_FILES:
            missing.append(name)
        else:
            kept[name] = files[name].path
    return kept, missing


def copyTo(folder: Path, name: str, source: Path) -> Path:
    """Copy a file under a name that any system takes, unless one is there. Return its path."""
    parts = re.sub(r'[<>:"|?*\\\x00-\x1f]', "_", name).split("/")
    target = folder.joinpath(
        *[part.encode()[-LONGEST_NAME:].decode(errors="ignore") for part in parts]
    )
    if not os.path.lexists(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    return target


def copyBeside(program: Path, files: dict[str, Path]) -> None:
    """Copy files beside a program, apart from any that one of the student's is in the way of."""
    for name, path in files.items():
        with suppress(OSError):
            copyTo(program.parent, name, path)


def copyHandIn(handIn: HandIn, home: Path) -> Scratch:
    """Copy the student's files, and any course files that came with the download."""
    files, missing = listOwnFiles(handIn)
    program = copyTo(home, handIn.ownName, files.pop(handIn.ownName))
    for name, path in files.items():
        try:
            copyTo(home, name, path)
        except OSError:
            missing.append(name)
    copyBeside(program, {name: work.path for name, work in handIn.student.courseFiles.items()})
    return Scratch(home, program, missing)


@contextmanager
def makeScratch(handIn: HandIn, support: Path | None) -> Iterator[Scratch]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        scratch = copyHandIn(handIn, Path(temporary).resolve())
        copyBeside(scratch.file, listSupport(support))
        yield scratch
