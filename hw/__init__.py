"""Five games for 15-112, each started by one function."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

if sys.version_info < (3, 10):  # noqa: UP036
    raise SystemExit("These games need Python 3.10 or later.")

if TYPE_CHECKING:
    from hw.hw6 import playSolitaire
    from hw.hw6c import playTetris
    from hw.idiotsDelight.play import playIdiotsDelight
    from hw.parity.play import playParityTrick
    from hw.war.play import playWar

__all__ = [
    "playIdiotsDelight",
    "playParityTrick",
    "playSolitaire",
    "playTetris",
    "playWar",
]


def __getattr__(name: str) -> object:
    """Load a game when it is asked for, so that the rest works without Tk."""
    homes = [
        ("playSolitaire", "hw.hw6"),
        ("playTetris", "hw.hw6c"),
        ("playParityTrick", "hw.parity.play"),
        ("playIdiotsDelight", "hw.idiotsDelight.play"),
        ("playWar", "hw.war.play"),
    ]
    for function, module in homes:
        if function == name:
            return getattr(import_module(module), name)
    raise AttributeError(f"module 'hw' has no attribute {name!r}")
