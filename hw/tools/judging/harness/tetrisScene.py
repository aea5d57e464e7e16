"""Sets up one of our Tetris scenes in a student's running game, if it has the tutorial's fields."""

import gc
import tkinter
from types import ModuleType, SimpleNamespace
from typing import Any

from hw.answers.hw6c import startGame
from hw.menu.tetrisScenes import setUpScene
from hw.tools.judging.harness.input import sendKey

FIELDS = (
    "board fallingPiece fallingPieceRow fallingPieceCol tetrisPieces tetrisPieceColors rows cols"
).split()
MOST_TRIES = 200  # new pieces
MIDDLE_ROW = 5  # a piece has room to turn there


class OurGame(SimpleNamespace):
    """The scene in our own game. It has the same fields, but isn't the program's data."""


def findData() -> Any:
    """Find the program's `data`: of all objects, the one with most of the tutorial's fields."""
    things = [
        thing
        for thing in gc.get_objects()
        if type(thing).__dictoffset__
        and hasattr(thing, "__dict__")
        and not isinstance(thing, type | OurGame)
    ]
    return max(things, key=lambda thing: len(vars(thing).keys() & FIELDS))


def toLists(piece: Any) -> list[list[Any]]:
    return [list(row) for row in piece]


def makePieceFall(piece: list[list[bool]], canvas: tkinter.Canvas, program: ModuleType) -> Any:
    """Have the program start and turn pieces until this one falls. Return its data, or None.

    The program does that itself, since it may keep more about a piece than the tutorial does.
    """
    newFallingPiece = vars(program).get("newFallingPiece")
    data = findData()
    for _ in range(MOST_TRIES):
        if toLists(data.fallingPiece) != piece:
            data.fallingPieceRow = MIDDLE_ROW
            sendKey(canvas, "Up")
        if toLists(data.fallingPiece) == piece:
            return data
        if newFallingPiece:
            newFallingPiece(data)
        else:
            sendKey(canvas, "r")
            data = findData()  # a new game may have a new object
    return None


def setUpStudentScene(scene: str, canvas: tkinter.Canvas, program: ModuleType) -> str:
    """Set up a scene and return "", or return why that can't be done."""
    data = findData()
    ours = OurGame()
    startGame(ours)
    if missing := [name for name in FIELDS if name not in vars(data)]:
        return f"it lacks the tutorial's {', '.join(missing)}"
    if [len(row) for row in data.board] != [ours.cols] * ours.rows:
        return f"its board isn't {ours.rows} rows of {ours.cols}"
    if [toLists(piece) for piece in data.tetrisPieces] != ours.tetrisPieces:
        return "its pieces aren't the tutorial's, in their order"

    ours.tetrisPieceColors = data.tetrisPieceColors
    setUpScene(ours, scene, isPlain=True)
    data = makePieceFall(ours.fallingPiece, canvas, program)
    if data is None:
        return "it never made the scene's piece"
    for row, colors in zip(data.board, ours.board):
        row[:] = [own if color == ours.emptyColor else color for own, color in zip(row, colors)]
    data.fallingPieceRow = 0
    data.fallingPieceCol = ours.fallingPieceCol
    return ""
