"""Lets only one run at a time write to a report."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from hw.files import finishReplacing, tryToLock
from hw.tools.grading.reports.report import DRAFT_NAME, JOURNAL_FILE, LOCK_FILE
from hw.tools.problems import UserError


@contextmanager
def lockReport(folder: Path) -> Iterator[None]:
    """Hold a report's lock, and first finish the saving of any run that was killed."""
    (folder / "files").mkdir(parents=True, exist_ok=True)
    with open(folder / LOCK_FILE, "a") as file:
        if not tryToLock(file.fileno()):
            message = f"another grade or marks is using {folder}. Try again when it has finished."
            raise UserError(message)
        finishReplacing(folder / JOURNAL_FILE)
        for path in [
            p for place in ["", "files/", "files/*/"] for p in folder.glob(place + DRAFT_NAME)
        ]:
            with suppress(OSError):
                shutil.rmtree(path) if path.is_dir() else path.unlink()
        yield
