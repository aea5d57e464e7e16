"""The four parts of the lesson, their steps, and what a click does in each.

data.grid holds the cards, and data.faces which way up they are.
data.rows and data.cols are the grid's size without the extra cards.
data.flips lists the spots that were flipped in secret. Only the feedback
looks at it: the computer's answer comes from data.faces alone.

The magician's part ends at "solved" if the class finds the card, and at
"revealed" if it gives up.
"""

import random
from typing import Literal, TypeAlias

from hw.answers.parity import arrange, extend, fitsInDeck, select
from hw.parity.fields import Data
from hw.parity.message import getBitsPerLetter, refuseLetter, writeBits
from hw.parity.player import getCrossings
from hw.parity.rules import Spot, addParityCards, flipCard, getOddLines
from hw.parity.words import explainGuess, explainUneven, getUnitName, nameNumber

Stage: TypeAlias = Literal[
    "layOut", "extended", "flip", "verdict",
    "setExtras", "lookAway", "guess", "solved", "revealed",
    "type", "sent", "damage", "found", "mended", "damageTwo", "noticed",
    "learned",
]  # fmt: skip


def getSteps(lesson: str) -> list[Stage]:
    if lesson == "message":
        once: list[Stage] = ["type", "sent", "damage", "found", "mended"]
        return once + ["damageTwo", "noticed", "learned"]
    if lesson == "magician":
        return ["layOut", "setExtras", "lookAway", "guess", "revealed"]
    return ["layOut", "extended", "flip", "verdict"]


def tossCoins(count: int) -> list[bool]:
    return [random.choice([True, False]) for _ in range(count)]


def startLesson(data: Data, lesson: str) -> None:
    """Start "watch", "magician", "many" or "message", on a new grid."""
    if getattr(data, "lesson", "") == "message":
        data.rows = data.cols = 5
        data.areBitsShown = False
    data.lesson = lesson
    data.stage = getSteps(lesson)[0]
    data.grid = arrange(data.rows, data.cols)
    data.faces = [tossCoins(data.cols) for _ in range(data.rows)]
    data.flips = []
    data.word = data.feedback = ""
    data.flipsWanted = 2 if lesson == "many" else 1
    if lesson == "message":
        data.areBitsShown = True
        data.hasTyped = False
        setWord(data, "HELLO")


def startLessonPart(data: Data, lesson: str) -> None:
    """Start a part. In the first two, Explain would give the answer away."""
    startLesson(data, lesson)
    data.isExplained = lesson in ("many", "message")


def setWord(data: Data, word: str) -> None:
    """Lay a word out as bits. An empty word still has one row, of zeros."""
    data.word = word
    data.faces = writeBits(word or "\0")
    data.rows, data.cols = len(data.faces), getBitsPerLetter()
    data.grid = arrange(data.rows, data.cols)


def typeLetter(data: Data, letter: str) -> None:
    """Add a letter to the word. The first one replaces the example."""
    word = data.word if data.hasTyped else ""
    data.feedback = refuseLetter(word, letter)
    if data.feedback == "":
        data.hasTyped = True
        setWord(data, word + letter)


def isFlipping(data: Data) -> bool:
    return data.stage in ("flip", "damage", "damageTwo")


def canResize(data: Data, drows: int, dcols: int) -> bool:
    """Whether the resized grid, with its extra cards, fits in one deck."""
    rows, cols = data.rows + drows, data.cols + dcols
    return fitsInDeck(rows, cols) and fitsInDeck(rows + 1, cols + 1)


def resize(data: Data, drows: int, dcols: int) -> None:
    rows, cols = data.rows + drows, data.cols + dcols
    if canResize(data, drows, dcols):
        data.rows, data.cols = rows, cols
        startLesson(data, data.lesson)
    elif min(rows, cols) < 1:
        data.feedback = "A grid needs at least one row and one column."
    else:
        needed = f"{rows} by {cols} takes {(rows + 1) * (cols + 1)} cards"
        data.feedback = f"With its extra cards, {needed}. A deck has 52."


def getFlipLimits(data: Data) -> tuple[int, int]:
    """Return the fewest and the most cards that may be flipped."""
    if data.stage == "damageTwo":
        return 2, 2
    corners = 4
    return (data.flipsWanted, corners) if data.lesson == "many" else (1, 1)


def findObstacle(data: Data) -> str:
    """Return why the lesson can't take its next step yet, or else ""."""
    fewest, _ = getFlipLimits(data)
    if isFlipping(data) and len(data.flips) < fewest:
        if fewest == 1:
            return f"Flip a {getUnitName(data)} first."
        return f"Flip at least {nameNumber(fewest)}."
    if data.stage == "setExtras" and getOddLines(data.faces) != []:
        return explainUneven(data.faces)
    if data.stage == "type" and data.word == "":
        return "Type a word first."
    return ""


def goOn(data: Data) -> None:
    """Take the next step, or say why that can't be done yet."""
    data.feedback = findObstacle(data)
    steps = getSteps(data.lesson)
    if data.feedback != "" or data.stage == "learned":
        return
    if data.stage in (steps[-1], "solved"):
        startNextPart(data)
        return
    if data.stage in ("layOut", "type"):
        addExtraCards(data)
    elif data.stage == "lookAway":
        data.flips = [select(data.grid)]
        flipCard(data.faces, data.flips[0])
        data.isExplained = False  # or it would point at the answer
    elif data.stage == "found":  # the receiver fixes it, from the bits alone
        flipCard(data.faces, getCrossings(data.faces)[0])
        data.flips = []
    setStage(data, steps[steps.index(data.stage) + 1])


def setStage(data: Data, stage: Stage) -> None:
    """Go to a step. While the class predicts, the counts would answer them."""
    data.stage = stage
    if data.lesson in ("many", "message"):
        data.isExplained = not isFlipping(data)


def startNextPart(data: Data) -> None:
    """Show the secret; or flip one more; or start the next part.

    The next part keeps the pattern that the class made.
    """
    parts = ["watch", "magician", "many", "message"]
    if data.lesson == "watch" and not data.isExplained:
        data.isExplained = True
        return
    corners = 4
    count = len(data.flips)
    takeFlipsBack(data)
    if data.lesson == "many" and count < corners:  # again, with one more
        data.flipsWanted = count + 1
        setStage(data, "flip")
        return
    grid = [row[:-1] for row in data.grid[:-1]]
    faces = [row[:-1] for row in data.faces[:-1]]
    startLessonPart(data, parts[parts.index(data.lesson) + 1])
    if data.lesson in ("magician", "many"):
        data.grid = grid
        data.faces = faces


def takeFlipsBack(data: Data) -> None:
    for spot in data.flips:
        flipCard(data.faces, spot)
    data.flips = []


def getStepNumber(data: Data) -> tuple[int, int]:
    """Return this step's number and the total. Each further flip adds two."""
    rounds = 3
    steps = getSteps(data.lesson)
    count = len(steps)
    number = count if data.stage == "solved" else steps.index(data.stage) + 1
    if data.lesson == "many":
        return number + 2 * (data.flipsWanted - 2), count + 2 * (rounds - 1)
    return number, count


def addExtraCards(data: Data) -> None:
    """Add the extra row and column, face down if the learner is to set them."""
    extend(data.grid)
    if data.lesson == "magician":
        data.faces = [row + [False] for row in data.faces]
        data.faces.append([False] * (data.cols + 1))
    else:
        addParityCards(data.faces)


def hasExtras(data: Data) -> bool:
    return len(data.grid) > data.rows


def isExtra(data: Data, spot: Spot) -> bool:
    row, col = spot
    return row == data.rows or col == data.cols


def chooseCard(data: Data, spot: Spot) -> None:
    data.feedback = ""
    if data.stage == "layOut":
        flipCard(data.faces, spot)
    elif data.stage == "setExtras" and isExtra(data, spot):
        flipCard(data.faces, spot)
    elif data.stage == "setExtras":
        data.feedback = "Turn only the extra cards: the last row and column."
    elif isFlipping(data):
        flipInSecret(data, spot)
    elif data.stage == "guess" and [spot] == data.flips:
        data.stage = "solved"
    elif data.stage == "guess":
        data.feedback = explainGuess(data.faces, spot)
    else:
        data.feedback = (
            "There is nothing to flip in this step. Press PgDn or Enter."
        )


def flipInSecret(data: Data, spot: Spot) -> None:
    """Flip a card unseen by the computer, or take that flip back."""
    _, most = getFlipLimits(data)
    if spot in data.flips:
        data.flips.remove(spot)
    elif len(data.flips) < most:
        data.flips.append(spot)
    elif most == 1:  # the player chose again, so the first card turns back
        flipCard(data.faces, data.flips[0])
        data.flips = [spot]
    else:
        limit = f"You can only flip {nameNumber(most)}."
        data.feedback = f"{limit} Click one again to turn it back."
        return
    flipCard(data.faces, spot)
