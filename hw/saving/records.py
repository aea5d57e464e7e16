"""The records and the settings: what is in them, and how a game changes them.

A best time or a fewest moves of 0 means that there is none yet.
"""

from hw.common.window import getSpeedNames
from hw.saving.store import Contents, Format, fill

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


def getSpeed(game: str, settings: Contents) -> str:
    """Return a game's speed. `speed` serves Solitaire, and any game that isn't in `speeds`."""
    return str(settings["speeds"].get(game, settings["speed"]))


def setSpeed(game: str, speed: str, settings: Contents) -> None:
    """Set one game's speed, and leave the others at the speeds that they had."""
    others = {name: getSpeed(name, settings) for name in ["Tetris", "War"]}
    settings["speeds"] |= others
    if game in others:
        settings["speeds"][game] = speed
    else:
        settings["speed"] = speed


def enterGame(gameId: str, records: Contents) -> None:
    """Note which game is being played. If another was left unwon, the streak ends."""
    solitaire = records["solitaire"]
    if gameId not in solitaire["wonGames"]:
        if solitaire["openGame"] not in ("", gameId):
            solitaire["streak"] = 0
        solitaire["openGame"] = gameId


def countGame(gameId: str, records: Contents) -> None:
    """Count a game as played. This is done at its first move."""
    records["solitaire"]["games"] += 1
    enterGame(gameId, records)


def closeGame(gameId: str, solitaire: Contents) -> bool:
    """Note that a game is won. Return False if it was won before, and then undone."""
    if gameId in solitaire["wonGames"]:
        return False
    solitaire["wonGames"] = [*solitaire["wonGames"], gameId][-REMEMBERED_WINS:]
    if solitaire["openGame"] == gameId:
        solitaire["openGame"] = ""
    return True


def countComputersWin(gameId: str, records: Contents) -> None:
    """Count a win by AI Mode, which sets no record and ends a streak."""
    if closeGame(gameId, records["solitaire"]):
        records["solitaire"]["streak"] = 0


def countWin(gameId: str, isHelped: bool, seconds: float, moves: int, records: Contents) -> None:
    """Count a person's win."""
    solitaire = records["solitaire"]
    if not closeGame(gameId, solitaire):
        return
    solitaire["streak"] = 0 if isHelped else solitaire["streak"] + 1
    solitaire["bestStreak"] = max(solitaire["bestStreak"], solitaire["streak"])
    best = solitaire["helped" if isHelped else "alone"]
    best["wins"] += 1
    best["bestSeconds"] = min(best["bestSeconds"] or seconds, seconds)
    best["fewestMoves"] = min(best["fewestMoves"] or moves, moves)
    wins = solitaire["alone"]["wins"] + solitaire["helped"]["wins"]
    solitaire["games"] = max(solitaire["games"], wins)  # if the records were cleared mid-game


def countTetris(mode: str, score: int, rows: int, records: Contents) -> None:
    best = records["tetris"][mode]
    best["score"] = max(best["score"], score)
    best["rows"] = max(best["rows"], rows)


def countDelight(cleared: int, records: Contents) -> None:
    best = records["idiotsDelight"]
    best["cleared"] = max(best["cleared"], cleared)


def clearRecords(records: Contents) -> None:
    records.update(makeRecords())
