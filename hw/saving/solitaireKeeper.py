"""Keeps Solitaire's unfinished games and its records."""

from functools import partial

from hw.answers import hw6
from hw.common.buttons import Button
from hw.common.history import initHistory
from hw.common.keys import Binding
from hw.common.news import News
from hw.common.overlays import switchOverlays
from hw.common.window import formatTime
from hw.saving import savedGame
from hw.saving.keeper import Keeper
from hw.saving.records import BLANK_RESULT, findResult, keepResult
from hw.saving.store import Contents, File
from hw.solitaire.actions import slideFromDeck, switchDeal
from hw.solitaire.bonus.record import getWinnersHelp, isComputersWin
from hw.solitaire.bonus.turns import dealWinnable
from hw.solitaire.controls import beginInput, updatePace
from hw.solitaire.fields import Data
from hw.solitaire.selection import letGo


def describeResult(data: Data) -> Contents:
    """Say how the game on the screen stands, from its moves."""
    recordId = savedGame.getRecordId(data.gameId)
    if not hw6.isWon(data):
        outcome = "unfinished" if data.moves else "unplayed"
        return BLANK_RESULT | {"id": recordId, "outcome": outcome}
    outcome = "helped" if getWinnersHelp(data) else "alone"
    return {
        "id": recordId,
        "outcome": "computer" if isComputersWin(data) else outcome,
        "moves": len(data.moves),
        "seconds": savedGame.getSeconds(data),
    }


def describeBest(result: Contents, best: Contents) -> str:
    """Give a person's records, without repeating this game's own figures."""
    moves = f"{best['fewestMoves']} moves"
    clock = formatTime(best["bestSeconds"])
    kind = " with help" if result["outcome"] == "helped" else ""
    isFewest = result["moves"] <= best["fewestMoves"]
    isFastest = result["seconds"] <= best["bestSeconds"]
    if isFewest and isFastest:
        return f"That is your best time{kind}, and your fewest moves."
    if isFewest:
        return f"That is your fewest moves{kind}. Your best time is {clock}."
    if isFastest:
        return f"That is your best time{kind}. Your shortest win is {moves}."
    return f"Your records{kind} are {moves} and {clock}."


class SolitaireKeeper(Keeper):
    """After each change to the game on the screen, it saves the game and notes its result."""

    storedName = "Klondike Solitaire"
    offeredScreens = ("records", "settings")
    hasSpeed = True
    hasLargeCards = True
    data: Data

    def __init__(self, hasMenu: bool = False, isDealChosen: bool = False) -> None:
        super().__init__(hasMenu, isDealChosen)
        self.saved = File(savedGame.SAVED_GAMES, self.problems)
        self.files.append(self.saved)
        # For each game's id, how this window has had it since it last read or wrote it.
        self.lines: dict[str, list[Contents]] = {}

    def start(self) -> None:
        self.clock = ("", 0.0)  # a game's id and its time, which isn't written on every tick
        self.readyDeals = self.settings.contents["readyDeals"]  # as last saved
        self.data.readyDeals = self.readyDeals[:]
        self.data.hasRival = True
        self.applySettings()
        self.loadHelps()
        if self.isDealChosen:
            return
        latest = self.findGame(self.saved.contents["latest"])
        if latest is not None:
            self.resume(latest)
        elif self.data.isWinnableOnly:
            dealWinnable(self.data)
        initHistory(self.data)
        updatePace(self.data)

    def hear(self, news: News) -> None:
        if news == "helped":
            self.saved.change(partial(savedGame.keepHelps, self.data.helps[:]), key="helps")
        if self.data.moves or self.data.undone:
            self.save()

    def afterEvent(self) -> None:
        gameId, _ = self.clock
        if gameId != self.data.gameId:
            self.finish()
        self.clock = (self.data.gameId, savedGame.getSeconds(self.data))
        self.applySettings()
        self.keepReadyDeals()
        if hw6.isWon(self.data):
            self.data.extraWinLines = self.compareWin()

    # Saving

    def save(self) -> None:
        """Write the game on the screen if its moves have changed here, and never otherwise."""
        data = self.data
        game = savedGame.describeGame(data)
        lines = self.lines.get(data.gameId, [])
        if lines and savedGame.isSameLine(game, lines[-1]):
            self.saved.change(partial(savedGame.makeLatest, game), key="latest")
            return
        result = describeResult(data)
        if result != findResult(result["id"], self.records.contents):
            self.records.change(partial(keepResult, result))
        if hw6.isWon(data):
            self.saved.change(partial(savedGame.dropGames, lines), key=data.gameId)
        else:
            self.saved.change(partial(savedGame.keepGame, game, lines), key=data.gameId)
        self.lines[data.gameId] = [*lines, game] if self.saved.isFailing else [game]

    def finish(self) -> None:
        """Save the time of the game that was last on the screen."""
        gameId, seconds = self.clock
        if gameId in self.lines:
            self.saved.change(partial(savedGame.keepTime, self.lines[gameId][-1], seconds))

    def findGame(self, gameId: str) -> Contents | None:
        return next((game for game in self.saved.contents["games"] if game["id"] == gameId), None)

    def loadHelps(self) -> None:
        saved = [(deal, kind) for deal, kind in self.saved.contents["helps"]]
        self.data.helps = list(dict.fromkeys(saved + self.data.helps))

    def compareWin(self) -> list[str]:
        """Compare a person's win with their records."""
        data = self.data
        result = describeResult(data)
        if result["outcome"] == "computer":
            return []
        kept = findResult(result["id"], self.records.contents)
        if kept is None:  # the records have been cleared since
            return []
        if kept["outcome"] != result["outcome"]:
            return ["Your earlier win of this game stays on record."]
        return [describeBest(result, self.records.contents["solitaire"][kept["outcome"]])]

    # Settings

    def applySettings(self) -> None:
        data = self.data
        data.isWinnableOnly = self.settings.contents["winnableOnly"]
        data.playsSafeCards = self.settings.contents["playSafeCards"]

    def keepReadyDeals(self) -> None:
        """Save the winnable deals that are ready, so that the next start has no wait."""
        if self.data.readyDeals != self.readyDeals:
            self.readyDeals = self.data.readyDeals[:]
            self.keepSetting("readyDeals", self.readyDeals[:])

    # Continue

    def listGames(self) -> list[Contents]:
        shown = self.lines.get(self.data.gameId, [])
        games = reversed(self.saved.contents["games"])
        return [game for game in games if not any(savedGame.isSameLine(game, s) for s in shown)]

    def getButtons(self) -> list[Button]:
        buttons = super().getButtons()
        data = self.data
        games = self.listGames()
        if games and not (self.screen or self.problems):
            which = f"deal {games[0]['deal']}" if len(games) == 1 else f"one of {len(games)}"
            label = f"Continue {which} (C)"
            letterWidth = 7
            padding = 8
            right = data.width - padding
            left = right - letterWidth * len(label) - 2 * padding
            box = (left, data.toolbarBottom, right, data.statusBottom + 2)
            buttons.append(("continue", label, "main", box))
        return buttons

    def getKeys(self) -> list[Binding]:
        return [("c", "continue", "continue another game"), *super().getKeys()]

    def doAction(self, action: str) -> None:
        beginInput(self.data)
        letGo(self.data)
        if action == "continue" and not self.screen:
            self.offerGames()
        elif action.startswith("resume "):
            self.showScreen("")
            if game := self.findGame(action.removeprefix("resume ")):
                self.resume(game)
        super().doAction(action)
        updatePace(self.data)

    def offerGames(self) -> None:
        """Show the other unfinished games. If there is only one, go straight to it."""
        self.saved.refresh()
        self.loadHelps()
        switchOverlays(self.data, "continue")
        games = self.listGames()
        if len(games) > 1:
            self.showScreen("continue")
        elif games:
            self.resume(games[0])
        else:
            self.data.status = "There is no other game to continue."

    def resume(self, game: Contents) -> None:
        data = self.data
        try:
            moves = savedGame.readMoves(game)
        except ValueError as error:
            self.problems.append(f"The saved game of deal {game['deal']} is damaged: {error}.")
            return
        self.finish()
        self.lines[game["id"]] = [dict(game)]
        self.clock = (game["id"], game["seconds"])
        switchDeal(data, game["deal"])
        savedGame.replayGame(data, game, moves)
        data.slides = []
        slideFromDeck(data)
        data.status = f"Resumed deal {data.dealNumber} at move {data.moveCount}."
