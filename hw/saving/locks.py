"""Locks a file, so that two processes don't change the same folder at once."""

import sys

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl


def tryToLock(descriptor: int) -> bool:
    """Lock an open file until it is closed. Return False if something else has locked it."""
    if sys.platform == "win32":
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError:  # Windows gives a PermissionError, but Wine gives no particular kind
            return False
    else:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            return False
    return True
