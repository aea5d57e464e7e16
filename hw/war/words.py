"""What the window says: what is going on, and help."""

from hw.common.cards import getRank, getRankName
from hw.common.operationWords import Labels, describeOpened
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
    """Such as "You win", or "Player 2 wins"."""
    name = getNames(data)[player]
    return "You win" if name == "You" else f"{name} wins"


def getLabels(data: Data) -> Labels:
    """With the piles opened out, the players keep their names."""
    owners = [f"{name}'s".replace("You's", "Your") for name in getNames(data)]
    return [
        (f"{kind} {player + 1}", f"{owner} {kind.lower()}")
        for player, owner in enumerate(owners)
        for kind in ["Pile", "Table"]
    ]


def getStatus(data: Data) -> str:
    place = f"Deal {data.dealNumber}, round {countRounds(data)}."
    return (
        f"{place} {describeOpened(data)}" if data.areOperationsShown else place
    )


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
        return "A tie, so this is war! Each plays three down and one up."
    if data.isTwoPeople:
        return "Each clicks their own pile, or presses 1 or 2."
    return "Click your pile, or press Space, to turn up a card."


def explainEnd(data: Data) -> str:
    fewest = min([len(pile) for pile in data.piles])
    if data.tables[0] == []:
        return "One player holds all 52 cards."
    who = (
        "both piles have"
        if getResult(data) == "draw"
        else "the loser's pile has"
    )
    return f"A war takes {getWarSize()}, and {who} {fewest}."


def getRulesText() -> list[str]:
    return [
        "Both turn up a card. The higher rank wins both. Aces are high, and"
        " suits don't count.",
        "A tie starts a war: each plays three cards down and one up, until"
        " one is higher.",
        "Won cards are shuffled, and go under the winner's pile.",
        "Whoever can't play a card loses, even in a war. Both at once: a draw.",
    ]


def getAnswers() -> list[str]:
    """To the lab's six questions."""
    return [
        "Five: a card, the deck, a player's pile, a pile on the table, and the"
        " game.",
        "Card: a rank and a suit.\nDeck: shuffle, deal.\nQueue: enqueue,"
        " dequeue,"
        " size.\nStack: push, pop, peek.\nGame: play, collect, result.",
        "Yes. The deck is gone after the deal, and the cards go on.",
        "As an array, which is shuffled and then dealt out whole.",
        "Dequeue, enqueue and size. Unlike the deck, they use both ends.",
        "A queue for each player. On the table, a stack for each: only the last"
        " card played counts.",
    ]


def getTableKeys() -> list[tuple[str, str, str]]:
    """(keys, action, meaning) for the keys that play cards."""
    return [
        ("1 2", "player", "with two people: that one plays"),
    ]


def getButtonKeys() -> list[tuple[str, str, str]]:
    """The same for the keys that stand for buttons."""
    return [
        ("space return", "step", "step"),
        ("right next", "step", "the same, for a clicker"),
        ("left prior", "back", "step back"),
        ("t", "people", "two people, or against the computer"),
        ("a", "auto", "auto-play"),
        ("s", "speed", "auto-play's speed"),
        ("e", "skip", "skip to the end"),
        ("o", "operations", "open the piles out; name them"),
        ("w", "whatIf", "once they are named: what if...?"),
        ("q", "questions", "the lab's six questions"),
        ("n", "new", "new game"),
        ("p", "pick", "pick a deal by its number"),
        ("r", "restart", "replay this deal"),
    ]
