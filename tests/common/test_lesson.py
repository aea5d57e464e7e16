"""The stacks and queues lesson, given with a clicker's two buttons."""

import random
import re
from importlib import import_module
from itertools import pairwise

import pytest

from hw.common.pages import getQuestions
from hw.menu.games import openGame
from tests.helpers import ROOT, inWindow
from tests.seeing import seeCards, seeRings

PRESSES = 75  # more than either game's lesson takes
PACKAGES = {"war": "hw.war", "idiots-delight": "hw.idiotsDelight"}


@pytest.fixture(params=PACKAGES)
def name(request):
    return request.param


def see(game):
    """Return the screen, once any sliding is over."""
    game.wait(0.5, step=0.5)
    texts = [(s.options["text"], *s.coords) for s in game.shapes if s.kind == "text"]
    return sorted(texts), seeCards(game), seeRings(game)


def giveLesson(game):
    """List the words on the screen after each press."""
    screens = [" ".join(game.texts)]
    for _ in range(PRESSES):
        game.keys("Next")
        screens.append(" ".join(game.texts))
    return screens


def findFirst(screens, pattern):
    return min(i for i, screen in enumerate(screens) if re.search(pattern, screen))


@pytest.mark.parametrize("deal", [1, 2, 14])
def testTheClickerGivesEveryPartAndNoAnswerEarly(start, name, deal):
    screens = giveLesson(start(name, deal=deal))
    answers = import_module(PACKAGES[name] + ".words").getAnswers()
    parts = ["join a pile", "held = ", "look at"]
    for question, answer in zip(getQuestions(), answers, strict=True):
        parts += [question, answer or "compareRank"]
    parts += ["stack of"]
    if name == "war" and deal != 14:  # its opening war takes more presses
        parts += ["Would the game still be fair?", "blue cards"]
    firsts = [findFirst(screens, re.escape(part)) for part in parts]
    assert all(earlier < later for earlier, later in pairwise(firsts))
    lastQuestion = findFirst(screens, "QUESTION 6")
    assert findFirst(screens, "(?i)stack|queue|push|peek") == lastQuestion + 1


def testEachPressShowsSomethingThatStaysAndBackUndoesIt(start, name):
    game, screens = start(name, deal=14), []
    for _ in range(PRESSES):
        screens.append(see(game))
        game.wait(30, step=10)
        assert see(game) == screens[-1]
        game.keys("Next")
        assert see(game) != screens[-1]
    for screen in [*reversed(screens), screens[0]]:
        game.keys("Prior")
        assert see(game) == screen


@pytest.mark.parametrize("seed", range(3))
def testBackUndoesAnyOnePress(start, name, seed):
    game, rng = start(name, deal=seed + 1), random.Random(seed)
    keys = "Next Next Right Right space 1 2 o o r n".split()
    keys += ["e", "w"] if name == "war" else ["h", "u", "y"]
    for key in rng.choices(keys + ["q"], k=60):
        before = see(game)
        game.keys(key)
        if see(game) != before:
            game.keys("Prior")
            assert see(game) == before, key
            game.keys(key)


def testTheQuestionsByMouse(start, name):
    game = start(name, deal=1)
    game.clickText("Questions")
    for number in range(1, 7):
        for _ in range(2):
            assert game.shows(f"QUESTION {number} OF 6")
            game.click(500, 400)
    assert "Rules" in game.texts


def testTheStatusDoesNotRunAheadOfTheOperations(start):
    game = start("idiots-delight", deal=1)
    game.keys("o")
    for _ in range(20):
        game.keys("Right")
        assert not game.shows("Discarded")
        assert not game.shows("Dealt")


def testEachClassIsOnTheScreenInTheDocsAndInTheDiagram(start, name):
    page = (ROOT / "docs/data-structures.md").read_text("utf-8").replace("`", "")
    diagram = (ROOT / "docs/classes.svg").read_text("utf-8")
    game = start(name, deal=1)
    game.keys("q Right Right Right")
    table = game.texts[game.texts.index("Attributes") + 2 :]
    table = table[: table.index("Game") + 3]
    assert len(table) == 3 * {"war": 5, "idiots-delight": 4}[name]
    for title, attributes, operations in zip(table[::3], table[1::3], table[2::3]):
        assert re.search(rf"\| {title} \|.*\| {attributes} \| {operations} \|", page)
        assert f">{attributes}" in diagram
        for operation in operations.split(", "):
            assert f">{operation}(" in diagram


@pytest.mark.parametrize("game", [*PACKAGES, "parity"])
def testAllThatTheClassReadsIsLargeAndFitsOnAProjector(game):
    """At 1024x768, text of size 20 is 18 pixels. Only buttons' labels are smaller."""

    def script(window):
        canvas = window.canvas
        for _ in range(PRESSES):
            window.keys("Next")
            window.root.update_idletasks()
            for item in window.items("text"):
                text, (left, _, right, bottom) = canvas.itemcget(item, "text"), canvas.bbox(item)
                size = -int(canvas.itemcget(item, "font").split()[1])
                isButton = canvas.itemcget(item, "anchor") == "s" and size < 20
                assert size >= 20 or isButton, text
                assert 0 <= left < right <= window.data.width, text
                assert bottom <= 740, text
        yield 0

    inWindow(lambda: openGame(game, deal=None if game == "parity" else 1), script)
