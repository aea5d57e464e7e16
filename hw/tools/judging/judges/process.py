"""The process that judges one program, or plays one of its fails again.

The program runs in the main thread, and the judge in a second one. messages.py has what this
process and the grader tell each other.
"""

import gc
import os
import re
import threading
import tkinter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from hw.tools.judging import messages
from hw.tools.judging.confinement.entry import Confinement
from hw.tools.judging.harness.controller import Controller
from hw.tools.judging.harness.launcher import setUpImports
from hw.tools.judging.harness.lazyCanvas import makeCanvasesLazy
from hw.tools.judging.harness.paths import PathFinder, followPillow
from hw.tools.judging.harness.programRunner import Blocked, ProgramRunner
from hw.tools.judging.judges.examination import Examination
from hw.tools.judging.judges.replay import replay
from hw.tools.judging.judges.scorecard import Scorecard
from hw.tools.judging.judges.shortRecording import shorten
from hw.tools.judging.judges.solitaire.games import SolitaireGames
from hw.tools.judging.judges.solitaire.referee import SolitaireReferee
from hw.tools.judging.judges.tetris.games import TetrisGames
from hw.tools.judging.judges.tetris.player import TetrisPlayer
from hw.tools.judging.messages import Judgment, Task
from hw.tools.problems import describeOSError, describeOwnError


def judge(game: str, controller: Controller, scorecard: Scorecard, pictures: Path) -> None:
    if game == "tetris":
        tetris = TetrisPlayer(controller, scorecard)
        Examination(tetris).run(TetrisGames(tetris), pictures)
    else:
        solitaire = SolitaireReferee(controller, scorecard)
        Examination(solitaire).run(SolitaireGames(solitaire), pictures)


def workOn(
    task: Task, controller: Controller, judgment: Judgment, save: Callable[[], None], pictures: Path
) -> None:
    """Judge the program, or play a fail again and shorten it. save() is called after each find."""
    if task.evidence is None:
        judge(task.game, controller, Scorecard(judgment.checks, save), pictures)
    elif replay(controller, task.evidence, pictures):
        judgment.reproduced = task.evidence
        save()
        shorter = shorten(controller, task.evidence)
        if shorter != task.evidence and replay(controller, shorter, pictures):
            judgment.reproduced = shorter


def openSpareWindow() -> tuple[tkinter.Tk, tkinter.PhotoImage]:
    """Open a hidden window with an image in it. While that lasts, Tk loads other images faster."""
    root = tkinter.Tk()
    root.withdraw()
    image = tkinter.PhotoImage(master=root, width=1, height=1)
    tkinter.Canvas(root).create_image(0, 0, image=image)
    return root, image


def doTask(task: Task, confinement: Confinement, controller: Controller) -> None:
    """Do the judge's work, in its own thread, and then end the process."""

    def save() -> None:
        messages.saveJudgment(judgment, folder)

    makeCanvasesLazy()  # until a picture is saved, so a replay ends on a real one
    folder = confinement.workspace.messages
    judgment = Judgment(remarks=controller.runner.remarks)
    try:
        workOn(task, controller, judgment, save, folder / task.check)
    except Blocked as error:
        judgment.cutShort = str(error)
    except MemoryError:
        judgment.cutShort = "It went over the limit on memory."
    except OSError as error:
        confinement.noteTrouble(f"{describeOSError(error)}.")
    except Exception as error:
        confinement.noteTrouble(describeOwnError(error))
    finally:
        judgment.isFinished = True
        with suppress(OSError):  # the grader sees that it didn't finish
            save()
        os._exit(0)


def serve(
    game: str, seconds: float, confinement: Confinement, work: Callable[[Controller], None]
) -> None:
    """Run the program in this thread, for some work in another, which must end the process."""
    folder = confinement.workspace.messages
    gc.disable()  # in the judge's thread it would free Tk's images, and block
    try:
        spareWindow = openSpareWindow()  # noqa: F841  (it must last as long as the process)
    except tkinter.TclError as error:
        confinement.noteTrouble(f"Tk couldn't start here: {error}")
        return

    runner = ProgramRunner(confinement, game, open(folder / messages.HANG_FILE, "w"), seconds)
    controller = Controller(runner, open(folder / messages.RECORDING_FILE, "w"))
    paths = PathFinder(confinement, runner.noteRemark)
    if re.search("PIL|cmu_112", runner.output.source):
        with suppress(ImportError):
            followPillow(paths, runner.patches.noteImageFile)
    setUpImports(confinement, paths)
    gc.freeze()  # so that each restart only collects the program's own objects
    threading.Thread(target=work, args=(controller,), daemon=True).start()
    runner.serve()


def judgeOrReplay(task: Task, confinement: Confinement) -> None:
    serve(task.game, task.seconds, confinement, partial(doTask, task, confinement))
