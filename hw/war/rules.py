"""The rules of War. The players are 0 and 1, and each has two lists:

    data.piles[player]    a queue: played from the front, won onto the back
    data.tables[player]   a stack: the cards played in this round

A move is a player's number, to play that player's cards, or "collect".
data.counts is how many cards player 0 held after each round, from round 0.
"""

import math
import random
from typing import Any, TypeAlias

from hw.answers.hw6 import getRank
from hw.common.cards import Card, shuffleDeck
from hw.common.structures import (
    clearOperations,
    dequeue,
    enqueue,
    noteOperation,
    peek,
    pop,
    push,
)
from hw.war.fields import Game

Move: TypeAlias = int | str


def dealCards(data: Game, dealNumber: int, isStack: bool = False) -> None:
    """Deal the whole deck, a card to each player in turn.

    For the lesson, the piles can be stacks, with the same cards on top.
    """
    deck = shuffleDeck(dealNumber)
    data.dealNumber = dealNumber
    data.piles = [deck[0::2], deck[1::2]]
    data.pileKind = "stack" if isStack else "queue"
    if isStack:
        data.piles = [pile[::-1] for pile in data.piles]
    data.tables = [[], []]
    data.played = []
    data.counts = [len(data.piles[0])]
    clearOperations(data)


def getStrength(card: Card) -> int:
    """Aces are high, and suits don't count."""
    ace = 1
    aboveKing = 14
    return aboveKing if getRank(card) == ace else getRank(card)


def getWarSize() -> int:
    faceDown = 3
    faceUp = 1
    return faceDown + faceUp


def haveBothPlayed(data: Game) -> bool:
    return len(data.tables[0]) == len(data.tables[1])


def getRoundWinner(data: Game) -> int | None:
    """Return the winner, or None in a tie or until both have played."""
    if data.tables[0] == [] or not haveBothPlayed(data):
        return None
    first, second = [getStrength(table[-1]) for table in data.tables]
    if first == second:
        return None
    return 0 if first > second else 1


def countCardsNeeded(data: Game, player: int) -> int:
    return 1 if data.tables[player] == [] else getWarSize()


def getResult(data: Game) -> str | None:
    """Return "first", "second" or "draw"; or None if the game isn't over.

    Both put down one card at a time, so when there are too few for a war,
    the player with fewer is the first who can't play.
    """
    if not haveBothPlayed(data) or getRoundWinner(data) is not None:
        return None
    first = len(data.piles[0])
    second = len(data.piles[1])
    if min(first, second) >= countCardsNeeded(data, 0):
        return None
    if first == second:
        return "draw"
    return "first" if first > second else "second"


def getLegalMoves(data: Game) -> list[Move]:
    if getResult(data) is not None:
        return []
    if getRoundWinner(data) is not None:
        return ["collect"]
    if haveBothPlayed(data):
        return [0, 1]
    return [0 if len(data.tables[0]) < len(data.tables[1]) else 1]


def playMove(data: Game, move: Move) -> None:
    if isinstance(move, str):
        collectCards(data)
        return
    if haveBothPlayed(data) and data.tables[0] != []:  # they see the tie
        peekAtTables(data)
    take = dequeue if data.pileKind == "queue" else pop
    for _ in range(countCardsNeeded(data, move)):
        card = take(data, f"Pile {move + 1}", data.piles[move])
        push(data, f"Table {move + 1}", data.tables[move], card)
        data.played.append(card)


def peekAtTables(data: Game) -> None:
    """Look at the two top cards on the table, and compare them."""
    for player, table in enumerate(data.tables):
        card = peek(data, f"Table {player + 1}", table)
    winner = getRoundWinner(data)
    sign = "==" if winner is None else [">", "<"][winner]
    noteOperation(data, "compare", f"rank1 {sign} rank2", card)


def collectCards(data: Game) -> None:
    """Put the cards on the table under the winner's pile.

    They are shuffled, since in a fixed order many deals would never end. The
    same deal and round always shuffle the same way.
    """
    winner = getRoundWinner(data)
    won = []
    assert winner is not None
    peekAtTables(data)
    for player, table in enumerate(data.tables):
        while table != []:
            won.append(pop(data, f"Table {player + 1}", table))
    seed = f"{data.dealNumber}/{len(data.counts)}"
    random.Random(seed).shuffle(won)
    noteOperation(data, "shuffle", "Held", won[0])
    put = enqueue if data.pileKind == "queue" else push
    for card in won:
        put(data, f"Pile {winner + 1}", data.piles[winner], card)
    data.counts.append(len(data.piles[0]))


def countRounds(data: Game) -> int:
    """Count the rounds begun so far. A war is part of its round."""
    isUnderWay = data.tables != [[], []]
    return len(data.counts) - 1 + (1 if isUnderWay else 0)


def hasHadWar(data: Game) -> bool:
    return len(data.played) > 2 * countRounds(data)


def isAtTie(data: Game) -> bool:
    """Whether a war is about to be played."""
    return data.tables[0] != [] and getLegalMoves(data) == [0, 1]


def playRounds(data: Game, rounds: float = math.inf) -> None:
    """Play until this many rounds have been collected, or the game is over."""
    while len(data.counts) <= rounds and getResult(data) is None:
        playMove(data, getLegalMoves(data)[0])


def saveState(data: Game) -> tuple[Any, ...]:
    """Return a copy of the game that later moves can't change."""
    lists = data.piles + data.tables + [data.played]
    cards = tuple([tuple(each) for each in lists])
    return data.dealNumber, data.pileKind, cards, tuple(data.counts)


def loadState(data: Game, state: tuple[Any, ...]) -> None:
    data.dealNumber, data.pileKind, cards, counts = state
    *lists, data.played = [list(each) for each in cards]
    data.piles = lists[:2]
    data.tables = lists[2:]
    data.counts = list(counts)
