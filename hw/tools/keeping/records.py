"""The records and the settings: what is in them, and how a game changes them.

A best time or a fewest moves of 0 means that there is none yet.
"""

from hw.common.window import getSpeedNames
from hw.tools.keeping.store import Contents, Format, fill

REMEMBERED_WINS = 50


def makeRecords() -> Contents:
    wins = {"wins": 0, "bestSeconds": 0.0, "fewestMoves": 0}
    best = {"score": 0, "rows": 0}
    return {
        "solitaire": {
            "games": 0,
            "streak": 0,
            "bestStreak": 0,
            "alone": dict(wins),
            "helped": dict(wins),
            "openGame": "",
            "wonGames": [],
        },
        "tetris": {"tutorial": dict(best), "bonus": dict(best)},
        "idiotsDelight": {"cleared": 0},
    }


def makeSettings() -> Contents:
    return {
        "playSafeCards": False,
        "fourColors": False,
        "speed": "normal",
        "sizes": {},
    }


def checkSettings(settings: Contents) -> None:
    if settings["speed"] not in getSpeedNames():
        raise ValueError(settings["speed"])
    for size in settings["sizes"].values():
        if [fill(side, 0) > 0 for side in fill(size, [])] != [True, True]:
            raise ValueError(size)


RECORDS = Format("records.json", makeRecords)
SETTINGS = Format("settings.json", makeSettings, checkSettings)


def countGame(gameId: str, records: Contents) -> None:
    """At a game's first move. If the one before was left, a streak ends."""
    solitaire = records["solitaire"]
    if solitaire["openGame"] != "":
        solitaire["streak"] = 0
    solitaire["games"] += 1
    solitaire["openGame"] = gameId


def countWin(
    gameId: str, isHelped: bool, seconds: float, moves: int, records: Contents
) -> None:
    """A game counts once, however often its last move is undone and made."""
    solitaire = records["solitaire"]
    if gameId in solitaire["wonGames"]:
        return
    solitaire["wonGames"] = [*solitaire["wonGames"], gameId][-REMEMBERED_WINS:]
    if solitaire["openGame"] == gameId:
        solitaire["openGame"] = ""
    solitaire["streak"] = 0 if isHelped else solitaire["streak"] + 1
    solitaire["bestStreak"] = max(solitaire["bestStreak"], solitaire["streak"])
    best = solitaire["helped" if isHelped else "alone"]
    best["wins"] += 1
    best["bestSeconds"] = min(best["bestSeconds"] or seconds, seconds)
    best["fewestMoves"] = min(best["fewestMoves"] or moves, moves)
    wins = solitaire["alone"]["wins"] + solitaire["helped"]["wins"]
    solitaire["games"] = max(solitaire["games"], wins)  # cleared in mid-game


def countTetris(mode: str, score: int, rows: int, records: Contents) -> None:
    best = records["tetris"][mode]
    best["score"], best["rows"] = (
        max(best["score"], score),
        max(best["rows"], rows),
    )


def countDelight(cleared: int, records: Contents) -> None:
    best = records["idiotsDelight"]
    best["cleared"] = max(best["cleared"], cleared)


def clearRecords(records: Contents) -> None:
    records.update(makeRecords())
