"""Refuses what a program may not do, at the moment that Python is about to do it.

This stops accidents on every system. It doesn't see what Tk's own commands or ctypes do.
"""

import errno
import os
import sys
from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

from hw.tools.judging.confinement.fileRules import Access, FileRules, resolve
from hw.tools.judging.confinement.refusals import Refusals

# From the table of audit events in Python's manual, and for _winapi from its source. The events
# that aren't here only touch the process itself or what it has open, or lead to one that is here.
# The first argument of each of these is a path.
LISTING = "os.listdir os.scandir"
READING = "os.chdir os.getxattr os.listxattr os.add_dll_directory"
WRITING = """os.mkdir os.remove os.rmdir os.truncate os.chmod os.chown os.chflags os.utime
    os.setxattr os.removexattr shutil.rmtree _winapi.CreateFile"""
NETWORK = """socket.bind socket.connect socket.sendto socket.sendmsg socket.getaddrinfo
    socket.gethostbyname socket.gethostbyaddr socket.getnameinfo socket.sethostname
    syslog.syslog _winapi.CreateNamedPipe"""
PROCESSES = """os.fork os.forkpty os.exec os.spawn os.posix_spawn os.system os.startfile
    os.kill os.killpg subprocess.Popen _posixsubprocess.fork_exec sys.remote_exec resource.prlimit
    _winapi.CreateProcess _winapi.OpenProcess _winapi.TerminateProcess"""
REGISTRY = """winreg.CreateKey winreg.DeleteKey winreg.DeleteValue winreg.SetValue winreg.LoadKey
    winreg.SaveKey winreg.ConnectRegistry winreg.DisableReflectionKey winreg.EnableReflectionKey"""
WRITING_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND


class Refused(PermissionError):
    """The program tried something that it may not do."""


class AuditHook:
    """Checks each event, and notes the refusals."""

    def __init__(
        self, refusals: Refusals, rules: FileRules, beforeWriting: Callable[[], None]
    ) -> None:
        """beforeWriting() is called whenever the program is about to change its own folders."""
        self.refusals = refusals
        self.workspace = refusals.workspace
        self.own = resolve(self.workspace.own)
        self.rules = rules
        self.beforeWriting = beforeWriting

    def install(self) -> None:
        """Put the hook in force, for the rest of this process."""
        checks: dict[str, Callable[..., None]] = {}
        groups: list[tuple[str, Callable[..., None]]] = [
            ("open", self.checkOpen),
            ("sqlite3.connect", self.checkDatabase),
            ("os.rename os.link", self.checkBoth),
            ("_winapi.CopyFile2 _winapi.CreateJunction", self.checkCopy),
            ("os.symlink", lambda source, link, *_: self.checkPath(Access.WRITE, link)),
            (LISTING, partial(self.checkPath, Access.LIST)),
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
            isThere = os.path.lexists(os.path.dirname(resolved) if isWriting else resolved)
            if not isThere or (not isWriting and name.endswith(".pyc")):  # then the source is used
                raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), name)
            self.refuse(f"{'write' if isWriting else 'read'} {name!r}")
        if needed is Access.LIST:
            self.refusals.noteListing(resolved)
        if needed is Access.WRITE and resolved.startswith(self.own) and "__pycache__" not in name:
            self.beforeWriting()

    def checkOpen(self, path: Any, mode: object, flags: int) -> None:
        self.checkPath(Access.WRITE if flags & WRITING_FLAGS else Access.READ, path)

    def checkBoth(self, source: Any, target: Any, *_: object) -> None:
        self.checkPath(Access.WRITE, source)
        self.checkPath(Access.WRITE, target)

    def checkCopy(self, source: Any, target: Any, *_: object) -> None:
        self.checkPath(Access.READ, source)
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
        self.refusals.note(action)
        raise Refused(f"a program that is being checked may not {action}")
