"""The simulate command: plays many deals, records them, and sums them up."""

import json
import multiprocessing
import os
import re
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any

from hw.common.cards import getCardCode
from hw.tools.games import GAMES, load
from hw.tools.problems import UserError
from hw.tools.simulating import playouts
from hw.tools.simulating.playouts import Record

Play = Callable[[Any], Record]
INTERRUPTED = 130
MOST_WINDOWS_JOBS = 60  # it can wait for no more processes than that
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
    if sys.platform == "win32":
        jobs = min(jobs, MOST_WINDOWS_JOBS)
    if min(jobs, len(deals)) == 1:
        yield from map(partial(playOne, play), deals)
        return
    ignoreInterrupt = (signal.SIGINT, signal.SIG_IGN)
    pool = stack.enter_context(
        multiprocessing.Pool(
            min(jobs, len(deals)), signal.signal, ignoreInterrupt
        )
    )
    workers = multiprocessing.active_children()
    # Leave by way of the stack, which ends the workers.
    previous = signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    stack.callback(signal.signal, signal.SIGTERM, previous)
    for start in range(0, len(deals), BATCH):
        batch = deals[start : start + BATCH]
        results = pool.imap(partial(playOne, play), batch)
        for _ in batch:
            yield waitForResult(results, workers)


def waitForResult(results: Any, workers: list[Any]) -> Any:
    """A pool would wait for ever for the game of a worker that was killed."""
    while True:
        with suppress(multiprocessing.TimeoutError):
            return results.next(0.25)
        if not all(worker.is_alive() for worker in workers):
            raise UserError(
                "a worker process was killed, so the run has stopped"
            )


def refuseOtherFile(path: str) -> None:
    """A record may replace another, but nothing else."""
    if os.path.isfile(path) and os.path.getsize(path) > 0:
        with open(path, "rb") as file:
            if not re.match(
                rb'(\xef\xbb\xbf)?{\s*"(deal|cards)"', file.read(20)
            ):
                raise UserError(
                    f"{path} is not a record, so it was left alone. Choose"
                    " another name."
                )


def getPlay(game: str, deals: Sequence[Any], limits: dict[str, int]) -> Play:
    if not isinstance(deals, range):
        return playouts.playSolitaireCards
    return partial(load(GAMES[game].playout), **limits)


def showProgress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:<40}\r", end="", file=sys.stderr, flush=True)


def simulate(
    game: str, deals: Sequence[Any], jobs: int, path: str | None, **limits: int
) -> int:
    """Play the deals, print the summary, and return the exit status."""
    records: list[Record] = []
    seconds, status = 0.0, 0
    try:
        with ExitStack() as stack:
            file = None
            if path is not None:
                refuseOtherFile(path)
                file = stack.enter_context(open(path, "w", buffering=1))
            showProgress(f"0 of {len(deals):,} games")
            play = getPlay(game, deals, limits)
            for record, cost in playAll(play, deals, jobs, stack):
                line = json.dumps(record) + "\n"
                moves = len(record.get("moves", []))  # too many to keep
                records.append({**record, "moves": moves})
                if file is not None:
                    file.write(line)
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
        print(*load(GAMES[game].summary)(records, **limits), sep="\n")
        print(f"Time: {1000 * seconds / len(records):,.1f} ms of CPU a game")
    return status
