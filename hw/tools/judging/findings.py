"""What judging has found in a program."""

from dataclasses import dataclass, field

from hw.tools.judging.checks import CHECKS
from hw.tools.judging.messages import Boards
from hw.tools.judging.verdicts import UNREACHABLE, Verdict


@dataclass
class Findings:
    checks: dict[str, Verdict] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)  # for each check that didn't pass
    steps: dict[str, list[str]] = field(default_factory=dict)  # how to repeat each fail
    boards: dict[str, Boards] = field(default_factory=dict)  # the positions that a fail is about
    causes: dict[str, str] = field(default_factory=dict)  # the check whose fail has caused each
    remarks: list[str] = field(default_factory=list)
    style: list[str] = field(default_factory=list)
    isStyleChecked: bool = False
    protection: str = ""  # what confined it, such as "audit hook"; "" if it wasn't run
    cutShort: str = ""  # why the judging didn't get to its end, as another try might

    def __post_init__(self) -> None:
        self.checks = {name: Verdict(verdict) for name, verdict in self.checks.items()}  # from JSON

    def listChecks(self, verdict: Verdict) -> list[str]:
        return [name for name, given in self.checks.items() if given is verdict]

    def follow(self, check: str, cause: str) -> None:
        """Give a check the verdict of one whose fail keeps every player from it."""
        cause = self.causes.get(cause, cause)
        self.checks[check] = self.checks[cause]
        self.notes[check] = self.notes[cause]
        if self.checks[cause] is Verdict.FAIL:
            self.notes[check] = f"{UNREACHABLE} {self.notes[cause].removeprefix(UNREACHABLE + ' ')}"
            self.causes[check] = cause

    def fillIn(self, game: str, reason: str) -> None:
        """Put a game's checks in their order. Any that wasn't made is unsure, for this reason."""
        for name in CHECKS[game]:
            if name not in self.checks:
                self.notes[name] = reason
        self.checks = {name: self.checks.get(name, Verdict.UNSURE) for name in CHECKS[game]}

    def countStyle(self) -> str:
        return str(len(self.style)) if self.isStyleChecked else "not checked"
