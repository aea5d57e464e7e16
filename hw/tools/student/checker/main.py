"""The checking process: it loads a student's file, checks its functions, and runs its tests."""

import os
import sys
import tkinter
from contextlib import suppress
from dataclasses import replace

import eventBasedAnimation
from hw.tools.check.reading import parse, readText
from hw.tools.judging.confinement.entry import Confinement
from hw.tools.judging.confinement.limits import HANG_SECONDS, armAlarm
from hw.tools.judging.harness.fakeClock import Wait
from hw.tools.judging.harness.launching import setUpImports
from hw.tools.judging.harness.paths import PathFinder
from hw.tools.judging.harness.programRunner import StopProgram
from hw.tools.judging.harness.tkPatches import TkPatches
from hw.tools.judging.recording import Start
from hw.tools.student.checker.ownTests import StudentFile
from hw.tools.student.checker.program import SwappableProgram
from hw.tools.student.checker.report import CheckerReport
from hw.tools.student.examples import makeExaminer
from hw.tools.student.feedback import Feedback, Outcome
from hw.tools.student.progress import Progress, readProgress
from hw.tools.student.tutorials import PARITY

# The process ends if one check uses this much CPU time. Endless loops are stopped long before.
MOST_SECONDS = 3 * HANG_SECONDS


class Checker:
    """Checks one file, and saves its report after every step."""

    def __init__(self, confinement: Confinement) -> None:
        path = confinement.program
        self.confinement = confinement
        self.file = StudentFile(path, readText(path))
        self.progress = readProgress(path.name, self.file.text, parse(self.file.text))
        self.report = CheckerReport()
        self.patches = TkPatches(self.wait)
        self.isExamining = False

    def wait(self, kind: Wait, seconds: float) -> None:
        """End a program that waits in its window, since nobody is there to play."""
        hasOwnLoop = kind is Wait.SLEEP and self.patches.roots and not self.isExamining
        if kind is Wait.MAINLOOP or hasOwnLoop:
            raise StopProgram

    def announce(self, name: str) -> None:
        """Say what is about to run, in case it never ends."""
        self.report.running = name
        self.report.save(self.confinement.workspace.messages)
        armAlarm(MOST_SECONDS, sys.stderr)

    def check(self) -> None:
        self.announce("your file")
        setUpImports(self.file.path, PathFinder(self.confinement))
        if self.progress:  # the checks and the student's file must share one framework: ours
            sys.modules["eventBasedAnimation"] = eventBasedAnimation
        self.report.loadFailure = self.file.load()
        if self.report.loadFailure:
            return
        program = None
        if self.progress:
            program = SwappableProgram(self.file.path, self.file.namespace, self.progress)
            if self.progress.tutorial is PARITY:
                self.examine(program, None)
            else:
                self.examineInWindow(program)
        if not self.report.mistakes:  # or the tests would only find them again
            self.runTests(program)

    def examineInWindow(self, program: SwappableProgram) -> None:
        """Examine from within a hidden program, where loadImage() and the like work."""
        self.patches.reset(Start(seed=1))
        with suppress(StopProgram):
            eventBasedAnimation.run(initFn=lambda _: self.examine(program, tkinter.Canvas()))

    def examine(self, program: SwappableProgram, canvas: tkinter.Canvas | None) -> None:
        examiner = makeExaminer(program, canvas, self.announce)
        # If anything cuts this short, no function counts as checked.
        self.report.unchecked = program.progress.written
        self.isExamining = True
        examiner.examineAll()
        self.isExamining = False
        names = program.progress.written
        self.report.mistakes = [examiner.mistakes[n] for n in names if n in examiner.mistakes]
        self.report.unchecked = examiner.unchecked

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
            if program and verdict.outcome == Outcome.FAIL:
                if function := self.file.findCure(verdict, program):
                    self.report.mistakes.append(blameFunction(function, verdict, program.progress))
                    return  # the other tests may fail for the same reason
            self.report.tests.append(verdict)


def blameFunction(function: str, failedTest: Feedback, progress: Progress) -> Feedback:
    """Reword a test's failure as a mistake in the function whose replacement cures it."""
    return replace(
        failedTest,
        name=function,
        line=progress.lines[function],
        did=f"{failedTest.name}(), as far as line {failedTest.line}",
        note=f"The test passes with our {function}, so either yours or the test is wrong.",
        read=progress.tutorial.describeStep(progress.tutorial.findStep(function)),
    )


def checkFile(confinement: Confinement) -> None:
    checker = Checker(confinement)
    checker.check()
    checker.announce("")
    os._exit(0)  # the student's file may have left threads running
