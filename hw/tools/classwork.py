"""Finds the students' work in a folder or a zip, for check, grade and open."""

import os
import re
import shutil
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

MOST_UNZIPPED, MOST_MEMBERS, MOST_NESTING = 500_000_000, 50_000, 2
SOURCES = (".py", ".pyw", ".py.txt", ".ipynb")
CLOSED = (
    ".rar",
    ".7z",
    ".tar",
    ".gz",
    ".tgz",
    ".pdf",
    ".doc",
    ".docx",
    ".rtf",
    ".pyc",
)
NOT_THEIRS = re.compile(
    r"\..*|__pycache__|__MACOSX|venv|site-packages|node_modules|cmu_graphics"
    r"|(eventBasedAnimation|cmu_112_graphics|cs112_\w+_linter).*\.py",
    re.IGNORECASE,
)


class Work(NamedTuple):
    name: str  # as the user knows it, through any zip
    path: Path
    problem: str = ""  # why it can't be read


def unzip(path: Path, folder: Path, room: int) -> int:
    """Give the bytes that it took. No name can lead out of the folder."""
    with zipfile.ZipFile(path) as archive:
        members = archive.infolist()
        size = sum(member.file_size for member in members)
        if size > room or len(members) > MOST_MEMBERS:
            raise ValueError(
                f"it holds over {MOST_UNZIPPED // 10**6} MB or {MOST_MEMBERS:,}"
                " files"
            )
        for member in members:
            name = PurePosixPath(member.filename.replace("\\", "/"))
            if name.is_absolute() or ".." in name.parts or ":" in name.parts[0]:
                raise ValueError(f"{member.filename!r} leads out of its folder")
            if not member.filename.endswith(("/", "\\")):
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                with (
                    archive.open(member) as source,
                    open(folder / name, "wb") as target,
                ):
                    shutil.copyfileobj(source, target)
    return size


class Search:
    """Zips are opened into folders that last as long as the stack."""

    def __init__(self, stack: ExitStack, skipped: Path | None = None) -> None:
        self.stack, self.room = stack, MOST_UNZIPPED
        self.visited = {os.path.realpath(skipped)} if skipped else set()

    def find(self, path: Path, name: str, nesting: int = 0) -> Iterator[Work]:
        if os.path.isdir(path):
            yield from self.findInFolder(path, name, nesting)
        elif path.name.lower().endswith(".zip") and os.path.isfile(path):
            yield from self.findInZip(path, name, nesting)
        elif path.name.lower().endswith(CLOSED):
            yield Work(
                name, path, "this kind of file can't be read; ask for the .py"
            )
        else:
            yield Work(name, path)

    def findInFolder(
        self, path: Path, name: str, nesting: int
    ) -> Iterator[Work]:
        if os.path.realpath(path) in self.visited:
            return
        self.visited.add(os.path.realpath(path))
        try:
            names = sorted(os.listdir(path))
        except OSError as error:
            yield Work(name, path, f"can't read it: {error.strerror}")
            return
        for inner in [] if "pyvenv.cfg" in names else names:
            isWork = inner.lower().endswith((*SOURCES, *CLOSED, ".zip"))
            if not NOT_THEIRS.fullmatch(inner) and (
                isWork or os.path.isdir(path / inner)
            ):
                yield from self.find(
                    path / inner, str(Path(name, inner)), nesting
                )

    def findInZip(self, path: Path, name: str, nesting: int) -> Iterator[Work]:
        folder = Path(self.stack.enter_context(TemporaryDirectory()))
        try:
            if nesting >= MOST_NESTING:
                raise ValueError("it is within too many others")
            self.room -= unzip(path, folder, self.room)
        except Exception as error:  # zipfile has many kinds, for damage
            yield Work(name, path, f"the zip was not opened: {error}")
            return
        found = list(self.findInFolder(folder, name, nesting + 1))
        yield from found or [
            Work(name, path, "there is no Python file in this zip")
        ]
