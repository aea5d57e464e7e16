"""What runs in the process that judges one file."""

import gc
import os
import sys
import threading
import traceback
from contextlib import suppress
from pathlib import Path

from hw.tools.grading.solitaireJudge import SolitaireJudge
from hw.tools.grading.stage import Stage
from hw.tools.grading.tetrisJudge import TetrisJudge

MOST_MEMORY, MOST_FILE = 2_000_000_000, 50_000_000


def limitResources() -> None:
    if sys.platform != "win32":
        import resource

        for kind, most in [
            (resource.RLIMIT_AS, MOST_MEMORY),
            (resource.RLIMIT_FSIZE, MOST_FILE),
        ]:
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))


def main(file: str, game: str, folder: str) -> None:
    def judge() -> None:
        try:
            theJudge.judge()
        except BaseException:
            theJudge.result["trouble"] = (
                traceback.format_exc().strip().split("\n")[-1]
            )
        finally:
            theJudge.save()
            os._exit(0)

    limitResources()
    gc.disable()  # in the judge's thread it would free Tk's images, and block
    stage = Stage(Path(file), game)
    theJudge = (TetrisJudge if game == "tetris" else SolitaireJudge)(
        stage, Path(folder)
    )
    del sys.modules["eventBasedAnimation"]  # the program gets the one beside it
    gc.freeze()
    threading.Thread(target=judge, daemon=True).start()
    stage.serve()
