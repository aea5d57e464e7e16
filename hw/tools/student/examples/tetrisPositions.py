"""Positions in a game of Tetris, for its checks. They fit a board of any size."""

from collections.abc import Iterable, Iterator
from typing import Any

from hw.answers.hw6c import makePiece, turnCounterclockwise
from hw.tetris.fields import Piece
from hw.tools.student.checker.gameTrial import Events, GameTrial, makeKeyEvent, sendEvents
from hw.tools.student.values import isSameLoosely, showValue

Cell = tuple[int, int]

PIECE_FIELDS = ["fallingPiece", "fallingPieceColor", "fallingPieceRow", "fallingPieceCol"]
STATE_FIELDS = [*PIECE_FIELDS, "board", "score", "isGameOver", "isPaused", "tetrisPieces"]
PICTURES = {
    "I": ["####"],
    "J": ["#..", "###"],
    "L": ["..#", "###"],
    "O": ["##", "##"],
    "S": [".##", "##."],
    "T": [".#.", "###"],
    "Z": ["##.", ".##"],
}
LETTERS = list(PICTURES)
PIECES = [makePiece(picture) for picture in PICTURES.values()]
STEPS = {"left": (0, -1), "right": (0, 1), "down": (1, 0)}
OPEN_ROW, OPEN_COL = 4, 2  # every piece has room to move and turn here


def showPiece(piece: Any) -> str:
    """Write a piece as its picture, such as ['#..', '###'], if it is a 2d list at all."""
    try:
        return str(["".join("#" if cell else "." for cell in row) for row in piece])
    except TypeError:
        return showValue(piece)


def describePiece(data: Any) -> str:
    row, col = data.fallingPieceRow, data.fallingPieceCol
    return f"the piece {showPiece(data.fallingPiece)} at row {row}, column {col}"


def listForms(letters: Iterable[str] = LETTERS) -> Iterator[tuple[str, Piece]]:
    """List each different way that these pieces can be turned."""
    for letter in letters:
        piece = PIECES[LETTERS.index(letter)]
        forms = []
        while piece not in forms:
            forms.append(piece)
            yield letter, piece
            piece = turnCounterclockwise(piece)


def makePosition(
    trial: GameTrial,
    letter: str,
    corner: Cell = (OPEN_ROW, OPEN_COL),
    blocks: Iterable[Cell] = (),
    form: Piece | None = None,
) -> Any:
    """Make the data of a game with this piece falling, and say so in trial.given."""
    data = trial.makeData()
    index = LETTERS.index(letter)
    data.board = [[data.emptyColor] * data.cols for _ in range(data.rows)]
    data.fallingPiece = [list(row) for row in form or PIECES[index]]
    data.fallingPieceColor = data.tetrisPieceColors[index]
    data.fallingPieceRow, data.fallingPieceCol = corner
    data.score = 0
    data.isGameOver = False
    data.isPaused = False
    blocks = list(blocks)
    for row, col in blocks:
        data.board[row][col] = data.tetrisPieceColors[index - 1]
    board = f"blocks at {showValue(blocks)}" if blocks else "an empty board"
    trial.given = f"{describePiece(data)}, and {board}"
    return data


def isInPlay(trial: GameTrial, settings: dict[str, Any], data: Any) -> bool:
    """Whether Down or a tick makes the piece fall. Each is sent alone, as Down may end a title."""
    events: Events = [("keyFn", (makeKeyEvent("Down"),)), ("stepFn", ())]
    row = getattr(data, "fallingPieceRow", None)
    afters = [sendEvents(settings, data, [event]) for event in events]
    return row is not None and any(after.fallingPieceRow != row for after in afters)


def getBoardSize(trial: GameTrial) -> tuple[int, int]:
    data = trial.getStart().data
    return data.rows, data.cols


def listPositions(trial: GameTrial) -> Iterator[Any]:
    """List every form of every piece: in the open, at and over each edge, and by a block.

    Many of them are not legal.
    """
    rows, cols = getBoardSize(trial)
    for letter, form in listForms():
        lastRow, lastCol = rows - len(form), cols - len(form[0])
        corners = [(OPEN_ROW, col) for col in [OPEN_COL, 0, lastCol, -1, lastCol + 1]]
        corners += [(row, OPEN_COL) for row in [0, lastRow, -1, lastRow + 1]]
        corners += [(0, 0), (1, lastCol), (lastRow, 0), (lastRow, lastCol)]
        for corner in corners:
            yield makePosition(trial, letter, corner, form=form)
    for letter, form in listForms("JIS"):
        for row in range(OPEN_ROW - 1, OPEN_ROW + len(form) + 1):
            for col in range(OPEN_COL - 1, OPEN_COL + len(form[0]) + 1):
                yield makePosition(trial, letter, blocks=[(row, col)], form=form)


def listLegalPositions(trial: GameTrial) -> Iterator[Any]:
    return filter(trial.answer.fallingPieceIsLegal, listPositions(trial))


def listLandings(trial: GameTrial) -> Iterator[Any]:
    """List positions where the piece can't fall: on the floor, on a block, and at the top."""
    rows, cols = getBoardSize(trial)
    yield makePosition(trial, "J", (rows - 2, 0))
    yield makePosition(trial, "S", (rows - 3, 1), [(rows - 1, 1)])
    data = makePosition(trial, "I", (rows - 1, 0), [(rows - 1, col) for col in range(4, cols)])
    trial.given = f"{describePiece(data)}, where it completes the bottom row"
    yield data
    middle = cols // 2
    data = makePosition(trial, "I", (1, middle - 2), [(2, middle)])
    for col in range(middle - 2, middle + 2):
        data.board[0][col] = data.fallingPieceColor
    trial.given = f"{describePiece(data)}, and blocks where the next piece will start"
    yield data


def expectPieceAsIn(trial: GameTrial, data: Any, expected: Any, *ignored: str) -> None:
    """Expect the same form at the same place, and then the same state but for ignored fields."""
    pose = [expected.fallingPiece, expected.fallingPieceRow, expected.fallingPieceCol]
    if not isSameLoosely(pose, [data.fallingPiece, data.fallingPieceRow, data.fallingPieceCol]):
        trial.fail(describePiece(expected), describePiece(data))
    trial.expectState(data, expected, *ignored)


def expectNewPiece(trial: GameTrial, data: Any) -> int:
    """Expect any of the game's pieces in its starting place, and return its index."""
    piece = trial.getField(data, "fallingPiece")
    pieces = [*PIECES, *getattr(data, "tetrisPieces", [])[len(PIECES) :]]
    indexes = [index for index, form in enumerate(pieces) if isSameLoosely(form, piece)]
    expected = "data.fallingPiece is one of data.tetrisPieces"
    trial.expect(indexes, expected, f"it is {showPiece(piece)}")
    trial.expectField(data, "fallingPieceRow", 0)
    trial.expectField(data, "fallingPieceCol", data.cols // 2 - len(piece[0]) // 2)
    trial.expectField(data, "fallingPieceColor", data.tetrisPieceColors[indexes[0]])
    return indexes[0]


def expectPlaced(trial: GameTrial, data: Any, expected: Any) -> None:
    """Expect the board of a placed piece. A bonus may give more points than the rows do."""
    trial.expectField(data, "board", expected.board)
    trial.expectOwnRows("data.board", data.board)
    if data.score < expected.score:
        trial.expectField(data, "score", expected.score)


def expectLanded(trial: GameTrial, data: Any, expected: Any) -> None:
    """Expect a placed piece, and then any new one."""
    expectPlaced(trial, data, expected)
    if data.fallingPieceRow != 0:
        trial.fail("a new piece starts in row 0", describePiece(data))
    expectNewPiece(trial, data)
    trial.expectField(data, "isGameOver", not trial.answer.fallingPieceIsLegal(data))
    trial.expectState(data, expected, *PIECE_FIELDS, "score", "isGameOver")
