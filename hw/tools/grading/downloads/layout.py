"""Works out which folders of a download are students, and which only hold students."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from hw.tools.classwork import ARCHIVES, COURSE_FILES, Work, isArchive
from hw.tools.grading.downloads.names import Upload, listReadings, readPlainName, readUploads
from hw.tools.judging import HAND_IN_NAME, findNumberedGame, readProgram

# The folders that students make for themselves. None of these is a student's name.
STUDENTS_OWN_FOLDER = re.compile(
    r"(?i)[\W_\d]*(hw|tetris|solit|old|new|final|back|copy|src|code|lib|test"
    r"|asset|image|bonus|draft|attempt|version|playing-card|v\d).*"
)


class Parcel(NamedTuple):
    """One upload, and all that is in it."""

    upload: Upload
    works: list[Work]
    depth: int  # how many parts of each work's name come before the student's own

    def getName(self) -> str:
        """Return its name in the download."""
        return self.works[0].name.rstrip("/")

    def holdsGame(self) -> bool:
        """Whether it is named after either assignment, or has a program of either game."""
        return bool(findNumberedGame(self.upload.ownName) or any(map(mayBeGame, self.works)))

    def isFolderAtTop(self) -> bool:
        return self.depth == 1 and self.works[0].name.endswith("/") and self.works[0].path.is_dir()


def mayBeGame(work: Work) -> bool:
    name = work.name.rpartition("/")[2]
    isNamed = HAND_IN_NAME.fullmatch(name) and name.lower().endswith(".py")
    return bool(isNamed or work.isOurTrouble or readProgram(work, name).looksLike)


def isCourseFile(name: str) -> bool:
    return bool(COURSE_FILES.fullmatch(name)) or name == "playing-card-gifs"


class Folder:
    """A folder or an archive in a download. `entries` has all that is in each of its entries."""

    def __init__(self, works: list[Work], depth: int) -> None:
        self.depth = depth  # how many parts its own name has
        self.entries: dict[str, list[Work]] = defaultdict(list)
        for work in works:
            parts = work.name.split("/")
            if len(parts) > depth and parts[depth]:
                self.entries[parts[depth]].append(work)

    def isFile(self, name: str) -> bool:
        return self.entries[name][0].name.count("/") <= self.depth

    def isPlainFolder(self, name: str) -> bool:
        """Whether this is a real folder, and not an archive.

        An archive is listed like a folder, but with the archive itself as its first work.
        """
        first = self.entries[name][0]
        if first.name.endswith(f"{name}/"):
            return not isArchive(name, first.path)
        return not self.isFile(name) and not name.lower().endswith(ARCHIVES)

    def countCopies(self, names: list[str]) -> int:
        """Count the most of these entries that hold one and the same game."""
        counts: Counter[str | None] = Counter()
        for name in names:
            programs = [readProgram(work, work.name) for work in self.entries[name]]
            counts.update({each.looksLike or each.namedFor for each in programs} - {None})
        return max(counts.values(), default=0)

    def hasHandInFile(self) -> bool:
        return any(HAND_IN_NAME.fullmatch(name) and self.isFile(name) for name in self.entries)

    def listPossibleStudents(self) -> list[str]:
        return [name for name in self.entries if not STUDENTS_OWN_FOLDER.fullmatch(name)]

    def isOneStudent(self) -> bool:
        """Whether a whole download is plainly just one student's files."""
        return (
            self.hasHandInFile()
            and self.countCopies(list(self.entries)) < 2
            and not any(map(listReadings, self.entries))
            and self.countCopies(self.listPossibleStudents()) == 0
        )

    def isClass(self, isOnlyEntry: bool) -> bool:
        """Whether it holds students. That is likelier if there is nothing beside it."""
        if self.hasHandInFile():
            return False
        if 2 * len(list(filter(listReadings, self.entries))) > len(self.entries):
            return True
        students = self.listPossibleStudents()
        if self.countCopies(list(filter(self.isFile, self.entries))):
            return isOnlyEntry and self.countCopies(students) > 1
        if isOnlyEntry:
            return len([name for name in students if not self.isFile(name)]) > 1
        return self.countCopies(students) > 1

    def listParcels(self, section: str = "") -> Iterator[Parcel]:
        """List the uploads in a class. `section` goes before each plain student's name."""
        uploads = readUploads([name for name in self.entries if not isCourseFile(name)])
        people = {(each.student, each.studentName) for each in uploads.values() if each}
        namesForId = Counter(student for student, _ in people)
        for name, upload in uploads.items():
            works = self.entries[name]
            inner = Folder(works, self.depth + 1)
            # In ann_15_112_x.py and bo_15_112_x.py, the number is no Canvas id.
            if upload and namesForId[upload.student] == 1:
                yield Parcel(upload, works, self.depth + 1)
            elif inner.isClass(isOnlyEntry=len(uploads) == 1):
                isSection = len(uploads) > 1 and not STUDENTS_OWN_FOLDER.fullmatch(name)
                yield from inner.listParcels(f"{section}{name}/" if isSection else section)
            else:
                plain = readPlainName(name, self.isPlainFolder(name))
                yield Parcel(plain._replace(student=section + plain.student), works, self.depth + 1)
