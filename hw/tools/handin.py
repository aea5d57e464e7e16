"""The handin command: writes hw6.py and hw6c.py, each as a single file."""

import os
from pathlib import Path

from hw.tools.joining import joinModules
from hw.tools.problems import UserError

ROOT = Path(__file__).resolve().parents[2]

# Each file's title, play function and modules. The rules are named first, so
# that they come first in the file; their imports are found by themselves.
HANDINS = {
    "hw6.py": (
        "15-112 homework 6: Klondike Solitaire, with all five bonus features.",
        "playSolitaire",
        "solitaire.rules solitaire.controls solitaire.view solitaire.selfTest"
        " hw6",
    ),
    "hw6c.py": (
        "15-112 homework 6c: Tetris. B switches the bonus mode on.",
        "playTetris",
        "tetris.rules tetris.controls tetris.view tetris.modes tetris.selfTest"
        " hw6c",
    ),
}


def makeFiles(withSupport: bool) -> dict[Path, bytes]:
    """The contents of each file, by its path within the folder."""
    files = {}
    for name, (title, play, modules) in HANDINS.items():
        names = [f"hw.{module}" for module in modules.split()]
        files[Path(name)] = joinModules(ROOT, names, title, play).encode()
    if withSupport:
        cards = sorted((ROOT / "playing-card-gifs").rglob("*.gif"))
        for path in [ROOT / "eventBasedAnimation.py", *cards]:
            files[path.relative_to(ROOT)] = path.read_bytes()
    return files


def writeHandins(folder: Path, withSupport: bool, force: bool) -> None:
    """Write nothing at all if any one file may not be written."""
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file; handin needs a folder")
    if folder.resolve() == ROOT / "hw":
        raise UserError(f"{folder} holds the source; choose another folder")
    files = makeFiles(withSupport)
    taken = [folder / path for path in files if os.path.lexists(folder / path)]
    if taken and not force:
        others = f" and {len(taken) - 1} more" if len(taken) > 1 else ""
        raise UserError(
            f"{taken[0]}{others} already there, so nothing was written."
            " Add --force to overwrite."
        )
    for path, contents in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(contents)
    support = ", with the framework and the cards" if withSupport else ""
    print(f"Wrote {' and '.join(HANDINS)} in {folder}{support}")
