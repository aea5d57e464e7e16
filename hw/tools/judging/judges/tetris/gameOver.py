"""Follows a Tetris from a full board: no more pieces, keys that do nothing, and a new game."""

import re
from functools import partial

from hw.tools.judging import checks
from hw.tools.judging.checks import Seen
from hw.tools.judging.judges.gameStarter import ANYWHERE, Try
from hw.tools.judging.judges.tetris.referee import TetrisReferee
from hw.tools.judging.judges.tetris.watcher import WAIT
from hw.tools.judging.recording import StopForcing
from hw.tools.judging.verdicts import Unsure

MOST_IN_NEW_GAME = 12  # blocks: a piece, its ghost, and four test corners
MOST_CHANGES = 300  # of the picture, for the last pieces and any animation
CHANGES_AT_TOP = 30  # in a row: more than the last few pieces of a game can make
RESTARTING_WORDS = r"again|restart|retry|replay|new game|\b(play|start)\b"
NAMED_KEY = (
    r"""(?i)\b(?:press|hit|type)\s+(?:the\s+)?['"\[(<]?(enter|return|space|any key|[a-z]\b)"""
)
KEYSYMS = {"enter": "Return", "return": "Return", "any key": "space"}


def markBefore(referee: TetrisReferee) -> None:
    """Note the picture. At the end, the piece can't be told from the blocks."""
    referee.settled = referee.see()
    referee.piece = frozenset()
    referee.markBefore()


def isBoardClear(referee: TetrisReferee) -> bool:
    return len(referee.see()) <= MOST_IN_NEW_GAME


def isNewGame(referee: TetrisReferee) -> bool:
    """Whether a piece is falling on a clear board."""
    with referee.controller.step(WAIT):
        referee.controller.wait(0.001)
        isGoing = not referee.canFall or referee.waitForChange()
        return isGoing and bool(referee.see()) and isBoardClear(referee)


def waitForEnd(referee: TetrisReferee) -> bool:
    """Wait until the board is still. Return False if a new game has begun by itself."""
    board = referee.board
    atTop = []  # the pictures since anything lower down has changed
    referee.controller.perform(StopForcing())  # or each new piece could look like the last
    for key in [] if referee.canFall else ["space", *["Down"] * 3] * board.rows:
        referee.controller.press(key)
    markBefore(referee)
    for _ in range(MOST_CHANGES):
        before = board.colors
        if not referee.waitForChange(isAnyColor=True):
            return True
        if isBoardClear(referee) and referee.waitForChange() and referee.waitForChange():
            if isBoardClear(referee) and referee.see() and not board.hidden:
                return False
        changed = before.items() ^ board.colors.items()
        atTop.append(frozenset(board.colors.items()))
        if any(row > referee.safeRow + 1 for (row, _), _ in changed):
            atTop = []
        if len(atTop) >= CHANGES_AT_TOP and len(set(atTop[-CHANGES_AT_TOP // 2 :])) > 2:
            referee.fail(checks.gameOver, "With blocks up to the top, new pieces keep coming.")
    raise Unsure("At the top, the picture never came to rest.")


def listRestarts(referee: TetrisReferee) -> list[Try]:
    """List the ways to start again: r, and any that the window itself names."""
    controller = referee.controller
    words = " ".join(shape.detail for shape in controller.look() if shape.kind == "text")
    ways: list[Try] = [partial(controller.press, "r"), *referee.listClicksOn(RESTARTING_WORDS)]
    if re.search(RESTARTING_WORDS, words, re.IGNORECASE):
        for name in re.findall(NAMED_KEY, words):
            for keysym in dict.fromkeys([KEYSYMS.get(name.lower(), name.lower()), name]):
                if len(keysym) == 1 or keysym in ("space", "Return"):
                    ways.append(partial(controller.press, keysym))
        if "click" in words.lower():
            ways.append(partial(controller.click, ANYWHERE, "in the window"))
    return ways


def restart(referee: TetrisReferee) -> bool:
    """Start a new game, and return whether that worked. It may lead past a title screen."""
    controller = referee.controller
    markBefore(referee)
    for way in listRestarts(referee):
        way()
        if isNewGame(referee):
            return True
        if isBoardClear(referee) and set(controller.look()) != set(controller.shapesBefore):
            asAtFirst: Try = partial(controller.replay, referee.opening)
            for begin in [asAtFirst, *referee.listWaysToBegin()]:
                begin()
                if isNewGame(referee):
                    return True
    return False


def followEnding(referee: TetrisReferee) -> None:
    controller = referee.controller
    with controller.step("Let the pieces pile up to the top"):
        hasStopped = waitForEnd(referee)
    referee.score.checkTotal()
    if not hasStopped:
        if len(controller.patches.messages) == referee.messagesAtStart:
            raise Unsure("At the top, a new game began by itself.")
        referee.seen |= {Seen.ENDING, Seen.NEW_GAME}  # we agreed to a message box
        return

    wasClear = isBoardClear(referee)
    for key in ["Right", "Left", "Up", "Down"]:
        colors = referee.board.colors
        markBefore(referee)
        controller.press(key, " after the game has ended")
        if isBoardClear(referee) and referee.board.colors != colors:
            break  # any key starts again
        if referee.board.colors != colors and not wasClear:
            referee.fail(
                checks.gameOver,
                f"After the game had ended, {key} still moved the piece.",
                referee.before,
            )
    referee.seen.add(Seen.ENDING)
    if not restart(referee):
        referee.requireTapsAreRead()
        referee.fail(checks.gameOver, "After the game was over, r didn't start another.")
    if not referee.score.isReset():
        referee.fail(checks.gameOver, "The new game kept the score of the last one.")
    referee.seen.add(Seen.NEW_GAME)
