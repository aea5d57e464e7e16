"""Finds code that a student has written, but in a place or a form that can't be used."""

import ast
import difflib
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from hw.tools.student.feedback import Feedback, Outcome
from hw.tools.student.progress import HOW_TO_MARK, Progress, findFunctions, listRead, readAnswer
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
    users = [top for top in tree.body if name in listRead(top)]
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


def listVariables(node: ast.AST) -> set[str]:
    parts = list(ast.walk(node))
    stored = [n for n in parts if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    return {each.id for each in stored} | {n.arg for n in parts if isinstance(n, ast.arg)}


def findUnindented(tree: ast.Module) -> Iterator[Feedback]:
    """Find each line that has fallen out of its function, since it uses that one's variables."""
    outside = [node for node in tree.body if not isinstance(node, ast.FunctionDef)]
    for function, statement in pairwise(tree.body):
        if isinstance(function, ast.FunctionDef) and statement in outside:
            own = listVariables(function).difference(*map(listVariables, outside))
            if own.intersection(listRead(statement)):
                note = f"Line {statement.lineno} isn't indented, so it is no part of this function."
                yield Feedback(Outcome.FAIL, function.name, statement.lineno, note=note)


def findBlockingSlips(progress: Progress, tree: ast.Module) -> list[Feedback]:
    """List the slips that would make many checks fail, in ways that hide their cause."""
    failures = list(findUnindented(tree))
    for name in progress.misfit:
        arguments = ast.unparse(readAnswer(progress.tutorial)[name].args)
        note = f"The starter has def {name}({arguments}), and yours takes other arguments."
        note += f"\n{HOW_TO_MARK}"
        failures.append(Feedback(Outcome.FAIL, name, progress.lines[name], note=note))
    for name in progress.missing:
        for line, note in list(findOtherDefs(name, progress, tree))[:1]:
            failures.append(Feedback(Outcome.FAIL, name, line, note=note))
    return [replace(each, step=progress.tutorial.findStep(each.name)) for each in failures]


def findStubSlips(progress: Progress, tree: ast.Module, text: str) -> list[Feedback]:
    """List the functions that count as unwritten, though the student has written them."""
    functions = findFunctions(tree)
    failures = []
    for name in progress.unwritten:
        slips = list(findOtherDefs(name, progress, tree))
        # In a later function, such code may be a plan, or may have been put aside on purpose.
        if name in progress.unwritten[:1] and name in functions:
            slips += findHiddenCode(functions[name], text.split("\n"))
        failures += [Feedback(Outcome.FAIL, name, line, note=note) for line, note in slips[:1]]
    return failures
