"""What the window says: moves, refusals, and help."""

from hw.common.cards import getCardName
from hw.common.lesson import Part
from hw.common.pages import (
    Page,
    TableRow,
    getCardClasses,
    getQuestionPage,
    getTitleNumber,
    getTitlePage,
    isConcluding,
)
from hw.idiotsDelight.fields import Data
from hw.idiotsDelight.rules import Move, getPilesToChoose


def getTopName(data: Data, index: int) -> str:
    return "the " + getCardName(data.piles[index][-1])


def describeMove(data: Data, move: Move, isHint: bool) -> str:
    """Describe a move that hasn't been played yet, as a hint or a report."""
    if move == ():
        return "Deal four more cards." if isHint else "Dealt four cards."
    start = "Discard" if isHint else "Discarded"
    start += " " + " and ".join([getTopName(data, index) for index in move])
    if len(move) == 2:
        return f"{start}. They have the same rank."
    _, higher = getPilesToChoose(data.piles, move)
    return f"{start}, since {getTopName(data, higher)} is higher."


def explainRefusal(data: Data, first: int, second: int) -> str:
    both = f"{getTopName(data, first)} and {getTopName(data, second)}"
    return f"You can't discard: {both} share neither rank nor suit."


def getRulesText() -> list[str]:
    return [
        "Discard all 52 cards to win. Only the top card of each pile counts.",
        "If two have the same rank, discard both.",
        "If two have the same suit, discard the lower. Aces are low.",
        "Or click the hand, to deal a card onto each pile. You may do that at"
        " any time.",
        "Wins are rare, so see how many cards you can clear.",
    ]


def getLessonPart(data: Data) -> Part:
    """Return the part of the lesson that is on the screen."""
    moves = 4
    if not data.areOperationsShown:
        question = "Where does a card join a pile, and where does it leave?"
        question += "\n\nWhich card in a pile has waited longest?"
        return moves, question, "restartWithOperations"
    if not data.arePilesNamed:
        hasCompared = "compare" in [verb for verb, _, _ in data.operations]
        return 1 if hasCompared else data.stepsInPart + 1, "", "questions"
    return 1, "", "conclude"


def getPage(data: Data) -> Page:
    assert data.page is not None
    if data.page == getTitleNumber():
        return getTitlePage("We will watch two games: Idiot's Delight and War.")
    if not isConcluding(data):
        return getQuestionPage(data.page, getAnswers(), getClasses())
    text = "A card joins a pile at the top, and leaves from the top. So the"
    text += " last one in is the first one out, and the bottom card waits"
    text += " longest.\n\nThe next game is War. Watch where a card joins a"
    text += " pile there, and where it leaves."
    prompt = "Press PgDn to go on to War. PgUp goes back."
    return "SO FAR", "Idiot's Delight needs only stacks", [], text, prompt


def getAnswers() -> list[str]:
    """List the answers to the lab's six questions."""
    return [
        "Four: a card, the deck, a pile, and the game. The hand and the"
        " discards are piles too.",
        "",  # the table of getClasses
        "Yes. A card never changes, and it stays in play after it has left"
        " the deck.",
        "In an array, since shuffling swaps any two places. It then becomes"
        " the hand.",
        "A pile adds, takes and looks at cards, always at its top. It is never"
        " shuffled, so it doesn't need the deck's array.",
        "Each pile is a stack: last in, first out. So are the hand and the"
        " discards.",
    ]


def getClasses() -> list[TableRow]:
    operations = "dealFour, discardPair, discardLower, isWon"
    return getCardClasses() + [("Game", "hand, piles, discards", operations)]


def getTableKeys() -> list[tuple[str, str, str]]:
    """List (keys, action, meaning) for the keys that play cards."""
    return [
        ("1 2 3 4", "pile", "choose a pile, then another"),
        ("space d", "deal", "deal four cards"),
        ("escape", "letGo", "deselect"),
    ]


def getButtonKeys() -> list[tuple[str, str, str]]:
    """List (keys, action, meaning) for the keys that stand for buttons."""
    return [
        ("u ctrl-z", "undo", "undo"),
        ("y ctrl-y ctrl-shift-z", "redo", "redo"),
        ("h", "hint", "hint"),
        ("n ctrl-n", "new", "new game"),
        ("w", "winnable", "winnable deal"),
        ("s", "show", "show me how to win it"),
        ("p", "pick", "pick a deal by its number"),
        ("r", "restart", "restart this deal"),
        ("o", "operations", "show operations; name the piles"),
        ("q", "questions", "the lab's six questions"),
    ]


def getStepKeys() -> list[tuple[str, str, str]]:
    """List (keys, action, meaning) for the keys that give the lesson."""
    return [
        ("right", "oneStep", "the next operation or move"),
        ("next", "clicker", "the lesson's next step"),
        ("left prior", "back", "undo the last press"),
    ]
