"""Lets only one run at a time write to a report."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from hw.tools.problems import UserError

if sys.platform == "win32":
    import msvcrt

    def lockFile(file: IO[str]) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def lockFile(file: IO[str]) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def lockReport(folder: Path) -> Iterator[None]:
    """Hold a report's lock. The system lets go of it if this process is killed."""
    (folder / "files").mkdir(parents=True, exist_ok=True)
    with open(folder / "files" / "lock", "a") as file:
        try:
            lockFile(file)
        except (BlockingIOError, PermissionError):
            message = f"another grade or marks is using {folder}. Try again when it has finished."
            raise UserError(message) from None
        yield
