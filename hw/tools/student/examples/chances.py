"""Checks that random outcomes are equally likely, without ever failing fair ones by bad luck."""

import math
from collections import Counter
from collections.abc import Hashable, Sequence

from hw.tools.student.checker.trial import Trial
from hw.tools.student.values import showValue

# A fair outcome's count is called unfair with less than twice this probability. The checks look at
# about a thousand counts in all, so right work fails less than once in a billion runs.
FALSE_ALARM = 1e-13


def isTooUnlikely(count: int, total: int, chance: float) -> bool:
    """Whether a count is too far from total * chance to be luck, by the Chernoff bound."""
    exponent = 0.0
    for seen, expected in [(count, total * chance), (total - count, total * (1 - chance))]:
        if seen > 0:
            exponent += seen * math.log(seen / expected)
    return math.exp(-exponent) < FALSE_ALARM


def expectEqualChances(
    trial: Trial, what: str, results: Sequence[Hashable], outcomes: Sequence[Hashable]
) -> None:
    """Expect each outcome about as often as the others. `what` names one, such as "card"."""
    counts = Counter(results)
    average = len(results) / len(outcomes)
    byOddness = sorted(outcomes, key=lambda outcome: -abs(counts[outcome] - average))
    for outcome in byOddness:
        if isTooUnlikely(counts[outcome], len(results), 1 / len(outcomes)):
            trial.fail(
                f"each {what} about {average:,.0f} times in {len(results):,} calls",
                f"{showValue(outcome)} came {counts[outcome]:,} times",
            )
