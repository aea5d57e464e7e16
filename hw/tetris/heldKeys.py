"""Which of the keys that steer are being held down.

data.heldKeys lists the keys in the order in which they were last pressed.
"""

from eventBasedAnimation import isKeyDown
from hw.tetris.fields import Data


def noteKeyDown(data: Data, key: str) -> None:
    data.heldKeys = [other for other in data.heldKeys if other != key] + [key]


def getNewestHeld(data: Data, keys: list[str]) -> str | None:
    """Return the last of these keys to be pressed that is still down."""
    held = [key for key in data.heldKeys if key in keys and isKeyDown(key)]
    return held[-1] if held != [] else None
