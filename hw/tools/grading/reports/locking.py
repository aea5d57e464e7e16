"""Lets only one run at a time write to a report."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hw.saving.locks import tryToLock
from hw.tools.grading.reports.report import LOCK_FILE
from hw.tools.problems import UserError


@contextmanager
def lockReport(folder: Path) -> Iterator[None]:
    """Hold a report's lock. The system lets go of it if this process is killed."""
    (folder / "files").mkdir(parents=True, exist_ok=True)
    with open(folder / LOCK_FILE, "a") as file:
        if not tryToLock(file.fileno()):
            message = f"another grade or marks is using {folder}. Try again when it has finished."
            raise UserError(message)
        yield
