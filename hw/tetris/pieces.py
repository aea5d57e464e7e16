"""Each of the seven pieces is written as a little picture."""

from typing import TypeAlias

from hw.tetris.fields import Game

Piece: TypeAlias = list[list[bool]]


def makePiece(picture: list[str]) -> Piece:
    """Turn a list of rows such as "##." into a 2d list of booleans."""
    piece = []
    for row in picture:
        piece.append([mark == "#" for mark in row])
    return piece


def initPieces(data: Game) -> None:
    # fmt: off
    iPiece = makePiece(["####"])
    jPiece = makePiece(["#..",
                        "###"])
    lPiece = makePiece(["..#",
                        "###"])
    oPiece = makePiece(["##",
                        "##"])
    sPiece = makePiece([".##",
                        "##."])
    tPiece = makePiece([".#.",
                        "###"])
    zPiece = makePiece(["##.",
                        ".##"])
    data.tetrisPieces = [iPiece, jPiece, lPiece, oPiece, sPiece, tPiece, zPiece]
    data.tetrisPieceColors = ["red", "yellow", "magenta", "pink",
                              "cyan", "green", "orange"]
    # fmt: on
