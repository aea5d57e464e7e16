"""The buttons and panels that are on offer at each moment."""

from hw.answers.hw6 import isWon
from hw.common.buttons import Button, enabledIf, layOutToolbar, onIf
from hw.common.overlays import Notice, Shown, getPickerNotice, placeNotice
from hw.common.window import formatTime, getSpeedChoice
from hw.solitaire.bonus.record import getWinnersHelp, isComputersWin
from hw.solitaire.bonus.rival import listRivalLines
from hw.solitaire.fields import Data
from hw.solitaire.layout import getTableFoot, getTableMiddle
from hw.solitaire.rules import canFinish, getScore
from hw.solitaire.words import describeHelp


def getToolbar(data: Data) -> list[Button]:
    gap = ("", "", "")
    aiState = "disabled" if isWon(data) else onIf(data.autoPlay == "ai")
    main = "finish" if canFinish(data) else "hint"
    choices = [
        ("new", "New game", "normal"),
        ("winnable", "Winnable deal", onIf(data.trial is not None)),
        ("pick", "Pick deal", onIf(data.typedDeal is not None)),
        ("restart", "Restart", "normal"),
        gap,
        ("undo", "Undo", enabledIf(data.moves != [] or data.undoStack != [])),
        ("redo", "Redo", enabledIf(data.undone != [] or data.redoStack != [])),
        gap,
        ("hint", "Hint", enabledIf(not isWon(data))),
        ("finish", "Finish", enabledIf(canFinish(data))),
        gap,
        ("ai", "AI Mode", aiState),
        getSpeedChoice(data),
    ]
    return layOutToolbar(data, choices, main)


def getWinNotice(data: Data) -> Notice:
    result = f"{data.moveCount} moves"
    choices = [("new", "New game", "main"), ("restart", "Replay", "normal")]
    if isComputersWin(data):
        lines = [result, f"AI Mode won deal {data.dealNumber}. Can you?"]
        return "The computer wins!", lines, choices
    result += f" in {formatTime(data.seconds)}"
    bonus = getWinBonus(data)
    score = f"Deal {data.dealNumber}. Score {getScore(data) + bonus},"
    score += f" including {bonus} for speed."
    lines = [result, score, describeHelp(getWinnersHelp(data))]
    lines += data.extraWinLines + listRivalLines(data)
    return "You win!", lines, choices


def getWinBonus(data: Data) -> int:
    """Return a person's extra points for a short, quick win."""
    prize = 100_000
    if isComputersWin(data):
        return 0
    return int(prize // max(data.moveCount + data.seconds, 1))


def getDeadEndNotice(data: Data) -> Notice:
    rewindState = "disabled" if data.isHopeless else "main"
    choices = [
        ("rewind", "Back to a winnable spot", rewindState),
        ("restart", "Restart", "normal"),
        ("new", "New game", "main" if data.isHopeless else "normal"),
    ]
    title = "No useful move was found"
    line = "There may still be a way to win."
    if data.isStuck:
        title = "This game is stuck"
        line = "No face-down card can be turned up any more."
    if data.isHopeless:
        line = "The computer tried from each earlier move, and lost."
    return title, [line], choices


def findNotice(data: Data) -> Shown:
    """Return the panel that lies over the table just now, and its box."""
    aboveFoot = 82
    middleY = getTableMiddle(data)
    if data.typedDeal is not None:
        notice = getPickerNotice(data)
        y = middleY
    elif isWon(data):
        notice = getWinNotice(data)
        y = middleY
    elif data.isDeadEndShown:
        notice = getDeadEndNotice(data)
        y = getTableFoot(data) - aboveFoot
    else:
        return None
    return placeNotice(notice, (data.width / 2, y))
