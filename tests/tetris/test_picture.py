"""What is drawn equals the state: plain, in the full window, and in bonus."""

import random

import pytest

from hw.tetris.bonus.rules import countRowsToFall
from hw.tetris.view import getShades
from tests.seeing import getColorAt

MODES = {"plain": {"isPlain": True}, "full": {}, "bonus": {"isBonus": True}}
EMPTY = {"plain": "blue", "full": "#1632a8", "bonus": "#07090d"}
GHOST = "#151b23"


def seeBoard(game, mode):
    left, top, size = (50, 50, 40) if mode == "plain" else (20, 84, 42)
    return [
        [getColorAt(game, left + (col + 0.5) * size, top + (row + 0.5) * size) for col in range(10)]
        for row in range(15)
    ]


def expectBoard(data, mode):
    def paint(color):
        if color == "blue":
            return EMPTY[mode]
        return color if mode == "plain" else getShades(color)[1]

    board = [[paint(color) for color in row] for row in data.board]
    layers = [(countRowsToFall(data), GHOST)] if mode == "bonus" else []
    for drop, color in [*layers, (0, paint(data.fallingPieceColor))]:
        for row, blocks in enumerate(data.fallingPiece, data.fallingPieceRow):
            for col, isBlock in enumerate(blocks, data.fallingPieceCol):
                if isBlock:
                    board[row + drop][col] = color
    return board


@pytest.mark.parametrize("mode", MODES)
def testSeededPlay(start, mode):
    game = start("tetris", scene="four-rows", **MODES[mode])
    rng, key = random.Random(1), "space"
    for _ in range(60):
        game.keys("r" if game.data.isGameOver else key)
        game.wait(0.3, step=0.3)
        if not game.data.isGameOver:
            assert seeBoard(game, mode) == expectBoard(game.data, mode)
        score = game.data.score
        assert {str(score), f"Score: {score}"} & set(game.texts)
        key = rng.choice("Left Left Right Right Up Up Down space".split())


def testSevenPiecesHaveSevenLooks(start):
    colors = start("tetris").data.tetrisPieceColors
    assert len({getShades(color)[1] for color in colors}) == 7


def testThePreviewAndTheHeldPiece(start):
    game = start("tetris", isBonus=True)
    data = game.data
    game.keys("c space")
    faces = [getShades(color)[1] for color in data.tetrisPieceColors]
    beside = [
        faces.index(s.options["fill"])
        for s in sorted(game.shapes, key=lambda s: s.coords[1])
        if s.coords[0] > 450 and s.options.get("fill") in faces
    ]
    shown = [*data.nextPieces[:3], data.heldPiece]
    assert beside == [index for index in shown for _ in range(4)]


def testTheHeldPieceIsGrayUntilItCanBeSwappedBack(start):
    def seeHeldPiece():
        blocks = [s for s in game.shapes if s.kind == "rectangle" and s.coords[0] > 450]
        return {s.options["fill"] for s in blocks if 356 < s.coords[1] < 470}

    game = start("tetris", isBonus=True)
    game.keys("c")
    assert seeHeldPiece() == {game.data.edgeColor}
    game.keys("space")
    assert seeHeldPiece() == {getShades(game.data.tetrisPieceColors[game.data.heldPiece])[1]}


def testTheFiguresOfBonusMode(start):
    game = start("tetris", scene="four-rows", isBonus=True)
    game.keys("space")
    names = ["Score", "Rows", "Level"]
    values = [game.texts[game.texts.index(name) + 1] for name in names]
    assert values == ["16", "4", "1"]
