"""The command line: who uses each command, and where its arguments are.

Each folder's command.py adds the arguments, and names the function to run.
That loads the rest of the folder only when it is run.
"""

import argparse
import io
import os
import sys
from typing import NoReturn

from hw.tools.arguments import tidyName
from hw.tools.games import GAMES, load
from hw.tools.playing.command import addGame, runMenu
from hw.tools.problems import INTERRUPTED, UserError

GROUPS = {
    "players and teachers": {name: game.about for name, game in GAMES.items()},
    "students": {
        "start": "Make a folder with starters for hw6.py and hw6c.py",
        "try": "Test your file: its tests, its game and its style",
        "check": "Hold Python files against the course rules",
    },
    "graders": {
        "grade": "Run and play a class's submissions",
        "marks": "Turn your sheets into an upload, and feedback",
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
FOLDERS = {
    "student": "start try",
    "check": "check",
    "grading": "grade marks open",
    "handin": "handin answers",
    "simulating": "simulate tune",
    "cardArt": "cards",
    "pictures": "pictures",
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
    for folder, names in FOLDERS.items():
        for name in names.split():
            load(f"hw.tools.{folder}.command:add{name.title()}")(add(name))
    return parser


def main(arguments: list[str] | None = None) -> int:
    words = sys.argv[1:] if arguments is None else list(arguments)
    if words:
        words[0] = tidyName(words[0])
    for stream in [sys.stdout, sys.stderr]:  # a pipe may not take every letter
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        options = makeParser().parse_args(words)
        return options.run(options) or 0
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
        return INTERRUPTED
    print(f"hw: {message}", file=sys.stderr)
    return 2
