"""Where the project is, and writing files so that a failure spoils none."""

import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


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
