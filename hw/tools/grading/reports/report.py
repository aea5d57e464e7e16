"""A report: the latest version of each hand-in, which only a later version replaces."""

import filecmp
import json
import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from hw.files import replaceFiles
from hw.tools.grading.reports.history import ReportHistory, readHistory, writeHistory
from hw.tools.grading.reports.migrations import readOldReport
from hw.tools.grading.reports.results import HandInKey, Result, Version, readResult, writeResult
from hw.tools.judging import Findings
from hw.tools.problems import UserError

RESULTS_FILE = "results.jsonl"
HISTORY_FILE = "files/history.json"
OLD_HISTORY_FILES = ["files/listed.json", "files/book.json"]
LOCK_FILE = "files/lock"
JOURNAL_FILE = "files/journal.json"  # only there while the report is being saved
RUBRIC_FILE = "files/rubric.csv"
SUPPORT_FOLDER = "files/support"
COPY_FOLDER = "handin"  # within a result's folder
SAME_TIME = 60  # seconds, between the dates of two files
UNFINISHED_NAME = r"lock|support|[0-9a-f]{16}"
DRAFT_NAME = ".*.tmp"


def isReport(folder: Path) -> bool:
    """Whether any release of grade wrote this folder. Other programs write a results.jsonl too."""
    if not (folder / RESULTS_FILE).is_file():
        return False
    if any((folder / name).is_file() for name in [HISTORY_FILE, *OLD_HISTORY_FILES]):
        return True
    try:
        first = json.loads((folder / RESULTS_FILE).read_bytes().partition(b"\n")[0])
        return {"checks", "folder", "game"} <= set(first)
    except (ValueError, TypeError):
        return False


def mayHoldReport(folder: Path) -> bool:
    """Whether a folder is new, empty or a report, or has only what a first run left unfinished."""
    if not folder.exists() or isReport(folder) or (folder / JOURNAL_FILE).is_file():
        return True
    top, inner = [[*folder.glob(f"{start}[!.]*")] for start in ["", "files/"]]
    if not folder.is_dir() or top not in ([], [folder / "files"]):
        return False
    isOurs = [re.fullmatch(UNFINISHED_NAME, path.name) for path in inner]
    return not inner or ((folder / LOCK_FILE).is_file() and all(isOurs))


def compareNumbers(version: Version, other: Version) -> int:
    """Return how far one version's number is above another's, or 0 if they can't be compared."""
    if version.system != other.system or not (version.number and other.number):
        return 0
    return version.number - other.number


def isSameWork(new: Version, known: Version) -> bool:
    """Whether a version that is being graded is one of the same hand-in that was graded before."""
    if not known.work:
        return (new.file, new.text) == (known.file, known.text)
    # Autolab's number alone says so. A download of two assessments may add files beside it.
    isSameUpload = new.system == known.system == "autolab" and new.number == known.number
    return new.work == known.work or (isSameUpload and new.text == known.text)


class Report:
    """The contents of a report folder. Changes are only kept by save()."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            results, self.history = self.read()
        except (ValueError, KeyError, TypeError):
            raise UserError(
                f"{folder}: its results are damaged. Grade into a new folder."
            ) from None
        self.results = {result.version.getKey(): result for result in results}
        self.earlier: dict[HandInKey, list[Version]] = defaultdict(list)
        for version in self.history.earlier:
            self.earlier[version.getKey()].append(version)
        # 1.1.0 knew files, and not students. So whose these are is only a guess.
        self.guessed = {(v.file, v.text): v for v in self.listVersions() if not v.work}

    def read(self) -> tuple[list[Result], ReportHistory]:
        if not isReport(self.folder):
            return [], ReportHistory()
        lines = [line for line in (self.folder / RESULTS_FILE).read_bytes().splitlines() if line]
        if not (self.folder / HISTORY_FILE).exists():
            return readOldReport(self.folder, lines)
        return list(map(readResult, lines)), readHistory((self.folder / HISTORY_FILE).read_bytes())

    def save(self, otherFiles: Mapping[Path, bytes | None]) -> None:
        """Write the results and the history, together with any other files."""
        self.history.earlier = [version for some in self.earlier.values() for version in some]
        lines = "".join(writeResult(result) + "\n" for result in self.listResults())
        ownFiles = {
            self.folder / HISTORY_FILE: writeHistory(self.history),
            self.folder / RESULTS_FILE: lines.encode(),
        }
        replaceFiles({**ownFiles, **otherFiles}, self.folder / JOURNAL_FILE)

    def listResults(self) -> list[Result]:
        return sorted(self.results.values(), key=Result.getOrder)

    def listVersions(self) -> list[Version]:
        """List every version, the latest and the earlier ones."""
        earlier = [version for some in self.earlier.values() for version in some]
        return [result.version for result in self.results.values()] + earlier

    def listEarlierResults(self, key: HandInKey) -> list[Result]:
        """List a hand-in's replaced versions. Up to 2.0.0, their findings weren't kept."""
        lines = self.history.earlierResults
        return [
            readResult(lines[each.id]) if each.id in lines else Result(each, Findings(), "")
            for each in self.earlier.get(key, [])
        ]

    def isLatest(self, version: Version) -> bool:
        result = self.results.get(version.getKey())
        return result is not None and result.version.id == version.id

    def recognize(self, new: Version, files: dict[str, Path]) -> Version:
        """Return a version as the report knows it, if it does: with the id and file of its rows."""
        key = new.getKey()
        guessed = self.guessed.pop((new.file, new.text), None)
        if guessed and guessed.getKey() != key:
            self.correctOwner(guessed, key)
        latest = [self.results[key].version] if key in self.results else []
        for known in latest + self.earlier[key]:
            if isSameWork(new, known):
                return replace(new, id=known.id, file=known.file)
        if latest and self.hadOtherFiles(self.results[key], new, files):
            return replace(new, id=latest[0].id)
        return new

    def hadOtherFiles(self, old: Result, new: Version, files: dict[str, Path]) -> bool:
        """Whether an earlier release graded this very version, with files that were never sent."""
        isSameUpload = (old.version.file, old.version.number) == (new.file, new.number)
        copy = self.folder / old.folder / COPY_FOLDER
        return (
            not old.hasOnlySentFiles
            and isSameUpload
            and old.version.text == new.text
            and all((copy / name).is_file() for name in files)
            and all(filecmp.cmp(copy / name, path, shallow=False) for name, path in files.items())
        )

    def correctOwner(self, version: Version, key: HandInKey) -> None:
        """Move a version from 1.1.0 to the hand-in that its download shows it belongs to."""
        oldKey = version.getKey()
        result = self.results.pop(oldKey) if self.isLatest(version) else None
        if result is None:
            self.earlier[oldKey].remove(version)
        version.student, version.game = key
        if result and key not in self.results and oldKey.game == key.game:
            self.results[key] = result
        else:
            self.earlier[key].append(version)

    def isOutdated(self, version: Version, isAskedFor: bool) -> bool:
        """Whether the report has a later version than this one, which has been recognized.

        Where the numbers can't tell, the one that was first graded later is the later one. But
        the user may ask for one by name.
        """
        latest = self.results.get(version.getKey())
        if latest is None or latest.version.id == version.id:
            return False
        if difference := compareNumbers(version, latest.version):
            return difference < 0
        wasReplaced = any(each.id == version.id for each in self.earlier[version.getKey()])
        return wasReplaced and not isAskedFor

    def isOlderByDate(self, version: Version, date: float) -> bool:
        """Whether a new version with no number was saved before the one that it would replace."""
        latest = self.results.get(version.getKey())
        if latest is None or compareNumbers(version, latest.version):
            return False
        return date + SAME_TIME < self.history.dates.get(latest.version.id, 0)

    def add(self, result: Result) -> Result | None:
        """Make a result the latest of its hand-in, and return the one that it replaces."""
        key = result.version.getKey()
        old = self.results.get(key)
        if old:
            self.earlier[key].append(old.version)
            self.history.earlierResults[old.version.id] = writeResult(old)
        self.history.earlierResults.pop(result.version.id, None)
        self.earlier[key] = [each for each in self.earlier[key] if each.id != result.version.id]
        self.results[key] = result
        return old
