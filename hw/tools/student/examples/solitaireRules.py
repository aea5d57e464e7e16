"""Checks of Solitaire's cards and rules."""

import random
from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

from hw.answers.hw6 import getCards, getMostToLift, getSuits, isLegalMove, makeDeck
from hw.solitaire.rules import Move
from hw.tools.student.checker.gameTrial import GameTrial
from hw.tools.student.checker.trial import FunctionCheck
from hw.tools.student.examples.solitaireTables import (
    BUSY,
    DECK,
    LAST_CARDS,
    NO_DECK,
    ONE_LEFT,
    PILE_FIELDS,
    PLACES,
    TABLES,
    WON,
    describePlaces,
    listPlaces,
    makeTable,
    readCards,
)
from hw.tools.student.values import isSameLoosely

DISCARD = PLACES[1]


def checkOnEveryPlace(name: str, trial: GameTrial) -> None:
    for data, place in listPlaces(trial):
        trial.compareQuery(name, data, place, isSame=isSameLoosely)


def checkMakeDeck(trial: GameTrial) -> None:
    trial.compareQuery("makeDeck")
    isNew = trial.call("makeDeck") is not trial.call("makeDeck")
    trial.expect(isNew, "a new list each time", "the same list again")


def checkDealPiles(trial: GameTrial) -> None:
    shuffled = random.sample(makeDeck(), 52)
    trial.given = "the cards of makeDeck(), in order"
    expected = trial.makeBlankData()
    for cards in [makeDeck(), shuffled]:
        trial.answer.dealPiles(expected, cards)
        data = trial.callSetUp("dealPiles", cards)
        for field in PILE_FIELDS:
            trial.expectField(data, field, getattr(expected, field))
        for field in ["foundations", "faceDown", "faceUp"]:
            trial.expectOwnRows(f"data.{field}", getattr(data, field))
        isShared = any(data.discardPile is pile for pile in data.foundations + data.faceDown)
        trial.expect(not isShared, "data.discardPile is a new list", "it is also another pile")
    data = makeTable(trial, BUSY)
    trial.given = "a game that is under way"
    trial.call("dealPiles", data, list(shuffled))
    for field in PILE_FIELDS:
        trial.expectField(data, field, getattr(expected, field))


def checkGetCards(trial: GameTrial) -> None:
    for data, place in listPlaces(trial):
        trial.compareQuery("getCards", data, place)
        isItself = trial.call("getCards", data, place) is getCards(data, place)
        trial.expect(isItself, "the list that is in data", "a copy of it")


def checkIsFaceDown(trial: GameTrial) -> None:
    for data, place in listPlaces(trial):
        kind, index = place
        for card in getCards(data, place)[-1:] + getCards(data, place)[:1]:
            trial.given = f"the card is among the getCards of {place}"
            trial.compareQuery("isFaceDown", data, card)
        for card in data.faceDown[index] if kind == "pile" else []:
            trial.given = f"the card is in data.faceDown[{index}]"
            trial.compareQuery("isFaceDown", data, card)


def checkFitsOnPile(trial: GameTrial) -> None:
    for codes in ["", "8S", "8H", "9D 8C", "9C 8D", "KS", "2H", "AS"]:
        for card in makeDeck():
            trial.compareQuery("fitsOnPile", card, readCards(codes))


def checkFitsOnFoundation(trial: GameTrial) -> None:
    for suit in getSuits()[1::2]:
        cards = [card for card in makeDeck() if card[1] == suit]
        for height in [0, 1, 2, 11, 12]:
            for card in cards[height:]:
                trial.compareQuery("fitsOnFoundation", card, cards[:height])


def checkDrawMove(trial: GameTrial) -> None:
    for table in TABLES:
        data = makeTable(trial, table)
        for deckSize in [len(data.deck), 1]:
            del data.deck[deckSize:]
            trial.given = describePlaces(data, DECK, DISCARD)
            trial.compareQuery("getDrawMove", data)


def checkIsDraw(trial: GameTrial) -> None:
    trial.compareOnEach("isDraw", [*product(PLACES, [1], PLACES), (DISCARD, 24, DECK)])


def listMoves(trial: GameTrial, isLifted: bool) -> Iterator[tuple[Any, Move]]:
    """List moves from every place to every place, with what lies at both in trial.given.

    With isLifted, the cards can be lifted. Otherwise counts that are too small or large come too.
    """
    for table in [BUSY, NO_DECK, LAST_CARDS]:
        data = makeTable(trial, table)
        described = {place: describePlaces(data, place) for place in PLACES}
        for source in PLACES:
            most = getMostToLift(data, source)
            counts = [*range(1, most + 1)]
            if not isLifted:
                counts += sorted({0, most + 1, len(getCards(data, source))} - {*counts})
            for count in counts:
                for target in PLACES:
                    trial.given = "\n".join(dict.fromkeys([described[source], described[target]]))
                    yield data, (source, count, target)


def checkMovingCard(trial: GameTrial) -> None:
    for data, move in listMoves(trial, isLifted=True):
        trial.compareQuery("getMovingCard", data, move)


def checkAimAt(trial: GameTrial) -> None:
    for data, (source, count, target) in listMoves(trial, isLifted=True):
        trial.compareQuery("aimAt", data, (source, count), target)


def checkIsLegalMove(trial: GameTrial) -> None:
    for isLifted in [True, False]:
        for data, move in listMoves(trial, isLifted):
            trial.compareQuery("isLegalMove", data, move)


def compareMove(trial: GameTrial, name: str, data: Any, move: Move) -> None:
    theirs, ours = trial.runBoth(name, data, move)
    trial.expectState(theirs, ours)
    trial.expect(theirs.deck is not theirs.discardPile, "two lists", "the deck is the discard pile")


def checkMoveCards(trial: GameTrial) -> None:
    for data, move in listMoves(trial, isLifted=False):
        if isLegalMove(data, move):
            compareMove(trial, "moveCards", data, move)


def checkCountCards(trial: GameTrial) -> None:
    for piles in [["AC 2C", "", "AH"], [], [""], ["", "KS QH JS"], ["AC"] * 5]:
        trial.compareQuery("countCards", [readCards(codes) for codes in piles])


def checkIsWon(trial: GameTrial) -> None:
    for table in [WON, ONE_LEFT, *TABLES]:
        trial.given = f"the foundations have {table.foundations} cards"
        trial.compareQuery("isWon", makeTable(trial, table))


FUNCTION_CHECKS: dict[str, FunctionCheck] = {
    "getSuits": lambda trial: trial.compareQuery("getSuits", isSame=isSameLoosely),
    "getRank": lambda trial: trial.compareOnEach("getRank", makeDeck()),
    "getSuit": lambda trial: trial.compareOnEach("getSuit", makeDeck()),
    "isRed": lambda trial: trial.compareOnEach("isRed", makeDeck()),
    "isKing": lambda trial: trial.compareOnEach("isKing", makeDeck()),
    "makeDeck": checkMakeDeck,
    "dealPiles": checkDealPiles,
    "getKind": lambda trial: trial.compareOnEach("getKind", PLACES),
    "getPlaces": lambda trial: trial.compareOnEach("getPlaces", ["foundation", "pile"]),
    "getAllPlaces": lambda trial: trial.compareQuery("getAllPlaces"),
    "getCards": checkGetCards,
    "isFaceDown": checkIsFaceDown,
    "getFoundation": lambda trial: trial.compareOnEach("getFoundation", makeDeck()),
    "fitsOnPile": checkFitsOnPile,
    "fitsOnFoundation": checkFitsOnFoundation,
    "getMostToLift": partial(checkOnEveryPlace, "getMostToLift"),
    "getDrawMove": checkDrawMove,
    "isDraw": checkIsDraw,
    "getMovingCard": checkMovingCard,
    "aimAt": checkAimAt,
    "isLegalMove": checkIsLegalMove,
    "moveCards": checkMoveCards,
    "countCards": checkCountCards,
    "isWon": checkIsWon,
}
