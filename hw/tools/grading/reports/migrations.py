"""Reads the reports of earlier releases, whose sheets have no ids.

1.1.0 had a result for each file, and no students. Its results.jsonl has only the last run, and
files/listed.json names the files in any sheet. 1.2.0 had a result for each student and game, by
the game's text. Its files/book.json says what the rows of each sheet were of.
"""

import json
import re
from collections import Counter
from pathlib import Path
from typing import Any

from hw.tools.classwork import Work
from hw.tools.gameNames import ASSIGNMENTS
from hw.tools.grading.downloads.assignments import Download
from hw.tools.grading.downloads.names import findUpload, tidyStudent
from hw.tools.grading.downloads.students import listStudents
from hw.tools.grading.reports.history import ReportHistory
from hw.tools.grading.reports.results import (
    HandInKey,
    Result,
    Version,
    digest,
    makeId,
    readFindings,
)
from hw.tools.judging import Findings, findNamedGame

OldResult = dict[str, Any]  # a line of an old results.jsonl, or a row of book.json
OLD_SHEET = r"grades(?:-(\d+))?\.csv"
WRONG_GAME = "It was judged as the other game."


def findUsualGame(results: list[OldResult]) -> str:
    counts = Counter(result["game"] for result in results)
    return max(ASSIGNMENTS, key=counts.__getitem__)


def makeVersion(old: OldResult, usualGame: str) -> Version:
    """Autolab's name settles the assignment. Otherwise it is the game that the grader was shown."""
    found = findUpload(old["file"], old["student"])
    upload = found[1] if found else None
    game = old["game"] or findNamedGame(old["file"]) or usualGame
    if upload and upload.system == "autolab":
        game = findNamedGame(upload.ownName) or game
    student = tidyStudent(old["student"])
    system, number = (upload.system, upload.version) if upload else ("", 0)
    text: str = old.get("text") or old["work"]
    work = "" if old.get("text") == old["work"] else old["work"]  # 1.1.0 had no digest of all files
    versionId = makeId(student, game, digest(old["file"], old["work"]))
    return Version(versionId, student, game, old["file"], system, number, work, text)


def makeResult(old: OldResult, version: Version) -> Result:
    findings = Findings(remarks=old["remarks"], style=old["style"])
    findings.isStyleChecked = old["isStyleChecked"]
    if old["game"] == version.game:
        findings = readFindings(old)
    findings.fillIn(version.game, WRONG_GAME if old["game"] else "No game was found in it.")
    return Result(version, findings, old["folder"], old["name"], old["late"])


def keepLatest(results: list[Result], history: ReportHistory) -> list[Result]:
    """Keep one result for each hand-in: the highest number, or else the last in the list."""
    latest: dict[HandInKey, Result] = {}
    for result in sorted(results, key=lambda result: result.version.number):
        if replaced := latest.get(result.version.getKey()):
            history.earlier.append(replaced.version)
        latest[result.version.getKey()] = result
    return list(latest.values())


def listAllOfRelease1(folder: Path, lastRun: list[OldResult], listed: list[str]) -> list[OldResult]:
    """List the result of each file that is in a sheet, also those of runs before the last."""
    byFile = {}
    for path in sorted(folder.glob("files/*/done.json"), key=lambda path: path.stat().st_mtime):
        result = json.loads(path.read_bytes())
        if result["file"] in listed:
            byFile[result["file"]] = result
    return list((byFile | {result["file"]: result for result in lastRun}).values())


def addStudents(folder: Path, results: list[OldResult]) -> list[OldResult]:
    """Give results of 1.1.0 the fields of 1.2.0, by reading their files as a download.

    Return them with each hand-in's program after its drafts, and without the helpers beside it.
    """
    byFile = {result["file"]: result for result in results}
    works = [Work(file, folder / byFile[file]["folder"] / "source.txt") for file in sorted(byFile)]
    students = listStudents(works, "unnamed").students
    download = Download(students)
    games = {result["game"] for result in results} - {None} or {findUsualGame(results)}
    kept = []
    for student in students:
        own = [byFile[place] for place in dict.fromkeys(student.listPlaces()) if place in byFile]
        programs = {download.makeChosenHandIn(student, game).getFile() for game in games}
        hasGame = any(result["game"] for result in own)
        for result in sorted(own, key=lambda result: result["file"] in programs):
            source = folder / result["folder"] / "source.txt"
            text = digest(source.read_text("utf-8") if source.exists() else "")
            found = findUpload(result["file"], student.id)
            result.update(student=student.id, name=student.name, work=text, text=text)
            result["late"] = bool(found and found[1].isLate)
            result["isStyleChecked"] = bool(result["style"]) or not result["remarks"]
            if result["game"] or not hasGame:
                kept.append(result)
    return kept


def readRelease1(folder: Path, lastRun: list[OldResult]) -> tuple[list[Result], ReportHistory]:
    listedFile = folder / "files/listed.json"
    listed = json.loads(listedFile.read_bytes()) if listedFile.exists() else []
    olds = addStudents(folder, listAllOfRelease1(folder, lastRun, listed))
    usualGame = findUsualGame(olds)
    results = [makeResult(old, makeVersion(old, usualGame)) for old in olds]
    # It didn't note which sheet a file's row was in, but no file had two rows.
    ids = [result.version.id for result in results if result.version.file in listed]
    names = [path.name for path in folder.iterdir() if re.fullmatch(OLD_SHEET, path.name)]
    history = ReportHistory(sheets=dict.fromkeys(names or ["grades.csv"], ids))
    return keepLatest(results, history), history


def readRelease2(folder: Path, olds: list[OldResult]) -> tuple[list[Result], ReportHistory]:
    bookFile = folder / "files/book.json"
    book = json.loads(bookFile.read_bytes()) if bookFile.exists() else {"sources": {}, "sheets": {}}
    history = ReportHistory(sources=sorted(set(book["sources"].values())))
    usualGame = findUsualGame(olds)
    results = [makeResult(old, makeVersion(old, usualGame)) for old in olds]
    ids = {}
    for old, result in zip(olds, results):
        ids[old["student"], old["game"], old["work"]] = result.version.id
        ids[old["student"], old["file"], old["text"]] = result.version.id  # a row from 1.1.0
    for name, rows in book["sheets"].items():
        history.sheets[name] = []
        for row in rows:
            key = row["student"], row["game"], row["work"]
            rowId = ids.get(key) or ids.get((row["student"], row["file"], row["work"]))
            if rowId is None:
                history.earlier.append(makeVersion(row, usualGame))
                rowId = ids[key] = history.earlier[-1].id
            history.sheets[name].append(rowId)
            history.oldRowFiles.setdefault(rowId, []).append(row["file"])
    return keepLatest(results, history), history


def readOldReport(folder: Path, lines: list[bytes]) -> tuple[list[Result], ReportHistory]:
    """Read a report of either release, from the lines of its results.jsonl. Nothing is written."""
    olds = [json.loads(line) for line in lines]
    if any("id" in old for old in olds):
        raise ValueError("this is a report of the present release that has lost its history")
    isRelease1 = any("student" not in old for old in olds)
    results, history = readRelease1(folder, olds) if isRelease1 else readRelease2(folder, olds)
    history.oldSheets = list(history.sheets)
    inSheets = {rowId for ids in history.sheets.values() for rowId in ids}
    for result in results:
        if result.version.id in inSheets:
            history.bases[result.version.id] = [result.getDigest()]
    return results, history
