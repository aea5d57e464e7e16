"""The buttons that are on offer at each moment."""

from hw.common.buttons import Button, layOutToolbar, onIf
from hw.common.window import getSpeedChoice
from hw.tetris.fields import Data


def getTetrisToolbar(data: Data) -> list[Button]:
    choices = [
        ("pause", "Pause", onIf(data.isPaused)),
        ("bonus", "Bonus mode", onIf(data.isBonus)),
    ]
    if data.isBonus:
        choices.append(("computer", "AI Mode", onIf(data.isComputerOn)))
        choices.append(getSpeedChoice(data))
        label = f"Start level: {data.startLevel:<2}"
        choices.append(("level", label, "normal"))
    choices.insert(0, ("restart", "Restart", "normal"))
    buttons = layOutToolbar(data, choices, main="restart bonus computer")
    if not data.isGameOver:
        return buttons
    return [
        (action, label, state if action == "restart" else "disabled", box)
        for action, label, state, box in buttons
    ]
