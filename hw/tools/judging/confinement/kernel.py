"""Has Linux itself confine this process, whatever code it goes on to run.

Landlock enforces the rules for files, and forbids running any program. It is in most kernels since
5.13, and needs no package, no setup and no special rights. Seccomp forbids new sockets, and leaving
the process group, which is what gets killed at the end.
"""

import ctypes
import os
import platform
import signal
import struct
import sys
from contextlib import suppress

from hw.tools.judging.confinement.fileRules import Access, FileRules

# From linux/prctl.h
SET_DEATH_SIGNAL = 1
SET_SECCOMP = 22
SET_NO_NEW_PRIVILEGES = 38

# From linux/landlock.h
CREATE_RULESET = 444
ADD_RULE = 445
RESTRICT_SELF = 446
ASK_VERSION = 1
PATH_BENEATH = 1
EXECUTE = 1 << 0
WRITE_FILE = 1 << 1
READ_FILE = 1 << 2
READ_FOLDER = 1 << 3
TRUNCATE = 1 << 14
RIGHTS_BY_VERSION = {1: 13, 2: 14}  # how many rights there are; later versions have at least 15
SIGNALS_VERSION = 6
SIGNALS = 1 << 1

# For each processor: seccomp's number for it, and those of socket, setsid, setpgid, io_uring_setup.
FORBIDDEN_CALLS = {
    "x86_64": (0xC000003E, [41, 112, 109, 425]),
    "aarch64": (0xC00000B7, [198, 157, 154, 425]),
}
# From linux/filter.h and linux/seccomp.h
FILTER_MODE = 2
LOAD = 0x20
JUMP_IF_EQUAL = 0x15
RETURN = 0x06
CALL_OFFSET = 0
PROCESSOR_OFFSET = 4
ALLOW = 0x7FFF0000
DENY = 0x00050001  # with the error EPERM


def callLibc(name: str, *arguments: int | bytes | None) -> int:
    """Call a function of the C library, and raise OSError if it fails."""
    function = getattr(ctypes.CDLL(None, use_errno=True), name)
    result: int = function(*[ctypes.c_long(a) if isinstance(a, int) else a for a in arguments])
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def listGrants(path: str, rights: int, closed: list[str]) -> list[tuple[str, int]]:
    """List the paths to give some rights to, so as to give them to all in a folder but the closed.

    Landlock can only allow, and what it allows in a folder holds for all below it.
    """
    if not os.path.isdir(path):
        return [(path, rights & (READ_FILE | WRITE_FILE | TRUNCATE))]
    if not any(each.startswith(os.path.join(path, "")) for each in closed):
        return [(path, rights)]
    grants = [(path, READ_FOLDER)]
    for entry in os.scandir(path):
        if not entry.is_symlink() and entry.path not in closed:
            grants += listGrants(entry.path, rights, closed)
    return grants


def restrictFiles(rules: FileRules) -> None:
    assert sys.platform == "linux"
    version = callLibc("syscall", CREATE_RULESET, None, 0, ASK_VERSION)
    allRights = (1 << RIGHTS_BY_VERSION.get(version, 15)) - 1
    handled = struct.pack("QQQ", allRights, 0, SIGNALS if version >= SIGNALS_VERSION else 0)
    ruleset = callLibc("syscall", CREATE_RULESET, handled, len(handled), 0)
    rightsFor = {Access.READ: READ_FILE | READ_FOLDER, Access.WRITE: ~EXECUTE}
    closed = [path for path, access in rules.folders.items() if access is Access.NONE]
    grants = [(folder, READ_FOLDER) for folder in rules.listable]
    for folder in rules.folders.keys() - closed:
        grants += listGrants(folder, rightsFor[rules.folders[folder]], closed)
    for path, rights in grants:
        with suppress(FileNotFoundError, NotADirectoryError, PermissionError):
            descriptor = os.open(path, os.O_PATH)
            rule = struct.pack("=Qi", rights & allRights, descriptor)
            callLibc("syscall", ADD_RULE, ruleset, PATH_BENEATH, rule, 0)
            os.close(descriptor)
    callLibc("syscall", RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)


def restrictCalls() -> None:
    processor, calls = FORBIDDEN_CALLS[platform.machine()]
    # Each step is an operation, how many steps to skip if true and if false, and a value.
    steps = [(LOAD, 0, 0, PROCESSOR_OFFSET), (JUMP_IF_EQUAL, 1, 0, processor), (RETURN, 0, 0, DENY)]
    steps.append((LOAD, 0, 0, CALL_OFFSET))
    for call in calls:
        steps += [(JUMP_IF_EQUAL, 0, 1, call), (RETURN, 0, 0, DENY)]
    steps.append((RETURN, 0, 0, ALLOW))
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    program = struct.pack("HP", len(steps), ctypes.addressof(code))
    callLibc("prctl", SET_SECCOMP, FILTER_MODE, program, 0, 0)


def confineInKernel(rules: FileRules) -> list[str]:
    """Confine this thread and those that it starts. Return the names of what this kernel has."""
    names = []
    if sys.platform == "linux":
        callLibc("prctl", SET_DEATH_SIGNAL, signal.SIGKILL, 0, 0, 0)  # if the grader is killed
        with suppress(OSError):
            callLibc("prctl", SET_NO_NEW_PRIVILEGES, 1, 0, 0, 0)
            restrictFiles(rules)
            names.append("Landlock")
        if platform.machine() in FORBIDDEN_CALLS and sys.maxsize > 2**32:
            with suppress(OSError):
                restrictCalls()
                names.append("seccomp")
    return names
