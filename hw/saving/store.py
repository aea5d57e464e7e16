"""The user's files. Each is a JSON object with a "version".

Nothing here raises for a bad file or a bad disk: play continues, and
`problems` gets a line for the window to show.
"""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from hw.files import tryToLock

MOST_BYTES = 20_000_000  # over a million moves of Solitaire
LOCK_WAIT = 0.5  # seconds
RENAME_WAIT = 0.15
LARGEST = 10**12

Contents = dict[str, Any]
Edit = Callable[[Contents], object]


class Format(NamedTuple):
    name: str
    make: Callable[[], Contents]  # the contents before anything is kept
    check: Edit = lambda _: None  # raises ValueError or TypeError for wrong contents
    version: int = 1
    upgrade: Callable[[Contents], Contents] = dict  # converts the contents of version 1


class Unusable(Exception):
    """A file can't be used. The message follows its name, as in "is damaged"."""


def findFolder() -> Path:
    if os.environ.get("HW_HOME"):
        return Path(os.path.expanduser(os.environ["HW_HOME"]))
    variable = "XDG_DATA_HOME"
    usual = "~/.local/share"
    if sys.platform == "win32":
        variable = "APPDATA"
        usual = "~/AppData/Roaming"
    elif sys.platform == "darwin":
        variable = ""
        usual = "~/Library/Application Support"
    chosen = os.environ.get(variable, "")
    return Path(chosen if os.path.isabs(chosen) else os.path.expanduser(usual), "hw-games")


def fill(found: Any, blank: Any) -> Any:
    """Return `found`, with what it lacks taken from `blank`. Raise if their types differ."""
    if isinstance(blank, dict) and isinstance(found, dict):
        return found | {k: fill(found.get(k, v), v) for k, v in blank.items()}
    kinds = (int, float) if type(blank) is float else (type(blank),)
    if type(found) not in kinds:
        raise ValueError(found)
    if isinstance(found, int | float) and not 0 <= found < LARGEST:
        raise ValueError(found)
    return found


def parse(raw: bytes, kind: Format) -> Contents:
    import json

    if len(raw) > MOST_BYTES:
        raise Unusable("is too big")
    try:
        found = json.loads(raw)
        version = fill(found, {"version": 0})["version"]
        if version > kind.version:
            raise Unusable("is from a newer version")
        if version < 1:
            raise ValueError(version)
        if version < kind.version:
            found = kind.upgrade(found)
        contents: Contents = fill(found, kind.make())
        kind.check(contents)
    except (ValueError, TypeError, RecursionError):
        raise Unusable("is damaged") from None
    return contents


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Lock the folder for a with block. The system unlocks it if the window is killed."""
    folder.mkdir(parents=True, exist_ok=True)
    with open(folder / "lock", "ab") as file:
        lastTry = time.perf_counter() + LOCK_WAIT
        while not tryToLock(file.fileno()):
            if time.perf_counter() > lastTry:
                raise OSError(0, "another window is holding the files")
            time.sleep(0.002)
        yield


class File:
    """One file, and the changes to it that could not be written yet."""

    def __init__(self, kind: Format, problems: list[str]) -> None:
        self.kind = kind
        self.problems = problems
        self.path = findFolder() / kind.name
        self.waiting: dict[object, Edit] = {}
        self.isFailing = False
        self.contents = kind.make()
        self.refresh()
        self.removeDrafts()

    def removeDrafts(self) -> None:
        """Remove temporary files. They are written under the lock, so none is still in use."""
        with suppress(OSError):
            for draft in self.path.parent.glob(f".{self.kind.name}.*.tmp"):
                with locked(self.path.parent):
                    draft.unlink()

    def refresh(self) -> None:
        """Take in what other windows have written."""
        if self.waiting or os.path.lexists(self.path):
            self.change(None)

    def change(self, change: Edit | None, key: object = None) -> None:
        """Apply a change to the file as it is now, and not as it was read.

        If an earlier change with the same key is still waiting, this one takes its place.
        """
        if change is not None:
            change(self.contents)
            self.waiting.pop(key, None)
            self.waiting[key or change] = change
        try:
            self.merge()
            self.isFailing = False
        except OSError as error:
            if not self.isFailing:
                reason = error.strerror or error
                self.problems.append(f"{self.kind.name} isn't being saved: {reason}.")
            self.isFailing = True

    def merge(self) -> None:
        """Read the file again, apply the changes that are waiting, and write it."""
        if not self.waiting:
            with suppress(Unusable):  # reading needs no lock
                self.contents = self.read()
                return
        with locked(self.path.parent):
            try:
                contents = self.read()
            except Unusable as error:
                self.setAside(str(error))
                contents = self.kind.make()
            for change in self.waiting.values():
                change(contents)
            self.contents = contents
            if self.waiting:
                self.write()

    def read(self) -> Contents:
        if not os.path.lexists(self.path):
            return self.kind.make()
        if not self.path.is_file():
            raise Unusable("is not an ordinary file")
        with self.path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
        return parse(raw, self.kind)

    def write(self) -> None:
        """Write the contents. If they couldn't be read again, give up the changes instead."""
        import json

        from hw.files import replaceFiles

        raw = json.dumps(self.contents | {"version": self.kind.version}).encode() + b"\n"
        try:
            parse(raw, self.kind)
        except Unusable as error:
            self.waiting = {}
            self.contents = self.read()
            raise OSError(0, f"the new copy {error}") from None
        replaceFiles({self.path: raw}, patience=RENAME_WAIT)
        self.waiting = {}

    def setAside(self, why: str) -> None:
        names = (self.path.with_suffix(f".kept-{n}.json") for n in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        self.path.rename(aside)
        self.problems.append(f"{self.kind.name} {why}, so it was renamed to {aside.name}.")
