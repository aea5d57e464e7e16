"""The geometry of a set of cells, such as a piece."""

Cell = tuple[int, int]  # row and column
Cells = frozenset[Cell]

BLOCKS_IN_PIECE = 4
PICTURES = {
    "I": "####",
    "J": "#../###",
    "L": "..#/###",
    "O": "##/##",
    "S": ".##/##.",
    "T": ".#./###",
    "Z": "##./.##",
}


def shift(cells: Cells, drow: int, dcol: int) -> Cells:
    return frozenset((row + drow, col + dcol) for row, col in cells)


def getTop(cells: Cells) -> int:
    return min(row for row, _ in cells)


def getBottom(cells: Cells) -> int:
    return max(row for row, _ in cells)


def getLeft(cells: Cells) -> int:
    return min(col for _, col in cells)


def getForm(cells: Cells) -> Cells:
    """Move cells to the top left corner, so that pieces can be compared wherever they are."""
    return shift(cells, -getTop(cells), -getLeft(cells))


def turn(cells: Cells, times: int = 1) -> Cells:
    """Return the form after some quarter turns counterclockwise."""
    for _ in range(times):
        cells = frozenset((-col, row) for row, col in cells)
    return getForm(cells)


def turnInPlace(piece: Cells) -> Cells:
    """Turn a piece about its center, as the tutorial does."""
    height = getBottom(piece) - getTop(piece) + 1
    width = len({col for _, col in piece})
    drop = height // 2 - width // 2
    return shift(turn(piece), getTop(piece) + drop, getLeft(piece) - drop)


def splitUp(cells: Cells) -> list[Cells]:
    """Split cells into the groups that touch along their sides."""
    groups = []
    left = set(cells)
    while left:
        group = [left.pop()]
        for row, col in group:  # the list grows as this goes through it
            beside = left & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
            left -= beside
            group += beside
        groups.append(frozenset(group))
    return groups


def listForms(cells: Cells) -> list[Cells]:
    """List a piece's different forms, starting with its present one."""
    return list(dict.fromkeys(turn(cells, times) for times in range(4)))


def readPicture(picture: str) -> Cells:
    rows = enumerate(picture.split("/"))
    return frozenset((row, col) for row, marks in rows for col, m in enumerate(marks) if m == "#")


LETTERS = {form: name for name, each in PICTURES.items() for form in listForms(readPicture(each))}


def getLetter(piece: Cells) -> str:
    """Return the letter that a piece looks like, or "odd" if it is none of the seven."""
    return LETTERS.get(getForm(piece), "odd")
