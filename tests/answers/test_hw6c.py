"""The plain answer. test_picture.py plays it too."""

import pytest

import eventBasedAnimation
from hw.answers import hw6c
from hw.answers.hw6c import startPiece
from hw.menu.games import openGame
from hw.tetris.bonus.rules import getPose
from hw.tetris.words import getMoveKeys
from tests.helpers import inWindow

both = pytest.mark.parametrize("isPlain", [True, False])


def testTheTutorialsHandlersGoStraightToRun(monkeypatch):
    given = {}
    monkeypatch.setattr(eventBasedAnimation, "run", given.update)
    hw6c.playTetris()
    assert given == dict(
        initFn=hw6c.init,
        keyFn=hw6c.keyPressed,
        stepFn=hw6c.timerFired,
        drawFn=hw6c.redrawAll,
        width=500,
        height=700,
    )


@both
def testEachKeyDoesWhatHelpSays(start, isPlain):
    moves = {"left": (2, 3, 2), "right": (2, 5, 2), "down": (3, 4, 2)}
    moves |= {"turn": (2, 4, 3)}
    for key, move, _ in getMoveKeys(isBonus=False):
        game = start("tetris", isPlain=isPlain)
        startPiece(game.data, 5)
        game.tick(2)
        game.keys(key if key == "space" else key.title())
        piece, _, row, col = getPose(game.data)
        if move == "drop":
            assert row == 0
            assert game.data.board[14][4:7] == ["green"] * 3
        else:
            assert (row, col, len(piece)) == moves[move]


def testPauseGameOverAndRestart(start):
    game = start("tetris", isPlain=True)
    before = getPose(game.data)
    game.keys("P Left Up space")
    game.tick(3)
    assert getPose(game.data) == before
    assert game.shows("Paused")
    game.keys("p")
    game.tick(400)
    assert game.shows("Game over")
    assert not game.shows("Paused")
    before = game.shapes
    game.keys("Left Up Down space p")
    game.tick()
    assert game.shapes == before
    assert not game.data.isPaused
    game.keys("R")
    assert game.data.board == [["blue"] * 10] * 15
    assert not game.shows("over")


@both
def testASceneWaitsForTheFirstKey(start, isPlain):
    game = start("tetris", scene="almost-over", isPlain=isPlain)
    game.keys("Alt_L")
    game.tick(50)
    assert game.data.fallingPieceRow == 0
    assert not game.data.isGameOver
    game.keys("x")
    game.tick(50)
    assert game.shows("Game over")


def testAFrameKeepsTheOrangePieceFromTheOrangeMargin(start):
    shapes = start("tetris", isPlain=True).shapes
    (frame,) = [s for s in shapes if tuple(s.coords) == (50, 50, 450, 650)]
    assert frame.options["outline"] == "black"
    assert frame.options["width"] > 10


def testAWholeGameInARealWindow(capfd):
    def script(window):
        assert "waiting" in window.root.title()
        window.keys("space")
        assert window.shows("Score: 16")
        assert window.root.title() == "Tetris"
        window.data.timerDelay = 1
        yield lambda: window.shows("Game over")

    inWindow(lambda: openGame("tetris", scene="four-rows", isPlain=True), script)
    assert capfd.readouterr() == ("", "")
