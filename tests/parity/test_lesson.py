from collections import Counter
from itertools import combinations

import pytest

from hw import playParityTrick
from hw.common.boxes import getCenter
from hw.parity import rules
from hw.parity.layout import findSpot, getGridBox, getShowingBox, getSpots
from hw.parity.lesson import tossCoins
from hw.parity.player import getCrossings, judgeTable
from tests.helpers import inWindow
from tests.seeing import seeRings


@pytest.fixture
def game(start):
    return start("parity")


def clickSpots(game, *spots):
    for spot in spots:
        game.clickBox(getShowingBox(game.data, spot))


@pytest.mark.parametrize(
    "count, expected",
    [
        (1, {"oneFlip": 36}),
        (2, {"severalFlips": 630}),
        (3, {"oneFlip": 900, "severalFlips": 7140 - 900}),
        (4, {"nothing": 225, "severalFlips": 58_905 - 225}),
    ],
)
def testEveryWayToFlipOnSixBySix(count, expected):
    faces, verdicts = [tossCoins(5) for _ in range(5)], Counter()
    rules.addParityCards(faces)
    for spots in combinations([divmod(n, 6) for n in range(36)], count):
        flipped = [row[:] for row in faces]
        for spot in spots:
            rules.flipCard(flipped, spot)
        verdict = judgeTable(flipped)
        verdicts[verdict] += 1
        if verdict == "oneFlip":
            assert (getCrossings(flipped)[0] in spots) == (count == 1)
    assert verdicts == expected


def testWatchTheTrick(game):
    before = game.data.faces[0][0]
    clickSpots(game, (0, 0))
    assert game.data.faces[0][0] != before
    game.clickText("Add a row and a column")
    game.keys("Return Return")
    assert game.shows("Flip a card first.")
    clickSpots(game, (1, 1), (5, 2))  # a change of mind
    game.clickText("Let it look")
    assert game.shows("Found it!")
    assert game.shows("row 6, column 3")


def testBeTheMagician(game):
    data = game.data
    game.keys("2")
    data.faces = [[False] * 5 for _ in range(5)]
    clickSpots(game, (1, 0), (1, 2), (1, 4))
    game.keys("Return Return")
    assert game.shows("Row 2 has 3 cards face up, which is odd.")
    clickSpots(game, (0, 0))
    assert game.shows("Turn only the extra cards")
    clickSpots(game, (1, 5), (5, 0), (5, 2), (5, 4))
    game.keys("Return")
    assert game.shows("Column 6 has 1 card face up, which is odd.")
    clickSpots(game, (5, 5))
    game.keys("Return")
    assert not any(shape.kind == "image" for shape in game.shapes)
    game.keys("Return")
    row, col = getCrossings(data.faces)[0]
    clickSpots(game, (row, (col + 1) % 6))
    assert f"Row {row + 1} has" in data.feedback
    assert "even" in data.feedback
    clickSpots(game, (row, col))
    assert game.shows("That's the card!")


@pytest.mark.parametrize(
    "spots, words",
    [
        ([(0, 0), (2, 3)], "Detected, but not located"),
        ([(0, 0), (0, 3)], "column 1, column 4."),
        ([(0, 0), (0, 3), (2, 0)], "row 3, column 4. But that card is the only corner"),
        ([(0, 0), (0, 3), (2, 0), (2, 3), (4, 4)], "can't be detected"),
    ],
)
def testSeveralFlips(game, spots, words):
    game.keys("3 Return Return")
    clickSpots(game, *spots)
    game.keys("Return")
    assert game.shows(words)


def testExplainIsOffUntilAskedForAndCountsFaceUpCards(game):
    game.keys("Return Return")
    clickSpots(game, (2, 2))
    before = Counter(game.texts)
    game.clickText("Explain")
    faces = game.data.faces
    counts = [str(sum(line)) for line in [*faces, *zip(*faces)]]
    added = Counter(game.texts) - before
    assert added["both odd"] == 1
    assert sorted(t for t in added.elements() if t.isdigit()) == sorted(counts)


@pytest.mark.parametrize(
    "keys, size",
    [
        ("f " * 9 + "c " * 30, (1, 25)),
        ("x " * 9 + "r " * 30, (25, 1)),
        ("r r r c", (7, 5)),
        ("f f x x", (3, 3)),
    ],
)
def testAnyGridThatFitsADeckFitsTheWindow(game, keys, size):
    data = game.data
    game.keys(keys + " Return")
    assert (data.rows, data.cols) == size
    _, top, right, bottom = getGridBox(data)
    assert top > 80
    assert right < 720
    assert bottom < 710
    for spot in getSpots(data):
        assert findSpot(data, *getCenter(getShowingBox(data, spot))) == spot


def testByKeyboardInARealWindow(capfd):
    def script(window):
        window.keys("Return Return Down Down Right space e Return")
        yield lambda: window.shows("It is at row 2, column 2")

    inWindow(playParityTrick, script)
    assert capfd.readouterr() == ("", "")


def testTheFlipAndTheAnswerAreTwoSteps(game):
    game.keys("Next Next Next")
    before = [row[:] for row in game.data.faces]
    game.keys("Next")
    assert game.data.faces != before
    assert game.shows("One card is flipped")
    assert seeRings(game) == []
    game.keys("Next")
    assert game.shows("Found it!")


@pytest.mark.parametrize("keys", ["Next " * 6 + "2", "2 e", "3 2"])
def testTheMagiciansCardIsNotGivenAway(game, keys):
    game.keys(keys)
    while not game.shows("Which card was it?"):
        game.keys("Next")
    assert seeRings(game) == seeRings(game, "#e0202f") == []
    assert not game.shows("its count of")
    game.keys("Next")
    assert game.shows("Here it is")
    assert not game.shows("That's the card!")


def testPartThreeHighlightsLinesAndMarksEachFlipOnItsOwnCard(game):
    spots = [(1, 1), (2, 3)]
    game.keys("3 Return Return")
    clickSpots(game, *spots)
    assert game.shows("Will it find them?")
    assert not [s for s in game.shapes if s.options.get("fill") == "#ffcf40" and s.kind != "text"]
    game.keys("Return")
    lines = [s for s in game.shapes if s.kind == "rectangle" and s.options["fill"] == "#ffcf40"]
    assert len(lines) == 4
    dots = [shape.coords for shape in game.shapes if shape.kind == "oval"]
    for spot, (left, top, right, bottom) in zip(spots, dots[:2], strict=True):
        assert findSpot(game.data, left, top) == findSpot(game.data, right, bottom) == spot


def testNoDotAnswersHowAndNoCountAnswersAPrediction(game):
    asked = []
    while not game.shows("WHAT WE LEARNED"):
        game.keys("Next")
        for question in ["How?", "Will it find", "Can the receiver fix", "Which card was it?"]:
            if game.shows(question):
                asked.append(question)
                assert not game.shows("its count of")
                assert not [
                    s
                    for s in game.shapes
                    if s.kind == "rectangle" and s.options["fill"] == "#ffcf40"
                ]
                hasDots = any(shape.kind == "oval" for shape in game.shapes)
                assert hasDots == (question in ["Will it find", "Can the receiver fix"])
    assert len(asked) == 8


def testStorm(game):
    keys = "Return " * 6 + "space Left Down 1 2 3 4 Prior Tab BackSpace e r f c x question"
    for _ in game.storm(1, keys):
        data = game.data
        cards = sum(data.grid, [])
        assert len(set(cards)) == len(cards) == len(sum(data.faces, []))
        if data.stage not in ("layOut", "setExtras", "type"):
            faces = [row[:] for row in data.faces]
            for spot in data.flips:
                rules.flipCard(faces, spot)
            assert rules.getOddLines(faces) == []


def testSeveralFlipsAreNotRingedBeforeTheComputerLooks(game):
    game.keys("3 Return Return")
    clickSpots(game, (1, 1), (2, 2))
    assert "both odd" not in game.texts
    assert seeRings(game, "#e0202f") == []
    game.keys("Return")
    assert "both odd" in game.texts
