"""Judges a hand-in, and keeps its findings for as long as they would stand.

A result's folder is named after everything that could change its findings. So a hand-in that has
changed finds no folder, and is judged again.
"""

import hashlib
import json
import os
import re
import shutil
import sys
import threading
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from hw.tools.check.reading import Unreadable
from hw.tools.check.rules import checkText
from hw.tools.files import ROOT, replaceFiles
from hw.tools.grading.downloads.handIns import HandIn, listNames
from hw.tools.grading.reports.report import COPY_FOLDER
from hw.tools.grading.reports.results import Findings, Result, Version, digest, makeId
from hw.tools.judging.playing import Player
from hw.tools.judging.submission import copyHandIn, listOwnFiles, listSupport
from hw.tools.judging.verdicts import ASSIGNMENTS, PLAYS, Verdict

# A syntax error with one of these in its message may be right in another version of Python.
OTHER_PYTHON = r"f-string|tabs|parenthesized|leading zeros|Python 2"
PRINT_STATEMENT = r"(?m)^\s*print +[^\s(=]"
OTHER_GRAPHICS = r"(?m)^\s*(from|import) +(cmu_graphics|pygame\b(?!.*mixer))"
ON_TK = "(?i)tkinter|eventBasedAnimation|cmu_112"


def digestFiles(files: dict[str, Path]) -> str:
    sums = {}
    for name, path in sorted(files.items()):
        with suppress(OSError):
            sums[name] = hashlib.sha256(path.read_bytes()).hexdigest()
    return digest(sums)


def describeComputer() -> object:
    """Describe Python, what is installed in it, and our own code."""
    folders = {os.path.realpath(folder) for folder in sys.path} - {os.path.realpath("."), str(ROOT)}
    installed = [
        sorted(set(os.listdir(folder)) - {"__pycache__"})
        for folder in sorted(filter(os.path.isdir, folders))
    ]
    code = [*ROOT.glob("hw/tools/[gj]*ing/**/*.py"), *ROOT.glob("hw/tools/check/*.py")]
    return sys.version, installed, digestFiles({str(path): path for path in code})


def makeVersion(handIn: HandIn) -> Version:
    """Work out which version a hand-in is. The student's other game is no part of it."""
    files, _ = listOwnFiles(handIn)
    own = {name: path for name, path in files.items() if name not in handIn.otherPrograms}
    upload = handIn.getUpload()
    work = digest(digestFiles(own), upload and upload.version)  # as in 1.2.0, whose rows go by it
    system, number = (upload.system, upload.version) if upload else ("", 0)
    student = handIn.student.id
    game = handIn.game
    text = digest(handIn.program.text)
    return Version(
        makeId(student, game, work), student, game, handIn.getFile(), system, number, work, text
    )


def findWhyUnplayable(handIn: HandIn) -> str:
    """Say why a readable program can't be played as its assignment's game, or return ""."""
    text = handIn.program.text
    looksLike = handIn.program.looksLike
    if looksLike not in (None, handIn.game) and f"def {PLAYS[handIn.game]}" not in text:
        return f"It looks like {str(looksLike).title()}, but is for {ASSIGNMENTS[handIn.game]}."
    if not (handIn.program.getGame() or handIn.program.opensWindow):
        return "No game was found in it."
    if re.search(OTHER_GRAPHICS, text) and not re.search(ON_TK, text):
        return "It doesn't draw with Tk, so it can't be played here."
    return ""


class Grader:
    """Judges hand-ins into a report's folder. Several threads may use one at a time."""

    def __init__(self, reportFolder: Path, player: Player, isAgain: bool = False) -> None:
        self.reportFolder = reportFolder.resolve()
        self.player = player
        self.isAgain = isAgain
        support = digestFiles(listSupport(player.support))
        self.setting = digest(describeComputer(), support, player.timeout)
        self.parsing = threading.Lock()  # ast is not safe in threads
        self.judgedIds: set[str] = set()  # the versions that weren't just recalled

    def grade(self, handIn: HandIn, version: Version) -> Result:
        files, missing = listOwnFiles(handIn)
        courseFiles = {name: work.path for name, work in handIn.student.courseFiles.items()}
        key = digest(
            version.id, handIn.ownName, digestFiles(files), digestFiles(courseFiles), self.setting
        )
        result = Result(version, Findings(), f"files/{key}", handIn.student.name, handIn.isLate())
        if self.isAgain or not self.recall(result):
            self.judgeAndKeep(handIn, result)
        late = ["Late."] if result.late else []
        leftOut = listNames("Over a limit or unreadable, so left out", missing)
        result.findings.remarks[:0] = late + handIn.setAside + handIn.remarks + leftOut
        return result

    def recall(self, result: Result) -> bool:
        """Fill in a result from an earlier run, and return whether there was one."""
        try:
            kept = json.loads((self.reportFolder / result.folder / "done.json").read_bytes())
        except (OSError, ValueError):
            return False
        result.findings = Findings(**kept["findings"])
        result.program = kept["program"]
        return True

    def judgeAndKeep(self, handIn: HandIn, result: Result) -> None:
        folder = self.reportFolder / result.folder
        shutil.rmtree(folder, ignore_errors=True)
        replaceFiles({folder / "source.txt": handIn.program.text.encode(errors="replace")})
        try:
            if handIn.program.text:
                copy = copyHandIn(handIn, folder / COPY_FOLDER)
                result.program = copy.file.relative_to(copy.home).as_posix()
            result.findings, trouble = self.judge(handIn, folder)
        except Exception as error:  # no one's files may stop the others
            trouble = f"The grader couldn't judge it: {error!r}"
            result.findings = Findings(remarks=[trouble])
            result.findings.fillIn(handIn.game, trouble)
        if not trouble and not self.player.isStopped.is_set():
            kept = {"findings": asdict(result.findings), "program": result.program}
            replaceFiles({folder / "done.json": json.dumps(kept).encode()})
        self.judgedIds.add(result.version.id)

    def judge(self, handIn: HandIn, folder: Path) -> tuple[Findings, str]:
        """Return its findings, and any trouble of our own, which another run might not have."""
        findings = Findings()
        if why := self.checkStyle(handIn, findings) or findWhyUnplayable(handIn):
            if handIn.program.getGame():  # or its remarks already say that it has none
                findings.remarks.append(why)
            findings.fillIn(handIn.game, why)
            return findings, ""

        play = PLAYS[handIn.game]
        if not re.search(rf"\b{play}\b", handIn.program.text):
            findings.remarks.append(f"There is no {play}().")
        trouble = self.player.play(handIn, folder, findings)
        why = findings.notes.get("starts", "It didn't get this far.")
        if findings.checks.get("starts") is Verdict.FAIL:
            why = "It doesn't start."
        findings.fillIn(handIn.game, trouble or why)
        return findings, trouble

    def checkStyle(self, handIn: HandIn, findings: Findings) -> str:
        """Add the style findings. Or, if the program isn't Python 3, return why."""
        text = handIn.program.text
        name = handIn.ownName.rpartition("/")[2]
        if not text.strip():
            problem = handIn.program.problem or "the file is empty"
            return f"{name}: {problem}." if handIn.program.getGame() else "No game was found in it."
        try:
            with self.parsing:
                findings.style = [f"line {each.line}: {each.message}" for each in checkText(text)]
        except Unreadable as error:
            why = f"{name}, line {error.line}: {error}"
            isOtherPython = re.search(OTHER_PYTHON, str(error)) or re.search(PRINT_STATEMENT, text)
            if "syntax error" in str(error) and not isOtherPython:
                findings.checks["starts"] = Verdict.FAIL
                findings.notes["starts"] = why
                findings.steps["starts"] = ["Start the game"]
            return why
        findings.isStyleChecked = True
        return ""
