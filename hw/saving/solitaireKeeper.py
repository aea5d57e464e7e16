"""Keeps Solitaire's game in progress and its records, and plays safe cards."""

import os
from functools import partial

from hw.answers import hw6
from hw.common.buttons import Button
from hw.common.cards import pickDealNumber
from hw.common.history import initHistory
from hw.common.keys import Binding
from hw.common.news import News, takeNews
from hw.common.overlays import isCovered, switchOverlays
from hw.common.window import setPace
from hw.saving.keeper import Keeper
from hw.saving.records import countComputersWin, countGame, countWin, enterGame
from hw.saving.rival import HiddenGame
from hw.saving.savedGame import SAVED_GAME, describeGame, makeSave, replayGame
from hw.saving.store import Contents, File
from hw.solitaire.actions import makeMove, startDeal, switchDeal
from hw.solitaire.bonus.record import isComputersWin
from hw.solitaire.bonus.turns import dealWinnable
from hw.solitaire.computer.advice import getSafeAdvice
from hw.solitaire.computer.player import getPosition, lookAtTable
from hw.solitaire.controls import beginInput, updatePace
from hw.solitaire.fields import Data
from hw.solitaire.selection import letGo
from hw.solitaire.words import formatTime

READY_DEALS = 2  # so that even two new games in a row need no wait


class SolitaireKeeper(Keeper):
    """The game that is saved is the last one that was on the screen with a move in it.

    A window can hold several games, since Undo goes back past New game. The game tells them apart
    by data.gameCount. In the files, each has a random id.
    """

    storedName = "Klondike Solitaire"
    offeredScreens = ("records", "settings")
    hasSpeed = True
    hasLargeCards = True
    data: Data

    def __init__(self, hasMenu: bool = False, isDealChosen: bool = False) -> None:
        super().__init__(hasMenu, isDealChosen)
        self.saved = File(SAVED_GAME, self.problems)
        self.files.append(self.saved)

    def start(self) -> None:
        self.ids: dict[int, str] = {}  # by gameCount, from a game's first move
        self.keptGame: int | None = None  # the gameCount of the one that is saved
        self.unsavedSeconds: float | None = None  # its time, which isn't written on every tick
        self.replacedSave: Contents | None = None  # one that this window saved over, unopened
        self.hasJustMoved = False
        self.computersGame: HiddenGame | None = None  # of the deal that has just been won
        self.candidate: HiddenGame | None = None  # a deal that may turn out to be winnable
        self.readyDeals = self.settings.contents["readyDeals"]  # as last saved
        self.data.readyDeals = self.readyDeals[:]
        self.data.isWinnableOnly = self.settings.contents["winnableOnly"]
        if self.isDealChosen:
            return
        if self.canContinue():
            startDeal(self.data, self.saved.contents["deal"])
            self.replay(self.saved.contents)
        elif self.data.isWinnableOnly:
            dealWinnable(self.data)
            initHistory(self.data)
        updatePace(self.data)

    def hear(self, news: News) -> None:
        if news in ("dealt", "moved", "jumped"):
            self.hasJustMoved = news == "moved"
        if self.data.moveCount == 0:
            return
        self.adoptGame()
        if news == "won":
            self.recordWin()
        elif not hw6.isWon(self.data):
            self.save()

    def afterEvent(self) -> None:
        if self.data.gameCount == self.keptGame:
            self.unsavedSeconds = self.data.seconds
        self.keepReadyDeals()
        if self.hasJustMoved and self.settings.contents["playSafeCards"]:
            self.playSafeCard()
        if hw6.isWon(self.data):
            self.data.extraWinLines = self.compareWin()

    # Saving

    def adoptGame(self) -> None:
        """Make the game on the screen the one that is saved, and count it if it is new."""
        game = self.data.gameCount
        if game not in self.ids:
            self.ids[game] = os.urandom(8).hex()
            self.records.change(partial(countGame, self.ids[game]))
        elif game != self.keptGame:
            self.records.change(partial(enterGame, self.ids[game]))
        self.keptGame = game

    def save(self) -> None:
        old = self.saved.contents
        if old["moves"] and old["id"] not in self.ids.values():
            self.replacedSave = dict(old)
        save = describeGame(self.data, self.ids[self.data.gameCount])
        self.saved.change(lambda contents: contents.update(save), isWhole=True)

    def amendSave(self, gameId: str, changes: Contents) -> None:
        """Change the saved game, unless another window has replaced it."""

        def amend(contents: Contents) -> None:
            if contents["id"] == gameId:
                contents.update(changes)

        self.saved.change(amend)

    def finish(self) -> None:
        if self.keptGame is not None and self.unsavedSeconds is not None:
            self.amendSave(self.ids[self.keptGame], {"seconds": round(self.unsavedSeconds, 1)})
        self.saved.refresh()

    # Wins

    def isHelped(self) -> bool:
        return self.data.usedHints or self.data.usedComputer

    def recordWin(self) -> None:
        data = self.data
        gameId = self.ids[data.gameCount]
        if isComputersWin(data):
            self.records.change(partial(countComputersWin, gameId))
        else:
            seconds = round(data.seconds, 1)
            self.records.change(partial(countWin, gameId, self.isHelped(), seconds, data.moveCount))
        self.amendSave(gameId, makeSave())

    def compareWin(self) -> list[str]:
        """Compare a person's win with their records, and with the computer's game."""
        data = self.data
        if isComputersWin(data):
            return []
        if self.computersGame is None or self.computersGame.deal != data.dealNumber:
            self.computersGame = HiddenGame(data.dealNumber)
        lines = [self.computersGame.compareWith(data.moveCount)]
        best = self.records.contents["solitaire"]["helped" if self.isHelped() else "alone"]
        if best["wins"] > 0:
            lines.insert(0, self.describeBest(best))
        return lines

    def describeBest(self, best: Contents) -> str:
        """Give a person's records, without repeating this game's own figures."""
        moves = f"{best['fewestMoves']} moves"
        clock = formatTime(best["bestSeconds"])
        kind = " with help" if self.isHelped() else ""
        isFewest = self.data.moveCount <= best["fewestMoves"]
        isFastest = round(self.data.seconds, 1) <= best["bestSeconds"]
        if isFewest and isFastest:
            return f"That is your best time{kind}, and your fewest moves."
        if isFewest:
            return f"That is your fewest moves{kind}. Your best time is {clock}."
        if isFastest:
            return f"That is your best time{kind}. Your shortest win is {moves}."
        return f"Your records{kind} are {moves} and {clock}."

    # Safe cards

    def playSafeCard(self) -> None:
        """Once the table is still, send a card to its foundation if that can't do any harm."""
        data = self.data
        isStill = data.selection is None and data.autoPlay is None and data.slides == []
        if isStill and not isCovered(data):
            seen = lookAtTable(data)
            advice = getSafeAdvice(seen, getPosition(seen))
            self.hasJustMoved = False
            if advice is not None:
                move, _ = advice
                makeMove(data, move)
                updatePace(data)
                self.listen()

    # Winnable deals only

    def needsDeals(self) -> bool:
        return self.data.isWinnableOnly and len(self.data.readyDeals) < READY_DEALS

    def keepReadyDeals(self) -> None:
        """Save the winnable deals that are ready, so that the next start has no wait."""
        data = self.data
        data.isWinnableOnly = self.settings.contents["winnableOnly"]
        if self.needsDeals():
            setPace(data, isBusy=True)
        if data.readyDeals != self.readyDeals:
            self.readyDeals = data.readyDeals[:]
            self.keepSetting("readyDeals", self.readyDeals[:])

    def tick(self) -> None:
        """Look for a winnable deal, unless the player is waiting for something."""
        data = self.data
        isBusy = data.dragOffset is not None or data.trial is not None or data.isHintWanted
        if self.needsDeals() and not isBusy:
            if self.candidate is None or self.candidate.isLost:
                self.candidate = HiddenGame(pickDealNumber())
            if self.candidate.playOn():
                data.readyDeals.append(self.candidate.deal)
                self.candidate = None

    # Continue

    def canContinue(self) -> bool:
        """Whether a game is saved that isn't the one on the screen."""
        save = self.saved.contents
        return bool(save["moves"]) and save["id"] != self.ids.get(self.data.gameCount)

    def getButtons(self) -> list[Button]:
        buttons = super().getButtons()
        data = self.data
        if self.canContinue() and not (self.screen or self.problems):
            label = f"Continue deal {self.saved.contents['deal']} (C)"
            letterWidth = 7
            padding = 8
            right = data.width - padding
            left = right - letterWidth * len(label) - 2 * padding
            box = (left, data.toolbarBottom, right, data.statusBottom + 2)
            buttons.append(("continue", label, "main", box))
        return buttons

    def getKeys(self) -> list[Binding]:
        return [("c", "continue", "continue the saved game"), *super().getKeys()]

    def doAction(self, action: str) -> None:
        beginInput(self.data)
        letGo(self.data)
        if action == "continue" and not self.screen:
            self.resume()
        super().doAction(action)
        updatePace(self.data)

    def resume(self) -> None:
        """Switch to the saved game, or else to the one that this window saved over."""
        self.finish()
        save = self.saved.contents if self.canContinue() else self.replacedSave
        if save is None:
            self.data.status = "There is no other game to continue."
            return
        switchOverlays(self.data, "continue")
        switchDeal(self.data, save["deal"])
        self.replay(save)
        if save is self.replacedSave:
            self.replacedSave = None
            self.save()

    def replay(self, save: Contents) -> None:
        """Play a saved game's moves on its deal, which has just been dealt."""
        replayGame(self.data, save)
        takeNews(self.data)  # none of that is new
        self.ids[self.data.gameCount] = save["id"]
        self.adoptGame()
        self.hasJustMoved = False
