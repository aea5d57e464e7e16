"""The handin and answers commands: each assignment as a single file."""

import os
from pathlib import Path

from hw.tools.files import ROOT, replaceFiles
from hw.tools.handin.joining import Handin, joinModules
from hw.tools.handin.sources import Module
from hw.tools.problems import UserError

SOLO = "Groupmate: none, since Solitaire is solo"
TOGETHER = "Groupmate's name and Andrew id:"

SOLITAIRE = {
    "Cards, and how the table is stored": "common.cards",
    "The rules": "solitaire.rules",
    "Layout": "solitaire.plain.layout",
    "Event handlers": "solitaire.plain.controls",
    "Drawing": "solitaire.plain.view",
    "Tests": "solitaire.plain.selfTest",
}
PLAIN = {
    "hw6.py": Handin(
        "15-112 homework 6: Klondike Solitaire",
        SOLO,
        "hw.solitaire.plain.play:playSolitaire",
        "hw.solitaire.plain.selfTest:testAll",
        SOLITAIRE | {"Playing": "solitaire.plain.play"},
        nouns="common.cards solitaire.rules",
    ),
    "hw6c.py": Handin(
        "15-112 homework 6c: Tetris",
        TOGETHER,
        "hw.tetris.plain.play:playTetris",
        "hw.tetris.plain.selfTest:testAll",
        {
            "The board, the pieces and the rules": "tetris.pieces tetris.rules",
            "Layout": "tetris.plain.layout",
            "Event handlers": "tetris.plain.controls",
            "Drawing": "tetris.plain.view",
            "Tests": "tetris.plain.selfTest",
            "Playing": "tetris.plain.play",
        },
        nouns="tetris.rules",
    ),
}
PLAIN_BONUS = {
    "hw6.py": Handin(
        "15-112 homework 6: Klondike Solitaire, with all five bonus features",
        SOLO,
        "hw.solitaire.plain.bonus.play:playSolitaire",
        "hw.solitaire.plain.selfTest:testAll hw.solitaire.plain.bonus.play:testBonuses",
        SOLITAIRE
        | {
            "Bonus: drag and drop": "solitaire.plain.bonus.drag",
            "Bonus: undo": "solitaire.plain.bonus.undo",
            "Bonus: snapping animation": "solitaire.plain.bonus.snapping",
            "Bonus: hints": "solitaire.plain.bonus.hints",
            "Bonus: AI Mode": "solitaire.plain.bonus.aiMode",
            "Playing": "solitaire.plain.bonus.play",
        },
        nouns="common.cards solitaire.rules",
    )
}

WINDOW = (
    " common.window common.windowView common.buttons common.overlays"
    " common.help common.keys common.look common.boxes common.news"
)
COMPUTER = (
    "solitaire.computer.player solitaire.computer.advice"
    " solitaire.computer.waiting solitaire.computer.search"
    " solitaire.computer.weights solitaire.computer.positions"
    " solitaire.computer.cardBits"
)
FULL = {
    "hw6.py": Handin(
        "15-112 homework 6: Klondike Solitaire, with all five bonus features",
        SOLO,
        "hw.hw6:playSolitaire",
        "hw.solitaire.selfTest:testAll",
        {
            "The rules": "common.cards solitaire.rules",
            "Clicks": "solitaire.layout solitaire.clicks solitaire.selection"
            " solitaire.actions solitaire.bonus.record",
            "Event handlers, and playSolitaire": "solitaire.controls hw6",
            "Drawing": "solitaire.view common.cardView common.images",
            "Bonus: drag and drop": "solitaire.bonus.drag",
            "Bonus: undo": "solitaire.bonus.undo common.history",
            "Bonus: snapping animation": "common.sliding",
            "Bonus: hints": "solitaire.bonus.hints solitaire.bonus.hintView"
            " solitaire.bonus.thinking",
            "Bonus: AI Mode": "solitaire.bonus.autoPlay solitaire.bonus.turns"
            " solitaire.bonus.winnable solitaire.bonus.rewind",
            "Extras: the keyboard, and a celebration": "solitaire.keyboard"
            " solitaire.bonus.celebration solitaire.bonus.celebrationView",
            "Extras: the toolbar, the status line and help": "solitaire.menus"
            " solitaire.words" + WINDOW,
            "Tests": "solitaire.selfTest",
            "The computer player, for hints and AI Mode": COMPUTER,
        },
    ),
    "hw6c.py": Handin(
        "15-112 homework 6c: Tetris. B switches the bonus mode on.",
        TOGETHER,
        "hw.hw6c:playTetris",
        "hw.tetris.selfTest:testAll",
        {
            "The rules": "tetris.pieces tetris.rules",
            "Event handlers": "tetris.controls tetris.plain.controls",
            "Drawing": "tetris.view tetris.layout",
            "The switch between the modes, and playTetris": "tetris.modes"
            " tetris.actions tetris.modesView hw6c",
            "Bonus: 7-bag, hold, wall kicks and levels": "tetris.bonus.rules",
            "Bonus: lock delay and key repeat": "tetris.bonus.controls tetris.heldKeys",
            "Bonus: ghost piece and preview": "tetris.bonus.view",
            "Extras: the toolbar, the status line and help": "tetris.menus tetris.words" + WINDOW,
            "Tests": "tetris.plain.selfTest tetris.selfTest",
            "Bonus: the computer player": "tetris.player tetris.bitBoard",
        },
    ),
}


def joinFiles(handins: dict[str, Handin]) -> dict[Path, bytes]:
    return {Path(name): joinModules(ROOT, handin).encode() for name, handin in handins.items()}


def readSupport(isPlain: bool) -> dict[Path, bytes]:
    """Read the framework and the cards. The keys are their paths beside a hand-in."""
    pattern = "*.gif" if isPlain else "**/*.gif"
    cards = sorted((ROOT / "playing-card-gifs").glob(pattern))
    return {
        path.relative_to(ROOT): path.read_bytes()
        for path in [ROOT / "eventBasedAnimation.py", *cards]
        if "four-color" not in path.parts
    }


def makeFiles(withSupport: bool, isPlain: bool) -> dict[Path, bytes]:
    """Return the contents of each file, by its path within the folder."""
    files = joinFiles(PLAIN if isPlain else FULL)
    return files | readSupport(isPlain) if withSupport else files


def checkFolder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file, and this needs a folder")
    if folder.resolve() == ROOT / "hw":
        raise UserError(f"{folder} holds the source; choose another folder")


def writeHandins(
    folder: Path, withSupport: bool, force: bool, isPlain: bool = False, isPlainBonus: bool = False
) -> None:
    """Write the hand-ins. If any file is in the way, write none of them."""
    checkFolder(folder)
    handins = FULL
    if isPlainBonus:
        handins = PLAIN_BONUS
    elif isPlain:
        handins = PLAIN
    files = joinFiles(handins)
    if withSupport:
        files |= readSupport(isPlain or isPlainBonus)
    taken = [folder / path for path in files if os.path.lexists(folder / path)]
    if taken and not force:
        others = f" and {len(taken) - 1} more are" if len(taken) > 1 else " is"
        raise UserError(
            f"{taken[0]}{others} already there, so nothing was written."
            " Choose another folder, or add --force to overwrite."
        )
    replaceFiles({folder / path: contents for path, contents in files.items()})
    support = ", with the framework and the cards" if withSupport else ""
    print(f"Wrote {' and '.join(handins)} in {folder}{support}")


def makeAnswers() -> dict[Path, bytes]:
    """Return the files of hw/answers that are made from the source."""
    grid = Module(ROOT, "hw.parity.grid")
    functions = [grid.writeFunction(name) for name in grid.functions]
    head = f'"""{grid.docstring}\n"""\n\nimport random'
    parity = "\n\n\n".join([head, *functions]) + "\n"
    withBonuses = joinModules(ROOT, PLAIN_BONUS["hw6.py"])
    return joinFiles(PLAIN) | {
        Path("hw6WithBonuses.py"): withBonuses.encode(),
        Path("parity.py"): parity.encode(),
    }


def writeAnswers() -> None:
    folder = ROOT / "hw" / "answers"
    files = makeAnswers()
    replaceFiles({folder / path: contents for path, contents in files.items()})
    print(f"Remade {', '.join(map(str, files))} in {folder}")
