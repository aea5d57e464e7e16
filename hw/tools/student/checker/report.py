"""What the checking process tells try, through a file."""

import json
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from hw.files import replaceFiles
from hw.tools.student.feedback import Feedback, Outcome

REPORT_FILE = "report.json"


@dataclass
class CheckerReport:
    """All that has been found so far."""

    running: str = "your file"  # the function or test that is being checked; "" once all is done
    loadFailure: Feedback | None = None
    mistakes: list[Feedback] = field(default_factory=list)  # in the tutorial's order
    dependent: list[str] = field(default_factory=list)  # on a function that is marked
    unchecked: list[str] = field(default_factory=list)
    tests: list[Feedback] = field(default_factory=list)
    failingTests: list[str] = field(default_factory=list)  # of the steps, when the file is run
    startFailure: Feedback | None = None  # if running the file doesn't open its game
    refused: list[str] = field(default_factory=list)  # what its code wasn't allowed to do

    def save(self, folder: Path) -> None:
        replaceFiles({folder / REPORT_FILE: json.dumps(asdict(self)).encode()})


def readFeedback(fields: dict[str, Any]) -> Feedback:
    return replace(Feedback(**fields), outcome=Outcome(fields["outcome"]))


def readReport(folder: Path) -> CheckerReport:
    """Read a report. There is no file if the process ended before it had begun."""
    path = folder / REPORT_FILE
    if not path.exists():
        return CheckerReport()
    fields = json.loads(path.read_bytes())
    for name in ["loadFailure", "startFailure"]:
        fields[name] = fields[name] and readFeedback(fields[name])
    for name in ["mistakes", "tests"]:
        fields[name] = [readFeedback(each) for each in fields[name]]
    return CheckerReport(**fields)
