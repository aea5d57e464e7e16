"""What try finds, and how it says so."""

import textwrap
from collections.abc import Sequence
from typing import NamedTuple

MARKS = {"pass": "ok", "fail": "FAIL", "unsure": "?"}
WIDTH = 80


class Verdict(NamedTuple):
    name: str
    verdict: str  # one of MARKS
    happened: str = ""
    expected: str = ""
    done: Sequence[str] = ()
    read: str = ""


def wrap(start: str, text: str) -> list[str]:
    indent = " " * (len(start) + 2)
    return textwrap.wrap(
        text, WIDTH, initial_indent=start, subsequent_indent=indent, break_on_hyphens=False
    )


def describe(found: Verdict) -> list[str]:
    lines = wrap(f"  {MARKS[found.verdict]:6}", found.name)
    outcome = "Happened:" if found.verdict == "fail" else "Why:"
    for label, texts in [
        ("Did:", found.done),
        ("Expected:", [found.expected]),
        (outcome, found.happened.split("\n")),
        ("Read:", [found.read]),
    ]:
        for text in texts:
            lines += wrap(f"{'':8}{label:10}", text)
            label = ""
    return lines
