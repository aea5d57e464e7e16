"""A word as rows of bits: each letter is its 7-bit ASCII code, as in a file.

A face-up card is a 1. The first bit of a row counts most.
"""

from hw.parity.rules import Faces


def getBitsPerLetter() -> int:
    bits = 7
    return bits


def getLongestWord() -> int:
    """With its extra row and column, a longer one would need a second deck."""
    letters = 5
    return letters


def writeBits(word: str) -> Faces:
    """Return a row of bits for each letter."""
    rows = []
    for letter in word:
        digits = format(ord(letter), "b").zfill(getBitsPerLetter())
        rows.append([digit == "1" for digit in digits])
    return rows


def readLetter(row: list[bool]) -> str:
    """A code that stands for no letter or sign reads as a small box."""
    code = 0
    for bit in row[: getBitsPerLetter()]:
        code = 2 * code + (1 if bit else 0)
    return chr(code) if chr(code).isprintable() else "\u25a1"


def readWord(faces: Faces, length: int) -> str:
    return "".join([readLetter(row) for row in faces[:length]])


def refuseLetter(word: str, letter: str) -> str:
    """Why the letter can't be added to the word; "" if it can."""
    if not letter.isascii():
        return f"{letter} doesn't fit in 7 bits. Use A to Z, digits or signs."
    if len(word) == getLongestWord():
        return "Five letters is the most that one deck can hold."
    return ""
