"""The list of games, and how to open each.

A new game is registered here, and nowhere else: `from hw import ...`, the
menu, the command line and the tests all read GAMES. Functions are named as
"module:function", so that none is imported until it is needed.
"""

from importlib import import_module
from typing import Any, NamedTuple


class Game(NamedTuple):
    play: str
    title: str
    about: str
    picture: str  # for the menu: "code x y, ..." for cards, or rows of blocks
    plain: str = ""  # the plain answer's play function
    plainBonus: str = ""  # and with the bonuses that a student could add
    dealer: str = ""  # starts a numbered deal: (data, number)
    plainDealer: str = ""
    bonus: str = ""  # switches the extras on: (data, True)
    stage: str = ""  # sets a scene up: (data, scene, isPlain)
    scenes: str = ""
    sceneWaits: bool = False  # for the first key
    keeper: str = "hw.saving.keeper:Keeper"  # the class that saves its records
    playout: str = ""  # for simulate: a deal number's record
    summary: str = ""  # and what it prints about many records


GAMES = {
    "solitaire": Game(
        "hw.solitaire.play:playSolitaire",
        "Solitaire",
        "Klondike, with hints and a computer player",
        "KS 9 14, QH 9 33, JC 9 52, XD 9 71, 9C 9 90, -- 85 14, 7D 85 22,"
        " 6S 85 41, -- 161 14, -- 161 22, AS 161 30, -- 237 14, -- 237 22,"
        " -- 237 30, QS 237 38, JH 237 57, XS 237 76",
        plain="hw.answers.hw6:playSolitaire",
        plainBonus="hw.answers.hw6WithBonuses:playSolitaire",
        dealer="hw.solitaire.actions:startDeal",
        plainDealer="hw.menu.solitaireScenes:dealPlainly",
        stage="hw.menu.solitaireScenes:setUpScene",
        scenes="tallest empty-piles king-move empty-deck almost-won stuck",
        keeper="hw.saving.solitaireKeeper:SolitaireKeeper",
        playout="hw.tools.upkeep.simulating.playouts:playSolitaireDeal",
        summary="hw.tools.upkeep.simulating.summaries:summarizeSolitaire",
    ),
    "tetris": Game(
        "hw.tetris.play:playTetris",
        "Tetris",
        "The tutorial's game, and a bonus mode",
        "....ggg...... .....g....... ............. r..........y."
        " r.cc....pp.y. rcc.m.ooppyy. r.mmm..oorrrr",
        plain="hw.answers.hw6c:playTetris",
        bonus="hw.tetris.actions:setBonus",
        stage="hw.menu.tetrisScenes:setUpScene",
        scenes="four-rows split-rows wall-turn almost-over",
        sceneWaits=True,
        keeper="hw.saving.bestKeepers:TetrisKeeper",
        playout="hw.tools.upkeep.simulating.playouts:playTetrisDeal",
        summary="hw.tools.upkeep.simulating.summaries:summarizeTetris",
    ),
    "parity": Game(
        "hw.parity.play:playParityTrick",
        "The parity trick",
        "A card trick that shows how errors are found",
        "7H 9 4, -- 85 4, QS 161 4, -- 237 4, -- 9 104, 3C 85 104, AD 161 104, -- 237 104",
        keeper="hw.saving.keeper:ParityKeeper",
    ),
    "idiots-delight": Game(
        "hw.idiotsDelight.play:playIdiotsDelight",
        "Idiot's Delight",
        "A solitaire that you rarely win",
        "5C 8 22, 9H 8 42, KD 85 22, 2S 85 42, JH 85 62,"
        " 4D 162 22, 8S 162 42, 6C 162 62, QC 162 82, JS 239 22",
        dealer="hw.idiotsDelight.actions:startDeal",
        keeper="hw.saving.bestKeepers:DelightKeeper",
        playout="hw.tools.upkeep.simulating.playouts:playDelightDeal",
        summary="hw.tools.upkeep.simulating.summaries:summarizeDelight",
    ),
    "war": Game(
        "hw.war.play:playWar",
        "War",
        "The higher card wins, so it is all luck",
        "-- 16 4, KH 110 4, -- 138 4, -- 152 4, -- 166 4, AS 220 4, -- 16 104,"
        " KC 110 104, -- 138 104, -- 152 104, -- 166 104, 7D 220 104",
        dealer="hw.war.actions:startDeal",
        keeper="hw.saving.keeper:WarKeeper",
        playout="hw.tools.upkeep.simulating.playouts:playWarDeal",
        summary="hw.tools.upkeep.simulating.summaries:summarizeWar",
    ),
}
PLAYS = {game.play.partition(":")[2]: game.play for game in GAMES.values()}


def load(path: str) -> Any:
    module, name = path.split(":")
    return getattr(import_module(module), name)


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
    keeper = None
    if isKept and scene is None and not isPlain:
        keeper = load(game.keeper)(hasMenu, isDealChosen=deal is not None)

    def setUp(data: Any) -> None:
        if deal is not None:
            load(game.plainDealer if isPlain else game.dealer)(data, deal)
        if scene is not None:
            load(game.stage)(data, scene, isPlain)
        if isBonus and not isPlain:
            load(game.bonus)(data, True)
        if keeper is not None:
            keeper.setUp(data)

    plain = game.plainBonus if isBonus else game.plain
    play = load(plain if isPlain else game.play)
    waits = scene is not None and game.sceneWaits
    eventBasedAnimation.startFrom(play, setUp, waits, keeper and keeper.around)
