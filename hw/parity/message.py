"""A word as rows of bits: each letter is its 7-bit ASCII code, as in a file.

A face-up card is a 1. The first bit of a row counts most.
"""

from hw.parity.rules import Faces


def getBitsPerLetter() -> int:
    bits = 7
    return bits


def getLongestWord() -> int:
    """Return the most letters that one deck can hold, with the extra cards."""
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
    """Return the letter for a row of bits, or a small box if it has none."""
    code = 0
    for bit in row[: getBitsPerLetter()]:
        code = 2 * code + (1 if bit else 0)
    return chr(code) if chr(code).isprintable() else "\u25a1"


def readWord(faces: Faces, length: int) -> str:
    return "".join([readLetter(row) for row in faces[:length]])


def refuseLetter(word: str, letter: str) -> str:
    """Say why a letter can't be added to the word, or return "" if it can."""
    if not letter.isascii():
        return f"{letter} doesn't fit in 7 bits. Use A to Z, digits or signs."
    if len(word) == getLongestWord():
        return "Five letters is the most that one deck can hold."
    return ""
