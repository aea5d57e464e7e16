"""The arguments of handin and answers."""

from argparse import ArgumentParser, Namespace

from hw.tools.arguments import readPath


def addHandin(parser: ArgumentParser) -> None:
    parser.set_defaults(run=runHandin)
    parser.add_argument("folder", metavar="DIR", type=readPath, help="the folder to write them in")
    size = parser.add_mutually_exclusive_group()
    size.add_argument(
        "--plain", action="store_true", help="write the plain answers, with no bonuses"
    )
    size.add_argument(
        "--plain-bonus",
        action="store_true",
        help="write only hw6.py: the plain answer with its five bonuses",
    )
    parser.add_argument(
        "--with-support", action="store_true", help="also copy the framework and the cards"
    )
    parser.add_argument("--force", action="store_true", help="overwrite existing files")


def runHandin(options: Namespace) -> None:
    from hw.tools.handin.writing import writeHandins

    writeHandins(
        options.folder, options.with_support, options.force, options.plain, options.plain_bonus
    )


def addAnswers(parser: ArgumentParser) -> None:
    parser.set_defaults(run=runAnswers)


def runAnswers(options: Namespace) -> None:
    from hw.tools.handin.writing import writeAnswers

    writeAnswers()
