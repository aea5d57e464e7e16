"""The open command: it shows students' games one after another, and for a report it marks them."""

import tkinter
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NamedTuple

from hw.tools.grading.downloads.assignments import listBundles
from hw.tools.grading.downloads.handIns import HandIn, makeHandIn
from hw.tools.grading.downloads.students import findStudents
from hw.tools.grading.reports.report import SUPPORT_FOLDER
from hw.tools.grading.reports.results import Result
from hw.tools.grading.window.markBook import MarkBook
from hw.tools.grading.window.markingWindow import MarkingWindow
from hw.tools.judging.harness.showing import showGame
from hw.tools.judging.runner import Runner
from hw.tools.problems import INTERRUPTED, UserError
from hw.tools.signals import catchStopSignals


def isCalled(wanted: str | None, *names: str) -> bool:
    """Whether --student, if it was given, is one of these names."""
    return wanted is None or wanted.strip().lower() in [name.lower() for name in names if name]


class Wanted(NamedTuple):
    """What --student and --game narrow it to."""

    student: str | None
    game: str | None

    def includes(self, result: Result) -> bool:
        version = result.version
        isStudent = isCalled(self.student, version.student, result.name, version.id)
        return isStudent and self.game in (None, version.game)

    def describeGame(self) -> str:
        return self.game.title() if self.game else "Tetris or Solitaire"


def listInDownload(source: Path, wanted: str | None, stack: ExitStack) -> list[HandIn]:
    """List the games in a download. Nothing is marked, so their assignments needn't be clear."""
    handIns = []
    for student in findStudents(source, stack).students:
        for bundle in listBundles(student) if isCalled(wanted, student.id, student.name) else []:
            games = sorted(bundle.listVotes()) or ["tetris"]  # any, for a file that is neither
            handIns += [makeHandIn(student, game, bundle.programs) for game in games]
    return handIns


def show(runner: Runner, handIn: HandIn, scene: str) -> None:
    name = handIn.getFile()
    print(f"Opening {name}", flush=True)
    submission = handIn.makeSubmission()
    for remark in handIn.describeMissing(submission):
        print(remark, flush=True)
    job = partial(showGame, handIn.program.looksLike or handIn.game, name, scene)
    with runner.run(submission, job, hasConsole=True) as run:
        for line in run.describeLimits():
            print(f"{name}: {line}")


def openDownload(source: Path, wanted: Wanted, scene: str, support: Path | None) -> int:
    """Open each game in a download or a file, and the next when it is closed."""
    openedCount = 0
    with ExitStack() as stack:
        handIns = listInDownload(source, wanted.student, stack)
        if wanted.student and not handIns:
            raise UserError(f"there is no student {wanted.student!r} in {source}")
        isStopped = stack.enter_context(catchStopSignals())
        runner = Runner(isStopped=isStopped, support=support, private=[source])
        for handIn in handIns:
            program = handIn.program
            if wanted.game not in (None, handIn.game):
                continue
            isAskedFor = handIn.student.chosenFile or wanted.student
            if program.text.strip() and (program.getGame() or isAskedFor):
                show(runner, handIn, scene)
                openedCount += 1
            else:
                problem = program.problem or "it is neither game"
                print(f"{handIn.getFile()}: passed over, as {problem}")
    if openedCount == 0:
        raise UserError(f"found no {wanted.describeGame()} in {source}")
    return 0


def markReport(folder: Path, wanted: Wanted, scene: str, support: Path | None, grader: str) -> int:
    """Show the marking window until it is closed."""
    book = MarkBook(folder, grader)
    if not any(map(wanted.includes, book.report.listResults())):
        whose = f" of {wanted.student!r}" if wanted.student else ""
        raise UserError(f"there is no {wanted.describeGame()}{whose} in {folder}")
    if support is None and (folder / SUPPORT_FOLDER).is_dir():
        support = folder / SUPPORT_FOLDER
    with catchStopSignals() as isStopped:
        try:
            window = MarkingWindow(book, wanted.includes, support, scene, isStopped)
        except tkinter.TclError as error:
            raise UserError(f"the window can't be opened: {error}") from None
        window.root.mainloop()
        window.root.destroy()
        for game in window.games:
            game.thread.join()
    count = len(book.report.results)
    for problem in book.marks.problems:
        print(problem.words)
    print(f"Marks given: {len(book.marks.given)} of {count}. Your own go in {book.sheet}")
    return INTERRUPTED if isStopped.is_set() else 0
