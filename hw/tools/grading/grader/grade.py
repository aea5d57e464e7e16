"""The grade command: lists the students, has each judged, and reports."""

import gc
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from pathlib import Path

from hw.tools.display import openDisplay
from hw.tools.grading.downloads.programs import Student, listEntries
from hw.tools.grading.downloads.students import findStudents
from hw.tools.grading.grader.judging import Grader
from hw.tools.grading.grader.playing import Player
from hw.tools.grading.reports.report import Report
from hw.tools.grading.verdicts import Result, listChecks
from hw.tools.problems import INTERRUPTED, UserError
from hw.tools.progress import showProgress
from hw.tools.signals import catchStopSignals


def listStudents(source: Path, report: Report, stack: ExitStack) -> list[Student]:
    """A part of a folder that the report is of is read as a part of that."""
    whole = report.findWhole(source)
    if whole is None:
        return findStudents(source, stack, report.folder)
    part = source.resolve().relative_to(whole).as_posix() + "/"
    return [
        student
        for student in findStudents(whole, stack, report.folder)
        if any((name + "/").startswith(part) for name in student.listPlaces())
    ]


def judgeAll(
    grader: Grader, students: list[Student], jobs: int
) -> list[tuple[Student, list[Result]]]:
    def judge(student: Student) -> list[Result]:
        entries = listEntries(student)
        results = [
            grader.grade(entry, [e.own for e in entries if e is not entry])
            for entry in entries
            if not isStopped.is_set()
        ]
        return [] if isStopped.is_set() else results

    isStopped = grader.player.isStopped
    gc.collect()  # Tk aborts if another thread frees a closed window
    with ThreadPoolExecutor(jobs) as pool:
        futures = [pool.submit(judge, student) for student in students]
        for done, future in enumerate(futures):
            showProgress(f"{done} of {len(students)} students")
            while not wait([future], 0.2).done:  # so that a signal is heard
                pass
    showProgress("")
    return [(s, f.result()) for s, f in zip(students, futures) if f.result()]


def summarize(results: list[Result]) -> str:
    games = [result for result in results if result["game"]]
    fails = sum(bool(listChecks(result, "fail")) for result in games)
    doubts = sum(bool(listChecks(result, "unsure")) for result in games)
    students = len({result["student"] for result in results})
    return (
        f"Students: {students}, of whom {len(results) - len(games)} with no"
        f" game. Games: {len(games)}, {fails} with a fail, {doubts} with a"
        " doubt."
    )


def gradeClass(
    source: Path,
    out: Path,
    jobs: int,
    support: Path | None,
    timeout: int,
    isAgain: bool = False,
    rubric: Path | None = None,
) -> int:
    if support is not None and not support.is_dir():
        raise UserError(f"--support: {support} is not a folder")
    if out.exists() and not (out / "files").is_dir():
        if not out.is_dir() or any(out.iterdir()):
            raise UserError(f"--out: {out} holds other things; choose a new folder")
    report = Report(out, rubric)
    with ExitStack() as stack:
        students = listStudents(source, report, stack)
        isStopped = stack.enter_context(catchStopSignals())
        display = stack.enter_context(openDisplay())
        grader = Grader(out, Player(support, timeout, display, isStopped), isAgain)
        done = judgeAll(grader, students, jobs)
        lines = report.add(done, report.findWhole(source) or source, grader.judged)
        lines += report.write(isWhole=len(done) == len(students))
    print(summarize(report.results), *lines, sep="\n")
    if len(done) < len(students):
        print(
            f"Stopped after {len(done)} of {len(students)} students. The same"
            " command goes on from there."
        )
        return INTERRUPTED
    return 0
