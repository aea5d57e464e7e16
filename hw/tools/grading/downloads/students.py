"""Makes the list of students, each with all that they handed in."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

from hw.tools.classwork import (
    ARCHIVES,
    CLOSED,
    CLUTTER,
    COURSE_FILES,
    MOST_FILES,
    MOST_NESTING,
    Search,
    Work,
    isArchive,
)
from hw.tools.grading.downloads.names import Upload, readPlainName, readUpload
from hw.tools.grading.downloads.programs import HANDIN, Student, readProgram
from hw.tools.problems import UserError

# Folders that students make, and that are no student's name.
USUAL = re.compile(
    r"(?i)[\W_\d]*(hw|tetris|solit|old|new|final|back|copy|src|code|lib|test"
    r"|asset|image|bonus|draft|attempt|version|playing-card|v\d).*"
)
Tree = dict[str, list[Work]]  # by the next part of their names


def branch(works: list[Work], depth: int) -> Tree:
    tree = defaultdict(list)
    for work in works:
        parts = work.name.split("/")
        if len(parts) > depth and parts[depth]:
            tree[parts[depth]].append(work)
    return tree


def isFolder(works: list[Work], depth: int) -> bool:
    return works[0].name.count("/") > depth


def isPacked(name: str, first: Work) -> bool:
    """An archive is listed as a folder, with itself as the first thing."""
    if first.name.endswith(f"{name}/"):
        return isArchive(name, first.path)
    return name.lower().endswith(ARCHIVES)


def isTheCourses(name: str) -> bool:
    return bool(COURSE_FILES.fullmatch(name)) or name == "playing-card-gifs"


def countGames(tree: Tree) -> int:
    """The most branches that hold one and the same game."""
    counts: Counter[str | None] = Counter()
    for works in tree.values():
        counts.update({readProgram(work).game for work in works} - {None})
    return max(counts.values(), default=0)


def isClass(tree: Tree, depth: int, isAlone: bool) -> bool:
    """Whether a folder holds students, and not one student's files."""
    files = {n: works for n, works in tree.items() if not isFolder(works, depth)}
    others = {n: works for n, works in tree.items() if not USUAL.fullmatch(n)}
    if any(map(HANDIN.fullmatch, files)):
        return False
    if 2 * sum(readUpload(name) is not None for name in tree) > len(tree):
        return True
    if countGames(files):
        return isAlone and countGames(others) > 1
    return len(others.keys() - files) > 1 if isAlone else countGames(others) > 1


def findUploads(
    tree: Tree, depth: int, section: str = ""
) -> Iterator[tuple[Upload, int, list[Work]]]:
    """With how many parts of each file's name aren't the student's own."""
    tree = {name: works for name, works in tree.items() if not isTheCourses(name)}
    uploads = {name: readUpload(name) for name in tree}
    people = {(u.student, u.name) for u in uploads.values() if u}
    names = Counter(student for student, _ in people)
    for name, works in tree.items():
        upload, inner = uploads[name], branch(works, depth + 1)
        if upload and names[upload.student] == 1:  # or the number is no id
            yield upload, depth, works
        elif isClass(inner, depth + 1, isAlone=len(tree) == 1):
            isSection = len(tree) > 1 and not USUAL.fullmatch(name)
            yield from findUploads(inner, depth + 1, section + f"{name}/" * isSection)
        else:
            isPlain = isFolder(works, depth) and not isPacked(name, works[0])
            upload = readPlainName(name, isPlain)
            yield (upload._replace(student=section + upload.student), depth, works)


def addFiles(student: Student, upload: Upload, depth: int, works: list[Work]) -> None:
    student.isLate |= upload.isLate
    for work in works:
        if not work.name.endswith("/"):
            inner = work.name.split("/")[depth + 1 :]
            own = "/".join(inner) or upload.own
            if not inner and own.lower().endswith(".py"):
                own = upload.getFirstName()
            elif not inner and upload.getFirstName() != own:  # or it may be meant
                student.files.setdefault(upload.getFirstName(), work)
            student.add(own, work, upload)


def gather(uploads: list[tuple[Upload, int, list[Work]]]) -> Student:
    """Only the last version of each file counts."""
    uploads.sort(key=lambda each: each[0].version)
    first, _, works = uploads[0]
    student = Student(first.student, first.name, works[0].name.rstrip("/"))
    latest = {upload.getFamily(): upload for upload, _, _ in uploads}
    for upload, depth, works in uploads:
        isPicture = upload.system == "canvas" and upload.own.lower().endswith(
            (".gif", ".png", ".jpg")
        )
        if upload.version == latest[upload.getFamily()].version or isPicture:
            addFiles(student, upload, depth, works)
        else:
            student.earlier.append(works[0].name.rstrip("/"))
    return student


def listStudents(works: list[Work], folder: str) -> list[Student]:
    """`folder` names the student, if the files are plainly all one's."""
    tree = branch(works, 0)
    shared = {w.name: w for name in filter(isTheCourses, tree) for w in tree[name]}
    byStudent = defaultdict(list)
    isOne = any(HANDIN.fullmatch(n) and not isFolder(tree[n], 0) for n in tree)
    if isOne and countGames(tree) < 2 and not any(map(readUpload, tree)):
        if all(USUAL.fullmatch(n) or not countGames({n: tree[n]}) for n in tree):
            return [gather([(Upload(folder, ""), -1, works)])]
    for upload, depth, some in findUploads(tree, 0):
        key = upload.student.lower() if upload.system else upload.student
        byStudent[key].append((upload, depth, some))
    students = [gather(byStudent[key]) for key in sorted(byStudent)]
    for student in students:
        student.shared = {n: w for n, w in shared.items() if n[-1] != "/"}
    return students


def findOwner(path: Path, search: Search) -> Student:
    """Make the student that one file belongs to. A name from a download brings their others."""
    upload = readUpload(path.name)
    if upload is None:
        return listFileWithNeighbors(path, search)
    names = sorted(os.listdir(path.parent), key=lambda name: (path.parent / name).is_dir())
    names = [n for n in names if (readUpload(n) or [""])[0] == upload.student]
    works = [work for n in names for work in search.find(path.parent / n, n, 1)]
    return listStudents(works, "")[0]


def listFileWithNeighbors(path: Path, search: Search) -> Student:
    """Make a student whose only program is this file. It may use the files that lie beside it."""
    names = sorted(os.listdir(path.parent), key=lambda name: (path.parent / name).is_dir())
    isNameless = HANDIN.fullmatch(path.name)
    name = path.parent.name if isNameless else readPlainName(path.name, False).student
    near = [n for n in names if not CLUTTER.fullmatch(n) and not n.lower().endswith(ARCHIVES)]
    found = (work for n in near for work in search.find(path.parent / n, n, MOST_NESTING))
    works = [w for w in islice(found, 2 * MOST_FILES) if w.name != path.name and not w.problem]
    student = gather([(Upload(name, ""), -1, [Work(path.name, path), *works])])
    student.only = path.name
    return student


def findStudents(source: Path, stack: ExitStack, skipped: Path | None = None) -> list[Student]:
    if not source.exists():
        raise UserError(f"there is no {source}")
    search, path = Search(stack, skipped), Path(os.path.abspath(source))
    if not path.is_dir() and (readUpload(path.name) or not isArchive(path.name, path)):
        if path.name.lower().endswith(CLOSED):
            raise UserError(f"{source}: unpack it first; only a zip or a tar is read")
        return [findOwner(path, search)]
    works = list(search.find(path, ""))
    for work in works:
        if work.name == "":
            raise UserError(f"{source}: {work.problem}")
    students = listStudents(works, readPlainName(path.name, path.is_dir()).student)
    if not students:
        raise UserError(f"{source}: there is nobody's work in it")
    return students
