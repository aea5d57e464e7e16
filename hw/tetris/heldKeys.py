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
    """Return the event's time in seconds, by the system if it gave one."""
    milliseconds = event.time
    perSecond = 1000
    return milliseconds / perSecond if milliseconds else data.now


def noteKeyDown(data: Data, key: str, eventTime: float) -> bool:
    """Note a key press. Return whether it is new, and not an auto-repeat."""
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
    """Return the last of these keys to be pressed, if it is still down."""
    for key, release in data.heldKeys[::-1]:
        if key in keys:
            return key if release is None else None
    return None
