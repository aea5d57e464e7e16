"""The list of games, and how to open each.

The menu, the command line and the tests all read GAMES. Each game's code is imported by a function
here, so that opening one doesn't load the others.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from hw.saving.keeper import Keeper


class Parts(NamedTuple):
    """The code of one form of a game."""

    play: Callable[[], None]
    keeper: "type[Keeper] | None" = None  # saves its records
    startDeal: Callable[[Any, int], None] | None = None
    setBonus: Callable[[Any, bool], None] | None = None


def loadSolitaire() -> Parts:
    from hw.saving.solitaireKeeper import SolitaireKeeper
    from hw.solitaire.actions import startDeal
    from hw.solitaire.play import playSolitaire

    return Parts(playSolitaire, SolitaireKeeper, startDeal)


def loadPlainSolitaire() -> Parts:
    from hw.answers.hw6 import playSolitaire
    from hw.menu.solitaireScenes import dealPlainly

    return Parts(playSolitaire, startDeal=dealPlainly)


def loadPlainBonuses() -> Parts:
    from hw.answers.hw6WithBonuses import playSolitaire

    return loadPlainSolitaire()._replace(play=playSolitaire)


def setUpSolitaireScene(data: Any, scene: str, isPlain: bool) -> None:
    from hw.menu.solitaireScenes import setUpScene

    setUpScene(data, scene, isPlain)


def loadTetris() -> Parts:
    from hw.saving.tetrisKeeper import TetrisKeeper
    from hw.tetris.actions import setBonus
    from hw.tetris.play import playTetris

    return Parts(playTetris, TetrisKeeper, setBonus=setBonus)


def loadPlainTetris() -> Parts:
    from hw.answers.hw6c import playTetris

    return Parts(playTetris)


def setUpTetrisScene(data: Any, scene: str, isPlain: bool) -> None:
    from hw.menu.tetrisScenes import setUpScene

    setUpScene(data, scene, isPlain)


def loadParity() -> Parts:
    from hw.parity.play import playParityTrick
    from hw.saving.keeper import ParityKeeper

    return Parts(playParityTrick, ParityKeeper)


def loadIdiotsDelight() -> Parts:
    from hw.idiotsDelight.actions import startDeal
    from hw.menu.lesson import playIdiotsDelight
    from hw.saving.delightKeeper import DelightKeeper

    return Parts(playIdiotsDelight, DelightKeeper, startDeal)


def loadWar() -> Parts:
    from hw.saving.keeper import WarKeeper
    from hw.war.actions import startDeal
    from hw.war.play import playWar

    return Parts(playWar, WarKeeper, startDeal)


class GameEntry(NamedTuple):
    load: Callable[[], Parts]
    title: str
    about: str
    picture: str  # for the menu: "code x y, ..." for cards, or rows of blocks
    loadPlain: Callable[[], Parts] | None = None  # the answer
    loadPlainBonus: Callable[[], Parts] | None = None  # with the bonuses that a student could add
    hasDeals: bool = False  # which are numbered
    hasBonusMode: bool = False
    scenes: str = ""
    setUpScene: Callable[[Any, str, bool], None] | None = None
    sceneWaits: bool = False  # for the first key


GAMES = {
    "solitaire": GameEntry(
        loadSolitaire,
        "Solitaire",
        "Klondike, with hints and a computer player",
        "KS 9 14, QH 9 33, JC 9 52, XD 9 71, 9C 9 90, -- 85 14, 7D 85 22,"
        " 6S 85 41, -- 161 14, -- 161 22, AS 161 30, -- 237 14, -- 237 22,"
        " -- 237 30, QS 237 38, JH 237 57, XS 237 76",
        loadPlain=loadPlainSolitaire,
        loadPlainBonus=loadPlainBonuses,
        hasDeals=True,
        setUpScene=setUpSolitaireScene,
        scenes="tallest empty-piles king-move empty-deck almost-won stuck",
    ),
    "tetris": GameEntry(
        loadTetris,
        "Tetris",
        "The tutorial's game, and a bonus mode",
        "....ggg...... .....g....... ............. r..........y."
        " r.cc....pp.y. rcc.m.ooppyy. r.mmm..oorrrr",
        loadPlain=loadPlainTetris,
        hasBonusMode=True,
        setUpScene=setUpTetrisScene,
        scenes="four-rows split-rows wall-turn almost-over",
        sceneWaits=True,
    ),
    "parity": GameEntry(
        loadParity,
        "The parity trick",
        "A card trick that shows how errors are found",
        "7H 9 4, -- 85 4, QS 161 4, -- 237 4, -- 9 104, 3C 85 104, AD 161 104, -- 237 104",
    ),
    "idiots-delight": GameEntry(
        loadIdiotsDelight,
        "Idiot's Delight",
        "A solitaire that you rarely win",
        "5C 8 22, 9H 8 42, KD 85 22, 2S 85 42, JH 85 62,"
        " 4D 162 22, 8S 162 42, 6C 162 62, QC 162 82, JS 239 22",
        hasDeals=True,
    ),
    "war": GameEntry(
        loadWar,
        "War",
        "The higher card wins, so it is all luck",
        "-- 16 4, KH 110 4, -- 138 4, -- 152 4, -- 166 4, AS 220 4, -- 16 104,"
        " KC 110 104, -- 138 104, -- 152 104, -- 166 104, 7D 220 104",
        hasDeals=True,
    ),
}


def openGame(
    name: str,
    deal: int | None = None,
    scene: str | None = None,
    isBonus: bool = False,
    isPlain: bool = False,
    isKept: bool = False,
    hasMenu: bool = False,
) -> None:
    """Run the very function that a grader runs, from the state asked for.

    With both isBonus and isPlain, it is the plain answer with its bonuses.
    """
    import eventBasedAnimation

    game = GAMES[name]
    load = (game.loadPlainBonus if isBonus else game.loadPlain) if isPlain else game.load
    assert load, f"{name} has no such answer"
    parts = load()
    keeper = None
    if parts.keeper and isKept and scene is None:
        keeper = parts.keeper(hasMenu, isDealChosen=deal is not None)

    def setUp(data: Any) -> None:
        if parts.startDeal and deal is not None:
            parts.startDeal(data, deal)
        if game.setUpScene and scene is not None:
            game.setUpScene(data, scene, isPlain)
        if parts.setBonus and isBonus:
            parts.setBonus(data, True)
        if keeper:
            keeper.setUp(data)

    waits = scene is not None and game.sceneWaits
    eventBasedAnimation.startFrom(parts.play, setUp, waits, keeper.around if keeper else None)
