"""What the window says: what is going on, and help."""

from hw.answers.hw6 import getRank
from hw.common.cards import getRankName
from hw.common.lesson import Part, getLastPart
from hw.common.operationWords import Labels, describeOpened
from hw.common.pages import ClassDesign, getCardClasses
from hw.war.fields import Data
from hw.war.rules import (
    countRounds,
    getLegalMoves,
    getResult,
    getRoundWinner,
    getWarSize,
    haveBothPlayed,
)


def getNames(data: Data) -> list[str]:
    return ["Player 1", "Player 2"] if data.isTwoPeople else ["You", "Computer"]


def sayWins(data: Data, player: int) -> str:
    """Say "You win", or "Player 2 wins"."""
    name = getNames(data)[player]
    return "You win" if name == "You" else f"{name} wins"


def getLabels(data: Data) -> Labels:
    """Name the piles after their players, for the Operations view."""
    owners = [f"{name}'s".replace("You's", "Your") for name in getNames(data)]
    return [
        (f"{kind} {player + 1}", f"{owner} {kind.lower()}")
        for player, owner in enumerate(owners)
        for kind in ["Pile", "Table"]
    ]


def getStatus(data: Data) -> str:
    place = f"Deal {data.dealNumber}, round {countRounds(data)}."
    if data.areOperationsShown:
        return f"{place} {describeOpened(data)}"
    return place


def describeTable(data: Data) -> str:
    winner = getRoundWinner(data)
    if getResult(data) is not None:
        return "The game is over."
    if winner is not None:
        ranks = [getRankName(getRank(table[-1])) for table in data.tables]
        beats = f"{ranks[winner].capitalize()} beats {ranks[1 - winner]}."
        count = 2 * len(data.tables[0])
        return f"{beats} {sayWins(data, winner)} {count} cards."
    if not haveBothPlayed(data):
        return f"{getNames(data)[int(getLegalMoves(data)[0])]} to play."
    if data.tables[0] != []:
        return "A tie means war! Play three cards down and one up."
    if data.isTwoPeople:
        return "Each player clicks their pile, or presses 1 or 2."
    return "Click your pile, or press Space, to turn up a card."


def explainEnd(data: Data) -> str:
    fewest = min([len(pile) for pile in data.piles])
    if data.tables[0] == []:
        return "One player holds all 52 cards."
    needed = f"A war takes {getWarSize()} cards"
    if getResult(data) == "draw":
        return f"{needed}, and each has {fewest}."
    return f"{needed}, and the loser has {fewest}."


def getRulesText() -> list[str]:
    return [
        "Each player turns up a card. The higher rank wins both. Aces are"
        " high, and suits don't count.",
        "A tie starts a war: each plays three cards down and one up, until"
        " one is higher.",
        "Won cards are shuffled, and go under the winner's pile.",
        "A player who can't play a card loses, even in a war. If neither can,"
        " it is a draw.",
    ]


def getLessonPart(data: Data) -> Part:
    """Return the part of the lesson that is on the screen."""
    fiveRounds = 10
    oneRoundOfOperations = 11
    if not data.areOperationsShown:
        question = "When will you see a card again, after you have won it?"
        question += (
            "\n\nWhere does a card join a pile, and where does it leave?"
        )
        return fiveRounds, question, "restartWithOperations"
    if not data.arePilesNamed:
        return 2 * oneRoundOfOperations, "", "questions"
    if data.pileKind == "queue":
        question = "What if each player's pile were a stack? Which card would"
        question += " the winner play next? Would the game still be fair?"
        return oneRoundOfOperations, question, "whatIf"
    return getLastPart()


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
        "Each player's pile is a queue: first in, first out.\nEach pile on the"
        " table is a stack: last in, first out.",
    ]


def getClasses() -> list[ClassDesign]:
    return getCardClasses() + [
        ("PlayerPile", "cards", "addToBottom, takeTop, size"),
        ("Game", "piles, tables", "playCards, collect, result"),
    ]


def getTableKeys() -> list[tuple[str, str, str]]:
    """List (keys, action, meaning) for the keys that play cards."""
    return [
        ("1 2", "player", "play for player 1 or player 2"),
    ]


def getButtonKeys() -> list[tuple[str, str, str]]:
    """List (keys, action, meaning) for the keys that stand for buttons."""
    return [
        ("space return", "step", "step"),
        ("right", "step", "also a step"),
        ("next", "clicker", "the lesson's next step"),
        ("left prior", "back", "undo the last press"),
        ("t", "people", "two people, or the computer"),
        ("a", "auto", "auto-play"),
        ("s", "speed", "change auto-play's speed"),
        ("e", "skip", "skip to the end"),
        ("o", "operations", "show operations; name the piles"),
        ("w", "whatIf", "with named piles: the experiment"),
        ("q", "questions", "the lab's six questions"),
        ("n ctrl-n", "new", "new game"),
        ("p", "pick", "pick a deal by its number"),
        ("r", "restart", "replay this deal"),
    ]
