"""The commands that open a game, and the menu."""

from argparse import ArgumentParser, Namespace

from hw.menu.games import GAMES, openGame
from hw.tools.arguments import readNumber, tidyName


def addGame(parser: ArgumentParser, name: str) -> None:
    game = GAMES[name]
    parser.set_defaults(run=runGame, game=name, deal=None, scene=None)
    parser.set_defaults(bonus=False, plain=False, plain_bonus=False)
    start = parser.add_mutually_exclusive_group() if game.hasDeals else parser
    if game.hasDeals:
        start.add_argument("--deal", metavar="N", help="play deal N")
    if game.scenes:
        start.add_argument(
            "--scene",
            type=tidyName,
            choices=game.scenes.split(),
            help="start from a position that a grader needs to check",
        )
    size = parser.add_mutually_exclusive_group() if game.loadPlain else parser
    if game.loadPlain:
        size.add_argument(
            "--plain", action="store_true", help="play the plain answer, with no extras"
        )
    if game.loadPlainBonus:
        size.add_argument(
            "--plain-bonus",
            action="store_true",
            help="play the plain answer with its five bonuses",
        )
    if game.hasBonusMode:
        size.add_argument("--bonus", action="store_true", help="start in bonus mode")


def runGame(options: Namespace) -> None:
    deal = None if options.deal is None else readNumber(options.deal, "--deal")
    openGame(
        options.game,
        deal,
        options.scene,
        options.bonus or options.plain_bonus,
        options.plain or options.plain_bonus,
        isKept=True,
    )


def runMenu(options: Namespace) -> None:
    import eventBasedAnimation  # noqa: F401  (it explains a missing Tk)
    from hw.menu.menu import runMenuLoop

    runMenuLoop()
