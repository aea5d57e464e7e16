"""Runs each function's check, and works out which function is at fault when one fails.

A check of one function also runs the functions that it calls. So when a check fails, those are
checked first. Then our version of one function at a time is put in place of the student's. The one
that cures the failure is at fault, and stays replaced while the rest are checked.
"""

import random
from collections.abc import Callable, Collection
from dataclasses import dataclass
from traceback import FrameSummary

from hw.tools.judging.harness.errors import listFrames
from hw.tools.student.checker.errors import describeError
from hw.tools.student.checker.loading import EndlessLoop
from hw.tools.student.checker.trial import Check, Mismatch, Trial
from hw.tools.student.feedback import Feedback, Outcome

SEED = 112


@dataclass(frozen=True)
class Failure:
    """An example that went wrong."""

    given: str
    did: str
    expected: str
    got: str
    frames: list[FrameSummary]  # for an error or an endless loop
    called: list[str]  # the starter's functions that had a part in it
    isMissingField: bool = False


class Examiner:
    """Checks a program's functions. `mistakes` and `unchecked` then have the results."""

    def __init__(
        self, trial: Trial, checks: dict[str, Check], announce: Callable[[str], None]
    ) -> None:
        """announce(name) is called before each check, in case that never returns."""
        self.trial = trial
        self.program = trial.program
        self.progress = trial.program.progress
        self.checks = checks
        self.announce = announce
        self.examined: set[str] = set()
        self.mistakes: dict[str, Feedback] = {}  # by the function at fault
        self.unchecked: list[str] = []  # their checks failed, but it may not be their fault

    def attempt(self, check: Check, replaced: Collection[str]) -> Failure | None:
        """Run a check with our versions of these functions, and of those not yet written."""
        trial = self.trial
        self.program.replaced = {*self.progress.unwritten, *replaced}
        self.program.called.clear()
        trial.given = ""
        trial.lastCall = None
        random.seed(SEED)
        try:
            check(trial)
        except (Exception, SystemExit, EndlessLoop) as error:
            if isinstance(error, Mismatch):
                expected = error.expected
                got = error.got
            else:
                expected = "it returns" if isinstance(error, EndlessLoop) else "no error"
                got = describeError(error, self.program.path)
            frames = listFrames(error, str(self.program.path))
            called = list(self.program.called)
            isMissingField = isinstance(error, AttributeError)
            did = trial.describeCall()
            return Failure(trial.given, did, expected, got, frames, called, isMissingField)
        return None

    def examineAll(self) -> None:
        for name in self.progress.written:
            self.examine(name)

    def examine(self, name: str) -> None:
        """Check one function, unless that has been done, and note any mistake that shows."""
        if name in self.examined or name in self.mistakes or name not in self.progress.written:
            return
        self.examined.add(name)
        self.announce(name)
        check = self.checks[name]
        while name not in self.mistakes:
            failure = self.attempt(check, self.mistakes)
            if failure is None:
                return
            mistakeCount = len(self.mistakes)
            for helper in reversed(failure.called):
                self.examine(helper)
            if len(self.mistakes) > mistakeCount:
                continue  # the failure may have come from one of those
            culprit = self.findCulprit(name, failure)
            if culprit is None:
                self.unchecked.append(name)
                return
            self.noteMistake(culprit, name, failure)

    def findCulprit(self, name: str, failure: Failure) -> str | None:
        """Find the function at fault for a failure of this one's check, or None if it's unclear."""
        check = self.checks[name]
        if self.mistakes and self.isDueToReplacing(check, failure):
            return None
        suspects = self.listSuspects(failure, first=name)
        for suspect in suspects:
            if self.attempt(check, [*self.mistakes, suspect]) is None:
                return suspect
        if self.attempt(check, self.progress.written) is not None:
            return None  # it fails even with none of the student's functions
        # Several are at fault. Start with the one that crashed, or else the one that was checked.
        crashed = [frame.name for frame in failure.frames if frame.name in suspects]
        return next(iter(crashed[-1:] + suspects), None)

    def listSuspects(self, failure: Failure, first: str = "") -> list[str]:
        """List the student's functions that had a part in a failure, the last called first."""
        suspects = [
            name
            for name in reversed(failure.called)
            if name in self.progress.written and name not in self.mistakes
        ]
        return sorted(suspects, key=lambda name: name != first)

    def isDueToReplacing(self, check: Check, failure: Failure) -> bool:
        """Whether a failure may only come from our standing in for a broken function.

        For example, the student's version may set an extra field that ours doesn't.
        """
        withTheirs = self.attempt(check, [])
        return withTheirs is None or (failure.isMissingField and withTheirs.got != failure.got)

    def noteMistake(self, culprit: str, checked: str, failure: Failure) -> None:
        """Note a mistake, with an example from the function's own check if there is one."""
        notes = []
        if culprit != checked:
            failure = self.attempt(self.checks[culprit], self.mistakes) or failure
        if not failure.did.startswith(f"{culprit}("):
            notes.append(f"This works once {culprit} does what its docstring says.")
        self.attempt(self.checks[culprit], [*self.mistakes, culprit])
        needed = [name for name in self.program.called if name not in failure.called]
        if not failure.frames and any(name in self.progress.unwritten for name in needed):
            notes.append(
                "This check takes the functions that you haven't written yet to work already."
                " If the docstring names one, call it now."
            )
        self.mistakes[culprit] = self.makeVerdict(culprit, failure, " ".join(notes))

    def makeVerdict(self, culprit: str, failure: Failure, note: str) -> Feedback:
        """Blame a function, at the line that was running in it, or else at its first line."""
        running = [frame.lineno or 0 for frame in failure.frames if frame.name == culprit]
        tutorial = self.progress.tutorial
        return Feedback(
            Outcome.FAIL,
            culprit,
            running[-1] if running else self.progress.lines[culprit],
            failure.given,
            failure.did,
            failure.expected,
            failure.got,
            note,
            tutorial.describeStep(tutorial.findStep(culprit)),
        )
