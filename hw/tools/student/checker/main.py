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
from hw.tools.check.source import parse, readText
from hw.tools.gameNames import PLAYS
from hw.tools.judging.runtime import (
    HANG_SECONDS,
    Confinement,
    PathFinder,
    Start,
    StopProgram,
    TestGuard,
    TkPatches,
    Wait,
    armAlarm,
    launch,
    setUpImports,
)
from hw.tools.student.checker.errors import ENDLESS
from hw.tools.student.checker.ownTests import StudentFile, excuse
from hw.tools.student.checker.program import SwappableProgram
from hw.tools.student.checker.report import CheckerReport
from hw.tools.student.checker.slips import MISSING_FIELD, findSetters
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
        if not self.report.mistakes:  # or the tests would only find those again
            self.runTests(program)
        hasHung = self.file.hasHung or any(each.got == ENDLESS for each in self.report.mistakes)
        if program and not hasHung:
            self.runAsItIs(program)
        hasFailed = any(test.outcome in (Outcome.FAIL, Outcome.TODO) for test in self.report.tests)
        if self.game and not (hasFailed or self.report.mistakes or self.report.startFailure):
            self.report.startFailure = self.runAsMain()

    def runAsItIs(self, program: SwappableProgram) -> None:
        """Run the steps' tests and start the game, with none of our functions, as the file does."""

        def attempt(name: str, action: Callable[[], object]) -> Feedback | None:
            self.announce(name)
            self.patches.reset(Start(seed=1))
            feedback = self.file.attempt(name, action)
            return feedback if feedback.outcome == Outcome.FAIL else None

        program.replaced = set()
        progress = program.progress
        namespace = self.file.namespace
        for number in progress.listDoneSteps([each.name for each in self.report.mistakes]):
            test = progress.tutorial.steps[number - 1].test
            if test in namespace and not self.file.hasHung and attempt(test, namespace[test]):
                self.report.failingTests.append(test)
        if self.game and PLAYS[self.game] not in progress.unwritten + progress.missing:
            play = namespace[PLAYS[self.game]]
            crash = attempt("your game", lambda: eventBasedAnimation.drive(play).tick())
            if crash and crash.line:  # with no line of theirs, it is no program of our framework
                self.report.startFailure = replace(crash, did="Start the game")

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
        for name in program.progress.written:
            examiner.examine(name)
        found = examiner.mistakes
        self.report.mistakes = [found[name] for name in program.progress.written if name in found]
        self.report.unchecked = examiner.unchecked
        self.report.dependent = examiner.dependent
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
        for feedback in self.file.runTests(prepare, skipped):
            if feedback.outcome == Outcome.FAIL:
                feedback = self.explainFailure(feedback, program, partial(prepare, feedback.name))
            if program and feedback.name in program.progress.written:
                self.report.mistakes.append(feedback)
                return  # the other tests may fail for the same reason
            self.report.tests.append(feedback)
        unwritten = program.progress.unwritten if program else []
        self.report.tests += self.file.runDoctests(prepare, unwritten)

    def explainFailure(
        self, failure: Feedback, program: SwappableProgram | None, prepare: Callable[[], None]
    ) -> Feedback:
        """Add what a failed test did, and blame the function whose replacement cures it, if any."""
        test = function = failure.name
        checked = fields = []
        if program:
            tutorial = program.progress.tutorial
            checked = tutorial.listFunctions()
            fields = program.listKnownFields()
            suspects = [name for name in program.called if name in program.progress.written]
            if tutorial.findStep(test) and (why := self.excuseStartersTest(failure, program)):
                return replace(failure, outcome=Outcome.TODO, note=why)
            if cure := self.file.findCure(failure, program, suspects):
                function = cure
                note = f"The test passes with our {cure}, so either yours or the test is wrong."
                if tutorial.findStep(test):
                    note = f"The starter's test passes with our {cure}, so look at yours."
                failure = replace(
                    failure,
                    name=cure,
                    line=program.progress.lines[cure],
                    did=f"{test}(), as far as line {failure.line}",
                    note=note,
                    step=tutorial.findStep(cure),
                )
        prepare()
        return self.file.traceTest(failure, test, function, checked, fields)

    def excuseStartersTest(self, failure: Feedback, program: SwappableProgram) -> str:
        """Say why one of the starter's own tests may fail for work that is right, or return ""."""
        missing = re.search(MISSING_FIELD, failure.got)
        if missing and (line := findSetters(parse(self.file.text), missing[1]).get("init")):
            return (
                f"You set data.{missing[1]} in init, on line {line}, but the tests only call"
                " startGame. Give it its first value in startGame."
            )
        if program.progress.marked or program.progress.missing:
            return "This test follows the docstrings. If the assignment allows your way, change it."
        if self.file.findCure(failure, program, ["getBoardSize"]):  # in starters up to 2.0.0
            return "This test expects a board of 15 by 10. Change it to fit yours."
        return ""

    def runAsMain(self) -> Feedback | None:
        """Run the file as the student would. Return what went wrong, unless a window opens."""
        self.announce(AS_MAIN)
        self.patches.reset(Start(seed=1))
        self.hasWaited = False
        isUnfinished = bool(self.progress and self.progress.unwritten)
        guard = TestGuard(lambda error: isUnfinished)  # the later steps' tests can't pass yet
        start = partial(launch, self.file.path, "", lambda: False, guard)
        feedback = self.file.attempt("the end of your file", start)
        if self.hasWaited:
            return None
        if feedback.outcome != Outcome.PASS:
            return feedback
        if action := self.confinement.refusals.latest:
            return excuse(feedback, action)
        if isUnfinished:
            return None
        note = f"Running your file opens no window. End it with a call: {PLAYS[self.game]}()"
        line = len(self.file.text.rstrip().split("\n"))
        return replace(feedback, outcome=Outcome.TODO, line=line, note=note)


def checkFile(game: str, confinement: Confinement) -> None:
    checker = Checker(confinement, game)
    checker.check()
    checker.announce("")
    os._exit(0)  # the student's file may have left threads running
