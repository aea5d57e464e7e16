"""The open command: it shows students' games in a real window, one after another."""

from contextlib import ExitStack
from functools import partial
from pathlib import Path

from hw.tools.classwork import Work
from hw.tools.grading.downloads.assignments import listBundles
from hw.tools.grading.downloads.handIns import HandIn, makeHandIn
from hw.tools.grading.downloads.students import Student, findStudents
from hw.tools.grading.reports.report import COPY_FOLDER, SUPPORT_FOLDER, Report, isReport
from hw.tools.grading.reports.results import Result
from hw.tools.judging.harness.showing import showGame
from hw.tools.judging.runner import Runner
from hw.tools.judging.sourceFiles import readProgram
from hw.tools.judging.submission import listFiles
from hw.tools.judging.verdicts import ASSIGNMENTS
from hw.tools.problems import UserError, listNames
from hw.tools.signals import catchStopSignals


def isCalled(wanted: str | None, *names: str) -> bool:
    """Whether --student, if it was given, is one of these names."""
    return wanted is None or wanted.strip().lower() in [name.lower() for name in names if name]


def makeHandInFromReport(result: Result, reportFolder: Path) -> HandIn:
    """Make a hand-in from the copy in a report. One of an earlier release has only the program."""
    version = result.version
    folder = reportFolder / result.folder
    ownName = result.program or f"{ASSIGNMENTS[version.game]}.py"
    files = listFiles(folder / COPY_FOLDER) if result.program else {ownName: folder / "source.txt"}
    student = Student(version.student, result.name, version.file)
    student.files = {name: Work(name, path) for name, path in files.items()}
    student.files[ownName] = Work(version.file, files.get(ownName, folder / "source.txt"))
    return HandIn(
        student, version.game, ownName, readProgram(student.files[ownName], ownName, True)
    )


def listInReport(folder: Path, student: str | None) -> list[HandIn]:
    return [
        makeHandInFromReport(result, folder)
        for result in Report(folder).listResults()
        if isCalled(student, result.version.student, result.name, result.version.id)
    ]


def listInDownload(source: Path, wanted: str | None, stack: ExitStack) -> list[HandIn]:
    """List the games in a download. Nothing is marked, so their assignments needn't be clear."""
    handIns = []
    for student in findStudents(source, stack):
        for bundle in listBundles(student) if isCalled(wanted, student.id, student.name) else []:
            games = sorted(bundle.listVotes()) or ["tetris"]  # any, for a file that is neither
            handIns += [makeHandIn(student, game, bundle.programs) for game in games]
    return handIns


def show(runner: Runner, handIn: HandIn, scene: str | None) -> None:
    name = handIn.getFile()
    print(f"Opening {name}", flush=True)
    submission = handIn.makeSubmission()
    for file in submission.missing:
        print(f"{file} is over a limit or unreadable, so it was left out", flush=True)
    job = partial(showGame, handIn.program.looksLike or handIn.game, name, scene or "")
    with runner.run(submission, job, hasConsole=True) as run:
        for line in listNames(f"{name} wasn't allowed to", run.refused):
            print(line)


def openWork(
    source: Path,
    scene: str | None,
    support: Path | None,
    student: str | None = None,
    game: str | None = None,
) -> int:
    """Open each game in a report or a download, or only one student's or one assignment's."""
    openedCount = 0
    with ExitStack() as stack:
        if isReport(source):
            handIns = listInReport(source, student)
            if support is None and (source / SUPPORT_FOLDER).is_dir():
                support = source / SUPPORT_FOLDER
        else:
            handIns = listInDownload(source, student, stack)
        if student and not handIns:
            raise UserError(f"there is no student {student!r} in {source}")
        isStopped = stack.enter_context(catchStopSignals())
        runner = Runner(isStopped=isStopped, support=support, private=[source])
        for handIn in handIns:
            program = handIn.program
            if game not in (None, handIn.game):
                continue
            if program.text.strip() and (program.getGame() or handIn.student.chosenFile or student):
                show(runner, handIn, scene)
                openedCount += 1
            else:
                print(
                    f"{handIn.getFile()}: passed over, as {program.problem or 'it is neither game'}"
                )
    if openedCount == 0:
        raise UserError(f"found no {game.title() if game else 'Tetris or Solitaire'} in {source}")
    return 0
