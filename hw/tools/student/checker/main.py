"""The checking process: it loads a student's file, checks its functions, and runs its tests."""

import os
import re
import sys
import tkinter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import eventBasedAnimation
from hw.tools.check.reading import parse, readText
from hw.tools.judging.confinement.entry import Confinement
from hw.tools.judging.confinement.limits import HANG_SECONDS, armAlarm
from hw.tools.judging.harness.fakeClock import Wait
from hw.tools.judging.harness.launching import TestGuard, launch, setUpImports
from hw.tools.judging.harness.paths import PathFinder
from hw.tools.judging.harness.programRunner import StopProgram
from hw.tools.judging.harness.tkPatches import TkPatches
from hw.tools.judging.recording import Start
from hw.tools.judging.verdicts import PLAYS
from hw.tools.student.checker.account import MISSING_FIELD, findSetters
from hw.tools.student.checker.freedoms import sortMistakes
from hw.tools.student.checker.ownTests import StudentFile, excuse
from hw.tools.student.checker.program import SwappableProgram
from hw.tools.student.checker.report import CheckerReport
from hw.tools.student.examples import makeExaminer
from hw.tools.student.feedback import Feedback, Outcome
from hw.tools.student.progress import readProgress
from hw.tools.student.tutorials import PARITY

# The process ends if one check uses this much CPU time. Endless loops are stopped long before.
MOST_SECONDS = 3 * HANG_SECONDS
AS_MAIN = "your whole file"


class Checker:
    """Checks one file, and saves its report after every step."""

    def __init__(self, confinement: Confinement, game: str) -> None:
        """`game` is "" for a file that should open no window."""
        self.game = game
        path = confinement.program
        self.confinement = confinement
        self.file = StudentFile(path, readText(path), confinement.refusals)
        self.progress = readProgress(path.name, self.file.text, parse(self.file.text))
        self.report = CheckerReport()
        self.patches = TkPatches(self.wait, confinement.refusals)
        self.isExamining = False
        self.hasWaited = False  # in its window

    def wait(self, kind: Wait, seconds: float) -> None:
        """End a program that waits in its window, since nobody is there to play."""
        isLoop = kind is Wait.SLEEP or self.report.running == AS_MAIN
        hasOwnLoop = isLoop and self.patches.roots and not self.isExamining
        if kind is Wait.MAINLOOP or hasOwnLoop:
            self.hasWaited = True
            raise StopProgram

    def announce(self, name: str) -> None:
        """Say what is about to run, in case it never ends."""
        self.report.running = name
        self.report.save(self.confinement.workspace.messages)
        armAlarm(MOST_SECONDS, sys.stderr)

    def check(self) -> None:
        self.announce("your file")
        setUpImports(self.confinement, PathFinder(self.confinement))
        if self.progress:  # the checks and the student's file must share one framework: ours
            sys.modules["eventBasedAnimation"] = eventBasedAnimation
        self.report.loadFailure = self.file.load()
        if self.report.loadFailure:
            return
        program = None
        if self.progress:
            program = SwappableProgram(
                self.file.path, self.file.text, self.file.namespace, self.progress
            )
            if self.progress.tutorial is PARITY:
                self.examine(program, None)
            else:
                self.examineInWindow(program)
        if self.hasMistakes():
            return  # the tests would only find those mistakes again
        self.runTests(program)
        isUnwritten = self.progress and self.progress.unwritten
        hasFailed = any(test.outcome in (Outcome.FAIL, Outcome.TODO) for test in self.report.tests)
        if self.game and not (isUnwritten or hasFailed or self.hasMistakes()):
            self.report.startFailure = self.runAsMain()

    def hasMistakes(self) -> bool:
        """Whether a function is wrong, however the game may turn out to play."""
        return len(self.report.mistakes) > len(self.report.departures)

    def examineInWindow(self, program: SwappableProgram) -> None:
        """Examine from within a hidden program, where loadImage() and the like work."""
        self.patches.reset(Start(seed=1))
        with suppress(StopProgram):
            eventBasedAnimation.run(initFn=lambda _: self.examine(program, tkinter.Canvas()))

    def examine(self, program: SwappableProgram, canvas: tkinter.Canvas | None) -> None:
        examiner = makeExaminer(program, canvas, self.announce, self.confinement.refusals)
        # If anything cuts this short, no function counts as checked.
        self.report.unchecked = program.progress.written
        self.isExamining = True
        examiner.examineAll()
        sortMistakes(examiner, self.report)
        self.isExamining = False

    def runTests(self, program: SwappableProgram | None) -> None:
        """Run the file's tests, but not the starter's tests of steps that aren't written."""

        def prepare(name: str) -> None:
            self.announce(name)
            self.patches.reset(Start(seed=1))
            if program:
                program.called.clear()
                program.replaced = set(program.progress.unwritten)

        skipped = []
        if program:
            doneSteps = program.progress.listDoneSteps([])
            steps = enumerate(program.progress.tutorial.steps, 1)
            skipped = [step.test for number, step in steps if number not in doneSteps]
        for verdict in self.file.runTests(prepare, skipped):
            if verdict.outcome == Outcome.FAIL:
                verdict = self.explainFailure(verdict, program, partial(prepare, verdict.name))
            if program and verdict.name in program.progress.written:
                self.report.mistakes.append(verdict)
                return  # the other tests may fail for the same reason
            self.report.tests.append(verdict)
        unwritten = program.progress.unwritten if program else []
        self.report.tests += self.file.runDoctests(prepare, unwritten)

    def explainFailure(
        self, failure: Feedback, program: SwappableProgram | None, prepare: Callable[[], None]
    ) -> Feedback:
        """Add what a failed test did, and blame the function whose replacement cures it, if any."""
        test = function = failure.name
        checked = []
        if program:
            tutorial = program.progress.tutorial
            checked = tutorial.listFunctions()
            if tutorial.findStep(test) and (why := self.excuseStartersTest(failure)):
                return replace(failure, outcome=Outcome.TODO, note=why)
            if cure := self.file.findCure(failure, program):
                function = cure
                failure = replace(
                    failure,
                    name=cure,
                    line=program.progress.lines[cure],
                    did=f"{test}(), as far as line {failure.line}",
                    note=f"The test passes with our {cure}, so either yours or the test is wrong.",
                    step=tutorial.findStep(cure),
                )
        prepare()
        return self.file.traceTest(failure, test, function, checked)

    def excuseStartersTest(self, failure: Feedback) -> str:
        """Say why one of the starter's own tests may fail for work that is right, or return ""."""
        missing = re.search(MISSING_FIELD, failure.got)
        if missing and (line := findSetters(parse(self.file.text), missing[1]).get("init")):
            return (
                f"You set data.{missing[1]} in init, on line {line}, but the tests only call"
                " startGame. Give it its first value in startGame."
            )
        if self.report.departures or self.report.remarks:
            return "This test expects what the docstrings say. Change it to fit your own design."
        return ""

    def runAsMain(self) -> Feedback | None:
        """Run the file as the student would. Return what went wrong, unless a window opens."""
        self.announce(AS_MAIN)
        self.patches.reset(Start(seed=1))
        self.hasWaited = False
        start = partial(launch, self.file.path, "", lambda: False, TestGuard(lambda error: False))
        verdict = self.file.attempt("the end of your file", start)
        if self.hasWaited:
            return None
        if verdict.outcome != Outcome.PASS:
            return verdict
        if action := self.confinement.refusals.latest:
            return excuse(verdict, action)
        note = f"Running your file opens no window. End it with a call: {PLAYS[self.game]}()"
        line = len(self.file.text.rstrip().split("\n"))
        return replace(verdict, outcome=Outcome.TODO, line=line, note=note)


def checkFile(game: str, confinement: Confinement) -> None:
    checker = Checker(confinement, game)
    checker.check()
    checker.announce("")
    os._exit(0)  # the student's file may have left threads running
