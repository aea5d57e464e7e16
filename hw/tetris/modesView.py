"""Drawing the window: one game or the other, the toolbar, and help."""

from tkinter import Canvas

from hw.common.help import drawHelp, listHelp
from hw.common.windowView import drawButtons, drawToolbar
from hw.tetris.bonus.view import drawBonus
from hw.tetris.fields import Data
from hw.tetris.menus import getMessageButtons, getTetrisToolbar
from hw.tetris.view import getTutorialKeys, redrawAll
from hw.tetris.words import getKeys, getTetrisRules, getUndoKeys


def drawModes(canvas: Canvas, data: Data) -> None:
    if data.isBonus:
        drawBonus(canvas, data)
    else:
        redrawAll(canvas, data)
    drawToolbar(canvas, data, getTetrisToolbar(data))
    drawButtons(canvas, data, getMessageButtons(data))
    if data.isHelpShown:
        keys = getBonusKeys() if data.isBonus else getTutorialKeys()
        keys += listHelp([getUndoKeys()])
        drawHelp(canvas, data, getTetrisRules(), keys)


def getBonusKeys() -> list[tuple[str, str]]:
    return listHelp(getKeys(isBonus=True))
