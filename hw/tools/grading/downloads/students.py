"""Lists the students in a download, each with the latest version of all that they handed in."""

import os
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from hw.tools.classwork import (
    CLOSED,
    Search,
    Work,
    isArchive,
    listFilesBeside,
)
from hw.tools.grading.downloads.layout import Folder, Parcel, isCourseFile
from hw.tools.grading.downloads.names import (
    Upload,
    listReadings,
    readPlainName,
    readUploads,
    tidyStudent,
)
from hw.tools.judging.sourceFiles import HAND_IN_NAME
from hw.tools.problems import UserError

PICTURES = (".gif", ".png", ".jpg")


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

    def listPlaces(self) -> list[str]:
        """List the names in the download of all that is theirs."""
        return [self.place, *[work.name for work in self.files.values()], *self.earlier]

    def addParcel(self, parcel: Parcel) -> None:
        upload = parcel.upload
        for work in parcel.works:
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


def listStudents(works: list[Work], downloadName: str) -> list[Student]:
    """List the students. If there is plainly only one, they are named after the download."""
    top = Folder(works, 0)
    if top.isOneStudent():
        return [makeStudent([Parcel(Upload(downloadName, ""), works, 0)])]
    parcels = defaultdict(list)
    for parcel in top.listParcels():
        parcels[parcel.upload.student].append(parcel)
    courseFiles = {
        work.name: work
        for name in filter(isCourseFile, top.entries)
        for work in top.entries[name]
        if not work.name.endswith("/")
    }
    students = [makeStudent(parcels[student]) for student in sorted(parcels)]
    for student in students:
        student.courseFiles = courseFiles
    return students


def makeStudentForFile(path: Path, skipped: Path | None) -> Student:
    """Make a student whose only program is this file. It may use the files that lie beside it.

    If it is named after a person, as ann.py is, then other games there are her classmates'.
    """
    works = listFilesBeside(path, skipped)
    if HAND_IN_NAME.fullmatch(path.name):
        name = tidyStudent(path.parent.name)
    else:
        name = readPlainName(path.name, isFolder=False).student
    folder = Folder(works, 0)
    people = folder.listPossibleStudents()
    if path.name in people and path.stem != "main" and folder.countCopies([path.name]):
        classmates = [each for each in people if each != path.name and folder.countCopies([each])]
        works = [work for work in works if work.name.partition("/")[0] not in classmates]
    student = makeStudent([Parcel(Upload(name, ""), works, 0)])
    student.chosenFile = path.name
    return student


def makeStudentForUpload(path: Path, search: Search) -> Student:
    """Make the student of one file from Autolab or Canvas, with their other uploads beside it."""
    uploads = readUploads(os.listdir(path.parent))
    owners = {name: upload.student for name, upload in uploads.items() if upload}
    parcels = []
    for name, upload in uploads.items():
        if upload and upload.student == owners[path.name]:
            parcels.append(Parcel(upload, list(search.find(path.parent / name, name, 1)), 1))
    return makeStudent(parcels)


def requireReadable(path: Path) -> None:
    """Stop at a file that we have no permission to read, which is no fault of its student's."""
    if os.path.exists(path) and not os.access(path, os.R_OK):
        raise UserError(f"{path}: you don't have permission to read it")


def findStudents(source: Path, stack: ExitStack, skipped: Path | None = None) -> list[Student]:
    """List the students in a folder, an archive or a file. The stack holds their files."""
    if not source.exists():
        raise UserError(f"there is no {source}")
    requireReadable(source)
    search = Search(stack, skipped)
    path = Path(os.path.abspath(source))
    isUpload = bool(listReadings(path.name))
    if not path.is_dir() and (isUpload or not isArchive(path.name, path)):
        if isUpload:
            return [makeStudentForUpload(path, search)]
        if path.name.lower().endswith(CLOSED):
            raise UserError(f"{source}: unpack it first; only a zip or a tar is read")
        return [makeStudentForFile(path, skipped)]

    works = list(search.find(path, ""))
    for work in works:
        if work.name == "":
            raise UserError(f"{source}: {work.problem}. Download it again.")
        requireReadable(work.path)
    students = listStudents(works, readPlainName(path.name, path.is_dir()).student)
    if not students:
        raise UserError(f"{source}: there is nobody's work in it")
    return students
