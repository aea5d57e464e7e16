"""The simulate command: plays many deals, records them, and prints a summary."""

import json
import os
import re
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from typing import Any

from hw.tools.problems import INTERRUPTED, UserError
from hw.tools.progressLine import showProgress
from hw.tools.upkeep.simulating import playouts, summaries
from hw.tools.upkeep.simulating.playouts import GameFigures
from hw.tools.upkeep.simulating.workers import Play, playAll

# For each game: what plays a numbered deal, and what sums up the records.
SIMULATIONS: dict[str, tuple[Callable[..., GameFigures], Callable[..., list[str]]]] = {
    "solitaire": (playouts.playSolitaireDeal, summaries.summarizeSolitaire),
    "tetris": (playouts.playTetrisDeal, summaries.summarizeTetris),
    "idiots-delight": (playouts.playDelightDeal, summaries.summarizeDelight),
    "war": (playouts.playWarDeal, summaries.summarizeWar),
}


def refuseOtherFile(path: str) -> None:
    """Raise a UserError if the file exists and is not an earlier record."""
    if os.path.isfile(path) and os.path.getsize(path) > 0:
        with open(path, "rb") as file:
            if not re.match(rb'(\xef\xbb\xbf)?{\s*"(deal|cards)"', file.read(20)):
                raise UserError(
                    f"{path} is not a record, so it was left alone. Choose another name."
                )


def getPlay(game: str, deals: Sequence[Any], limits: dict[str, int]) -> Play:
    if not isinstance(deals, range):
        return playouts.playSolitaireCards
    playDeal, _ = SIMULATIONS[game]
    return partial(playDeal, **limits)


def simulate(game: str, deals: Sequence[Any], jobs: int, path: str | None, **limits: int) -> int:
    """Play the deals, print the summary, and return the exit status."""
    records: list[GameFigures] = []
    seconds = 0.0
    status = 0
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
        _, summarize = SIMULATIONS[game]
        print(*summarize(records, **limits), sep="\n")
        print(f"Time: {1000 * seconds / len(records):,.1f} ms of CPU per game")
    return status
