"""What the name of a file or a folder in a download says about whose it is."""

import re
from typing import NamedTuple

AUTOLAB = r"(?P<id>[^@]+@[^_@]+)_(?P<version>\d{1,18})_(?P<own>.+)"
# With underscores in the hand-in's name, Autolab puts the email before its last two parts.
AUTOLAB_SPLIT = r"(\d{1,18})_((?:(?:hw_?6?c?|tetris|solitaire)_)*)([^@]+)(@[^_@]+)_(.+)"
CANVAS_END = r"_(?:(?P<version>\d{1,18})_(?P<own>.+)|(?:text|link)\.html)"
ANONYMOUS = r"(?P<late>LATE_)?anon_(?P<id>[^\W_]+)" + CANVAS_END
CANVAS = r"(?P<late>_LATE)?_(?P<id>\d+)" + CANVAS_END  # after a student's or a group's name
SENT_AGAIN = r"-(\d+|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=\.\w+$)"
HOMEWORK = r"[-_ .]*(?<![a-z])hw6c?(?![a-z0-9])(-\d+| \(\d+\))?"
ENDING = r"(?i)(\.py|\.tar)?\.[a-z0-9]{1,5}$"


class Upload(NamedTuple):
    """One thing at the top of a download: a file, a folder or a zip."""

    student: str  # the email, Canvas's id, or the name of the folder or file
    ownName: str  # what it is called, without the parts that the system added
    studentName: str = ""  # as Canvas spells it
    system: str = ""  # "autolab", "canvas", or "" for neither
    version: int = 0  # Autolab's version, or Canvas's file id; 0 if there is none
    isLate: bool = False

    def getOriginalName(self) -> str:
        """Return its name without the number or UUID that Canvas adds to a file sent again."""
        if self.system == "canvas":
            return re.sub(SENT_AGAIN, "", self.ownName)
        return self.ownName

    def getFamily(self) -> str:
        """Return a name that all of its versions share."""
        name = self.getOriginalName().lower()
        return re.sub(ENDING, "", name) if self.system == "autolab" else name

    def getHandIn(self) -> tuple[str, ...]:
        """Return what it shares with the other uploads of its hand-in, and with nothing else."""
        if self.system == "canvas":
            return self.student, self.studentName
        return self.student, self.getFamily()

    def getShared(self) -> tuple[str, ...]:
        """Return the part of it that other names in the download would have too."""
        return (self.studentName, self.student) if self.system == "canvas" else (self.ownName,)


def tidyStudent(student: str) -> str:
    """Put a student's name in its standard form. An email is the same in any letter case."""
    return student.lower() if "@" in student else student


def makeUpload(match: re.Match[str], system: str, studentName: str = "") -> Upload:
    parts = match.groupdict()
    ownName = parts["own"] or match.string.rpartition("_")[2]
    version = int(parts["version"] or 0)
    isLate = bool(parts.get("late"))
    return Upload(tidyStudent(parts["id"]), ownName, studentName, system, version, isLate)


def listAutolabReadings(name: str) -> list[Upload]:
    match = re.fullmatch(AUTOLAB, name, re.DOTALL)
    readings = [makeUpload(match, "autolab")] if match else []
    if match := re.fullmatch(AUTOLAB_SPLIT, name, re.DOTALL):
        version, start, middle, domain, end = match.groups()
        if start:  # no email begins with the homework's name
            readings = []
        parts = middle.split("_")
        isWholeName = not start and re.match(r"(?i)(hw6_c|hw_6c?)\.", end)
        for count in range(1 if isWholeName else len(parts)):
            email = tidyStudent("_".join(parts[count:]) + domain)
            ownName = start + "_".join([*parts[:count], end])
            readings.append(Upload(email, ownName, "", "autolab", int(version)))
    return readings


def listCanvasReadings(name: str) -> list[Upload]:
    if match := re.fullmatch(ANONYMOUS, name, re.DOTALL):
        return [makeUpload(match, "canvas")]
    readings = []
    for start in range(len(name)):
        if match := re.fullmatch(CANVAS, name[start:], re.DOTALL):
            upload = makeUpload(match, "canvas", name[:start])
            if upload.isLate or not upload.version:  # Canvas's own words show where the id is
                return [upload]
            readings.append(upload)
    return readings


def listReadings(name: str) -> list[Upload]:
    """List the ways to read a name that Autolab or Canvas gave. For any other, there are none."""
    return listAutolabReadings(name) or listCanvasReadings(name)


def readUploads(names: list[str]) -> dict[str, Upload | None]:
    """Read the names in a download. Any that Autolab or Canvas didn't give is None.

    team_1_101_7001_hw6c.py is user 101's, or user 1's 7001_hw6c.py. If the other names don't show
    which, its student is "1 or 101", whom no upload will take.
    """
    readings = {name: listReadings(name) for name in names}
    certain = [some[0] for some in readings.values() if len(some) == 1]
    shared = {each.getShared() for each in certain}
    # Canvas numbers all files in one series, so those of one assignment are close together.
    fileIds = [each.version for each in certain if each.system == "canvas" and each.version]
    near = range(min(fileIds, default=0) // 2, 2 * max(fileIds, default=0))
    uploads: dict[str, Upload | None] = {}
    for name, some in readings.items():
        some = [each for each in some if each.getShared() in shared] or some
        some = [each for each in some if each.version in near] or some
        students = " or ".join(dict.fromkeys(each.student for each in some))
        uploads[name] = some[-1]._replace(student=students) if some else None
    return uploads


def readPlainName(name: str, isFolder: bool) -> Upload:
    """Read any other name: alice/, alice.zip, alice.py and alice_hw6c.py are all alice's."""
    if isFolder:
        return Upload(tidyStudent(name), name)
    stem = re.sub(ENDING, "", name) or name
    rest = re.sub(f"(?i){HOMEWORK}", "", stem).strip("-_ .")
    hasLetter = re.search(r"[^\W\d_]", rest)
    return Upload(tidyStudent(rest if hasLetter else stem), name)


def findUpload(path: str, student: str) -> tuple[str, Upload] | None:
    """Find the part of a path that Autolab or Canvas named, and read it as this student's."""
    for part in path.split("/"):
        if readings := listReadings(part):
            return part, max(readings, key=lambda upload: upload.student == student)
    return None
