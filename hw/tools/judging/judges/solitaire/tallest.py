"""The check `tallest`: a pile of 19 cards must stay inside the window."""

from hw.tools.judging.judges.solitaire.player import Grip, Move, SolitairePlayer, Way
from hw.tools.judging.judges.solitaire.stacking import Stacker
from hw.tools.judging.judges.solitaire.table import getBottom, getHeight, getTop
from hw.tools.judging.recording import Start
from hw.tools.judging.verdicts import Crashed, Failed, Unsure

KING, *QUEEN_TO_ACE = [(rank, "spades" if rank % 2 else "hearts") for rank in range(13, 0, -1)]
SPARE_PIXELS = 2


def checkTallest(player: SolitairePlayer, stacker: Stacker | None) -> None:
    """Stack the deck, so that a king on six cards gets twelve more. Or else go by the spacing."""
    if player.way is None or stacker is None:
        raise Unsure("No card could be moved.")
    last = stacker.bySize[-1]
    start = stacker.makeStart({last: KING}, QUEEN_TO_ACE)
    try:
        player.begin(start or Start(seed=1))
        windowBottom = player.controller.measureHeights().canvas
        if start and player.table.getFaceUp(last) == [KING]:
            buildTallest(player, last, windowBottom)
        else:
            estimateTallest(player, last, windowBottom)
    except Crashed as crash:
        raise Unsure(f"With a stacked deck, it crashed. {crash}") from None


def buildTallest(player: SolitairePlayer, last: int, windowBottom: int) -> None:
    table = player.table
    player.controller.markBefore()
    with player.controller.step("Build on a king on the last pile, down to the ace"):
        for card in QUEEN_TO_ACE:
            top = table.getDiscard() if player.draw() == card else None
            move = top and Move(Grip([card], top.box, None), last)
            if not move or not player.attempt(move, player.way or Way.CLICKS):
                raise Unsure("The tallest pile could not be built.")
            bottom = getBottom(table.piles[last][-1].box)
            if bottom > windowBottom + SPARE_PIXELS:
                count = len(table.piles[last])
                where = f"ends at {bottom:g}, in a window {windowBottom} high"
                raise Failed(f"With {count} cards, a pile {where}.")


def estimateTallest(player: SolitairePlayer, last: int, windowBottom: int) -> None:
    """Go by the spacing of two cards. That can't fail a game: a pile may close up as it grows."""
    kingBox = player.table.piles[last][-1].box
    for _ in player.playOn(range(1, 3)):
        for pile in player.table.piles:
            if len(pile) > 1 and pile[-2].card:
                spacing = getTop(pile[-1].box) - getTop(pile[-2].box)
                bottom = getTop(kingBox) + len(QUEEN_TO_ACE) * spacing + getHeight(kingBox)
                if bottom <= windowBottom + SPARE_PIXELS:
                    return
                raise Unsure(
                    f"At its spacing, 19 cards would end at {bottom:g}, unless it closes up."
                )
    raise Unsure("No two cards came to lie face up on a pile.")
