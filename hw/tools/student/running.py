"""Runs a student's file for try, always as a copy and in another process."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from hw.tools.classwork import Search
from hw.tools.display import openDisplay
from hw.tools.grading.grader import running
from hw.tools.grading.grader.judging import Grader
from hw.tools.grading.grader.playing import Player
from hw.tools.grading.grader.programs import Entry, listEntries
from hw.tools.grading.grader.students import listFileWithNeighbors
from hw.tools.grading.verdicts import Result
from hw.tools.signals import catchStopSignals
from hw.tools.student.checker.report import CheckerReport, readReport

MOST_SECONDS = 120  # for each process


class FileRunner:
    """Runs one file. Ctrl-C, or any other signal to stop, raises KeyboardInterrupt."""

    def __init__(
        self, entry: Entry, folder: Path, display: dict[str, str], isStopped: threading.Event
    ) -> None:
        self.entry = entry
        self.folder = folder
        self.player = Player(None, MOST_SECONDS, display, isStopped)

    def raiseIfStopped(self) -> None:
        if self.player.isStopped.is_set():
            raise KeyboardInterrupt

    def check(self) -> CheckerReport:
        """Check the file's functions, and run its tests."""
        reportPath = self.folder / "report.json"
        with running.makeScratch(self.entry, None) as scratch:
            command = running.makeCommand("student.checker.main", scratch.file, reportPath)
            self.player.wait(running.startChild(command, scratch.file.parent, self.player.display))
        self.raiseIfStopped()
        return readReport(reportPath)

    def play(self, game: str) -> Result:
        """Have the file played as this game."""
        entry = self.entry._replace(program=self.entry.program._replace(game=game))
        result = Grader(self.folder, self.player).grade(entry, [])
        self.raiseIfStopped()
        return result


@contextmanager
def openRunner(path: Path, needsDisplay: bool) -> Iterator[FileRunner]:
    """Make a runner for a file. Afterward, none of its processes or folders is left."""
    with ExitStack() as stack:
        isStopped = stack.enter_context(catchStopSignals())
        display = stack.enter_context(openDisplay()) if needsDisplay else {}
        folder = Path(stack.enter_context(TemporaryDirectory()))
        [entry] = listEntries(listFileWithNeighbors(path, Search(stack)))
        yield FileRunner(entry, folder, display, isStopped)
