"""What a docstring leaves open passes. Any other difference fails, unless it is marked."""

import re

import pytest

from tests.tools.judging.classroom import edit
from tests.tools.student.work import readHandIn, writeSteps

TITLE = [
    *[
        "    startGame(data)\n\n\ndef startGame",
        "    startGame(data)\n    data.onTitle = True\n\n\ndef startGame",
    ],
    *["    data.isPaused = False\n", "    data.isPaused = data.onTitle = False\n"],
    *[
        '    if key == "r":',
        '    if data.onTitle:\n        data.onTitle = key != "space"\n    elif key == "r":',
    ],
    *[
        "    if isFalling(data):\n        has",
        "    if isFalling(data) and not data.onTitle:\n        has",
    ],
    *[
        "    drawBoard(canvas, data)\n",
        "    if data.onTitle:\n"
        '        return drawWords(canvas, data, 300, "Press Space", 20)\n'
        "    drawBoard(canvas, data)\n",
    ],
]
LETTERS = [
    *['["clubs", "diamonds", "hearts", "spades"]', '["c", "d", "h", "s"]'],
    *['in ("diamonds", "hearts")', 'in ("d", "h")'],
]
# Each is the assignment, and the old and new code.
FREEDOMS = {
    "a board of 20 by 12": (
        "tetris",
        "= 15, 10\n    return",
        "= 20, 12\n    return",
        "40, 50",
        "30, 40",
    ),
    "an eighth piece": (
        "tetris",
        "tPiece, zPiece]",
        'tPiece, zPiece,\n        makePiece(["#.#", "###"])]',
        '"green", "orange"',
        '"green", "orange", "white"',
    ),
    "cells as lists": (
        "tetris",
        "append((top + row, left + col))",
        "append([top + row, left + col])",
    ),
    # It asks for some highlighting, and the topmost card is enough.
    "a frame on the first card": (
        "solitaire",
        "        box = getBox(data, data.selection)\n",
        "        left, top, right, _ = getBox(data, data.selection)\n"
        "        box = (left, top, right, top + data.cardHeight)\n",
    ),
    "a frame on the last card": (
        "solitaire",
        "getBox(data, data.selection)",
        "getBox(data, (data.selection[0], 1))",
    ),
    "a line on the selected card": (
        "solitaire",
        'canvas.create_rectangle(box, outline="gold", width=5)',
        'canvas.create_line(box[0], box[1], box[2], box[1], fill="red", width=6)',
    ),
    "a title screen that a click ends": (
        "solitaire",
        "    startGame(data)\n\n\ndef findCard",
        "    startGame(data)\n    data.onTitle = True\n\n\ndef findCard",
        "    if not isWon(data):\n        click",
        "    if data.onTitle:\n        data.onTitle = False\n"
        "    elif not isWon(data):\n        click",
        "    spots = getAllSpots(data)\n    drawTable",
        '    if data.onTitle:\n        return drawTable(canvas, data, [], "Click to start")\n'
        "    spots = getAllSpots(data)\n    drawTable",
    ),
    # Tetris must keep the course's design, but may add to it. Its helpers are the student's own.
    "a title screen": ("tetris", *TITLE),
    "a title screen that any key ends": ("tetris", *TITLE, 'key != "space"', "False"),
    "a title screen that names its key": (
        "tetris",
        *TITLE,
        'key != "space"',
        'key != "b"',
        "Press Space",
        "Press B to begin",
    ),
    "a next piece": (
        "tetris",
        "    initBoard(data)\n",
        "    initBoard(data)\n    data.next = random.randrange(7)\n",
        "    startPiece(data, random.randrange(len(data.tetrisPieces)))",
        "    startPiece(data, data.next)\n    data.next = random.randrange(7)",
    ),
    # The parity brief fixes the four functions, but not these.
    "an empty tuple for drawn": ("parity", "def draw(drawn=None)", "def draw(drawn=())"),
    "a plain assert": (
        "parity",
        '    if not isValid:\n        raise AssertionError("invalid grid")',
        '    assert isValid, "invalid grid"',
    ),
}
FILES = {"tetris": "hw6c.py", "solitaire": "hw6.py", "parity": "parity.py"}


def mark(text, *functions):
    for name in functions:
        text = re.sub(rf"(?m)^def {name}\(.*", r"\g<0>\n    # My own way", text)
    return text


@pytest.mark.parametrize("name", FREEDOMS)
def testAFreedomIsFinishedWork(attempt, noPlay, name):
    game, *changes = FREEDOMS[name]
    printed = attempt(edit(readHandIn(game), *changes), FILES[game])
    assert printed.listMarked("FAIL") + printed.listMarked("note") == []
    assert printed.ending.endswith("Your work is finished.")


@pytest.mark.parametrize(
    "game, steps, old, new, function",
    [
        (
            "solitaire",
            2,
            '"diamonds", "hearts", "spades"]',
            '"diamond", "hearts", "spades"]',
            "getSuits",
        ),
        ("solitaire", 2, "data.discardPile = ", "data.discardpile = ", "dealPiles"),
        ("solitaire", 5, "data.deck = cards[::-1]", "data.deck = cards", "dealPiles"),
        ("solitaire", 3, "{rank}.gif", "1.gif", "loadPictures"),
        ("solitaire", 7, '("n", "N")', '("r", "R")', "keyPressed"),
        ("tetris", 6, "    return cells\n", "    return cells[::-1]\n", "getPieceCells"),
        ("tetris", 6, 'key == "space"', 'key == "Space"', "steerFallingPiece"),
    ],
)
def testADifferenceFailsAndSaysHowToMarkIt(examine, game, steps, old, new, function):
    [mistake] = examine(edit(writeSteps(game, steps), old, new))
    assert mistake.name == function
    assert "write # my own way in it" in mistake.note


def testAMarkedFunctionAndWhatDependsOnItAreNotChecked(attempt):
    text = mark(edit(readHandIn("solitaire"), *LETTERS), "getSuits", "isRed")
    printed = attempt(text, "hw6.py")
    assert (printed.status, printed.listMarked("FAIL")) == (2, [])
    assert {"getSuits", "makeDeck", "isRed"} <= set(printed.listMarked("note"))
    assert "getCorner" not in printed.listMarked("note")
    assert "If the assignment allows your way, change it" in printed.entries["testDealPiles"]
    assert "passed 12 of 12" in " ".join(printed.listMarked("ok"))
    assert printed.ending.startswith("Steps 1, 3")


def testAMarkHidesNoOtherMistakeAndTheGameIsStillPlayed(attempt):
    text = edit(readHandIn("tetris"), "fullRows**2", "fullRows", "    testRemoveFullRows()\n", "")
    text = mark(text.replace("assert data.score == 4", "pass"), "removeFullRows")
    assert attempt(text).listMarked("FAIL") == ["scores"]
    text = edit(text, "    return cells\n", "    return cells[1:]\n")
    assert attempt(text).listMarked("FAIL") == ["getPieceCells"]


def testASeedIsOnlyATodoAtTheEnd(attempt):
    seeding = "    random.shuffle", "    random.seed(1)\n    random.shuffle"
    assert attempt(edit(writeSteps("solitaire", 3), *seeding)).listMarked("TODO") == []
    printed = attempt(edit(readHandIn("solitaire"), *seeding), "hw6.py")
    assert (printed.status, printed.listMarked("TODO")) == (2, ["random.seed"])


def testAFieldThatOnlyInitSetsBlamesNoFunction(attempt, noPlay):
    _, _, _, old, new = FREEDOMS["a next piece"]
    text = edit(readHandIn("tetris"), old, new, '"Tetris"\n', '"Tetris"\n    data.next = 3\n')
    printed = attempt(text, "hw6c.py")
    assert (printed.status, printed.listMarked("FAIL")) == (2, [])
    assert "Give it its first value in startGame" in printed.ending


@pytest.mark.parametrize(
    "steps, old, new, words",
    [
        (3, "0 <= col < data.cols", "col < data.cols", "this is round 1; row is 4, col is -1"),
        (1, "    startGame(data)\n\n\ndef startGame", "\n\ndef startGame", "never calls startGame"),
        (6, "fullRows**2", "fullRows ^ 2", "^ doesn't raise to a power"),
        (6, "score += fullRows**2", "score =+ fullRows**2", "write +="),
        (1, "stepFn=timerFired", "stepFn=timerFired()", "with no ()"),
        (
            2,
            "    initBoard(data)\n    newFallingPiece(data)",
            "    newFallingPiece(data)\n    initBoard(data)",
            "set in initBoard",
        ),
        (1, "    drawBoard(canvas, data)", "    drawBoard(data, canvas)", "the order differs"),
        (
            3,
            "    data.fallingPieceRow += drow",
            "    return False\n    data.fallingPieceRow += drow",
            "always returns",
        ),
        (
            4,
            "    oldPiece = data.fallingPiece\n",
            "    oldPiece = data.fallingPiece\n    oldPiece.reverse()\n",
            "oldPiece are the same list",
        ),
    ],
)
def testTheAccountNamesTheCause(examine, steps, old, new, words):
    [mistake] = examine(edit(writeSteps("tetris", steps), old, new))
    assert words in " ".join(f"{mistake.ran} {mistake.note}".split())


def testOtherArgumentsFailAndSayHowToMarkIt(attempt):
    text = edit(writeSteps("tetris", 1), "def drawCell(canvas, data,", "def drawCell(canvas,")
    printed = attempt(text)
    assert printed.listMarked("FAIL") == ["drawCell"]
    assert "write # my own way in it" in printed.entries["drawCell"]


def testALineThatLostItsIndentIsNamed(attempt):
    printed = attempt(edit(writeSteps("tetris", 1), "    data.timerDelay =", "data.timerDelay ="))
    [name] = printed.listMarked("FAIL")
    assert "isn't indented" in printed.entries[name]


def testNoStepIsDoneWhileTheFileCrashes(attempt):
    printed = attempt(edit(writeSteps("tetris", 2), "    playTetris()", "    playTetrs()"))
    assert printed.status == 1
    assert printed.ending.startswith("Your file crashes when you run it, so no step is done")
