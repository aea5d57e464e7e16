"""Parity: whether each row and column has an even number of face-up cards.

`faces` is a 2d list of booleans, True where a card lies face up.
A spot is (row, col). A line is ("row", index) or ("column", index).
"""

from typing import TypeAlias

Faces: TypeAlias = list[list[bool]]
Spot: TypeAlias = tuple[int, int]
Line: TypeAlias = tuple[str, int]


def getLines(faces: Faces) -> list[Line]:
    rows = [("row", index) for index in range(len(faces))]
    return rows + [("column", index) for index in range(len(faces[0]))]


def countFaceUp(faces: Faces, line: Line) -> int:
    kind, index = line
    if kind == "row":
        return faces[index].count(True)
    return [row[index] for row in faces].count(True)


def isOdd(faces: Faces, line: Line) -> bool:
    return countFaceUp(faces, line) % 2 == 1


def getOddLines(faces: Faces) -> list[Line]:
    return [line for line in getLines(faces) if isOdd(faces, line)]


def flipCard(faces: Faces, spot: Spot) -> None:
    row, col = spot
    faces[row][col] = not faces[row][col]


def addParityCards(faces: Faces) -> None:
    """Add a column and a row that make every count even."""
    for index, row in enumerate(faces):
        row.append(isOdd(faces, ("row", index)))
    columns = range(len(faces[0]))
    faces.append([isOdd(faces, ("column", index)) for index in columns])
