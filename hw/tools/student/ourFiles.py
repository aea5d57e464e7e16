"""The example and the picture that try leaves in a student's folder.

Each ends with a checksum of itself. So a file that the student has made or changed is known to be
theirs, and is never replaced or removed.
"""

import os
import zlib
from contextlib import suppress
from itertools import count
from pathlib import Path

from hw.files import replaceFiles

COMMENTS = {".py": "# {}\n", ".svg": "<!-- {} -->\n"}


def sign(contents: bytes, suffix: str) -> bytes:
    words = f"try made this file, and replaces it unless you change it ({zlib.crc32(contents):08x})"
    return contents + COMMENTS[suffix].format(words).encode()


def isOurs(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    lines = path.read_bytes().splitlines(keepends=True)
    return sign(b"".join(lines[:-1]), path.suffix) == b"".join(lines)


def keepFile(path: Path, text: str) -> Path | None:
    """Write a file, under another name if need be, and return its path. With no text, remove it.

    Return None if there is no such file now, as in a folder that can't be written.
    """
    names = (path.with_stem(f"{path.stem}{n}") if n > 1 else path for n in count(1))
    with suppress(OSError):
        free = next(name for name in names if not os.path.lexists(name) or isOurs(name))
        replaceFiles({free: sign(text.encode(), path.suffix) if text else None})
        return free if text else None
    return None
