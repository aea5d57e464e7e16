"""The arguments of grade, marks and open."""

import getpass
import os
from argparse import ArgumentParser, Namespace

from hw.menu.games import GAMES
from hw.tools.arguments import MOST_JOBS, readNumber, readPath, tidyName
from hw.tools.gameNames import ASSIGNMENTS


def addSupport(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--support",
        metavar="DIR",
        type=readPath,
        help="a folder of files to put beside each submission",
    )


def readGame(text: str) -> str:
    """Read a game's name, or that of its assignment."""
    games = {assignment: game for game, assignment in ASSIGNMENTS.items()}
    return games.get(tidyName(text), tidyName(text))


def addGame(parser: ArgumentParser, purpose: str) -> None:
    parser.add_argument("--game", type=readGame, choices=list(ASSIGNMENTS), help=purpose)


def addGrade(parser: ArgumentParser) -> None:
    parser.set_defaults(run=runGrade)
    parser.add_argument(
        "source", metavar="DOWNLOAD", type=readPath, help="a folder, a zip, a tar or a file"
    )
    parser.add_argument(
        "--out", metavar="DIR", type=readPath, required=True, help="the report's folder"
    )
    addGame(parser, "the assignment that the whole download is for")
    parser.add_argument(
        "--jobs",
        metavar="N",
        default=str(min(os.cpu_count() or 1, 8)),
        help="how many programs to judge at once",
    )
    parser.add_argument(
        "--timeout", metavar="S", default="120", help="the seconds of CPU time for each program"
    )
    parser.add_argument(
        "--again", action="store_true", help="also judge hand-ins that haven't changed"
    )
    parser.add_argument(
        "--rubric",
        metavar="CSV",
        type=readPath,
        help="a rubric to use in place of the built-in one",
    )
    addSupport(parser)


def runGrade(options: Namespace) -> int:
    import eventBasedAnimation  # noqa: F401  (it explains a missing Tk)
    from hw.tools.grading.grader.grade import Settings, gradeClass

    settings = Settings(
        jobs=readNumber(options.jobs, "--jobs", MOST_JOBS),
        timeout=readNumber(options.timeout, "--timeout"),
        support=options.support,
        rubric=options.rubric,
        game=options.game,
        isAgain=options.again,
    )
    return gradeClass(options.source, options.out, settings)


def addMarks(parser: ArgumentParser) -> None:
    parser.set_defaults(run=runMarks)
    parser.add_argument(
        "report", metavar="REPORT", type=readPath, help="the folder that grade wrote"
    )
    parser.add_argument(
        "--for",
        dest="system",
        type=tidyName,
        choices=["autolab", "canvas"],
        required=True,
        help="where the marks will be uploaded",
    )
    addGame(parser, "write the marks of only this assignment")
    parser.add_argument(
        "--assignment", metavar='"TITLE (ID)"', help="Canvas: the heading of the gradebook's column"
    )
    parser.add_argument(
        "--problem", metavar="N/M", help="Autolab: the mark is for problem N of the assessment's M"
    )


def runMarks(options: Namespace) -> int:
    from hw.tools.grading.marking.sender import sendMarks
    from hw.tools.grading.marking.uploads import readColumn

    column = None if options.problem is None else readColumn(options.problem)
    return sendMarks(options.report, options.system, options.game, options.assignment, column)


def addOpen(parser: ArgumentParser) -> None:
    parser.set_defaults(run=runOpen)
    parser.add_argument(
        "source", metavar="SOURCE", type=readPath, help="a report, a download or a file"
    )
    parser.add_argument(
        "--student", metavar="ID", help="open only this student's work; part of a name will do"
    )
    addGame(parser, "open only this game")
    parser.add_argument(
        "--grader", metavar="NAME", help="your name in a report's decisions, if not your login"
    )
    parser.add_argument(
        "--scene",
        type=tidyName,
        choices=GAMES["tetris"].scenes.split(),
        help="Tetris: start from this position",
    )
    addSupport(parser)


def runOpen(options: Namespace) -> int:
    import eventBasedAnimation  # noqa: F401  (it explains a missing Tk)
    from hw.tools.grading.grader.gameOpener import Wanted, markReport, openDownload
    from hw.tools.grading.reports.report import isReport

    wanted = Wanted(options.student, options.game)
    scene = options.scene or ""
    if isReport(options.source):
        grader = options.grader or getpass.getuser()
        return markReport(options.source, wanted, scene, options.support, grader)
    return openDownload(options.source, wanted, scene, options.support)
