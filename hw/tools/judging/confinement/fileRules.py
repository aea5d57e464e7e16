"""Which files a program may read, and which it may write. The hook and the kernel both use this."""

import os
import re
import sys
from collections.abc import Iterable
from enum import IntEnum
from pathlib import Path

from hw.tools.judging.confinement.workspace import Workspace

SYSTEM_FILES = """
    /usr /lib /lib32 /lib64 /etc /var/cache/fontconfig /nix/store /gnu/store /home/linuxbrew
    /System/Library /Library /opt/homebrew /opt/local /var/db/timezone
    /dev/random /dev/urandom /dev/zero /proc/self /proc/cpuinfo /sys/devices/system/cpu
""".split()
FOLDER_VARIABLES = "TCL_LIBRARY TK_LIBRARY LD_LIBRARY_PATH FONTCONFIG_PATH SYSTEMROOT".split()


class Access(IntEnum):
    NONE = 0
    READ = 1
    WRITE = 2  # and read


def resolve(path: str | Path) -> str:
    """Return the one spelling of a path that has no links in it."""
    return os.path.normcase(os.path.realpath(path))


def listPythonsFiles() -> list[str]:
    """List the folders of Python, of Tk and of every library that can be imported."""
    folders = [sys.base_prefix, sys.base_exec_prefix, *sys.path]
    for name in FOLDER_VARIABLES:
        folders += os.environ.get(name, "").split(os.pathsep)
    maps = Path("/proc/self/maps")
    if maps.exists():  # Tcl's scripts are beside its library, wherever that was installed
        folders += re.findall(r"(/.*)/libt(?:cl|k)[^/]*\n", maps.read_text(errors="replace"))
    return [folder for folder in folders if folder]


def listOurFiles() -> list[Path]:
    """List each copy of this project that could be imported: a whole clone, or the package."""
    roots = [Path(folder) for folder in sys.path if Path(folder, "hw", "answers").is_dir()]
    return [root if (root / "pyproject.toml").exists() else root / "hw" for root in roots]


class FileRules:
    """The access to each of some folders. For any path, the innermost of those around it counts."""

    def __init__(
        self, workspace: Workspace, private: Iterable[Path], readable: Iterable[Path]
    ) -> None:
        """`private` folders stay closed even if they lie among the system's or Python's files."""
        system = [] if sys.platform == "win32" else SYSTEM_FILES
        levels: list[tuple[Access, Iterable[str | Path]]] = [
            (Access.READ, system + listPythonsFiles()),
            (Access.NONE, [*private, *listOurFiles()]),
            (Access.READ, readable),
            (Access.WRITE, [workspace.own, workspace.messages, os.devnull]),
        ]
        self.folders = {resolve(path): access for access, paths in levels for path in paths}

    def getAccess(self, resolved: str) -> Access:
        while resolved not in self.folders:
            parent = os.path.dirname(resolved)
            if parent == resolved:
                return Access.NONE
            resolved = parent
        return self.folders[resolved]

    def canRead(self, path: str | Path) -> bool:
        """Whether something is at a path, and may be read."""
        return os.access(path, os.F_OK) and self.getAccess(resolve(path)) >= Access.READ
