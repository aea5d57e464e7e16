"""Makes a starter: an answer with a docstring and a TODO line in place of each function's body."""

import ast
import textwrap
from collections.abc import Collection
from string import ascii_lowercase

from hw.tools.files import ROOT
from hw.tools.handin.joining import joinModules
from hw.tools.handin.sources import WIDTH, Module, Program, writeSignature
from hw.tools.handin.writing import PLAIN
from hw.tools.student.tutorials.paritySteps import INTRODUCTION, PARITY
from hw.tools.student.tutorials.steps import Tutorial

INDENT = " " * 4
# Until it is written, a function returns a value of its type, so that its callers can go on.
EMPTY_BODIES = {"list": "return []", "bool": "return False", "int": "return 0"}
# If a student hands this in as it is, it still runs: the grader has no stepByStep.py.
ENDING = """\
if __name__ == "__main__":
    try:
        # While you work, this checks your steps and names the next one.
        import stepByStep
        stepByStep.showProgress("{file}", globals())
    except ImportError:
        {otherwise}
"""


def writeDocstring(paragraphs: list[str]) -> str:
    """Wrap some paragraphs as the docstring of a function."""
    first, *rest = paragraphs
    text = "\n\n".join(
        textwrap.fill(
            " ".join(paragraph.split()),
            WIDTH,
            initial_indent=INDENT,
            subsequent_indent=INDENT,
            break_on_hyphens=False,
        )
        for paragraph in ['"""' + first, *rest]
    )
    if "\n" not in text and len(text + '"""') <= WIDTH:
        return text + '"""'
    return f'{text}\n{INDENT}"""'


def writeBody(function: ast.FunctionDef, mark: str, paragraphs: list[str]) -> str:
    """Write the body of a function that isn't written yet. A `mark` is such as "3b"."""
    first, *rest = paragraphs
    step = mark.rstrip(ascii_lowercase)
    returnType = ast.unparse(function.returns).partition("[")[0] if function.returns else ""
    return "\n".join(
        [
            writeDocstring([f"Step {step}. {first}", *rest]),
            f"{INDENT}# TODO {mark} {function.name} (delete this line when done)",
            INDENT + EMPTY_BODIES.get(returnType, "pass"),
        ]
    )


def listBriefs(tutorial: Tutorial) -> list[tuple[str, str, str]]:
    """List each function's mark, name and brief."""
    return [
        (f"{number}{letter}", name, brief)
        for number, step in enumerate(tutorial.steps, 1)
        for letter, (name, brief) in zip(ascii_lowercase, step.briefs.items())
    ]


def makeStarter(tutorial: Tutorial, written: Collection[str] = ()) -> str:
    """Make a game's starter. The functions that are `written` stay as the answer has them."""
    handin = PLAIN[tutorial.file]
    program = Program(ROOT, [handin.play, handin.tests])
    bodies = {}
    for mark, name, brief in listBriefs(tutorial):
        if name not in written:
            function = program.getFunction(name)
            summary = ast.get_docstring(function)
            bodies[name] = writeBody(function, mark, [summary, brief] if summary else [brief])

    answer = joinModules(ROOT, handin)
    *statements, main = ast.parse(answer).body
    lines = answer.split("\n")[: main.lineno - 1]
    for node in reversed(statements):  # from the end, so that the earlier line numbers hold
        if isinstance(node, ast.FunctionDef) and node.name in bodies:
            lines[node.lineno : node.end_lineno] = [bodies[node.name]]
    play = handin.play.partition(":")[2]
    ending = ENDING.format(file=tutorial.file, otherwise="testAll()")
    return "\n".join([*lines, f"{ending}{INDENT}{play}()\n"])


def makeParityStarter() -> str:
    """Make the parity starter. It has only the assignment's four functions, and no helpers."""
    answer = Module(ROOT, "hw.parity.grid")
    parts = [f'"""{INTRODUCTION}"""\n\nimport random']
    for mark, name, brief in listBriefs(PARITY):
        function = answer.functions[name]
        parts.append(f"{writeSignature(function)}\n{writeBody(function, mark, [brief])}")
    parts.append(ENDING.format(file=PARITY.file, otherwise="pass"))
    return "\n\n\n".join(parts)
