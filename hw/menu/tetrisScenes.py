"""Tetris positions for graders, which would take minutes to reach by hand."""

from hw.answers.hw6c import startPiece, turnCounterclockwise
from hw.tetris.bonus.controls import beginPiece
from hw.tetris.fields import Data

LETTERS = "IJLOSTZ"  # in the order of data.tetrisPieces

# The lowest rows, the falling piece ("|" is the I on end), and its column.
SCENES = {
    "four-rows": ("OO..TTT... OOSSJTZZL. JSSOJJJZZ. JJJOOIIII. IIIIOLLLT.", "|", 9),
    "split-rows": ("OOSSJTZZL. J.SOJJJZZ. JJJOOIIII. IIII.LLLT.", "|", 9),
    "wall-turn": ("", "|", 0),
    "almost-over": ("...LLJJ... .OOLTJSS.. .OOLTTZSS. " + "I.JJTZZOOL IS.JJZLOOL " * 4, "O", 4),
}


def setUpScene(data: Data, scene: str, isPlain: bool) -> None:
    picture, piece, col = SCENES[scene]
    rows = picture.split()
    for row, letters in enumerate(rows, data.rows - len(rows)):
        for column, letter in enumerate(letters):
            if letter != ".":
                color = data.tetrisPieceColors[LETTERS.index(letter)]
                data.board[row][column] = color
    startPiece(data, LETTERS.index(piece.replace("|", "I")))
    if piece == "|":
        data.fallingPiece = turnCounterclockwise(data.fallingPiece)
    data.fallingPieceCol = col
    if not isPlain:
        beginPiece(data)
