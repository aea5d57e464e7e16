"""The arguments of pictures."""

from argparse import ArgumentParser, Namespace

from hw.files import ROOT
from hw.tools.arguments import readPath


def addPictures(parser: ArgumentParser) -> None:
    parser.set_defaults(run=runPictures, folder=ROOT / "docs/pictures")
    parser.add_argument(
        "folder",
        metavar="DIR",
        type=readPath,
        nargs="?",
        help="where to put them (default: docs/pictures)",
    )


def runPictures(options: Namespace) -> None:
    import eventBasedAnimation  # noqa: F401  (it explains a missing Tk)
    from hw.tools.upkeep.pictures.shots import savePictures

    savePictures(options.folder)
