"""The five games by their command names, and how to open each."""

from functools import partial
from importlib import import_module
from typing import NamedTuple

import hw
from hw.common.boxes import Data


class Game(NamedTuple):
    function: str  # its name in hw
    title: str
    about: str
    dealer: str = ""  # the module with its startDeal(), if it has deals
    scenes: tuple[str, ...] = ()


GAMES = {
    "solitaire": Game(
        "playSolitaire",
        "Solitaire",
        "Klondike, with hints and a computer player",
        "hw.solitaire.actions",
        (
            "tallest",
            "empty-piles",
            "king-move",
            "empty-deck",
            "almost-won",
            "stuck",
        ),
    ),
    "tetris": Game(
        "playTetris",
        "Tetris",
        "The tutorial's game, and a bonus mode",
        scenes=("four-rows", "split-rows", "wall-turn", "almost-over"),
    ),
    "parity": Game(
        "playParityTrick",
        "The parity trick",
        "A card trick that shows how errors are found",
    ),
    "idiots-delight": Game(
        "playIdiotsDelight",
        "Idiot's Delight",
        "A patience of stacks that seldom comes out",
        "hw.idiotsDelight.actions",
    ),
    "war": Game(
        "playWar",
        "War",
        "Two queues, and no choices at all",
        "hw.war.controls",
    ),
}


def setUpGame(
    name: str, deal: int | None, scene: str | None, isBonus: bool, data: Data
) -> None:
    if deal is not None:
        import_module(GAMES[name].dealer).startDeal(data, deal)
    if scene is not None:
        from hw.tools.scenes import SCENES

        SCENES[scene](data)
    if isBonus:
        from hw.tetris.modes import setBonus

        setBonus(data, True)


def openGame(
    name: str,
    deal: int | None = None,
    scene: str | None = None,
    isBonus: bool = False,
) -> None:
    """Run the very function that a grader runs, from the state asked for."""
    import eventBasedAnimation

    setUp = partial(setUpGame, name, deal, scene, isBonus)
    eventBasedAnimation.startFrom(getattr(hw, GAMES[name].function), setUp)
