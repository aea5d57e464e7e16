"""The computer player: fair, sound, and purposeful."""

import random
from collections import Counter
from itertools import groupby, product
from types import SimpleNamespace

import pytest

from hw.answers import hw6
from hw.answers.hw6 import makeDeck
from hw.common.cards import shuffleDeck
from hw.menu.computerPlayer import ComputerPlayer
from hw.solitaire import rules
from hw.solitaire.computer import cardBits, player
from hw.solitaire.computer.advice import getAdvice
from hw.solitaire.computer.positions import canTakeStep, takeStep
from hw.tools.upkeep.simulating.playouts import playSolitaireDeal
from tests.solitaire.tables import assertSound, getAllMoves, setOut


def newGame(deal):
    game = SimpleNamespace()
    rules.dealCards(game, shuffleDeck(deal))
    return game


def makeUpMind(game, mind=None, positions=1000):
    seen = player.lookAtTable(game)
    mind = player.think(seen, mind, positions)
    while not player.hasMadeUpMind(mind):
        mind = player.think(seen, mind, positions)
    return seen, mind


def testBits():
    for card in makeDeck():
        bit = cardBits.getBit(card)
        assert cardBits.getCardOfBit(bit) == card
        fits = [c for c in makeDeck() if hw6.fitsOnPile(c, [card])]
        assert cardBits.getPlaceable(bit, 0, 0) == cardBits.makeGroup(fits)


def exchangeUnseenCards(game, rng):
    unseen = sum(game.faceDown, game.deck[: game.unseenCount])
    rng.shuffle(unseen)
    game.faceDown = [[unseen.pop() for _ in pile] for pile in game.faceDown]
    game.deck[: game.unseenCount] = unseen


@pytest.mark.parametrize("deal", range(1, 9))
def testUnseenCardsAndSlicingNeverChangeAMove(deal):
    game, other, mind = newGame(deal), SimpleNamespace(), None
    for move in ComputerPlayer(game):
        rules.loadState(other, rules.saveState(game))
        exchangeUnseenCards(other, random)
        seen, mind = makeUpMind(other, mind, positions=7)
        assert seen == player.lookAtTable(game)
        assert getAdvice(seen, mind)[0] == move
        rules.playMove(game, move)


def testItWinsMostGames():
    results = [playSolitaireDeal(deal)["result"] for deal in range(1, 21)]
    assert results.count("won") >= 14
    assert "gaveUp" not in results


@pytest.mark.parametrize("deal", range(1, 31))
def testFromAnyPositionItEndsWithNoLoopAndNoIdlePass(deal):
    game, rng = newGame(deal), random.Random(deal)
    for _ in range(deal % 3 * 60):
        rules.playMove(game, rng.choice(getAllMoves(game)))
    tables, draws = set(), []
    for move in ComputerPlayer(game):
        assert hw6.isLegalMove(game, move)
        state = rules.saveState(game)[:2]
        assert state not in tables
        tables.add(state)
        if game.unseenCount == 0:
            draws.append((hw6.isDraw(move), len(game.deck + game.discardPile)))
        rules.playMove(game, move)
    assertSound(game)
    for (isDraw, size), run in groupby(draws):
        assert not isDraw or len(list(run)) <= size


def canTurnUpACard(game, most=2500):
    """Try every real move, with none of the player's shortcuts; None if that
    would take too long. Any deck card may be played, since draws are free.
    """
    hidden, visited = hw6.countCards(game.faceDown), set()
    waiting, trial = [rules.saveState(game)], SimpleNamespace()
    while waiting and len(visited) < most:
        rules.loadState(trial, waiting.pop())
        key = (frozenset(map(tuple, trial.faceUp)), str(trial.foundations))
        if key in visited:
            continue
        visited.add(key)
        bag = trial.deck + trial.discardPile
        for top in bag or [None]:
            trial.deck = [card for card in bag if card != top]
            trial.discardPile = [top] if top else []
            before = rules.saveState(trial)
            moves = rules.getLegalMoves(trial, ("discard", 0), 1)
            for move in getAllMoves(trial) if top in bag[:1] or not top else moves:
                rules.playMove(trial, move)
                if hw6.countCards(trial.faceDown) < hidden:
                    return True
                waiting.append(rules.saveState(trial))
                rules.loadState(trial, before)
    return None if waiting else False


@pytest.mark.parametrize("deal", [1, 14, 70, 87, 198, 201, 213, 214, 238])
def testStuckAgreesWithASearchOfEveryMove(deal):
    """These lost deals end small enough for that search to finish."""
    game = newGame(deal)
    assert canTurnUpACard(game) is True
    computer = ComputerPlayer(game)
    for move in computer:
        rules.playMove(game, move)
    assert computer.isStuck
    assert canTurnUpACard(game) is False


def canMoveALid(problem, most):
    """Try every step, useful or not, with no move forced."""
    position, lids, _, _ = problem
    visited, waiting = {position}, [position]
    while waiting and len(visited) < most:
        position = waiting.pop()
        for step in product([1 << n for n in range(52)], [False, True]):
            if canTakeStep(position, step):
                if step[0] in dict(lids):
                    return True
                if (after := takeStep(position, step)) not in visited:
                    visited.add(after)
                    waiting.append(after)
    return None if waiting else False


def compareAfterRandomPlay(deals, most):
    """Count the pairs (stuck by the player, a way on by the full search)."""
    outcomes = Counter()
    for deal in deals:
        game, rng = newGame(deal), random.Random(deal)
        for _ in range(250):
            moves = getAllMoves(game)
            stays = [move for move in moves if move[0][0] != "foundation"]
            rules.playMove(game, rng.choice(stays or moves))
        game.unseenCount = 0
        seen, mind = makeUpMind(game)
        isStuck = player.isProvedStuck(seen, mind)
        outcomes[isStuck, canMoveALid(mind[0], most)] += 1
    return outcomes


def testTheSearchsShortcutsLoseNothing():
    outcomes = compareAfterRandomPlay(range(1, 31), most=400)
    assert outcomes[True, True] == outcomes[False, False] == 0
    assert outcomes[True, False] >= 5
    assert outcomes[False, True] >= 5


def testACardMayHaveToComeBackFromAFoundation():
    """Only the 7 of hearts, and then a black 6, make a place for the 5."""
    game = SimpleNamespace()
    piles = ["4D 7D/5D", "8S", "KC", "KD", "KH", "KS", "9S"]
    setOut(game, piles, home=(6, 3, 7, 6))
    seen, mind = makeUpMind(game)
    assert not player.isProvedStuck(seen, mind)
    words = "Put the 7 of hearts back on the 8 of spades, so that the 5 of"
    assert getAdvice(seen, mind)[1].startswith(words)


def testGivingUpIsNotCalledStuck():
    game = newGame(2)
    game.unseenCount = 0
    seen = player.lookAtTable(game)
    problem, (queue, visited, _, _), _ = player.think(seen, None, 0)
    _, mind = makeUpMind(game, (problem, (queue, visited, 10**6, []), None))
    assert getAdvice(seen, mind) is None
    assert not player.isProvedStuck(seen, mind)
