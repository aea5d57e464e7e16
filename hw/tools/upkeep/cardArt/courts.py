"""Jacks, queens and kings: half a figure, drawn at both ends of the card.

A king has a tall crown, a beard and ermine; a queen has a tiara, long hair
and a flower; a jack has a feathered cap, a ruff and a pole weapon.
"""

from typing import NamedTuple

from hw.tools.upkeep.cardArt.pen import BLUE, GOLD, GREEN, INK, PAPER, RED, SKIN, STEEL, Pen
from hw.tools.upkeep.cardArt.symbols import drawSuit

JACK = 11
QUEEN = 12
KING = 13

# The frame steps round the two indices.
FRAME = "M 41 26.5 L 41 4.5 L 95.5 4.5 L 95.5 109.5 L 59 109.5 L 59 131.5 L 4.5 131.5 L 4.5 26.5 Z"
UPPER_HALF = "M 4.5 0 L 95.5 0 L 95.5 76 L 4.5 60 Z"
WAIST = "M 7 60.5 L 93 75.5"
ROBE = "M 7 64 C 12 54 34 52 50 44 L 70 44 C 86 47 93 56 93 78 Z"
NAVY = "#252a44"
BROWN = "#8a4a1f"
SILVER = "#e4e6ec"


class Outfit(NamedTuple):
    robe: str
    trim: str
    hair: str
    facesLeft: bool


OUTFITS = {
    (KING, "c"): Outfit(GREEN, RED, SILVER, True),
    (KING, "d"): Outfit(RED, NAVY, "#d9822b", False),
    (KING, "h"): Outfit(RED, BLUE, SILVER, True),
    (KING, "s"): Outfit(BLUE, RED, SILVER, False),
    (QUEEN, "c"): Outfit(GREEN, RED, BROWN, False),
    (QUEEN, "d"): Outfit(RED, NAVY, BROWN, True),
    (QUEEN, "h"): Outfit(RED, BLUE, "#f7d264", False),
    (QUEEN, "s"): Outfit(BLUE, RED, "#3d3140", True),
    (JACK, "c"): Outfit(GREEN, RED, "#f7d264", True),
    (JACK, "d"): Outfit(RED, NAVY, "#f7d264", False),
    (JACK, "h"): Outfit(RED, BLUE, BROWN, True),
    (JACK, "s"): Outfit(BLUE, RED, BROWN, False),
}


def drawCourt(card: Pen, rank: int, suit: str) -> None:
    outfit = OUTFITS[rank, suit.lower()]
    drawFigure = {JACK: drawJack, QUEEN: drawQueen, KING: drawKing}[rank]
    card.fill(FRAME, "#fdf6e2")
    for end in card.bothEnds():
        with end.inside(UPPER_HALF) as pen:
            drawRobe(pen, outfit)
            head = pen.at(60, 31.5)
            head = head if outfit.facesLeft else head.mirrored()
            drawFigure(pen, head, outfit, suit)
        drawSuit(end.at(20, 40.5, size=0.95), suit)
    card.band(WAIST, GOLD, 3.4)
    for step in range(-6, 7):
        x, y = 50 + step * 6.4, 68 + step * 6.4 * 15 / 86
        card.dot(x, y, 1, outfit.trim if step % 2 else INK)
    card.line(FRAME, BLUE, 0.8)


def drawRobe(pen: Pen, outfit: Outfit) -> None:
    pen.fill(ROBE, outfit.robe)
    with pen.inside(ROBE) as cloth:
        for row in range(9):
            for col in range(16):
                spot = cloth.at(col * 6 + row % 2 * 3, 46 + row * 4)
                spot.fill("M 0 -1.3 L 1 0 L 0 1.3 L -1 0 Z", GOLD)
        cloth.band("M 22 52 Q 28 58 26 68", outfit.trim, 4.4)
        cloth.line("M 22 52 Q 28 58 26 68", PAPER, 0.9)
    pen.line(ROBE)


def drawFace(head: Pen, hasLashes: bool = False) -> None:
    """Draw a face around (0, 0), turned a little to the left."""
    head.shape("M -4.5 8 L -5 15 Q 0.5 19 6 15 L 5.5 6 Z", SKIN)
    head.shape("M -9 -9 C -10.4 0 -9 12 -1.2 12.6 C 5 12.4 9.4 5 9 -9 Z", SKIN)
    head.dot(4.4, 4, 2, "#f9c4b0")
    head.dot(-6.6, 4, 1.4, "#f9c4b0")
    for eye in [head.at(-5.4, -1.2, size=0.92), head.at(3, -1.2).mirrored()]:
        eye.fill("M -2.6 0 Q 0 -2.4 2.4 0.2 Q 0 1.9 -2.6 0 Z", "white")
        eye.line("M -2.7 0 Q 0 -2.3 2.4 0.1", INK, 0.95 if hasLashes else 0.7)
        eye.line("M -2.8 -2.7 Q -0.4 -4.4 2.2 -3.2", "#5a3a22", 0.65)
    head.dot(-5.7, -1.1, 1.1, NAVY)
    head.dot(2.5, -1.1, 1.15, NAVY)
    head.line("M -1.8 -1 L -3.2 4 Q -2 5 -0.4 4.4", "#96603f", 0.6)
    head.fill("M -4.2 7.3 Q -1.6 6.3 1.6 7.2 Q -1.4 10 -4.2 7.3 Z", RED)


def drawHand(hand: Pen, cuff: str) -> None:
    hand.shape("M -9 1 L -3 -1.5 L -1 5.5 L -6 9 Z", cuff)
    hand.shape("M -4 -1 C -3 -5 3.6 -4.6 3.6 -2.4 L 3.6 2.6 C 3 5.4 -3 5.6 -4 -1 Z", SKIN)
    hand.line("M 0.2 -1.3 L 3.5 -1.3 M 0.2 0.6 L 3.5 0.6", INK, 0.45)
    hand.line("M 0.4 2.4 L 3.4 2.4", INK, 0.45)


def drawKing(pen: Pen, head: Pen, outfit: Outfit, suit: str) -> None:
    pen.shape("M 50 46 L 70 46 L 66 76 L 50 76 Z", outfit.trim)
    for stole in ["M 48 47 Q 41 55 45 70", "M 72 47 Q 77 58 70 76"]:
        pen.band(stole, PAPER, 7.5)
        for x, y in pen.along(stole, 5):
            pen.at(x, y).fill("M 0 -1.8 L 1 1.2 L 0 0.6 L -1 1.2 Z", INK)
    pen.line("M 49 55 Q 59 67 71 56", GOLD, 1.5)
    pen.bead(59.5, 62.5, 3.6, GOLD)
    drawSuit(pen.at(59.5, 62.5, size=0.25), suit)
    for side in head.bothSides():
        side.shape("M 0 -10 L 11 -10 Q 15 0 13.5 10 L 0 12 Z", outfit.hair)
        side.line("M 11 -6 Q 12.6 0 11.4 6", INK, 0.4)
        side.bead(12, 10, 2.8, outfit.hair)
        side.dot(12, 10, 0.8, INK)
    drawFace(head)
    drawBeard(head, outfit.hair)
    drawCrown(head, outfit)
    if suit in "dD":
        drawAxe(pen.at(86, 0))
    elif suit in "cC":
        drawScepter(pen.at(86, 0), outfit)
    else:
        drawSword(pen.at(86, 0), outfit)
    drawHand(pen.at(86, 59), GOLD)


def drawBeard(head: Pen, color: str) -> None:
    head.shape(
        "M -9.3 2 Q -8 8 -5 8.6 Q -1.4 11 2.6 8.6 Q 7.6 7 8.8 1 "
        "C 10 12 5 18 -1.6 22 C -7 18 -10.4 12 -9.3 2 Z",
        color,
    )
    head.line("M -5.4 11.4 Q -5.4 15 -3.6 17.6 M -1.5 12 L -1.5 19", INK, 0.4)
    head.line("M 2.6 11.4 Q 2.8 15 0.8 17.6 M 6 9 Q 6 12 4.8 14", INK, 0.4)
    for side in head.at(-1.6, 5.2).bothSides():
        side.shape("M 0 0 Q 3 -0.8 6.4 3 Q 2.4 3.4 0 1.4 Z", color)


def drawCrown(head: Pen, outfit: Outfit) -> None:
    head.shape("M -11 -11 C -13 -24 13 -24 11 -11 Z", outfit.robe)
    head.shape(
        "M -10.6 -9 L -14.6 -21.4 L -9 -15.6 L -7 -21.6 L -3.2 -15.6 L 0 -23 "
        "L 3.2 -15.6 L 7 -21.6 L 9 -15.6 L 14.6 -21.4 L 10.6 -9 Z",
        GOLD,
    )
    for x, y in [(-14.6, -22), (-7, -22.4), (0, -23.6), (7, -22.4)]:
        head.bead(x, y, 1.2, GOLD)
    head.bead(14.6, -22, 1.2, GOLD)
    head.shape("M -11.6 -12 Q 0 -14 11.6 -12 L 11 -7 Q 0 -9 -11 -7 Z", GOLD)
    for x in [-7.6, 0, 7.6]:
        head.dot(x, -10.4 + abs(x) / 14, 1.5, RED if x == 0 else BLUE)


def drawSword(pen: Pen, outfit: Outfit) -> None:
    pen.shape("M -2.6 52 L -2.6 14 L 0 7.5 L 2.6 14 L 2.6 52 Z", STEEL)
    pen.line("M 0 14 L 0 50", BLUE, 0.6)
    pen.band("M 0 53 L 0 65", outfit.trim, 2.2)
    pen.band("M -6 51 Q 0 54.6 6 51", GOLD, 2)
    pen.bead(0, 66.5, 2, GOLD)


def drawAxe(pen: Pen) -> None:
    pen.at(-3, 0).shape("M 2 17 Q 6 17 8 11 Q 13.6 21 8 31 Q 6 25 2 25 Z", STEEL)
    pen.band("M -0.6 13 L 0 72", GOLD, 2)
    pen.bead(-0.6, 12, 1.8, RED)


def drawScepter(pen: Pen, outfit: Outfit) -> None:
    pen.band("M 0 22 L 0 72", GOLD, 2)
    pen.band("M 0 8.5 L 0 16 M -2.8 11.4 L 2.8 11.4", GOLD, 1.4)
    pen.bead(0, 20.5, 4.8, outfit.trim)
    pen.line("M -4.2 20.5 L 4.2 20.5 M 0 16.4 L 0 20.5", GOLD, 1.3)
    for y in [29, 42]:
        pen.bead(0, y, 1.9, GOLD)


def drawQueen(pen: Pen, head: Pen, outfit: Outfit, suit: str) -> None:
    for side in head.bothSides():
        side.shape("M 0 -14 C 14 -15 16 -2 16.6 6 Q 17.4 14 22 19 L 0 19 Z", outfit.trim)
    bodice = "M 42 49 L 50 45 L 70 45 L 78 49 L 64 76 L 54 76 Z"
    pen.shape(bodice, outfit.trim)
    pen.line("M 54 59 L 65 65 L 56 70 M 66 59 L 55 65 L 63 70", GOLD, 0.9)
    for edge in ["M 43 50 Q 47 62 52 72", "M 77 50 Q 73 62 67 74"]:
        pen.band(edge, GOLD, 2.6)
    pen.band("M 47 48 C 50 61 70 61 73 48", PAPER, 3)
    pen.shape("M 48 47 L 56 43 L 64 43 L 72 47 C 69 59 51 59 48 47 Z", SKIN)
    for side in head.bothSides():
        side.shape(
            "M 0 -13 C 12 -14 13.6 -3 12.6 3 C 12 8 16 11 14 16 "
            "C 12.6 20 7 19 7.6 14 L 5 8 L 0 8 Z",
            outfit.hair,
        )
        side.line("M 10.6 0 C 9 8 13.4 11 11 16", INK, 0.4)
    drawFace(head.at(0, 0, size=0.94), hasLashes=True)
    head.fill("M -4 13 L -5.6 18.4 L 6.6 18.4 L 5 13 Z", SKIN)
    for x, y in head.along("M -6.4 14.6 Q 0.4 24 7 14.6", 6):
        head.dot(x, y, 1.05, outfit.robe)
    head.bead(0.3, 21.6, 1.3, GOLD)
    for side in head.at(-1, 0).bothSides():
        side.shape("M 0 -12 L 0 -8 Q 4 -4 10.4 -2 Q 12 -12 0 -12 Z", outfit.hair)
    drawTiara(head, outfit)
    drawFlower(pen.at(86, 0), RED if suit in "hs" else GOLD)
    drawHand(pen.at(86, 59, size=0.9), PAPER)


def drawTiara(head: Pen, outfit: Outfit) -> None:
    head.shape(
        "M -9.4 -9.6 L -11.6 -17.4 Q -7.4 -12.6 -5.8 -19.6 Q -2.6 -13.6 0 -22 "
        "Q 2.6 -13.6 5.8 -19.6 Q 7.4 -12.6 11.6 -17.4 L 9.4 -9.6 "
        "Q 0 -12.6 -9.4 -9.6 Z",
        GOLD,
    )
    for side in head.bothSides():
        for x, y in [(0, -22.8), (5.8, -20.4), (11.8, -18.2)]:
            side.bead(x, y, 1.2, PAPER)
        side.dot(5.8, -13.2, 1, outfit.trim)
    head.dot(0, -14.4, 1.5, outfit.robe)


def drawFlower(pen: Pen, color: str) -> None:
    pen.band("M 0 66 Q -1.6 46 0.6 30", GREEN, 0.8)
    pen.shape("M -0.4 48 Q 0 40 7 38.6 Q 6.6 46 -0.4 48 Z", GREEN)
    pen.shape("M -0.6 43 Q -6 42 -6.4 36 Q -1 37 -0.6 43 Z", GREEN)
    for petal in range(5):
        pen.at(0.4, 26, turn=petal * 72).bead(0, -4, 2.8, color)
    pen.bead(0.4, 26, 2.1, GOLD if color == RED else RED)


def drawJack(pen: Pen, head: Pen, outfit: Outfit, suit: str) -> None:
    tunic = "M 43 48 L 52 44 L 68 44 L 77 48 L 73 76 L 45 76 Z"
    pen.fill(tunic, GOLD)
    with pen.inside(tunic) as cloth:
        for top in range(44, 80, 7):
            cloth.line(f"M 42 {top} L 60 {top + 8} L 78 {top}", outfit.trim, 3)
    pen.line(tunic)
    pen.band("M 60 50 L 59.4 76", PAPER, 2.6)
    for y in [55.0, 59.5, 64.0]:
        pen.dot(59.8, y, 0.9, INK)
    for side in head.bothSides():
        side.shape("M 0 -10 L 11 -10 Q 13.6 -2 13 6 L 0 8 Z", outfit.hair)
        side.bead(11, 6, 3, outfit.hair)
        side.line("M 10 6.6 Q 12 7.6 12 5.6 M 11 -6 L 11.2 1", INK, 0.4)
    drawFace(head)
    for x, y in head.along("M -12 12 Q 0 21 13 12", 7):
        head.bead(x, y, 2.3, PAPER)
    drawCap(head, outfit)
    drawPoleWeapon(pen.at(86, 0), outfit, hasBlade=suit in "cCh")
    drawHand(pen.at(86, 59), PAPER)


def drawCap(head: Pen, outfit: Outfit) -> None:
    head.shape("M -9.6 -9 L -9.4 -4.6 Q -4 -5.6 -2 -7.4 Q 3 -5 9.4 -4 L 9.6 -9 Z", outfit.hair)
    head.shape("M -11 -9 C -21 -13 -14 -21 -2 -20.6 C 10 -20.4 18 -14 11 -8 Z", outfit.robe)
    head.shape(
        "M -3 -11 C -4 -22 6 -27 17 -23.4 Q 14.6 -22.4 15 -20.6 "
        "Q 11.6 -20.4 11.4 -18 Q 8 -18 7 -15.4 Q 2 -15 -3 -11 Z",
        PAPER,
    )
    head.line("M -3 -11 Q 2 -21 13 -22.6", INK, 0.4)
    head.band("M -10.6 -9.4 Q 0 -11.4 10.8 -8.4", outfit.trim, 2.6)
    head.bead(-3, -10.6, 1.9, GOLD)


def drawPoleWeapon(pen: Pen, outfit: Outfit, hasBlade: bool) -> None:
    if hasBlade:
        pen.shape("M 0 21 Q 4 21 6 17 Q 9.4 24 6 31 Q 4 27 0 27 Z", STEEL)
        pen.shape("M 0 22 L -5.6 24 L 0 26 Z", STEEL)
    else:
        pen.shape("M 0 25 L 8 26 L 4.6 30 L 8 35 L 0 34 Z", outfit.robe)
    pen.band("M 0 20 L 0 74", BROWN, 1.7)
    pen.shape("M 0 6.6 Q 4.6 15 0 20.6 Q -4.6 15 0 6.6 Z", STEEL)
    pen.bead(0, 20.6, 1.3, GOLD)
