"""The tune command: looks for better numbers for the player's weights.py.

It nudges one number at a time, plays the same deals with and without the
nudge, and keeps it only if the gain is too big to be luck.
"""

import math
import re
import statistics
from collections.abc import Callable
from contextlib import ExitStack
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from hw.files import replaceFiles
from hw.solitaire.computer import weights
from hw.tools.upkeep.simulating.playouts import GameFigures, playSolitaireDeal
from hw.tools.upkeep.simulating.workers import playAll

FIRST_DEAL = 1_000_001  # far from the deals that figures are reported for
MOVE_COST = 0.0005  # of a win: 20 moves fewer are worth 1 win in 100
WEIGHT = re.compile(r"(?m)^    (\w+) = (-?[\d.]+)$")
PATH = Path(weights.__file__)

Weights = dict[str, float]


def readWeights(text: str) -> Weights:
    return {name: float(value) for name, value in WEIGHT.findall(text)}


def writeWeights(text: str, values: Weights) -> str:
    return WEIGHT.sub(lambda m: f"    {m[1]} = {values[m[1]]:g}", text)


@lru_cache(maxsize=1)
def useWeights(text: str) -> None:
    """Make the player use the weights in this text of weights.py.

    The player has imported its functions by name, so their code is replaced in place.
    """
    functions: dict[str, Any] = {}
    exec(text, functions)
    for name, function in functions.items():
        if callable(function):
            getattr(weights, name).__code__ = function.__code__


def playWith(text: str, deal: int) -> GameFigures:
    useWeights(text)
    record = playSolitaireDeal(deal)
    return {"won": record["result"] == "won", "moves": len(record["moves"])}


def findGain(old: list[GameFigures], new: list[GameFigures]) -> tuple[float, float]:
    """Return the mean gain per deal, and its standard error."""
    gains = []
    for before, after in zip(old, new):
        saved = before["moves"] - after["moves"]
        if before["won"] and after["won"]:
            gains.append(MOVE_COST * saved)
        else:
            gains.append(int(after["won"]) - int(before["won"]))
    error = statistics.pstdev(gains) / math.sqrt(len(gains))
    return statistics.fmean(gains), error


def describe(records: list[GameFigures]) -> str:
    moves = [record["moves"] for record in records if record["won"]]
    median = statistics.median(moves or [0])
    return f"wins {len(moves) / len(records):.2%}, in {median:g} moves"


def getNudges(value: float) -> list[float]:
    """Return the two values to try in place of this one. Whole numbers stay whole."""
    step = abs(value)
    if value == int(value):
        step = max(round(step / 3), 1)
    return [value - step, value + step]


def search(play: Callable[[Weights], list[GameFigures]], best: Weights) -> Weights:
    """Try nudging each weight in turn, until a whole round changes none."""
    records = play(best)
    start = None
    print(f"At first: {describe(records)}", flush=True)
    while best != start:
        start = best
        for name in start:
            for value in getNudges(best[name]):
                trial = play(best | {name: value})
                gain, error = findGain(records, trial)
                isKept = gain > 2.5 * error
                outcome = "; kept" if isKept else ""
                print(f"{name} = {value:g}: {describe(trial)}{outcome}", flush=True)
                if isKept:
                    best = best | {name: value}
                    records = trial
                    break
    return best


def tune(games: int, jobs: int, shouldWrite: bool) -> None:
    text = PATH.read_text(encoding="utf-8")
    deals = range(FIRST_DEAL, FIRST_DEAL + games)

    def play(values: Weights) -> list[GameFigures]:
        playOne = partial(playWith, writeWeights(text, values))
        with ExitStack() as stack:
            return [record for record, _ in playAll(playOne, deals, jobs, stack)]

    try:
        best = search(play, readWeights(text))
    finally:
        useWeights(text)
    print(", ".join(f"{name} = {value:g}" for name, value in best.items()))
    if shouldWrite:
        replaceFiles({PATH: writeWeights(text, best).encode()})
