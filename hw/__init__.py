"""Five games for 15-112, each started by one function, such as playTetris()."""

import sys

if sys.version_info < (3, 10):  # noqa: UP036
    raise SystemExit("These games need Python 3.10 or later.")

# `python3 -m` looks in the working folder first, where a student's copy.py
# would be run in place of Python's own. So look there last.
if (
    sys.argv[:1] == ["-m"]
    and "hw" in sys.orig_argv
    and not getattr(sys.flags, "safe_path", False)
):
    sys.path.append(sys.path.pop(0))

from collections.abc import Callable

__all__ = [
    "playIdiotsDelight",
    "playParityTrick",
    "playSolitaire",
    "playTetris",
    "playWar",
]


def __getattr__(name: str) -> Callable[[], None]:
    """Load a game when it is asked for, so that the rest works without Tk."""
    if name == "playIdiotsDelight":
        from hw.menu.lesson import playIdiotsDelight as play
    elif name == "playParityTrick":
        from hw.parity.play import playParityTrick as play
    elif name == "playSolitaire":
        from hw.solitaire.play import playSolitaire as play
    elif name == "playTetris":
        from hw.tetris.play import playTetris as play
    elif name == "playWar":
        from hw.war.play import playWar as play
    else:
        raise AttributeError(f"module 'hw' has no attribute {name!r}")
    return play
