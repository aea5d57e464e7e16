"""Keeps Solitaire's game in progress and its records, and plays safe cards."""

import os
from functools import partial

from hw.common.buttons import Button
from hw.common.cards import pickDealNumber
from hw.common.history import initHistory
from hw.common.keys import Binding
from hw.common.overlays import isCovered, switchOverlays
from hw.common.window import setPace
from hw.solitaire import rules
from hw.solitaire.actions import makeMove
from hw.solitaire.bonus.turns import dealWinnable
from hw.solitaire.computer.advice import getSafeAdvice
from hw.solitaire.computer.player import getPosition, lookAtTable
from hw.solitaire.controls import beginInput, updatePace
from hw.solitaire.fields import Data
from hw.solitaire.selection import letGo
from hw.solitaire.words import formatTime
from hw.tools.keeping.keeper import Keeper
from hw.tools.keeping.records import countGame, countWin, enterGame
from hw.tools.keeping.rival import Rival
from hw.tools.keeping.savedGame import SAVED_GAME, describeGame, makeSave, resumeGame
from hw.tools.keeping.store import Contents, File

READY_DEALS = 2  # so that even two new games in a row need no wait


class SolitaireKeeper(Keeper):
    offers = ("records", "settings")
    data: Data

    def __init__(self) -> None:
        super().__init__()
        self.saved = File(SAVED_GAME, self.problems)
        self.files.append(self.saved)

    def start(self) -> None:
        self.ids: dict[int, str] = {}  # by gameCount, from a game's first move
        self.keptGame: int | None = None  # the gameCount that is being saved
        self.last = self.getProgress()
        self.seconds: float | None = None  # the kept game's, if not yet saved
        self.hasJustMoved = False  # and not undone or redone a move
        self.rival: Rival | None = None
        self.scout: Rival | None = None  # looks for a winnable deal
        self.redoStack = self.data.redoStack
        self.readyDeals = self.settings.contents["readyDeals"]  # as last saved
        self.data.readyDeals = self.readyDeals[:]
        self.data.isWinnableOnly = self.settings.contents["winnableOnly"]
        if self.data.isWinnableOnly and self.data.gamesDealt == 1:  # no --deal
            dealWinnable(self.data)
            initHistory(self.data)
            updatePace(self.data)

    def getProgress(self) -> tuple[int, int, bool, bool]:
        data = self.data
        return data.gameCount, data.moveCount, data.usedHints, data.usedComputer

    def watch(self) -> None:
        self.noteProgress()
        self.keepReadyDeals()
        if self.hasJustMoved and self.settings.contents["playSafeCards"]:
            self.playSafeCard()
        if rules.isWon(self.data):
            self.compareWin()

    def noteProgress(self) -> None:
        """The game that is kept is the last on the screen with a move in it."""
        data, (lastGame, lastMoveCount, _, _) = self.data, self.last
        if (data.gameCount, data.moveCount) != (lastGame, lastMoveCount):
            # A new move starts a new list for redo; undo and redo keep theirs.
            isNew = data.redoStack is not self.redoStack
            isOn = data.gameCount == lastGame and data.moveCount > lastMoveCount
            self.hasJustMoved = isNew and isOn
        self.redoStack = data.redoStack
        if self.getProgress() != self.last and data.moveCount > 0:
            self.adoptGame()
            self.save()
        elif data.gameCount == self.keptGame:
            self.seconds = data.seconds
        self.last = self.getProgress()

    def adoptGame(self) -> None:
        game = self.data.gameCount
        if game not in self.ids:
            self.ids[game] = os.urandom(8).hex()
            self.records.change(partial(countGame, self.ids[game]))
        elif game != self.keptGame:
            self.records.change(partial(enterGame, self.ids[game]))
        self.keptGame = game

    def isHelped(self) -> bool:
        return self.data.usedHints or self.data.usedComputer

    def save(self) -> None:
        data, gameId = self.data, self.ids[self.data.gameCount]
        save, self.seconds = describeGame(data, gameId), None
        if rules.isWon(data):
            result = (self.isHelped(), save["seconds"], data.moveCount)
            self.records.change(partial(countWin, gameId, *result))
            self.amend(gameId, makeSave())
        else:
            self.saved.change(lambda old: old.update(save), isWhole=True)

    def amend(self, gameId: str, changes: Contents) -> None:
        """Change the saved game, unless another window has replaced it."""
        self.saved.change(lambda old: old["id"] == gameId and old.update(changes))

    def finish(self) -> None:
        if self.keptGame is not None and self.seconds is not None:
            self.amend(self.ids[self.keptGame], {"seconds": round(self.seconds, 1)})
        self.saved.refresh()

    def playSafeCard(self) -> None:
        data = self.data
        isFree = data.selection is None and data.autoPlay is None
        if isFree and data.slides == [] and not (self.screen or isCovered(data)):
            seen = lookAtTable(data)
            advice = getSafeAdvice(seen, getPosition(seen))
            self.hasJustMoved = False
            if advice is not None:
                makeMove(data, advice[0])
                updatePace(data)
                self.noteProgress()

    def compareWin(self) -> None:
        data, solitaire = self.data, self.records.contents["solitaire"]
        if self.rival is None or self.rival.deal != data.dealNumber:
            self.rival = Rival(data.dealNumber)
        best = solitaire["helped" if self.isHelped() else "alone"]
        whose = "Your best with help" if self.isHelped() else "Your best"
        clock = formatTime(best["bestSeconds"])
        lines = [f"{whose}: {best['fewestMoves']} moves, and {clock}."]
        data.extraWinLines = lines * (best["wins"] > 0) + [self.rival.describe()]

    # Winnable deals only

    def keepReadyDeals(self) -> None:
        """They are saved, so that the next start has no wait either."""
        data = self.data
        data.isWinnableOnly = self.settings.contents["winnableOnly"]
        if data.isWinnableOnly and len(data.readyDeals) < READY_DEALS:
            setPace(data, isBusy=True)
        if data.readyDeals != self.readyDeals:
            self.readyDeals = data.readyDeals[:]
            self.keepSetting("readyDeals", self.readyDeals[:])

    def tick(self) -> None:
        data = self.data
        isFree = data.dragOffset is None and data.trial is None
        isWanted = data.isWinnableOnly and len(data.readyDeals) < READY_DEALS
        if isWanted and isFree and not data.isHintWanted:
            if self.scout is None or self.scout.isLost:
                self.scout = Rival(pickDealNumber())
            if self.scout.playOn():
                data.readyDeals.append(self.scout.deal)
                self.scout = None

    # Continue

    def canContinue(self) -> bool:
        save = self.saved.contents
        return bool(save["moves"]) and save["id"] != self.ids.get(self.data.gameCount)

    def getButtons(self) -> list[Button]:
        buttons, data = super().getButtons(), self.data
        if self.canContinue() and not (self.screen or self.problems):
            label = f"Continue deal {self.saved.contents['deal']} (C)"
            left = data.width - 8 - 7 * len(label) - 16
            box = (left, data.toolbarBottom, data.width - 8, data.statusBottom + 2)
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
        self.finish()
        if not self.canContinue():
            self.data.status = "There is no other game to continue."
            return
        switchOverlays(self.data, "continue")
        resumeGame(self.data, self.saved.contents)
        self.ids[self.data.gameCount] = self.saved.contents["id"]
        self.adoptGame()
        self.last, self.hasJustMoved = self.getProgress(), False
