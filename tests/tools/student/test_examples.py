"""The checks of the starters' functions, and how the function at fault is found.

These run in the tests' own process. tests/bench/mistakes.py tries hundreds more mistakes.
"""

import ast
import math
import re
from pathlib import Path

import pytest

from hw.tools.judging.confinement.refusals import Refusals
from hw.tools.judging.confinement.workspace import Workspace
from hw.tools.student.checker.ownTests import StudentFile
from hw.tools.student.examples import FUNCTION_CHECKS
from hw.tools.student.examples.chances import FALSE_ALARM, isTooUnlikely
from hw.tools.student.feedback import describeFeedback
from hw.tools.student.progress import readProgress
from hw.tools.student.tutorials import TUTORIALS
from tests.helpers import ROOT, assertAsRecorded
from tests.tools.judging.classroom import BLOCKS, PATIENCE, edit
from tests.tools.student.work import fillIn, getStarter, readAnswer, readSample, writeSteps

TETRIS, SOLITAIRE, PARITY = map(readAnswer, TUTORIALS)
OTHER_TETRIS = fillIn(getStarter("tetris"), readSample("tetrisWithBonuses"))
OTHER_SOLITAIRE = fillIn(getStarter("solitaire"), readSample("solitaireWithUndo"))
OTHER_PARITY = fillIn(getStarter("parity"), readSample("parity"))
OLD_PIECES = """
def makePiece(*picture):
    return [[mark == "#" for mark in row] for row in picture]
def initPieces(data):
    words = "#### #../### ..#/### ##/## .##/##. .#./### ##./.##".split()
    data.tetrisPieces = [makePiece(*word.split("/")) for word in words]
    data.tetrisPieceColors = "red yellow magenta pink cyan green orange".split()
"""
OLD_TETRIS = fillIn(
    fillIn(readSample("version1/hw6c"), TETRIS, TUTORIALS["tetris"].listFunctions()), OLD_PIECES
)


def testEveryFunctionHasACheck():
    for name, tutorial in TUTORIALS.items():
        assert sorted(FUNCTION_CHECKS[name]) == sorted(tutorial.listFunctions())


@pytest.mark.parametrize("text", [BLOCKS, PATIENCE], ids=["blocks", "patience"])
def testAnotherDesignIsNotHeldToTheDocstrings(text):
    assert readProgress("hw6.py", text, ast.parse(text)) is None


RIGHT = {
    "other tetris": OTHER_TETRIS,
    "other solitaire": OTHER_SOLITAIRE,
    "other parity": OTHER_PARITY,
    "five bonuses": (ROOT / "hw/answers/hw6WithBonuses.py").read_text("utf-8"),
    "tetris of 1.2.0": OLD_TETRIS,
    "1.2.0, with makePiece unwritten": fillIn(
        readSample("version1/hw6c"), OLD_TETRIS, ["initPieces", "playTetris", "startGame"]
    ),
    "another board, and points for a drop": edit(
        TETRIS,
        *["15, 10", "20, 12", "40, 50", "30, 40"],
        *["+1, 0):\n        pass", "+1, 0):\n        data.score += 2"],
    ),
    "a helper with another parameter": edit(
        TETRIS,
        "drawCell(canvas, data, ",
        "drawCell(canvas, 0, data, ",
        "def drawCell(canvas, 0",
        "def drawCell(canvas, gap",
    ),  # fmt: skip
}


@pytest.mark.parametrize("name", RIGHT)
def testRightWorkPasses(examine, name):
    assert examine(RIGHT[name]) == []


# Each is the file, the old and the new code, the function at fault, and words that are shown.
WRONG = [
    (TETRIS, "False\n    return True", "False\n        return True", "fallingPieceIsLegal", "True"),
    (TETRIS, "0 <= row < data", "row < data", "fallingPieceIsLegal", "at row -1"),
    (TETRIS, "col < data.cols", "col <= data.cols", "fallingPieceIsLegal", "IndexError"),
    (TETRIS, "[[data.emptyColor] * data.cols for _ in range(fullRows)]",
     "[[data.emptyColor] * data.cols] * fullRows", "removeFullRows", "are the same list"),
    (TETRIS, "fullRows**2", "fullRows", "removeFullRows", "data.score is 7"),
    (TETRIS, "not data.isGameOver and not data.isPaused", "not data.isGameOver", "isFalling", ""),
    (TETRIS, "    if isFalling(data):\n        has", "    if True:\n        has", "timerFired", ""),
    (TETRIS, "        steerFallingPiece(data, key)\n", "        pass\n", "keyPressed", "'Left'"),
    (TETRIS, "len(data.tetrisPieces))", "6)", "newFallingPiece", "'Z' came 0 times"),
    (TETRIS, "data.rows, data.cols = get", "data.rows, data.col = get", "initBoard", "Did you"),
    (TETRIS, "len(oldPiece) // 2 - len(newPiece) // 2", "(len(oldPiece) - len(newPiece)) // 2",
     "rotateFallingPiece", "at row"),
    (TETRIS, "    drawBoard(canvas, data)\n    drawFallingPiece(canvas, data)",
     "    drawFallingPiece(canvas, data)\n    drawBoard(canvas, data)", "redrawAll", "is yellow"),
    (TETRIS, "def drawScore(canvas, data):\n",
     "def drawScore(canvas, data):\n    data.score += 0\n", "drawScore", "it changed data.score"),
    (TETRIS, "window = (0, 0,", "window = (0, 2,", "redrawAll", "nothing is drawn at (0, 0)"),
    (TETRIS, "data.height - margin)", "data.width - margin)", "drawBoard", "to (450, 450)"),
    (SOLITAIRE, "top + data.cardHeight / 2", "top + data.cardHeight / 3", "drawCards", "middle"),
    (SOLITAIRE, " and data.discardPile != []:", ":", "drawCards", "nothing to turn"),
    (TETRIS, "stepFn=timerFired, ", "", "playTetris", "no stepFn"),
    (TETRIS, "    y, half", "    data.shown = text\n    y, half", "drawBanner", "data.shown"),
    (OTHER_TETRIS, "emptyRow(data))\n            count", "data.board[0])\n            count",
     "removeFullRows", ""),
    (OLD_TETRIS, 'mark == "#"', 'mark == "."', "makePiece", ""),
    (SOLITAIRE, "clickTable(data, event.x, event.y)", "pass", "mousePressed", ""),
    (SOLITAIRE, "spots += getSpots", "spots = getSpots", "getAllSpots", "is 52"),
    (SOLITAIRE, ', anchor="nw"', "", "drawCards", "top left corner"),
    (SOLITAIRE, "random.shuffle(cards)", "cards.reverse()", "startGame", "same"),
    (SOLITAIRE, "[[] for _ in getSuits()]", "[[]] * 4", "dealPiles", "are the same list"),
    (SOLITAIRE, "return data.faceUp[index]", "return data.faceUp[index][:]", "getCards", "a copy"),
    (SOLITAIRE, "count == 1 and fitsOnF", "fitsOnF", "isLegalMove", "(3, 'clubs'), (2, 'hearts')"),
    (SOLITAIRE, "if data.deck == [] and", "if data.deck != [] and", "drawCards", "a mark"),
    (SOLITAIRE, 'outline="gold"', 'fill="gold"', "drawSelection", "hides the cards"),
    (SOLITAIRE, "Step = 12, 28", "Step = 12, 40", "initLayout", "19 cards"),
    (OTHER_PARITY, "random.choice(\"SHCD\")", "random.choice(\"SHCDD\")", "draw", "times"),
    (OTHER_PARITY, "if card not in drawn", "if [card] != drawn", "draw", "which has"),
    (PARITY, "random.choice(cardsLeft)", "cardsLeft[round(random.random() * (len(cardsLeft) - 1))]",
     "draw", "times"),
    (OTHER_PARITY, "rows > 0 and cols > 0", "rows * cols > 0", "arrange", "arrange(-2, -2)"),
    (OTHER_PARITY, 'cols <= 52, "invalid', 'cols <= 52, "Invalid', "arrange", "Invalid"),
    (OTHER_PARITY, "def arrange(rows=5, cols=5)", "def arrange(rows=5, cols=4)", "arrange", ""),
    (OTHER_PARITY, "1) <= 52", "1) < 52", "extend", "invalid grid"),
    (OTHER_PARITY, "            used.add(row[-1])\n", "", "extend", "twice"),
    (OTHER_PARITY, "    grid.append([])", "    grid = grid + [[]]", "extend", "3 rows"),
    (OTHER_PARITY, "len(grid[0])), len(grid[0]))", "len(grid[0])), len(grid))", "select", ""),
    (OTHER_PARITY, "23456789X", "23456789", "draw", "every card has been drawn but XC"),
    (PARITY, "choice(positions)", "choice(positions[:-1] or positions)", "select", ""),
]  # fmt: skip


@pytest.mark.parametrize(
    "text, old, new, function, words", WRONG, ids=[f"{w[3]}-{n}" for n, w in enumerate(WRONG)]
)
def testAMistakeIsShownInItsFunction(examine, text, old, new, function, words):
    [mistake] = examine(edit(text, old, new), function)
    assert mistake.name == function
    assert words in " ".join([mistake.given, mistake.did, mistake.expected, mistake.got])
    if "changed data." in mistake.got + mistake.expected:
        assert mistake.expected == "drawing doesn't change data"


# Each is the file, the old and the new code, the function at fault, and what its account says.
SLIPS = [
    (
        TETRIS,
        "data.isGameOver = not f",
        "data.isGameover = not f",
        "landFallingPiece",
        "makes a new field, data.isGameover. Did you mean data.isGameOver?",
    ),
    (
        TETRIS,
        "data.emptyColor = ",
        "data.emptyColour = data.emptyColor = 7; _ = ",
        "initBoard",
        "Did you mean data.emptyColor?",
    ),
    (TETRIS, "isPaused = not data.isPaused", "isPaused == True", "keyPressed", "changed nothing"),
    (TETRIS, "keysym.lower()", "keysym.lower", "keyPressed", "Is () missing?"),
    (
        TETRIS,
        "    removeFullRows(data)\n\n",
        "    removeFullRows\n\n",
        "placeFallingPiece",
        "Is () missing?",
    ),
    (TETRIS, "fullRows**2", "fullRows^2", "removeFullRows", "fullRows ^ 2 is 2; fullRows is 0"),
    (
        TETRIS,
        'key == "r":',
        'key == "r" or "R":',
        "keyPressed",
        "'R' by itself always counts as True",
    ),
    (
        SOLITAIRE,
        "deck == []:\n        return (",
        "deck is []:\n        return (",
        "getDrawMove",
        "Compare with ==",
    ),
    (
        TETRIS,
        "data.board = newRows",
        "board = newRows",
        "removeFullRows",
        "doesn't change data.board",
    ),
    (
        TETRIS,
        "    return turned",
        "    print('LOOK', oldRows)",
        "turnCounterclockwise",
        "with no `return`, which gives None. If"
        " you mean to do it another way, write # my own way in it. LOOK 2",
    ),
    (
        TETRIS,
        "False\n    return True",
        "False\n        return True",
        "fallingPieceIsLegal",
        "1 round; in the last, row is 4, col is 7",
    ),
    (
        TETRIS,
        "col < data.cols",
        "col <= data.cols",
        "fallingPieceIsLegal",
        "last of 4 times: stopped here; isOnBoard is True; col is 10",
    ),
    (
        TETRIS,
        "newPiece = turnC",
        "newPiece = oldPiece; turnC",
        "rotateFallingPiece",
        "data.fallingPiece = newPiece # no change",
    ),
    (
        TETRIS,
        "    if fallingPieceIsLegal(data):\n        return True",
        "    return True",
        "moveFallingPiece",
        "data.fallingPieceRow -= drow # never ran",
    ),
    (
        SOLITAIRE,
        "range(1, len(spots) + 1)",
        "range(1, len(spots))",
        "findGrip",
        "# no rounds this time, so the lines in it are skipped",
    ),
    (
        SOLITAIRE,
        "random.shuffle(cards)",
        "random.shuffle(makeDeck())",
        "startGame",
        "changes a new list, which isn't kept",
    ),
    (TETRIS, "data.cols = getBoardSize()", "data.cols = getBoardSize(),", "initBoard", "comma"),
    (
        SOLITAIRE,
        "random.shuffle(cards)",
        "cards = random.shuffle(cards)",
        "startGame",
        "gives None",
    ),
    (
        TETRIS,
        "            if piece[row][col]:",
        "            print(row, col, sep='\\n')\n            if not piece[row][col]:",
        "getPieceCells",
        "lines, and then)",
    ),
    (
        TETRIS,
        "    return cells\n",
        "    piece.append(piece[0])\n    return cells\n",
        "getPieceCells",
        "piece[0] and piece[",
    ),
    (
        TETRIS,
        "    fullRows = ",
        "    total = 0\n" + "    total += 1\n" * 17 + "    fullRows = 1 + ",
        "removeFullRows",
        "total is now 17",
    ),
    (
        PARITY,
        "return drawn[-length:]",
        "return drawn[:length]",
        "arrange",
        "return drawn[:length] # last of 2 times: returns",
    ),
    (
        SOLITAIRE,
        "getRank(top) == getRank(card) + 1 and isRed(top) != isRed(card)",
        "(getRank(top) == getRank(card) + 1 and isRed(top) and not isRed(card)\n"
        "            or isRed(card) and not isRed(top))",
        "fitsOnPile",
        "# `getRank(top) == getRank(card) + 1` is False",
    ),
    (
        TETRIS,
        "    return cells\n",
        "    return tidy(cells)\ndef tidy(cells):\n    cells.sort()\n",
        "getPieceCells",
        "After line 85, tidy ends with no `return`",
    ),
    (
        SOLITAIRE,
        "    cards = makeDeck()\n    random.shuffle(cards)",
        "    cards = list(makeDeck().copy)\n    random.shuffle(cards)",
        "startGame",
        "names the function makeDeck().copy, but doesn't call it",
    ),
    (
        SOLITAIRE,
        "y += data.faceUpStep",
        "y = data.faceUpStep",
        "getSpots",
        "data.faceUp[index]: # 3 rounds, and this is round 2",
    ),
    (
        TETRIS,
        "    return turned\n",
        "",
        "turnCounterclockwise",
        "After line 118, turnCounterclockwise ends",
    ),
    (
        TETRIS,
        "turned[oldCols - 1 - col][row]",
        "turned[col][row]",
        "turnCounterclockwise",
        "# 3 rounds this time",
    ),
]


@pytest.mark.parametrize(
    "text, old, new, function, words", SLIPS, ids=[f"{s[3]}-{n}" for n, s in enumerate(SLIPS)]
)
def testTheAccountShowsTheCauseInTheStudentsOwnLines(examine, text, old, new, function, words):
    text = edit(text, old, new)
    [mistake] = examine(text, function)
    assert words in " ".join(f"{mistake.ran} {mistake.note} {mistake.printed}".split())
    account = "\n".join([*describeFeedback(mistake), mistake.example.partition("import ")[2]])
    assertAsRecorded(Path(__file__).with_name("accounts.txt"), f"{function}: {new!r}", account)
    lines = mistake.ran.splitlines()
    assert len(lines) <= 17
    for number, code in re.findall(r"(?m)^ *(\d+)  (.*?)(?:  # .*)?$", mistake.ran):
        assert text.split("\n")[int(number) - 1].startswith(code)


def testADrawingFunctionThatChangesAListIsToldWhichField(examine):
    change = "def drawScore(canvas, data):\n    data.board[0][0] = 'red'\n"
    [mistake] = examine(edit(TETRIS, "def drawScore(canvas, data):\n", change), "drawScore")
    assert (mistake.expected, mistake.got) == (
        "drawing doesn't change data",
        "it changed data.board",
    )


def testAnErrorInAFunctionThatCallsItselfIsAtItsInnermostLine(examine):
    body = (
        "    if isinstance(piece, list):\n        turnCounterclockwise(0)\n    oldRows, oldCols ="
    )
    text = edit(TETRIS, "    oldRows, oldCols =", body)
    [mistake] = examine(text, "turnCounterclockwise")
    assert text.split("\n")[mistake.line - 1].startswith("    oldRows, oldCols =")


def testAStatementOnSeveralLinesRunsOnce(examine):
    text = edit(TETRIS, "data.score += fullRows**2", "data.score += (\n        fullRows * 3\n    )")
    [mistake] = examine(text, "removeFullRows")
    assert "data.score is now 6 (was 3)" in mistake.ran
    assert "times" not in mistake.ran


def testARightLineThatLooksOddGetsNoNote(examine):
    [mistake] = examine(edit(SOLITAIRE, ', anchor="nw"', ""), "drawCards")
    assert "deck = makeDeck()" in mistake.ran
    assert "data.deck" not in mistake.note


@pytest.mark.parametrize(
    "line, isThrownAway",
    [
        ("canvas.create_rectangle(getBox(data, (data.selection[0], 1)))", False),
        ("getCards(data, data.selection[0]).extend([])", False),
        ("getBox(data, data.selection)", True),
    ],
)
def testOnlyAResultThatNothingUsesIsCalledThrownAway(examine, line, isThrownAway):
    own = f"def drawSelection(canvas, data):\n    if data.selection:\n        {line}\n"
    own += "        canvas.create_line(0, 0, 9, 9)\n        data.selection[9]"
    [mistake] = examine(fillIn(SOLITAIRE, own, ["drawSelection"]), "drawSelection")
    assert ("thrown away" in mistake.note) == isThrownAway
    assert "isn't kept" not in mistake.note


def testAFieldWithAMethodsNameIsNoForgottenCall(examine):
    text = edit(TETRIS, "data.score += fullRows**2", "data.upper = fullRows")
    [mistake] = examine(text, "removeFullRows")
    assert "data.upper is now" in mistake.ran
    assert "() missing" not in mistake.note


def testALoopOnOneLineIsNotSaidToHaveNoRounds(examine):
    new = "    for _ in range(2): cards.pop()\n    return cards\n"
    [mistake] = examine(edit(SOLITAIRE, "    return cards\n", new), "makeDeck")
    assert "cards.pop()  # len(cards) is now 50" in mistake.ran
    assert "no rounds" not in mistake.ran


def testAFunctionThatStopsWithAnErrorGivesNothing(examine):
    text = edit(SOLITAIRE, "getBox(data, data.selection)", "getBox(data, data.selection[0])")
    [mistake] = examine(text, "drawSelection")
    assert "stopped here; data.selection[0] is ('pile', 1)" in mistake.ran
    assert "gave" not in mistake.ran


def testAReturnThatSomeRoundsSkipDoesNotStopItsLoopAtOnce(examine):
    new = "return False\n        if col < 9:\n            continue\n        return True\n    return"
    text = edit(TETRIS, "return False\n    return", new)
    [mistake] = examine(text, "fallingPieceIsLegal")
    assert "return True  # returns True" in mistake.ran
    assert "round 1" not in mistake.note


def testLongValuesAreShownWhereTheyFirstDiffer(examine):
    [mistake] = examine(
        edit(SOLITAIRE, "    return cards\n", "    return cards[:40] + cards[41:]\n"), "makeDeck"
    )
    assert mistake.expected == "len(the result) is 52, and [40] is (2, 'spades')"
    assert mistake.got == "len(the result) is 51, and [40] is (3, 'spades')"


def testACallerIsNotBlamedForItsHelper(examine):
    [mistake] = examine(edit(SOLITAIRE, '"diamonds", "hearts")\n', '"diamonds",)\n'), "clickTable")
    assert (mistake.name, mistake.did) == ("isRed", "isRed((1, 'hearts'))")
    assert mistake.step == 6


def testAnEndlessLoopIsBlamedOnItsOwnLine(examine):
    loop = "    while fallingPieceIsLegal(data):\n        moveFallingPiece(data, +1, 0)"
    text = edit(TETRIS, "    while moveFallingPiece(data, +1, 0):\n        pass", loop)
    [mistake] = examine(text, "keyPressed")
    assert (mistake.name, mistake.got) == ("dropFallingPiece", "a loop that never ends")
    assert text.split("\n")[mistake.line - 1] in loop.split("\n")


def testAnEndlessTestStopsTheRest(tmp_path, monkeypatch):
    monkeypatch.setattr("hw.tools.student.checker.ownTests.HANG_SECONDS", 0.05)
    text = "def testHang():\n    while True: pass\ndef testLate(): assert 1 < 2\n"
    file = StudentFile(tmp_path / "work.py", text, Refusals(Workspace(tmp_path)))
    assert file.load() is None
    hang, late = file.runTests(lambda name: None, [])
    assert (hang.outcome, hang.line, hang.got) == ("FAIL", 2, "a loop that never ends")
    assert late.outcome == "?"


def testSeparateMistakesAreAllFoundAndTheEarliestIsFirst(examine):
    text = edit(TETRIS, "data.tetrisPieces[index]", "data.pieces[index]", "fullRows**2", "fullRows")
    text = edit(text, "top = data.margin + row", "top = row")
    names = [mistake.name for mistake in examine(text)]
    assert names == ["drawCell", "startPiece", "removeFullRows"]


def testAFieldThatOnlyTheBrokenFunctionSetsBlamesNoOther(examine):
    text = edit(OTHER_SOLITAIRE, "random.sample(makeDeck(), 52)", "makeDeck()")
    mistakes = examine(text, "startGame", "tryMove", "redrawAll")
    assert [mistake.name for mistake in mistakes] == ["startGame"]


def testACallOfALaterFunctionIsCheckedAtOnce(examine):
    [mistake] = examine(edit(writeSteps("tetris", 1), "    drawScore(canvas, data)\n", ""))
    assert mistake.name == "redrawAll"
    assert "never calls drawScore" in mistake.note


def testFairChancesAlmostNeverRaiseAnAlarm():
    """The exact binomial probability of every count that would be refused."""
    total, chance = 2400, 1 / 6
    refused = [count for count in range(total + 1) if isTooUnlikely(count, total, chance)]
    probability = (
        sum(math.comb(total, count) * 5 ** (total - count) for count in refused) / 6**total
    )
    assert 0 < probability < 2 * FALSE_ALARM
    assert {200, 600} < set(refused)
