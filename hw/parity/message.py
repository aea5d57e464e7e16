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
    powers = [2**power for power in range(getBitsPerLetter())][::-1]
    return [[ord(letter) // p % 2 == 1 for p in powers] for letter in word]


def readLetter(row: list[bool]) -> str:
    """A code that stands for no letter or sign reads as a small box."""
    code = 0
    for bit in row[: getBitsPerLetter()]:
        code = 2 * code + bit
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
