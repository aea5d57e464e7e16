"""Keeps Solitaire's game in progress and its records, and plays safe cards."""

import os
from functools import partial
from types import SimpleNamespace

from hw.common.buttons import Button
from hw.common.cards import shuffleDeck
from hw.common.keys import Binding
from hw.common.overlays import isCovered, switchOverlays
from hw.solitaire import rules
from hw.solitaire.actions import makeMove
from hw.solitaire.bonus.winnable import playOutOfSight
from hw.solitaire.computer.advice import getSafeAdvice
from hw.solitaire.computer.player import Mind, getPosition, lookAtTable
from hw.solitaire.controls import beginInput, updatePace
from hw.solitaire.fields import Data
from hw.solitaire.selection import letGo
from hw.solitaire.words import formatTime
from hw.tools.keeping.keeper import Keeper
from hw.tools.keeping.records import countGame, countWin
from hw.tools.keeping.savedGame import (
    SAVED_GAME,
    describeGame,
    makeSave,
    resumeGame,
)
from hw.tools.keeping.store import Contents, File


class Rival:
    """The computer's own game of a deal, played a slice at a time."""

    def __init__(self, deal: int) -> None:
        self.deal, self.game = deal, SimpleNamespace()
        self.mind: Mind | None = None
        self.isLost = False
        rules.dealCards(self.game, shuffleDeck(deal))

    def describe(self) -> str:
        if not self.isLost:
            self.mind, self.isLost = playOutOfSight(self.game, self.mind)
        if rules.isWon(self.game):
            return (
                f"The computer takes {self.game.moveCount} moves on this deal."
            )
        if self.isLost:
            return "The computer loses this deal."
        return "The computer is trying this deal..."


class SolitaireKeeper(Keeper):
    offers = ("records", "settings")
    data: Data

    def __init__(self) -> None:
        super().__init__()
        self.saved = File(SAVED_GAME, self.problems)

    def start(self) -> None:
        self.ids: dict[int, str] = {}  # by gameCount, from a game's first move
        self.keptGame: int | None = None  # the gameCount that is being saved
        self.last = self.getProgress()
        self.seconds: float | None = None  # the kept game's, if not yet saved
        self.hasJustMoved = False  # and not undone a move
        self.rival: Rival | None = None

    def getProgress(self) -> tuple[int, int, bool, bool]:
        data = self.data
        return data.gameCount, data.moveCount, data.usedHints, data.usedComputer

    def watch(self) -> None:
        self.noteProgress()
        if self.hasJustMoved and self.settings.contents["playSafeCards"]:
            self.playSafeCard()
        if rules.isWon(self.data):
            self.compareWin()

    def noteProgress(self) -> None:
        data, (lastGame, lastMoveCount, _, _) = self.data, self.last
        if self.getProgress() != self.last:
            self.last = self.getProgress()
            if (data.gameCount, data.moveCount) != (lastGame, lastMoveCount):
                isSameGame = data.gameCount == lastGame
                self.hasJustMoved = (
                    isSameGame and data.moveCount > lastMoveCount
                )
            if self.hasJustMoved:
                self.adoptGame()
            if data.gameCount == self.keptGame:
                self.save()
        elif data.gameCount == self.keptGame:
            self.seconds = data.seconds

    def adoptGame(self) -> None:
        self.keptGame = self.data.gameCount
        if self.keptGame not in self.ids:
            self.ids[self.keptGame] = os.urandom(8).hex()
            self.records.change(partial(countGame, self.ids[self.keptGame]))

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
        self.saved.change(
            lambda old: old["id"] == gameId and old.update(changes)
        )

    def finish(self) -> None:
        if self.keptGame is not None and self.seconds is not None:
            self.amend(
                self.ids[self.keptGame], {"seconds": round(self.seconds, 1)}
            )
        self.saved.refresh()

    def playSafeCard(self) -> None:
        data = self.data
        isFree = data.selection is None and data.autoPlay is None
        if (
            isFree
            and data.slides == []
            and not (self.screen or isCovered(data))
        ):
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
        data.extraWinLines = lines * (best["wins"] > 0) + [
            self.rival.describe()
        ]

    # Continue

    def canContinue(self) -> bool:
        save = self.saved.contents
        return bool(save["moves"]) and save["id"] != self.ids.get(
            self.data.gameCount
        )

    def getButtons(self) -> list[Button]:
        buttons, data = super().getButtons(), self.data
        if self.canContinue() and not (self.screen or self.problems):
            label = f"Continue deal {self.saved.contents['deal']} (C)"
            left = data.width - 8 - 7 * len(label) - 16
            box = (
                left,
                data.toolbarBottom + 1,
                data.width - 8,
                data.statusBottom - 1,
            )
            buttons.append(("continue", label, "on", box))
        return buttons

    def getKeys(self) -> list[Binding]:
        return [
            ("c", "continue", "continue the saved game"),
            *super().getKeys(),
        ]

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
        self.keptGame = self.data.gameCount
        self.ids[self.keptGame] = self.saved.contents["id"]
        self.last, self.hasJustMoved = self.getProgress(), False
