"""The arguments of simulate and tune."""

import os
from argparse import ArgumentParser, Namespace

from hw.tools.arguments import MOST_JOBS, readDeals, readNumber, tidyName
from hw.tools.problems import UserError

SIMULATED = ["solitaire", "tetris", "idiots-delight", "war"]
MAX_ROWS = 100_000


def addJobs(parser: ArgumentParser) -> None:
    parser.add_argument("--jobs", metavar="N", default="1", help="how many processes to use")


def addSimulate(parser: ArgumentParser) -> None:
    parser.set_defaults(run=runSimulate)
    parser.add_argument("game", type=tidyName, choices=SIMULATED)
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--deals", metavar="A-B", help="the deal numbers to play, such as 1-2000")
    source.add_argument(
        "--cards", metavar='"JS XC ..."', help="Solitaire: play this deck of 52 cards"
    )
    addJobs(parser)
    parser.add_argument(
        "--record",
        metavar="FILE",
        type=os.path.expanduser,
        help="write each game as a line of JSON",
    )
    parser.add_argument(
        "--max-rows", metavar="N", help=f"Tetris: stop a game at N rows (default {MAX_ROWS})"
    )
    parser.add_argument(
        "--as-stacks", action="store_true", help="War: use stacks in place of queues"
    )


def runSimulate(options: Namespace) -> int:
    from hw.tools.upkeep.simulating.decks import readCards
    from hw.tools.upkeep.simulating.simulate import simulate

    game = options.game
    limits = {"maxRows": MAX_ROWS} if game == "tetris" else {}
    if options.cards is not None and game != "solitaire":
        raise UserError("--cards is only for solitaire")
    if options.as_stacks:
        if game != "war":
            raise UserError("--as-stacks is only for war")
        limits["isStack"] = True
    if options.max_rows is not None:
        if game != "tetris":
            raise UserError("--max-rows is only for tetris")
        limits["maxRows"] = readNumber(options.max_rows, "--max-rows")
    jobs = readNumber(options.jobs, "--jobs", MOST_JOBS)
    if options.cards is not None:
        deck = readCards(options.cards)
        return simulate(game, [deck], jobs, options.record, **limits)
    deals = readDeals(options.deals)
    return simulate(game, deals, jobs, options.record, **limits)


def addTune(parser: ArgumentParser) -> None:
    parser.set_defaults(run=runTune)
    parser.add_argument(
        "--games", metavar="N", default="4000", help="how many deals each trial plays"
    )
    addJobs(parser)
    parser.add_argument("--write", action="store_true", help="save the best weights in weights.py")


def runTune(options: Namespace) -> None:
    from hw.tools.upkeep.simulating.tune import tune

    jobs = readNumber(options.jobs, "--jobs", MOST_JOBS)
    tune(readNumber(options.games, "--games"), jobs, options.write)
