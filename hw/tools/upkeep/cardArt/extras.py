"""The back of the cards, and the jokers."""

from hw.tools.upkeep.cardArt.courts import drawFace
from hw.tools.upkeep.cardArt.pen import GOLD, PAPER, Pen, roundedBox
from hw.tools.upkeep.cardArt.symbols import drawLetter

BACK_DARK = "#1b3577"
BACK_LIGHT = "#2f55ab"
BACK_LINE = "#b9cbf2"


def drawBack(card: Pen) -> None:
    card.fill(roundedBox(4, 4), BACK_DARK)
    with card.inside(roundedBox(9, 2)) as pen:
        for row in range(-7, 8):
            for col in range(-5, 6):
                tile = pen.at(50 + col * 10, 68 + row * 10)
                tile.fill("M 0 -5 Q 1 -1 5 0 Q 1 1 0 5 Z", BACK_LIGHT)
                tile.fill("M 0 -5 Q -1 -1 -5 0 Q -1 1 0 5 Z", BACK_LIGHT)
                tile.line("M 0 -5 L 5 0 L 0 5 L -5 0 Z", BACK_LINE, 0.45)
                tile.dot(5, 5, 1, BACK_LINE)
    card.line(roundedBox(7, 3), GOLD, 0.9)
    card.line(roundedBox(9, 2), BACK_LINE, 0.6)
    for y, size in [(68, 1), (27, 0.42), (109, 0.42)]:
        drawRosette(card.at(50, y, size))


def drawRosette(pen: Pen) -> None:
    for radius, color in [(25, BACK_DARK), (23.6, GOLD), (22, BACK_DARK)]:
        pen.dot(0, 0, radius, color)
    for step in range(8):
        petal = "M 0 -4 Q 6 -12 0 -20.6 Q -6 -12 0 -4 Z"
        pen.at(0, 0, 0.84, turn=step * 45 + 22.5).fill(petal, "#6f92dd")
    for step in range(8):
        pen.at(0, 0, turn=step * 45).fill(petal, PAPER)
        pen.at(0, 0, turn=step * 45 + 22.5).dot(0, -19.2, 1, GOLD)
    for radius, color in [(6, BACK_DARK), (4.6, GOLD), (2, BACK_DARK)]:
        pen.dot(0, 0, radius, color)


def drawJoker(card: Pen, color: str, otherColor: str) -> None:
    for end in card.bothEnds():
        for row, letter in enumerate("JOKER"):
            drawLetter(end.at(6.5, 7 + row * 12, size=0.55), letter, color)
    head = card.at(50, 71, size=1.6)
    for step, turn in enumerate([-62, 62, -31, 31, 0]):
        point = head.at(0, 7, turn=turn)
        point.shape("M -5 4 Q -5 12 0 18 Q 5 12 5 4 Z", otherColor if step in (2, 3) else color)
        point.bead(0, 19.4, 1.6, GOLD)
    drawFace(head)
    head.line("M -5.6 6.2 Q -1.4 10 3.2 6", "#a3121f", 0.7)
    head.shape("M -6 -9 Q -6 -24 4 -29 Q 2 -20 7 -9 Z", otherColor)
    head.bead(4.6, -30, 1.8, GOLD)
    for side in head.bothSides():
        side.shape("M 0 -8 C 3 -22 17 -24 18.6 -10 Q 13 -16 10 -6 Z", color)
        side.bead(18.6, -8.4, 1.8, GOLD)
    head.band("M -9.6 -6.6 Q 0 -9.6 9.6 -6.6", GOLD, 2.2)
