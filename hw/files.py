"""Where the project is, writing files safely, and locking them."""

import errno
import json
import os
import shutil
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

ROOT = Path(__file__).resolve().parents[1]
ANSWERS = ROOT / "hw" / "answers"
PATIENCE = 10  # seconds, for a rename that is refused
PAUSE = 0.03
DISK_ERRORS = {
    errno.ENOSPC,
    errno.EDQUOT,
    errno.EFBIG,
    errno.EIO,
    errno.EROFS,
    errno.EMFILE,
}


def isDiskTrouble(error: Exception) -> bool:
    """Whether an error is this computer's, as a full disk is."""
    return isinstance(error, OSError) and error.errno in DISK_ERRORS


def replacePatiently(
    draft: Path, target: Path, patience: float = PATIENCE
) -> None:
    """Rename a file or a folder. Windows refuses while a scanner reads it."""
    for _ in range(round(patience / PAUSE)):
        with suppress(PermissionError):
            return os.replace(draft, target)
        time.sleep(PAUSE)
    os.replace(draft, target)


def getDraft(target: Path) -> Path:
    return target.with_name(f".{target.name}.{os.getpid()}.tmp")


def writeDraft(target: Path, contents: bytes | None) -> None:
    if contents is not None:
        target.parent.mkdir(parents=True, exist_ok=True)
        getDraft(target).write_bytes(contents)
        with suppress(OSError):
            shutil.copymode(target, getDraft(target))


def useDraft(target: Path, contents: bytes | None, patience: float) -> None:
    if contents is None:
        target.unlink(missing_ok=True)
    else:
        replacePatiently(getDraft(target), target, patience)


def replaceFiles(
    files: Mapping[Path, bytes | None],
    journal: Path | None = None,
    patience: float = PATIENCE,
) -> None:
    """Write all of these files, or leave all as they were.

    A file with None is removed.
    If the process is killed half way, finishReplacing(journal) does the rest.
    """
    targets = {path: Path(os.path.realpath(path)) for path in files}
    before: dict[Path, bytes | None] = {}  # of those that have been replaced
    try:
        for path, contents in files.items():
            writeDraft(targets[path], contents)
        if journal:
            writeJournal(journal, files)
        for path, contents in files.items():
            old = path.read_bytes() if path.is_file() else None
            useDraft(targets[path], contents, patience)
            before[targets[path]] = old
    except BaseException as error:
        for target, old in before.items():
            with suppress(OSError):
                writeDraft(target, old)
                useDraft(target, old, patience)
        if isinstance(error, OSError):
            raise OSError(error.errno, error.strerror, str(path)) from None
        raise
    finally:
        for spent in filter(None, [journal, *map(getDraft, targets.values())]):
            with suppress(OSError):
                spent.unlink()


def writeJournal(journal: Path, files: Mapping[Path, bytes | None]) -> None:
    """List each file with the name of its draft, or with None to remove it."""
    drafts = {
        os.path.relpath(path, journal.parent): None
        if new is None
        else getDraft(path.resolve()).name
        for path, new in files.items()
    }
    replaceFiles({journal: json.dumps(drafts).encode()})


def finishReplacing(journal: Path) -> None:
    """Finish a call of replaceFiles that was killed, if there was one."""
    if journal.exists():
        for name, draft in json.loads(journal.read_bytes()).items():
            target = (journal.parent / name).resolve()
            if draft is None:
                target.unlink(missing_ok=True)
            elif target.with_name(draft).exists():
                replacePatiently(target.with_name(draft), target)
        journal.unlink()


@contextmanager
def replaceFolder(folder: Path) -> Iterator[Path]:
    """Give a new folder to fill. If that succeeds, it replaces this one."""
    draft = folder.with_name(f".{folder.name}.tmp")
    old = folder.with_name(f".{folder.name}.old.tmp")
    for path in [draft, old]:  # a killed run may have left them
        shutil.rmtree(path, ignore_errors=True)
    draft.mkdir(parents=True)
    try:
        yield draft
        if folder.exists():
            replacePatiently(folder, old)
        replacePatiently(draft, folder)
    finally:
        if old.exists() and not folder.exists():
            replacePatiently(old, folder)
        for path in [draft, old]:
            shutil.rmtree(path, ignore_errors=True)


def tryToLock(descriptor: int) -> bool:
    """Lock an open file until it is closed. Return False if it is taken."""
    if sys.platform == "win32":
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError:  # under Wine, it isn't a PermissionError
            return False
    else:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            return False
    return True
