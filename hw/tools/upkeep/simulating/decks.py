"""Reads a whole deck of cards, as people type it."""

import re
from collections import Counter

from hw.answers.hw6 import makeDeck
from hw.common.cards import Card, getCardCode, getCardFromCode, tidyCode
from hw.tools.problems import UserError

SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufeff\ufe0f")


def readCards(text: str) -> list[Card]:
    """Read a whole deck, such as "JS XC ...", "js,10c,..." or "J♠ T♣ ..."."""
    words = re.findall(r"""[^\s,;'"\[\]]+""", text.translate(SUIT_SIGNS))
    codes = [tidyCode(word).replace("T", "X") for word in words]
    deck = [getCardCode(card) for card in makeDeck()]
    for word, code in zip(words, codes):
        if code not in deck:
            raise UserError(
                f"--cards: {word[:20]!r} is not a card; write a rank"
                " (A23456789XJQK) and a suit (CDHS), as in XH"
            )
    counts = Counter(codes)
    faults = {
        "doubled": [code for code in deck if counts[code] > 1],
        "missing": [code for code in deck if counts[code] == 0],
    }
    found = [f"{name}: {' '.join(bad)}" for name, bad in faults.items() if bad]
    if found:
        raise UserError("--cards needs each card once; " + "; ".join(found))
    return [getCardFromCode(code) for code in codes]
