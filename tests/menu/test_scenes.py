import pytest

from hw.answers import hw6
from hw.answers.hw6c import fallingPieceIsLegal
from hw.common.cards import shuffleDeck
from hw.menu import solitaireScenes, tetrisScenes
from hw.menu.games import GAMES
from hw.tools.commands import main
from tests.solitaire.tables import assertSound, getAllMoves


def testHelpListsEveryScene(capsys):
    for game in ["solitaire", "tetris"]:
        with pytest.raises(SystemExit):
            main([game, "--help"])
    output = capsys.readouterr().out
    assert [
        name for name in solitaireScenes.SCENES | tetrisScenes.SCENES if name not in output
    ] == []


@pytest.mark.parametrize("scene", GAMES["solitaire"].scenes.split())
def testASolitaireSceneComesFromItsDeal(start, scene):
    game = start("solitaire", scene=scene)
    data = game.data
    assertSound(data)
    assert getAllMoves(data) != []
    game.keys("u " * data.moveCount)
    assert data.deck[::-1] == shuffleDeck(data.dealNumber)[28:]


def testSolitaireScenesShowWhatTheySay(start):
    def scene(name):
        return start("solitaire", scene=name).data

    assert scene("empty-piles").faceUp.count([]) >= 2
    assert hw6.getDrawMove(scene("empty-deck"))[2] == ("deck", 0)
    assert hw6.countCards(scene("almost-won").faceUp) == 3
    data = scene("king-move")
    assert any(
        count > 1 and hw6.getCards(data, target) == []
        for source, count, target in getAllMoves(data)
        if source[0] == "pile"
    )


@pytest.mark.parametrize("scene", GAMES["tetris"].scenes.split())
def testATetrisSceneIsLegal(start, scene):
    data = start("tetris", scene=scene).data
    assert fallingPieceIsLegal(data)
    assert not data.isGameOver
    assert all("blue" in row for row in data.board)
