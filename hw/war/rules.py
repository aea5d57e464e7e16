"""The rules of War. The players are 0 and 1, and each has two lists:

    data.piles[player]    a queue: played from the front, won onto the back
    data.tables[player]   a stack: the cards played in this round

A move is a player's number, to play that player's cards, or "collect".
data.counts is how many cards player 0 held after each round, from round 0.
"""

import random
from typing import TypeAlias

from hw.common.cards import Card, getRank, shuffleDeck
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
    """Deal the whole deck, a card to each player in turn. To see what if,
    the piles can be stacks, with the same cards to be played first.
    """
    deck = shuffleDeck(dealNumber)
    data.dealNumber = dealNumber
    data.piles = [deck[0::2], deck[1::2]]
    data.pileKind = "stack" if isStack else "queue"
    if isStack:
        data.piles = [pile[::-1] for pile in data.piles]
    data.tables, data.played = [[], []], []
    data.counts = [len(data.piles[0])]
    clearOperations(data)


def getStrength(card: Card) -> int:
    """Aces are high, and suits don't count."""
    ace, aboveKing = 1, 14
    return aboveKing if getRank(card) == ace else getRank(card)


def getWarSize() -> int:
    faceDown, faceUp = 3, 1
    return faceDown + faceUp


def haveBothPlayed(data: Game) -> bool:
    return len(data.tables[0]) == len(data.tables[1])


def getRoundWinner(data: Game) -> int | None:
    """None until both have played, and in a tie."""
    if data.tables[0] == [] or not haveBothPlayed(data):
        return None
    first, second = [getStrength(table[-1]) for table in data.tables]
    if first == second:
        return None
    return 0 if first > second else 1


def countCardsNeeded(data: Game, player: int) -> int:
    return 1 if data.tables[player] == [] else getWarSize()


def getResult(data: Game) -> str | None:
    """None while the game goes on; then "first", "second" or "draw".

    Both put down one card at a time, so when there are too few for a war,
    the player with fewer is the first who can't play.
    """
    if not haveBothPlayed(data) or getRoundWinner(data) is not None:
        return None
    first, second = len(data.piles[0]), len(data.piles[1])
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
    for player, table in enumerate(data.tables):
        peek(data, f"Table {player + 1}", table)


def collectCards(data: Game) -> None:
    """The won cards are shuffled, since in a fixed order many deals would go
    round for ever. The same deal and round always shuffle the same way.
    """
    winner, won = getRoundWinner(data), []
    assert winner is not None
    peekAtTables(data)
    for player, table in enumerate(data.tables):
        while table != []:
            won.append(pop(data, f"Table {player + 1}", table))
    random.Random(f"{data.dealNumber}/{len(data.counts)}").shuffle(won)
    noteOperation(data, "shuffle", "Held", won[0])
    put = enqueue if data.pileKind == "queue" else push
    for card in won:
        put(data, f"Pile {winner + 1}", data.piles[winner], card)
    data.counts.append(len(data.piles[0]))


def countRounds(data: Game) -> int:
    """The rounds begun so far. A war is part of its round."""
    isUnderWay = data.tables != [[], []]
    return len(data.counts) - 1 + (1 if isUnderWay else 0)


def playToEnd(data: Game) -> None:
    while getResult(data) is None:
        playMove(data, getLegalMoves(data)[0])


def countHeld(data: Game, player: int) -> int:
    """The player's pile, and the cards on the table once they are won."""
    isWinner = getRoundWinner(data) == player
    won = sum([len(table) for table in data.tables]) if isWinner else 0
    return len(data.piles[player]) + won


def goBackARound(data: Game) -> None:
    """A deal always plays out the same way, so play it again that far."""
    wanted = countRounds(data) - 1
    dealCards(data, data.dealNumber, data.pileKind == "stack")
    while countRounds(data) < wanted or (
        wanted > 0 and getRoundWinner(data) is None
    ):
        playMove(data, getLegalMoves(data)[0])
