"""The open command: a student's game in a real window, one after another."""

import subprocess
from contextlib import ExitStack
from pathlib import Path

from hw.tools.check.reading import Unreadable, readText
from hw.tools.grading.grader import running
from hw.tools.grading.grader.grade import findWork
from hw.tools.problems import UserError


def openWork(source: Path, scene: str | None, support: Path | None) -> int:
    opened = 0
    with ExitStack() as stack:
        for work in findWork(source, stack):
            try:
                if work.problem:
                    raise Unreadable(work.problem)
                text = readText(work.path)
            except Unreadable as error:
                print(f"{work.name}: {error}")
                continue
            game = running.findGame(work.path.name, text)
            if game is None and work.path != source:
                print(f"{work.name}: passed over, as it is neither game")
                continue
            print(f"Opening {work.name}", flush=True)
            opened += 1
            with running.makeScratch(work.path, text, support) as file:
                command = running.makeCommand(
                    "grading.submission.showing",
                    file,
                    game,
                    work.name,
                    scene or "",
                )
                subprocess.run(command, cwd=file.parent)
    if opened == 0:
        raise UserError(f"found no Tetris or Solitaire in {source}")
    return 0
