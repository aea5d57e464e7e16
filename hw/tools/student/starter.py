"""Makes a starter: an answer with a docstring and a TODO line in place of each function's body."""

import ast
import textwrap
from collections.abc import Collection
from string import ascii_lowercase

from hw.files import ANSWERS
from hw.tools.student.progress import findFunctions, readAnswer
from hw.tools.student.tutorials.paritySteps import INTRODUCTION, PARITY
from hw.tools.student.tutorials.steps import Tutorial

WIDTH = 80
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


def readTypes(tutorial: Tutorial) -> dict[str, ast.FunctionDef]:
    """Read the functions in the stub of an answer, which says what each returns."""
    return findFunctions(ast.parse((ANSWERS / tutorial.file).with_suffix(".pyi").read_bytes()))


def writeBody(function: ast.FunctionDef, mark: str, paragraphs: list[str]) -> str:
    """Write the body of a function from its stub. A `mark` is such as "3b"."""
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
    answer = (ANSWERS / tutorial.file).read_text("utf-8")
    tree = ast.parse(answer)
    types = readTypes(tutorial)
    briefs = {name: (mark, brief) for mark, name, brief in listBriefs(tutorial)}
    lines = answer.split("\n")[: tree.body[-1].lineno - 1]  # all but `if __name__ ...`
    # From the end, so that the earlier line numbers hold.
    for name, function in reversed(findFunctions(tree).items()):
        if name in briefs and name not in written:
            mark, brief = briefs[name]
            summary = ast.get_docstring(function)
            paragraphs = brief.split("\n\n")
            body = writeBody(types[name], mark, [summary, *paragraphs] if summary else paragraphs)
            lines[function.lineno : function.end_lineno] = [body]
    ending = ENDING.format(file=tutorial.file, otherwise="testAll()")
    return "\n".join([*lines, f"{ending}{INDENT}play{tutorial.name.title()}()\n"])


def makeParityStarter() -> str:
    """Make the parity starter. It has only the assignment's four functions, and no helpers."""
    functions = readAnswer(PARITY)
    types = readTypes(PARITY)
    parts = [f'"""{INTRODUCTION}"""\n\nimport random']
    for mark, name, brief in listBriefs(PARITY):
        signature = f"def {name}({ast.unparse(functions[name].args)}):"
        parts.append(f"{signature}\n{writeBody(types[name], mark, [brief])}")
    parts.append(ENDING.format(file=PARITY.file, otherwise="pass"))
    return "\n\n\n".join(parts)
