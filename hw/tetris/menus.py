"""The buttons that are on offer at each moment."""

from hw.common.buttons import Button, enabledIf, layOutToolbar, onIf
from hw.common.window import getSpeedChoice
from hw.tetris.fields import Data


def getTetrisToolbar(data: Data) -> list[Button]:
    choices = [
        ("pause", "Pause", onIf(data.isPaused)),
        ("bonus", "Bonus mode", onIf(data.isBonus)),
    ]
    if data.isBonus:
        choices.append(("computer", "Computer plays", onIf(data.isComputerOn)))
        choices.append(getSpeedChoice(data))
    buttons = layOutToolbar(data, [("restart", "Restart", "normal")] + choices)
    if not data.isGameOver:
        return buttons
    return [
        (action, label, enabledIf(action == "restart"), box)
        for action, label, _, box in buttons
    ]
