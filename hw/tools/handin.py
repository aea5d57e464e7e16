"""The handin command, which copies the answers into a folder."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from hw.files import ANSWERS, ROOT, replaceFiles
from hw.tools.arguments import readPath
from hw.tools.problems import UserError

# The name to hand in each answer under.
PLAIN = {"hw6.py": "hw6.py", "hw6c.py": "hw6c.py"}
PLAIN_BONUS = {"hw6.py": "hw6WithBonuses.py"}


def addHandin(parser: ArgumentParser) -> None:
    parser.set_defaults(run=runHandin)
    parser.add_argument("folder", metavar="DIR", type=readPath, help="the folder to write them in")
    parser.allow_abbrev = False  # or --plain would be taken for --plain-bonus
    parser.add_argument(
        "--plain-bonus",
        action="store_true",
        help="write only hw6.py: the plain answer with its five bonuses",
    )
    parser.add_argument(
        "--with-support", action="store_true", help="also copy the framework and the cards"
    )
    parser.add_argument("--force", action="store_true", help="overwrite existing files")


def runHandin(options: Namespace) -> None:
    writeHandins(
        options.folder, options.with_support, options.force, isPlainBonus=options.plain_bonus
    )


def readSupport() -> dict[Path, bytes]:
    """Read the framework and the cards. The keys are their paths beside a hand-in."""
    paths = [ROOT / "eventBasedAnimation.py", *sorted(ROOT.glob("playing-card-gifs/*.gif"))]
    return {path.relative_to(ROOT): path.read_bytes() for path in paths}


def checkFolder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file, and this needs a folder")
    if folder.resolve().is_relative_to(ROOT / "hw"):
        raise UserError(f"{folder} holds the source; choose another folder")


def writeHandins(
    folder: Path, withSupport: bool, force: bool, *, isPlainBonus: bool = False
) -> None:
    """Write the hand-ins. If any file is in the way, write none of them."""
    checkFolder(folder)
    answers = PLAIN_BONUS if isPlainBonus else PLAIN
    files = {Path(name): (ANSWERS / answer).read_bytes() for name, answer in answers.items()}
    if withSupport:
        files |= readSupport()
    taken = [folder / path for path in files if os.path.lexists(folder / path)]
    if taken and not force:
        others = f" and {len(taken) - 1} more are" if len(taken) > 1 else " is"
        raise UserError(
            f"{taken[0]}{others} already there, so nothing was written."
            " Choose another folder, or add --force to overwrite."
        )
    replaceFiles({folder / path: contents for path, contents in files.items()})
    support = ", with the framework and the cards" if withSupport else ""
    print(f"Wrote {' and '.join(answers)} in {folder}{support}")
