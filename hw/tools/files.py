"""Writing files so that a failure leaves the old ones whole."""

import os
import shutil
from contextlib import suppress
from pathlib import Path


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
