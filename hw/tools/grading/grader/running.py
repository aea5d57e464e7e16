"""Gives a submission a scratch folder and a process, and cleans up after it."""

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
from typing import IO

from hw.tools.classwork import NOT_THEIRS
from hw.tools.files import ROOT

CARDS = "playing-card-gifs"
MOST_COPIED = 20_000_000
SIGNS = {
    "tetris": r"tetris|falling_?piece|tetromino",
    "solitaire": r"solitaire|klondike|foundation|playing-card-gifs",
}


def findGame(name: str, text: str) -> str | None:
    """Which game a file is; None for one that opens no window."""
    if not re.search(
        r"(?i)tkinter|eventBasedAnimation|cmu_\w*graphics|def"
        r" play(Tetris|Solitaire)|pygame",
        text,
    ):
        return None
    counts = {
        game: len(re.findall(f"(?i){signs}", name + text))
        for game, signs in SIGNS.items()
    }
    game = max(counts, key=lambda game: counts[game])
    byName = {"hw6c": "tetris", "hw6": "solitaire"}.get(
        name.lower().split(".")[0]
    )
    return game if counts[game] else byName


def listNeighbors(path: Path, text: str) -> list[Path]:
    """The files beside it that it names, such as helpers and pictures."""
    found: list[Path] = []
    texts = [text]
    others = [
        p
        for p in sorted(path.parent.iterdir())
        if p != path and p.name != CARDS and not NOT_THEIRS.fullmatch(p.name)
    ]
    for words in texts:
        for other in [p for p in others if p not in found]:
            isModule = other.suffix == ".py" and re.search(
                rf"(import|from) +{re.escape(other.stem)}\b", words
            )
            if (
                isModule
                or other.suffix != ".py"
                and re.search(rf"""["'/]{re.escape(other.name)}["'/]""", words)
            ):
                found.append(other)
                if isModule and other.is_file():
                    texts.append(other.read_text(errors="replace"))
    return found


def copyInto(folder: Path, source: Path) -> None:
    files = [p for p in [source, *source.rglob("*")] if p.is_file()]
    if sum(file.stat().st_size for file in files) <= MOST_COPIED:
        for file in files:
            target = folder / file.relative_to(source.parent)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target)


@contextmanager
def makeScratch(path: Path, text: str, support: Path | None) -> Iterator[Path]:
    """Give a copy of the file, with all that it needs beside it."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name).resolve()
        sources = [
            path,
            *listNeighbors(path, text),
            ROOT / "eventBasedAnimation.py",
        ]
        for source in [
            *sources,
            *(sorted(support.iterdir()) if support else []),
        ]:
            copyInto(folder, source)
        if not (folder / CARDS).exists():
            skipped = shutil.ignore_patterns("3x", "four-color")
            shutil.copytree(ROOT / CARDS, folder / CARDS, ignore=skipped)
        yield folder / path.name


def makeCommand(module: str, *arguments: object) -> list[str]:
    """-P would do for the working folder, but Python 3.10 lacks it."""
    code = (
        f"import sys; sys.path[0] = {str(ROOT)!r}; from"
        f" hw.tools.{module} import main; main(*sys.argv[1:])"
    )
    return [sys.executable, "-c", code, *map(str, arguments)]


def startChild(
    command: list[str],
    folder: Path,
    display: dict[str, str],
    output: IO[str] | None = None,
) -> "subprocess.Popen[bytes]":
    nothing = subprocess.DEVNULL
    settings = {
        "PYTHONHASHSEED": "0",
        "MALLOC_ARENA_MAX": "2",
        "HW_HOME": str(folder),
    }
    return subprocess.Popen(
        command,
        cwd=folder,
        stdin=nothing,
        stdout=output or nothing,
        stderr=nothing,
        env=os.environ | display | settings,
        start_new_session=True,
    )


def endFamily(process: "subprocess.Popen[bytes]") -> None:
    """End a child, and whatever it has started. On Windows its job does."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
