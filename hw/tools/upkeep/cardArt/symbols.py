"""The suits and the lettering, as paths, so that no font is needed."""

from hw.tools.upkeep.cardArt.pen import INK, Pen

# The right half of each suit, in a box 20 high around (0, 0).
STEM = "M 0 2 L 0.8 2 Q 1 8 4.2 10 L 0 10 Z"
SUITS = {
    "c": "M 0 -3 L 2.4 -2.2 L 3 0 L 1 3.4 L 0 3 Z " + STEM,
    "d": "M 0 -10.6 Q 3.4 -4.6 8.2 0 Q 3.4 4.6 0 10.6 Z",
    "h": "M 0 -4.8 C 1.2 -11.4 9.4 -10.8 9.4 -4 C 9.4 1 3 4.6 0 10 Z",
    "s": "M 0 -10.4 C 2.6 -5.6 8.8 -2.6 8.8 2.2 C 8.8 7.4 1.8 7.8 0 2.6 Z " + STEM,
}
CLUB_LEAVES = [(0, -5.4), (5.1, 2)]

# Each character's strokes, in a box 10 wide and 16 high.
LETTERS = {
    "A": "M -0.4 16 L 5 0 L 10.4 16 M 1.6 11.2 L 8.4 11.2",
    "2": "M 0.6 4 C 0.8 -1.4 9.4 -1.4 9.4 4.2 C 9.4 8.4 1.6 10.6 0.4 16 L 9.8 16",
    "3": "M 1 0 L 9 0 L 4 6.2 C 11.6 5.6 11.4 16.2 4.8 16.2 Q 1.4 16.2 0.2 13.4",
    "4": "M 7.6 16 L 7.6 0 L -0.2 11.4 L 10.4 11.4",
    "5": "M 8.8 0 L 1.8 0 L 1 7 C 11.6 2.4 12.2 16.2 4.8 16.2 Q 1.6 16.2 0.4 13.8",
    "6": "M 8.2 0.6 C 3 -1.8 0.3 3.6 0.3 10.4 C 0.3 18.2 9.7 17.8 9.7 11.2 "
    "C 9.7 5 1.6 4.8 0.3 10.4",
    "7": "M 0.2 0 L 9.8 0 Q 4.6 7.4 3.6 16",
    "8": "M 5 7.3 C -0.4 7.1 -0.4 -0.1 5 -0.1 C 10.4 -0.1 10.4 7.1 5 7.3 "
    "C -1.4 7.5 -1.4 16.1 5 16.1 C 11.4 16.1 11.4 7.5 5 7.3",
    "9": "M 1.8 15.4 C 7 17.8 9.7 12.4 9.7 5.6 C 9.7 -2.2 0.3 -1.8 0.3 4.8 "
    "C 0.3 11 8.4 11.2 9.7 5.6",
    "1": "M 0 2.2 L 2.8 0 L 2.8 16",
    "0": "M 4.5 0 C -1.4 0 -1.4 16 4.5 16 C 10.4 16 10.4 0 4.5 0",
    "J": "M 4.4 0 L 10 0 M 8 0 L 8 11.4 C 8 17.6 0.4 17.4 0.4 12",
    "Q": "M 5 0 C -2.2 0 -2.2 15.6 5 15.6 C 12.2 15.6 12.2 0 5 0 M 5.4 11 L 10.6 17",
    "K": "M 0.6 0 L 0.6 16 M 9.4 0 L 0.6 9.8 M 4 6.6 L 10 16",
    "O": "M 5 0 C -2 0 -2 16 5 16 C 12 16 12 0 5 0",
    "E": "M 9 0 L 1 0 L 1 16 L 9 16 M 1 7.8 L 7.6 7.8",
    "R": "M 1 16 L 1 0 L 4.6 0 C 10.8 0 10.8 8.6 4.6 8.6 L 1 8.6 M 5 8.6 L 9.6 16",
}
RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()


# A red so light that it differs from black in gray, and to a red-blind eye.
SCARLET = "#ec331c"
# "C" and "D" are the four-color deck's. Warm still alternates with dark.
COLORS = dict(c=INK, d=SCARLET, h=SCARLET, s=INK, C="#14479e", D="#d98200")


def getSuitColor(suit: str) -> str:
    return COLORS[suit]


def drawSuit(pen: Pen, suit: str, color: str | None = None) -> None:
    color = color or getSuitColor(suit)
    for side in pen.bothSides():
        side.fill(SUITS[suit.lower()], color)
        if suit in "cC":
            for x, y in CLUB_LEAVES:
                side.dot(x, y, 4.5, color)


def drawLetter(pen: Pen, letter: str, color: str) -> None:
    pen.line(LETTERS[letter], color, 2.8)


def drawIndex(pen: Pen, rank: int, suit: str) -> None:
    """Draw the rank and suit side by side, in the strip that shows in a fanned pile."""
    x = 7.0
    for letter in RANKS[rank - 1]:
        drawLetter(pen.at(x, 6.4), letter, getSuitColor(suit))
        x += 7.4 if letter == "1" else 10.4
    drawSuit(pen.at(x + 11.2, 14.4, size=0.84), suit)
