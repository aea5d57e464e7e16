"""Keeps the verdict of each check, with the evidence for each fail."""

from collections.abc import Callable

from hw.tools.judging.checks import Check
from hw.tools.judging.messages import CheckResult
from hw.tools.judging.verdicts import Verdict

WEIGHTS = [None, Verdict.UNSURE, Verdict.PASS, Verdict.FAIL]


class Scorecard:
    """The verdicts so far. A fail outweighs a pass, and a pass outweighs a doubt.

    A check may be noted several times, as more of the game is tried. Of equals, the first stands.
    """

    def __init__(
        self, results: dict[str, CheckResult], save: Callable[[], None] = lambda: None
    ) -> None:
        """save() is called after each change, in case the process doesn't get to its end."""
        self.results = results
        self.save = save

    def getVerdict(self, check: Check) -> Verdict | None:
        return self.results[check.name].verdict if check.name in self.results else None

    def hasPassed(self, check: Check) -> bool:
        return self.getVerdict(check) is Verdict.PASS

    def isSound(self, check: Check) -> bool:
        """Whether a check has not failed."""
        return self.getVerdict(check) is not Verdict.FAIL

    def note(self, check: Check, result: CheckResult) -> None:
        if WEIGHTS.index(result.verdict) > WEIGHTS.index(self.getVerdict(check)):
            self.replace(check, result)

    def replace(self, check: Check, result: CheckResult) -> None:
        self.results[check.name] = result
        self.save()

    def noteUnsure(self, check: Check, why: str) -> None:
        self.note(check, CheckResult(Verdict.UNSURE, why))

    def notePass(self, check: Check) -> None:
        self.note(check, CheckResult(Verdict.PASS))
