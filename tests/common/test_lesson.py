"""The stacks and queues lesson, given with a clicker's two buttons."""

import random
import re
from importlib import import_module
from itertools import pairwise
from statistics import quantiles

import pytest

from hw.common.pages import getQuestions
from hw.menu.games import openGame
from hw.tools.upkeep.simulating.playouts import playWarDeal
from hw.war import experiment
from tests.helpers import ROOT, cards, inWindow
from tests.seeing import seeCards, seeRings

PACKAGES = {"war": "hw.war.lesson", "idiots-delight": "hw.idiotsDelight.words"}


@pytest.fixture(params=PACKAGES)
def name(request):
    return request.param


@pytest.fixture(autouse=True)
def shortExperiment(monkeypatch, request):
    if request.function is not testTheExperimentsFiguresBearOutItsConclusion:
        monkeypatch.setattr(experiment, "getTrialCount", lambda: 2)


def isAtLastPage(data):
    return data.page == data.lastPage


def see(game):
    """Return the screen, once any sliding is over."""
    game.wait(0.5, step=0.5)
    texts = [(s.options["text"], *s.coords) for s in game.shapes if s.kind == "text"]
    return sorted(texts), seeCards(game), seeRings(game)


def giveLesson(game):
    """List the words on the screen after each press."""
    screens = [" ".join(game.texts)]
    while not isAtLastPage(game.data):
        assert len(screens) < 90
        game.keys("Next")
        screens.append(" ".join(game.texts))
    return screens


def findFirst(screens, pattern):
    return min(i for i, screen in enumerate(screens) if re.search(pattern, screen))


@pytest.mark.parametrize("deal", [1, 2, 14])
def testTheClickerGivesEveryPartAndNoAnswerEarly(start, name, deal):
    screens = giveLesson(start(name, deal=deal))
    answers = import_module(PACKAGES[name]).getAnswers()
    parts = ["How should we keep a pile?"]
    parts += ["A tie means war!", "10 cards."] if name == "war" else []
    parts += ["join a pile", "held = ", "look at", "Compare the two cards"]
    for question, answer in zip(getQuestions(), answers, strict=True):
        parts += [question, answer or "compareRank"]
    parts += ["stack of"]
    if name == "war":
        parts += ["Would the game still be fair?", "blue cards", "plays a card just won"]
        parts += ["After 26 rounds", "Fairness", "WHAT WE LEARNED"]
    else:
        parts += ["Press PgDn to go on to War."]
    assert all("PgDn" in screen for screen in screens[:-1])
    firsts = [findFirst(screens, re.escape(part)) for part in parts]
    assert all(earlier < later for earlier, later in pairwise(firsts))
    numbers = [int(re.search(r"Part (\d+) of 10", screen)[1]) for screen in screens[1:]]
    assert numbers == sorted(numbers)
    assert set(numbers) == ({*range(5, 11)} if name == "war" else {1, 2, 3, 4})
    assert "Part" not in screens[0]
    lastQuestion = findFirst(screens, "QUESTION 6")
    assert findFirst(screens, "(?i)stack|queue|push|peek") == lastQuestion + 1


def testEachPressOfTheWholeStoryShowsSomethingThatStaysAndBackUndoesIt(start):
    game, screens = start("idiots-delight", deal=1, isKept=True), []
    while not game.shows("WHAT WE LEARNED"):
        screens.append(see(game))
        game.wait(30, step=10)
        assert see(game) == screens[-1]
        game.keys("Next")
        assert see(game) != screens[-1]
    assert game.data.windowTitle == "War"
    end = see(game)
    game.keys("Next Next")
    assert see(game) == end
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


def testADealWithNoWarGivesWayToOneThatHasOne(start):
    game = start("war", deal=1)
    game.data.piles = [cards("AS KS QS JS XS"), cards("2S 3S 4S 5S")]
    screens = giveLesson(game)
    assert "Deal 2," in screens[findFirst(screens, "A tie means war!")]


def testTheExperimentsFiguresBearOutItsConclusion(start):
    game = start("war", deal=1)
    game.keys("o o w e Next")
    assert not game.shows("still fair")
    while experiment.needsTrials(game.data):
        experiment.addTrial(game.data)
    game.tick()
    assert game.shows("each player wins about half of the deals")
    example = experiment.getTypicalDeal()
    seen = [stacks[2] for _, stacks in game.data.trials]
    low, _, high = quantiles(seen)
    assert low < seen[example - 1] < high
    first = game.texts.index("Queues")
    assert game.texts[first : first + 10] == ("Queues 50% 50% 230 52 Stacks 49% 51% 314 14".split())
    for deal in range(1, 6):
        results = [playWarDeal(deal, isStack) for isStack in [False, True]]
        assert [(result["result"], result["rounds"]) for result in results] == [
            trial[:2] for trial in game.data.trials[deal - 1]
        ]


@pytest.mark.parametrize(
    "keys, kind", [("o o n", "queue"), ("o o w n", "stack"), ("o o w w r", "queue")]
)
def testANewDealKeepsTheKindOfPile(start, keys, kind):
    game = start("war", deal=1)
    game.keys(keys)
    assert game.texts.count(f"{kind} of 26") == 2


@pytest.mark.parametrize("key", ["Next", "Right", "space"])
def testAnyKeyLeadsFromTheLastAnswerToTheNamedPiles(start, name, key):
    game = start(name, deal=1)
    game.keys("Next Next o q " + f"{key} " * 12)
    assert game.shows("Part 8 of 10" if name == "war" else "Part 4 of 10")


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
    rows = {}
    for shape in game.shapes:
        isCell = shape.options.get("font") == ("Helvetica", -24, "normal")
        if isCell and shape.options["anchor"] == "nw":
            rows.setdefault(shape.coords[1], []).append(shape.options["text"])
    assert len(rows) == {"war": 5, "idiots-delight": 4}[name]
    for title, attributes, operations in rows.values():
        assert re.search(rf"\| {title} \|.*\| {attributes} \| {operations} \|", page)
        assert f">{attributes}" in diagram
        for operation in operations.split(", "):
            assert f">{operation}(" in diagram


@pytest.mark.parametrize("game", ["idiots-delight", "parity"])
def testAllThatTheClassReadsIsLargeAndFitsOnAProjector(game):
    """At 1024x768, text of size 20 is 18 pixels. Only buttons' labels are smaller."""

    def script(window):
        canvas = window.canvas
        while not window.shows("WHAT WE LEARNED"):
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
