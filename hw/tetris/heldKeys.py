"""Which keys are being held down.

While a key is held, Windows sends press after press. Linux and macOS send a
release and a press together, again and again. Neither is a new press.

data.heldKeys has (key, release) for each key, the newest last. `release` is
None while the key is down, and then (the event's time, data.now): the key is
kept for a moment longer, in case a press follows at once.
"""

from tkinter import Event

from hw.tetris.fields import Data


def getEventTime(event: Event, data: Data) -> float:
    """The system's own time for the event, in seconds, if it gave one."""
    milliseconds = getattr(event, "time", 0)
    perSecond = 1000
    return milliseconds / perSecond if milliseconds else data.now


def noteKeyDown(data: Data, key: str, eventTime: float) -> bool:
    """Return whether a finger really pressed the key just now."""
    sameMoment = 0.0025  # seconds
    for index, (heldKey, release) in enumerate(data.heldKeys):
        if heldKey == key:
            releaseTime, _ = release or (eventTime, data.now)
            if abs(eventTime - releaseTime) < sameMoment:
                data.heldKeys[index] = (key, None)
                return False
            data.heldKeys.pop(index)
            break
    data.heldKeys.append((key, None))
    return True


def noteKeyUp(data: Data, key: str, eventTime: float) -> None:
    for index, (heldKey, _) in enumerate(data.heldKeys):
        if heldKey == key:
            data.heldKeys[index] = (key, (eventTime, data.now))


def dropReleasedKeys(data: Data) -> None:
    grace = 0.02  # seconds
    kept = []
    for key, release in data.heldKeys:
        _, noticed = release or (None, data.now)
        if data.now - noticed < grace:
            kept.append((key, release))
    data.heldKeys = kept


def getNewestHeld(data: Data, keys: list[str]) -> str | None:
    """The last to be pressed of these keys; None if that has just come up."""
    for key, release in data.heldKeys[::-1]:
        if key in keys:
            return key if release is None else None
    return None
