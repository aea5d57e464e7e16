"""What runs in the process that judges one file, or replays one of its fails.

It and the grader speak through files in a folder of notes: order.json comes
in; result.json, recording.jsonl and, after a hang, hang.txt go out.
"""

import gc
import json
import os
import re
import threading
import tkinter
from contextlib import suppress
from pathlib import Path
from typing import Any

from hw.tools.files import replaceFiles
from hw.tools.grading.judges.replay import replay
from hw.tools.grading.judges.solitaireJudge import SolitaireJudge
from hw.tools.grading.judges.tetrisJudge import TetrisJudge
from hw.tools.grading.submission.controller import Controller
from hw.tools.grading.submission.launching import followPillow, moveIn
from hw.tools.grading.submission.lazyCanvas import makeCanvasesLazy
from hw.tools.grading.submission.limits import limitResources
from hw.tools.grading.submission.programRunner import Blocked, ProgramRunner

JUDGES = {"tetris": TetrisJudge, "solitaire": SolitaireJudge}


def keepTkWarm() -> object:
    """While one window has a picture, Tk keeps its colors for the others."""
    root = tkinter.Tk()
    root.withdraw()
    image = tkinter.PhotoImage(master=root, width=1, height=1)
    tkinter.Canvas(root).create_image(0, 0, image=image)
    return root, image


def main(folder: str) -> None:
    def save(**more: Any) -> None:
        result.update(more)
        replaceFiles({notes / "result.json": json.dumps(result).encode()})

    def work() -> None:
        try:
            if "evidence" in order:
                save(isSame=replay(controller, order["evidence"], pictures))
            else:
                JUDGES[order["game"]](controller, pictures, save).judge()
        except Blocked as trouble:
            save(trouble=str(trouble))
        except Exception as error:
            save(trouble=f"The judge lost its way: {error!r}")
        finally:
            os._exit(0)

    notes, result = Path(folder), dict[str, Any]()
    order = json.loads((notes / "order.json").read_bytes())
    path, pictures = Path(order["file"]), Path(order["pictures"])
    limitResources()
    gc.disable()  # in the judge's thread it would free Tk's images, and block
    try:
        kept = keepTkWarm()  # noqa: F841
    except tkinter.TclError as error:
        return save(trouble=f"Tk couldn't start here: {error}")
    hang = open(notes / "hang.txt", "w")
    runner = ProgramRunner(path, order["game"], Path(order["home"]), hang)
    controller = Controller(runner, open(notes / "recording.jsonl", "w"))
    if re.search("PIL|cmu_112", runner.output.source):
        with suppress(ImportError):
            followPillow(lambda *pair: runner.patches.origins.update([pair]))
    if "evidence" not in order:
        makeCanvasesLazy()
    moveIn(path)
    gc.freeze()
    threading.Thread(target=work, daemon=True).start()
    runner.serve()
