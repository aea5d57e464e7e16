"""Where the project is, and writing files so that a failure spoils none."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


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
            os.replace(draft, target)
    finally:
        for draft in drafts:
            with suppress(OSError):
                draft.unlink()
