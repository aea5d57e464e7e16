"""The records and the settings: what is in them, and how a game changes them.

Solitaire's totals are never counted up. They are worked out again from `results`, which has one
result for each recent game in the order they were begun, and `earlier`, the totals before those.
"""

from copy import deepcopy

from hw.common.window import getSpeedNames
from hw.saving.store import Contents, Format, fill

MOST_RESULTS = 200
BLANK_RESULT = {"id": "", "outcome": "unfinished", "moves": 0, "seconds": 0.0}
# From worst to best. A game that is "counted" was won before version 2, and is in `earlier`.
OUTCOMES = ["unplayed", "unfinished", "computer", "helped", "alone", "counted"]


def makeTotals() -> Contents:
    wins = {"wins": 0, "bestSeconds": 0.0, "fewestMoves": 0}
    return {"games": 0, "streak": 0, "bestStreak": 0, "alone": dict(wins), "helped": dict(wins)}


def makeRecords() -> Contents:
    best = {"score": 0, "rows": 0}
    return {
        "solitaire": makeTotals() | {"earlier": makeTotals(), "results": []},
        "tetris": {"tutorial": dict(best), "bonus": dict(best)},
        "idiotsDelight": {"cleared": 0},
    }


def checkRecords(records: Contents) -> None:
    solitaire = records["solitaire"]
    solitaire["results"] = [fill(result, BLANK_RESULT) for result in solitaire["results"]]
    for result in solitaire["results"]:
        if result["outcome"] not in OUTCOMES:
            raise ValueError(result)


def upgradeRecords(old: Contents) -> Contents:
    """Convert version 1, which had only totals. They included the game that was being played."""
    blank = {"solitaire": makeTotals() | {"openGame": "", "wonGames": []}}
    records: Contents = fill(old, blank)
    solitaire = records["solitaire"]
    earlier = {name: solitaire[name] for name in makeTotals()}
    results = [{"id": gameId, "outcome": "counted"} for gameId in solitaire.pop("wonGames")]
    if openGame := solitaire.pop("openGame"):
        results.append({"id": openGame, "outcome": "unfinished"})
        earlier["games"] = max(earlier["games"] - 1, 0)
    solitaire.update(earlier=earlier, results=results)
    return records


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


RECORDS = Format("records.json", makeRecords, checkRecords, version=2, upgrade=upgradeRecords)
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


def addUp(earlier: Contents, results: list[Contents], isLastInPlay: bool) -> Contents:
    """Return the totals after these results. A game that is still in play ends no streak."""
    totals = deepcopy(earlier)
    for result in results:
        outcome = result["outcome"]
        if outcome == "counted":
            continue
        totals["games"] += 1
        isInPlay = isLastInPlay and outcome == "unfinished" and result is results[-1]
        if not isInPlay:
            totals["streak"] = totals["streak"] + 1 if outcome == "alone" else 0
            totals["bestStreak"] = max(totals["bestStreak"], totals["streak"])
        if outcome in ("alone", "helped"):
            best = totals[outcome]
            for name, value in [("bestSeconds", "seconds"), ("fewestMoves", "moves")]:
                best[name] = min(best[name], result[value]) if best["wins"] else result[value]
            best["wins"] += 1
    return totals


def findResult(gameId: str, records: Contents) -> Contents | None:
    results = records["solitaire"]["results"]
    return next((result for result in results if result["id"] == gameId), None)


def keepResult(result: Contents, records: Contents) -> None:
    """Note how a game stands, and work out the totals. A game that was won keeps its best win."""
    solitaire = records["solitaire"]
    old = findResult(result["id"], records)
    if old is None:
        solitaire["results"].append(dict(result))
    elif old["outcome"] == result["outcome"]:
        old.update({name: min(old[name], result[name]) for name in ["moves", "seconds"]})
    elif old["outcome"] == "unfinished":
        old.update(result)
    elif OUTCOMES.index(result["outcome"]) > OUTCOMES.index(old["outcome"]):
        old.update(result)
    results = [each for each in solitaire["results"] if each["outcome"] != "unplayed"]
    earlier = addUp(solitaire["earlier"], results[:-MOST_RESULTS], isLastInPlay=False)
    solitaire.update(earlier=earlier, results=results[-MOST_RESULTS:])
    solitaire.update(addUp(earlier, solitaire["results"], isLastInPlay=True))


def countTetris(mode: str, score: int, rows: int, records: Contents) -> None:
    best = records["tetris"][mode]
    best["score"] = max(best["score"], score)
    best["rows"] = max(best["rows"], rows)


def countDelight(cleared: int, records: Contents) -> None:
    best = records["idiotsDelight"]
    best["cleared"] = max(best["cleared"], cleared)


def clearRecords(records: Contents) -> None:
    records.update(makeRecords())
