"""The try command: it checks a file's functions, its tests, its game and its style, in that order.

A stage that finds a mistake skips the stages that would only find the same mistake again.
"""

import ast
import re
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from hw.tools.check.rules import checkText
from hw.tools.check.source import Unreadable, parse, readText
from hw.tools.judging import Findings, findGameInText, findNamedGame
from hw.tools.problems import UserError, listNames
from hw.tools.student.checker.report import CheckerReport
from hw.tools.student.feedback import Feedback, Outcome
from hw.tools.student.fileRunner import FileRunner
from hw.tools.student.handInReview import findAbsolutePaths, listFixedSeeds, reviewHandIn
from hw.tools.student.playFeedback import isPlayedThrough, listPlayFeedback
from hw.tools.student.progress import Progress, findFunctions, readAnswer, readProgress
from hw.tools.student.stubSlips import findBlockingSlips, findStubSlips
from hw.tools.student.summary import (
    FAILED,
    PASSED,
    UNFINISHED,
    Review,
    describeNext,
    printDetails,
    printEnding,
)
from hw.tools.student.testReview import isTestName, reviewTests
from hw.tools.student.tutorials import PARITY, TETRIS, TUTORIALS
from hw.tools.student.tutorials.pages import findPage, showPath
from hw.tools.student.tutorials.steps import Tutorial

MOST_NAMED = 3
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


def listStyleFeedback(text: str) -> list[Feedback]:
    """Make an entry for each of the course's rules that is broken."""
    findings = checkText(text)
    entries = []
    for rule, expected in STYLE.items():
        if broken := [each for each in findings if each.rule == rule]:
            got = "\n".join(f"line {each.line}: {each.message}" for each in broken)
            entries.append(Feedback(Outcome.FAIL, rule, broken[0].line, expected=expected, got=got))
    return entries or [Feedback(Outcome.PASS, "all the course's rules")]


def addFunctions(review: Review, progress: Progress, report: CheckerReport) -> None:
    """Add what the checks of the starter's functions have found."""
    review.functions += report.mistakes
    review.notDone += [mistake.name for mistake in report.mistakes] + report.failingTests
    dependent = progress.dependent + report.dependent
    for names, why in [
        (progress.marked, "Not checked: you do this your own way."),
        (dependent, "Not checked: this depends on what you do your own way."),
        (progress.missing, "Not checked: this is not in your file."),
    ]:
        if names:
            review.functions.append(Feedback(Outcome.REMARK, ", ".join(names), note=why))
    if count := len(progress.marked + dependent + progress.missing):
        review.notChecked.append(f"{count} of the starter's functions")
    if report.mistakes:
        return
    review.notDone += report.unchecked
    if report.unchecked:
        review.doubt = "Some of your functions couldn't be checked."
        why = "".join(listNames("To have these checked, take out what makes them", report.refused))
        review.functions.append(Feedback(Outcome.UNSURE, ", ".join(report.unchecked), note=why))
    if count := len(progress.written) - len(report.unchecked + report.dependent):
        name = f"{count} of {len(progress.tutorial.listFunctions())} are written and right"
        review.functions.append(Feedback(Outcome.PASS, name))


def addTests(review: Review, report: CheckerReport, tree: ast.Module) -> None:
    """Add the results of the file's own tests, and warnings about those that prove nothing."""
    warnings = reviewTests(tree)
    warned = {warning.name for warning in warnings}
    # A test that passes with our versions of the unwritten functions hasn't really passed.
    isUnfinished = review.progress is not None and bool(review.progress.unwritten)
    alwaysShown = [Outcome.FAIL, Outcome.TODO, *([Outcome.UNSURE] if report.refused else [])]
    for test in report.tests:
        if test.outcome in alwaysShown or not (isUnfinished or test.name in warned):
            review.tests.append(test)
    review.notDone += [test.name for test in report.tests if test.outcome == Outcome.FAIL]
    review.tests += warnings


def addCheckerReport(review: Review, report: CheckerReport, tree: ast.Module) -> None:
    for note in listNames("While it was checked, your code wasn't allowed to", report.refused):
        review.limits.append(Feedback(Outcome.REMARK, "what we held back", note=note))
    for stopped in [report.loadFailure, report.startFailure]:
        if stopped and stopped.outcome == Outcome.UNSURE:
            review.doubt = "Your file couldn't be run to its end here."
    if report.loadFailure:
        review.file.append(report.loadFailure)
        review.progress = None  # no step can be called done
        return
    early = []
    if progress := review.progress:
        addFunctions(review, progress, report)
        early = progress.describeEarlyCalls(tree)
    why = early[0] if early else "Does it need a function that you haven't written?"
    review.functions += [Feedback(Outcome.REMARK, "a later step", note=note) for note in early]
    addTests(review, report, tree)
    if progress and progress.unwritten and not (review.tests or review.listWith(Outcome.FAIL)):
        note = f"It fails when you run your file. {why}"
        for step in progress.tutorial.steps:
            if progress.unwritten[0] in step.briefs:  # the file runs no test from here on
                break
            if step.test in report.failingTests:
                review.tests.append(Feedback(Outcome.TODO, step.test, note=note))
    if report.startFailure and report.startFailure.outcome == Outcome.FAIL:
        review.doesCrash = True
        crash = replace(report.startFailure, note=why) if early else report.startFailure
        review.file += [] if review.listWith(Outcome.FAIL) else [crash]
    elif report.startFailure:
        review.handIn.append(report.startFailure)
    if report.running:
        cause = "it took too long, or it ended the program"
        review.doubt = f"The checks were cut short while {report.running} was running: {cause}."


def addGame(
    review: Review, tutorial: Tutorial, tree: ast.Module, waitForResult: Callable[[], Findings]
) -> None:
    """Add grade's checks, unless they would only show a mistake that has been found already."""
    progress = review.progress
    if review.file or (progress and review.listWith(Outcome.FAIL)):
        return
    result = waitForResult()
    if any(map(listFixedSeeds, tree.body)):  # which gets a TODO of its own
        del result.checks["shuffled"]
    review.game += listPlayFeedback(result, tutorial, progress.marked if progress else [])
    # The checks of its functions have covered what the judges may be unsure of.
    isCovered = progress and not review.notChecked and result.checks["starts"] == "pass"
    if not (isCovered or isPlayedThrough(result) or review.listWith(Outcome.FAIL)):
        review.doubt = "Your game couldn't be played through, so the checks with a ? weren't made."


def explainSyntaxError(text: str, error: Unreadable) -> Feedback:
    """Show the line that Python can't read, as Python itself would."""
    lines = text.split("\n")[: error.line]
    functions = re.findall(r"(?m)^def (\w+)", "\n".join(lines))
    ran = f"{error.line:6}  {lines[-1]}" if lines else ""
    if isinstance(error.__context__, SyntaxError) and error.__context__.offset:
        ran += "\n" + "^".rjust(8 + error.__context__.offset)
    note = f"Python can't read line {error.line}: {error}" if error.line else str(error)
    note += ". Has it lost its indentation?" if "outside" in str(error) else ""
    name = functions[-1] if functions else "your file"
    return Feedback(Outcome.FAIL, name, error.line, ran=ran, note=note)


def listNotChecked(review: Review, tree: ast.Module) -> list[str]:
    """List what try has no checks for, in a game that is all written."""
    if review.progress is None:
        return ["your functions one by one, since they aren't the starter's", "any bonus"]
    answer = readAnswer(review.progress.tutorial)
    own = [name for name in findFunctions(tree) if name not in answer and not isTestName(name)]
    more = " and more" if len(own) > MOST_NAMED else ""
    added = f", and what you added in {', '.join(own[:MOST_NAMED])}{more}" if own else ""
    return [f"any bonus{added}"]


def examineFile(path: Path) -> Review:
    """Find all that there is to say about a file."""
    try:
        text = readText(path)
    except Unreadable as error:
        raise UserError(f"{path}: {error}") from None
    try:
        tree = parse(text)
    except Unreadable as error:
        tutorial = next((each for each in TUTORIALS.values() if each.file == path.name), None)
        return Review(path, tutorial, file=[explainSyntaxError(text, error)])

    progress = readProgress(path.name, text, tree)
    tutorial = TUTORIALS.get(findGameInText(text) or findNamedGame(path.name) or "")
    review = Review(path, progress.tutorial if progress else tutorial, progress)
    if progress and (blocking := findBlockingSlips(progress, tree)):
        return Review(path, progress.tutorial, file=blocking)
    slips = findStubSlips(progress, tree, text) if progress else []
    review.notDone = [slip.name for slip in slips]
    review.file = findAbsolutePaths(tree)
    runFile(review, tree)
    if progress and slips:
        order = {name: index for index, name in enumerate(progress.tutorial.listFunctions())}
        review.functions += slips
        review.functions.sort(key=lambda each: order.get(each.name, len(order)))
    if review.tutorial is None:
        review.doubt = "This isn't Tetris, Solitaire or the parity trick, so it wasn't played."
    if review.tutorial is not PARITY:  # that assignment has no rules of style
        review.style = listStyleFeedback(text)
    if review.tutorial and not (progress and progress.unwritten) and not review.notDone:
        review.handIn += reviewHandIn(path, text, tree, review.tutorial)
        if review.tutorial is not PARITY:
            review.notChecked += listNotChecked(review, tree)
    return review


def runFile(review: Review, tree: ast.Module) -> None:
    """Check a file's functions and tests. Meanwhile, if it is all written, play its game."""
    tutorial = review.tutorial
    game = tutorial.name if tutorial and tutorial is not PARITY else ""
    with ExitStack() as stack:
        runner = FileRunner(review.path, game, tutorial is not PARITY, stack)
        if not (tutorial and game) or (review.progress and review.progress.unwritten):
            addCheckerReport(review, runner.check(), tree)
            return
        waitForResult = runner.startPlaying()
        addCheckerReport(review, runner.check(), tree)
        addGame(review, tutorial, tree, waitForResult)


def tryFile(path: Path) -> int:
    """Print how a file is doing, and return the exit status."""
    if path.is_dir():
        raise UserError(f"{path} is a folder; name one file, such as hw6.py")
    review = examineFile(path.absolute())
    printDetails(review)
    printEnding(review)
    return review.getStatus()


def isBegun(path: Path) -> bool:
    """Whether a file exists, and is anything but a starter with no function written."""
    if not path.exists():
        return False
    try:
        text = readText(path)
        tree = parse(text)
    except Unreadable:
        return True
    progress = readProgress(path.name, text, tree)
    if progress is None:
        return True
    isUntouched = progress.unwritten == progress.tutorial.listFunctions()
    return not isUntouched or bool(findStubSlips(progress, tree, text))


def tryFolder(folder: Path) -> int:
    """Try the assignment that was changed last, and give each other that is begun a line.

    Return the worst of their exit statuses.
    """
    paths = [folder / tutorial.file for tutorial in TUTORIALS.values()]
    begun = sorted(filter(isBegun, paths), key=lambda path: -path.stat().st_mtime)
    if not begun:
        print(f"No function is written yet in {', '.join(path.name for path in paths)}.")
        print(f"Save your work, or begin with {showPath(findPage(TETRIS.page, folder), folder)}")
        return UNFINISHED
    print(f"===== {begun[0].name} =====\n", flush=True)
    latest, *others = reviews = [examineFile(path) for path in begun]
    printDetails(latest)
    for review in others:
        words = {PASSED: "is finished.", FAILED: "has a mistake.", UNFINISHED: "isn't finished."}
        advice = describeNext(review) if review.findNext() else ""
        print(f"Also: {review.path.name} {words[review.getStatus()]} {advice}".strip())
    if others:
        print(f"\nIn {latest.path.name}, which you changed last:")
    printEnding(latest)
    statuses = [review.getStatus() for review in reviews]
    return FAILED if FAILED in statuses else max(statuses)
