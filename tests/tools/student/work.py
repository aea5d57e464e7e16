"""Makes a student's work: a starter with some of its functions filled in."""

import ast
from functools import cache
from pathlib import Path

from hw.files import ANSWERS
from hw.tools.student.progress import findFunctions
from hw.tools.student.starter import makeParityStarter, makeStarter
from hw.tools.student.tutorials import PARITY, TUTORIALS

SAMPLES = Path(__file__).with_name("samples")


def readSample(name):
    return (SAMPLES / f"{name}.txt").read_text("utf-8")


def readAnswer(name):
    return (ANSWERS / TUTORIALS[name].file).read_text("utf-8")


def readHandIn(name):
    return (
        readAnswer(name)
        .replace("# Name:", "# Name: A. Student")
        .replace("# Andrew id:", "# Andrew id: a")
    )


@cache
def getStarter(name):
    return makeParityStarter() if name == PARITY.name else makeStarter(TUTORIALS[name])


def getSources(text):
    """The text of each function in a file, by its name."""
    lines = text.split("\n")
    functions = findFunctions(ast.parse(text))
    return {name: "\n".join(lines[f.lineno - 1 : f.end_lineno]) for name, f in functions.items()}


def fillIn(starter, solution, names=None):
    """Put in a solution's functions: those that are named, or else all, with its helpers."""
    stubs = getSources(starter)
    for name, source in getSources(solution).items():
        if name not in stubs and names is None:
            starter = starter.replace("\nif __name__", f"\n{source}\n\n\nif __name__")
        elif names is None or name in names:
            starter = starter.replace(stubs[name], source)
    return starter


def writeSteps(name, count):
    """The starter, with this many steps written as the answer has them."""
    names = [function for step in TUTORIALS[name].steps[:count] for function in step.briefs]
    return fillIn(getStarter(name), readAnswer(name), names)
