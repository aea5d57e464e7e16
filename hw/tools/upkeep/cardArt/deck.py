"""Lays out each card, and saves it as a GIF in each size.

The 3x ones are the masters that the framework scales down from.
"""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw

from hw.tools.upkeep.cardArt.courts import JACK, drawCourt
from hw.tools.upkeep.cardArt.extras import drawBack, drawJoker
from hw.tools.upkeep.cardArt.pen import BLUE, GOLD, INK, PAPER, RED, Pen, newLayer, roundedBox
from hw.tools.upkeep.cardArt.symbols import drawIndex, drawSuit, getSuitColor

SIZES = {".": (71, 96), "large": (100, 136), "large/3x": (300, 408)}
FOUR_COLOR_SIZES = {"large/four-color": (100, 136), "large/four-color/3x": (300, 408)}
EDGE = "#6d7178"
COLORS = 127  # and one more that is transparent

# Where the pips go: across from -1 to 1, and down from -1 to 1.
CORNERS = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]
SIX = [*CORNERS, (-1, 0), (1, 0)]
EIGHT = [*CORNERS, (-1, -1 / 3), (1, -1 / 3), (-1, 1 / 3), (1, 1 / 3)]
PIPS: dict[int, list[tuple[float, float]]] = {
    2: [(0, -1), (0, 1)],
    3: [(0, -1), (0, 0), (0, 1)],
    4: CORNERS,
    5: [*CORNERS, (0, 0)],
    6: SIX,
    7: [*SIX, (0, -0.5)],
    8: [*SIX, (0, -0.5), (0, 0.5)],
    9: [*EIGHT, (0, 0)],
    10: [*EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


def drawPips(card: Pen, rank: int, suit: str) -> None:
    size = 1.1 if rank < 7 else 1 if rank < 9 else 0.88
    reach = 28 if rank < 7 else 29.5 if rank < 9 else 31
    for across, down in PIPS[rank]:
        turn = 180 if down > 0 else 0
        drawSuit(card.at(50 + across * 23, 68 + down * reach, size, turn), suit)


def drawAce(card: Pen, suit: str) -> None:
    middle = card.at(50, 68)
    if suit != "s":
        drawSuit(middle.at(0, 0, size=2.3), suit)
        return
    # By custom, the ace of spades is the fancy one.
    drawSuit(middle.at(0, 0, size=3.3), suit)
    for side in middle.bothSides():
        side.line("M 0 -27 C 8 -15 25 -6 25 7 C 25 20 8 20 3 7", PAPER, width=0.9)
        side.line("M 0 6 C 6 -8 19 -1 18 8 C 17 14 10 12 11 7", GOLD, 1)
        side.dot(12.4, 6.4, 1.6, GOLD)
        side.fill("M 0 -19 Q 7 -9 0 1 Z", GOLD)
    middle.dot(0, 8, 2, getSuitColor("h"))


def drawCards() -> Iterator[tuple[str, Image.Image]]:
    """Yield each card's name, and a picture of it at many times its size."""
    for suit in "cdhsCD":
        for rank in range(1, 14):
            card = newCard()
            if suit in "dDh":  # a frame, for eyes that can't see the color
                card.line(roundedBox(2.6, 3.6), getSuitColor(suit), 1.3)
            if rank == 1:
                drawAce(card, suit)
            elif rank < JACK:
                drawPips(card, rank, suit)
            else:
                drawCourt(card, rank, suit)
            for end in card.bothEnds():
                drawIndex(end, rank, suit)
            yield f"{suit}{rank}", card.image
    back = newCard()
    blackJoker = newCard()
    redJoker = newCard()
    drawBack(back)
    drawJoker(blackJoker, INK, BLUE)
    drawJoker(redJoker, RED, BLUE)
    yield from [("x1", back.image), ("x2", blackJoker.image)]
    yield "x3", redJoker.image


def newCard() -> Pen:
    image = newLayer()
    image.paste(PAPER, (0, 0, *image.size))
    return Pen(image)


def saveGif(picture: Image.Image, size: tuple[int, int], path: Path) -> None:
    """Scale a picture down and save it, with transparent corners."""
    small = picture.convert("RGB").resize(size, Image.Resampling.LANCZOS)
    box = (0, 0, size[0] - 1, size[1] - 1)
    radius = size[0] // 17
    ImageDraw.Draw(small).rounded_rectangle(box, radius, outline=EDGE, width=max(size[0] // 100, 1))
    corners = Image.new("1", size, 1)
    ImageDraw.Draw(corners).rounded_rectangle(box, radius, fill=0, outline=0)
    gif = small.quantize(COLORS, Image.Quantize.MAXCOVERAGE, kmeans=2)
    gif.paste(COLORS, mask=corners)
    gif.save(path, transparency=COLORS, optimize=False)


def saveDeck(folder: Path) -> None:
    for name, picture in drawCards():
        sizes = FOUR_COLOR_SIZES if name[0].isupper() else SIZES
        for subfolder, size in sizes.items():
            (folder / subfolder).mkdir(parents=True, exist_ok=True)
            saveGif(picture, size, folder / subfolder / f"{name.lower()}.gif")
