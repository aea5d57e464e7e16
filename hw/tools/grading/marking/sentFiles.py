"""Replaces the files of an earlier run of marks, but never one that a person has edited."""

import re
from itertools import count
from pathlib import Path

from hw.tools.grading.reports.report import Report
from hw.tools.grading.reports.results import digest
from hw.tools.problems import UserError, listNames

KEPT_FOLDER = "kept"
EDITED = (
    "Put your changes in the marks or the comments, so that the uploads have them too."
    " Then move or delete those files."
)


def listOutdated(report: Report, system: str, otherAssignments: list[str]) -> list[str]:
    """List what earlier runs wrote, but not for another system or for the other assignments."""
    pattern = rf"upload-{system}(-hw6c?)?(-feedback)?\.(csv|zip)"
    names = [path.name for path in report.folder.iterdir() if re.fullmatch(pattern, path.name)]
    names += [name for name in report.history.sentFiles if (report.folder / name).is_file()]
    others = tuple(
        start
        for each in otherAssignments
        for start in [f"feedback/{each}/", f"upload-{system}-{each}.", f"upload-{system}-{each}-"]
    )
    return [name for name in names if not name.startswith(others)]


def findFreePath(path: Path) -> Path:
    paths = (path.with_stem(f"{path.stem} ({n})") if n > 1 else path for n in count(1))
    return next(each for each in paths if not each.exists())


def planChanges(
    report: Report, files: dict[str, bytes], outdated: list[str]
) -> dict[Path, bytes | None]:
    """List the files to write and to remove, and note them in the report's history.

    If it isn't known whether a file is as marks wrote it, a copy is kept.
    """
    history = report.history
    changes: dict[Path, bytes | None] = {}
    edited = []
    for name in dict.fromkeys([*files, *outdated]):
        path = report.folder / name
        new = changes[path] = files.get(name)
        old = path.read_bytes() if path.is_file() else None
        if old is not None and old != new:
            if name not in history.sentDigests:
                changes[findFreePath(report.folder / KEPT_FOLDER / name)] = old
            elif digest(old) not in history.sentDigests[name]:
                edited.append(name)
        history.sentDigests[name] = [digest(old), digest(new)]
    if edited:
        [which] = listNames("nothing was written, as these have been edited", edited)
        raise UserError(f"{which} {EDITED}")
    untouched = [name for name in history.sentFiles if name not in outdated]
    history.sentFiles = sorted(
        {*untouched, *[name for name in files if name.startswith("feedback/")]}
    )
    return changes
