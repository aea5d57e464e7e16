"""What the window says: moves, refusals, and help."""

from hw.common.cards import getCardName
from hw.idiotsDelight.fields import Data
from hw.idiotsDelight.rules import Move, getPilesToChoose


def getTopName(data: Data, index: int) -> str:
    return "the " + getCardName(data.piles[index][-1])


def describeMove(data: Data, move: Move, isHint: bool) -> str:
    """As advice, or as a report; either way, before the move is played."""
    if move == ():
        return "Deal four more cards." if isHint else "Dealt four cards."
    start = "Discard" if isHint else "Discarded"
    start += " " + " and ".join([getTopName(data, index) for index in move])
    if len(move) == 2:
        return f"{start}: the same rank."
    _, higher = getPilesToChoose(data.piles, move)
    return f"{start}: {getTopName(data, higher)} is higher."


def explainRefusal(data: Data, first: int, second: int) -> str:
    both = f"{getTopName(data, first)} and {getTopName(data, second)}"
    return f"No discard: {both} share neither rank nor suit."


def getRulesText() -> list[str]:
    return [
        "Discard all 52 cards to win. Only the top card of a pile counts.",
        "Two of one rank: discard both.",
        "Two of one suit: discard the lower. Aces are low.",
        "Or deal a card onto each pile. You may do so whenever the hand has"
        " cards.",
        "Few deals come out by luck, so see how many cards you can clear.",
    ]


def getAnswers() -> list[str]:
    """To the lab's six questions."""
    return [
        "Four: a card, the deck that becomes the hand, a pile, and the game.",
        "Card: a rank and a suit.\nDeck: shuffle, deal.\nStack: push, pop,"
        " peek,"
        " size.\nGame: deal four, discard, is won.",
        "Yes. A card never changes, and it outlives its time in the deck.",
        "As an array, since shuffling swaps any two places. After that it is"
        " used as a stack.",
        "Push, pop, peek and is-empty. They are like the hand, but they are"
        " never shuffled.",
        "A stack, for each of the four: cards come and go only at the top.",
    ]


def getTableKeys() -> list[tuple[str, str, str]]:
    """(keys, action, meaning) for the keys that play cards."""
    return [
        ("1 2 3 4", "pile", "choose a pile, then another"),
        ("space d", "deal", "deal four cards"),
        ("escape", "letGo", "let go"),
    ]


def getButtonKeys() -> list[tuple[str, str, str]]:
    """The same for the keys that stand for buttons."""
    return [
        ("u ctrl-z", "undo", "undo"),
        ("y ctrl-y", "redo", "redo"),
        ("h", "hint", "hint"),
        ("n", "new", "new game"),
        ("w", "winnable", "winnable deal"),
        ("s", "show", "show me how to win it"),
        ("p", "pick", "pick a deal by its number"),
        ("r", "restart", "restart this deal"),
        ("o", "operations", "open the piles out; name them"),
        ("q", "questions", "the lab's six questions"),
    ]


def getStepKeys() -> list[tuple[str, str, str]]:
    """The same for the keys that a clicker has."""
    return [
        ("right next", "forward", "an operation on, or the hint's move"),
        ("left prior", "back", "an operation or a move back"),
    ]
