"""Judges a hand-in, and keeps its findings for as long as they would stand.

A result's folder is named after everything that could change its findings. So a hand-in that has
changed finds no folder, and is judged again.
"""

import hashlib
import json
import os
import sys
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from hw.files import ROOT, replaceFolder
from hw.tools.grading.downloads.handIns import HandIn
from hw.tools.grading.reports.report import COPY_FOLDER
from hw.tools.grading.reports.results import Result, Version, digest, makeId
from hw.tools.judging import Findings, Submission, Verdict, copySubmission, listSupport
from hw.tools.judging.runtime import Runner, Trouble, judge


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
    code = [*ROOT.glob("hw/tools/judging/**/*.py"), *ROOT.glob("hw/tools/check/*.py")]
    return sys.version, installed, digestFiles({str(path): path for path in code})


def makeVersion(handIn: HandIn) -> Version:
    """Work out which version a hand-in is. The student's other game is no part of it."""
    files = handIn.makeSubmission().files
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


def countUnsure(findings: Findings) -> int:
    return len(findings.listChecks(Verdict.UNSURE))


class Grader:
    """Judges hand-ins into a report's folder. Several threads may use one at a time."""

    def __init__(self, reportFolder: Path, runner: Runner, isAgain: bool = False) -> None:
        self.reportFolder = reportFolder.resolve()
        self.runner = runner
        self.isAgain = isAgain
        support = digestFiles(listSupport(runner.support))
        self.setting = digest(describeComputer(), support, runner.timeout)
        self.judgedIds: set[str] = set()  # the versions that weren't just recalled

    def grade(self, handIn: HandIn, version: Version, latest: Result | None) -> Result:
        """Find a hand-in's result. If this raises, its `latest` one in the report is untouched."""
        for work in handIn.student.files.values():
            if work.isOurTrouble:
                raise Trouble(f"{work.name}: {work.problem}.")
        submission = handIn.makeSubmission()
        files = [digestFiles(submission.files), digestFiles(submission.courseFiles)]
        key = digest(version.id, handIn.ownName, *files, self.setting)
        result = Result(version, Findings(), f"files/{key}", handIn.student.name, handIn.isLate())
        if self.isAgain or not self.recall(result):
            self.judgeAndKeep(submission, result, latest)
        late = ["Late."] if result.late else []
        leftOut = handIn.describeMissing(submission)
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

    def judgeAndKeep(self, submission: Submission, result: Result, latest: Result | None) -> None:
        with replaceFolder(self.reportFolder / result.folder) as folder:
            (folder / "source.txt").write_bytes(submission.program.text.encode(errors="replace"))
            if submission.program.text:
                program, _ = copySubmission(submission, folder / COPY_FOLDER)
                result.program = program.relative_to(folder / COPY_FOLDER).as_posix()
            findings = result.findings = judge(self.runner, submission, folder)
            if not findings.cutShort:
                kept = {"findings": asdict(findings), "program": result.program}
                (folder / "done.json").write_text(json.dumps(kept))
            elif latest and latest.version.id == result.version.id:
                if countUnsure(findings) > countUnsure(latest.findings):
                    raise Trouble(f"It got further before. {findings.cutShort}")
        self.judgedIds.add(result.version.id)
