import random

import pytest

from hw.answers import hw6c
from hw.answers.hw6c import makeTestGame
from hw.tetris.bonus.controls import beginPiece
from hw.tetris.bonus.rules import (
    countRowsToFall,
    getFallSeconds,
    getLevel,
    getPose,
    startNextPiece,
    turnWithKicks,
)


@pytest.fixture
def game(start):
    game = start("tetris", isBonus=True)
    setPiece(game, "T")
    return game


def setPiece(game, letter):
    hw6c.startPiece(game.data, "IJLOSTZ".index(letter))
    beginPiece(game.data)


def hasLanded(game):
    return any(color != "blue" for color in game.data.board[-1])


def testPiecesComeInBagsOfSevenFromTheFirst(start):
    data = start("tetris", isBonus=True).data
    for _ in range(5):
        colors = set()
        for _ in range(7):
            colors.add(data.fallingPieceColor)
            startNextPiece(data)
            assert len(data.nextPieces) >= 3
        assert len(colors) == 7


def testHoldWorksOnceAPiece(game):
    data, upcoming = game.data, game.data.nextPieces[0]
    game.keys("c c")
    assert data.fallingPiece == data.tetrisPieces[upcoming]
    game.keys("space c")
    assert data.fallingPieceColor == "green"


def testTheGhostShowsTheLanding(game):
    ghost = [s for s in game.shapes if s.options.get("fill") == "#151b23"]
    assert len(ghost) == 4
    assert countRowsToFall(game.data) == 13


def testBothWaysOfTurning(game):
    before = getPose(game.data)
    game.keys("x")
    assert game.data.fallingPiece == hw6c.makePiece(["#.", "##", "#."])
    game.keys("z")
    assert getPose(game.data) == before


def testWallFloorAndCeilingKicks(start, game):
    wall = start("tetris", scene="wall-turn", isBonus=True)
    wall.keys("Up")
    assert getPose(wall.data)[::3] == ([[True] * 4], 0)
    game.keys("Down " * 13 + "Up")
    assert len(game.data.fallingPiece) == 3
    setPiece(game, "I")
    game.keys("Up")
    assert len(game.data.fallingPiece) == 4
    assert not game.data.isGameOver


def testAKickNeverEntersOrCrossesBlocks():
    rng, turns = random.Random(1), 0
    for _ in range(1500):
        data = makeTestGame(rng.choice("IJLSTZ"))
        cells = hw6c.getFallingCells(data)
        for row in range(5):
            for col in range(10):
                if (row, col) not in cells and rng.random() < 0.4:
                    data.board[row][col] = "red"
        turns += turnWithKicks(data, rng.random() < 0.5)
        assert hw6c.fallingPieceIsLegal(data)
        assert set(cells) & set(hw6c.getFallingCells(data))
    assert 300 < turns < 1400


def testTheLockDelay(game):
    game.keys("Down " * 13)
    game.wait(0.4)
    game.keys("Left")
    game.wait(0.4)
    assert not hasLanded(game)
    game.wait(0.15)
    assert hasLanded(game)


@pytest.mark.parametrize("letter", "ITO")
@pytest.mark.parametrize("keys", ["Up", "x z", "Left Right", "Up Up Up"])
def testSpinningCannotKeepAPieceUp(game, letter, keys):
    setPiece(game, letter)
    game.keys("Down " * 14)
    for _ in range(80):
        if not hasLanded(game):
            game.keys(keys)
            game.wait(0.1, step=0.1)
    assert hasLanded(game)


def testKeyRepeatIsOurOwn(game):
    game.data.fallingPieceCol, times = 0, []
    game.keyDown("Right")
    for milliseconds in range(2, 340, 2):
        col = game.data.fallingPieceCol
        game.wait(0.002, step=0.002)
        if milliseconds % 30 == 0:  # the system's own repeat
            game.keyDown("Right")
        times += [milliseconds] * (game.data.fallingPieceCol - col)
    assert times == pytest.approx([170, 210, 250, 290, 330], abs=2)


def testTheLaterDirectionWinsAndTheEarlierResumes(game):
    game.keyDown("Left"), game.keyDown("Right")
    game.wait(0.5)
    assert game.data.fallingPieceCol == 7
    game.keyUp("Right")
    game.wait(0.5)
    assert game.data.fallingPieceCol == 0


def testLosingFocusPausesAndLetsGo(game):
    game.keyDown("Left"), game.loseFocus()
    assert game.data.isPaused
    game.keys("p")
    game.wait(0.5)
    assert game.data.fallingPieceCol == 3


def testLevelsTheFlashAndTheBestScore(start):
    game = start("tetris", scene="four-rows", isBonus=True)
    data, slow = game.data, getFallSeconds(game.data)

    def countFlashes():
        return sum(s.kind == "rectangle" and s.options["fill"] == "#ffffff" for s in game.shapes)

    data.rowsCleared = 6
    game.keys("space")
    assert getLevel(data) == 2
    assert getFallSeconds(data) < slow
    col = data.fallingPieceCol
    game.keys("Left p")
    game.wait(1, step=0.5)
    assert data.fallingPieceCol == col - 1
    assert countFlashes() == 4
    game.keys("p")
    game.wait(0.3)
    assert countFlashes() == 0
    game.keys("r")
    assert (data.score, data.rowsCleared, data.bestScore) == (0, 0, 16)
    assert data.isBonus


@pytest.mark.parametrize("keys", ["a", "a s", "a s s"])
def testTheComputerPlaysAtTopLevelAndHandsBack(game, keys):
    game.data.rowsCleared = 300
    game.keys(keys)
    game.waitUntil(lambda: game.data.rowsCleared > 304, step=0.03)
    assert not game.data.isGameOver
    game.keys("Left")
    assert not game.data.isComputerOn


@pytest.mark.parametrize("seed", range(2))
def testStormsInBothModes(start, seed):
    game = start("tetris", isBonus=seed % 2 == 1)
    keys = "Left Right Down Up space x z c " * 3 + "b b a s p r question"
    for _ in game.storm(seed, keys):
        data = game.data
        assert data.isGameOver or hw6c.fallingPieceIsLegal(data)
        assert [len(row) for row in data.board] == [10] * 15
        assert all("blue" in row for row in data.board)


def testLeavingBonusModeGivesTheTutorialItsPaceBack(game):
    assert game.data.timerDelay == 16
    game.keys("b")
    assert game.data.timerDelay == 500


def testPointsRiseWithTheLevelThatWasChosen(start):
    game = start("tetris", scene="four-rows", isBonus=True)
    game.keys("l l l l space l")
    assert (getLevel(game.data), game.data.score) == (5, 80)
    assert game.shows("The next game starts at level 6.")
    game.keys("space")
    assert not any(s.options.get("fill") == "#ffffff" for s in game.shapes)
    game.keys("r")
    assert getLevel(game.data) == 6


def testTheComputersScoreIsNobodysBest(game):
    game.clickText("AI Mode")
    game.waitUntil(lambda: game.data.score > 0)
    game.keys("Left space")
    assert game.data.bestScore == 0


def testSteppingOffATowerFallsRowByRow(game):
    for row in game.data.board[4:]:
        row[3:6] = ["red"] * 3
    setPiece(game, "O")
    game.keys("Down Down " + "Left Right " * 8)
    game.wait(0.35)
    game.keys("Right Right")
    game.wait(0.3)
    assert game.data.fallingPieceColor == "pink"
    assert game.data.fallingPieceRow < 5
    assert game.data.board[14][6] == "blue"


def testHeldKeysDoNotCarryTheNextPieceOff(game):
    game.keyDown("Down"), game.keyDown("Left")
    game.wait(0.3)
    game.keys("space")
    before = getPose(game.data)
    game.wait(0.25)
    assert getPose(game.data) == before
    game.wait(0.3)
    assert getPose(game.data)[2] == 0
    assert getPose(game.data)[3] < before[3]
