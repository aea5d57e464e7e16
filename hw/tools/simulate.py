"""The simulate command: plays many deals, records them, and sums them up."""

import json
import math
import multiprocessing
import signal
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from typing import Any

from hw.common.cards import getCardCode
from hw.tools import playouts
from hw.tools.playouts import Record
from hw.tools.problems import UserError

Play = Callable[[Any], Record]
INTERRUPTED = 130
BATCH = 2000  # games handed to the workers at a time


def playOne(play: Play, deal: Any) -> tuple[Record, float]:
    """The record for a deal number or a list of cards, and its CPU time."""
    started = time.process_time()
    if isinstance(deal, int):
        record = {"deal": deal, **play(deal)}
    else:
        record = {"cards": " ".join(map(getCardCode, deal)), **play(deal)}
    return record, time.process_time() - started


def playAll(
    play: Play, deals: Sequence[Any], jobs: int, stack: ExitStack
) -> Iterator[tuple[Record, float]]:
    """The games in the order of their deals, however many jobs play them."""
    if min(jobs, len(deals)) == 1:
        yield from map(partial(playOne, play), deals)
        return
    ignoreInterrupt = (signal.SIGINT, signal.SIG_IGN)
    pool = stack.enter_context(
        multiprocessing.Pool(
            min(jobs, len(deals)), signal.signal, ignoreInterrupt
        )
    )
    for start in range(0, len(deals), BATCH):
        batch = deals[start : start + BATCH]
        yield from pool.imap(partial(playOne, play), batch)


def getWilsonInterval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval for a rate. It holds near 0% and 100% too."""
    z = 1.959964
    middle = wins + z * z / 2
    spread = z * math.sqrt(wins * (games - wins) / games + z * z / 4)
    total = games + z * z
    return max((middle - spread) / total, 0), (middle + spread) / total


def describeRate(label: str, wins: int, games: int) -> str:
    low, high = getWilsonInterval(wins, games)
    return (
        f"{label} {wins:,} of {games:,}: {wins / games:.2%}"
        f" (95% interval {low:.2%} to {high:.2%})"
    )


def describeSpread(label: str, values: list[int]) -> str:
    return (
        f"{label}: mean {statistics.fmean(values):,.1f},"
        f" median {statistics.median(values):,.0f},"
        f" least {min(values):,}, most {max(values):,}"
    )


def summarize(game: str, records: list[Record], maxRows: int) -> list[str]:
    results, games = Counter(r["result"] for r in records), len(records)
    if game == "solitaire":
        return [
            describeRate("Won", results["won"], games),
            f"Proved stuck: {results['stuck']:,}."
            f" Gave up: {results['gaveUp']:,}.",
        ]
    if game == "idiots-delight":
        return [
            describeRate("Won", results["won"], games),
            describeSpread("Cards cleared", [r["cleared"] for r in records]),
        ]
    if game == "war":
        return [
            describeRate("The first player won", results["first"], games),
            f"The second won {results['second']:,}."
            f" Draws: {results['draw']:,}.",
            describeSpread("Rounds", [r["rounds"] for r in records]),
        ]
    return [
        describeSpread("Rows", [r["rows"] for r in records]),
        f"{results['capped']:,} of {games:,} games hit the cap of"
        f" {maxRows:,} rows",
    ]


def getPlay(game: str, deals: Sequence[Any], maxRows: int) -> Play:
    if not isinstance(deals, range):
        return playouts.playSolitaireCards
    plays: dict[str, Play] = {
        "solitaire": playouts.playSolitaireDeal,
        "idiots-delight": playouts.playDelightDeal,
        "war": playouts.playWarDeal,
        "tetris": partial(playouts.playTetrisDeal, maxRows=maxRows),
    }
    return plays[game]


def showProgress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:<40}\r", end="", file=sys.stderr, flush=True)


def simulate(
    game: str, deals: Sequence[Any], jobs: int, path: str | None, maxRows: int
) -> int:
    """Play the deals, print the summary, and return the exit status."""
    records: list[Record] = []
    seconds, status = 0.0, 0
    try:
        with ExitStack() as stack:
            file = None
            if path is not None:
                file = stack.enter_context(open(path, "w", buffering=1))
            showProgress(f"0 of {len(deals):,} games")
            play = getPlay(game, deals, maxRows)
            for record, cost in playAll(play, deals, jobs, stack):
                if file is not None:
                    file.write(json.dumps(record) + "\n")
                records.append({**record, "moves": None})  # too many to keep
                seconds += cost
                showProgress(f"{len(records):,} of {len(deals):,} games")
    except KeyboardInterrupt:
        status = INTERRUPTED
    except OSError as error:
        if path is None:
            raise
        raise UserError(f"can't write {path}: {error.strerror}") from None
    showProgress("")
    if status == INTERRUPTED:
        print(f"Stopped after {len(records):,} of {len(deals):,} games.")
    if records:
        print(*summarize(game, records, maxRows), sep="\n")
        print(f"Time: {1000 * seconds / len(records):,.1f} ms of CPU a game")
    return status
