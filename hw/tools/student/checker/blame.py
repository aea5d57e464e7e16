"""Runs each function's check, and works out which function is at fault when one fails.

A check of one function also runs the functions that it calls. So when a check fails, those are
checked first. Then our version of one function at a time is put in place of the student's. The one
that cures the failure is at fault, and stays replaced while the rest are checked.
"""

import ast
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from traceback import FrameSummary

from hw.tools.judging.runtime import Refusals, listFrames
from hw.tools.student.checker.account import addAccount
from hw.tools.student.checker.errors import describeError
from hw.tools.student.checker.exampleFile import drawComparison, writeExample
from hw.tools.student.checker.loader import EndlessLoop
from hw.tools.student.checker.tracer import Tracer
from hw.tools.student.checker.trial import Call, FunctionCheck, Mismatch, Trial
from hw.tools.student.feedback import Feedback, Outcome
from hw.tools.student.progress import HOW_TO_MARK, findFunctions, listReached
from hw.tools.student.tutorials import PARITY


@dataclass(frozen=True)
class Failure:
    """An example that went wrong."""

    given: str
    call: Call | None  # the one that went wrong
    expected: str
    got: str
    frames: list[FrameSummary]  # for an error or an endless loop
    called: list[str]  # the starter's functions that had a part in it
    isMissingField: bool
    isExcused: bool  # it stopped or hung after we had refused or faked something


class Examiner:
    """Checks a program's functions. `mistakes` and `unchecked` then have the results."""

    def __init__(
        self,
        trial: Trial,
        checks: dict[str, FunctionCheck],
        announce: Callable[[str], None],
        refusals: Refusals,
    ) -> None:
        """announce(name) is called before each check, in case that never returns."""
        self.trial = trial
        self.program = trial.program
        self.progress = trial.program.progress
        self.checks = checks
        self.announce = announce
        self.refusals = refusals
        self.refusedInLoad = refusals.latest
        self.examined: set[str] = set()
        self.mistakes: dict[str, Feedback] = {}  # by the function at fault
        self.unchecked: list[str] = []  # their checks failed, but it may not be their fault
        # If a check fails, ours stand in for these, since they needn't keep to their docstrings.
        self.free = self.progress.marked + self.progress.dependent
        self.dependent: list[str] = []  # their checks only pass with those stand-ins

    def attempt(
        self,
        check: FunctionCheck,
        replaced: Collection[str],
        traced: tuple[int, Tracer] | None = None,
        keepsFree: bool = False,
    ) -> Failure | None:
        """Run a check with our versions of these functions, and of the free and unwritten ones.

        With keepsFree, the free ones stay the student's.
        """
        trial = self.trial
        free = [] if keepsFree else self.free
        self.program.replaced = {*self.progress.unwritten, *free, *replaced}
        self.program.called.clear()
        trial.restart()
        self.refusals.latest = self.refusedInLoad
        trial.traced = traced
        try:
            check(trial)
        except (Exception, SystemExit, EndlessLoop) as error:
            if isinstance(error, Mismatch):
                expected, got = error.args
            else:
                expected = "it returns" if isinstance(error, EndlessLoop) else "no error"
                got = describeError(error, self.program.path)
            frames = listFrames(error, str(self.program.path))
            called = list(self.program.called)
            isMissingField = isinstance(error, AttributeError)
            # To see whether a result is right, a check may have called other functions since.
            own = [call for call in trial.calls if self.checks.get(call.name) is check]
            calls = own if own and isinstance(error, Mismatch) else trial.calls
            call = calls[-1] if calls else None
            isExcused = bool(self.refusals.latest) and not isinstance(error, Mismatch)
            return Failure(
                trial.given, call, expected, got, frames, called, isMissingField, isExcused
            )
        return None

    def examine(self, name: str) -> None:
        """Check one function, unless that has been done, and note any mistake that shows."""
        if name in self.examined or name in self.mistakes or name not in self.progress.written:
            return
        self.examined.add(name)
        self.announce(name)
        check = self.checks[name]
        if self.free and self.attempt(check, self.mistakes, keepsFree=True) is None:
            return
        while name not in self.mistakes:
            failure = self.attempt(check, self.mistakes)
            if failure is None:
                self.dependent += [name] if self.free else []
                return
            mistakeCount = len(self.mistakes)
            for helper in reversed(failure.called):
                self.examine(helper)
            if len(self.mistakes) > mistakeCount:
                continue  # the failure may have come from one of those
            culprit = None if failure.isExcused else self.findCulprit(name, failure)
            if culprit is None:
                self.unchecked.append(name)
                return
            self.noteMistake(culprit, name, failure)

    def findCulprit(self, name: str, failure: Failure) -> str | None:
        """Find the function at fault for a failure of this one's check, or None if it's unclear."""
        check = self.checks[name]
        if (self.mistakes or self.free) and self.isDueToReplacing(check, failure):
            return None
        sound = set(self.progress.written) - set(self.mistakes)
        suspects = [each for each in reversed(failure.called) if each in sound]
        suspects.sort(key=lambda each: each != name)  # itself, and then the last called first
        for suspect in suspects:
            if self.attempt(check, [*self.mistakes, suspect]) is None:
                return suspect
        if self.attempt(check, self.progress.written) is not None:
            return None  # it fails even with none of the student's functions
        # Several are at fault. Start with the one that crashed, or else the one that was checked.
        crashed = [frame.name for frame in failure.frames if frame.name in suspects]
        return next(iter(crashed[-1:] + suspects), None)

    def isDueToReplacing(self, check: FunctionCheck, failure: Failure) -> bool:
        """Whether a failure may only come from our standing in for a broken function.

        For example, the student's version may set an extra field that ours doesn't.
        """
        withTheirs = self.attempt(check, [], keepsFree=True)
        return withTheirs is None or (failure.isMissingField and withTheirs.got != failure.got)

    def noteMistake(self, culprit: str, checked: str, failure: Failure) -> None:
        """Note a mistake, with an example from the function's own check if there is one."""
        check = self.checks[checked]
        if culprit != checked and (own := self.attempt(self.checks[culprit], self.mistakes)):
            check, failure = self.checks[culprit], own
        notes = []
        if failure.call and failure.call.name != culprit:
            notes.append(f"This works once {culprit} does what its docstring says.")
        if not failure.frames or failure.isMissingField:
            notes = self.noteForgottenCalls(culprit, check, failure) + notes
        if self.progress.tutorial is not PARITY and not failure.frames:
            notes.append(HOW_TO_MARK)
        # The line is the one that was running in it, or else its first.
        running = [frame.lineno or 0 for frame in failure.frames if frame.name == culprit]
        feedback = Feedback(
            Outcome.FAIL,
            culprit,
            running[-1] if running else self.progress.lines[culprit],
            failure.given,
            failure.call.describe() if failure.call else "",
            failure.expected,
            failure.got,
            note="\n".join(notes),
            step=self.progress.tutorial.findStep(culprit),
        )
        self.mistakes[culprit] = self.trace(feedback, check, failure)

    def noteForgottenCalls(self, culprit: str, check: FunctionCheck, failure: Failure) -> list[str]:
        """Name the functions that ours calls on this example, and that the student's never does."""
        self.attempt(check, [*self.mistakes, culprit])
        theirs = listReached(culprit, findFunctions(ast.parse(self.program.text)))
        forgotten = [
            name
            for name in self.program.called
            if re.search(rf"\b{name}\b", self.progress.tutorial.getBrief(culprit))
            if name not in theirs + failure.called and not name.startswith("get")
        ]
        words = f"It never calls {' or '.join(forgotten)}, as its docstring says to."
        return [words] if forgotten else []

    def trace(self, feedback: Feedback, check: FunctionCheck, failure: Failure) -> Feedback:
        """Run a failed check again, and follow the student's code through the call that failed."""
        if failure.call is None:
            return feedback
        program = self.program
        tracer = Tracer(program.path, program.text, feedback.name, self.checks)
        again = self.attempt(check, self.mistakes, (failure.call.number, tracer))
        if again is None or again.call is None or again.call.number != failure.call.number:
            return feedback  # the program has a state of its own, such as a global variable
        stubs = [name for name in self.progress.unwritten if name in tracer.called]
        isDrawn = again.call.isDrawing() and not failure.frames
        return replace(
            addAccount(feedback, tracer, program.listKnownFields()),
            example=writeExample(self.trial, again.call, feedback.name, failure.expected, stubs),
            picture=drawComparison(self.trial, again.call) if isDrawn else "",
        )
