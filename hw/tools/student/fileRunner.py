"""Runs a student's file for try, always as a copy and in a confined process."""

import gc
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from hw.files import ANSWERS
from hw.tools.display import openDisplay
from hw.tools.judging import Findings, readFolder
from hw.tools.judging.runtime import Runner, judge
from hw.tools.signals import catchStopSignals
from hw.tools.student.checker.main import checkFile
from hw.tools.student.checker.report import CheckerReport, readReport

MOST_SECONDS = 120  # for each process


class FileRunner:
    """Runs one file. Ctrl-C, or any other signal to stop, raises KeyboardInterrupt."""

    def __init__(self, path: Path, game: str, needsDisplay: bool, stack: ExitStack) -> None:
        """Once the stack is closed, none of the runner's processes or folders is left."""
        self.stack = stack
        isStopped = stack.enter_context(catchStopSignals())
        display = stack.enter_context(openDisplay()) if needsDisplay else {}
        self.runner = Runner(display, isStopped, MOST_SECONDS)
        self.submission = readFolder(path, game)

    def check(self) -> CheckerReport:
        """Check the file's functions against the answer's, and run its tests."""
        with self.runner.run(
            self.submission, partial(checkFile, self.submission.game), readable=[ANSWERS]
        ) as run:
            return replace(readReport(run.workspace.messages), refused=run.refused)

    def startPlaying(self) -> Callable[[], Findings]:
        """Start to have the game played, and return what waits for the result.

        If nobody waits for it, the play is ended when the stack is closed.
        """

        def waitForResult() -> Findings:
            while not wait([future], 0.05).done:  # so that a signal is heard
                pass
            return future.result()

        pictures = Path(self.stack.enter_context(TemporaryDirectory()))
        gc.collect()  # Tk aborts if another thread frees a closed window
        pool = self.stack.enter_context(ThreadPoolExecutor(1))
        self.stack.callback(self.runner.isStopped.set)
        future = pool.submit(judge, self.runner, self.submission, pictures)
        return waitForResult
