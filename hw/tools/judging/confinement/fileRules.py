"""Which files a program may read, and which it may write. The hook and the kernel both use this."""

import os
import re
import sys
from collections.abc import Iterable
from enum import IntEnum
from pathlib import Path

from hw.tools.judging.confinement.libraries import listImportable
from hw.tools.judging.confinement.workspace import Workspace

SYSTEM_FILES = """
    /usr /lib /lib32 /lib64 /etc /var/cache/fontconfig /nix/store /gnu/store /home/linuxbrew
    /System/Library /Library /opt/homebrew /opt/local /var/db/timezone
    /dev/random /dev/urandom /dev/zero /proc/self /proc/cpuinfo /sys/devices/system/cpu
""".split()
FOLDER_VARIABLES = "TCL_LIBRARY TK_LIBRARY LD_LIBRARY_PATH FONTCONFIG_PATH SYSTEMROOT".split()


class Access(IntEnum):
    NONE = 0
    LIST = 1  # the names in one folder
    READ = 2
    WRITE = 3  # and read


def resolve(path: str | Path) -> str:
    """Return the one spelling of a path that has no links in it."""
    return os.path.normcase(os.path.realpath(path))


def isInstallation(entry: str) -> bool:
    """Whether an entry of sys.path has nothing but libraries: a zip, or where pip installs."""
    return os.path.isfile(entry) or Path(entry).name in ("site-packages", "dist-packages")


def listPythonsFiles() -> list[str]:
    """List the folders of Python, of Tk and of the libraries that are installed."""
    folders = [sys.base_prefix, sys.base_exec_prefix, *filter(isInstallation, sys.path)]
    for name in FOLDER_VARIABLES:
        folders += os.environ.get(name, "").split(os.pathsep)
    if tcl := os.environ.get("TCL_LIBRARY"):  # Tk looks for its own scripts beside those
        folders += [
            str(path) for name in ["tk[0-9]*", "tcl[0-9]*"] for path in Path(tcl).parent.glob(name)
        ]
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
        self.listable: set[str] = set()  # Python lists a folder, to import from it
        closed = {Path(path) for path, access in self.folders.items() if access is Access.NONE}
        for entry in filter(os.path.isdir, sys.path):
            if self.getAccess(resolve(entry)) < Access.READ:
                self.allowImports(Path(resolve(entry)), closed)

    def allowImports(self, folder: Path, closed: set[Path]) -> None:
        for path in listImportable(folder, closed):
            self.folders.setdefault(resolve(path), Access.READ)
            self.listable |= {resolve(each) for each in path.parents if each.is_relative_to(folder)}

    def getAccess(self, resolved: str) -> Access:
        if resolved in self.listable and resolved not in self.folders:
            return Access.LIST
        while resolved not in self.folders:
            parent = os.path.dirname(resolved)
            if parent == resolved:
                return Access.NONE
            resolved = parent
        return self.folders[resolved]

    def canRead(self, path: str | Path) -> bool:
        """Whether something is at a path, and may be read, or at least listed."""
        return os.access(path, os.F_OK) and self.getAccess(resolve(path)) > Access.NONE
