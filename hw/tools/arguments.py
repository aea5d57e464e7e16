"""Reads the names, paths and numbers that people type on a command line."""

import os
import re
from pathlib import Path

from hw.tools.problems import UserError

LAST_DEAL = 999_999_999  # as many digits as the deal picker takes
MOST_JOBS = 256
NUMBER = r"([0-9]{1,3}(?:[,_][0-9]{3}){1,5}|[0-9]{1,18})"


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
