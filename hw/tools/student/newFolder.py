"""The start command: it makes a student's folder."""

import os
from pathlib import Path
from pprint import pformat

from hw.files import ROOT, replaceFiles
from hw.tools.handin import checkFolder, readSupport
from hw.tools.student.starter import makeParityStarter, makeStarter
from hw.tools.student.tutorials import PARITY, SOLITAIRE, TETRIS, TUTORIALS
from hw.tools.student.tutorials.pages import readPages

TEMPLATES = Path(__file__).with_name("folder")


def makeCheckMyWork() -> str:
    """Make checkMyWork.py, with this project's path in it.

    A raw string is used where it can be, so that a Windows path can be pasted over it.
    """
    path = str(ROOT)
    isPlain = path.isprintable() and '"' not in path and not path.endswith("\\")
    literal = f'r"{path}"' if isPlain else ascii(path)
    template = (TEMPLATES / "checkMyWork.py").read_text("utf-8")
    return template.replace('PROJECT = r""', f"PROJECT = {literal}")


def makeStepByStep() -> str:
    """Make stepByStep.py, with the tutorials' steps in it."""
    steps = {
        tutorial.file: [(step.test, list(step.briefs)) for step in tutorial.steps]
        for tutorial in TUTORIALS.values()
    }
    template = (TEMPLATES / "stepByStep.py").read_text("utf-8")
    return template.replace(" = {}\n", f" = {pformat(steps, compact=True)}\n", 1)


def startFolder(folder: Path) -> None:
    """Write the starters and all that they need. A file that is there already is kept."""
    checkFolder(folder)
    texts = {
        TETRIS.file: makeStarter(TETRIS),
        SOLITAIRE.file: makeStarter(SOLITAIRE),
        PARITY.file: makeParityStarter(),
        "checkMyWork.py": makeCheckMyWork(),
        "stepByStep.py": makeStepByStep(),
    }
    files = {Path(name): text.encode() for name, text in texts.items()}
    files |= readSupport() | readPages()
    new = [path for path in files if not os.path.lexists(folder / path)]
    replaceFiles({folder / path: files[path] for path in new})

    newNames = {path.parts[0] for path in new}
    for name in dict.fromkeys(path.parts[0] for path in files):
        print(f"{'Wrote' if name in newNames else 'Kept your'} {folder / name}")
    print()
    for tutorial in TUTORIALS.values():
        print(f"To write {tutorial.file}, follow {folder / tutorial.page}")
    print("To check your work at any step, run checkMyWork.py.")
