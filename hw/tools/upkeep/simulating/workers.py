"""Plays many deals, in as many processes as were asked for."""

import multiprocessing
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import ExitStack
from typing import Any

from hw.common.cards import getCardCode
from hw.tools.problems import UserError
from hw.tools.upkeep.simulating.playouts import GameFigures

Play = Callable[[Any], GameFigures]
MOST_WINDOWS_JOBS = 60  # it can wait for no more processes than that
BATCH = 2000  # games handed to the workers at a time


def playOne(play: Play, deal: Any) -> tuple[GameFigures, float]:
    """Play a deal number or a list of cards. Return its record and its CPU time."""
    started = time.process_time()
    if isinstance(deal, int):
        record = {"deal": deal, **play(deal)}
    else:
        record = {"cards": " ".join(map(getCardCode, deal)), **play(deal)}
    return record, time.process_time() - started


def leaveSignalsToTheParent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def endWorkers() -> None:
    """Kill the workers. The pool would wait for their games, and Tetris can take long."""
    for worker in multiprocessing.active_children():
        worker.kill()


def playAll(
    play: Play, deals: Sequence[Any], jobs: int, stack: ExitStack
) -> Iterator[tuple[GameFigures, float]]:
    """Yield each game's record and CPU time, in order. Closing the stack ends the workers."""
    jobs = min(jobs, len(deals))
    if sys.platform == "win32":
        jobs = min(jobs, MOST_WINDOWS_JOBS)
    if jobs == 1:
        yield from (playOne(play, deal) for deal in deals)
        return
    previous = signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    stack.callback(signal.signal, signal.SIGTERM, previous)
    pool = ProcessPoolExecutor(jobs, initializer=leaveSignalsToTheParent)
    stack.enter_context(pool)
    stack.callback(endWorkers)
    try:
        for start in range(0, len(deals), BATCH):
            batch = deals[start : start + BATCH]
            for game in [pool.submit(playOne, play, deal) for deal in batch]:
                yield game.result()
    except BrokenProcessPool:
        raise UserError("a worker process was killed, so the run has stopped") from None
