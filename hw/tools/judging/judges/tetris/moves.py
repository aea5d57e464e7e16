"""The checks `falls` and `moves`."""

import re

from hw.tools.judging.judges.tetris.cells import (
    BLOCKS_IN_PIECE,
    Cells,
    getForm,
    getLeft,
    getTop,
    shift,
)
from hw.tools.judging.judges.tetris.player import STEPS, UNCLEAR, TetrisPlayer
from hw.tools.judging.verdicts import Failed, Unsure

WAITING_WORDS = r"(?i)\b(start|click|begin|paused)"


def checkFalling(player: TetrisPlayer) -> None:
    piece = player.begin(1)
    for _ in range(3):
        player.controller.markBefore()
        if not player.waitForChange(10):
            words = " ".join(shape.detail for shape in player.controller.look())
            if re.search(WAITING_WORDS, words):
                raise Unsure("Nothing falls; it may be waiting to be started.")
            raise Failed("In ten seconds, the piece didn't fall.")
        before = piece
        piece = player.seePiece()
        rows = getTop(piece) - getTop(before)
        if piece != shift(before, rows, 0):
            raise Unsure(UNCLEAR)
        if rows != 1:
            player.rowsEachTick = max(rows, 1)
            raise Failed(f"The piece fell {rows} rows at once.")
    player.hasPlayed = True


def findKeyTrouble(player: TetrisPlayer) -> str:
    """Say why the arrows can't be judged, or return "" if they can."""
    piece = player.begin(1)
    for key in ["Left", "Right", "Right"]:
        player.controller.press(key)
        blocks = player.seeBlocks()
        if blocks != piece:
            player.areArrowsSwapped = key == "Left" and blocks == shift(piece, *STEPS["Right"])
            return ""
    if player.waitForChange() and getLeft(player.seePiece()) != getLeft(piece):
        return "A key only shows at the next tick, so it can't be told from falling."
    source = player.controller.runner.output.source
    if "Left" not in source or re.search("keycode|(?i:key_?release)", source):
        return "A tap on an arrow does nothing. It may take other keys, or held ones."
    return ""


def push(player: TetrisPlayer, key: str, times: int = 99) -> None:
    """Press a key until the piece is stopped. It must move one cell whenever there is room."""
    for _ in range(times):
        piece = player.seePiece()
        moved = shift(piece, *STEPS[key])
        hasRoom = player.board.fits(moved, player.settled)
        expected = moved if hasRoom else piece
        player.controller.markBefore()
        player.controller.press(key)
        if player.seeBlocks() != player.settled | expected:
            explainPush(player, key, piece, expected)
            return
        if not hasRoom:
            return


def explainPush(player: TetrisPlayer, key: str, piece: Cells, expected: Cells) -> None:
    """A key had an unexpected result. Fail it if that is surely a fault, and else be unsure.

    Return if the piece has only locked as it touched down, which is allowed.
    """
    board = player.board
    settled = player.settled
    blocks = player.seeBlocks()
    seen = blocks - settled
    moved = shift(piece, *STEPS[key])
    landed = board.drop(piece, settled)
    if expected < seen and board.drop(expected, settled) == expected:
        return
    if board.grid.isAskew or not settled <= blocks:
        raise Unsure(UNCLEAR)
    if key == "Down" and landed <= seen and seen != piece:
        raise Unsure("Down seems to drop the piece.")
    if seen == piece == landed:
        raise Unsure("It may lock as it touches, with no new piece in sight.")

    isWhole = len(seen) == BLOCKS_IN_PIECE and getForm(seen) == getForm(piece)
    if expected == moved and isWhole:
        raise Failed(f"{key} didn't move the piece by one cell.")
    if expected == piece and piece < seen:
        raise Failed(f"{key} had no room, and the piece stuck in the air.")
    wrapped = {(row % board.rows, col % board.cols) for row, col in moved}
    if expected == piece and (isWhole or seen <= wrapped):
        obstacle = "a block" if moved & settled else "the wall"
        raise Failed(f"{key} didn't stop at {obstacle}.")
    raise Unsure(UNCLEAR)


def checkMoves(player: TetrisPlayer) -> None:
    player.keyTrouble = findKeyTrouble(player)
    player.requireKeys()
    player.begin(1)
    push(player, "Down", 1)
    for key in ["Right", "Left", "Down"]:
        push(player, key)
    player.scorecard.notePass("moves")

    player.begin(1)
    with player.controller.step("Land a piece in the bottom left corner"):
        push(player, "Left")
        player.land()
    with player.controller.step("Take the next piece to the bottom right corner"):
        push(player, "Right")
        push(player, "Down", player.getRoomBelow())
    push(player, "Left")
