"""Lists the files in a folder, a zip or a tar, for check, grade and open.

A file's name and its path are kept apart. So nothing is ever written under a
name that came from an archive, and no name can stop the others.
"""

import os
import re
import shutil
import tarfile
import time
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from functools import partial
from itertools import count, islice, takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from hw.saving.files import isDiskTrouble

MOST_BYTES = 100_000_000  # from one student
MOST_FILES = 2_000
MOST_NESTING = 3
ENOUGH_BYTES = 100_000  # to tell what kind a file is
SIGNS_OF_PYTHON = r"(?m)^(import|from|def) "
SOURCES = (".py", ".pyw", ".py.txt", ".ipynb")
ARCHIVES = (".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz")
CLOSED = tuple(".rar .7z .gz .pdf .doc .docx .rtf .pyc".split())
COURSE_FILES = re.compile(r"(?i)(eventBasedAnimation|cmu_112_graphics|cs112_\w+_linter).*\.py")
CLUTTER = re.compile(
    r"(?i)\.[^.].*|__pycache__|__MACOSX|venv|site-packages|node_modules"
    r"|cmu_graphics|Thumbs\.db|desktop\.ini"
)
IN_A_VENV = {"bin", "Scripts", "include", "lib64", "share", "pyvenv.cfg"}

Member = tuple[str, int, float, Any]  # its name, its size, its date, and what opens it


class Work(NamedTuple):
    """One file or folder that was found."""

    name: str  # with / between its parts, through any archive; a folder's ends with /
    path: Path
    problem: str = ""  # why it can't be read
    isDamaged: bool = False  # so another copy of it may be whole


def holdsPython(path: Path) -> bool:
    """Whether a file is Python, whatever it is called."""
    with suppress(OSError), open(path, "rb") as file:
        start = file.read(ENOUGH_BYTES)
        return b"\0" not in start and bool(re.search(SIGNS_OF_PYTHON.encode(), start))
    return False


def isArchive(name: str, path: Path) -> bool:
    """Whether a file is a zip or a tar. Autolab gives any file its own name, such as handin.c."""
    name = name.lower().rpartition("/")[2]
    if name.endswith(ARCHIVES):
        return not holdsPython(path)
    if ("@" in name or name.endswith((".c", ".py"))) and path.is_file() and not holdsPython(path):
        with suppress(OSError, EOFError):
            return zipfile.is_zipfile(path) or tarfile.is_tarfile(path)
    return False


def listMembers(path: Path, stack: ExitStack) -> Iterator[Member]:
    """Yield each member of a zip or a tar. A folder's name ends with /."""
    if not zipfile.is_zipfile(path) or tarfile.is_tarfile(path):
        if not tarfile.is_tarfile(path):
            raise ValueError("it is damaged, or it isn't a zip or a tar")
        tar = stack.enter_context(tarfile.open(path))
        for part in tar:
            opener = partial(tar.extractfile, part) if part.isfile() else None
            name = part.name + "/" if part.isdir() else part.name
            yield name, part.size, part.mtime, opener
        return
    archive = stack.enter_context(zipfile.ZipFile(path))
    if min([member.header_offset for member in archive.infolist()], default=0) != 0:
        raise ValueError("it has been cut short")  # and what was found is a zip within it
    for member in archive.infolist():
        name = member.filename
        isMarkedUtf8 = member.flag_bits & 0x800
        with suppress(UnicodeError):  # most are in UTF-8, but don't say so
            name = name if isMarkedUtf8 else name.encode("cp437").decode()
        date = time.mktime((*member.date_time, 0, 0, -1))
        yield name, member.file_size, date, partial(archive.open, member)


def join(*names: str) -> str:
    """Join the parts of a name with /. Bytes that aren't text are written as escapes."""
    name = "/".join(filter(None, names))
    return name.encode(errors="backslashreplace").decode()


class Search:
    """Lists files, unpacking archives into a folder that is removed when the stack closes."""

    def __init__(self, stack: ExitStack, skipped: Path | None = None) -> None:
        self.folder = Path(stack.enter_context(TemporaryDirectory()))
        self.numbers = count()
        self.above = [os.path.realpath(skipped)] if skipped else []

    def find(self, path: Path, name: str, nesting: int = 0) -> Iterator[Work]:
        """Yield everything at a path, including the contents of folders and archives."""
        if os.path.isdir(path):
            yield from self.findInFolder(path, name, nesting)
        elif not os.path.isfile(path):
            problem = "it is not an ordinary file" if os.path.lexists(path) else ""
            yield Work(name, path, problem)
        elif isArchive(name or path.name, path):
            yield from self.findInArchive(path, name, nesting)
        else:
            yield Work(name, path)

    def findInFolder(self, path: Path, name: str, nesting: int) -> Iterator[Work]:
        real = Path(os.path.realpath(path))
        leadsUp = path.is_symlink() and real in path.parent.resolve().parents
        if str(real) in self.above or (leadsUp and nesting):
            return
        try:
            names = set(os.listdir(path))
        except OSError as error:
            yield Work(name, path, f"can't read it: {error.strerror}")
            return
        yield Work(name + "/", path)
        self.above.append(str(real))
        for inner in sorted(names - IN_A_VENV if "pyvenv.cfg" in names else names):
            if not CLUTTER.fullmatch(inner):
                yield from self.find(path / inner, join(name, inner), max(nesting, 1))
        self.above.pop()

    def findInArchive(self, path: Path, name: str, nesting: int) -> Iterator[Work]:
        """List an archive's files. One inside the download is one student's, so it has limits."""
        room = MOST_BYTES
        files = 0
        yield Work(name + "/", path)
        try:
            if nesting >= MOST_NESTING:
                raise ValueError("it is nested inside too many other archives")
            with ExitStack() as stack:
                for inner, size, date, opener in listMembers(path, stack):
                    work = self.nameMember(name, inner)
                    if work.name.endswith("/"):
                        yield work
                    elif opener is None:
                        yield work._replace(problem="it is only a link")
                    elif size > room or files == MOST_FILES:
                        yield work._replace(problem="it is over the size limit")
                    else:
                        if nesting > 0:
                            room -= size
                            files += 1
                        yield from self.unpack(work, date, opener, nesting)
        except Exception as error:  # these modules have many kinds, for damage
            if isDiskTrouble(error):
                raise
            yield Work(name, path, f"the archive can't be read: {error}", isDamaged=True)

    def nameMember(self, archive: str, name: str) -> Work:
        """Choose a member's name and temporary path. Clutter is listed as its parent folder."""
        parts = [part for part in re.split(r"[/\\]", name) if part.strip(".")]
        kept = list(takewhile(lambda part: not CLUTTER.fullmatch(part), parts))
        isFolder = kept != parts or not kept or name.endswith(("/", "\\"))
        ending = ".ipynb" if name.lower().endswith(".ipynb") else ""  # for readText
        path = self.folder / f"{next(self.numbers)}{ending}"
        fullName = join(archive, *kept)
        return Work(fullName + "/" if isFolder else fullName, path)

    def unpack(self, work: Work, date: float, opener: Any, nesting: int) -> Iterator[Work]:
        try:
            with opener() as source, open(work.path, "wb") as target:
                shutil.copyfileobj(source, target)
        except Exception as error:
            if isDiskTrouble(error) or nesting == 0:  # a whole download is good, or it is not
                raise
            yield work._replace(problem="it is damaged, or locked by a password", isDamaged=True)
        else:
            with suppress(OSError, OverflowError):
                os.utime(work.path, (date, date))
            yield from self.find(work.path, work.name, nesting + 1)


def listFilesBeside(path: Path, skipped: Path | None = None) -> list[Work]:
    """List a file, and then what is in its folder. Archives are left out, and so is `skipped`."""
    names = os.listdir(path.parent)
    names.sort(key=lambda name: (not name.endswith(".py"), (path.parent / name).is_dir()))
    with ExitStack() as stack:
        search = Search(stack, skipped)
        works = (
            work
            for name in names
            if not CLUTTER.fullmatch(name) and not name.lower().endswith(ARCHIVES)
            for work in search.find(path.parent / name, name, MOST_NESTING)
        )
        others = [w for w in islice(works, 2 * MOST_FILES) if w.name != path.name and not w.problem]
    return [Work(path.name, path), *others]
