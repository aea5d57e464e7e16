"""Lists the files in a folder, a zip or a tar, for check, grade and open.

A file's name and its path are kept apart. So nothing is ever written under a
name that came from an archive, and no name can stop the others.
"""

import os
import re
import shutil
import stat
import sys
import tarfile
import time
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from functools import partial
from itertools import count, islice, takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from hw.files import isDiskTrouble

MOST_BYTES = 100_000_000  # from one student
MOST_FILES = 2_000
FILE_CHARGE = 4_000  # the bytes that each file counts for as it is unpacked, besides its size
MOST_NESTING = 10
OWN_ROOM_NESTING = 3  # an archive that lies deeper shares the room of the one around it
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
LINK = "it is a link that leads out of the hand-in"

Member = tuple[str, int, float, Any]  # its name, its size, its date, and what opens it


class Work(NamedTuple):
    """One file or folder that was found."""

    name: str  # with / between its parts, through any archive; a folder's ends with /
    path: Path
    problem: str = ""  # why it can't be read
    isDamaged: bool = False  # so another copy of it may be whole
    isOurTrouble: bool = False  # the problem is this computer's or the download's


def isLink(path: Path) -> bool:
    """Whether a path is a symbolic link, or a junction on Windows."""
    if sys.platform == "win32":
        kinds = stat.IO_REPARSE_TAG_SYMLINK, stat.IO_REPARSE_TAG_MOUNT_POINT
        return os.path.lexists(path) and os.lstat(path).st_reparse_tag in kinds
    return os.path.islink(path)


def looksLikeReport(folder: Path) -> bool:
    return os.path.isfile(folder / "results.jsonl") and os.path.isdir(folder / "files")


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
    """Lists files, unpacking archives into a folder that is removed when the stack closes.

    Unless followsLinks, a link is listed with the problem LINK. See followInnerLinks.
    """

    def __init__(
        self, stack: ExitStack, skipped: Path | None = None, followsLinks: bool = False
    ) -> None:
        self.folder = Path(stack.enter_context(TemporaryDirectory()))
        self.numbers = count()
        self.above = [os.path.realpath(skipped)] if skipped else []
        self.followsLinks = followsLinks
        self.unpacked: Counter[str] = Counter()  # bytes of each kind, from the present archive

    def find(self, path: Path, name: str, nesting: int = 0) -> Iterator[Work]:
        """Yield everything at a path, including the contents of folders and archives."""
        try:
            if nesting and not self.followsLinks and isLink(path):
                yield Work(name, path, LINK)
            elif path.is_dir():
                yield from self.findInFolder(path, name, nesting)
            elif not path.is_file():
                yield Work(
                    name, path, "it is not an ordinary file" if os.path.lexists(path) else ""
                )
            else:
                path.open("rb").close()
                if isArchive(name or path.name, path):
                    yield from self.findInArchive(path, name, nesting)
                else:
                    yield Work(name, path)
        except OSError as error:
            if isDiskTrouble(error):
                raise
            yield Work(name, path, f"can't read it: {error.strerror}", isOurTrouble=True)

    def findInFolder(self, path: Path, name: str, nesting: int) -> Iterator[Work]:
        real = Path(os.path.realpath(path))
        leadsUp = path.is_symlink() and real in path.parent.resolve().parents
        if str(real) in self.above or (nesting and (leadsUp or looksLikeReport(path))):
            return
        names = set(os.listdir(path))
        yield Work(name + "/", path)
        self.above.append(str(real))
        for inner in sorted(names - IN_A_VENV if "pyvenv.cfg" in names else names):
            if not CLUTTER.fullmatch(inner):
                yield from self.find(path / inner, join(name, inner), max(nesting, 1))
        self.above.pop()

    def findInArchive(self, path: Path, name: str, nesting: int) -> Iterator[Work]:
        """List an archive's files. One inside the download is one student's, so it has limits."""
        outer = self.unpacked
        if nesting < OWN_ROOM_NESTING:
            self.unpacked = Counter()
        self.unpacked["archive"] -= path.stat().st_size  # those inside it only count as they grow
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
                    elif nesting > 0 and not self.takeRoom(work.name, size):
                        yield work._replace(problem="it is over the size limit")
                    else:
                        yield from self.unpack(work, date, opener, nesting)
        except Exception as error:  # these modules have many kinds, for damage
            if isDiskTrouble(error):
                raise
            yield Work(name, path, f"the archive can't be read: {error}", isDamaged=True)
        self.unpacked = outer

    def takeRoom(self, name: str, size: int) -> bool:
        """Count a member against the limit, if it fits.

        Programs and inner archives each have their own room, so no other files can crowd them out.
        """
        name = name.lower().rpartition("/")[2]
        kind = "other"
        if name.endswith(ARCHIVES):
            kind = "archive"
        elif name.startswith("hw6") or "@" in name:
            kind = "named as a hand-in"
        elif name.endswith(SOURCES):
            kind = "source"
        total = self.unpacked[kind] + size + FILE_CHARGE
        if total <= MOST_BYTES:
            self.unpacked[kind] = total
        return total <= MOST_BYTES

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
            if isDiskTrouble(error):
                raise
            problem = "it is damaged, or locked by a password"
            if nesting == 0:
                yield work._replace(problem=f"{problem}. Download it again", isOurTrouble=True)
            else:
                yield work._replace(problem=problem, isDamaged=True)
        else:
            with suppress(OSError, OverflowError):
                os.utime(work.path, (date, date))
            yield from self.find(work.path, work.name, nesting + 1)


def followInnerLinks(works: list[Work]) -> list[Work]:
    """Replace each link among one hand-in's works with the files among them that it leads to."""
    links = [work for work in works if work.problem == LINK]
    files = [work for work in works if links and not work.problem and work.name[-1] != "/"]
    realPaths = [Path(os.path.realpath(work.path)) for work in files]
    followed = [work for work in works if work.problem != LINK]
    for link in links:
        target = Path(os.path.realpath(link.path))
        inner = [
            Work(join(link.name, *path.relative_to(target).parts), path)
            for path in realPaths
            if path.is_relative_to(target) and not link.path.parent.resolve().is_relative_to(target)
        ]
        followed += inner or [link]
    return followed


def listFilesBeside(path: Path) -> list[Work]:
    """List a file, and then what is in its folder. Archives are left out."""
    names = os.listdir(path.parent)
    names.sort(key=lambda name: (not name.endswith(".py"), (path.parent / name).is_dir()))
    with ExitStack() as stack:
        search = Search(stack)
        works = (
            work
            for name in names
            if not CLUTTER.fullmatch(name) and not name.lower().endswith(ARCHIVES)
            for work in search.find(path.parent / name, name, MOST_NESTING)
        )
        others = followInnerLinks(list(islice(works, 2 * MOST_FILES)))
    return [Work(path.name, path), *[w for w in others if w.name != path.name and not w.problem]]
