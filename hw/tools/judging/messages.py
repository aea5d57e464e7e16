"""A judging process's task, and what it tells the grader through files in its workspace."""

import json
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import Any

from hw.files import replaceFiles
from hw.tools.judging.recording import Describe, MarkBefore, Recording, readAction, writeAction
from hw.tools.judging.verdicts import Verdict

JUDGMENT_FILE = "judgment.json"
# A hang ends the process, so these two are written as it goes: its actions, and where it hung.
RECORDING_FILE = "recording.jsonl"
HANG_FILE = "hang.txt"
# Little pictures in text, each as its lines, by their captions.
Boards = dict[str, list[str]]


class Symptom(str, Enum):
    """How a fail shows, when its recording is played."""

    PICTURE = "picture"
    CRASH = "crash"
    HANG = "hang"
    PRINT = "print"
    NO_WINDOW = "no window"


@dataclass(frozen=True)
class Evidence:
    """How to make a fail happen again."""

    recording: Recording
    symptom: Symptom
    fingerprint: str = ""  # for Symptom.PICTURE: of the pictures before and after

    def findBefore(self) -> int:
        """Find where in the recording to take the picture of before. 0 means nowhere."""
        isAtLastStep = self.symptom in (Symptom.CRASH, Symptom.PRINT, Symptom.HANG)
        kind = Describe if isAtLastStep else MarkBefore
        indexes = [index for index, action in enumerate(self.recording) if isinstance(action, kind)]
        return max(indexes, default=0)


@dataclass(frozen=True)
class CheckResult:
    verdict: Verdict
    note: str = ""  # what happened, or why it is unsure
    evidence: Evidence | None = None  # every fail has some, or else a cause
    boards: Boards = field(default_factory=dict)
    cause: str = ""  # the check whose fail keeps every player from this one


@dataclass(frozen=True)
class Task:
    """Judge a program; or, if there is evidence, play that again."""

    game: str
    seconds: float  # of CPU time
    check: str = ""  # the one that the evidence is for
    evidence: Evidence | None = None


@dataclass
class Judgment:
    """All that a judging process has found so far."""

    checks: dict[str, CheckResult] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)  # what had to be overlooked, to play it
    reproduced: Evidence | None = None  # the task's evidence, shortened, if it showed again
    cutShort: str = ""  # why it couldn't go on
    isFinished: bool = False


def writeEvidence(evidence: Evidence | None) -> list[Any] | None:
    if evidence is None:
        return None
    return [list(map(writeAction, evidence.recording)), evidence.symptom, evidence.fingerprint]


def readEvidence(fields: list[Any] | None) -> Evidence | None:
    if fields is None:
        return None
    actions, symptom, fingerprint = fields
    return Evidence(list(map(readAction, actions)), Symptom(symptom), fingerprint)


def saveJudgment(judgment: Judgment, folder: Path) -> None:
    checks = {
        name: [
            result.verdict,
            result.note,
            writeEvidence(result.evidence),
            result.boards,
            result.cause,
        ]
        for name, result in judgment.checks.items()
    }
    fields = vars(judgment) | {"checks": checks, "reproduced": writeEvidence(judgment.reproduced)}
    replaceFiles({folder / JUDGMENT_FILE: json.dumps(fields).encode()})


def loadJudgment(folder: Path) -> Judgment:
    """Load what was saved last. It is empty if the process ended before it had found anything."""
    if not (folder / JUDGMENT_FILE).exists():
        return Judgment()
    fields = json.loads((folder / JUDGMENT_FILE).read_bytes())
    fields["checks"] = {
        name: CheckResult(Verdict(verdict), note, readEvidence(evidence), *others)
        for name, (verdict, note, evidence, *others) in fields["checks"].items()
    }
    fields["reproduced"] = readEvidence(fields["reproduced"])
    return Judgment(**fields)


def loadRecording(folder: Path) -> Recording:
    """Load all that was done since the program was last started."""
    lines = (folder / RECORDING_FILE).read_text().splitlines()
    return [readAction(json.loads(line)) for line in lines]
