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
    student: str  # the email, Canvas's id, or the folder or file
    own: str  # the name that the student gave it
    name: str = ""  # the student's, as Canvas spells it
    system: str = ""  # "autolab", "canvas", or none
    version: int = 0
    isLate: bool = False

    def getFirstName(self) -> str:
        """Canvas numbers a file that is sent again: hw6-1.py."""
        isNumbered = self.system == "canvas"
        return re.sub(r"-\d+(?=\.\w+$)", "", self.own) if isNumbered else self.own

    def getFamily(self) -> str:
        """The same for all its versions."""
        name = self.getFirstName().lower()
        return re.sub(ENDING, "", name) if self.system == "autolab" else name


def readUpload(name: str) -> Upload | None:
    """None if neither system named it."""
    for system, patterns in [("autolab", AUTOLAB), ("canvas", CANVAS)]:
        for pattern in patterns:
            if match := re.fullmatch(pattern, name, re.DOTALL):
                parts = match.groupdict()
                return Upload(
                    parts["id"],
                    parts["own"] or name.rpartition("_")[2],
                    parts.get("name", ""),
                    system,
                    int(parts["version"] or 0),
                    bool(parts.get("late")),
                )
    return None


def readPlainName(name: str, isFolder: bool) -> Upload:
    """alice/, alice.zip, alice.py and alice_hw6c.py are all alice's."""
    if isFolder:
        return Upload(name, name)
    stem = re.sub(ENDING, "", name) or name
    rest = re.sub(f"(?i){HOMEWORK}", "", stem).strip("-_ .")
    return Upload(rest if re.search(r"[^\W\d_]", rest) else stem, name)
