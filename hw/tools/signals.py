"""Lets a command that has started other processes clean up when it is told to stop."""

import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def catchStopSignals(isStopped: threading.Event | None = None) -> Iterator[threading.Event]:
    """Give an event that is set by Ctrl-C, by a closed terminal, or by `kill`.

    None of them ends the process meanwhile: the command must watch the event.
    """
    isStopped = isStopped or threading.Event()
    with ExitStack() as stack:
        for name in ["SIGINT", "SIGTERM", "SIGHUP"]:
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) != signal.SIG_IGN:
                previous = signal.signal(number, lambda *_: isStopped.set())
                stack.callback(signal.signal, number, previous)
        yield isStopped
