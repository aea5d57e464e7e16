"""The start command: a student's folder, with the answers' bodies left out."""

import ast
import os
import textwrap
from collections.abc import Collection
from pathlib import Path
from string import ascii_lowercase

from hw.tools.files import ROOT, replaceFiles
from hw.tools.handin.joining import joinModules, makeHeading
from hw.tools.handin.sources import WIDTH, Program
from hw.tools.handin.writing import PLAIN, checkFolder, readSupport
from hw.tools.student.tutorials.solitaireSteps import SOLITAIRE
from hw.tools.student.tutorials.steps import Tutorial
from hw.tools.student.tutorials.tetrisSteps import TETRIS

TUTORIALS = {"tetris": TETRIS, "solitaire": SOLITAIRE}
INDENT = " " * 4
# Until it is written, a function gives what its callers can go on with.
STAND_INS = {"list": "return []", "bool": "return False", "int": "return 0"}
PROGRESS = '''def checkProgress():
    """Run the test of each step that is written, and say what comes next."""
    tests = [
{tests}
    ]
    with open(__file__, errors="ignore") as file:
        lines = [line.strip() for line in file]
    for step in range(1, len(tests) + 1):
        toDo = [line for line in lines if line.startswith(f"# TODO {{step}}")]
        if toDo != []:
            _, _, mark, name = min(toDo).split()[:4]
            number = lines.index(min(toDo)) + 1
            print(f"Next: write {{name}} (step {{mark}}, line {{number}}).")
            return
        tests[step - 1]()
'''


def wrap(text: str) -> str:
    return textwrap.fill(
        " ".join(text.split()),
        WIDTH,
        initial_indent=INDENT,
        subsequent_indent=INDENT,
        break_on_hyphens=False,
    )


def writeStub(function: ast.FunctionDef, mark: str, brief: str) -> list[str]:
    """The lines that stand in for the body of one of our modules' functions."""
    summary = ast.get_docstring(function)
    paragraphs = [summary, brief] if summary else [brief]
    paragraphs[0] = f'"""Step {mark[:-1]}. {paragraphs[0]}'
    docstring = "\n\n".join(map(wrap, paragraphs))
    isOneLine = "\n" not in docstring and len(docstring + '"""') <= WIDTH
    kind = ast.unparse(function.returns or function).partition("[")[0]
    return [
        docstring + ('"""' if isOneLine else f'\n{INDENT}"""'),
        f"{INDENT}# TODO {mark} {function.name} (delete this line when done)",
        INDENT + STAND_INS.get(kind, "pass"),
    ]


def makeStarter(tutorial: Tutorial, written: Collection[str] = ()) -> str:
    """The functions that are `written` are left as the answer has them."""
    handin = PLAIN[tutorial.file]
    program = Program(ROOT, [handin.play, handin.tests])
    stubs = {
        name: writeStub(program.getFunction(name), f"{number}{letter}", brief)
        for number, step in enumerate(tutorial.steps, 1)
        for letter, (name, brief) in zip(ascii_lowercase, step.briefs.items())
        if name not in written
    }
    answer = joinModules(ROOT, handin)
    lines = answer.split("\n")
    *functions, main = ast.parse(answer).body
    del lines[main.lineno - 1 :]
    for node in reversed(functions):
        if isinstance(node, ast.FunctionDef) and node.name in stubs:
            lines[node.lineno : node.end_lineno] = stubs[node.name]
    tests = "\n".join(f"{INDENT * 2}{step.test}," for step in tutorial.steps)
    about = f"Write the functions above step by step, by {tutorial.page}."
    play = handin.play.partition(":")[2]
    lines += [
        makeHeading("How far you have come", about) + "\n",
        PROGRESS.format(tests=tests) + "\n",
        f'if __name__ == "__main__":\n    checkProgress()\n    {play}()\n',
    ]
    return "\n".join(lines)


def startFolder(folder: Path) -> None:
    """Whatever is there already stays as it is."""
    checkFolder(folder)
    files = {
        Path(tutorial.file): makeStarter(tutorial).encode() for tutorial in TUTORIALS.values()
    } | readSupport(isPlain=True)
    new = [path for path in files if not os.path.lexists(folder / path)]
    replaceFiles({folder / path: files[path] for path in new})
    for name in dict.fromkeys(path.parts[0] for path in files):
        isNew = any(path.parts[0] == name for path in new)
        print(f"{'Wrote' if isNew else 'Kept your'} {folder / name}")
    for game, tutorial in TUTORIALS.items():
        print(f"For {game.title()}, run {tutorial.file}, and read", end=" ")
        print(tutorial.page)
