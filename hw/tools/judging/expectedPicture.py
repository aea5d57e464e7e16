"""Draws the board that a fail expected, as SVG of the kind that the program's pictures are."""

from html import escape

from hw.tools.judging.failSteps import isTetris
from hw.tools.judging.recording import BLOCK, HIDDEN, PIECE

CELL = 16  # pixels
CELL_COLORS = {BLOCK: "#8b97a5", PIECE: "#ffcf40", ".": "#20272f", HIDDEN: "white"}
CARD_WIDTH = 26
CARD_STEP = 18
COLUMN = 76
SUITS = {"C": "\N{BLACK CLUB SUIT}", "D": "\N{BLACK DIAMOND SUIT}"}
SUITS |= {"H": "\N{BLACK HEART SUIT}", "S": "\N{BLACK SPADE SUIT}"}


def drawBox(x: int, y: int, width: int, height: int, color: str) -> str:
    corners = f"M {x},{y} {x + width},{y} {x + width},{y + height} {x},{y + height} {x},{y} Z"
    return f'<path d="{corners}" fill="{color}" stroke="#4a5766" stroke-width="1"/>'


def drawText(x: int, y: int, words: str, color: str) -> str:
    font = 'font-size="12" font-family="sans-serif" dominant-baseline="middle"'
    return f'<text x="{x}" y="{y}" fill="{color}" text-anchor="middle" {font}>{words}</text>'


def drawPlace(line: str, x: int) -> list[str]:
    """Draw a line such as "Pile 3: # # 9C 8D" as a column of cards."""
    name, _, codes = line.partition(": ")
    parts = [drawText(x, CARD_STEP // 2, escape(name), "white")]
    for number, code in enumerate(codes.removesuffix("-").split(), 1):
        y = number * CARD_STEP
        color = "#2b5aa6" if code == BLOCK else "white"
        parts.append(drawBox(x - CARD_WIDTH, y, 2 * CARD_WIDTH, CARD_STEP, color))
        if code != BLOCK:
            face = code[0].replace("X", "10") + SUITS.get(code[1:], "")
            ink = "#c0182b" if code[-1] in "DH" else "black"
            parts.append(drawText(x, y + CARD_STEP // 2, escape(face), ink))
    return parts


def drawExpected(rows: list[str]) -> str:
    if not isTetris(rows):
        parts = [p for n, row in enumerate(rows) for p in drawPlace(row, n * COLUMN + COLUMN // 2)]
        width, height = len(rows) * COLUMN, max(len(row.split()) for row in rows) * CARD_STEP + 4
    else:
        cells = [(r, c, m) for r, row in enumerate(rows) for c, m in enumerate(row) if m != " "]
        parts = [drawBox(c * CELL, r * CELL, CELL, CELL, CELL_COLORS[m]) for r, c, m in cells]
        width, height = len(rows[0]) * CELL, len(rows) * CELL
    size = f'width="{width}" height="{height}"'
    start = f'<svg xmlns="http://www.w3.org/2000/svg" {size}><rect {size} fill="#0c3a25"/>'
    return "\n".join([start, *parts, "</svg>"])
