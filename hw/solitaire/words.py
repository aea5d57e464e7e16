"""What the window says: refusals, moves in plain words, and help."""

from hw.answers.hw6 import (
    getCards,
    getFoundation,
    getKind,
    getMovingCard,
    getRank,
    getSuit,
    isDraw,
    isKing,
    isRed,
)
from hw.common.cards import Card, getCardName, getRankName
from hw.solitaire.fields import Game
from hw.solitaire.rules import Move


def explainRefusal(data: Game, move: Move) -> str:
    """Say why this move is against the rules."""
    _, count, target = move
    if isDraw(move) and count == 0:
        return "The deck and the discard pile are both empty."
    card = getMovingCard(data, move)
    if getKind(target) == "foundation":
        return explainFoundation(data, card, count)
    if getKind(target) != "pile":
        return "Only the deck puts cards on the discard pile."
    if getCards(data, target) == []:
        return "Only a king goes on an empty pile."
    if isKing(card):
        return "A king goes on an empty pile."
    color, otherColor = ("red", "black") if isRed(card) else ("black", "red")
    rank = getRankName(getRank(card))
    nextRank = getRankName(getRank(card) + 1)
    return f"A {color} {rank} goes on a {otherColor} {nextRank}."


def explainFoundation(data: Game, card: Card, count: int) -> str:
    """Say why this card can't go to its foundation."""
    if count > 1:
        return "Cards go to a foundation one at a time."
    foundation = getCards(data, getFoundation(card))
    if card in foundation:
        return f"The {getCardName(card)} is on its foundation already."
    needed = getRankName(len(foundation) + 1)
    return f"The foundation for {getSuit(card)} needs the {needed} next."


def describeMove(data: Game, move: Move) -> str:
    """Such as "Put the 8 of hearts on the 9 of spades"."""
    source, _, _ = move
    if not isDraw(move):
        return "Put " + nameMove(data, move)
    if getKind(source) == "deck":
        return "Draw"
    return "Turn the deck over and draw"


def nameMove(data: Game, move: Move) -> str:
    source, _, target = move
    name = "the " + getCardName(getMovingCard(data, move))
    if getKind(source) == "foundation":
        name += " back"
    if getKind(target) == "foundation":
        return f"{name} on its foundation"
    if getCards(data, target) == []:
        return f"{name} on an empty pile"
    return f"{name} on the {getCardName(getCards(data, target)[-1])}"


def getRulesText() -> list[str]:
    return [
        "Build each suit from ace to king on the four foundations.",
        "In the seven piles, ranks go down and colors alternate. A card moves"
        " with all the cards on it, and only a king goes on an empty pile."
        " Click the deck to draw; go through it as often as you like."
        " A card may come back from a foundation.",
        "Drag a card, or click it and then where it should go. A double"
        " click sends it to its foundation. A right click does too, or else"
        " moves it to the best pile.",
    ]


def describeHelp(kinds: tuple[str, ...]) -> str:
    if "hints" in kinds and "computer" in kinds:
        return "Hints and the computer helped you."
    if "computer" in kinds:
        return "The computer helped you."
    if "hints" in kinds:
        return "You used hints."
    return "You did it with no hints and no help."


def getTableKeys() -> list[tuple[str, str, str]]:
    """List (keys, action, meaning) for the keys that play cards."""
    return [
        ("space d", "draw", "draw a card"),
        ("1 2 3 4 5 6 7", "pile", "pick up from a pile, or put down"),
        ("0", "discard", "pick up the top discard"),
        ("left right up down", "point", "point at cards"),
        ("return", "choose", "pick them up, or put them down"),
        ("f", "send", "send a card to its best place"),
        ("escape", "letGo", "deselect"),
    ]


def getButtonKeys() -> list[tuple[str, str, str]]:
    """List (keys, action, meaning) for the keys that stand for buttons."""
    return [
        ("n ctrl-n f2", "new", "new game"),
        ("w", "winnable", "get a winnable deal"),
        ("p", "pick", "pick a deal by its number"),
        ("r", "restart", "restart this deal"),
        ("u ctrl-z", "undo", "undo (even New game)"),
        ("y ctrl-y ctrl-shift-z", "redo", "redo"),
        ("h", "hint", "hint"),
        ("e", "finish", "finish, once the piles are face up"),
        ("b", "rewind", "if stuck, go back to a winnable spot"),
        ("a", "ai", "AI Mode"),
        ("s", "speed", "change AI Mode's speed"),
    ]
