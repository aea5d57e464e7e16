"""What runs in the process that judges one file."""

import gc
import os
import sys
import threading
import traceback
from pathlib import Path

from hw.tools.grading.judges.solitaireJudge import SolitaireJudge
from hw.tools.grading.judges.tetrisJudge import TetrisJudge
from hw.tools.grading.submission.limits import limitResources
from hw.tools.grading.submission.stage import Stage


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
