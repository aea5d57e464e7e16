"""What the window says: what is going on, and help."""

from hw.answers.hw6 import getRank
from hw.common.cards import getRankName
from hw.common.operationWords import Labels, describeOpened
from hw.war.experiment import getTypicalDeal
from hw.war.fields import Data
from hw.war.lesson import getLessonPart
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
    if data.pileKind == "stack" and data.page is None:
        if countRounds(data) == 1 and data.tables == [[], []]:
            return f"{place} The won cards go on top. PgDn goes on."
        if countRounds(data) == 2 and data.tables != [[], []]:
            return f"{place} The winner plays a card just won. PgDn goes on."
    if data.areOperationsShown:
        return f"{place} {describeOpened(data)}"
    return f"{place} In the lesson, PgDn goes on and PgUp goes back."


def getOpening(data: Data) -> str:
    """Return War's own headline for the Operations view, if it has one."""
    if data.pileKind == "queue":
        return ""
    if countRounds(data) > 0:
        return f"After {countRounds(data)} rounds"
    isTypical = data.dealNumber == getTypicalDeal()
    return "A typical deal, with stacks" if isTypical else "Now with stacks"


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
    return getPrompt(data)


def getPrompt(data: Data) -> str:
    """Say what to press between rounds."""
    steps, _, action = getLessonPart(data)
    if action == "skipToWar" and data.stepsInPart >= steps:
        return "Next, we skip ahead to the first tie."
    if data.stepsInPart > 0:
        return "The won cards go under the winner's pile."
    if data.isTwoPeople:
        return "Each player clicks their pile, or presses 1 or 2."
    return "Click your pile, or press Space or PgDn, to play."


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
