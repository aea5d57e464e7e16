"""Reads a student's file, without running it, to see which of a starter's functions are written."""

import ast
import re
from dataclasses import dataclass

from hw.saving.files import ANSWERS
from hw.tools.student.tutorials import PARITY, TUTORIALS
from hw.tools.student.tutorials.steps import Tutorial

# A Tetris that follows only the course's own design has about half of the starter's names.
LEAST_SHARE = 0.75
# A file that shares a starter's rules, but is many times its size, is another design.
MOST_TIMES_LARGER = 3
EMPTY_BODIES = ("", "pass", "...", "return []", "return False", "return 0")
TODO_LINE = re.compile(r"\s*# TODO \d+[a-z] ")


@dataclass(frozen=True)
class Progress:
    """Where a file stands in a tutorial. Each list is in the tutorial's order."""

    tutorial: Tutorial
    lines: dict[str, int]  # where each of the file's functions starts
    docstrings: dict[str, str]
    written: list[str]
    unwritten: list[str]
    redesigned: list[str]  # these are gone, or take other arguments, so they can't be checked

    def listDoneSteps(self, notDone: list[str]) -> list[int]:
        """List the steps that are written, and have none of these functions or tests."""
        openSteps = {self.tutorial.findStep(name) for name in self.unwritten + notDone}
        return [step for step in range(1, len(self.tutorial.steps) + 1) if step not in openSteps]


def findFunctions(tree: ast.Module) -> dict[str, ast.FunctionDef]:
    """Find a file's top-level functions. Of two with one name, Python keeps the later."""
    return {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}


def readAnswer(tutorial: Tutorial) -> dict[str, ast.FunctionDef]:
    return findFunctions(ast.parse((ANSWERS / tutorial.file).read_text("utf-8")))


def isUnwritten(function: ast.FunctionDef, lines: list[str]) -> bool:
    """Whether a function has the starter's empty body, and its docstring or its TODO line."""
    docstring = ast.get_docstring(function)
    body = function.body if docstring is None else function.body[1:]
    if "\n".join(map(ast.unparse, body)) not in EMPTY_BODIES:
        return False
    hasTodo = any(map(TODO_LINE.match, lines[function.lineno : function.end_lineno]))
    return hasTodo or (docstring or "").startswith("Step ")


def takesSameArguments(theirs: ast.arguments, ours: ast.arguments) -> bool:
    """Whether a student's function can be called with the arguments of the answer's."""
    count = len(ours.args)
    most = len(theirs.posonlyargs + theirs.args)
    least = most - len(theirs.defaults)
    return least <= count and (count <= most or theirs.vararg is not None)


def readProgress(name: str, text: str, tree: ast.Module) -> Progress | None:
    """Find which starter a file was made from, and how far it has come.

    Return None for a file of the student's own design.
    """
    functions = findFunctions(tree)
    for tutorial in TUTORIALS.values():
        names = tutorial.listFunctions()
        present = [each for each in names if each in functions]
        isAlike = len(present) >= LEAST_SHARE * len(names)
        if tutorial is PARITY:
            isAlike = isAlike or name.lower() == PARITY.file
        elif len(present) < len(names) and len(functions) > MOST_TIMES_LARGER * len(names):
            isAlike = False
        if isAlike:
            return sortFunctions(tutorial, functions, text.split("\n"))
    return None


def sortFunctions(
    tutorial: Tutorial, functions: dict[str, ast.FunctionDef], lines: list[str]
) -> Progress:
    """Sort a tutorial's functions by what has become of them in a student's file."""
    ours = readAnswer(tutorial)
    starts = {name: function.lineno for name, function in functions.items()}
    docstrings = {name: ast.get_docstring(node) or "" for name, node in functions.items()}
    progress = Progress(tutorial, starts, docstrings, [], [], [])
    isRequired = tutorial is PARITY  # that assignment names its functions and their arguments
    for name in tutorial.listFunctions():
        if name not in functions:
            group = progress.unwritten if isRequired else progress.redesigned
        elif isUnwritten(functions[name], lines):
            group = progress.unwritten
        elif isRequired or takesSameArguments(functions[name].args, ours[name].args):
            group = progress.written
        else:
            group = progress.redesigned
        group.append(name)
    return progress
