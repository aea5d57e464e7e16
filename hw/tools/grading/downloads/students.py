"""Lists the students in a download, each with the latest version of all that they handed in."""

import os
import sys
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from hw.tools.classwork import (
    CLOSED,
    Search,
    Work,
    followInnerLinks,
    isArchive,
    isLink,
)
from hw.tools.gameNames import ASSIGNMENTS
from hw.tools.grading.downloads.layout import Folder, Parcel, isCourseFile, mayBeGame
from hw.tools.grading.downloads.names import (
    Upload,
    listReadings,
    readPlainName,
    readUploads,
    tidyStudent,
)
from hw.tools.judging import HAND_IN_NAME, findImported
from hw.tools.problems import UserError

PICTURES = (".gif", ".png", ".jpg")
PERSONAL_FOLDERS = ("downloads", "desktop", "documents")


@dataclass
class Student:
    """One student's files. Each goes by its own name: its path as the student had it."""

    id: str
    name: str  # if the download has one besides the id
    place: str  # the name in the download of their first upload
    files: dict[str, Work] = field(default_factory=dict)
    uploads: dict[str, Upload] = field(default_factory=dict)  # the one that each file came in
    courseFiles: dict[str, Work] = field(default_factory=dict)  # from the top of the download
    earlier: list[str] = field(default_factory=list)  # the uploads that later ones have replaced
    doubled: list[str] = field(default_factory=list)  # the files that came twice
    chosenFile: str = ""  # the only one to judge, if the user named a file
    isLoose: bool = False  # their program lay among files that aren't theirs

    def listPlaces(self) -> list[str]:
        """List the names in the download of all that is theirs."""
        return [self.place, *[work.name for work in self.files.values()], *self.earlier]

    def addParcel(self, parcel: Parcel) -> None:
        upload = parcel.upload
        for work in followInnerLinks(parcel.works):
            if work.name.endswith("/"):
                continue
            ownName = "/".join(work.name.split("/")[parcel.depth :])
            if not ownName:  # the upload is this one file
                ownName = upload.ownName
                if ownName.lower().endswith(".py"):
                    ownName = upload.getOriginalName()
                elif upload.getOriginalName() != ownName:  # card-1.gif may be its real name
                    self.files.setdefault(upload.getOriginalName(), work)
            if ownName in self.uploads:
                self.doubled.append(self.files[ownName].name)
            self.files[ownName] = work
            self.uploads[ownName] = upload


def makeStudent(parcels: list[Parcel]) -> Student:
    """Make a student from their uploads. Only the last version of each counts."""
    parcels = sorted(parcels, key=lambda parcel: parcel.upload.version)
    first = parcels[0]
    student = Student(first.upload.student, first.upload.studentName, first.getName())
    lastVersions = {parcel.upload.getFamily(): parcel.upload.version for parcel in parcels}
    for parcel in parcels:
        upload = parcel.upload
        # On Canvas, card-1.gif and card-2.gif are two pictures, and not two versions.
        isPicture = upload.system == "canvas" and upload.ownName.lower().endswith(PICTURES)
        if upload.version == lastVersions[upload.getFamily()] or isPicture:
            student.addParcel(parcel)
        else:
            student.earlier.append(parcel.getName())
    return student


class Listing(NamedTuple):
    """What a download holds."""

    students: list[Student]
    passedOver: list[str]  # the names of what only lies among the hand-ins


def isPersonalFolder(path: Path) -> bool:
    """Whether this is a folder where a grader keeps all sorts of things."""
    return path.name.lower() in PERSONAL_FOLDERS or path.resolve() == Path.home().resolve()


def dropClutter(parcels: list[Parcel], isPersonal: bool) -> list[Parcel]:
    """Keep the parcels that are hand-ins.

    In a folder of the grader's own, each must hold a game. So must any plain name among Autolab's
    or Canvas's. Anywhere else, a student with no game is still a student.
    """
    if not isPersonal and len({bool(parcel.upload.system) for parcel in parcels}) < 2:
        return parcels
    games = {parcel.upload.getHandIn() for parcel in parcels if parcel.holdsGame()}
    uploads = [parcel.upload for parcel in parcels]
    if not isPersonal and not any(each.system and each.getHandIn() in games for each in uploads):
        return parcels
    return [
        parcel
        for parcel, upload in zip(parcels, uploads)
        if upload.getHandIn() in games or (upload.system and not isPersonal)
    ]


def listStudents(works: list[Work], downloadName: str, isPersonal: bool = False) -> Listing:
    """List the students. If there is plainly only one, they are named after the download."""
    top = Folder(works, 0)
    if not isPersonal and top.isOneStudent():
        return Listing([makeStudent([Parcel(Upload(downloadName, ""), works, 0)])], [])
    found = list(top.listParcels())
    kept = dropClutter(found, isPersonal)
    parcels = defaultdict(list)
    for parcel in kept:
        if isPersonal and parcel.isFolderAtTop():  # it may be the grader's own, with a game in it
            games = list(filter(mayBeGame, parcel.works))
            parcel = parcel._replace(works=[parcel.works[0], *games])
        parcels[parcel.upload.student].append(parcel)
    courseFiles = {
        work.name: work
        for name in filter(isCourseFile, top.entries)
        for work in top.entries[name]
        if not work.name.endswith("/") and not work.problem
    }
    students = [makeStudent(parcels[student]) for student in sorted(parcels)]
    for student in students:
        student.courseFiles = courseFiles
    keptNames = {parcel.getName() for parcel in kept}
    return Listing(students, [p.getName() for p in found if p.getName() not in keptNames])


def findBeside(folder: Path, name: str) -> Path | None:
    """Find a file by its path in a folder, unless the way to it has a link."""
    steps = [folder / each for each in [Path(name), *Path(name).parents[:-1]]]
    return folder / name if os.path.isfile(folder / name) and not any(map(isLink, steps)) else None


def addImported(student: Student, folder: Path) -> Student:
    """Give the student's files that lie loose in a folder the modules there that they import."""
    for ownName, work in list(student.files.items()):
        if work.problem or work.name.count("/") > ownName.count("/") + 1:
            continue  # it is in the folder of a whole class
        if not work.path.is_relative_to(folder):
            continue  # it came in an archive
        student.isLoose = True
        start = ownName.removesuffix(ownName.rpartition("/")[2])
        for name, path in findImported(work.path, partial(findBeside, work.path.parent)).items():
            isPythons = Path(name).parts[0].removesuffix(".py") in sys.stdlib_module_names
            problem = "it has the name of one of Python's own modules" if isPythons else ""
            student.files.setdefault(start + name, Work(start + name, path, problem))
    return student


def makeStudentForFile(path: Path) -> Student:
    """Make a student whose only program is this file."""
    isSecondCopy = isPersonalFolder(path.parent) and path.stem.lower() not in ASSIGNMENTS.values()
    if HAND_IN_NAME.fullmatch(path.name) and not isSecondCopy:
        name = tidyStudent(path.parent.name)
    else:
        name = readPlainName(path.name, isFolder=False).student
    student = makeStudent([Parcel(Upload(name, ""), [Work(path.name, path)], 0)])
    student.chosenFile = path.name
    return student


def makeStudentForUpload(path: Path, search: Search) -> Student:
    """Make the student of one file from Autolab or Canvas, with the rest of that hand-in."""
    uploads = {name: each for name, each in readUploads(os.listdir(path.parent)).items() if each}
    parcels = []
    for name, upload in uploads.items():
        if upload.getHandIn() == uploads[path.name].getHandIn():
            parcels.append(Parcel(upload, list(search.find(path.parent / name, name, 1)), 1))
    return makeStudent(parcels)


def findStudents(source: Path, stack: ExitStack, skipped: Path | None = None) -> Listing:
    """List the students in a folder, an archive or a file. The stack holds their files."""
    if not source.exists():
        raise UserError(f"there is no {source}")
    if not os.access(source, os.R_OK):
        raise UserError(f"{source}: you don't have permission to read it")
    search = Search(stack, skipped)
    path = Path(os.path.abspath(source))
    isUpload = bool(listReadings(path.name))
    if not path.is_dir() and (isUpload or not isArchive(path.name, path)):
        if isLink(path) and not path.resolve().is_relative_to(path.parent.resolve()):
            raise UserError(f"{source} is a link. If {path.resolve()} is the hand-in, name that.")
        if not isUpload and path.name.lower().endswith(CLOSED):
            raise UserError(f"{source}: unpack it first; only a zip or a tar is read")
        student = makeStudentForUpload(path, search) if isUpload else makeStudentForFile(path)
        return Listing([addImported(student, path.parent)], [])

    works = list(search.find(path, ""))
    for work in works:
        if work.name == "":
            raise UserError(f"{source}: {work.problem}. Download it again.")
    isPersonal = isPersonalFolder(path)
    listing = listStudents(works, readPlainName(path.name, path.is_dir()).student, isPersonal)
    if not listing.students:
        raise UserError(f"{source}: there is nobody's work in it")
    for student in listing.students if isPersonal else []:
        addImported(student, path)
    return listing
