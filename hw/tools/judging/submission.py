"""A student's program with the files that go with it, and how to copy them."""

import filecmp
import os
import re
import shutil
from pathlib import Path
from typing import NamedTuple

from hw.files import ANSWERS, ROOT, isDiskTrouble
from hw.tools.classwork import MOST_BYTES, MOST_FILES, Work, listFilesBeside
from hw.tools.judging.sourceFiles import SourceFile, readProgram

LONGEST_NAME = 200  # bytes in one part of a path


class Submission(NamedTuple):
    files: dict[str, Path]  # by their paths as the student had them
    name: str  # the program's, among those
    program: SourceFile
    game: str  # what it is to be judged as
    missing: list[str]  # the student's files that are damaged, links, or over the limits
    courseFiles: dict[str, Path]  # these go beside the program, unless the student has their own
    isLoose: bool = False  # it lay among other files, of which it only has those that it imports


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
    stub = ANSWERS / "eventBasedAnimation.py"
    return getSize(path) == getSize(stub) and filecmp.cmp(path, stub, shallow=False)


def makeSubmission(works: dict[str, Work], name: str, program: SourceFile, game: str) -> Submission:
    """Make a submission of the files that fit the limits.

    The program always does. Next come the Python files near it, and then the smallest others.
    """

    def rank(each: str) -> tuple[bool, bool, int]:
        isHelper = each.endswith(".py") and each.count("/") <= name.count("/") + 1
        return each != name, not isHelper, getSize(files[each].path)

    files = {each: work for each, work in works.items() if not isFrameworkStub(work.path)}
    submission = Submission({}, name, program, game, [], {})
    room = MOST_BYTES
    for each in sorted(files, key=rank):
        size = getSize(files[each].path) if each != name else 0
        if files[each].problem or size > room or len(submission.files) == MOST_FILES:
            submission.missing.append(each)
        else:
            room -= size
            submission.files[each] = files[each].path
    return submission


def readFolder(file: Path, game: str) -> Submission:
    """Make a submission of a file and the others in its folder."""
    works = {work.name: work for work in listFilesBeside(file) if not work.name.endswith("/")}
    program = readProgram(works[file.name], file.name, isChosen=True)
    return makeSubmission(works, file.name, program, game)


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


def copyAll(folder: Path, files: dict[str, Path]) -> list[str]:
    """Copy files into a folder. Return the names that it can't have, as when one is in the way."""
    unfit = []
    for name, path in files.items():
        try:
            copyTo(folder, name, path)
        except OSError as error:
            if isDiskTrouble(error) or error.filename == str(path):
                raise
            unfit.append(name)
    return unfit


def copySubmission(submission: Submission, folder: Path) -> tuple[Path, list[str]]:
    """Copy a submission. Return the program's path, and the student's files that are left out."""
    program = copyTo(folder, submission.name, submission.files[submission.name])
    unfit = copyAll(folder, submission.files)
    copyAll(program.parent, submission.courseFiles)
    return program, submission.missing + unfit
