"""The try command: it checks a file's functions, its tests, its game and its style, in that order.

A stage that finds a mistake skips the stages that would only find the same mistake again.
"""

import ast
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from hw.saving.files import ROOT
from hw.tools.check.reading import Unreadable, parse, readText
from hw.tools.check.rules import checkText
from hw.tools.judging.findings import Findings
from hw.tools.judging.sourceFiles import findGameInText, findNamedGame
from hw.tools.problems import UserError
from hw.tools.student.checker.report import CheckerReport
from hw.tools.student.feedback import Feedback, Outcome
from hw.tools.student.handInReview import findAbsolutePaths, reviewHandIn
from hw.tools.student.playing import isPlayedThrough, listPlayVerdicts
from hw.tools.student.progress import Progress, readProgress
from hw.tools.student.running import FileRunner
from hw.tools.student.summary import FAILED, PASSED, UNFINISHED, Review, printReview
from hw.tools.student.testReview import reviewTests
from hw.tools.student.tutorials import PARITY, TETRIS, TUTORIALS
from hw.tools.student.tutorials.steps import Tutorial

STATUS_WORDS = {PASSED: "is finished.", FAILED: "has a mistake.", UNFINISHED: "isn't finished."}
STYLE = {
    "globals": "No global variables.",
    "dicts": "No dictionaries.",
    "sets": "No sets.",
    "classes": "No classes.",
    "recursion": "No recursion.",
    "long-lines": "No line over 80 columns.",
    "long-functions": "At most 20 lines in a function, or 25 if it draws or handles an event.",
    "no-tests": "Test functions.",
}


def listStyleVerdicts(text: str) -> list[Feedback]:
    """Make a verdict for each of the course's rules that is broken."""
    findings = checkText(text)
    verdicts = []
    for rule, expected in STYLE.items():
        lines = [f"line {each.line}: {each.message}" for each in findings if each.rule == rule]
        if lines:
            verdicts.append(Feedback(Outcome.FAIL, rule, expected=expected, got="\n".join(lines)))
    return verdicts or [Feedback(Outcome.PASS, "all the course's rules")]


def addFunctions(review: Review, progress: Progress, report: CheckerReport) -> None:
    """Add what the checks of the starter's functions have found."""
    review.functions += report.mistakes
    review.notDone += [mistake.name for mistake in report.mistakes] + report.unchecked
    if report.mistakes:
        return
    if report.unchecked:
        review.doubt = "Some of your functions couldn't be checked."
        review.functions.append(Feedback(Outcome.UNSURE, ", ".join(report.unchecked)))
    if progress.redesigned:
        note = "Not checked: each is missing, or takes other arguments than in the starter."
        review.functions.append(Feedback(Outcome.UNSURE, ", ".join(progress.redesigned), note=note))
    if checkedCount := len(progress.written) - len(report.unchecked):
        name = f"{checkedCount} of {len(progress.tutorial.listFunctions())} are written and right"
        review.functions.append(Feedback(Outcome.PASS, name))


def addTests(review: Review, report: CheckerReport, tree: ast.Module) -> None:
    """Add the results of the file's own tests, and warnings about those that prove nothing."""
    warnings = reviewTests(tree)
    warned = {warning.name for warning in warnings}
    # A test that passes with our versions of the unwritten functions hasn't really passed.
    isUnfinished = review.progress is not None and bool(review.progress.unwritten)
    for verdict in report.tests:
        if verdict.outcome == Outcome.FAIL:
            review.tests.append(verdict)
            review.notDone.append(verdict.name)
        elif verdict.name not in warned and not isUnfinished:
            review.tests.append(verdict)
    review.tests += warnings


def addCheckerReport(review: Review, report: CheckerReport, tree: ast.Module) -> None:
    if report.loadFailure:
        review.file.append(report.loadFailure)
        review.progress = None  # no step can be called done
        return
    if review.progress:
        addFunctions(review, review.progress, report)
    addTests(review, report, tree)
    if report.running:
        review.doubt = (
            f"The checks were cut short while {report.running} was running: it took too long, or it"
            " ended the program."
        )


def addGame(review: Review, tutorial: Tutorial, waitForResult: Callable[[], Findings]) -> None:
    """Add grade's checks, unless they would only show a mistake that has been found already."""
    progress = review.progress
    if review.file or (progress and review.notDone):
        return
    result = waitForResult()
    review.game += listPlayVerdicts(result, tutorial)
    # The checks of its functions have covered what the judges may be unsure of.
    isCovered = progress and not progress.redesigned and result.checks["starts"] == "pass"
    if not (isCovered or isPlayedThrough(result) or review.listWith(Outcome.FAIL)):
        review.doubt = "Your game couldn't be played through, so the checks with a ? weren't made."


def examineFile(path: Path) -> Review:
    """Find all that there is to say about a file."""
    try:
        text = readText(path)
    except Unreadable as error:
        raise UserError(f"{path}: {error}") from None
    try:
        tree = parse(text)
    except Unreadable as error:
        failure = Feedback(Outcome.FAIL, path.name, error.line, expected="Python 3", got=str(error))
        return Review(file=[failure])

    progress = readProgress(path.name, text, tree)
    game = findGameInText(text) or findNamedGame(path.name) or ""
    tutorial = progress.tutorial if progress else TUTORIALS.get(game)
    review = Review(progress, file=findAbsolutePaths(tree))
    isUnfinished = progress is not None and bool(progress.unwritten)
    with ExitStack() as stack:
        runner = FileRunner(path, tutorial.name if tutorial else "", tutorial is not PARITY, stack)
        waitForResult = None
        if tutorial and tutorial is not PARITY and not isUnfinished:
            waitForResult = runner.startPlaying()
        addCheckerReport(review, runner.check(), tree)
        if tutorial and waitForResult:
            addGame(review, tutorial, waitForResult)
    if tutorial is None:
        review.doubt = "This isn't Tetris, Solitaire or the parity trick, so it wasn't played."
    if tutorial is not PARITY:  # that assignment has no rules of style
        review.style = listStyleVerdicts(text)
    if tutorial and not isUnfinished and not review.notDone:
        review.handIn = reviewHandIn(path, text, tree, tutorial)
    return review


def tryFile(path: Path) -> int:
    """Print how a file is doing, and return the exit status."""
    if path.is_dir():
        raise UserError(f"{path} is a folder; name one file, such as hw6.py")
    review = examineFile(path.absolute())
    printReview(review)
    return review.getStatus()


def isBegun(path: Path) -> bool:
    """Whether a file exists, and is anything but a starter with no function written."""
    if not path.exists():
        return False
    try:
        text = readText(path)
        progress = readProgress(path.name, text, parse(text))
    except Unreadable:
        return True
    return progress is None or bool(progress.written or progress.redesigned)


def tryFolder(folder: Path) -> int:
    """Try each assignment that has been begun in a student's folder. Return the worst status."""
    paths = [folder / tutorial.file for tutorial in TUTORIALS.values()]
    statuses = {}
    for path in filter(isBegun, paths):
        print(f"===== {path.name} =====\n", flush=True)
        statuses[path.name] = tryFile(path)
        print()
    if not statuses:
        print(f"No function is written yet in {', '.join(path.name for path in paths)}.")
        print(f"Save your work, or begin with {ROOT / TETRIS.page}")
        return UNFINISHED
    if len(statuses) > 1:  # the first may have scrolled out of sight
        print("===== In short =====\n")
        for name, status in statuses.items():
            print(name, STATUS_WORDS[status])
    return FAILED if FAILED in statuses.values() else max(statuses.values())
