"""The arguments of start and try."""

from argparse import ArgumentParser, Namespace

from hw.tools.arguments import readPath


def addStart(parser: ArgumentParser) -> None:
    parser.set_defaults(run=runStart)
    parser.add_argument("folder", metavar="DIR", type=readPath)


def runStart(options: Namespace) -> None:
    from hw.tools.student.starter import startFolder

    startFolder(options.folder)


def addTry(parser: ArgumentParser) -> None:
    parser.set_defaults(run=runTry)
    parser.add_argument("file", metavar="FILE", type=readPath)


def runTry(options: Namespace) -> int:
    import eventBasedAnimation  # noqa: F401  (it explains a missing Tk)
    from hw.tools.student.trying import tryFile

    return tryFile(options.file)
