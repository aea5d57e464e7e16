"""The open command: students' games in a real window, one after another."""

import subprocess
from contextlib import ExitStack
from pathlib import Path

from hw.tools.grading.downloads.programs import listEntries
from hw.tools.grading.downloads.students import findStudents
from hw.tools.grading.grader import running
from hw.tools.problems import UserError


def openWork(source: Path, scene: str | None, support: Path | None) -> int:
    opened = 0
    with ExitStack() as stack:
        students = findStudents(source, stack)
        for entry in [each for s in students for each in listEntries(s)]:
            name, (_, game, _, problem) = entry.getFile(), entry.program
            if problem or not (game or entry.student.only):
                print(f"{name}: passed over, as {problem or 'it is neither game'}")
                continue
            print(f"Opening {name}", flush=True)
            opened += 1
            with running.makeScratch(entry, support) as (_, file, missing):
                for own in missing:
                    print(f"{own} is over a limit or unreadable, so it was left out")
                command = running.makeCommand(
                    "grading.submission.showing", file, game, name, scene or ""
                )
                subprocess.run(command, cwd=file.parent)
    if opened == 0:
        raise UserError(f"found no Tetris or Solitaire in {source}")
    return 0
