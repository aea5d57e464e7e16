"""What a lesson's Back button needs: a copy of each thing that was shown.

data.screens lists those copies, and the last is the present one. A copy is any
tuple that the lesson can load again.
"""

from hw.common.fields import Screens
from hw.common.history import Saved


def forgetScreens(data: Screens) -> None:
    data.screens = []


def noteScreen(data: Screens, screen: Saved) -> None:
    """Call this after each event. It keeps the screen if that has changed."""
    mostKept = 500
    if data.screens == [] or data.screens[-1] != screen:
        data.screens = data.screens[-mostKept:] + [screen]


def canGoBack(data: Screens) -> bool:
    return len(data.screens) > 1


def takeLastScreen(data: Screens) -> Saved:
    """Drop the present screen, and return the one before it."""
    data.screens.pop()
    return data.screens[-1]
