"""War's half of the lesson: its parts, its answers and its conclusions."""

from hw.common.lesson import Part, getPartNumber
from hw.common.pages import (
    Page,
    TableRow,
    getCardClasses,
    getQuestionPage,
    getTitleNumber,
    getTitlePage,
    isConcluding,
)
from hw.war.experiment import getOpeningRounds, getTrialCount, getTrialTable
from hw.war.fields import Data
from hw.war.rules import countRounds, getResult, hasHadWar


def getLessonPart(data: Data) -> Part:
    """Return the part of the lesson that is on the screen."""
    oneRound = 12  # operations
    oneCard = 2  # it leaves a pile, and goes on the table
    if not data.areOperationsShown:
        return getOpeningPart(data)
    if not data.arePilesNamed:
        return oneRound, "", "questions"
    if data.pileKind == "queue":
        question = "What if each player's pile were a stack? Which card would"
        question += " the winner play next? Would the game still be fair?"
        return 2 * oneCard, question, "example"
    if countRounds(data) == 0:
        return 0, "", "skipToWinnings"
    if countRounds(data) < getOpeningRounds() and getResult(data) is None:
        wonCards = 2
        return wonCards + 2 * oneCard, "", "skipOpening"
    return 0, "", "conclude"


def getOpeningPart(data: Data) -> Part:
    twoRounds = 4  # presses
    if not hasHadWar(data):
        return twoRounds, "", "skipToWar"
    question = "When will you see a card again, after you have won it?"
    question += "\n\nWhere does a card join a pile, and where does it leave?"
    return twoRounds, question, "restartWithOperations"


def getWarPartNumber(data: Data) -> int:
    """Say which of the whole lesson's ten parts is on the screen."""
    earlierParts = 4
    experiment, conclusions = 9, 10
    isVoting = data.arePilesNamed and data.classQuestion != ""
    if isConcluding(data):
        return conclusions if data.page == data.lastPage else experiment
    if (isVoting or data.pileKind == "stack") and data.page is None:
        return experiment
    return earlierParts + getPartNumber(data)


def getPage(data: Data) -> Page:
    assert data.page is not None
    if data.page == getTitleNumber():
        return getTitlePage("Parts 1 to 4 are in Idiot's Delight. Now for War.")
    if not isConcluding(data):
        return getQuestionPage(data.page, getAnswers(), getClasses())
    return getLastPage() if data.page == data.lastPage else getTrialPage(data)


def getTrialPage(data: Data) -> Page:
    text = "With stacks the game is still fair: each player wins about half"
    text += " of the deals. But a few cards go round and round, while the"
    text += " others wait."
    if len(data.trials) < getTrialCount():
        text = f"The computer is playing {getTrialCount()} deals each way..."
    title = "Fairness: queues against stacks"
    prompt = "Press PgDn to go on. PgUp goes back."
    return "THE EXPERIMENT", title, getTrialTable(data), text, prompt


def getLastPage() -> Page:
    table = [
        ("Structure", "Stack", "Queue"),
        ("A card joins", "the top: push", "the back: enqueue"),
        ("A card leaves", "the top: pop", "the front: dequeue"),
        ("Next to leave", "the newest card", "the oldest card"),
        (
            "We met it in",
            "Idiot's Delight, War's table",
            "each player's pile in War",
        ),
    ]
    text = "To choose between them, ask which ends are used. In a queue, a"
    text += " card waits behind all the others, so every card gets its turn."
    prompt = "That is the end of the lesson. PgUp goes back, and Esc closes."
    return "WHAT WE LEARNED", "Two ways to keep a pile", table, text, prompt


def getAnswers() -> list[str]:
    """List the answers to the lab's six questions."""
    return [
        "Five: a card, the deck, a player's pile, a pile on the table, and the"
        " game.",
        "",  # the table of getClasses
        "Yes. The deck is gone after the deal, but its cards stay in play.",
        "In an array, since shuffling swaps any two places. It is then dealt"
        " out whole.",
        "A player's pile gives cards from its top, and takes them at its"
        " bottom. A pile on the table uses only its top. Neither needs the"
        " deck's array.",
        "Each player's pile is a queue: first in, first out. Its top is the"
        " front, and its bottom is the back.\nEach pile on the"
        " table is a stack: last in, first out.",
    ]


def getClasses() -> list[TableRow]:
    return getCardClasses() + [
        ("PlayerPile", "cards", "addToBottom, takeTop, size"),
        ("Game", "piles, tables", "playCards, collect, result"),
    ]
