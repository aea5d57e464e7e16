"""Keeps the verdict of each check, with the evidence for each fail."""

from collections.abc import Callable

from hw.tools.judging.checks import Check, NotSeen, survives
from hw.tools.judging.harness.controller import Controller
from hw.tools.judging.judges.replay import getFingerprints
from hw.tools.judging.messages import CheckResult, Evidence, Judgment, Symptom
from hw.tools.judging.recording import Recording
from hw.tools.judging.verdicts import Crashed, Failed, Unsure, Verdict


class Scorecard:
    """The verdicts so far. A fail outweighs a pass, and a pass outweighs a doubt.

    A check may be noted several times, as more of the game is tried. Of equals, the first stands.
    """

    def __init__(
        self, controller: Controller, judgment: Judgment, save: Callable[[], None]
    ) -> None:
        """save() is called after each change, in case the process doesn't get to its end."""
        self.controller = controller
        self.results = judgment.checks
        self.save = save

    def getVerdict(self, check: Check) -> Verdict | None:
        return self.results[check.name].verdict if check.name in self.results else None

    def hasPassed(self, check: Check) -> bool:
        return self.getVerdict(check) is Verdict.PASS

    def isSound(self, check: Check) -> bool:
        """Whether a check has not failed."""
        return self.getVerdict(check) is not Verdict.FAIL

    def noteUnsure(self, check: Check, why: str) -> None:
        if check.name not in self.results:
            self.results[check.name] = CheckResult(Verdict.UNSURE, why)
            self.save()

    def notePass(self, check: Check) -> None:
        if self.getVerdict(check) in (None, Verdict.UNSURE):
            self.results[check.name] = CheckResult(Verdict.PASS)
            self.save()

    def noteFail(
        self,
        check: Check,
        what: str,
        symptom: Symptom = Symptom.PICTURE,
        recording: Recording | None = None,
    ) -> None:
        """Note a fail. Unless it is given, its recording is all that was done since the start."""
        if self.isSound(check):
            fingerprint = getFingerprints(self.controller) if symptom is Symptom.PICTURE else ""
            evidence = Evidence(recording or self.controller.recording[:], symptom, fingerprint)
            self.results[check.name] = CheckResult(Verdict.FAIL, what, evidence)
            self.save()

    def noteCrash(self, crash: Crashed) -> None:
        self.noteFail(survives, f"It crashes: {crash}", Symptom.CRASH)

    def run(self, check: Check, referee: object, isFinal: bool = True) -> None:
        """Make a check. Unless this is final, one that lacks its evidence stays open."""
        try:
            check.function(referee)
        except Failed as failure:
            hasWindow = self.controller.runner.isRunning
            self.noteFail(check, str(failure), Symptom.PICTURE if hasWindow else Symptom.NO_WINDOW)
        except Unsure as doubt:
            if isFinal or not isinstance(doubt, NotSeen):
                self.noteUnsure(check, str(doubt))
        except Crashed as crash:
            self.noteCrash(crash)
            self.noteUnsure(check, "It crashed first.")
        else:
            self.notePass(check)
