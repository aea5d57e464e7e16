"""The arguments of check."""

from argparse import ArgumentParser, Namespace

from hw.tools.arguments import readPath


def addCheck(parser: ArgumentParser) -> None:
    parser.set_defaults(run=runCheck)
    parser.add_argument(
        "paths", metavar="FILE_OR_DIR", type=readPath, nargs="+", help="files, folders or archives"
    )
    parser.add_argument(
        "--allow",
        metavar="RULE",
        action="append",
        default=[],
        help="rules to ignore, separated by commas: globals, dicts, sets, classes,"
        " recursion, long-lines, long-functions, no-tests",
    )


def runCheck(options: Namespace) -> int:
    from hw.tools.check.report import checkPaths

    return checkPaths(options.paths, options.allow)
