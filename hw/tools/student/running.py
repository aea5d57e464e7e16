"""Runs a student's file for try, always as a copy and in another process."""

import gc
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from hw.tools.classwork import Search
from hw.tools.display import openDisplay
from hw.tools.grading.downloads.handIns import HandIn
from hw.tools.grading.downloads.students import makeStudentForFile
from hw.tools.grading.grader.grader import Grader
from hw.tools.grading.reports.results import Findings
from hw.tools.judging import runner as running
from hw.tools.judging.playing import Player
from hw.tools.judging.programs import readProgram
from hw.tools.judging.submission import makeScratch
from hw.tools.signals import catchStopSignals
from hw.tools.student.checker.report import CheckerReport, readReport

MOST_SECONDS = 120  # for each process


class FileRunner:
    """Runs one file. Ctrl-C, or any other signal to stop, raises KeyboardInterrupt."""

    def __init__(self, path: Path, needsDisplay: bool, stack: ExitStack) -> None:
        """Once the stack is closed, none of the runner's processes or folders is left."""
        self.stack = stack
        self.isStopped = stack.enter_context(catchStopSignals())
        self.display = stack.enter_context(openDisplay()) if needsDisplay else {}
        self.folder = Path(stack.enter_context(TemporaryDirectory()))
        self.student = makeStudentForFile(path, Search(stack))
        self.program = readProgram(self.student.files[path.name], path.name, isChosen=True)

    def makeHandIn(self, game: str = "") -> HandIn:
        return HandIn(self.student, game, self.student.chosenFile, self.program)

    def raiseIfStopped(self) -> None:
        if self.isStopped.is_set():
            raise KeyboardInterrupt

    def check(self) -> CheckerReport:
        """Check the file's functions, and run its tests."""
        reportPath = self.folder / "report.json"
        player = Player(None, MOST_SECONDS, self.display, self.isStopped)
        with makeScratch(self.makeHandIn(), None) as scratch:
            command = running.makeCommand("student.checker.main", scratch.file, reportPath)
            player.wait(running.startChild(command, scratch.file.parent, self.display))
        self.raiseIfStopped()
        return readReport(reportPath)

    def startPlaying(self, game: str) -> Callable[[], Findings]:
        """Start to have the file played as this game, and return what waits for the result.

        If nobody waits for it, the play is ended when the stack is closed.
        """

        def waitForResult() -> Findings:
            while not wait([future], 0.05).done:
                self.raiseIfStopped()
            findings, _ = future.result()
            return findings

        isCancelled = threading.Event()
        grader = Grader(self.folder, Player(None, MOST_SECONDS, self.display, isCancelled))
        gc.collect()  # Tk aborts if another thread frees a closed window
        pool = self.stack.enter_context(ThreadPoolExecutor(1))
        self.stack.callback(isCancelled.set)
        future = pool.submit(grader.judge, self.makeHandIn(game), self.folder)
        return waitForResult
