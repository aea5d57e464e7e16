"""A Tetris game in progress is never lost."""

import json

import pytest

from hw.menu import tetrisScenes


def see(game):
    data = game.data
    piece = (data.fallingPiece, data.fallingPieceRow, data.fallingPieceCol)
    return repr((data.board, piece, data.score, data.nextPieces, data.heldPiece, data.canHold))


def scoreSixteen(game):
    tetrisScenes.setUpScene(game.data, "four-rows", isPlain=not game.data.isBonus)
    game.keys("space Left Up c")
    assert game.data.score == 16


@pytest.mark.parametrize("mode", ["", "b"])
@pytest.mark.parametrize("leaving", ["p", "", "r", "r r"])
def testAGameComesBackPaused(kept, mode, leaving):
    game = kept("tetris", isBonus=mode == "b")
    scoreSixteen(game)
    before = see(game)
    game.keys(leaving)
    if leaving != "p":  # a paused game is safe even from a kill
        game.quit()
    game = kept("tetris")
    game.wait(2, step=0.5)
    assert see(game) == before
    assert game.shows("Paused")
    assert game.shows("NEXT") == (mode == "b")
    game.keys("p space")
    assert see(game) != before


@pytest.mark.parametrize("mode", ["", "b"])
@pytest.mark.parametrize("slip", ["r u", "^n ^z", "r space space r u", "r" + " space" * 20 + " u"])
def testARestartCanBeTakenBack(start, home, mode, slip):
    game = start("tetris")
    game.keys(mode)
    scoreSixteen(game)
    before = see(game)
    *keys, undo = slip.split()
    game.keys(" ".join(keys))
    assert game.shows("Press U to go back")
    game.keys(undo)
    assert see(game) == before
    assert game.shows("Paused")
    assert not home.exists()


def testAGameThatIsOverIsNotResumed(kept):
    game = kept("tetris")
    scoreSixteen(game)
    game.keys("space " * 30)
    assert game.data.isGameOver
    game = kept("tetris")
    assert (game.data.score, game.data.isPaused) == (0, False)


def testASlipOntoAiModeCostsNothing(kept):
    game = kept("tetris")
    game.keys("b a")
    game.wait(0.5)
    game.keys("Left")
    game.wait(1)
    assert not game.data.wasHelped


@pytest.mark.parametrize("keys", ["^minus x ^plus x", "b a x"])
def testAGameThatWasSlowedOrHelpedSetsNoRecordEvenAfterReopening(kept, home, keys):
    game = kept("tetris")
    game.keys("space")
    for key in keys.split():
        game.keys(key)
        game.wait(1 if key == "a" else 0.02)
    game.quit()
    game = kept("tetris")
    game.keys("p")
    game.data.board = [["blue"] * 10 for _ in range(15)]
    scoreSixteen(game)
    assert game.shows("sets no record")
    assert not (home / "records.json").exists()


@pytest.mark.parametrize(
    "change",
    [
        {"board": [["blue"] * 10] * 14},
        {"board": [["plaid"] * 10] * 15},
        {"fallingPiece": [[]]},
        {"fallingPieceRow": 99},
        {"heldPiece": 7},
        {"nextPieces": ["I"]},
        {"score": None},
    ],
)
def testADamagedGameIsKeptAside(kept, home, read, change):
    kept("tetris").keys("space")
    saves = read("tetris")
    saves["games"][0].update(change)
    (home / "tetris.json").write_text(json.dumps(saves))
    assert kept("tetris").shows("tetris.json is damaged")


def testAPausedGameIsWrittenOnceAndAgainOnlyForANewMode(kept, home, read):
    game = kept("tetris")
    game.keys("space p")
    (home / "tetris.json").unlink()
    game.wait(2, step=0.5)
    assert not (home / "tetris.json").exists()
    game.keys("b")
    assert read("tetris")["isBonus"]
