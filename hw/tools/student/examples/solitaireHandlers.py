"""Checks of Solitaire's window, its start, its keys and its clicks."""

import os
from collections.abc import Callable
from typing import Any

from hw.answers.hw6 import getMostToLift, makeDeck
from hw.solitaire.rules import Grip, getLegalMoves
from hw.tools.student.checker.gameTrial import GameTrial, makeKeyEvent, makeMouseEvent
from hw.tools.student.checker.tracer import copyValue
from hw.tools.student.checker.trial import FunctionCheck
from hw.tools.student.examples.bothGames import expectRunSettings, expectTitle
from hw.tools.student.examples.solitaireLayout import SIZES, getClickPoint, getNeededSize
from hw.tools.student.examples.solitaireRules import compareMove, listMoves
from hw.tools.student.examples.solitaireTables import (
    BUSY,
    LAST_CARDS,
    NO_DECK,
    PLACES,
    WON,
    ExampleTable,
    describePlaces,
    expectNewDeal,
    makeTable,
)
from hw.tools.student.values import showValue

UNUSED_KEY = "F7"  # not a letter, since a bonus may use any of those
Click = Callable[[Any, int, int], object]  # it takes data, x and y


def checkPlay(trial: GameTrial) -> None:
    size = getNeededSize(trial.callSetUp("initLayout"))
    expectRunSettings(trial, ["initFn", "mouseFn", "keyFn", "drawFn"], size)


def expectPicture(trial: GameTrial, name: str, picture: Any, file: str) -> None:
    """Expect a picture from this file. One that was resized has no file to tell by."""
    expected = f"{name} is the PhotoImage of {file}"
    trial.expect(hasattr(picture, "width"), expected, f"it is {showValue(picture)}")
    path = str(trial.canvas.tk.call(str(picture), "cget", "-file"))
    got = os.path.basename(path)
    trial.expect(got.lower() in (file, ""), expected, f"it is that of {got}")


def checkLoadPictures(trial: GameTrial) -> None:
    data = trial.callSetUp("loadPictures")
    expectPicture(trial, "data.backPicture", trial.getField(data, "backPicture"), "x1.gif")
    pictures = trial.getField(data, "facePictures")
    count = len(pictures) if isinstance(pictures, list | tuple) else "none"
    trial.expect(count == 52, "data.facePictures is a list of 52", f"it has {count}")
    for index, (rank, suit) in enumerate(makeDeck()):
        expectPicture(trial, f"data.facePictures[{index}]", pictures[index], f"{suit[0]}{rank}.gif")


def checkStartGame(trial: GameTrial) -> None:
    expectNewDeal(trial, trial.callSetUp("startGame"))
    trial.given = "a game that is under way, with a card selected"
    decks = []
    for _ in range(3):
        data = makeTable(trial, BUSY)
        data.selection = (("pile", 2), 1)
        trial.call("startGame", data)
        expectNewDeal(trial, data)
        decks.append(data.deck)
    trial.given = ""
    isShuffled = any(deck != decks[0] for deck in decks)
    trial.expect(isShuffled, "the cards are shuffled anew each time", "the same deal each time")


def checkInit(trial: GameTrial) -> None:
    data = trial.callSetUp("init")
    for field in [*SIZES, "backPicture", "facePictures"]:
        trial.getField(data, field)
    expectNewDeal(trial, data)
    expectTitle(trial, data)


def checkKeyPressed(trial: GameTrial) -> None:
    for keysym in ["n", "N", UNUSED_KEY]:
        data = makeTable(trial, BUSY)
        before = copyValue(data)
        trial.given = f"event.keysym is {keysym!r}, in a game that is under way"
        trial.call("keyPressed", makeKeyEvent(keysym), data)
        if keysym == UNUSED_KEY:
            trial.expectState(data, before)
        else:
            expectNewDeal(trial, data)


def checkTryMove(trial: GameTrial) -> None:
    for data, move in listMoves(trial, isLifted=True):
        compareMove(trial, "tryMove", data, move)
    for table in [BUSY, NO_DECK, LAST_CARDS]:
        data = makeTable(trial, table)
        trial.given = describePlaces(data, *PLACES[:2])
        compareMove(trial, "tryMove", data, trial.answer.getDrawMove(data))


def compareClick(trial: GameTrial, click: Click, data: Any, grip: Grip | None) -> None:
    """Click on a grip's first card, or on the felt, and expect what the answer does."""
    lines = [f"data.selection is {data.selection}"]
    places = [data.selection[0]] if data.selection else []
    if grip is None:
        x, y = data.width - 2, data.height - 2
        lines.append("the click is on the felt")
    else:
        x, y = getClickPoint(trial, data, grip)
        lines.append(f"the click is on {grip}")
        places.append(grip[0])
    trial.given = "\n".join([*lines, describePlaces(data, *places)])
    theirs = copyValue(data)
    ours = copyValue(data)
    click(theirs, x, y)
    trial.answer.mousePressed(makeMouseEvent(x, y), ours)
    trial.expectState(theirs, ours)


def expectClicks(trial: GameTrial, click: Click, table: ExampleTable) -> None:
    """Click every card. Then, with each grip selected, click every place."""
    data = makeTable(trial, table)
    compareClick(trial, click, data, None)
    for place in PLACES:
        shown = len(trial.answer.getSpots(data, place)) if place[0] == "pile" else 1
        for count in range(1, max(shown, 1) + 1):
            compareClick(trial, click, data, (place, count))
    for source in PLACES:
        for count in range(1, getMostToLift(data, source) + 1):
            data.selection = (source, count)
            compareClick(trial, click, data, None)
            for target in PLACES:
                # With a bonus, a second click on a card that can move may be a double click.
                if target != source or not getLegalMoves(data, source, count):
                    compareClick(trial, click, data, (target, 1))


def checkClickTable(trial: GameTrial) -> None:
    for table in [BUSY, NO_DECK, LAST_CARDS]:
        expectClicks(trial, lambda data, x, y: trial.call("clickTable", data, x, y), table)


def checkMousePressed(trial: GameTrial) -> None:
    """Check clicks. With the drag bonus, one may only count once the button is released."""

    def click(data: Any, x: int, y: int) -> None:
        trial.call("mousePressed", makeMouseEvent(x, y), data)
        if release is not None:
            release(makeMouseEvent(x, y), data)

    release = trial.getStart().settings.get("mouseReleaseFn")
    expectClicks(trial, click, BUSY)
    data = makeTable(trial, WON)
    trial.given = "the game is won, and the click is on a foundation"
    click(data, *getClickPoint(trial, data, (("foundation", 0), 1)))
    trial.expectField(data, "selection", None)


FUNCTION_CHECKS: dict[str, FunctionCheck] = {
    "playSolitaire": checkPlay,
    "loadPictures": checkLoadPictures,
    "startGame": checkStartGame,
    "init": checkInit,
    "keyPressed": checkKeyPressed,
    "tryMove": checkTryMove,
    "clickTable": checkClickTable,
    "mousePressed": checkMousePressed,
}
