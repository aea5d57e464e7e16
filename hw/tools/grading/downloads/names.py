"""What the name of a file or a folder in a download says about whose it is."""

import re
from typing import NamedTuple

# With underscores in the assessment's name, Autolab puts the version first.
AUTOLAB = [
    r"(?P<id>[^@]+@[^_@]+)_(?P<version>\d{1,18})_(?P<own>.+)",
    r"(?P<version>\d{1,18})_(?:hw_?6?_)?(?P<id>[^@]+@[^_@]+)_(?P<own>.+)",
]
CANVAS_END = r"_(?:(?P<version>\d{1,18})_(?P<own>.+)|(?:text|link)\.html)"
CANVAS = [
    r"(?P<late>LATE_)?anon_(?P<id>[^\W_]+)" + CANVAS_END,
    r"(?P<name>.*?)(?P<late>_LATE)?_(?P<id>\d+)" + CANVAS_END,
]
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
        """Return its name without the number that Canvas adds to a file sent again: hw6-1.py."""
        if self.system == "canvas":
            return re.sub(r"-\d+(?=\.\w+$)", "", self.ownName)
        return self.ownName

    def getFamily(self) -> str:
        """Return a name that all of its versions share."""
        name = self.getOriginalName().lower()
        return re.sub(ENDING, "", name) if self.system == "autolab" else name


def tidyStudent(student: str) -> str:
    """Put a student's name in its standard form. An email is the same in any letter case."""
    return student.lower() if "@" in student else student


def readUpload(name: str) -> Upload | None:
    """Read a name that Autolab or Canvas gave. Return None for any other."""
    for system, patterns in [("autolab", AUTOLAB), ("canvas", CANVAS)]:
        for pattern in patterns:
            if match := re.fullmatch(pattern, name, re.DOTALL):
                parts = match.groupdict()
                return Upload(
                    tidyStudent(parts["id"]),
                    parts["own"] or name.rpartition("_")[2],
                    parts.get("name", ""),
                    system,
                    int(parts["version"] or 0),
                    bool(parts.get("late")),
                )
    return None


def readPlainName(name: str, isFolder: bool) -> Upload:
    """Read any other name: alice/, alice.zip, alice.py and alice_hw6c.py are all alice's."""
    if isFolder:
        return Upload(tidyStudent(name), name)
    stem = re.sub(ENDING, "", name) or name
    rest = re.sub(f"(?i){HOMEWORK}", "", stem).strip("-_ .")
    hasLetter = re.search(r"[^\W\d_]", rest)
    return Upload(tidyStudent(rest if hasLetter else stem), name)


def findUpload(path: str) -> tuple[str, Upload] | None:
    """Find the part of a path in a download that Autolab or Canvas named, and read it."""
    for part in path.split("/"):
        if upload := readUpload(part):
            return part, upload
    return None
