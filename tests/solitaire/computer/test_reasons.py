"""Every claim in a hint is held against the rules, on the real table."""

import random
import re
from collections import Counter
from types import SimpleNamespace

from hw.answers import hw6
from hw.answers.hw6 import isKing, makeDeck
from hw.common.cards import getCardName, shuffleDeck
from hw.solitaire import rules
from hw.solitaire.computer import player
from hw.solitaire.computer.advice import getAdvice, getPlanAdvice, getStepCard
from hw.solitaire.computer.cardBits import getBit
from hw.solitaire.computer.positions import takeStep
from hw.solitaire.computer.search import planWorks
from tests.solitaire.tables import DISCARD, getAllMoves

CARDS = {getCardName(card): card for card in makeDeck()}
CARD = r"the (\w+ of (?:clubs|diamonds|hearts|spades))"
MOVE = rf"{CARD}(?: back)? on (?:(its foundation)|(an empty pile)|{CARD})"


def after(game, move):
    copy = SimpleNamespace()
    rules.loadState(copy, rules.saveState(game))
    assert hw6.isLegalMove(copy, move)
    rules.playMove(copy, move)
    return copy


def makeUpMind(game, mind):
    seen = player.lookAtTable(game)
    mind = player.think(seen, mind, 10**6)
    return seen, mind


def turnsUp(game, move):
    (kind, index), _, _ = move
    return kind == "pile" and after(game, move).faceDown[index] != game.faceDown[index]


def isHome(game, card):
    return card in hw6.getCards(game, hw6.getFoundation(card))


def goesHome(game, card):
    foundation = hw6.getCards(game, hw6.getFoundation(card))
    return hw6.fitsOnFoundation(card, foundation)


def getDepth(game, card):
    [depth] = [len(d) for d, up in zip(game.faceDown, game.faceUp) if up[:1] == [card]]
    return depth


def getMovesOf(game, card):
    for place in hw6.getAllPlaces()[1:]:
        cards = hw6.getCards(game, place)
        if card in cards:
            return rules.getLegalMoves(game, place, len(cards) - cards.index(card))
    return []


def readMove(game, words):
    """The legal moves that the words may mean, and the words after them."""
    match = re.match(MOVE, words)
    moves = [
        move
        for move in getMovesOf(game, CARDS[match[1]])
        if rules.goesToFoundation(move) == bool(match[2])
        and (
            match[2]
            or hw6.getCards(game, move[2])[-1:]
            == [CARDS[name] for name in match.groups()[3:] if name]
        )
    ]
    assert moves, words
    return moves, words[match.end() :]


def checkPromise(game, mind, lid, isForFoundation):
    """The lid can't go there yet, and the plan's real moves take it there."""
    first = game
    for _ in range(400):
        seen, mind = makeUpMind(game, mind)
        move, _ = getPlanAdvice(seen, player.getPosition(seen), mind[2])
        if turnsUp(game, move):
            break
        game = after(game, move)
    assert game is not first
    assert hw6.getMovingCard(game, move) == lid
    assert rules.goesToFoundation(move) == isForFoundation


def checkReason(game, mind, move, reason, kinds):
    card = hw6.getMovingCard(game, move)
    if match := re.match(f" until {CARD} shows", reason):
        known = game.deck[game.unseenCount :] + game.discardPile[:-1]
        assert CARDS[match[1]] in known
        reason = reason[match.end() :]
    kind = re.sub(CARD, "X", reason)
    named = [CARDS[name] for name in re.findall(CARD, reason)]
    children = [c for c in makeDeck() if hw6.fitsOnPile(c, [card])]
    if kind.startswith(", so that X can go"):
        if not hw6.isDraw(move) or game.moveCount % 9 == 0:
            checkPromise(game, mind, named[0], "foundation" in kind)
        for other in getMovesOf(game, named[0]):
            assert rules.goesToFoundation(other) != ("foundation" in kind)
    else:
        assert {
            ", to turn up a card.": lambda: turnsUp(game, move),
            ", to see more of the deck.": lambda: game.unseenCount > 0,
            ", before a draw covers it.": lambda: move[0] == DISCARD,
            ", to finish the game.": lambda: rules.canFinish(game),
            ", to find the next card to play.": lambda: (
                rules.canFinish(game)
                and any(goesHome(game, c) for c in game.deck + game.discardPile)
            ),
            ": no card can lie on an ace.": lambda: children == [],
            ": whatever could lie on it can go to a foundation too.": lambda: all(
                isHome(game, c) or goesHome(game, c) for c in children
            ),
            ", to free X for its foundation.": lambda: (
                goesHome(game, named[0])
                and hw6.getCards(after(game, move), move[0])[-1] == named[0]
            ),
        }[kind](), reason
    kinds[kind] += 1


def checkObjection(game, mind, move, objection, kinds):
    card, later = hw6.getMovingCard(game, move), after(game, move)
    other, *lacking = [CARDS[name] for name in re.findall(CARD, objection)]
    kind = re.sub(CARD, "X", objection)
    hasPlace = other in [c for pile in game.faceUp for c in pile[1:]]
    if kind == ": X may need that place.":
        assert hw6.fitsOnPile(other, hw6.getCards(game, move[2]))
        assert not hasPlace
        assert not isHome(game, other)
        places = sum(hw6.fitsOnPile(other, pile) for pile in later.faceUp)
        settled = [up[0] for d, up in zip(later.faceDown, later.faceUp) if up and not d]
        settled += sum(later.foundations, later.discardPile + later.deck[later.unseenCount :])
        kings = [c for c in makeDeck() if isKing(c) and c not in settled]
        assert places < (len(kings) if isKing(other) else 1)
    elif kind == ": X may need to lie on it.":
        assert rules.goesToFoundation(move)
        assert hw6.fitsOnPile(other, [card])
        assert not hasPlace
        assert not isHome(game, other)
    elif kind == ": X hides more cards, so it goes first.":
        assert getDepth(game, other) > getDepth(game, card)
        assert getStepCard(mind[2][-1]) == other
    elif kind == ": that would get in the way of X.":
        rest = tuple(step for step in mind[2] if getStepCard(step) != card)
        position = player.getPosition(game)
        step = (getBit(card), rules.goesToFoundation(move))
        assert other in map(getStepCard, rest)
        assert not planWorks(takeStep(position, step), rest)
    else:
        assert kind == ": it would cover X, and its own foundation still lacks X."
        assert hw6.getCards(game, move[2])[-1] == other
        [(rank, suit)] = lacking
        assert suit == card[1]
        assert rank < card[0]
        assert not isHome(game, (rank, suit))
    kinds[kind] += 1


def checkHint(game, mind, advice, kinds):
    move, words = advice
    first, *waits = words.split("\n")
    if hw6.isDraw(move):
        start = "Draw" if game.deck else "Turn the deck over and draw"
        assert first.startswith(start)
        reason = first.removeprefix(start)
    else:
        moves, reason = readMove(game, first.removeprefix("Put "))
        assert move in moves
    checkReason(game, mind, move, reason, kinds)
    explained = []
    for line in waits:
        moves, objection = readMove(game, line.removeprefix("Not yet "))
        checkObjection(game, mind, moves[0], objection, kinds)
        explained += moves
    if not turnsUp(game, move) and not rules.canFinish(game):
        lids = [up[0] for down, up in zip(game.faceDown, game.faceUp) if down]
        for card in lids + game.discardPile[-1:]:
            for other in getMovesOf(game, card):
                assert other in explained or other[:2] == move[:2], words


def followHints(deal, randomMoves, kinds):
    """Gives whether they win."""
    game, mind, rng = SimpleNamespace(), None, random.Random(deal)
    rules.dealCards(game, shuffleDeck(deal))
    for _ in range(randomMoves):
        rules.playMove(game, rng.choice(getAllMoves(game)))
    while not hw6.isWon(game):
        seen, mind = makeUpMind(game, mind)
        advice = getAdvice(seen, mind)
        if advice is None or (randomMoves and game.moveCount > randomMoves + 25):
            return False
        checkHint(game, mind, advice, kinds)
        rules.playMove(game, advice[0])
    return True


def testEveryHintOf100Games():
    kinds = Counter()
    assert sum(followHints(deal, 0, kinds) for deal in range(1, 101)) >= 70
    assert len(kinds) == 15
    assert min(kinds.values()) >= 2


def testHintsAfterRandomPlay():
    kinds = Counter()
    for deal in range(201, 261):
        followHints(deal, 10 + deal % 9 * 15, kinds)
    assert len(kinds) >= 12
