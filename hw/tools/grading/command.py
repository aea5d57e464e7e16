"""The arguments of grade, marks and open."""

import os
from argparse import ArgumentParser, Namespace

from hw.tools.arguments import MOST_JOBS, readNumber, readPath, tidyName
from hw.tools.games import GAMES


def addSupport(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--support", metavar="DIR", type=readPath, help="files to put beside each submission"
    )


def addGrade(parser: ArgumentParser) -> None:
    parser.set_defaults(run=runGrade)
    parser.add_argument(
        "source", metavar="DOWNLOAD", type=readPath, help="a folder, a zip, a tar or a file"
    )
    parser.add_argument("--out", metavar="DIR", type=readPath, required=True, help="for the report")
    parser.add_argument(
        "--jobs", metavar="N", default=str(min(os.cpu_count() or 1, 8)), help="files at a time"
    )
    parser.add_argument("--timeout", metavar="S", default="120", help="seconds for each file")
    parser.add_argument("--again", action="store_true", help="even what hasn't changed")
    parser.add_argument("--rubric", metavar="CSV", type=readPath, help="in place of ours")
    addSupport(parser)


def runGrade(options: Namespace) -> int:
    import eventBasedAnimation  # noqa: F401  (it explains a missing Tk)
    from hw.tools.grading.grader.grade import gradeClass

    jobs = readNumber(options.jobs, "--jobs", MOST_JOBS)
    timeout = readNumber(options.timeout, "--timeout")
    return gradeClass(
        options.source, options.out, jobs, options.support, timeout, options.again, options.rubric
    )


def addMarks(parser: ArgumentParser) -> None:
    parser.set_defaults(run=runMarks)
    parser.add_argument("report", metavar="REPORT", type=readPath, help="grade's --out")
    parser.add_argument(
        "--for", dest="system", type=tidyName, choices=["autolab", "canvas"], required=True
    )
    parser.add_argument(
        "--game", type=tidyName, choices=["tetris", "solitaire"], help="only this one"
    )
    parser.add_argument("--assignment", metavar='"TITLE (ID)"', help="Canvas: the column's heading")


def runMarks(options: Namespace) -> int:
    from hw.tools.grading.marking.marks import sendMarks

    return sendMarks(options.report, options.system, options.game, options.assignment)


def addOpen(parser: ArgumentParser) -> None:
    parser.set_defaults(run=runOpen)
    parser.add_argument("source", metavar="FILE_OR_FOLDER", type=readPath)
    parser.add_argument(
        "--scene", type=tidyName, choices=GAMES["tetris"].scenes.split(), help="for Tetris"
    )
    addSupport(parser)


def runOpen(options: Namespace) -> int:
    from hw.tools.grading.grader.opening import openWork

    return openWork(options.source, options.scene, options.support)
