"""Hint: shows the computer player's next move, without playing it."""

from hw.answers.hw6 import isWon
from hw.solitaire.bonus.record import noteHelp
from hw.solitaire.bonus.thinking import (
    findAdvice,
    thinkForAWhile,
)
from hw.solitaire.fields import Data
from hw.solitaire.selection import letGo


def clearHint(data: Data) -> None:
    data.hint = None
    data.waits = []
    data.isHintWanted = False


def askForHint(data: Data) -> None:
    longestPause = 0.015  # seconds
    if isWon(data):
        return
    letGo(data)
    data.isHintWanted = True
    data.status = "Thinking..."
    thinkForAWhile(data, longestPause)
    showHintIfReady(data)


def showHintIfReady(data: Data) -> None:
    if data.isThinking or not data.isHintWanted:
        return
    data.isHintWanted = False
    advice = findAdvice(data)
    if advice is not None:
        data.hint, words = advice
        explainAdvice(data, words)
        noteHelp(data, "hints")


def explainAdvice(data: Data, words: str) -> None:
    """Put advice in the status line, with at most one warning under it.

    A warning says why a tempting move should wait. Each is only given once.
    """
    data.status, *waits = words.split("\n")
    old = [line for line, count in data.saidWaits if count != data.moveCount]
    data.waits = [line for line in waits if line not in old][:1]
    data.saidWaits += [(line, data.moveCount) for line in data.waits]


def forgetWaits(data: Data) -> None:
    data.saidWaits = []
