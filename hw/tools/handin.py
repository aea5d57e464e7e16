"""The handin command: writes hw6.py and hw6c.py, each as a single file."""

import os
from pathlib import Path

from hw.tools.files import replaceFiles
from hw.tools.joining import Handin, joinModules
from hw.tools.problems import UserError

ROOT = Path(__file__).resolve().parents[2]

SOLO = "Groupmate: none, since Solitaire is solo"
TOGETHER = "Groupmate's name and Andrew id:"

PLAIN = {
    "hw6.py": Handin(
        "15-112 homework 6: Klondike Solitaire",
        SOLO,
        "hw.solitaire.plain.play:playSolitaire",
        "hw.solitaire.plain.selfTest:testAll",
        {
            "Cards, and how the table is stored": "common.cards",
            "The rules": "solitaire.rules",
            "Layout": "solitaire.plain.layout",
            "Event handlers": "solitaire.plain.controls",
            "Drawing": "solitaire.plain.view",
            "Tests": "solitaire.plain.selfTest",
            "Playing": "solitaire.plain.play",
        },
        nouns="common.cards solitaire.rules",
    ),
    "hw6c.py": Handin(
        "15-112 homework 6c: Tetris",
        TOGETHER,
        "hw.tetris.plain.play:playTetris",
        "hw.tetris.selfTest:testTetris",
        {
            "The board, the pieces and the rules": "tetris.rules",
            "Layout": "tetris.plain.layout",
            "Event handlers": "tetris.plain.controls",
            "Drawing": "tetris.plain.view",
            "Tests": "tetris.selfTest",
            "Playing": "tetris.plain.play",
        },
        nouns="tetris.rules",
    ),
}

WINDOW = (
    " common.window common.windowView common.buttons common.overlays"
    " common.help common.keys common.look common.boxes"
)
FULL = {
    "hw6.py": Handin(
        "15-112 homework 6: Klondike Solitaire, with all five bonus features",
        SOLO,
        "hw.hw6:playSolitaire",
        "hw.solitaire.selfTest:testAll",
        {
            "The rules": "common.cards solitaire.rules",
            "Clicks": "solitaire.layout solitaire.clicks solitaire.actions",
            "Event handlers, and playSolitaire": "solitaire.controls hw6",
            "Drawing": "solitaire.view common.cardView common.images",
            "Bonus: drag and drop": "solitaire.drag",
            "Bonus: undo": "solitaire.undo common.history",
            "Bonus: snapping animation": "common.sliding",
            "Bonus: hints": "solitaire.hints solitaire.hintView"
            " solitaire.thinking",
            "Bonus: AI Mode": "solitaire.autoPlay solitaire.winnable"
            " solitaire.rewind",
            "Extras: the keyboard, and a celebration": "solitaire.keyboard"
            " solitaire.celebration solitaire.celebrationView",
            "Extras: the toolbar, the status line and help": "solitaire.menus"
            " solitaire.words" + WINDOW,
            "Tests": "solitaire.selfTest",
            "The computer player, for hints and AI Mode": "solitaire.player"
            " solitaire.advice solitaire.waiting solitaire.search"
            " solitaire.weights solitaire.positions solitaire.cardBits",
        },
    ),
    "hw6c.py": Handin(
        "15-112 homework 6c: Tetris. B switches the bonus mode on.",
        TOGETHER,
        "hw.hw6c:playTetris",
        "hw.tetris.selfTest:testAll",
        {
            "The rules": "tetris.rules",
            "Event handlers": "tetris.controls tetris.plain.controls",
            "Drawing": "tetris.view tetris.layout",
            "The switch between the modes, and playTetris": "tetris.modes"
            " tetris.actions tetris.modesView hw6c",
            "Bonus: 7-bag, hold, wall kicks and levels": "tetris.bonus.rules",
            "Bonus: lock delay and key repeat": "tetris.bonus.controls"
            " tetris.heldKeys",
            "Bonus: ghost piece and preview": "tetris.bonus.view",
            "Extras: the toolbar, the status line and help": "tetris.menus"
            " tetris.words" + WINDOW,
            "Tests": "tetris.selfTest",
            "Bonus: the computer player": "tetris.player tetris.bitBoard",
        },
    ),
}


def makeFiles(withSupport: bool, isPlain: bool) -> dict[Path, bytes]:
    """The contents of each file, by its path within the folder."""
    files = {}
    for name, handin in (PLAIN if isPlain else FULL).items():
        files[Path(name)] = joinModules(ROOT, handin).encode()
    if withSupport:
        pattern = "*.gif" if isPlain else "**/*.gif"
        cards = sorted((ROOT / "playing-card-gifs").glob(pattern))
        cards = [path for path in cards if "four-color" not in path.parts]
        for path in [ROOT / "eventBasedAnimation.py", *cards]:
            files[path.relative_to(ROOT)] = path.read_bytes()
    return files


def writeHandins(
    folder: Path, withSupport: bool, force: bool, isPlain: bool = False
) -> None:
    """Write nothing at all if any one file may not be written."""
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file; handin needs a folder")
    if folder.resolve() == ROOT / "hw":
        raise UserError(f"{folder} holds the source; choose another folder")
    files = makeFiles(withSupport, isPlain)
    taken = [folder / path for path in files if os.path.lexists(folder / path)]
    if taken and not force:
        others = f" and {len(taken) - 1} more" if len(taken) > 1 else ""
        raise UserError(
            f"{taken[0]}{others} already there, so nothing was written."
            " Add --force to overwrite."
        )
    replaceFiles({folder / path: contents for path, contents in files.items()})
    support = ", with the framework and the cards" if withSupport else ""
    print(f"Wrote {' and '.join(FULL)} in {folder}{support}")
