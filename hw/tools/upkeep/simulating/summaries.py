"""What the simulate command prints about many games."""

import math
import statistics

from hw.tools.upkeep.simulating.playouts import GameFigures


def getWilsonInterval(wins: int, games: int) -> tuple[float, float]:
    """Return the 95% Wilson interval for a rate, which is sound near 0% and 100% too."""
    z = 1.959964
    middle = wins + z * z / 2
    spread = z * math.sqrt(wins * (games - wins) / games + z * z / 4)
    total = games + z * z
    return max((middle - spread) / total, 0), (middle + spread) / total


def describeRate(label: str, wins: int, games: int) -> str:
    low, high = getWilsonInterval(wins, games)
    return (
        f"{label} {wins:,} of {games:,}: {wins / games:.2%} (95% interval {low:.2%} to {high:.2%})"
    )


def describeSpread(label: str, values: list[int]) -> str:
    return (
        f"{label}: mean {statistics.fmean(values):,.1f},"
        f" median {statistics.median(values):,.0f},"
        f" least {min(values):,}, most {max(values):,}"
    )


def count(result: str, records: list[GameFigures]) -> int:
    return sum(record["result"] == result for record in records)


def summarizeSolitaire(records: list[GameFigures]) -> list[str]:
    lines = [describeRate("Won", count("won", records), len(records))]
    moves = [record["moves"] for record in records if record["result"] == "won"]
    if moves:
        lines.append(describeSpread("Moves in a win", moves))
    stuck = count("stuck", records)
    gaveUp = count("gaveUp", records)
    return [*lines, f"Proved stuck: {stuck:,}. Gave up: {gaveUp:,}."]


def summarizeDelight(records: list[GameFigures]) -> list[str]:
    return [
        describeRate("Won", count("won", records), len(records)),
        describeSpread("Cards cleared", [r["cleared"] for r in records]),
    ]


def summarizeWar(records: list[GameFigures], isStack: bool = False) -> list[str]:
    wins = count("first", records)
    return [
        describeRate("The first player won", wins, len(records)),
        f"The second won {count('second', records):,}. Draws: {count('draw', records):,}.",
        describeSpread("Rounds", [r["rounds"] for r in records]),
    ]


def summarizeTetris(records: list[GameFigures], maxRows: int) -> list[str]:
    return [
        describeSpread("Rows", [r["rows"] for r in records]),
        f"{count('capped', records):,} of {len(records):,} games hit the cap of {maxRows:,} rows",
    ]
