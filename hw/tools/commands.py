"""The command line. Each command loads its code only when it is run."""

import argparse
import io
import os
import sys
from pathlib import Path
from typing import NoReturn

from hw.tools.arguments import readCards, readDeals, readNumber
from hw.tools.games import GAMES, openGame
from hw.tools.problems import UserError

SIMULATED = [name for name, game in GAMES.items() if game.playout]
MAX_ROWS = 100_000
MOST_JOBS = 256
GROUPS = {
    "players and teachers": {name: game.about for name, game in GAMES.items()},
    "students": {
        "start": "Make a folder with starters for hw6.py and hw6c.py",
        "try": "Test your file: its tests, its game and its style",
        "check": "Hold Python files against the course rules",
    },
    "graders": {
        "grade": "Run and play a class's submissions",
        "open": "Open students' games in a window",
        "handin": "Write our own hw6.py and hw6c.py",
    },
    "developers": {
        "simulate": "Let the computer play many games, with no window",
        "tune": "Look for better weights for the Solitaire player",
        "answers": "Remake the files in hw/answers",
        "cards": "Redraw the deck (needs Pillow)",
        "pictures": "Remake the docs' pictures (needs Pillow)",
    },
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}\nSee '{self.prog} --help'.")


def tidyName(text: str) -> str:
    return text.lower().replace("_", "-").replace(" ", "-").replace("'", "")


def listCommands() -> str:
    lines = ["Five games for 15-112. With no command, a menu opens."]
    for users, commands in GROUPS.items():
        lines.append(f"\nfor {users}:")
        lines += [f"  {name:16}{about}" for name, about in commands.items()]
    return "\n".join(lines)


def makeParser() -> Parser:
    def add(name: str) -> Parser:
        about = next(some[name] for some in GROUPS.values() if name in some)
        return commands.add_parser(name, description=about)

    parser = Parser(
        prog="python3 -m hw",
        usage="%(prog)s [COMMAND] [--help]",
        description=listCommands(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.set_defaults(run=runMenu)
    commands = parser.add_subparsers(
        prog=parser.prog, metavar="COMMAND", help=argparse.SUPPRESS
    )

    for name, game in GAMES.items():
        play = add(name)
        play.set_defaults(run=runGame, game=name)
        play.set_defaults(deal=None, scene=None, bonus=False, plain=False)
        play.set_defaults(plain_bonus=False)
        start = play.add_mutually_exclusive_group() if game.dealer else play
        if game.dealer:
            start.add_argument("--deal", metavar="N", help="play deal N")
        if game.scenes:
            start.add_argument(
                "--scene",
                type=tidyName,
                choices=game.scenes.split(),
                help="start from a position that is worth checking",
            )
        size = play.add_mutually_exclusive_group() if game.plain else play
        if game.plain:
            size.add_argument(
                "--plain", action="store_true", help="the homework, and no more"
            )
        if game.plainBonus:
            size.add_argument(
                "--plain-bonus",
                action="store_true",
                help="the homework and its five bonuses, at a student's level",
            )
        if game.bonus:
            size.add_argument(
                "--bonus", action="store_true", help="switch the extras on"
            )

    simulate = add("simulate")
    simulate.set_defaults(run=runSimulate)
    simulate.add_argument("game", type=tidyName, choices=SIMULATED)
    source = simulate.add_mutually_exclusive_group(required=True)
    source.add_argument("--deals", metavar="A-B", help="deal numbers to play")
    source.add_argument(
        "--cards", metavar='"JS XC ..."', help="Solitaire: 52 cards in order"
    )
    simulate.add_argument(
        "--jobs", metavar="N", default="1", help="processes to play in"
    )
    simulate.add_argument(
        "--record", metavar="FILE", help="write a line of JSON a game"
    )
    simulate.add_argument(
        "--max-rows",
        metavar="N",
        help=f"Tetris: stop a game at N rows (default {MAX_ROWS})",
    )

    simulate.add_argument(
        "--as-stacks",
        action="store_true",
        help="War: what if the piles were stacks?",
    )

    tune = add("tune")
    tune.set_defaults(run=runTune)
    tune.add_argument(
        "--games", metavar="N", default="4000", help="deals for each trial"
    )
    tune.add_argument(
        "--jobs", metavar="N", default="1", help="processes to play in"
    )
    tune.add_argument(
        "--write", action="store_true", help="put them in weights.py"
    )

    handin = add("handin")
    handin.set_defaults(run=runHandin)
    handin.add_argument("folder", metavar="DIR", type=Path)
    size = handin.add_mutually_exclusive_group()
    size.add_argument(
        "--plain", action="store_true", help="the plain answer, with no bonus"
    )
    size.add_argument(
        "--plain-bonus",
        action="store_true",
        help="only hw6.py: the plain answer and its five bonuses",
    )
    handin.add_argument(
        "--with-support",
        action="store_true",
        help="also copy the framework and the cards",
    )
    handin.add_argument(
        "--force", action="store_true", help="overwrite existing files"
    )

    add("answers").set_defaults(run=runAnswers)
    begin = add("start")
    begin.set_defaults(run=runStart)
    begin.add_argument("folder", metavar="DIR", type=Path)
    attempt = add("try")
    attempt.set_defaults(run=runTry)
    attempt.add_argument("file", metavar="FILE", type=Path)

    check = add("check")
    check.set_defaults(run=runCheck)
    check.add_argument("paths", metavar="FILE_OR_DIR", type=Path, nargs="+")
    check.add_argument(
        "--allow",
        metavar="RULE",
        action="append",
        default=[],
        help="lift rules, with commas between: globals, dicts, sets, classes,"
        " recursion, long-lines, long-functions, no-tests",
    )

    grade = add("grade")
    grade.set_defaults(run=runGrade)
    grade.add_argument("source", metavar="FOLDER_OR_ZIP", type=Path)
    grade.add_argument(
        "--out", metavar="DIR", type=Path, required=True, help="for the report"
    )
    grade.add_argument(
        "--jobs",
        metavar="N",
        default=str(min(os.cpu_count() or 1, 8)),
        help="files at a time",
    )
    grade.add_argument(
        "--timeout", metavar="S", default="120", help="seconds for each file"
    )

    show = add("open")
    show.set_defaults(run=runOpen)
    show.add_argument("source", metavar="FILE_OR_FOLDER", type=Path)
    show.add_argument(
        "--scene",
        type=tidyName,
        choices=GAMES["tetris"].scenes.split(),
        help="for Tetris",
    )
    for command in [grade, show]:
        command.add_argument(
            "--support",
            metavar="DIR",
            type=Path,
            help="files to put beside each submission",
        )

    for name, run, folder in [
        ("cards", runCards, "playing-card-gifs"),
        ("pictures", runPictures, "docs/pictures"),
    ]:
        maker = add(name)
        maker.set_defaults(run=run)
        home = Path(__file__).resolve().parents[2] / folder
        maker.add_argument(
            "folder", metavar="DIR", type=Path, nargs="?", default=home
        )
    return parser


def runMenu(options: argparse.Namespace) -> int:
    import eventBasedAnimation  # noqa: F401  (it explains a missing Tk)
    from hw.tools.playing.menu import runMenuLoop

    runMenuLoop()
    return 0


def runGame(options: argparse.Namespace) -> int:
    deal = None if options.deal is None else readNumber(options.deal, "--deal")
    openGame(
        options.game,
        deal,
        options.scene,
        options.bonus or options.plain_bonus,
        options.plain or options.plain_bonus,
        isKept=True,
    )
    return 0


def runSimulate(options: argparse.Namespace) -> int:
    from hw.tools.simulating.simulate import simulate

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


def runTune(options: argparse.Namespace) -> int:
    from hw.tools.simulating.tune import tune

    jobs = readNumber(options.jobs, "--jobs", MOST_JOBS)
    tune(readNumber(options.games, "--games"), jobs, options.write)
    return 0


def runHandin(options: argparse.Namespace) -> int:
    from hw.tools.handin.writing import writeHandins

    writeHandins(
        options.folder,
        options.with_support,
        options.force,
        options.plain,
        options.plain_bonus,
    )
    return 0


def runAnswers(options: argparse.Namespace) -> int:
    from hw.tools.handin.writing import writeAnswers

    writeAnswers()
    return 0


def runStart(options: argparse.Namespace) -> int:
    from hw.tools.student.starter import startFolder

    startFolder(options.folder)
    return 0


def runTry(options: argparse.Namespace) -> int:
    import eventBasedAnimation  # noqa: F401  (it explains a missing Tk)
    from hw.tools.student.trying import tryFile

    return tryFile(options.file)


def runCheck(options: argparse.Namespace) -> int:
    from hw.tools.check.report import checkPaths

    return checkPaths(options.paths, options.allow)


def runGrade(options: argparse.Namespace) -> int:
    import eventBasedAnimation  # noqa: F401  (it explains a missing Tk)
    from hw.tools.grading.grader.grade import gradeClass

    jobs = readNumber(options.jobs, "--jobs", MOST_JOBS)
    timeout = readNumber(options.timeout, "--timeout")
    return gradeClass(
        options.source, options.out, jobs, options.support, timeout
    )


def runOpen(options: argparse.Namespace) -> int:
    from hw.tools.grading.grader.opening import openWork

    return openWork(options.source, options.scene, options.support)


def runCards(options: argparse.Namespace) -> int:
    from hw.tools.cardArt.deck import saveDeck

    saveDeck(options.folder)
    print(f"Drew the deck in {options.folder}")
    return 0


def runPictures(options: argparse.Namespace) -> int:
    import eventBasedAnimation  # noqa: F401  (it explains a missing Tk)
    from hw.tools.pictures.shots import savePictures

    savePictures(options.folder)
    return 0


def main(arguments: list[str] | None = None) -> int:
    words = sys.argv[1:] if arguments is None else list(arguments)
    if words:
        words[0] = tidyName(words[0])
    for stream in [sys.stdout, sys.stderr]:  # a pipe may not take every letter
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        options = makeParser().parse_args(words)
        return int(options.run(options))
    except UserError as error:
        message = str(error)
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        message = f"{error.filename or 'error'}: {error.strerror or error}"
    except ModuleNotFoundError as error:
        if error.name != "PIL":
            raise
        message = "this needs Pillow: python3 -m pip install Pillow"
    except KeyboardInterrupt:
        return 130
    print(f"hw: {message}", file=sys.stderr)
    return 2
