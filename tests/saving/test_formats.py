"""What each file may hold, and each change to its contents, with no window."""

import json
from types import SimpleNamespace

import pytest

from hw.files import tryToLock
from hw.saving import records, savedGame, store, tetrisKeeper
from hw.saving.records import RECORDS, SETTINGS
from hw.saving.savedGame import SAVED_GAMES


def parse(kind, **contents):
    return store.parse(json.dumps({"version": kind.version} | contents).encode(), kind)


def makeGame(name, moves="", seconds=0):
    return savedGame.BLANK_GAME | {"id": name, "moves": list(moves), "seconds": seconds}


@pytest.mark.parametrize(
    "kind, right, wrong",
    [
        (SETTINGS, {"readyDeals": [1]}, {"readyDeals": [0]}),
        (SETTINGS, {"readyDeals": [10**12 - 1]}, {"readyDeals": [10**12]}),
        (SETTINGS, {"sizes": {"War": [1, 1]}}, {"sizes": {"War": [1, 0]}}),
        (SETTINGS, {"speeds": {"War": "fast"}}, {"speeds": {"War": "quick"}}),
        (SETTINGS, {"version": 1}, {"version": 0}),
        (RECORDS, {"idiotsDelight": {"cleared": 0}}, {"idiotsDelight": {"cleared": -1}}),
        (RECORDS, *[{"solitaire": {"results": [{"outcome": o}]}} for o in ["alone", "won"]]),
        (SAVED_GAMES, {"games": [{"seconds": 1}]}, {"games": [{"deal": 1.5}]}),
        (SAVED_GAMES, {"helps": [[1, "hints"]]}, {"helps": [["1", "hints"]]}),
        (tetrisKeeper.SAVED_TETRIS, {"others": [{}]}, {"others": [{"games": [{"board": []}]}]}),
    ],
)
def testTheLimitsOfEachField(kind, right, wrong):
    assert parse(kind, **right).keys() >= kind.make().keys()
    with pytest.raises(store.Unusable, match="is damaged"):
        parse(kind, **wrong)


@pytest.mark.parametrize("games, earlier", [(0, 0), (1, 0), (5, 4)])
def testVersion1sOpenGameIsTakenOutOfItsTotals(games, earlier):
    solitaire = parse(RECORDS, version=1, solitaire={"games": games, "openGame": "a"})["solitaire"]
    assert solitaire["earlier"]["games"] == earlier
    assert [(each["id"], each["outcome"]) for each in solitaire["results"]] == [("a", "unfinished")]


@pytest.mark.parametrize(
    "results, kept",
    [
        ([("alone", 9, 50), ("alone", 12, 40)], [("alone", 9, 40)]),
        ([("helped", 9, 50), ("alone", 12, 60)], [("alone", 12, 60)]),
        ([("alone", 12, 60), ("helped", 9, 50)], [("alone", 12, 60)]),
        ([("computer", 9, 50), ("unfinished", 0, 0)], [("computer", 9, 50)]),
        ([("unfinished", 0, 0), ("unplayed", 0, 0)], []),
    ],
)
def testAGameKeepsItsBestResult(results, kept):
    contents = records.makeRecords()
    for outcome, moves, seconds in results:
        records.keepResult(dict(id="a", outcome=outcome, moves=moves, seconds=seconds), contents)
    assert [tuple(each.values())[1:] for each in contents["solitaire"]["results"]] == kept


def testABestIsOnlyEverRaised():
    contents = records.makeRecords()
    for score, rows in [(9, 3), (4, 4), (1, 1)]:
        records.countTetris("bonus", score, rows, contents)
        records.countDelight(score, contents)
    assert contents["tetris"] == {
        "tutorial": {"score": 0, "rows": 0},
        "bonus": {"score": 9, "rows": 4},
    }
    assert contents["idiotsDelight"] == {"cleared": 9}


def testOnlyTheSameLineOfAGameIsMadeTheLatestAndItsTimeNeverFalls():
    saves = {"games": [makeGame("a", "x", 5), makeGame("b", "x")], "latest": "b"}
    savedGame.makeLatest(makeGame("a", "xy", 9), saves)
    assert (saves["latest"], saves["games"][0]["seconds"]) == ("b", 5)
    savedGame.makeLatest(makeGame("a", "x", 3), saves)
    assert saves == {"games": [makeGame("b", "x"), makeGame("a", "x", 5)], "latest": "a"}
    savedGame.makeLatest(makeGame("a", "x", 8), saves)
    assert saves["games"][-1]["seconds"] == 8
    savedGame.makeLatest(makeGame("a"), saves := savedGame.makeSaves())
    assert saves == savedGame.makeSaves()


def testTheLatestHelpsAreKept():
    saves = {"helps": [[deal, "hints"] for deal in range(1000)]}
    savedGame.keepHelps([(5, "hints"), (5, "computer")], saves)
    assert saves["helps"] == [*[(deal, "hints") for deal in range(1, 1000)], (5, "computer")]


def testTheTimeIsSavedInTenthsRoundedDown():
    assert savedGame.getSeconds(SimpleNamespace(seconds=59.99)) == 59.9


@pytest.mark.parametrize("move", ["draw", "draw somebody", "JS>9 person", "KH>F person"])
def testASavedMoveMustBeLegalAndSayWhoChoseIt(move):
    assert len(savedGame.readMoves(makeGame("a", ["draw person"]))) == 1
    with pytest.raises(ValueError):
        savedGame.readMoves(makeGame("a") | {"undone": [move]})


def testNineOtherWindowsKeepTheirTetris():
    saves = tetrisKeeper.SAVED_TETRIS.make()
    for number in range(12):
        tetrisKeeper.keepSave({"games": [number], "isBonus": False}, [], saves)
    assert [save["games"] for save in tetrisKeeper.listSaves(saves)] == [[n] for n in range(2, 12)]


def testAWindowThatPlaysOnLeavesAnothersCopyOfTheSamePosition():
    saves = tetrisKeeper.SAVED_TETRIS.make()
    for games, replaced in [(["same"], []), (["same"], []), (["later"], [["same"]])]:
        tetrisKeeper.keepSave({"games": games, "isBonus": False}, replaced, saves)
    assert [save["games"] for save in tetrisKeeper.listSaves(saves)] == [["same"], ["later"]]


def testAChangeWaitsWhileAnotherWindowHoldsTheLock(home, read, monkeypatch):
    monkeypatch.setattr(store, "LOCK_WAIT", 0)
    home.mkdir()
    file = store.File(SETTINGS, problems := [])
    with open(home / "lock", "ab") as lock:
        assert tryToLock(lock.fileno())
        file.change(lambda settings: settings.update(speed="slow"), key="speed")
        file.change(lambda settings: settings.update(fourColors=True), key="speed")
    assert problems == ["settings.json isn't being saved: another window is holding the files."]
    file.refresh()
    assert (read("settings")["speed"], read("settings")["fourColors"]) == ("normal", True)
    assert (file.waiting, file.isFailing) == ({}, False)


def testChangesThatWaitAreAllWrittenInTheOrderThatTheyWereLastMade(home, read, monkeypatch):
    monkeypatch.setattr(store, "LOCK_WAIT", 0)
    home.mkdir()
    file = store.File(SETTINGS, [])
    with open(home / "lock", "ab") as lock:
        assert tryToLock(lock.fileno())
        for deal, key in [(1, "a"), (2, None), (3, None), (4, "a")]:
            file.change(lambda settings, deal=deal: settings["readyDeals"].append(deal), key)
    file.refresh()
    assert read("settings")["readyDeals"] == [2, 3, 4]


def testAFolderInAFilesPlaceIsPutAsideAndReplacesNothing(home):
    for name in ["settings.json", "settings.kept-1.json"]:
        (home / name).mkdir(parents=True)
    store.File(SETTINGS, problems := [])
    assert problems == [
        "settings.json is not an ordinary file, so it was renamed to settings.kept-2.json."
    ]
