"""The arguments of cards."""

from argparse import ArgumentParser, Namespace

from hw.files import ROOT
from hw.tools.arguments import readPath


def addCards(parser: ArgumentParser) -> None:
    parser.set_defaults(run=runCards, folder=ROOT / "playing-card-gifs")
    parser.add_argument(
        "folder",
        metavar="DIR",
        type=readPath,
        nargs="?",
        help="where to put them (default: playing-card-gifs)",
    )


def runCards(options: Namespace) -> None:
    from hw.tools.upkeep.cardArt.deck import saveDeck

    saveDeck(options.folder)
    print(f"Drew the deck in {options.folder}")
