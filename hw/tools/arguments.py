"""Reads the names, numbers and cards that people type on a command line."""

import os
import re
from collections import Counter
from pathlib import Path

from hw.common.cards import Card, getCardCode, getCardFromCode, makeDeck, tidyCode
from hw.tools.problems import UserError

LAST_DEAL = 999_999_999  # as many digits as the deal picker takes
MOST_JOBS = 256
NUMBER = r"([0-9]{1,3}(?:[,_][0-9]{3}){1,5}|[0-9]{1,18})"
SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufeff\ufe0f")


def tidyName(text: str) -> str:
    return text.lower().replace("_", "-").replace(" ", "-").replace("'", "")


def readPath(text: str) -> Path:
    """Read a path, expanding a leading ~, which Windows's shells pass on as it is."""
    return Path(os.path.expanduser(text))


def toNumber(digits: str) -> int:
    return int(re.sub("[,_]", "", digits))


def readNumber(text: str, flag: str, most: int = LAST_DEAL) -> int:
    digits = text.strip().removeprefix("#")
    if not re.fullmatch(NUMBER, digits) or not 1 <= toNumber(digits) <= most:
        raise UserError(f"{flag} takes a whole number from 1 to {most:,}, not {text!r}")
    return toNumber(digits)


def readDeals(text: str) -> range:
    """Read "1-2000", or one number."""
    pattern = rf"{NUMBER}(?:\s*(?:-|–|\.\.|to)\s*{NUMBER})?"
    match = re.fullmatch(pattern, text.strip())
    if match is None:
        raise UserError(f"--deals takes a range such as 1-2000, not {text!r}")
    first = toNumber(match[1])
    last = toNumber(match[2] or match[1])
    if first > last:
        raise UserError(f"--deals {text} runs backward; try {last}-{first}")
    if first < 1 or last > LAST_DEAL:
        raise UserError(f"--deals {text}: deals run from 1 to {LAST_DEAL:,}")
    return range(first, last + 1)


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
