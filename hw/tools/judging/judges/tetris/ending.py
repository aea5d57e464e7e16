"""The check `game-over`."""

import re
from functools import partial

from hw.tools.judging.judges.gamePlayer import ANYWHERE, Try
from hw.tools.judging.judges.tetris.player import TetrisPlayer
from hw.tools.judging.verdicts import Failed, Unsure

MOST_IN_NEW_GAME = 8  # blocks: a piece, and perhaps its ghost
LEAST_IN_FULL_GAME = 17
MOST_CHANGES_FOR_ROW = 20
RESTARTING_WORDS = "again|restart|retry|replay|new game"
NAMED_KEY = (
    r"""(?i)\b(?:press|hit|type)\s+(?:the\s+)?['"\[(<]?(enter|return|space|any key|[a-z]\b)"""
)
KEYSYMS = {"enter": "Return", "return": "Return", "any key": "space"}


def isBoardClear(player: TetrisPlayer) -> bool:
    return len(player.seeBlocks()) <= MOST_IN_NEW_GAME


def playToEnd(player: TetrisPlayer) -> int | None:
    """Let pieces pile up. Return how many blocks there were at the end, or None if none came."""
    with player.controller.step("Let the pieces pile up to the top"):
        for _ in range(player.board.rows * MOST_CHANGES_FOR_ROW):
            count = len(player.seeBlocks())
            if not player.waitForChange() or (count >= LEAST_IN_FULL_GAME and isBoardClear(player)):
                return count
    return None


def listOfferedRestarts(player: TetrisPlayer) -> list[Try]:
    """List the ways to start again that the window itself names."""
    controller = player.controller
    words = " ".join(shape.detail for shape in controller.look() if shape.kind == "text")
    ways = player.listClicksOn(RESTARTING_WORDS)
    if re.search(RESTARTING_WORDS, words, re.IGNORECASE):
        for name in re.findall(NAMED_KEY, words):
            for keysym in dict.fromkeys([KEYSYMS.get(name.lower(), name.lower()), name]):
                if len(keysym) == 1 or keysym in ("space", "Return"):
                    ways.append(partial(controller.press, keysym))
        if "click" in words.lower():
            ways.append(partial(controller.click, ANYWHERE, "in the window"))
    return ways


def isNewGame(player: TetrisPlayer) -> bool:
    """Whether a piece is falling on a clear board."""
    player.controller.wait(0.001)
    return player.waitForChange() and bool(player.seeBlocks()) and isBoardClear(player)


def checkGameOver(player: TetrisPlayer) -> None:
    controller = player.controller
    player.begin(2)
    messageCount = controller.patches.messageCount
    count = playToEnd(player)
    if count is None:
        raise Failed("With blocks up to the top, new pieces still keep coming.")
    if count <= MOST_IN_NEW_GAME:
        raise Unsure("The pieces never piled up.")
    if isBoardClear(player) and player.waitForChange():
        if controller.patches.messageCount > messageCount:
            return  # a message box said that it was over, and we agreed to play again
        raise Unsure("At the top, a new game began by itself.")

    controller.markBefore()
    restarts: list[Try] = [partial(controller.press, "r"), *listOfferedRestarts(player)]
    for restart in restarts:
        restart()
        with controller.step("Wait"):
            if isNewGame(player):
                return
        if isBoardClear(player) and set(controller.look()) != set(controller.shapesBefore):
            leaveTitleScreen(player)
            return
    raise Failed("After the game was over, r didn't start another.")


def leaveTitleScreen(player: TetrisPlayer) -> None:
    """Start the game again, if a restart has gone back to its title screen."""
    asAtFirst: Try = partial(player.controller.replay, player.opening)
    for begin in [asAtFirst] + player.listWaysToBegin():
        begin()
        if isNewGame(player):
            return
    raise Unsure("After r the board is clear, but nothing falls yet.")
