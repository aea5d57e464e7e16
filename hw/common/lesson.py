"""The stacks and queues lesson, which a clicker's two buttons can give.

After its title, the lesson has four parts for each game: a few moves, the
Operations view, the six questions, and that view with the piles named. War adds
its experiment and the conclusions. Which part it is in follows from what is on
the screen, so a teacher can also jump about by key. After Idiot's Delight,
hw/menu/lesson.py goes on to War.

A part is (steps, question, action). After that many steps, the next press asks
the class the question, if there is one. The press after that does the action,
which starts the next part.
"""

from typing import TypeAlias

from hw.common.fields import Opened
from hw.common.history import Saved
from hw.common.pages import (
    getFirstConclusion,
    getTitleNumber,
    isAtQuestions,
    turnPage,
)
from hw.common.stepping import catchUp, openOutFurther
from hw.common.window import enlargeStatus

Part: TypeAlias = tuple[int, str, str]


def initLesson(data: Opened, conclusions: int, hasBegun: bool = False) -> None:
    enlargeStatus(data)
    data.hasLessonBegun = hasBegun
    data.areOperationsShown = data.arePilesNamed = False
    data.page = None
    data.lastPage = getFirstConclusion() + conclusions - 1
    data.isLessonOver = False
    startPart(data)


def startPart(data: Opened) -> None:
    data.stepsInPart = 0
    dismissQuestion(data)


def dismissQuestion(data: Opened) -> None:
    data.classQuestion = ""


def switchOperationsView(data: Opened) -> None:
    """Open the view; or name its piles; or, if they are named, close it."""
    openOutFurther(data)
    startPart(data)


def pressClicker(
    data: Opened, part: Part, isBetweenTurns: bool, isOver: bool
) -> str:
    """Show the next thing. Return any action that the game must do for that."""
    steps, question, action = part
    isFirstPress = not data.hasLessonBegun
    data.hasLessonBegun = True
    if data.page is not None:
        turnLessonPage(data, "right")
        return ""
    if isFirstPress and not data.areOperationsShown:
        data.page = getTitleNumber()
        return ""
    hasSeenEnough = data.stepsInPart >= steps and isBetweenTurns
    if data.stepsBack > 0 or not (hasSeenEnough or isOver):
        data.stepsInPart += 1
        return "oneStep"
    if data.classQuestion != question:
        data.classQuestion = question
        return ""
    return action


def turnLessonPage(data: Opened, key: str) -> None:
    """Turn the page. In the lesson, the last answer leads to named piles."""
    isLastAnswer = data.page == getFirstConclusion() - 1
    turnPage(data, key)
    if isLastAnswer and data.hasLessonBegun:
        while data.page is None and not data.arePilesNamed:
            switchOperationsView(data)


def getPartNumber(data: Opened) -> int:
    """Say which of a game's four parts is on the screen, counting from 1."""
    moves, operations, questions, named = 1, 2, 3, 4
    if isAtQuestions(data):
        return questions
    if not data.areOperationsShown:
        return moves
    return named if data.arePilesNamed else operations


def saveView(data: Opened) -> Saved:
    """Copy what the screen shows of the lesson. A game adds its own cards."""
    view = (data.areOperationsShown, data.arePilesNamed, data.status)
    place = (data.stepsInPart, data.classQuestion, data.page)
    steps = (tuple(data.operations), data.oldOperationCount, data.stepsBack)
    return view, place, steps, data.hasLessonBegun


def loadView(data: Opened, saved: Saved) -> None:
    view, place, steps, data.hasLessonBegun = saved
    data.areOperationsShown, data.arePilesNamed, data.status = view
    data.stepsInPart, data.classQuestion, data.page = place
    operations, data.oldOperationCount, stepsBack = steps
    data.operations = list(operations)
    catchUp(data, stepsBack)
