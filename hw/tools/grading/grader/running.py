"""Gives a program a folder of its student's files and a process, and cleans
up after it.
"""

import filecmp
import os
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple

from hw.tools.classwork import MOST_BYTES, MOST_FILES
from hw.tools.files import ROOT
from hw.tools.grading.downloads.programs import Entry


class Scratch(NamedTuple):
    home: Path
    file: Path  # the program
    missing: list[str]  # of the student's files


def listSupport(support: Path | None) -> dict[str, Path]:
    """By their names beside a program: the grader's files, and then ours."""
    cards = ROOT / "playing-card-gifs"
    ours = [ROOT / "eventBasedAnimation.py", *cards.glob("*.gif")]
    ours += cards.glob("large/*.gif")
    files = {path.relative_to(ROOT).as_posix(): path for path in ours}
    for path in support.rglob("*") if support else []:
        if support and path.is_file() and "__pycache__" not in path.parts:
            files[path.relative_to(support).as_posix()] = path
    return files


def getSize(path: Path) -> int:
    return path.stat().st_size if os.path.isfile(path) else 0


def isSignpost(path: Path) -> bool:
    """The one beside our answers, which leads nowhere from anywhere else."""
    ours = ROOT / "hw" / "answers" / "eventBasedAnimation.py"
    return getSize(path) == getSize(ours) > 0 and filecmp.cmp(path, ours, shallow=False)


def listOwnFiles(entry: Entry) -> tuple[dict[str, Path], list[str]]:
    """Those that fit the limits, the program and the smallest first; and the
    names of the rest.
    """
    files = {own: work for own, work in entry.student.files.items() if not isSignpost(work.path)}
    room = MOST_BYTES
    kept, missing = dict[str, Path](), []
    for own in sorted(files, key=lambda own: (own != entry.own, getSize(files[own].path))):
        room -= getSize(files[own].path)
        if files[own].problem or room < 0 or len(kept) == MOST_FILES:
            missing.append(own)
        else:
            kept[own] = files[own].path
    return kept, missing


def copyTo(folder: Path, name: str, source: Path) -> Path:
    """Under a name that any system takes. Nothing is replaced."""
    parts = re.sub(r'[<>:"|?*\\\x00-\x1f]', "_", name).split("/")
    target = folder.joinpath(*[p.encode()[-200:].decode(errors="ignore") for p in parts])
    if not os.path.lexists(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    return target


@contextmanager
def makeScratch(entry: Entry, support: Path | None) -> Iterator[Scratch]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        home = Path(temporary).resolve()
        files, missing = listOwnFiles(entry)
        file = copyTo(home, entry.own, files.pop(entry.own))
        for name, path in files.items():
            try:
                copyTo(home, name, path)
            except OSError:
                missing.append(name)
        shared = {name: work.path for name, work in entry.student.shared.items()}
        for name, path in [*shared.items(), *listSupport(support).items()]:
            with suppress(OSError):  # a file of the student's is in the way
                copyTo(file.parent, name, path)
        yield Scratch(home, file, missing)


def makeCommand(module: str, *arguments: object) -> list[str]:
    """-P would do for the working folder, but Python 3.10 lacks it."""
    code = (
        f"import sys; sys.path[0] = {str(ROOT)!r}; from"
        f" hw.tools.{module} import main; main(*sys.argv[1:])"
    )
    return [sys.executable, "-c", code, *map(str, arguments)]


def startChild(
    command: list[str], folder: Path, display: dict[str, str], output: IO[str] | None = None
) -> "subprocess.Popen[bytes]":
    nothing = subprocess.DEVNULL
    settings = {"PYTHONHASHSEED": "0", "MALLOC_ARENA_MAX": "2", "HW_HOME": str(folder)}
    process = subprocess.Popen(
        command,
        cwd=folder,
        stdin=subprocess.PIPE,
        stdout=output or nothing,
        stderr=nothing,
        env=os.environ | display | settings,
        start_new_session=True,
    )
    if process.stdin:  # with the null device, macOS's Tk would start a console
        process.stdin.close()
    return process


def endFamily(process: "subprocess.Popen[bytes]") -> None:
    """End a child, and whatever it has started. On Windows its job does."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
