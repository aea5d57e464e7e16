"""Pages that fill the window: the lab's six questions, and the conclusions.

data.page is None while the table is in view. It is -1 for the lesson's title.
From 0, it is even for a question, and odd for the same question with its
answer. After those come the game's conclusions, up to data.lastPage.

A page is (heading, title, table, text, prompt). A table's first row is its
headings. The table and the text may be empty.
"""

from typing import TypeAlias

from hw.common.fields import Opened

TableRow: TypeAlias = tuple[str, str, str]
Page: TypeAlias = tuple[str, str, list[TableRow], str, str]


def getQuestions() -> list[str]:
    return [
        "What kinds of object are there in this game?",
        "Which classes would you write, with what attributes and operations?",
        "Should Card and Deck be separate classes?",
        "How would you store the deck?",
        "Which operations do the piles need? Are they stored like the deck?",
        "Which data structure is each pile?",
    ]


def getCardClasses() -> list[TableRow]:
    """List the classes that both games have. No name gives question 6 away."""
    return [
        ("Class", "Attributes", "Operations"),
        ("Card", "rank, suit", "compareRank, sameSuit"),
        ("Deck", "cards", "shuffle, deal, size"),
        ("Pile", "cards", "addToTop, takeTop, lookAtTop, size"),
    ]


def switchPages(data: Opened, action: str) -> None:
    """Close any page, unless this is an action that opens one."""
    isOpening = action == "questions" and not isAtQuestions(data)
    data.page = 0 if isOpening else None
    if action == "conclude":
        data.page = getFirstConclusion()


def getTitleNumber() -> int:
    return -1


def getTitlePage(plan: str) -> Page:
    text = "A program keeps each pile of cards in a data structure. Which one"
    text += " fits depends on where cards join the pile, and where they leave."
    text += f"\n\n{plan}"
    prompt = "Press PgDn to begin. PgUp goes back, and Esc closes."
    return (
        "A LESSON IN TEN PARTS",
        "How should we keep a pile?",
        [],
        text,
        prompt,
    )


def getFirstConclusion() -> int:
    return 2 * len(getQuestions())


def isConcluding(data: Opened) -> bool:
    return data.page is not None and data.page >= getFirstConclusion()


def isAtQuestions(data: Opened) -> bool:
    return data.page is not None and 0 <= data.page < getFirstConclusion()


def turnPage(data: Opened, key: str) -> None:
    """Show the next page. The title and the last answer lead to the table."""
    assert data.page is not None
    isForward = key in ("right", "space", "return")
    if isForward and data.page == data.lastPage:
        data.isLessonOver = True
    elif isForward and data.page + 1 not in (0, getFirstConclusion()):
        data.page += 1
    elif isForward or key in ("escape", "q"):
        data.page = None


def getQuestionPage(
    number: int, answers: list[str], classes: list[TableRow]
) -> Page:
    """Return a question's page. Where its answer is "", that is the classes."""
    index, isAnswered = divmod(number, 2)
    heading = f"QUESTION {index + 1} OF {len(answers)}"
    question = getQuestions()[index]
    otherKeys = "PgUp goes back, and Esc closes."
    if not isAnswered:
        return (
            heading,
            question,
            [],
            "",
            f"Press PgDn for the answer. {otherKeys}",
        )
    table = classes if answers[index] == "" else []
    prompt = f"Press PgDn to go on. {otherKeys}"
    return heading, question, table, answers[index], prompt
