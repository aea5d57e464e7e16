"""Reads a student's file for what would go wrong, or look careless, once it is handed in."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from hw.tools.classwork import COURSE_FILES
from hw.tools.student.feedback import Feedback, Outcome
from hw.tools.student.progress import TODO_LINE, findFunctions
from hw.tools.student.testReview import isTestName
from hw.tools.student.tutorials import PARITY, SOLITAIRE
from hw.tools.student.tutorials.steps import Tutorial
from hw.tools.student.values import showValue

# A drive, a home folder, or a folder at the root that has more after it.
ABSOLUTE_PATH = re.compile(r"[A-Za-z]:[\\/]|~[\\/]|/(?!playing-card-gifs)[^/\s]+/\S")
BLANK_LABEL = re.compile(r"(?i)#\s*(name|andrew id)\s*:\s*")
STARTER_HELPER = "stepByStep"


def findAbsolutePaths(tree: ast.Module) -> list[Feedback]:
    """Fail each path that only exists on the student's own computer."""
    endings: list[ast.expr] = []  # such as the "/cards/x1.gif" of home + "/cards/x1.gif"
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr):
            endings += node.values[1:]
        elif isinstance(node, ast.BinOp):
            endings.append(node.right)
        elif isinstance(node, ast.Expr):  # a docstring
            endings.append(node.value)
    return [
        Feedback(
            Outcome.FAIL,
            "a path on your own computer",
            node.lineno,
            expected='a path from the folder of your file, such as "playing-card-gifs"',
            got=showValue(node.value),
            note="The grader's computer has no such folder.",
        )
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        if ABSOLUTE_PATH.match(node.value) and node not in endings
    ]


def findImports(tree: ast.Module) -> Iterator[tuple[int, str]]:
    """Find the line and the top-level module of each import."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield node.lineno, alias.name.partition(".")[0]
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.lineno, node.module.partition(".")[0]


def listFixedSeeds(node: ast.stmt) -> list[ast.Call]:
    """List the calls such as random.seed(1) in a function or a statement, unless it is a test."""
    calls = [each for each in ast.walk(node) if isinstance(each, ast.Call)]
    return [
        call
        for call in ([] if isTestName(getattr(node, "name", "")) else calls)
        if re.fullmatch(r"(random\.)?seed\((?!None)[^(),]+\)", ast.unparse(call))
    ]


def hasCommentAtTop(text: str, tree: ast.Module) -> bool:
    """Whether a comment comes before the first line that isn't an import."""
    code = [node for node in tree.body if not isinstance(node, ast.Import | ast.ImportFrom)]
    return "#" in "".join(text.split("\n")[: code[0].lineno - 1 if code else None])


def findLeftovers(text: str, tree: ast.Module, isGame: bool) -> Iterator[tuple[str, int, str]]:
    """Find what a starter leaves for the student to fill in or delete: its name, line and fix."""
    lines = list(enumerate(text.split("\n"), 1))
    blanks = [number for number, line in lines if BLANK_LABEL.fullmatch(line)]
    if blanks:
        yield "your name", blanks[0], "Fill in your name and your Andrew id."
    elif isGame and not (ast.get_docstring(tree) or hasCommentAtTop(text, tree)):
        yield "your name", 1, "Put your name and your Andrew id in a comment at the top."
    todos = [number for number, line in lines if TODO_LINE.match(line)]
    if todos:
        where = ", ".join(map(str, todos))
        yield "the TODO lines", todos[0], f"Delete each TODO line that is left: {where}."
    for seed in [call for statement in tree.body for call in listFixedSeeds(statement)]:
        yield "random.seed", seed.lineno, "Delete it, so that each run is different."
    for number, module in findImports(tree):
        if module == STARTER_HELPER:
            fix = "Delete the lines from `if __name__` to the end."
            if isGame:
                fix = "Replace the lines from `try:` to `testAll()` with one line: testAll()"
            yield "the starter's try block", number, fix
    if oldHelper := findFunctions(tree).get("checkProgress"):  # from the starters of 1.2.0
        yield "checkProgress", oldHelper.lineno, "Delete it, and call testAll() in its place."


def findMissingFiles(path: Path, tree: ast.Module) -> Iterator[tuple[str, int, str]]:
    """Find the student's other modules that this file needs, which the grader won't have."""
    for number, module in findImports(tree):
        file = f"{module}.py"
        isOwn = module != STARTER_HELPER and not COURSE_FILES.fullmatch(file)
        if isOwn and path.with_name(file).exists():
            yield file, number, "Only one file is handed in. Copy what you need into it."


def reviewHandIn(path: Path, text: str, tree: ast.Module, tutorial: Tutorial) -> list[Feedback]:
    """List what to put right in a finished file before it is handed in. None of it is a fail."""
    jobs = [*findLeftovers(text, tree, tutorial is not PARITY), *findMissingFiles(path, tree)]
    advice = []
    if tutorial is not PARITY and path.name != tutorial.file:
        advice.append(("the file's name", 0, f"The assignment asks for {tutorial.file}."))
    if tutorial is SOLITAIRE and "playing-card-gifs" not in text:
        where = "The grader puts them in a folder called playing-card-gifs, beside your file."
        advice.append(("the card pictures", 0, where))
    entries = [Feedback(Outcome.TODO, name, line, note=note) for name, line, note in jobs]
    return entries + [
        Feedback(Outcome.UNSURE, name, line, note=note) for name, line, note in advice
    ]
