"""Has a program judged in one process, and each of its fails played again in another."""

import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from hw.tools.judging import messages
from hw.tools.judging.confinement.workspace import Workspace
from hw.tools.judging.expectedPicture import drawExpected
from hw.tools.judging.failSteps import OPENING_SUFFIX, describe, saveOpening
from hw.tools.judging.findings import Findings
from hw.tools.judging.harness.programRunner import findHangPlace
from hw.tools.judging.judges.process import judgeOrReplay
from hw.tools.judging.messages import CheckResult, Evidence, Judgment, Symptom, Task
from hw.tools.judging.runner import Run, Runner, Trouble, readIfThere
from hw.tools.judging.submission import Submission
from hw.tools.judging.verdicts import Verdict
from hw.tools.problems import listNames

PATIENCE = 30  # a process limits its own CPU time, so by the clock it may take this many times that


class Attempt(NamedTuple):
    """What came of one judging process."""

    run: Run
    judgment: Judgment
    hang: CheckResult | None  # the fail, if it ended in a hang


def play(runner: Runner, submission: Submission, pictures: Path, findings: Findings) -> None:
    """Judge a program into its findings, and save the pictures in a folder.

    A fail only stands if it shows again in a fresh process. Otherwise it is unsure.
    """
    run, judgment, hang = attempt(
        runner, submission, Task(submission.game, runner.timeout), pictures
    )
    results = judgment.checks
    if hang:
        results["survives" if "starts" in results else "starts"] = hang
    findings.remarks += judgment.remarks + run.describeRefused()
    findings.remarks += [f"{words} Add any with --support." for words in run.describeWanted()]
    findings.protection = run.protection
    if judgment.cutShort:
        findings.cutShort = " ".join([judgment.cutShort, *run.describeLimits()])
    wasPlayed = "survives" in results and results["survives"].verdict is Verdict.PASS
    for name, result in results.items():
        if result.cause:
            continue
        isStopped = result.verdict is Verdict.UNSURE and name in ("starts", "survives")
        doubt = " ".join(run.describeLimits()) if isStopped else ""
        if result.evidence:
            task = Task(submission.game, runner.timeout, name, result.evidence)
            again = attempt(runner, submission, task, pictures)
            doubt = findDoubt(name, result.evidence, again, wasPlayed, submission.isLoose)
            shortest = again.judgment.reproduced or result.evidence
            boards = result.boards if shortest == result.evidence else {}
            findings.steps[name], findings.boards[name] = describe(shortest, boards)
            saveOpening(shortest, pictures / f"{name}{OPENING_SUFFIX}")
            if "Expected" in boards:
                picture = drawExpected(boards["Expected"])
                (pictures / f"{name}-expected.svg").write_text(picture, "utf-8")
            findings.cutShort = again.judgment.cutShort or findings.cutShort
        findings.checks[name] = Verdict.UNSURE if doubt else result.verdict
        if findings.checks[name] is not Verdict.PASS:
            findings.notes[name] = f"{doubt} {result.note}".strip()
    for name, result in results.items():
        if result.cause:
            findings.follow(name, result.cause)


def attempt(runner: Runner, submission: Submission, task: Task, pictures: Path) -> Attempt:
    """Do a task in a new process. An early end is only the program's doing if it happens twice."""
    patient = replace(runner, timeout=PATIENCE * runner.timeout)
    for _ in range(2):
        with patient.run(submission, partial(judgeOrReplay, task)) as run:
            judgment = messages.loadJudgment(run.workspace.messages)
            hang = readHang(run.workspace)
            for path in run.workspace.messages.glob("*.svg"):
                if not path.is_symlink():
                    shutil.copyfile(path, pictures / path.name)
        if hang or judgment.isFinished:
            break
        if run.status is None:
            raise Trouble("This computer was too busy to judge it.")
        judgment.cutShort = f"Its process ended early, with status {run.status}."
    return Attempt(run, judgment, hang)


def readHang(workspace: Workspace) -> CheckResult | None:
    """Make the fail for a process that hung in the student's code, if this one did."""
    place = findHangPlace(readIfThere(workspace.messages / messages.HANG_FILE), workspace.files)
    if not place:
        return None
    evidence = Evidence(messages.loadRecording(workspace.messages), Symptom.HANG)
    return CheckResult(Verdict.FAIL, f"It hangs: {place}.", evidence)


def findDoubt(
    check: str, evidence: Evidence, again: Attempt, wasPlayed: bool, isLoose: bool
) -> str:
    """Say why a fail can't stand, now that it has been played again. Return "" if it stands."""
    isRepeated = again.hang if evidence.symptom is Symptom.HANG else again.judgment.reproduced
    if not isRepeated:
        return "This was seen once, but not when its steps were played again."
    if check in ("starts", "survives") and again.run.missing:
        return listNames("It ran without these of its files", again.run.missing)[0]
    # A refusal may stop a game, or make it complain. It doesn't bend the rules of one that goes on.
    if wasPlayed and evidence.symptom is Symptom.PICTURE:
        return ""
    # Of a loose file, the student may have sent more than we took.
    return " ".join(again.run.describeLimits() if isLoose else again.run.describeRefused())
