"""Refuses what a program may not do, at the moment that Python is about to do it.

This stops accidents on every system. It doesn't see what Tk's own commands or ctypes do.
"""

import errno
import os
import sys
from collections.abc import Callable
from functools import partial
from types import FrameType
from typing import Any, NoReturn

from hw.tools.judging.confinement.fileRules import Access, FileRules, resolve
from hw.tools.judging.confinement.workspace import Workspace

# Python's names for its events. The first argument of each of these is a path.
READING = "os.listdir os.scandir os.chdir"
WRITING = """os.mkdir os.remove os.rmdir os.truncate os.chmod os.chown os.chflags os.utime
    os.setxattr os.removexattr shutil.rmtree"""
NETWORK = """socket.bind socket.connect socket.sendto socket.sendmsg socket.getaddrinfo
    socket.gethostbyname socket.gethostbyaddr socket.getnameinfo"""
PROCESSES = """os.fork os.forkpty os.exec os.spawn os.posix_spawn os.system os.startfile
    subprocess.Popen _winapi.CreateProcess os.kill os.killpg"""
REGISTRY = "winreg.CreateKey winreg.DeleteKey winreg.DeleteValue winreg.SetValue"
WRITING_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
MOST_NOTED = 20
# Libraries try things that they can do without: as they are imported, as they save their compiled
# code, and as they look for the lines of a traceback.
LOOKING_AROUND = {"<module>", "_cache_bytecode", "updatecache"}


class Refused(PermissionError):
    """The program tried something that it may not do."""


class AuditHook:
    """Checks each event, and notes the refusals in the workspace."""

    def __init__(
        self, workspace: Workspace, rules: FileRules, beforeWriting: Callable[[], None]
    ) -> None:
        """beforeWriting() is called whenever the program is about to change its own folders."""
        self.workspace = workspace
        self.own = resolve(workspace.own)
        self.rules = rules
        self.beforeWriting = beforeWriting
        self.noted: set[str] = set()

    def install(self) -> None:
        """Put the hook in force, for the rest of this process."""
        checks: dict[str, Callable[..., None]] = {}
        groups: list[tuple[str, Callable[..., None]]] = [
            ("open", self.checkOpen),
            ("sqlite3.connect", self.checkDatabase),
            ("os.rename os.link", self.checkBoth),
            ("os.symlink", lambda source, link, *_: self.checkPath(Access.WRITE, link)),
            (READING, partial(self.checkPath, Access.READ)),
            (WRITING, partial(self.checkPath, Access.WRITE)),
            ("socket.__new__", self.checkSocket),
            (NETWORK, lambda *_: self.refuse("use the network")),
            (PROCESSES, lambda *_: self.refuse("start or stop another program")),
            (REGISTRY, lambda *_: self.refuse("change the registry")),
            ("import", self.checkImport),
        ]
        for events, check in groups:
            checks |= dict.fromkeys(events.split(), check)

        def hook(event: str, arguments: tuple[Any, ...]) -> None:
            if event in checks:
                checks[event](*arguments)

        sys.addaudithook(hook)

    def checkPath(self, needed: Access, path: Any, *_: object) -> None:
        if isinstance(path, int):  # a file that is open already
            return
        name = os.fsdecode(path or ".")
        try:
            resolved = resolve(name)
        except FileNotFoundError:  # it has deleted its working folder, which was its own
            return
        if self.rules.getAccess(resolved) < needed:
            isWriting = needed is Access.WRITE
            if not os.path.lexists(os.path.dirname(resolved) if isWriting else resolved):
                raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), name)
            self.refuse(f"{'write' if isWriting else 'read'} {name!r}")
        if needed is Access.WRITE and resolved.startswith(self.own) and "__pycache__" not in name:
            self.beforeWriting()

    def checkOpen(self, path: Any, mode: object, flags: int) -> None:
        self.checkPath(Access.WRITE if flags & WRITING_FLAGS else Access.READ, path)

    def checkBoth(self, source: Any, target: Any, *_: object) -> None:
        self.checkPath(Access.WRITE, source)
        self.checkPath(Access.WRITE, target)

    def checkDatabase(self, name: Any) -> None:
        self.checkPath(Access.WRITE, os.fsdecode(name).removeprefix("file:"))

    def checkSocket(self, socket: Any, family: int, *_: object) -> None:
        """Refuse all but local sockets, of which asyncio makes a pair for its own use."""
        if family != getattr(sys.modules["_socket"], "AF_UNIX", None):
            self.refuse("use the network")

    def checkImport(self, module: str, *_: object) -> None:
        """Refuse our package by its name, so that the reason is given. A student may have an hw."""
        if module.partition(".")[0] == "hw":
            if not any(path.stem == "hw" for path in self.workspace.files.rglob("hw*")):
                self.refuse("import hw, which has the answers")

    def refuse(self, action: str) -> NoReturn:
        if action not in self.noted and len(self.noted) < MOST_NOTED and self.isProgramsDoing():
            self.noted.add(action)
            with self.workspace.refusalsFile.open("a", encoding="utf-8") as file:
                print(action, file=file)
        raise Refused(f"a program that is being checked may not {action}")

    def isProgramsDoing(self) -> bool:
        """Whether the program asked for this, and not a library that is only looking around."""
        frame: FrameType | None = sys._getframe()
        while frame and not frame.f_code.co_filename.startswith(str(self.workspace.own)):
            if frame.f_code.co_name in LOOKING_AROUND:
                return False
            frame = frame.f_back
        return True
