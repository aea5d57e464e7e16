"""Keeps the Tetris game in progress, and a person's best scores."""

from functools import partial
from types import SimpleNamespace

from hw.answers import hw6c
from hw.common.news import News
from hw.saving.keeper import Keeper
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


def checkGames(saves: Contents) -> None:
    for game in saves["games"]:
        checkGame(game)


# The game in progress is last. Before it may be the one that Restart replaced.
SAVED_TETRIS = Format("tetris.json", lambda: {"games": [], "isBonus": False}, checkGames)


class TetrisKeeper(Keeper):
    """A game in which bonus mode was ever on counts as a bonus game."""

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
        saves = self.saved.contents
        isWanted = self.settings.contents["tetrisBonus"] or (saves["games"] and saves["isBonus"])
        if isWanted and not data.isBonus:
            setBonus(data, True)
        self.wasBonus = data.isBonus
        for game in saves["games"]:
            data.restartedGame = copyGame(data)
            loadGame(data, tuple(game[name] for name in getGameFields()))
        self.lastSaved = self.listGamesInPlay()
        self.showBest()
        endEvent(data)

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
            self.lastSaved = []  # so that the game is saved with its new mode
        isSameBoard = bool(self.lastSaved) and self.lastSaved[-1]["board"] == data.board
        if data.isPaused or not isSameBoard:
            self.finish()
        self.showBest()

    def finish(self) -> None:
        games = self.listGamesInPlay()
        if games != self.lastSaved:
            self.lastSaved = games
            saves = {"games": games, "isBonus": self.data.isBonus}
            self.saved.change(lambda contents: contents.update(saves), key="games")

    def listGamesInPlay(self) -> list[Contents]:
        copies = [self.data.restartedGame, copyGame(self.data)]
        return [dict(zip(getGameFields(), copy)) for copy in copies if copy is not None]

    def showBest(self) -> None:
        self.data.bestScore = self.records.contents["tetris"]["bonus"]["score"]
