"""The card pictures in the folder playing-card-gifs.

data.cardImages has a row for each suit, with 13 images in it.
"""

from pathlib import Path
from tkinter import PhotoImage, TclError

from hw.answers.hw6 import getSuits
from hw.common.boxes import Box
from hw.common.fields import CardImages


def findCardFolder(preferLarge: bool) -> Path:
    """Find the cards beside the code, wherever the game was started from."""
    folder = Path(__file__).resolve().parent.parent.parent / "playing-card-gifs"
    if preferLarge and (folder / "large").is_dir():
        return folder / "large"
    return folder


def loadImage(folder: Path, name: str) -> PhotoImage:
    """Load one picture, or stop with a message that says which is wrong."""
    try:
        return PhotoImage(file=str(folder / name))
    except TclError:
        problem = "is damaged" if (folder / name).exists() else "is missing"
        message = f"The card file {name} {problem}. It belongs in {folder}"
        raise SystemExit(message) from None


def loadCardImages(data: CardImages, preferLarge: bool = True) -> None:
    """Load the 52 faces and the back, and note how big they are."""
    folder = findCardFolder(preferLarge)
    ace, king = 1, 13
    data.cardImages = []
    for suit in getSuits():
        names = [f"{suit[0]}{rank}.gif" for rank in range(ace, king + 1)]
        data.cardImages.append([loadImage(folder, name) for name in names])
    data.backImage = loadImage(folder, "x1.gif")
    data.cardWidth = data.backImage.width()
    data.cardHeight = data.backImage.height()


def getCardBox(data: CardImages, x: float, y: float) -> Box:
    """Return the box of a card whose top left corner is at (x, y)."""
    return x, y, x + data.cardWidth, y + data.cardHeight
