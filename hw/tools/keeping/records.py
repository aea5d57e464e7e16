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
        "winnableOnly": False,
        "readyDeals": [],
        "tetrisBonus": False,
        "speed": "normal",
        "speeds": {},
        "sizes": {},
    }


def checkSettings(settings: Contents) -> None:
    for speed in [settings["speed"], *settings["speeds"].values()]:
        if speed not in getSpeedNames():
            raise ValueError(speed)
    if not all(fill(deal, 0) > 0 for deal in settings["readyDeals"]):
        raise ValueError(settings["readyDeals"])
    for size in settings["sizes"].values():
        if [fill(side, 0) > 0 for side in fill(size, [])] != [True, True]:
            raise ValueError(size)


RECORDS = Format("records.json", makeRecords)
SETTINGS = Format("settings.json", makeSettings, checkSettings)


def getSpeed(title: str, settings: Contents) -> str:
    """`speed` is Solitaire's. Before there were `speeds`, it was everyone's."""
    return str(settings["speeds"].get(title, settings["speed"]))


def setSpeed(title: str, speed: str, settings: Contents) -> None:
    others = {name: getSpeed(name, settings) for name in ["Tetris", "War"]}
    settings["speeds"] |= others
    if title in others:
        settings["speeds"][title] = speed
    else:
        settings["speed"] = speed


def enterGame(gameId: str, records: Contents) -> None:
    """A game is on the screen. If another was left unwon, a streak ends."""
    solitaire = records["solitaire"]
    if gameId not in solitaire["wonGames"]:
        if solitaire["openGame"] not in ("", gameId):
            solitaire["streak"] = 0
        solitaire["openGame"] = gameId


def countGame(gameId: str, records: Contents) -> None:
    """At a game's first move."""
    records["solitaire"]["games"] += 1
    enterGame(gameId, records)


def countWin(gameId: str, isHelped: bool, seconds: float, moves: int, records: Contents) -> None:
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
    best["score"], best["rows"] = (max(best["score"], score), max(best["rows"], rows))


def countDelight(cleared: int, records: Contents) -> None:
    best = records["idiotsDelight"]
    best["cleared"] = max(best["cleared"], cleared)


def clearRecords(records: Contents) -> None:
    records.update(makeRecords())
