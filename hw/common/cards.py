"""Numbered deals, and the names of cards. hw/answers/hw6.py defines a card."""

import random
from typing import TypeAlias

from hw.answers.hw6 import getRank, getSuit, getSuits, makeDeck

Card: TypeAlias = tuple[int, str]


def shuffleDeck(dealNumber: int) -> list[Card]:
    """The 52 cards in the order of this deal, which is always the same."""
    deck = makeDeck()
    random.Random(dealNumber).shuffle(deck)
    return deck


def pickDealNumber() -> int:
    """A new number on each run, unless random.seed() was called first."""
    mostPicked = 999_999
    return random.randint(1, mostPicked)


def getRankName(rank: int) -> str:
    """Such as "ace", "7" or "king"."""
    names = "ace 2 3 4 5 6 7 8 9 10 jack queen king".split()
    return names[rank - 1]


def getCardName(card: Card) -> str:
    """Such as "queen of hearts"."""
    return f"{getRankName(getRank(card))} of {getSuit(card)}"


def getCardCode(card: Card) -> str:
    """Two characters, such as "QH"; X is 10."""
    return "A23456789XJQK"[getRank(card) - 1] + getSuit(card)[0].upper()


def getCardFromCode(code: str) -> Card:
    """The card with this code."""
    rankLetter, suitLetter = code[0], code[1]
    suit = getSuits()["CDHS".index(suitLetter)]
    return "A23456789XJQK".index(rankLetter) + 1, suit


def getSuitSign(suit: str) -> str:
    """The suit's symbol: a club, a diamond, a heart or a spade."""
    return "\u2663\u2666\u2665\u2660"[getSuits().index(suit)]


def getShortName(card: Card) -> str:
    """The rank and the suit's symbol, as in the corner of the card."""
    return getCardCode(card)[0].replace("X", "10") + getSuitSign(getSuit(card))


def tidyCode(text: str) -> str:
    """A code as people type it, such as "10h", in its proper form."""
    return text.strip().upper().replace("10", "X")
