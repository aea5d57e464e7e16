"""The lab's six questions, on the screen one at a time.

data.questionStep is None while they are shut. Otherwise it is even for a
question, and odd for the same question with its answer.
"""

from hw.common.fields import Opened
from hw.common.keys import findAction


def getQuestions() -> list[str]:
    return [
        "What kinds of object are there in this game?",
        "Which classes would you write, and what would each hold and do?",
        "Should Card be a class apart from Deck?",
        "How would you keep the deck?",
        "What is done to the piles? Are they like the deck?",
        "Which data structure is a pile?",
    ]


def switchQuestions(data: Opened, action: str) -> None:
    """Any action shuts them, unless it is the one that opens them."""
    isOpening = action == "questions" and data.questionStep is None
    data.questionStep = 0 if isOpening else None


def browseQuestions(data: Opened, key: str) -> None:
    """A click is like Right. A step past either end shuts them."""
    assert data.questionStep is not None
    keys = [("right next space return", "on"), ("left prior", "back")]
    action = findAction(key, keys)
    step = data.questionStep + (action == "on") - (action == "back")
    isInside = 0 <= step < 2 * len(getQuestions())
    data.questionStep = (
        step if isInside and key not in ("escape", "q") else None
    )
