"""The saved game, the records and the settings."""

import errno
import json
import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from hw.answers import hw6
from hw.menu import solitaireScenes, tetrisScenes
from hw.menu.computerPlayer import ComputerPlayer
from hw.menu.games import GAMES, openGame
from hw.saving import store
from hw.saving.keeper import BackToMenu
from hw.saving.records import MOST_RESULTS, RECORDS, keepResult, makeRecords
from hw.solitaire import rules
from hw.solitaire.actions import makeMove
from hw.solitaire.rules import loadState
from hw.tools.upkeep.simulating.playouts import playSolitaireDeal
from tests.helpers import ROOT, cards, inWindow
from tests.seeing import seeCards

VERSION_1 = Path(__file__).with_name("version1")


def win(game):
    for move in ComputerPlayer(game.data):
        makeMove(game.data, move)
        if game.data.moveCount == 1:
            game.wait(100, step=10)
    game.wait(0.1, step=0.1)


def makeResult(gameId, outcome, seconds=0.0, moves=0):
    return {"id": gameId, "outcome": outcome, "moves": moves, "seconds": seconds}


def getMoves(read):
    """The latest saved game's moves, without who chose them."""
    return [move.split()[0] for move in read("solitaire")["games"][-1]["moves"]]


def getDeals(read):
    return [game["deal"] for game in read("solitaire")["games"]]


def getRow(game, name, count=2):
    index = game.texts.index(name)
    return game.texts[index + 1 : index + 1 + count]


def testOpeningAgainBringsBackTheGameItsClockItsHelpAndItsUndo(kept, read):
    first = kept(deal=1)
    first.keys("1 2 space space u")
    first.wait(7, step=7)
    first.keys("h")
    first.waitUntil(lambda: first.data.hint)
    assert getMoves(read) == ["JS>2", "draw"]
    game = kept()  # the first was never closed
    assert game.shows("Resumed deal 1 at move 2.")
    assert rules.saveState(game.data) == rules.saveState(first.data)
    assert 7 <= game.data.seconds < 9
    assert game.data.helps == [(1, "hints")]
    assert not game.shows("Continue")
    game.keys("u u")
    assert game.data.faceUp[0] == cards("JS")
    assert game.data.dealNumber == 1
    game.keys("space")
    assert read("records")["solitaire"]["games"] == 1


def testADrawAfterOpeningAgainAddsToTheSavedGame(kept, read):
    kept(deal=1).keys("1 2 space")
    kept().keys("space")
    assert getDeals(read) == [1]
    assert getMoves(read) == ["JS>2", "draw", "draw"]


def testANewGameIsOneClickFromTheResumedOne(kept):
    kept(deal=1).keys("space")
    game = kept()
    game.clickText("New game")
    assert game.data.dealNumber != 1
    assert game.data.moveCount == 0
    game.clickText("Continue deal 1 (C)")
    assert (game.data.dealNumber, game.data.moveCount) == (1, 1)


def testAChosenDealIsDealtAndTheSavedGameCanStillBeHad(kept, read):
    kept(deal=1).keys("1 2 space")
    game = kept(deal=2)
    assert (game.data.dealNumber, game.data.moveCount) == (2, 0)
    game.keys("space c")
    assert (game.data.dealNumber, game.data.moveCount) == (1, 2)
    assert getMoves(read) == ["JS>2", "draw"]


def testTheGradersFunctionDealsAnewAndLeavesTheSaveAlone(kept, start, home):
    kept(deal=1).keys("space")
    before = {path: path.read_bytes() for path in home.iterdir()}
    game = start("solitaire")
    assert game.data.moveCount == 0
    game.keys("space space")
    game.quit()
    assert {path: path.read_bytes() for path in home.iterdir()} == before


def testTheComputersWinSetsNoRecordAndEndsAStreak(kept, read):
    game = kept(deal=3)
    win(game)
    game.keys("p 2 Return s a")
    game.waitUntil(lambda: hw6.isWon(game.data), step=0.5)
    records = read("records")["solitaire"]
    assert records["games"] == 2
    assert records["alone"]["wins"] == 1
    assert records["helped"]["wins"] == 0
    assert records["streak"] == 0
    assert not game.shows("best time")


@pytest.mark.parametrize(
    "name, first",
    [("solitaire", "SOLITAIRE"), ("tetris", "TETRIS"), ("idiots-delight", "IDIOT'S DELIGHT")],
)
def testRecordsStartWithTheGameThatIsOpen(kept, name, first):
    game = kept(name)
    game.keys("m")
    afterTitle = game.texts[game.texts.index("Records") + 1 :]
    headings = [text for text in afterTitle if text in ("SOLITAIRE", "TETRIS", "IDIOT'S DELIGHT")]
    assert headings[0] == first
    assert len(headings) == 3


def testEachFigureOfTheRecordsIsUnderItsHeading(kept, home):
    shutil.copytree(VERSION_1, home)
    game = kept()
    game.keys("m")
    xs = {s.options["text"]: s.coords[0] for s in game.shapes if s.kind == "text"}
    assert xs["By yourself"] == xs["3:07"] == xs["131"] == xs["Tutorial"] == xs["35"]
    assert xs["With help"] == xs["1:01"] == xs["140"] == xs["Bonus mode"] == xs["410"]
    assert xs["Best time"] + 250 < xs["By yourself"] < xs["With help"] - 100


def testTetrisStandsStillBehindItsRecords(kept):
    game = kept("tetris")
    game.keys("m")
    row = game.data.fallingPieceRow
    game.wait(3, step=0.5)
    assert game.data.fallingPieceRow == row
    game.keys("Escape")
    game.wait(3, step=0.5)
    assert game.data.fallingPieceRow > row


@pytest.mark.parametrize("name", GAMES)
def testAWindowsSizeIsStoredUnderTheNameThatVersion1Used(start, name):
    assert GAMES[name].load().keeper.storedName == start(name).data.windowTitle


def testTheBestTimeAndTheFewestMovesOutlastLaterWins():
    records = makeRecords()
    for number, result in enumerate([(90.0, 130), (70.0, 150), (80.0, 140)]):
        keepResult(makeResult(str(number), "alone", *result), records)
    best = {"wins": 3, "bestSeconds": 70.0, "fewestMoves": 130}
    assert records["solitaire"]["alone"] == best


def testOldResultsAreFoldedIntoTheTotals():
    records = makeRecords()
    for number in range(MOST_RESULTS + 6):
        outcome = "unfinished" if number == 4 else "alone"
        keepResult(makeResult(str(number), outcome, 60.0 + number, 100 + number), records)
    solitaire = records["solitaire"]
    assert len(solitaire["results"]) == MOST_RESULTS
    assert (solitaire["games"], solitaire["streak"]) == (MOST_RESULTS + 6, MOST_RESULTS + 1)
    assert solitaire["alone"] == {"wins": MOST_RESULTS + 5, "bestSeconds": 60, "fewestMoves": 100}


def testContinueChoosesAmongTheTenLatestGames(kept, read):
    game = kept(deal=99)
    for deal in range(1, 13):
        game.keys(f"p {' '.join(str(deal))} Return" + " space" * deal)
        game.wait(deal, step=1)
    game.keys("n h r")
    game.quit()
    assert getDeals(read) == list(range(3, 13))
    game = kept(deal=99)
    game.clickText("Continue one of 10 (C)")
    assert [text for text in game.texts if text.startswith("Deal ")] == [
        f"Deal {13 - key}  ({key % 10})" for key in range(1, 11)
    ]
    assert getRow(game, "at move 7", 1) == ["0:07"]
    game.clickText("Deal 7  (6)")
    assert (game.data.dealNumber, game.data.moveCount) == (7, 7)
    for keys, deal in [("c Escape", 7), ("c Return", 12), ("c 9", 3), ("c 0 Escape", 3)]:
        game.keys(keys)
        assert (game.data.dealNumber, game.data.moveCount) == (deal, deal)


def testSlipsThatWereUndonePushNoGameOut(kept, read):
    game = kept(deal=1)
    game.keys("space p 2 Return space" + " n space u u" * 12)
    assert {1, 2} <= set(getDeals(read))
    assert read("records")["solitaire"]["games"] == 2


def testWhatWasUndoneCanBeRedoneAfterClosing(kept):
    kept(deal=1).keys("1 2 space space u u u")
    game = kept()
    game.keys("y y")
    assert (game.data.faceUp[1], len(game.data.discardPile)) == (cards("QH JS"), 1)


def testAfterAWinOpeningDealsAnewAndOffersTheOlderGame(kept):
    game = kept(deal=1)
    game.keys("space p 3 Return")
    win(game)
    game = kept()
    assert game.data.moveCount == 0
    assert game.shows("Continue deal 1")


def testADamagedGameSpoilsNoOther(kept, home):
    kept(deal=1).keys("1 2 p 5 Return space")
    path = home / "solitaire.json"
    path.write_text(path.read_text().replace("draw", "JS>3"))
    game = kept()
    assert game.shows("The saved game of deal 5 is damaged: 'JS>3' is not a legal move here.")
    game.keys("c 2")
    assert game.data.faceUp[1] == cards("QH JS")


def testALaterWinOfTheSameGameNeverSpoilsItsRecord(kept, read):
    game = kept(deal=3)
    win(game)
    before = read("records")
    game.keys("r h")
    game.waitUntil(lambda: game.data.hint)
    game.keys("u")
    assert game.shows("You did it with no hints and no help.")
    game.keys("u")
    game.wait(20, step=5)
    win(game)
    assert game.shows("You used hints.")
    assert game.shows("Your earlier win of this game stays on record.")
    assert read("records") == before


def testASafeCardThatYouTakeDownStaysDown(kept):
    game = kept(deal=54)
    game.keys("g 1 Escape space")
    game.wait(4, step=0.2)
    makeMove(game.data, (("foundation", 2), 1, ("pile", 5)))
    for opened in [game, None]:
        game = opened or kept()
        game.keys("space")
        game.wait(2, step=0.2)
        assert game.data.faceUp[5][-1] == (2, "hearts")


def testCtrlRInARealWindow(read):
    def script(window):
        window.keys("space space")
        window.data.seconds = 50
        window.keys("x ^r")
        assert window.data.moveCount == 0
        assert window.shows("Continue deal 7")
        window.keys("c")
        assert window.data.moveCount == 2
        assert window.data.seconds >= 50
        yield 0

    inWindow(lambda: openGame("solitaire", deal=7, isKept=True), script)


def testAGameThatWentBackIsSavedAsItsPresentLine(kept, read):
    game = kept(deal=1)
    game.keys("space " * 30 + "u " * 28 + "1 2 n u")
    assert getMoves(read) == ["draw", "draw", "JS>2"]


def testWinsStreaksAndTheWinScreen(kept, read):
    moves = len(playSolitaireDeal(3)["moves"])
    game = kept(deal=3)
    win(game)
    game.waitUntil(lambda: game.shows("computer takes just as many moves"))
    assert game.shows("That is your best time, and your fewest moves.")
    game.keys("u y r")  # the same win again doesn't count
    win(game)
    assert not kept().shows("Continue")
    game.keys("r space r h")  # a game is left; the next is helped
    game.waitUntil(lambda: game.data.hint)
    win(game)
    game.keys("m")
    assert getRow(game, "Games played", 4) == ["4", "Games won", "3", "75%"]
    assert getRow(game, "Wins") == ["2", "1"]
    assert getRow(game, "Fewest moves") == [str(moves)] * 2
    assert getRow(game, "Wins in a row", 3) == ["0", "Most wins in a row", "2"]


@pytest.mark.parametrize(
    "seconds, moves, words",
    [
        (50.0, 60, "Your records are 60 moves and 0:50."),
        (500.0, 60, "That is your best time. Your shortest win is 60 moves."),
        (50.0, 600, "That is your fewest moves. Your best time is 0:50."),
    ],
)
def testAWinIsComparedWithYourRecords(kept, seconds, moves, words):
    store.File(RECORDS, []).change(partial(keepResult, makeResult("a", "alone", seconds, moves)))
    game = kept(deal=3)
    win(game)
    assert words in game.texts


@pytest.mark.parametrize("extra, words", [(1, "1 fewer move on"), (-2, "2 more moves on")])
def testAWinIsComparedWithTheComputers(kept, extra, words):
    game = kept(deal=3)
    win(game)
    game.waitUntil(lambda: not game.shows("is trying this deal"))
    _, state, _, outcome = game.data.rival
    assert outcome == "won"
    computers = SimpleNamespace()
    loadState(computers, state)
    game.data.moveCount = computers.moveCount + extra
    game.tick()
    assert game.shows(words)


def testATetrisGameCountsItsRowsFromBothModes(kept, read):
    game = kept("tetris")
    for key in ["", "b"]:
        game.keys(key)
        tetrisScenes.setUpScene(game.data, "four-rows", isPlain=key == "")
        game.keys("space")
    assert read("records")["tetris"]["bonus"]["rows"] == 8


def testLeavingAGameEndsAStreak(kept, read):
    game = kept(deal=3)
    win(game)
    game.keys("n space")
    assert read("records")["solitaire"]["streak"] == 1
    game.keys("n space")
    assert read("records")["solitaire"]["streak"] == 0


def testRecordsAreClearedOnlyAfterAsking(kept, read):
    game = kept()
    game.keys("space m")
    game.wait(60, step=1)
    for answer, games in [("Keep them", 1), ("Yes, clear them", 0)]:
        game.clickText("Clear...")
        game.keys("space n")  # the game doesn't get these
        game.clickText(answer)
        assert read("records")["solitaire"]["games"] == games
    assert game.data.moveCount == 1
    assert game.data.seconds < 1


def testTetrisAndIdiotsDelight(kept, read):
    game = kept("tetris")
    for before, key in [("", "space"), ("r b l l", "space"), ("r", "a")]:
        game.keys(before)
        tetrisScenes.setUpScene(game.data, "four-rows", False)
        game.keys(key)
    game.waitUntil(lambda: game.data.score > 48)
    assert game.data.score > 48 == kept("tetris").data.bestScore
    assert read("records")["tetris"] == {
        "tutorial": {"score": 16, "rows": 4},
        "bonus": {"score": 48, "rows": 4},
    }
    game = kept("idiots-delight", deal=1)
    game.keys("2 4 w")
    game.waitUntil(lambda: game.data.search is None)
    game.keys("s")
    game.waitUntil(lambda: game.data.script == [], step=1)
    assert read("records")["idiotsDelight"] == {"cleared": 2}


def testSettingsLast(kept):
    game = kept(deal=2)
    game.keys("space")
    game.wait(2, step=0.2)
    assert game.data.foundations == [[]] * 4
    game.keys("s g 1 2")
    game = kept(deal=2)
    assert game.data.speed == "fast"
    game.keys("space")
    game.wait(3, step=0.2)
    assert game.data.foundations == [cards("AC"), [], [], cards("AS 2S")]
    assert game.data.helps == []
    assert [chooser for _, _, chooser, _, _ in game.data.moves] == ["person"] + ["nobody"] * 3
    game.keys("u")
    game.wait(2, step=0.2)
    assert game.data.moveCount == 3  # what was undone stays so
    images = [s.options["image"].cget("file") for s in game.shapes if s.kind == "image"]
    for path, (face, _) in zip(images, seeCards(game)):
        assert ("four-color" in path) == (face[1] in ("clubs", "diamonds"))


def testOnlyTheCommandsWrite(start, kept, home):
    for game in [start("solitaire"), kept(scene="tallest"), kept(isPlain=True)]:
        game.keys("space space s")
        game.quit()
    kept().quit()
    assert not home.exists()


def testFilesOfVersion1OpenInEveryRelease(kept, home):
    shutil.copytree(VERSION_1, home)
    game = kept()
    data = game.data
    assert (data.dealNumber, data.moveCount, data.speed) == (1, 4, "slow")
    assert data.faceUp[:2] == [cards("KH"), cards("QH JS")]
    assert data.helps == [(1, "hints")]
    assert data.seconds == pytest.approx(61.5, abs=0.1)
    game.keys("m")
    assert getRow(game, "Wins") == ["4", "2"]
    assert getRow(game, "Best time") == ["3:07", "1:01"]
    assert getRow(game, "Best score") == ["35", "410"]
    assert getRow(game, "Most cards cleared", 1) == ["48"]
    game.keys("g")
    assert game.texts.count("on") == 2


@pytest.mark.parametrize(
    "gameId, usedComputer, title, totals",
    [
        ("c8d65344b6d74285", False, "You win!", (9, 5, 3)),  # the one that was being played
        ("c8d65344b6d74285", True, "The computer wins!", (9, 4, 0)),
        ("5be0a1c2d3e4f607", False, "You win!", (9, 4, 2)),  # won already, and then undone
    ],
)
def testAGameOfVersion1IsCountedOnce(kept, home, read, gameId, usedComputer, title, totals):
    shutil.copytree(VERSION_1, home)
    moves = playSolitaireDeal(3)["moves"][:-3]
    save = {"version": 1, "id": gameId, "deal": 3, "moves": moves, "usedComputer": usedComputer}
    (home / "solitaire.json").write_text(json.dumps(save))
    game = kept()
    win(game)
    assert title in game.texts
    records = read("records")
    solitaire = records["solitaire"]
    assert (solitaire["games"], solitaire["alone"]["wins"], solitaire["streak"]) == totals
    assert solitaire["helped"] == {"wins": 2, "bestSeconds": 61.0, "fewestMoves": 140}
    assert (records["version"], records["idiotsDelight"]) == (2, {"cleared": 48})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def testAFileSavedByAnEditorStillOpens(kept, home, read, encoding):
    home.mkdir()
    text = '{\r\n"version": 1, "speed": "slow", "mine": 3\r\n}'
    (home / "settings.json").write_bytes(text.encode(encoding))
    kept().keys("s")
    assert (read("settings")["speed"], read("settings")["mine"]) == ("normal", 3)


BAD = {
    "empty": ("records.json", "", "damaged"),
    "list": ("records.json", "[1]", "damaged"),
    "deep": ("records.json", "[" * 200_000, "damaged"),
    "no version": ("records.json", "{}", "damaged"),
    "type": ("records.json", '{"version": 1, "solitaire": {"games": "9"}}', "damaged"),
    "NaN": ("solitaire.json", '{"version": 1, "seconds": NaN}', "damaged"),
    "game": ("solitaire.json", '{"version": 2, "games": [7]}', "damaged"),
    "help": ("solitaire.json", '{"version": 2, "helps": [7]}', "damaged"),
    "result": ("records.json", '{"version": 2, "solitaire": {"results": [[]]}}', "damaged"),
    "speed": ("settings.json", '{"version": 1, "speed": "warp"}', "damaged"),
    "size": ("settings.json", '{"version": 1, "sizes": {"War": [0]}}', "damaged"),
    "newer": ("records.json", '{"version": 3}', "from a newer version"),
    "huge": ("solitaire.json", " " * (store.MOST_BYTES + 1), "too big"),
}


@pytest.mark.parametrize("case", BAD)
def testABadFileIsKeptAsideAndNamed(kept, home, case):
    name, text, words = BAD[case]
    home.mkdir()
    for number in [1, 2]:
        (home / name).write_text(text)
        game, aside = kept(), name.replace(".", f".kept-{number}.")
        assert game.shows(f"{name} is {words}, so it was renamed to {aside}")
        game.keys("space s")
        assert (home / aside).read_text() == text
        assert not game.shows("renamed")


def testANewerFileThatComesInMidGameIsNotOverwritten(kept, home):
    game = kept()
    game.keys("space")
    (home / "solitaire.json").write_text('{"version": 7}')
    game.keys("space")
    assert (home / "solitaire.kept-1.json").read_text() == '{"version": 7}'


def testAFullDiskStopsNothingAndIsCaughtUpWith(kept, read, monkeypatch):
    def fail(path, contents):
        raise OSError(errno.ENOSPC, "No space left on device")

    kept(deal=1).keys("space")
    game = kept(deal=2)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", fail)
        game.keys("space")
        assert game.shows("isn't being saved: No space left on device.")
        game.keys("space space")
        assert not game.shows("being saved")
        assert getDeals(read) == [1]
    game.quit()
    assert getMoves(read) == ["draw"] * 3
    assert read("records")["solitaire"]["games"] == 2


def testAFolderThatCannotBeMade(kept, home):
    home.write_text("a file")
    game = kept(deal=1)
    game.keys("space")
    assert game.shows("isn't being saved")
    game.keys("space n c")
    assert (game.data.dealNumber, game.data.moveCount) == (1, 2)


def testWindowsAtOnceLoseNoRecord(read):
    code = """
import os
from functools import partial
from hw.saving import records, store
file = store.File(records.RECORDS, [])
for _ in range(150):
    file.change(partial(records.keepResult, records.BLANK_RESULT | {"id": os.urandom(8).hex()}))
while file.waiting:
    file.refresh()
"""
    command = [sys.executable, "-E", "-c", code]
    processes = [subprocess.Popen(command, cwd=ROOT) for _ in range(3)]
    assert [process.wait(100) for process in processes] == [0] * 3
    assert read("records")["solitaire"]["games"] == 450


@pytest.mark.parametrize(
    "system, place",
    [
        ("linux", ".local/share"),
        ("darwin", "Library/Application Support"),
        ("win32", "AppData/Roaming"),
    ],
)
def testTheUsualPlace(monkeypatch, system, place):
    for name in ["HW_HOME", "XDG_DATA_HOME", "APPDATA"]:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(store, "sys", SimpleNamespace(platform=system))
    assert store.findFolder() == Path.home() / place / "hw-games"


@pytest.mark.parametrize("name", ["solitaire", "tetris", "idiots-delight"])
def testStormsLeaveFilesThatOpen(kept, home, name):
    game = kept(name)
    keys = "space space space h a u y n c m g 1 2 3 Escape Delete p b question"
    for _ in game.storm(3, keys, events=400):
        assert not game.shows("renamed")
    game.quit()
    assert not kept(name).shows("renamed")
    assert not list(home.glob("*kept*"))


@pytest.mark.parametrize("name", ["solitaire", "parity"])
def testTheWindowsSizeIsRemembered(name):
    def shrink(window):
        yield from window.resize(640, 480)

    def look(window):
        assert (window.root.winfo_width(), window.root.winfo_height()) == (640, 480)
        yield 0

    for script in [shrink, look]:
        inWindow(lambda: openGame(name, isKept=True), script)


def testEachGameHasItsOwnSpeedAndTetrisItsMode(kept, home):
    def getSpeeds():
        return [kept(name).data.speed for name in ["solitaire", "tetris", "war"]]

    shutil.copytree(VERSION_1, home)
    assert getSpeeds() == ["slow"] * 3
    kept().keys("s")
    kept("tetris").keys("b s s")
    assert getSpeeds() == ["normal", "fast", "slow"]
    game = kept("tetris")
    assert game.data.isBonus
    game.keys("b r question")
    assert game.shows("my records")
    assert not kept("tetris").data.isBonus


@pytest.mark.parametrize("keys", ["r", "n p 3 Return", "^r"])
def testHelpStaysWithItsDeal(kept, read, keys):
    game = kept(deal=3)
    game.keys("h")
    game.waitUntil(lambda: game.data.hint)
    game.keys(keys)
    win(game)
    assert read("records")["solitaire"]["helped"]["wins"] == 1


def testRedoSetsOffNoSafeCard(kept):
    game = kept(deal=2)
    game.keys("g 1 Escape space")
    game.wait(3, step=0.2)
    game.keys("space u u u u u")
    for count in range(1, 6):
        game.keys("y")
        game.wait(1, step=0.2)
        assert game.data.moveCount == count


def testASettingIsWrittenOnceThereIsRoom(kept, read, monkeypatch):
    game = kept()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", lambda *_: os.write(-1, b""))
        game.keys("g 2 Escape")
    game.wait(4, step=0.5)
    assert read("settings")["fourColors"]


def testDraftsOfAKilledWindowGoAndABusyFileIsTriedAgain(kept, home, read, monkeypatch):
    def replace(*paths):
        if next(refusals, False):
            raise PermissionError
        realReplace(*paths)

    home.mkdir()
    (home / ".records.json.77.tmp").write_text("{")
    game, realReplace, refusals = kept(), os.replace, iter([True, True])
    monkeypatch.setattr(os, "replace", replace)
    game.keys("s")
    assert read("settings")["speed"] == "fast"
    assert not list(home.glob(".*"))


@pytest.mark.skipif(sys.platform != "linux", reason="it stands in for X11's")
def testAMaximizedSizeIsNotKept(home, monkeypatch):
    def script(window):
        monkeypatch.setattr(window.root, "attributes", lambda name: name == "-zoomed")
        yield from window.resize(1200, 780)

    inWindow(lambda: openGame("war", isKept=True), script)
    assert not home.exists()


def testWinnableDealsOnly(kept, home):
    def dealAtOnce(act, *arguments):
        game.waitUntil(lambda: len(game.data.readyDeals) == 2)
        before = game.data.dealNumber
        act(*arguments)
        deals.append(game.data.dealNumber)
        assert deals[-1] != before
        assert game.data.moveCount == 0

    game, deals = kept(deal=3), []
    game.keys("g 3 Escape")
    win(game)
    dealAtOnce(game.clickText, "New game")
    dealAtOnce(game.keys, "n")
    solitaireScenes.setUpScene(game.data, "stuck", False)
    game.waitUntil(lambda: game.shows("This game is stuck"))
    dealAtOnce(game.clickText, "New game")
    (home / "solitaire.json").unlink()  # or that game would be resumed
    deals.append(kept().data.dealNumber)
    assert len(set(deals)) == 4
    assert kept(deal=10).data.dealNumber == 10
    assert {playSolitaireDeal(deal)["result"] for deal in deals} == {"won"}


def testContinueIsOnlyOfferedForAnotherGameAndNotBehindAScreen(kept):
    game = kept(deal=1)
    game.keys("space c")
    assert game.shows("There is no other game to continue.")
    game.keys("p 2 Return")
    assert game.shows("Continue deal 1 (C)")
    game.keys("m")
    assert not game.shows("Continue")
    game.keys("Escape")
    assert not game.shows("Games played")
    game.keys("question")
    game.clickText("Continue deal 1 (C)")
    assert game.shows("Resumed deal 1 at move 1.")
    assert not game.data.isHelpShown


def testTheTimeOfAGameIsSavedWhenAnotherIsResumed(kept, read):
    kept(deal=1).keys("space")
    game = kept(deal=2)
    game.keys("space")
    game.wait(5, step=1)
    game.keys("c")
    assert {each["deal"]: round(each["seconds"]) for each in read("solitaire")["games"]} == {
        1: 0,
        2: 5,
    }


def testTheMenuButtonClosesTheGame(kept):
    assert "Menu" not in kept().texts
    with pytest.raises(BackToMenu):
        kept(hasMenu=True).clickText("Menu")
