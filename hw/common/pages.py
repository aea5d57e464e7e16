"""The lab's six questions, on the screen one at a time.

data.page is None while they are closed. Otherwise it is even for a
question, and odd for the same question with its answer.
"""

from typing import TypeAlias

from hw.common.fields import Opened

# The answer to question 2 is a list of these: (name, attributes, operations).
ClassDesign: TypeAlias = tuple[str, str, str]


def getQuestions() -> list[str]:
    return [
        "What kinds of object are there in this game?",
        "Which classes would you write, with what attributes and operations?",
        "Should Card and Deck be separate classes?",
        "How would you store the deck?",
        "Which operations do the piles need? Are they stored like the deck?",
        "Which data structure is each pile?",
    ]


def getCardClasses() -> list[ClassDesign]:
    """List the classes that both games have. No name gives question 6 away."""
    return [
        ("Card", "rank, suit", "compareRank, sameSuit"),
        ("Deck", "cards", "shuffle, deal, size"),
        ("Pile", "cards", "addToTop, takeTop, lookAtTop, size"),
    ]


def switchQuestions(data: Opened, action: str) -> None:
    """Close the questions, unless this is the action that opens them."""
    isOpening = action == "questions" and data.page is None
    data.page = 0 if isOpening else None


def turnPage(data: Opened, key: str) -> None:
    """Show the next answer or question. After the last, close them."""
    assert data.page is not None
    lastStep = 2 * len(getQuestions()) - 1
    isForward = key in ("right", "space", "return")
    if isForward and data.page < lastStep:
        data.page += 1
    elif isForward or key in ("escape", "q"):
        data.page = None
