"""Runs a student's game from a report's copy, so that nothing it does can stop the window."""

import threading
from contextlib import suppress
from functools import partial
from pathlib import Path

from hw.tools.classwork import Work
from hw.tools.gameNames import ASSIGNMENTS
from hw.tools.grading.reports.report import COPY_FOLDER
from hw.tools.grading.reports.results import Result
from hw.tools.judging import Submission, listFiles, readProgram
from hw.tools.judging.runtime import (
    SHOWN_FILE,
    Destination,
    Runner,
    Workspace,
    showGameAtLeft,
    showPosition,
)
from hw.tools.problems import UserError


def readSubmission(result: Result, reportFolder: Path) -> Submission:
    """Make a submission from the copy in a report. An old report has only the program."""
    folder = reportFolder / result.folder
    name = result.program or f"{ASSIGNMENTS[result.version.game]}.py"
    files = {name: folder / "source.txt"} | listFiles(folder / COPY_FOLDER)
    program = readProgram(Work(name, folder / "source.txt"), name, isChosen=True)
    return Submission(files, name, program, program.looksLike or result.version.game, [], {})


class GameProcess:
    """One run of a game. It starts at once; when it is over, `ending` says how it went."""

    def __init__(
        self, result: Result, reportFolder: Path, support: Path | None, position: Destination
    ) -> None:
        self.runner = Runner(support=support, private=[reportFolder])
        self.ending = ""
        self.shownFile: Path | None = None
        self.hasBeenRead = False
        submission = readSubmission(result, reportFolder)
        self.thread = threading.Thread(target=self.run, args=(submission, result, position))
        self.thread.start()

    def run(self, submission: Submission, result: Result, position: Destination) -> None:
        if not submission.program.text.strip():
            self.ending = "There is no program to run."
            return
        job = partial(showGameAtLeft, submission.game, result.version.file)
        if position:
            job = partial(showPosition, submission.game, result.version.file, position)
        try:
            with self.runner.run(submission, job, hasConsole=True, onStart=self.noteStart) as run:
                refusals = run.describeLimits()
            self.ending = " ".join(["The game has ended. Ctrl-R starts it again.", *refusals])
        except KeyboardInterrupt:
            pass  # it was stopped
        except (OSError, UserError) as error:
            self.ending = f"The game couldn't be started: {error}"

    def noteStart(self, workspace: Workspace) -> None:
        self.shownFile = workspace.messages / SHOWN_FILE

    def isOpening(self) -> bool:
        """Whether its window is still to come, and so to take the keyboard."""
        isShown = self.shownFile is not None and self.shownFile.exists()
        return self.thread.is_alive() and not (isShown or self.runner.isStopped.is_set())

    def takeProblem(self) -> str:
        """Say, just once, why it isn't at the position that was asked for."""
        with suppress(OSError):
            if self.shownFile and not self.hasBeenRead:
                problem = self.shownFile.read_text("utf-8", "replace")
                self.hasBeenRead = True
                return problem and f"The game {problem}"
        return ""

    def stop(self) -> None:
        """End the game, even if it hangs. This doesn't wait for that."""
        self.runner.isStopped.set()
