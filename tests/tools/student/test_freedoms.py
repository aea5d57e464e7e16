"""Each freedom that a brief gives, as a change to an answer. None may be a FAIL."""

import re

import pytest

from tests.tools.judging.classroom import edit
from tests.tools.student.work import getSources, readHandIn, writeSteps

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
# Each is the assignment, whether the starter's tests no longer fit it, and the old and new code.
FREEDOMS = {
    # The data structures are only recommended.
    "suits as letters": ("solitaire", True, *LETTERS),
    "cards as strings": (
        "solitaire",
        True,
        "    rank, _ = card\n    return rank",
        "    return int(card[1:])",
        "    _, suit = card\n    return suit",
        "    return card[0]",
        "cards.append((rank, suit))",
        'cards.append(f"{suit}{rank}")',
        "for rank, suit in makeDeck():",
        "for card in makeDeck():",
        "{suit[0]}{rank}.gif",
        "{card}.gif",
        *LETTERS,
    ),
    "another order of dealing": ("solitaire", True, "data.deck = cards[::-1]", "data.deck = cards"),
    "the deck's top first": (
        "solitaire",
        True,
        "    source, count, target = move\n    sourceCards",
        "    data.deck.reverse()\n    source, count, target = move\n    sourceCards",
        "    for faceDown, faceUp in zip(",
        "    data.deck.reverse()\n    for faceDown, faceUp in zip(",
    ),
    # It asks for some highlighting, and the topmost card is enough.
    "a frame on the first card": (
        "solitaire",
        False,
        "        box = getBox(data, data.selection)\n",
        "        left, top, right, _ = getBox(data, data.selection)\n"
        "        box = (left, top, right, top + data.cardHeight)\n",
    ),
    "a frame on the last card": (
        "solitaire",
        False,
        "getBox(data, data.selection)",
        "getBox(data, (data.selection[0], 1))",
    ),
    "a line on the selected card": (
        "solitaire",
        False,
        'canvas.create_rectangle(box, outline="gold", width=5)',
        'canvas.create_line(box[0], box[1], box[2], box[1], fill="red", width=6)',
    ),
    # It only says what a click on the selected card does.
    "a refused click selects": (
        "solitaire",
        False,
        "    elif selection is not None:\n",
        "    elif grip == selection:\n        return\n"
        "    elif selection and isLegalMove(data, aimAt(data, selection, place)):\n",
    ),
    "the felt keeps the selection": (
        "solitaire",
        False,
        "    data.selection = None\n    if grip is None:\n        return\n",
        "    if grip is None:\n        return\n    data.selection = None\n",
    ),
    # It fixes no layout, key or mark, and leaves the details to the rules of Klondike.
    "foundations further left": ("solitaire", True, "Column = 3", "Column = 2"),
    "piles that close up": (
        "solitaire",
        True,
        "Step = 12, 28",
        "Step = 12, 44",
        "y += data.faceUpStep",
        "y += min(data.faceUpStep, 400 // len(data.faceUp[index]))",
    ),
    "no felt": (
        "solitaire",
        False,
        '    canvas.create_rectangle(window, fill="#14603c", width=0)\n',
        "",
        'fill="white"',
        'fill="black"',
    ),
    "R deals": ("solitaire", False, '("n", "N")', '("r", "R")'),
    "no mark on the deck": (
        "solitaire",
        False,
        'drawWords(canvas, middleX, middleY, "Again", size=18)',
        "pass",
    ),
    "no way back from a foundation": (
        "solitaire",
        False,
        'if kind == "deck":\n        return 0',
        'if kind in ("deck", "foundation"):\n        return 0',
    ),
    "a title screen that a click ends": (
        "solitaire",
        False,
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
    "a title screen": ("tetris", False, *TITLE),
    "a title screen that any key ends": ("tetris", False, *TITLE, 'key != "space"', "False"),
    "a title screen that names its key": (
        "tetris",
        False,
        *TITLE,
        'key != "space"',
        'key != "b"',
        "Press Space",
        "Press B to begin",
    ),
    "no Space": (
        "tetris",
        True,
        '    elif key == "space":\n        dropFallingPiece(data)\n'
        "        landFallingPiece(data)\n",
        "",
    ),
    "Space leaves the landing to the timer": (
        "tetris",
        True,
        "dropFallingPiece(data)\n        landFallingPiece(data)",
        "dropFallingPiece(data)",
    ),
    "no P": ("tetris", True, 'key == "p" and not data.isGameOver', 'key == "escape"'),
    "a next piece": (
        "tetris",
        False,
        "    initBoard(data)\n",
        "    initBoard(data)\n    data.next = random.randrange(7)\n",
        "    startPiece(data, random.randrange(len(data.tetrisPieces)))",
        "    startPiece(data, data.next)\n    data.next = random.randrange(7)",
    ),
    "a timer that counts ticks": (
        "tetris",
        True,
        "data.timerDelay = 500",
        "data.ticks, data.timerDelay = 0, 100\n    pass",
        "    if isFalling(data):\n        has",
        "    data.ticks += 1\n    if isFalling(data) and data.ticks % 5 == 0:\n        has",
    ),
    "cells in another order": ("tetris", True, "    return cells\n", "    return cells[::-1]\n"),
    "rows go as the piece lands": (
        "tetris",
        True,
        "    removeFullRows(data)\n\n\ndef",
        "\n\ndef",
        "    placeFallingPiece(data)\n    newF",
        "    placeFallingPiece(data)\n    removeFullRows(data)\n    newF",
    ),
    "no Caps Lock": (
        "tetris",
        False,
        "event.keysym.lower()  # so that Caps Lock makes no difference",
        "event.keysym",
        "        steerFallingPiece(data, key)",
        "        steerFallingPiece(data, key.lower())",
    ),
    "no list of keys": (
        "tetris",
        False,
        "    drawWords(canvas, data, data.height - data.margin / 2, keys, size=15)\n",
        "",
    ),
    "no frame": (
        "tetris",
        False,
        '    canvas.create_rectangle(box, outline="black", width=16)\n',
        "",
    ),
    # The parity brief fixes the four functions, but not these.
    "an empty tuple for drawn": ("parity", False, "def draw(drawn=None)", "def draw(drawn=())"),
    "a plain assert": (
        "parity",
        False,
        '    if not isValid:\n        raise AssertionError("invalid grid")',
        '    assert isValid, "invalid grid"',
    ),
}
FILES = {"tetris": "hw6c.py", "solitaire": "hw6.py", "parity": "parity.py"}


def makeVariant(name):
    game, needsOwnTests, *changes = FREEDOMS[name]
    text = edit(readHandIn(game), *changes)
    for function, source in getSources(text).items():
        if needsOwnTests and re.match("test(?!All)", function):
            call = "makeDeck()" if game == "solitaire" else "makePiece(['#'])"
            text = text.replace(source, f"def {function}():\n    assert {call}")
    return FILES[game], text


@pytest.mark.parametrize("name", FREEDOMS)
def testAFreedomIsFinishedWork(attempt, noPlay, name):
    file, text = makeVariant(name)
    printed = attempt(text, file)
    assert printed.listMarked("FAIL") == []
    assert printed.ending.endswith("Your work is finished.")


def testADepartureIsOnlyARemarkIfTheGamePlaysRightly(attempt):
    file, text = makeVariant("suits as letters")
    printed = attempt(text, file)
    assert (printed.status, printed.listMarked("note")) == (0, ["getSuits"])
    assert (
        "Not checked: your functions, since you store the cards in your own way" in printed.ending
    )


def testADepartureThatBreaksARuleIsAMistake(attempt):
    printed = attempt(edit(readHandIn("solitaire"), "        moving.reverse()\n", "        pass\n"))
    assert printed.listMarked("FAIL") == ["moveCards"]


@pytest.mark.parametrize(
    "steps, changes, function",
    [
        (2, LETTERS[:2], "getSuits"),
        (2, ["data.deck = ", "data.stock = "], "dealPiles"),
        (4, FREEDOMS["a frame on the last card"][2:], "drawSelection"),
    ],
)
def testAFreedomIsNoFailPartOfTheWayThrough(attempt, steps, changes, function):
    printed = attempt(edit(writeSteps("solitaire", steps), *changes))
    assert (printed.status, printed.listMarked("FAIL")) == (2, [])
    assert printed.listMarked("note") == [function]


@pytest.mark.parametrize(
    "old, new, function",
    [
        ("king + 1", "king", "makeDeck"),
        ('Count if kind == "foundation"', 'Count if kind == "pile"', "getPlaces"),
        ("    data.discardPile = []\n", "", "dealPiles"),
        ("faceUp.append(pile[-1:])", "faceUp.extend(pile[-1:])", "dealPiles"),
        ("    random.shuffle(cards)\n", "", "startGame"),
        ("{rank}.gif", "1.gif", "loadPictures"),
    ],
)
def testAMistakeIsNotTakenForAWayOfStoringPartOfTheWayThrough(attempt, old, new, function):
    printed = attempt(edit(writeSteps("solitaire", 3), old, new))
    assert printed.listMarked("FAIL") == [function]


@pytest.mark.parametrize(
    "game, old, new, function",
    [
        ("tetris", 'key == "space"', 'key == "Space"', "steerFallingPiece"),
        ("tetris", 'key == "p"', 'key == "P"', "keyPressed"),
        ("solitaire", *FREEDOMS["no felt"][2:4], "drawTable"),
    ],
)
def testWhatIsOptionalMustWorkOnceItIsMeant(attempt, noPlay, game, old, new, function):
    assert attempt(edit(readHandIn(game), old, new)).listMarked("FAIL") == [function]


def testTheStartersTestsMustBeMadeToFit(attempt, noPlay):
    printed = attempt(edit(readHandIn("solitaire"), *LETTERS), "hw6.py")
    assert (printed.status, printed.listMarked("FAIL")) == (2, [])
    assert "Change it to fit your own design" in printed.entries["testDealPiles"]


def testAFieldThatOnlyInitSetsBlamesNoFunction(attempt, noPlay):
    _, _, _, _, old, new = FREEDOMS["a next piece"]
    text = edit(readHandIn("tetris"), old, new, '"Tetris"\n', '"Tetris"\n    data.next = 3\n')
    printed = attempt(text, "hw6c.py")
    assert (printed.status, printed.listMarked("FAIL")) == (2, [])
    assert "Give it its first value in startGame" in printed.ending
