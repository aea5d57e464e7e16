"""The games that are played on a Tetris. They only steer: the referee judges every step."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import product
from random import Random

from hw.tools.judging import checks
from hw.tools.judging.checks import Seen
from hw.tools.judging.harness.fakeRandom import PIECE_COUNT
from hw.tools.judging.judges.examination import ARROWS, Playthrough
from hw.tools.judging.judges.tetris import positions
from hw.tools.judging.judges.tetris.bestPlace import choosePlace
from hw.tools.judging.judges.tetris.cells import (
    BLOCKS_IN_PIECE,
    Cells,
    getBottom,
    getForm,
    getLeft,
    getLetter,
    getTop,
    listForms,
    shift,
)
from hw.tools.judging.judges.tetris.landings import TopReached
from hw.tools.judging.judges.tetris.player import TetrisPlayer
from hw.tools.judging.judges.tetris.referee import OTHER_WAY
from hw.tools.judging.judges.tetris.watcher import WAIT
from hw.tools.judging.recording import Start
from hw.tools.judging.verdicts import Crashed, Failed, Unsure

OPEN_ROW = 5
HIGHEST_CAREFUL_ROW = 6  # above this, a piece has no room to be steered
CAREFUL_SEEDS = [1, 2, 3]
MOST_CAREFUL_PIECES = 70
CARELESS_MOVES = 24  # for each kind of piece
BLIND_TICKS = 300
# For each game of clears: its pieces' letter, if they are chosen; how many rows each clear is to
# have, if the piece can fill them; and whether there are blocks in the top rows.
CLEARING_GAMES = [
    ("I", [2, 1, 4], False),
    ("", [3, 2, 2, 1], False),
    ("I", [3, 4], True),
    ("", [1, 2], True),
]
UNSTEERED_GAMES = [("O", [2, 2, 1, 2], False), ("", [2, 2, 2, 2], False), ("O", [1, 2], True)]


class TetrisGames:
    """Iterate over this for the games. Each is chosen by what the earlier ones have shown."""

    def __init__(self, player: TetrisPlayer) -> None:
        self.player = player
        self.controller = player.controller

    def __iter__(self) -> Iterator[Playthrough]:
        player = self.player
        yield partial(self.follow, Start(seed=1), self.playFirstPiece)
        if player.pieceCount:
            yield player.findWayToSet
            for choice in range(PIECE_COUNT):
                yield partial(self.follow, Start(choice + 1, choice), partial(self.tour, choice))
        for seed in range(PIECE_COUNT + 1, 2 * PIECE_COUNT + 1):  # if pieces can't be chosen
            if 0 < len(player.forcedPieces) < PIECE_COUNT and len(player.letters) < PIECE_COUNT:
                yield partial(self.follow, Start(seed), partial(self.tour, None))
        if Seen.LANDING in player.seen:
            if player.storage is None:  # the tours may have shown which cells are only painted
                yield player.findWayToSet
            yield from self.listClearingGames()
        yield lambda: player.watchForPlay(self.playBlindly())
        keyChecks = [checks.moves, checks.turns, checks.refusedTurn]
        for choice in range(PIECE_COUNT):
            isFollowed = all(map(player.scorecard.hasPassed, keyChecks))
            if player.scorecard.isSound(checks.survives) and not isFollowed:
                yield partial(self.tourBlindly, choice)

    def listClearingGames(self) -> Iterator[Playthrough]:
        player = self.player
        if not player.uselessKeys.isdisjoint(["Left", "Right"]) and player.findObstacle(Seen.CLEAR):
            return
        if player.storage and not self.clearsWhenSet():
            if player.canSteer():
                yield partial(self.follow, Start(seed=1), self.playWell)
            if Seen.CLEAR in player.seen:  # so it keeps more about its rows than we have set
                player.storage = None
        for seed, (letter, sizes, isTall) in enumerate(CLEARING_GAMES + UNSTEERED_GAMES, 1):
            isSteered = seed <= len(CLEARING_GAMES)
            isNeeded = player.needs(checks.clears) or player.needs(checks.scores)
            if player.storage and (
                player.canSteer() if isSteered else isNeeded or not player.canSteer()
            ):
                letter = "O" if seed == 1 and not player.canTurn() else letter
                play = partial(self.playClears, sizes, isTall, isSteered, Random(seed))
                yield partial(self.follow, player.makeStart(letter, seed), play)
        for seed in CAREFUL_SEEDS:
            if player.canSteer() and (player.needs(checks.clears) or self.needsScore()):
                letter = "O" if seed == 1 and not player.canTurn() else ""
                yield partial(self.follow, player.makeStart(letter, seed), self.playWell)

    def needsScore(self) -> bool:
        return self.player.needs(checks.scores) and not self.player.findObstacle(Seen.CLEAR)

    def follow(self, start: Start, play: Callable[[], None]) -> None:
        """Play a game in some way, until that is done or the blocks are at the top."""
        with suppress(TopReached):
            self.player.begin(start)
            play()

    # Games from the start

    def playFirstPiece(self) -> None:
        """Left comes first, since a move sideways can't be taken for a fall."""
        player = self.player
        player.push("Left")
        count = player.pieceCount
        while player.pieceCount == count:
            player.tick()

    def slide(self, key: str) -> None:
        """Move the piece as far as it goes, and press once more."""
        while self.player.push(key):
            pass

    def tour(self, choice: int | None) -> None:
        """Take a kind of piece to each wall, the floor, the top and blocks, and turn it there."""
        player = self.player
        letter = getLetter(player.piece)
        if choice is not None and letter != "odd":
            player.forcedPieces.setdefault(letter, choice)
        if player.canFall:
            player.tick()
        player.push("Left")
        player.push("Right")
        player.lowerToRow(OPEN_ROW)
        for _ in range(4):
            player.turn()
        for key in ["Left", "Right"]:
            for _ in listForms(player.piece):
                self.slide(key)
                form = getForm(player.piece)
                player.turn()
                for _ in range(BLOCKS_IN_PIECE):
                    if getForm(player.piece) == form and letter != "O":
                        player.push(OTHER_WAY[key])
                        player.turn()
        self.slide("Right")
        count = player.pieceCount
        self.slide("Down")
        player.turn()
        if player.pieceCount == count:
            player.land()
        if getLetter(player.piece) != letter and player.forcedPieces.get(letter) == choice:
            player.forcedPieces.pop(letter, None)  # so it came by chance

        for key in ["Left", "Right"]:  # in the top row
            self.slide(key)
        for _ in range(player.board.cols // 2 - 2):
            player.push("Left")
        player.turn()
        for key in ["Left", "Right"]:
            self.slide(key)
            player.turn()
        self.steerBesideBlock()
        self.playCarelessly(Random(choice or 0))
        mayFindCrash = player.hasTimeToSpare() and player.scorecard.isSound(checks.survives)
        if player.needs(checks.gameOver) or mayFindCrash:
            player.playToEnd()

    def steerBesideBlock(self) -> None:
        player = self.player
        while getLeft(player.piece) > 1 and player.push("Left"):
            pass
        player.lowerToRow(player.board.rows)
        self.slide("Right")
        player.turn()
        player.land()

    def playCarelessly(self, chance: Random) -> None:
        """Press keys at random: among scattered blocks, if those can be set."""
        player = self.player
        if player.storage:
            top = max(player.safeRow + 2, getBottom(player.piece) + 4)
            player.setBlocks(positions.makeRubble(player.board, top, chance, density=0.3))
            player.lowerToRow(top - 2)
        for key in chance.choices([*ARROWS, "Up", "Down", ""], k=CARELESS_MOVES):
            if key == "Up":
                player.turn()
            elif key:
                player.push(key)
            else:
                player.tick()
        player.land()

    def playWell(self) -> None:
        """Leave a gap at the bottom, and then clear rows with whatever pieces come."""
        player = self.player
        for _ in range(2):
            player.land()
        for _ in range(MOST_CAREFUL_PIECES):
            isTooHigh = player.getPileTop() < HIGHEST_CAREFUL_ROW
            hasSeveral = max(player.score.sizes, default=0) > 1
            hasSeenAll = {Seen.CLEAR_ABOVE_GAP, Seen.CLEAR_OF_ADDED_ROW} <= player.seen
            if isTooHigh or (hasSeveral and hasSeenAll):
                break
            row = max(player.getPileTop() - HIGHEST_CAREFUL_ROW, 0)
            player.lowerToRow(row)
            starts = [shift(form, row, 0) for form in player.listReachableForms()]
            player.steer(choosePlace(player.board, player.settled, starts, not hasSeveral))
            player.land()
        player.playToEnd()

    # Games from positions that are set

    def clearsWhenSet(self) -> bool:
        """Whether a row that we have set is cleared. Nothing that happens here counts."""
        scratch = self.player.makeScratchCopy()
        scratch.seen.discard(Seen.CLEAR)
        with suppress(Unsure, Crashed, Failed):
            scratch.begin(Start(seed=1))
            TetrisGames(scratch).clearRows(1, False, False, Random(1))
        return Seen.CLEAR in scratch.seen

    def choosePlace(self, size: int, top: int, isSteered: bool, chance: Random) -> Cells:
        """Choose a place from a row down, where the piece fills so many rows, or nearly."""
        player = self.player
        board = player.board
        forms = player.listReachableForms() if isSteered else [getForm(player.piece)]
        form = max(forms, key=lambda each: min(len(positions.listClearable(each)), size))
        lowest = board.rows - 1 - getBottom(form)
        if lowest < top:
            raise Unsure("The board is too low for the positions that we set.")
        cols = [col for col in range(board.cols) if shift(form, 0, col) <= board.cells]
        col = chance.choice([cols[0], cols[-1], *cols]) if isSteered else getLeft(player.piece)
        return shift(form, chance.randint(top, lowest), col)

    def clearRows(
        self, size: int, isTall: bool, isSteered: bool, chance: Random, isInAdded: bool = False
    ) -> None:
        """Set a position in which the piece fills some rows, and play it.

        Unless isInAdded, no block is set in a row that a clear has added, as those may be one list.
        """
        player = self.player
        board = player.board
        top = max(HIGHEST_CAREFUL_ROW, getBottom(player.piece) + 3) + 1
        top = top if isInAdded else max(top, player.addedRows)
        place = self.choosePlace(size, top, isSteered and not isTall, chance)
        if isTall and isSteered:  # it turns, but stays between the towers
            place = self.choosePlace(size, top, True, chance)
            place = shift(place, 0, board.cols // 2 - 1 - getLeft(place))
        if isInAdded:
            place = shift(place, top - getTop(place), 0)
        clearable = positions.listClearable(place)
        fullRows = chance.sample(clearable, min(size, len(clearable)))
        blocks = positions.makeClear(board, place, fullRows, top, chance)
        if isTall and not player.addedRows:
            middle = range(board.cols // 2 - 2, board.cols // 2 + 2)
            free = {*middle, *[col for _, col in player.piece | place]}
            blocks |= positions.makeTowers(board, top, free, chance)
        player.setBlocks(blocks)
        player.steer(place)
        player.land()

    def playClears(self, sizes: list[int], isTall: bool, isSteered: bool, chance: Random) -> None:
        """Clear rows, and then play on in the rows that this added, which are often wrong."""
        player = self.player
        for size in sizes:
            self.clearRows(size, isTall, isSteered, chance)
        if isTall:
            return
        for _ in range(HIGHEST_CAREFUL_ROW):
            if player.addedRows <= HIGHEST_CAREFUL_ROW + 1:
                self.clearRows(2, False, isSteered, chance)
        if player.addedRows <= HIGHEST_CAREFUL_ROW + 1:
            return
        # First only the piece's top lies in them, as an O looks right in two shared rows.
        for depth in [getBottom(getForm(player.piece)), 0]:
            top = min(player.addedRows + depth, player.board.rows)
            player.setBlocks(positions.makeShelf(player.board, top))
            player.land()
            self.clearRows(2, False, isSteered, chance, isInAdded=True)
        player.playToEnd()

    # The hunt for crashes

    def pressOrWait(self, key: str) -> None:
        if key:
            self.controller.press(key)
        else:
            self.controller.describe(WAIT)
            self.controller.runTimer(self.controller.getTime() + 2)

    def playBlindly(self) -> Iterator[None]:
        """Press keys without following the game, as a fault may have kept us from doing so."""
        controller = self.controller
        chance = Random(1)
        self.player.start(Start(seed=5))
        controller.click((chance.randrange(200), chance.randrange(200)), "in the window")
        if Seen.ENDING not in self.player.seen:
            for key in chance.choices([*ARROWS, "Down", "", "", ""], k=100):
                self.pressOrWait(key)
                yield None
            with controller.step("Let the pieces pile up to the top"):
                for _ in range(BLIND_TICKS):
                    self.pressOrWait("")
        for key in [*ARROWS, "r"]:
            self.pressOrWait(key)
            self.pressOrWait("")

    def tourBlindly(self, choice: int) -> None:
        """Turn a kind of piece at each wall and at the floor, where a broken rule may crash."""
        letter = next((k for k, v in self.player.forcedPieces.items() if v == choice), "")
        self.player.start(self.player.makeStart(letter, choice + 1))
        for side, turns in product(["Right", "Left"], range(2)):
            keys = ["Down"] * 3 + ["Up"] * turns + [side] * 6 + ["Up", "", "Up"]
            for key in keys + ["Down"] * 12 + ["Up", "", ""]:
                self.pressOrWait(key)
