"""Runs the statements and the test functions of a student's own file."""

import ast
import doctest
import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from hw.tools.judging.runtime import HANG_SECONDS, Refusals, StopProgram, listFrames
from hw.tools.student.checker.account import addAccount
from hw.tools.student.checker.errors import describeError
from hw.tools.student.checker.loader import EndlessLoop, Monitor, compileStatements, makeNamespace
from hw.tools.student.checker.program import SwappableProgram
from hw.tools.student.checker.tracer import Tracer
from hw.tools.student.feedback import Feedback, Outcome
from hw.tools.student.testReview import findRunnableTests, onlyCallsTests

TOP_OF_FILE = "the top of your file"
NO_ASSERT = "No assert ran, so this test can't notice a wrong result."
RETURNS_FALSE = "Python ignores what a test returns. Check with `assert`, so that it stops there."
RANDOM_DOCTEST = (
    "The result is random, so this example can't pass. Check something that always holds."
)


def excuse(failure: Feedback, action: str) -> Feedback:
    """Turn a failure into a doubt, since it came after we had kept the code from this action."""
    note = f"This couldn't be checked. While it is checked, your code isn't allowed to {action}."
    return Feedback(Outcome.UNSURE, failure.name, failure.line, note=note)


class StudentFile:
    """A student's file, which is loaded into `namespace` but not run as the main program."""

    def __init__(self, path: Path, text: str, refusals: Refusals) -> None:
        self.refusals = refusals
        self.refusedInLoad = ""
        self.path = path
        self.text = text
        self.monitor = Monitor()
        self.namespace = makeNamespace(path, self.monitor)
        self.hasHung = False

    def attempt(self, name: str, action: Callable[[], object]) -> Feedback:
        """Run some of the student's code. If it opens a window and waits, that ends it."""
        self.monitor.restart(HANG_SECONDS)
        self.refusals.latest = self.refusedInLoad
        try:
            if action() is False:
                return Feedback(Outcome.FAIL, name, got="it returns False", note=RETURNS_FALSE)
        except StopProgram:
            pass
        except BaseException as error:
            self.hasHung = self.hasHung or isinstance(error, EndlessLoop)
            failure = self.explain(name, error)
            return excuse(failure, self.refusals.latest) if self.refusals.latest else failure
        return Feedback(Outcome.PASS, name)

    def explain(self, name: str, error: BaseException) -> Feedback:
        """Make the feedback for an error. Its line is the innermost of the student's."""
        frames = listFrames(error, str(self.path))
        failure = Feedback(Outcome.FAIL, name, (frames[-1].lineno or 0) if frames else 0)
        if len(frames) > 1:
            failure = replace(failure, did=f"line {frames[0].lineno}: {frames[0].line}")
        if isinstance(error, AssertionError) and self.monitor.falseClaim:
            parts = [self.monitor.explainFalseClaim(), str(error)]
            got = "\n".join(filter(None, parts)) or "it is false"
            return replace(failure, expected=self.monitor.falseClaim, got=got)
        expected = "it ends" if isinstance(error, EndlessLoop) else "no error"
        return replace(failure, expected=expected, got=describeError(error, self.path))

    def load(self) -> Feedback | None:
        """Run the file's top-level statements, and return the first failure if there is one."""
        for statement, code in compileStatements(self.text, self.path):
            feedback = self.attempt(TOP_OF_FILE, partial(exec, code, self.namespace))
            # A call such as testAll() or playTetris() is tried again later, by itself.
            isCall = isinstance(statement, ast.Expr)
            if feedback.outcome != Outcome.PASS and not isCall:
                return feedback
            if not isCall:  # it may have set a variable from what we made up
                self.refusedInLoad = self.refusals.latest
        self.hasHung = False
        self.refusals.latest = self.refusedInLoad
        return None

    def runTests(self, prepare: Callable[[str], None], skipped: list[str]) -> Iterator[Feedback]:
        """Run each test, after prepare(name). Several that fail at one line are reported once.

        One such as testAll comes last, and is only reported if it fails in a new way.
        """
        tests = findRunnableTests(ast.parse(self.text))
        failedLines: set[int] = set()
        for name in sorted(tests, key=lambda name: onlyCallsTests(tests[name])):
            isGroup = onlyCallsTests(tests[name])
            if name in skipped or (isGroup and (failedLines or skipped)):
                continue
            if self.hasHung:
                note = "It wasn't run, because an earlier test never ended."
                yield Feedback(Outcome.UNSURE, name, note=note)
                continue
            prepare(name)
            feedback = self.attempt(name, self.namespace[name])
            if feedback.outcome == Outcome.FAIL:
                feedback = replace(feedback, line=feedback.line or tests[name].lineno)
                if feedback.line not in failedLines:
                    failedLines.add(feedback.line)
                    yield feedback
            elif feedback.outcome == Outcome.UNSURE:
                if not isGroup:
                    yield feedback
            elif self.monitor.assertCount == 0 and not mayRaise(tests[name]):
                yield Feedback(Outcome.UNSURE, name, tests[name].lineno, note=NO_ASSERT)
            elif not isGroup:
                yield feedback

    def runDoctests(self, prepare: Callable[[str], None], skipped: list[str]) -> Iterator[Feedback]:
        """Run the examples in each docstring, except in those of the skipped functions."""
        for node in ast.walk(ast.parse(self.text)):
            if isinstance(node, ast.Module | ast.FunctionDef | ast.ClassDef):
                name = getattr(node, "name", TOP_OF_FILE)
                docstring = ast.get_docstring(node, clean=False) or ""
                if ">>>" in docstring and name not in skipped and not self.hasHung:
                    prepare(name)
                    yield self.runDoctest(f"the doctest of {name}", docstring, node.body[0].lineno)

    def runDoctest(self, name: str, docstring: str, line: int) -> Feedback:
        def run(seed: int) -> None:
            test = doctest.DocTestParser().get_doctest(docstring, self.namespace, name, None, line)
            random.seed(seed)
            try:
                doctest.DebugRunner(verbose=False).run(test)
            except doctest.DocTestFailure as failure:
                failures.append((failure.example, failure.got.strip() or "nothing"))
            except doctest.UnexpectedException as failure:
                failures.append((failure.example, describeError(failure.exc_info[1], self.path)))

        failures: list[tuple[doctest.Example, str]] = []
        feedback = self.attempt(name, partial(run, 0))
        if not failures:
            return feedback
        example, got = failures[0]
        expected = example.want.strip() or "nothing"
        feedback = Feedback(Outcome.FAIL, name, line + example.lineno, did=example.source.strip())
        for seed in range(1, 4):
            self.attempt(name, partial(run, seed))
        if len({got for _, got in failures}) > 1:
            feedback = replace(feedback, outcome=Outcome.TODO, note=RANDOM_DOCTEST)
        feedback = replace(feedback, expected=expected, got=got)
        return excuse(feedback, self.refusals.latest) if self.refusals.latest else feedback

    def traceTest(
        self, failure: Feedback, test: str, function: str, checked: list[str], fields: list[str]
    ) -> Feedback:
        """Run a failed test again, and follow one function through it."""
        if self.hasHung:
            return failure
        tracer = Tracer(self.path, self.text, function, checked)
        self.attempt(test, partial(tracer.run, self.namespace[test]))
        return addAccount(failure, tracer, fields)

    def findCure(
        self, failure: Feedback, program: SwappableProgram, suspects: list[str]
    ) -> str | None:
        """Find a function that makes a failed test pass, when our version is put in its place."""
        if self.hasHung:  # every attempt would take as long again
            return None
        for suspect in reversed(suspects):
            program.replaced.add(suspect)
            feedback = self.attempt(failure.name, self.namespace[failure.name])
            program.replaced.remove(suspect)
            if feedback.outcome == Outcome.PASS:
                return suspect
        return None


def mayRaise(test: ast.FunctionDef) -> bool:
    """Whether a test has another way to fail than an assert that runs, or only calls tests.

    It may raise an error itself, or have an `assert False` that is only reached if it should fail.
    """
    for node in ast.walk(test):
        match node:
            case ast.Raise() | ast.Assert(ast.Constant(False)):
                return True
    return onlyCallsTests(test)
