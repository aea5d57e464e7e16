"""The process that judges one program, or plays one of its fails again.

The program runs in the main thread, and the judge in a second one. messages.py has what this
process and the grader tell each other.
"""

import gc
import os
import re
import threading
import tkinter
from contextlib import suppress
from pathlib import Path

from hw.tools.judging import messages
from hw.tools.judging.confinement.limits import limitResources
from hw.tools.judging.harness.controller import Controller
from hw.tools.judging.harness.launching import setUpImports
from hw.tools.judging.harness.lazyCanvas import makeCanvasesLazy
from hw.tools.judging.harness.paths import followPillow
from hw.tools.judging.harness.programRunner import Blocked, ProgramRunner
from hw.tools.judging.judges.replay import replay
from hw.tools.judging.judges.scorecard import Scorecard
from hw.tools.judging.judges.shortening import shorten
from hw.tools.judging.judges.solitaire.judge import SolitaireJudge
from hw.tools.judging.judges.tetris.judge import TetrisJudge
from hw.tools.judging.messages import Judgment, Task

JUDGES = {"tetris": TetrisJudge, "solitaire": SolitaireJudge}


def openSpareWindow() -> tuple[tkinter.Tk, tkinter.PhotoImage]:
    """Open a hidden window with an image in it. While that lasts, Tk loads other images faster."""
    root = tkinter.Tk()
    root.withdraw()
    image = tkinter.PhotoImage(master=root, width=1, height=1)
    tkinter.Canvas(root).create_image(0, 0, image=image)
    return root, image


def doTask(task: Task, controller: Controller, folder: Path) -> None:
    """Do the judge's work, in its own thread, and then end the process."""

    def save() -> None:
        messages.saveJudgment(judgment, folder)

    judgment = Judgment(remarks=controller.runner.remarks)
    pictures = Path(task.pictures)
    try:
        if task.evidence is None:
            JUDGES[task.game](controller, Scorecard(controller, judgment, save), pictures).judge()
        elif replay(controller, task.evidence, pictures):
            judgment.reproduced = task.evidence
            save()
            shorter = shorten(controller, task.evidence)
            if shorter != task.evidence and replay(controller, shorter, pictures):
                judgment.reproduced = shorter
    except Blocked as trouble:
        judgment.trouble = str(trouble)
    except Exception as error:
        judgment.trouble = f"The judge had an error of its own: {error!r}"
    finally:
        save()
        os._exit(0)


def main(folderName: str) -> None:
    folder = Path(folderName)
    task = messages.loadTask(folder)
    limitResources()
    gc.disable()  # in the judge's thread it would free Tk's images, and block
    try:
        spareWindow = openSpareWindow()  # noqa: F841  (it must last as long as the process)
    except tkinter.TclError as error:
        messages.saveJudgment(Judgment(trouble=f"Tk couldn't start here: {error}"), folder)
        return

    hangFile = open(folder / messages.HANG_FILE, "w")
    runner = ProgramRunner(Path(task.file), task.game, Path(task.home), hangFile)
    controller = Controller(runner, open(folder / messages.RECORDING_FILE, "w"))
    if re.search("PIL|cmu_112", runner.output.source):
        with suppress(ImportError):
            followPillow(runner.patches.noteImageFile)
    makeCanvasesLazy()  # until a picture is saved, so a replay ends on a real one
    setUpImports(Path(task.file), runner.noteRemark)
    gc.freeze()  # so that each restart only collects the program's own objects
    threading.Thread(target=doTask, args=(task, controller, folder), daemon=True).start()
    runner.serve()
