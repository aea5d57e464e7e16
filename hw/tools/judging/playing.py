"""Has a program judged in one process, and each of its fails played again in another."""

import subprocess
import threading
import time
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from hw.tools.grading.downloads.handIns import HandIn, listNames
from hw.tools.grading.reports.results import Findings
from hw.tools.judging import messages
from hw.tools.judging import runner as running
from hw.tools.judging.harness.programRunner import findHangPlace
from hw.tools.judging.messages import CheckResult, Evidence, Judgment, Symptom, Task
from hw.tools.judging.recording import Describe, Recording, Start
from hw.tools.judging.submission import makeScratch
from hw.tools.judging.verdicts import Verdict

POLL_SECONDS = 0.02
MOST_STEPS = 7
LAST_STEPS = 2


class Run(NamedTuple):
    """What came of one judging process."""

    judgment: Judgment
    hang: CheckResult | None  # the fail, if it ended in a hang
    missing: list[str]  # the student's files that couldn't be given to it


class Player(NamedTuple):
    """Starts the judging processes. They are ended at once when isStopped is set."""

    support: Path | None
    timeout: int  # seconds, for each process
    display: dict[str, str]
    isStopped: threading.Event

    def play(self, handIn: HandIn, folder: Path, findings: Findings) -> str:
        """Judge a program into its findings, with pictures in a folder. Return any trouble of ours.

        A fail only stands if it shows again in a fresh process. Otherwise it is unsure.
        """
        run = self.runProcess(handIn, folder)
        results = run.judgment.checks
        if run.hang:
            results["survives"] = run.hang
            results.setdefault("starts", run.hang)
        findings.remarks += run.judgment.remarks
        trouble = run.judgment.trouble
        reruns: dict[int, Run] = {}  # by the result's id, since a hang may fail two checks
        for name, result in results.items():
            doubt = ""
            if result.evidence:
                if id(result) not in reruns:
                    reruns[id(result)] = self.runProcess(handIn, folder / name, result.evidence)
                again = reruns[id(result)]
                doubt = findDoubt(name, result.evidence, again)
                shortest = again.judgment.reproduced or result.evidence
                findings.steps[name] = describeSteps(shortest.recording)
                trouble = again.judgment.trouble or trouble
            findings.checks[name] = Verdict.UNSURE if doubt else result.verdict
            if findings.checks[name] is not Verdict.PASS:
                findings.notes[name] = f"{doubt} {result.note}".strip()
        return trouble

    def runProcess(self, handIn: HandIn, pictures: Path, evidence: Evidence | None = None) -> Run:
        """Run one judging process, on a fresh copy of the student's files."""
        with (
            makeScratch(handIn, self.support) as (home, file, missing),
            TemporaryDirectory(ignore_cleanup_errors=True) as folderName,
        ):
            folder = Path(folderName)
            messages.saveTask(
                Task(str(file), str(home), handIn.game, str(pictures), evidence), folder
            )
            command = running.makeCommand("judging.judges.process", folder)
            trouble = self.wait(running.startChild(command, file.parent, self.display))
            judgment = messages.loadJudgment(folder)
            hang = readHang(folder, home)
        if trouble and not hang:
            judgment.trouble = trouble
        return Run(judgment, hang, missing)

    def wait(self, process: "subprocess.Popen[bytes]") -> str:
        """Wait for a process, and end it if need be. Return what cut it short, or ""."""
        lastMoment = time.monotonic() + self.timeout
        try:
            while process.poll() is None and not self.isStopped.wait(POLL_SECONDS):
                if time.monotonic() > lastMoment:
                    return f"Its {self.timeout} seconds ran out."
            status = process.poll()
            return f"Its process ended early, with status {status}." if status else ""
        finally:
            running.endFamily(process)


def readHang(folder: Path, home: Path) -> CheckResult | None:
    """Make the fail for a process that hung in the student's code, if this one did."""
    path = folder / messages.HANG_FILE
    place = findHangPlace(path.read_text(errors="replace"), home) if path.exists() else ""
    if not place:
        return None
    evidence = Evidence(messages.loadRecording(folder), Symptom.HANG)
    return CheckResult(Verdict.FAIL, f"It hangs: {place}.", evidence)


def findDoubt(check: str, evidence: Evidence, again: Run) -> str:
    """Say why a fail can't stand, now that it has been played again. Return "" if it stands."""
    isRepeated = again.hang if evidence.symptom is Symptom.HANG else again.judgment.reproduced
    if not isRepeated:
        return "This was seen once, but not when its steps were played again."
    if check in ("starts", "survives") and again.missing:
        return listNames("It ran without these of its files", again.missing)[0]
    return ""


def describeSteps(recording: Recording) -> list[str]:
    """List a recording's steps for a person to follow, with repeats run together.

    Of a long one, only the last few are given. The pictures show the position.
    """
    said = [action.words for action in recording if isinstance(action, Describe)]
    steps = []
    for words, same in groupby(said):
        count = len(list(same))
        steps.append(f"{words} ({count} times)" if count > 1 else words)
    if len(steps) > MOST_STEPS:
        steps = ["Play on for a while", *steps[-LAST_STEPS:]]
    return [action.words for action in recording if isinstance(action, Start)] + steps
