"""The arguments of start and try, and the same two commands for a student with no terminal."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from hw.tools.arguments import readPath
from hw.tools.problems import runCommand


def addStart(parser: ArgumentParser) -> None:
    parser.set_defaults(run=runStart)
    parser.add_argument("folder", metavar="DIR", type=readPath, help="the folder to make")


def runStart(options: Namespace) -> None:
    from hw.tools.student.newFolder import startFolder

    startFolder(options.folder)


def addTry(parser: ArgumentParser) -> None:
    parser.set_defaults(run=runTry)
    parser.add_argument(
        "file", metavar="FILE", type=readPath, help="your hw6.py, hw6c.py or parity.py"
    )


def runTry(options: Namespace) -> int:
    import eventBasedAnimation  # noqa: F401  (it explains a missing Tk)
    from hw.tools.student.fileReview import tryFile

    return tryFile(options.file)


def checkStudentFolder(folder: str) -> int:
    """Run try on each assignment that has been begun in a folder, and return the exit status.

    Every student's checkMyWork.py calls this, so its name and its module must stay.
    """
    import eventBasedAnimation  # noqa: F401  (it explains a missing Tk)
    from hw.tools.student.fileReview import tryFolder

    return runCommand(lambda: tryFolder(Path(folder)))
