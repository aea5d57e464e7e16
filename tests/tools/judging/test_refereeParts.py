"""The referees' smaller parts, each on its own."""

from types import SimpleNamespace

import pytest

from hw.tools.judging import attempts, checks
from hw.tools.judging.checks import Seen
from hw.tools.judging.harness.shapes import Shape
from hw.tools.judging.judges.scorecard import Scorecard
from hw.tools.judging.judges.solitaire import kinds
from hw.tools.judging.judges.solitaire.kinds import Wrong
from hw.tools.judging.judges.solitaire.position import DECK, DISCARD, UNKNOWN, Position
from hw.tools.judging.judges.tetris.cells import shift
from hw.tools.judging.judges.tetris.gameOver import listRestarts
from hw.tools.judging.judges.tetris.landings import LandingReferee, TopReached, findFallenPiece
from hw.tools.judging.judges.tetris.score import ScoreWatcher, readNumbers
from hw.tools.judging.messages import CheckResult, Evidence, Judgment, Symptom
from hw.tools.judging.runner import Run
from hw.tools.judging.verdicts import Verdict
from tests.helpers import cards

SQUARE = frozenset({(0, 1), (0, 2), (1, 1), (1, 2)})


def showing(*texts):
    return [Shape("text", (0, 0, 0, 0), "", text) for text in texts]


def testNumbersAreToldApartByTheirWords():
    shapes = showing("Score: 1,200  Lines 3", "01:05", "7 points", "-2.5", "9", "hw6-4")
    assert readNumbers([*shapes, Shape("line", (0, 0, 0, 0), "", "5")]) == {
        **{("score", 0): 1200, ("line", 0): 3, ("point", 0): 7},
        **{("", 0): -2.5, ("", 1): 9, ("hw", 0): 6, ("", 2): 4},
    }


def followScore(first, *events):
    """Each event is the size of a clear, or 0 for a landing, and the text after it."""
    shown, fails = showing(first), []
    watcher = SimpleNamespace(controller=SimpleNamespace(look=lambda: shown), seen=set())
    watcher.noteBroken = watcher.noteFail = lambda _, what: fails.append(what)
    score = ScoreWatcher(watcher)
    score.begin()
    for size, text in events:
        before, shown = shown, showing(text)
        score.checkClear(size, before, mayWait=False) if size else score.checkLanding(before)
    return " ".join(fails), watcher.seen


@pytest.mark.parametrize(
    "first, events, words",
    [
        ("", [(2, "Score 4"), (1, "Score 5"), (0, "Score 5")], ""),
        ("Score 0", [(4, "Score 16"), (4, "Score 32"), (2, "Score 36"), (1, "Score 38")], ""),
        ("Score 0", [(4, "Score 16"), (4, "Score 32"), (1, "Score 33"), (2, "Score 41")], "8,"),
        ("Score 0", [(2, "Score 4"), (2, "Score 4")], "scored 0, and not 4"),
        ("Score 0", [(2, "Score 4"), (0, "Score 3")], "went down"),
        ("Score 1", [(2, "Score 5")], "doesn't start at 0"),
        ("Rows 0", [(1, "Rows 1"), (2, "Rows 3")], ""),  # the score may only show at the end
        ("Level 1", [(1, "Level 2"), (0, "Level 1")], ""),
        ("Level 1", [(1, "Level 2"), (1, "Level 2")], ""),
    ],
)
def testTheScoreIsTheNumberThatGainsEachSquare(first, events, words):
    fails, _ = followScore(first, *events)
    assert words in fails
    assert bool(fails) == bool(words)


def testWhatAScoreHasShown():
    assert followScore("0", (1, "1"))[1] == set()
    assert followScore("0", (2, "4"))[1] == {Seen.SCORE_OF_SEVERAL}
    assert followScore("0", (1, "1"), (1, "2"))[1] == {Seen.LATER_SCORE}


@pytest.mark.parametrize("rows, cols, isFound", [(1, 0, 1), (2, 0, 1), (3, 0, 0), (1, 1, 0)])
def testAPieceIsKnownByFallingOneRowOrTwo(rows, cols, isFound):
    floor = frozenset({(9, 1), (9, 2)})
    fallen = shift(SQUARE, rows, cols)
    assert findFallenPiece(SQUARE | floor, fallen | floor) == (fallen if isFound else None)
    assert findFallenPiece(floor, shift(floor, 1, 0)) is None


@pytest.mark.parametrize(
    "cell, isHigh",
    [((3, 1), True), ((3, 8), True), ((4, 1), False), ((0, 0), False), ((0, 9), False)],
)
def testOnlyBlocksAwayFromTheWallsMayEndAGame(cell, isHigh):
    referee = SimpleNamespace(settled={cell}, still=set(), safeRow=4, getPileTop=lambda: 15)
    referee.board = SimpleNamespace(cols=10)
    try:
        LandingReferee.raiseIfHigh(referee)
    except TopReached:
        assert isHigh
    else:
        assert not isHigh


@pytest.mark.parametrize(
    "text, keys",
    [
        ("Game over. Press P for a prize", ["r"]),
        ("Press N for a new game", ["r", "n", "N"]),
        ("Hit the <Enter> key to retry, or type any key", ["r", "Return", "space"]),
        ("Click to play again", ["r", (150, 150)]),
    ],
)
def testTheWaysToStartAgainAreThoseThatTheWindowNames(text, keys):
    shapes = [*showing(text), Shape("image", (0, 0, 0, 0), "", "press x to restart")]
    controller = SimpleNamespace(look=lambda: shapes, press=print, click=print)
    referee = SimpleNamespace(controller=controller, listClicksOn=lambda _: [])
    assert [way.args[0] for way in listRestarts(referee)] == keys


@pytest.fixture
def position():
    """The first pile has no hidden card, and the last is empty."""
    position = Position.__new__(Position)
    position.faceUp = [cards(each) for each in ["KS", "9S 8H", "9C", "2D", "QH", "3S", ""]]
    position.faceDown = [[], *[[UNKNOWN] for _ in range(5)], []]
    position.foundations = [[], cards("AD"), [], []]
    position.discardPile, position.deck, position.stuck = cards("AS"), [UNKNOWN], set()
    return position


def pile(index):
    return "pile", index


def testEachLegalMoveAndItsKind(position):
    found = {
        move: (kinds.nameSource(position, move), kinds.isRequired(position, move))
        + (kinds.isProgress(position, move),)
        for move in position.listMoves()
    }
    assert found == {
        (pile(0), 1, pile(6)): ("a card", False, False),
        (pile(1), 1, pile(2)): ("a card", True, False),
        (pile(3), 1, ("foundation", 1)): ("a card", True, True),
        (pile(3), 1, pile(5)): ("a card", True, True),
        (pile(4), 1, pile(0)): ("a card", True, True),
        (DISCARD, 1, ("foundation", 3)): ("a discard", True, True),
        (DISCARD, 1, pile(3)): ("a discard", True, True),
    }


@pytest.mark.parametrize(
    "run, onto, wrong",
    [
        ("8H", "9S", None),
        ("8H", "9D", Wrong.COLOR),
        ("8H", "9H", Wrong.SAME_SUIT),
        ("8H", "XH", None),  # it breaks two rules
        ("8H", "XS", Wrong.JUST_TOO_LOW),
        ("8H", "JS", Wrong.TOO_LOW),
        ("8H", "8S", Wrong.SAME_RANK),
        ("8H", "7S", Wrong.JUST_TOO_HIGH),
        ("8H", "6S", Wrong.TOO_HIGH),
        ("9C 8H", "9S", Wrong.WRONG_END),
        ("QH", "", Wrong.QUEEN_ON_EMPTY_PILE),
        ("JH", "", Wrong.EMPTY_PILE),
    ],
)
def testWhatIsWrongWithAMoveToAPile(run, onto, wrong):
    assert kinds.findPileFault(cards(run), cards(onto)) is wrong


@pytest.mark.parametrize(
    "run, index, wrong",
    [
        ("2D", 1, None),
        ("3D", 1, Wrong.OUT_OF_TURN),
        ("2H", 2, Wrong.NOT_AN_ACE),
        ("2H", 1, Wrong.SUIT),
        ("3H", 1, None),
        ("2D AS", 1, Wrong.COVERED),
        ("2D AS", 0, None),
        ("3D 2S", 1, None),
    ],
)
def testWhatIsWrongWithAMoveToAFoundation(position, run, index, wrong):
    assert kinds.findFoundationFault(position, cards(run), ("foundation", index)) is wrong


def testOnlyOneCardIsTriedOnTheDeckAndNoneOnItsOwnPile(position):
    moves = [move for _, move in kinds.listIllegalMoves(position)]
    assert {count for _, count, target in moves if target == DECK} == {1}
    assert {count for _, count, target in moves if target == DISCARD} == {1, 2}
    assert [move for move in moves if move[0] == move[2]] == []


def testAFailOutweighsAPassAndAPassADoubt():
    card = Scorecard({})
    for verdict, note, kept in [("unsure", "a", "a"), ("pass", "b", "b"), ("unsure", "c", "b")]:
        card.note(checks.fits, CheckResult(Verdict(verdict), note))
        assert card.results["fits"].note == kept
    for verdict, note in [("fail", "d"), ("fail", "e"), ("pass", "f")]:
        card.note(checks.fits, CheckResult(Verdict(verdict), note))
        assert card.results["fits"].note == "d"


@pytest.mark.parametrize(
    "check, symptom, wasPlayed, isLoose, lacks, doubt",
    [
        ("survives", Symptom.CRASH, False, False, "missing", "ran without"),
        ("turns", Symptom.PICTURE, False, False, "missing", ""),
        ("turns", Symptom.PICTURE, True, False, "refused", ""),
        ("turns", Symptom.PICTURE, False, False, "refused", "wasn't allowed"),
        ("quiet", Symptom.PRINT, True, False, "refused", "wasn't allowed"),
        ("survives", Symptom.CRASH, False, True, "wanted", "wasn't given"),
        ("survives", Symptom.CRASH, False, False, "wanted", ""),
    ],
)
def testWhenWhatAProgramLackedExcusesAFail(check, symptom, wasPlayed, isLoose, lacks, doubt):
    evidence = Evidence([], symptom)
    run = Run(None, 0, "", [], [], [])._replace(**{lacks: ["x"]})
    again = attempts.Attempt(run, Judgment(reproduced=evidence), None)
    found = attempts.findDoubt(check, evidence, again, wasPlayed, isLoose)
    assert doubt in found
    assert bool(found) == bool(doubt)
