"""Reads a student's file, without running it, to see which of a starter's functions are written."""

import ast
import re
from dataclasses import dataclass

from hw.files import ANSWERS
from hw.tools.student.tutorials import PARITY, TUTORIALS
from hw.tools.student.tutorials.steps import Tutorial

# A Tetris that follows only the course's own design has about half of the starter's names.
LEAST_SHARE = 0.75
# A file that shares a starter's rules, but is many times its size, is another design.
MOST_TIMES_LARGER = 3
EMPTY_BODIES = ("", "pass", "...", "return []", "return False", "return 0")
OWN_WAY = "# my own way"  # in a function, this says that it isn't to be held to its docstring
HOW_TO_MARK = f"If you mean to do it another way, write {OWN_WAY} in it."
TODO_LINE = re.compile(r"\s*# TODO \d+[a-z] ")


@dataclass(frozen=True)
class Progress:
    """Where a file stands in a tutorial. Each list is in the tutorial's order."""

    tutorial: Tutorial
    lines: dict[str, int]  # where each of the file's functions starts
    written: list[str]  # and to be checked
    unwritten: list[str]
    marked: list[str]  # with OWN_WAY
    dependent: list[str]  # these call one that is marked, at any depth
    missing: list[str]
    misfit: list[str]  # these take other arguments than the starter's

    def listDoneSteps(self, notDone: list[str]) -> list[int]:
        """List the steps that are written, and have none of these functions or tests."""
        openSteps = {self.tutorial.findStep(name) for name in self.unwritten + notDone}
        return [step for step in range(1, len(self.tutorial.steps) + 1) if step not in openSteps]

    def describeEarlyCalls(self, tree: ast.Module) -> list[str]:
        """Name each unwritten function that is called where the tutorial has no need of it yet."""
        theirs, ours = findFunctions(tree), readAnswer(self.tutorial)
        reached = {name: listReached(name, theirs) for name in self.written if self.unwritten}
        notes = {}  # the nearest caller comes last, and so is the one that is named
        for caller in sorted(reached, key=lambda name: -len(reached[name])):
            for name in set(reached[caller]).difference(listReached(caller, ours)):
                where = f"step {self.tutorial.findStep(name)}, line {self.lines[name]}"
                notes[name] = f"Your {caller} needs {name}, which isn't written yet ({where})."
        return [notes[name] for name in self.unwritten if name in notes]


def findFunctions(tree: ast.Module) -> dict[str, ast.FunctionDef]:
    """Find a file's top-level functions. Of two with one name, Python keeps the later."""
    return {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}


def listNames(node: ast.AST) -> list[str]:
    """List every name and attribute that some code mentions."""
    parts = list(ast.walk(node))
    names = [part.id for part in parts if isinstance(part, ast.Name)]
    return names + [part.attr for part in parts if isinstance(part, ast.Attribute)]


def listRead(node: ast.AST) -> list[str]:
    """List the variables and functions that some code reads."""
    names = [part for part in ast.walk(node) if isinstance(part, ast.Name)]
    return [name.id for name in names if isinstance(name.ctx, ast.Load)]


def listReached(name: str, functions: dict[str, ast.FunctionDef]) -> list[str]:
    """List a function, and every one in the file that it leads to."""
    reached = [name]
    for each in reached:  # the list grows as this goes through it
        used = dict.fromkeys(listRead(functions[each]))
        reached += [other for other in used if other in functions and other not in reached]
    return reached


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


def isMarked(function: ast.FunctionDef, lines: list[str]) -> bool:
    """Whether OWN_WAY is in a function, or on the line just above it."""
    source = "\n".join(lines[max(function.lineno - 2, 0) : function.end_lineno])
    return bool(re.search(OWN_WAY.replace(" ", " *"), source, re.IGNORECASE))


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
    progress = Progress(tutorial, starts, [], [], [], [], [], [])
    isRequired = tutorial is PARITY  # that assignment names its functions and their arguments
    marked = {name for name in ours if name in functions and isMarked(functions[name], lines)}
    marked = set() if isRequired else marked & set(tutorial.listFunctions())
    for name in tutorial.listFunctions():
        if name not in functions:
            group = progress.unwritten if isRequired else progress.missing
        elif name in marked:
            group = progress.marked
        elif isUnwritten(functions[name], lines):
            group = progress.unwritten
        elif not (isRequired or takesSameArguments(functions[name].args, ours[name].args)):
            group = progress.misfit
        elif marked and marked.intersection(listReached(name, functions)):
            group = progress.dependent
        else:
            group = progress.written
        group.append(name)
    return progress
