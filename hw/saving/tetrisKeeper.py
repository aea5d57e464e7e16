"""Keeps the Tetris game in progress, and a person's best scores."""

from functools import partial
from types import SimpleNamespace
from typing import Any

from hw.answers import hw6c
from hw.common.news import News
from hw.saving.keeper import Handler, Keeper
from hw.saving.records import countTetris
from hw.saving.store import Contents, File, Format, fill
from hw.tetris.actions import endEvent, setBonus
from hw.tetris.bonus.rules import initBonusRules
from hw.tetris.fields import Data
from hw.tetris.snapshots import copyGame, getGameFields, loadGame


def checkGame(game: Contents) -> None:
    """Raise ValueError or TypeError unless this is a position that can be played."""
    blank = SimpleNamespace(tutorialRows=0, usedBonus=False, wasHelped=False)
    hw6c.startGame(blank)
    initBonusRules(blank)
    blank.heldPiece = None if fill(game, {}).get("heldPiece") is None else 0
    game.update(fill(game, {name: getattr(blank, name) for name in getGameFields()}))
    table = SimpleNamespace(**vars(blank) | game)
    if [len(fill(row, [])) for row in table.board] != [blank.cols] * blank.rows:
        raise ValueError(table.board)
    colors = {color for row in table.board for color in row} - {blank.emptyColor}
    if not colors <= set(blank.tetrisPieceColors):
        raise ValueError(colors)
    for index in [*table.nextPieces, table.heldPiece or 0]:
        if fill(index, 0) >= len(blank.tetrisPieces):
            raise ValueError(index)
    turns = [blank.tetrisPieces[blank.tetrisPieceColors.index(table.fallingPieceColor)]]
    for _ in range(3):
        turns.append(hw6c.turnCounterclockwise(turns[-1]))
    if table.fallingPiece not in turns or not hw6c.fallingPieceIsLegal(table):
        raise ValueError(table.fallingPiece)


def makeSave() -> Contents:
    """The game in progress is last in `games`. Before it may be the one that Restart replaced."""
    return {"games": [], "isBonus": False}


def checkSaves(saves: Contents) -> None:
    saves["others"] = [fill(other, makeSave()) for other in saves["others"]]
    for save in [saves, *saves["others"]]:
        for game in save["games"]:
            checkGame(game)


def listSaves(saves: Contents) -> list[Contents]:
    """List what each window has saved, with the latest last."""
    latest = {name: saves[name] for name in makeSave()}
    return [save for save in [*saves["others"], latest] if save["games"]]


def keepSave(save: Contents, replaced: list[list[Contents]], saves: Contents) -> None:
    """Save a window's games in place of those that it played on from. Other windows' stay."""
    others = listSaves(saves)
    for own in [other for other in others if other["games"] in replaced][-1:]:
        others.remove(own)  # only one, since another window may have come to the same position
    saves.update(save, others=others[-MOST_OTHERS:])


MOST_OTHERS = 9
SAVED_TETRIS = Format("tetris.json", lambda: makeSave() | {"others": []}, checkSaves)


class TetrisKeeper(Keeper):
    """A game in which bonus mode was ever on counts as a bonus game.

    Pieces fall by themselves, so a window saves nothing until its player has done something.
    """

    storedName = "Tetris"
    offeredScreens = ("records",)
    hasSpeed = True
    data: Data

    def __init__(self, hasMenu: bool = False, isDealChosen: bool = False) -> None:
        super().__init__(hasMenu, isDealChosen)
        self.saved = File(SAVED_TETRIS, self.problems)
        self.files.append(self.saved)

    def start(self) -> None:
        data = self.data
        *_, save = [makeSave(), *listSaves(self.saved.contents)]
        isWanted = self.settings.contents["tetrisBonus"] or save["isBonus"]
        if isWanted and not data.isBonus:
            setBonus(data, True)
        self.wasBonus = data.isBonus
        for game in save["games"]:
            data.restartedGame = copyGame(data)
            loadGame(data, tuple(game[name] for name in getGameFields()))
        # How this window has had its games since it last read or wrote them, the latest last.
        self.lines = [save["games"], self.listGamesInPlay()]
        self.isPlayed = False
        self.showBest()
        endEvent(data)

    def around(self, keyword: str, handler: Handler, *arguments: Any) -> None:
        def handleAndCompare(*arguments: Any) -> None:
            before = self.describePlay()
            handler(*arguments)
            self.isPlayed = self.describePlay() != before

        isFirstInput = keyword in ("keyFn", "mouseFn") and not self.isPlayed
        super().around(keyword, handleAndCompare if isFirstInput else handler, *arguments)

    def describePlay(self) -> str:
        """Describe all that a player can change in a game. Pausing it changes nothing."""
        return repr([getattr(self.data, name) for name in [*getGameFields(), "isComputerOn"]])

    def hear(self, news: News) -> None:
        data = self.data
        if news == "moved" and not data.wasHelped:
            mode = "bonus" if data.usedBonus else "tutorial"
            rows = data.tutorialRows + data.rowsCleared
            self.records.change(partial(countTetris, mode, data.score, rows))

    def afterEvent(self) -> None:
        """Save when a piece lands or the game pauses, and not for each row that a piece falls."""
        data = self.data
        if data.isBonus != self.wasBonus:
            self.wasBonus = data.isBonus
            self.keepSetting("tetrisBonus", data.isBonus)
            self.finish(isNewMode=True)
        lastSaved = self.lines[-1]
        isSameBoard = bool(lastSaved) and lastSaved[-1]["board"] == data.board
        if data.isPaused or not isSameBoard:
            self.finish()
        self.showBest()

    def finish(self, isNewMode: bool = False) -> None:
        games = self.listGamesInPlay()
        if self.isPlayed and (games != self.lines[-1] or (games and isNewMode)):
            save = {"games": games, "isBonus": self.data.isBonus}
            self.saved.change(partial(keepSave, save, self.lines), key="games")
            self.lines = [*self.lines, games] if self.saved.isFailing else [games]

    def listGamesInPlay(self) -> list[Contents]:
        copies = [self.data.restartedGame, copyGame(self.data)]
        return [dict(zip(getGameFields(), copy)) for copy in copies if copy is not None]

    def showBest(self) -> None:
        self.data.bestScore = self.records.contents["tetris"]["bonus"]["score"]
