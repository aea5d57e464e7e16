"""Finds functions that a student has written, but in a place where Python doesn't use them."""

import ast
import difflib
import re
import warnings
from contextlib import suppress

from hw.tools.student.feedback import Feedback, Outcome
from hw.tools.student.progress import Progress, findFunctions


def isCode(line: str) -> bool:
    """Whether a line of a docstring or a comment is a statement of Python, and not a sentence."""
    with suppress(SyntaxError, ValueError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        match ast.parse(re.sub(r"^\s*(#\s*(TODO.*?\)\s*)?)?", "", line)).body:
            case [ast.Return() | ast.Assign() | ast.AugAssign() | ast.Expr(ast.Call())]:
                return True
    return False


def explainSlip(
    name: str, progress: Progress, tree: ast.Module, lines: list[str]
) -> tuple[int, str]:
    """Find where an unwritten or missing function's code has gone: its line, and what to do."""
    functions = findFunctions(tree)
    stub = functions.get(name)
    for node in ast.walk(tree):
        if not isinstance(node, ast.FunctionDef) or node is stub:
            continue
        if node.name == name and node not in tree.body:
            return node.lineno, f"This def is indented, so only the code around it can call {name}."
        if node.name == name and stub:
            return node.lineno, (
                f"{name} is defined twice, and Python only keeps the second, which is still empty."
                f" Delete the one at line {stub.lineno}."
            )
    others = [each for each in functions if each not in progress.tutorial.listFunctions()]
    known = {other.lower(): other for other in others}
    isNeeded = stub or any(getattr(node, "id", "") == name for node in ast.walk(tree))
    for close in difflib.get_close_matches(name.lower(), known, n=1, cutoff=0.9):
        if isNeeded and not known[close].startswith("test"):
            line = functions[known[close]].lineno
            return line, f"This function is called {known[close]}. Did you mean {name}?"
    for number in range(stub.lineno + 1, stub.end_lineno or 0) if stub else []:
        if isCode(lines[number - 1]):
            return (
                number,
                "This line is in a docstring or a comment, so it never runs. Move it out.",
            )
    return 0, ""


def findStubSlips(progress: Progress, tree: ast.Module, text: str) -> list[Feedback]:
    missing = [name for name in progress.redesigned if name not in progress.lines]
    slips = []
    for name in progress.unwritten + missing:
        line, note = explainSlip(name, progress, tree, text.split("\n"))
        if note:
            slips.append(Feedback(Outcome.FAIL, name, line, note=note))
    return slips
