"""The command line: the list of commands, and the parser that is built from it.

Each folder's command.py adds its commands' arguments, and names the functions to run. The rest of a
folder is only imported when one of its commands is run.
"""

import argparse
import sys
from typing import NoReturn

from hw.menu.games import GAMES
from hw.tools.arguments import tidyName
from hw.tools.check.command import addCheck
from hw.tools.gameCommands import addGame, runMenu
from hw.tools.grading.command import addGrade, addMarks, addOpen
from hw.tools.handin import addHandin
from hw.tools.problems import UserError, runCommand
from hw.tools.student.command import addStart, addTry
from hw.tools.upkeep.cardArt.command import addCards
from hw.tools.upkeep.pictures.command import addPictures
from hw.tools.upkeep.simulating.command import addSimulate, addTune

GROUPS = {
    "players and teachers": {name: game.about for name, game in GAMES.items()},
    "students": {
        "start": "Make a folder with a starter for each assignment",
        "try": "Check your file, and find the function with the mistake",
        "check": "Check Python files against the course rules",
    },
    "graders": {
        "grade": "Run and play a class's submissions",
        "marks": "Turn your marks into uploads and feedback",
        "open": "Mark a report beside each game, or just open students' games",
        "handin": "Copy the answers, hw6.py and hw6c.py, into a folder",
    },
    "developers": {
        "simulate": "Let the computer play many games, with no window",
        "tune": "Look for better weights for the Solitaire player",
        "cards": "Redraw the deck (needs Pillow)",
        "pictures": "Remake the docs' pictures (needs Pillow)",
    },
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}\nSee '{self.prog} --help'.")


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
    commands = parser.add_subparsers(prog=parser.prog, metavar="COMMAND", help=argparse.SUPPRESS)

    for name in GAMES:
        addGame(add(name), name)
    addStart(add("start"))
    addTry(add("try"))
    addCheck(add("check"))
    addGrade(add("grade"))
    addMarks(add("marks"))
    addOpen(add("open"))
    addHandin(add("handin"))
    addSimulate(add("simulate"))
    addTune(add("tune"))
    addCards(add("cards"))
    addPictures(add("pictures"))
    return parser


def main(arguments: list[str] | None = None) -> int:
    """Run the command that the arguments name, and return its exit status."""

    def parseAndRun() -> int | None:
        options = makeParser().parse_args(words)
        status: int | None = options.run(options)
        return status

    words = sys.argv[1:] if arguments is None else list(arguments)
    if words:
        words[0] = tidyName(words[0])
    return runCommand(parseAndRun)
