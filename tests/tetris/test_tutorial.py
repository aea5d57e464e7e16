"""The tutorial's game."""

from collections import Counter

import pytest

from eventBasedAnimation import drive, run
from hw import playTetris
from hw.answers import hw6c
from hw.tetris import controls, view
from hw.tetris.bonus.rules import getPose
from tests.helpers import inWindow


def countBlocks(data):
    return sum(color != data.emptyColor for row in data.board for color in row)


def testTheCourseStyleTests():
    hw6c.testAll()


def testTheTutorialsFields(start):
    data = start("tetris").data
    assert data.board == [["blue"] * 10] * 15
    assert not data.isBonus
    pictures = [
        "/".join("".join(".#"[cell] for cell in row) for row in piece)
        for piece in data.tetrisPieces
    ]
    assert " ".join(pictures) == ("#### #../### ..#/### ##/## .##/##. .#./### ##./.##")
    assert " ".join(data.tetrisPieceColors) == ("red yellow magenta pink cyan green orange")


def testTheTutorialsHandlersAreAGameByThemselves():
    game = drive(
        lambda: run(
            init=controls.init,
            keyPressed=controls.keyPressed,
            timerFired=hw6c.timerFired,
            redrawAll=view.redrawAll,
        )
    )
    game.tick(500)
    assert "Game over" in game.texts


def testPiecesAreEquallyLikely():
    data, counts = hw6c.makeTestGame("I"), Counter()
    for _ in range(7000):
        hw6c.newFallingPiece(data)
        counts[data.fallingPieceColor] += 1
    assert len(counts) == 7
    assert all(900 < n < 1100 for n in counts.values())


@pytest.mark.parametrize("letter", "IJLOSTZ")
def testFourTurnsGiveBackTheStart(letter):
    data = hw6c.makeTestGame(letter)
    hw6c.moveFallingPiece(data, 5, 0)
    before = getPose(data)
    for _ in range(4):
        hw6c.rotateFallingPiece(data)
    assert getPose(data) == before


@pytest.mark.parametrize("isBonus", [False, True])
@pytest.mark.parametrize("scene, score", [("four-rows", 16), ("split-rows", 4)])
def testRowsScoreTheirSquare(start, scene, score, isBonus):
    game = start("tetris", scene=scene, isBonus=isBonus)
    game.keys("space")
    assert game.data.score == score
    assert str(score) in game.texts


def testNoWallKicks(start):
    game = start("tetris", scene="wall-turn")
    before = getPose(game.data)
    game.keys("Up")
    assert getPose(game.data) == before


def testOnlyTheTimerPlacesAPiece(start):
    game = start("tetris")
    game.keys("Down " * 20)
    assert countBlocks(game.data) == 0
    game.tick()
    assert countBlocks(game.data) == 4


@pytest.mark.parametrize("isBonus", [False, True])
def testNothingMovesWhilePaused(start, isBonus):
    game = start("tetris", isBonus=isBonus)
    before = getPose(game.data)
    game.keys("P Left Up Down space c")
    game.wait(3, step=0.5)
    assert getPose(game.data) == before
    assert game.shows("Paused")
    game.keys("p Left")
    assert getPose(game.data) != before


@pytest.mark.parametrize("isBonus", [False, True])
def testAfterTheEndOnlyRActs(start, isBonus):
    game = start("tetris", scene="almost-over", isBonus=isBonus)
    game.keys("space space space")
    assert game.shows("Game over")
    before = game.shapes
    game.keys("Left Up Down space p a c")
    game.wait(2, step=0.5)
    assert game.shapes == before
    game.keys("R")
    assert countBlocks(game.data) == 0
    assert not game.data.isGameOver


def testAfterTheEndTheNextGameCanBeChosen(start):
    game = start("tetris", scene="almost-over")
    game.keys("space space space")
    board = [row[:] for row in game.data.board]
    for label in ["Bonus mode", "Start level: 1", "?"]:
        game.clickText(label)
    assert game.shows("to go back")
    assert game.data.board == board
    game.clickText("Close")
    game.clickText("Play again")
    assert game.data.isBonus
    assert game.data.firstLevel == 2


@pytest.mark.parametrize("isBonus", [False, True])
def testHoldingSpaceDropsOnePiece(start, isBonus):
    game = start("tetris", isBonus=isBonus)
    for _ in range(6):
        game.keyDown("space")
        game.wait(0.03, step=0.03)
    assert countBlocks(game.data) == 4
    game.keyUp("space")
    game.keys("space")
    assert countBlocks(game.data) == 8


def testInARealWindow(capfd):
    def script(window):
        data = window.data
        col = data.fallingPieceCol
        window.keys("Left Left Right")
        assert data.fallingPieceCol == col - 1
        row = data.fallingPieceRow
        yield lambda: data.fallingPieceRow > row
        window.keys("space b a s")
        yield lambda: data.rowsCleared > 1
        window.send("<FocusOut>")
        assert window.shows("Paused")

    inWindow(playTetris, script)
    assert capfd.readouterr() == ("", "")


def testASpeedThatWasSetOutlastsARestart(start):
    game = start("tetris")
    game.data.timerDelay /= 2
    game.keys("r")
    assert game.data.timerDelay == 250


def testNoRoomToRotate():
    data = hw6c.makeTestGame("T")
    data.board[2][5] = "red"
    hw6c.rotateFallingPiece(data)
    assert hw6c.getFallingCells(data) == hw6c.getFallingCells(hw6c.makeTestGame("T"))


def testFallingPieceIsLegal():
    data = hw6c.makeTestGame("T")
    data.board[0][4] = "red"  # under an empty corner of the T
    assert hw6c.fallingPieceIsLegal(data)
    data.board[0][5] = "red"
    assert not hw6c.fallingPieceIsLegal(data)
