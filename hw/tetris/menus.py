"""The buttons that are on offer at each moment."""

from hw.common.boxes import getCenter
from hw.common.buttons import Button, layOutToolbar, onIf
from hw.common.overlays import Notice, Shown, getNoticeButtons, placeNotice
from hw.common.window import getSpeedChoice
from hw.tetris.fields import Data, TutorialGame
from hw.tetris.layout import getBoardBox


def getTetrisToolbar(data: Data) -> list[Button]:
    pauseState = onIf(data.isPaused)
    aiState = onIf(data.isComputerOn)
    if data.isGameOver:
        pauseState = aiState = "disabled"
    choices = [
        ("restart", "Restart", "normal"),
        ("pause", "Pause", pauseState),
        ("bonus", "Bonus mode", onIf(data.isBonus)),
    ]
    if data.isBonus:
        choices.append(("computer", "AI Mode", aiState))
        choices.append(getSpeedChoice(data))
        choices.append(
            ("level", f"Start level: {data.startLevel:<2}", "normal")
        )
    return layOutToolbar(data, choices)


def findMessage(data: TutorialGame) -> Shown:
    """Return the panel over the board, when the game is over or paused."""
    resume = ("pause", "Resume", "main")
    notice: Notice = ("Paused", ["Press P to resume."], [resume])
    if data.isGameOver:
        lines = [f"Final score: {data.score}", "Press R to play again."]
        notice = ("Game over", lines, [("restart", "Play again", "main")])
    elif not data.isPaused:
        return None
    return placeNotice(notice, getCenter(getBoardBox(data)), width=320)


def getMessageButtons(data: Data) -> list[Button]:
    shown = findMessage(data)
    return [] if shown is None or data.isHelpShown else getNoticeButtons(shown)
