"""Where the project is, and writing files so that a failure spoils none."""

import errno
import os
import shutil
import time
from collections.abc import Iterator, Mapping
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


def getDraft(target: Path) -> Path:
    return target.with_name(f".{target.name}.{os.getpid()}.tmp")


def writeDraft(target: Path, contents: bytes | None) -> None:
    if contents is not None:
        target.parent.mkdir(parents=True, exist_ok=True)
        getDraft(target).write_bytes(contents)
        with suppress(OSError):
            shutil.copymode(target, getDraft(target))


def useDraft(target: Path, contents: bytes | None) -> None:
    if contents is None:
        target.unlink(missing_ok=True)
    else:
        replacePatiently(getDraft(target), target)


def replaceFiles(files: Mapping[Path, bytes | None]) -> None:
    """Write all of these files, or leave all as they were. A file with None is removed."""
    targets = {path: Path(os.path.realpath(path)) for path in files}
    before: dict[Path, bytes | None] = {}  # of those that have been replaced
    try:
        for path, contents in files.items():
            writeDraft(targets[path], contents)
        for path, contents in files.items():
            old = path.read_bytes() if path.is_file() else None
            useDraft(targets[path], contents)
            before[targets[path]] = old
    except BaseException as error:
        for target, old in before.items():
            with suppress(OSError):
                writeDraft(target, old)
                useDraft(target, old)
        if isinstance(error, OSError):
            raise OSError(error.errno, error.strerror, str(path)) from None
        raise
    finally:
        for target in targets.values():
            with suppress(OSError):
                getDraft(target).unlink()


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
