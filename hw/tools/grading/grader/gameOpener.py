"""The open command: it shows students' games one after another, and for a report it marks them."""

import threading
import tkinter
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NamedTuple

from hw.tools.grading.downloads.assignments import listBundles
from hw.tools.grading.downloads.handIns import HandIn, makeHandIn
from hw.tools.grading.downloads.students import findStudents
from hw.tools.grading.marking.migration import listOldFiles, migrateMarks
from hw.tools.grading.reports.report import JOURNAL_FILE, SUPPORT_FOLDER
from hw.tools.grading.reports.reportLock import lockReport
from hw.tools.grading.reports.results import Result
from hw.tools.grading.window.markBook import MarkBook
from hw.tools.grading.window.markingWindow import MarkingWindow
from hw.tools.judging.runtime import Runner, showGame, showPosition
from hw.tools.problems import INTERRUPTED, UserError, listNames
from hw.tools.signals import catchStopSignals


def isCalled(wanted: str | None, *names: str) -> bool:
    """Whether --student, if it was given, is one of these names."""
    return wanted is None or wanted.strip().lower() in [name.lower() for name in names if name]


def completeName(part: str | None, people: set[tuple[str, str]]) -> str | None:
    """Find the student that --student is a part of. `people` has each one's id and name."""
    if part is None or any(isCalled(part, *person) for person in people):
        return part
    found = sorted({each[0] for each in people if part.strip().lower() in " ".join(each).lower()})
    if len(found) > 1:
        raise UserError(listNames(f"--student {part!r} could be any of", found)[0])
    return found[0] if found else part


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
    students = findStudents(source, stack).students
    wanted = completeName(wanted, {(student.id, student.name) for student in students})
    for student in students:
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
    game = handIn.program.looksLike or handIn.game
    job = partial(showGame, game, name)
    if scene and game == "tetris":
        job = partial(showPosition, game, name, scene)
    elif scene:
        print(f"{name} opens without the scene: scenes are only for Tetris.", flush=True)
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
    if listOldFiles(folder) or (folder / JOURNAL_FILE).exists():
        with lockReport(folder):
            for line in migrateMarks(folder):
                print(line)
    book = MarkBook(folder, grader)
    results = book.marks.report.listResults()
    people = {(result.version.student, result.name) for result in results}
    wanted = wanted._replace(student=completeName(wanted.student, people))
    if not any(map(wanted.includes, results)):
        whose = f" of {wanted.student!r}" if wanted.student else ""
        raise UserError(f"there is no {wanted.describeGame()}{whose} in {folder}")
    if support is None and (folder / SUPPORT_FOLDER).is_dir():
        support = folder / SUPPORT_FOLDER
    isStopped = threading.Event()
    try:
        window = MarkingWindow(book, wanted.includes, support, scene, isStopped)
    except tkinter.TclError as error:
        raise UserError(f"the window can't be opened: {error}") from None
    with catchStopSignals(isStopped):  # only now, since a Mac's Tk takes the signals as it starts
        window.root.mainloop()
        window.root.destroy()
        for game in window.games:
            game.thread.join()
    for problem in book.marks.problems:
        print(problem.words)
    count = f"{len(book.marks.listTotals())} of {len(book.marks.latest)}"
    print(f"Finished: {count}. Your decisions are in {book.decisions.getPath(book.grader)}")
    return INTERRUPTED if isStopped.is_set() else 0
