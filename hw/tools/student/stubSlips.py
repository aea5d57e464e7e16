"""Finds functions that a student has written, but in a place where Python doesn't use them."""

import ast
import difflib
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress

from hw.tools.student.feedback import Feedback, Outcome
from hw.tools.student.progress import Progress, findFunctions
from hw.tools.student.testReview import isTestName

Slip = tuple[int, str]  # its line, and what to say


def isCode(line: str) -> bool:
    """Whether a line of a docstring or a comment is a statement of Python, and not a sentence."""
    with suppress(SyntaxError, ValueError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        match ast.parse(re.sub(r"^\s*(#\s*(TODO.*?\)\s*)?)?", "", line)).body:
            case [ast.Return() | ast.Assign() | ast.AugAssign() | ast.Expr(ast.Call())]:
                return not line.rstrip().endswith((".", ","))
    return False


def findOtherDefs(name: str, progress: Progress, tree: ast.Module) -> Iterator[Slip]:
    """Find a def that was meant to be this function, which is unwritten or missing."""
    functions = findFunctions(tree)
    stub = functions.get(name)
    users = [
        top for top in tree.body if any(getattr(node, "id", "") == name for node in ast.walk(top))
    ]
    for top in tree.body:
        for node in ast.walk(top):
            if not isinstance(node, ast.FunctionDef) or node.name != name or node is stub:
                continue
            if stub and node is top:
                words = "is defined twice, and Python only keeps the second, which is still empty."
                yield node.lineno, f"{name} {words} Delete the one at line {stub.lineno}."
            elif stub or any(user is not top for user in users):
                words = "This def is indented, so only the code around it can call"
                yield node.lineno, f"{words} {name}."
    others = {
        each.lower(): node
        for each, node in functions.items()
        if each not in progress.tutorial.listFunctions() and not isTestName(each)
    }
    for close in difflib.get_close_matches(name.lower(), others, n=1, cutoff=0.9):
        if stub or users:
            node = others[close]
            yield node.lineno, f"This function is called {node.name}. Did you mean {name}?"


def findHiddenCode(stub: ast.FunctionDef, lines: list[str]) -> Iterator[Slip]:
    for number in range(stub.lineno + 1, stub.end_lineno or 0):
        if isCode(lines[number - 1]):
            yield number, "This line is in a docstring or a comment, so it never runs. Move it out."


def findStubSlips(progress: Progress, tree: ast.Module, text: str) -> list[Feedback]:
    functions = findFunctions(tree)
    missing = [name for name in progress.redesigned if name not in functions]
    failures = []
    for name in progress.unwritten + missing:
        slips = list(findOtherDefs(name, progress, tree))
        # In a later function, such code may be a plan, or may have been put aside on purpose.
        if name in progress.unwritten[:1] and name in functions:
            slips += findHiddenCode(functions[name], text.split("\n"))
        failures += [Feedback(Outcome.FAIL, name, line, note=note) for line, note in slips[:1]]
    return failures
