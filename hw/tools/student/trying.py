"""The try command: a student's own tests, grade's checks, and then style."""

import json
import re
import subprocess
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from hw.tools.check.reading import Unreadable, parse, readText
from hw.tools.check.rules import checkText
from hw.tools.display import openDisplay
from hw.tools.grading.grader import running
from hw.tools.grading.grader.judging import Grader
from hw.tools.grading.grader.playing import Player
from hw.tools.grading.grader.programs import Entry, findGame, listEntries
from hw.tools.grading.grader.students import findStudents
from hw.tools.grading.verdicts import CHECKS, EXPECTED, Result
from hw.tools.problems import UserError
from hw.tools.student.checker.ownTests import sortTests
from hw.tools.student.starter import TUTORIALS
from hw.tools.student.verdicts import Verdict, describe

MOST_SECONDS, MOST_STEPS = 60, 8
PASSED, FAILED, NOT_PLAYED = 0, 1, 2
STYLE = {
    "globals": "No global variables.",
    "dicts": "No dictionaries.",
    "sets": "No sets.",
    "classes": "No classes.",
    "recursion": "No recursion.",
    "long-lines": "No line over 80 columns.",
    "long-functions": "At most 20 lines a function; 25 to draw or handle.",
    "no-tests": "Test functions.",
}
CUT_SHORT = "The tests ended before this one did."
UNCALLED = "It needs arguments or is inside something, and nothing calls it."


def findStep(game: str | None, names: list[str]) -> tuple[int, str]:
    """The step about the first of these checks, tests or functions that has
    one: its number, and where to read it.
    """
    if game is None:
        return 0, "docs/commands.md"
    _, page, steps = TUTORIALS[game]
    for name in names:
        for number, step in enumerate(steps, 1):
            if name in [*step.checks.split(), step.test, *step.briefs]:
                return number, f'step {number}, "{step.title}", in {page}'
    return len(steps) + 1, f'"Check your work", in {page}'


def addStep(found: Verdict, game: str | None) -> Verdict:
    """For a crash, it is the step of the function where that happened."""
    functions = re.findall(r", in (\w+)", " ".join([*found.done, found.happened]))
    names = [found.name, *functions[::-1]]
    isCrash = found.name == "starts" and functions
    _, read = findStep(game, names[1:] if isCrash else names)
    return found._replace(read=read) if found.verdict == "fail" else found


def runOwnTests(entry: Entry, display: dict[str, str]) -> list[Verdict]:
    with (
        running.makeScratch(entry, None) as (_, file, _),
        open(file.parent / ".verdicts", "w+") as lines,
    ):
        command = running.makeCommand("student.checker.ownTests", file)
        process = running.startChild(command, file.parent, display, lines)
        try:
            with suppress(subprocess.TimeoutExpired):
                process.wait(MOST_SECONDS)
        finally:
            running.endFamily(process)
        lines.seek(0)
        found = [Verdict(*json.loads(line)) for line in lines]
    wanted, uncalled = sortTests(parse(entry.program.text))
    ran = [verdict.name for verdict in found]
    return [
        *found,
        *[Verdict(n, "unsure", CUT_SHORT) for n in wanted if n not in ran],
        *[Verdict(name, "unsure", UNCALLED) for name in uncalled],
    ]


def listChecks(result: Result) -> list[Verdict]:
    """In the tutorial's order. Doubts that have one reason are told once."""
    game, found = result["game"], []
    names = sorted(CHECKS[game], key=lambda name: findStep(game, [name])[0])
    for (verdict, note), some in groupby(
        names, lambda name: (result["checks"][name], result["notes"].get(name))
    ):
        for name in [", ".join(some)] if verdict == "unsure" else some:
            done = result["steps"].get(name, ["start it"])
            done = ["; ".join(done)] if len(done) > MOST_STEPS else done
            more = (EXPECTED[name], done) if verdict == "fail" else ()
            found.append(Verdict(name, verdict, note or "", *more))
    return found


def listStyle(text: str) -> list[Verdict]:
    findings, found = checkText(text), []
    for rule, expected in STYLE.items():
        lines = [f"line {f.line}: {f.message}" for f in findings if f.rule == rule]
        if lines:
            done = ["read the file"]
            found.append(Verdict(rule, "fail", "\n".join(lines), expected, done))
    return found or [Verdict("all the course's rules", "pass")]


def judgeFile(path: Path) -> tuple[list[Verdict], Result]:
    """Its tests and its game run side by side, each in a copy of its own."""
    with (
        ExitStack() as stack,
        openDisplay() as display,
        TemporaryDirectory() as out,
        ThreadPoolExecutor(1) as pool,
    ):
        [entry] = listEntries(*findStudents(path, stack))
        tests = pool.submit(runOwnTests, entry, display)
        player = Player(None, MOST_SECONDS, display, threading.Event())
        result = Grader(Path(out), player).grade(entry, [])
        return tests.result(), result


def tryFile(path: Path) -> int:
    """Print how it is doing, and give the exit status."""
    if path.is_dir():
        raise UserError(f"{path} is a folder; name one file, such as hw6.py")
    try:
        text = readText(path)
    except Unreadable as error:
        raise UserError(f"{path}: {error}") from None
    game = findGame(path.name, text)
    try:
        style = listStyle(text)
    except Unreadable as error:
        done = [f"read {path.name}, to line {error.line}"]
        found = Verdict("reads", "fail", str(error), "Python 3", done)
        return tell({"Your file": [addStep(found, game)]})
    tests, result = judgeFile(path)
    checks = listChecks(result) if game else []
    status = tell(
        {
            "Your tests": [addStep(test, game) for test in tests],
            "Your game": [addStep(check, game) for check in checks],
            "Your style": [addStep(rule, game) for rule in style],
        }
    )
    for remark in result["remarks"]:
        print(remark)
    if game is None:
        print("This is neither Tetris nor Solitaire, so it wasn't played.")
    isPlayed = result["checks"].get("starts") == "pass"
    return status if isPlayed or status == FAILED else NOT_PLAYED


def tell(parts: dict[str, list[Verdict]]) -> int:
    for title, verdicts in parts.items():
        lines = [line for verdict in verdicts for line in describe(verdict)]
        print(title, *lines or ["  none"], "", sep="\n")
    counts = Counter(v.verdict for some in parts.values() for v in some)
    doubts = " What has a ? is for you to look at." * ("unsure" in counts)
    print(f"{counts['pass']} passed, and {counts['fail']} failed.{doubts}")
    return FAILED if counts["fail"] else PASSED
