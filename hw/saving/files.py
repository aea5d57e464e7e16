"""Where the project is, and writing files so that a failure spoils none."""

import errno
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ANSWERS = ROOT / "hw" / "answers"
DISK_ERRORS = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EROFS, errno.EMFILE}


def isDiskTrouble(error: Exception) -> bool:
    """Whether an error is this computer's, such as a full disk, and not due to one file."""
    return isinstance(error, OSError) and error.errno in DISK_ERRORS


def replacePatiently(draft: Path, target: Path) -> None:
    """Rename a file, with retries, since Windows refuses while another program reads it."""
    for pause in [0.01, 0.03, 0.1]:
        with suppress(PermissionError):
            return os.replace(draft, target)
        time.sleep(pause)
    os.replace(draft, target)


def replaceFiles(files: dict[Path, bytes]) -> None:
    """Write every file under another name first, and only then rename them."""
    drafts = {}
    try:
        for path, contents in files.items():
            target = Path(os.path.realpath(path))
            draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
            drafts[draft] = target
            try:
                target.parent.mkdir(parents=True, exist_ok=True)
                draft.write_bytes(contents)
            except OSError as error:
                raise OSError(error.errno, error.strerror, str(path)) from None
            with suppress(OSError):
                shutil.copymode(target, draft)
        for draft, target in drafts.items():
            replacePatiently(draft, target)
    finally:
        for draft in drafts:
            with suppress(OSError):
                draft.unlink()


@contextmanager
def replaceFolder(folder: Path) -> Iterator[Path]:
    """Give a new folder to fill. It takes this one's place only if the with block succeeds."""
    draft = folder.with_name(f".{folder.name}.tmp")
    shutil.rmtree(draft, ignore_errors=True)  # a killed run may have left it
    draft.mkdir(parents=True)
    try:
        yield draft
        shutil.rmtree(folder, ignore_errors=True)
        replacePatiently(draft, folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
