from hw.solitaire.computer import weights
from hw.tools.commands import main
from hw.tools.upkeep.simulating import tune


def testItClimbsToTheBestAndIgnoresLuck():
    def play(values):
        wins = 90 - 10 * abs(values["real"] - 6) + (values["luck"] > 3)
        return [{"won": deal < wins, "moves": 150} for deal in range(100)]

    assert tune.search(play, {"real": 3, "luck": 3}) == {"real": 5, "luck": 3}


def testEveryWeightIsFoundAndReachesThePlayer():
    text = tune.PATH.read_text()
    values = tune.readWeights(text)
    assert len(values) == text.count(" = ")
    assert values["deckKing"] == weights.getStepCosts()[1]
    assert tune.writeWeights(text, values) == text
    reckless = tune.writeWeights(text, values | {"highestToSpare": 0})
    games = [[tune.playWith(variant, deal) for deal in range(2, 6)] for variant in [reckless, text]]
    assert games[0] != games[1]


def testTheCommand(capsys):
    before = tune.PATH.read_text()
    assert main(["tune", "--games", "1"]) == 0
    output = capsys.readouterr().out
    assert output.startswith("At first: wins")
    assert "perDraw = " in output
    assert tune.PATH.read_text() == before
