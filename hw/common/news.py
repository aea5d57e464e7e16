"""How a game talks to a tool that keeps its records, if one is listening.

The game announces what has just happened:

    "dealt"    a new game has begun
    "moved"    a new move has been made
    "won"      the game on the screen has become a won one
    "jumped"   the position has changed without a new move, as by undo
    "helped"   the player has had help from the computer

The tool can pause the game, by setting data.isSuspended. While that is True,
the game's clock stops and nothing moves by itself.
"""

from typing import Literal, TypeAlias

from hw.common.fields import Watched

News: TypeAlias = Literal["dealt", "moved", "won", "jumped", "helped"]


def initNews(data: Watched) -> None:
    data.news = None  # nobody is listening
    data.isSuspended = False


def announce(data: Watched, news: News) -> None:
    if data.news is not None:
        data.news.append(news)


def takeNews(data: Watched) -> list[News]:
    """Return what has been announced since the last call. Keep listening."""
    news = data.news or []
    data.news = []
    return news
