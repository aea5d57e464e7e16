"""The Records and Settings screens: their words, buttons and drawing."""

from tkinter import Canvas, Event
from typing import NamedTuple

from hw.common.boxes import Box, Point, getCenter, isInBox
from hw.common.buttons import Button, Choice, centerButtons, layOutButtons, onIf
from hw.common.fields import Window
from hw.common.keys import Binding
from hw.common.look import drawBox, drawDialog, drawText, getFont
from hw.tools.keeping.store import Contents

TOP, WIDTH, PADDING, TITLE_HEIGHT, ROW_HEIGHT, FOOT_HEIGHT = (90, 560, 30, 84, 28, 66)
COLUMNS = (0, 360, 500)  # where a name starts, and where two figures end
SWITCHES = [
    ("playSafeCards", "1", "Safe cards go to the foundations"),
    ("fourColors", "2", "Four-color deck"),
    ("speed", "3", "AI Mode's speed"),
    ("winnableOnly", "4", "Winnable deals only"),
]
SWITCH_HEIGHT = 48
ASKING = ["Every record of every game will be lost.", "This can't be undone."]

Row = tuple[object, ...]  # a heading's name is in capitals


class Screen(NamedTuple):
    name: str  # "records", "clear", "settings", or none
    data: Window
    records: Contents
    settings: Contents


def listRecords(records: Contents) -> list[Row]:
    from hw.solitaire.words import formatTime

    solitaire = records["solitaire"]
    wins = [solitaire["alone"], solitaire["helped"]]
    modes = [records["tetris"]["tutorial"], records["tetris"]["bonus"]]
    times = [formatTime(w["bestSeconds"]) if w["wins"] else "-" for w in wins]
    games, won = solitaire["games"], sum(w["wins"] for w in wins)
    share = f"{won / games:.0%}" if games else "-"
    return [
        ("SOLITAIRE",),
        ("Games played", games),
        ("Games won", won, share),
        ("OF THOSE", "By yourself", "Helped"),
        ("Wins", *[w["wins"] for w in wins]),
        ("Best time", *times),
        ("Fewest moves", *[w["fewestMoves"] or "-" for w in wins]),
        ("Wins in a row", solitaire["streak"]),
        ("Most wins in a row", solitaire["bestStreak"]),
        (),
        ("TETRIS", "Tutorial", "Bonus mode"),
        ("Best score", *[mode["score"] for mode in modes]),
        ("Most rows", *[mode["rows"] for mode in modes]),
        (),
        ("IDIOT'S DELIGHT",),
        ("Most cards cleared", records["idiotsDelight"]["cleared"]),
    ]


def getPanel(screen: Screen) -> Box:
    height = {
        "records": ROW_HEIGHT * len(listRecords(screen.records)),
        "clear": ROW_HEIGHT * len(ASKING),
        "settings": SWITCH_HEIGHT * len(SWITCHES),
    }[screen.name]
    left = (screen.data.width - WIDTH) / 2
    return left, TOP, left + WIDTH, TOP + TITLE_HEIGHT + height + FOOT_HEIGHT


def isOnPanel(screen: Screen, event: Event) -> bool:
    return isInBox(event.x, event.y, getPanel(screen))


def layOutFromRight(data: Window, choices: list[Choice]) -> list[Button]:
    """In the toolbar, ending beside the help button."""
    helpRoom, top = 38, 5
    rights = [box[2] for *_, box in layOutButtons(choices, 0, top)]
    return layOutButtons(choices, data.width - helpRoom - max(rights, default=0), top)


def getKeys(screen: str) -> list[Binding]:
    keys = [("escape return", "close", "")] if screen else []
    if screen == "settings":
        keys += [(key, name, "") for name, key, _ in SWITCHES]
    if screen == "records":
        keys.append(("delete", "clear", ""))
    if screen == "clear":
        keys.append(("y", "reallyClear", ""))
    return keys


def getButtons(screen: Screen) -> list[Button]:
    if not screen.name:
        return []
    left, _, right, bottom = getPanel(screen)
    choices = {
        "records": [("clear", "Clear...", "normal"), ("close", "Close", "main")],
        "clear": [("reallyClear", "Yes, clear them", "normal"), ("close", "Keep them", "main")],
        "settings": [("close", "Close", "main")],
    }[screen.name]
    buttons = centerButtons(choices, (left + right) / 2, bottom - 56)
    for row, (name, _, _) in enumerate(SWITCHES * (screen.name == "settings")):
        value = screen.settings[name]
        label = str({True: "on", False: "off"}.get(value, value))
        y = TOP + TITLE_HEIGHT + row * SWITCH_HEIGHT + 8
        box = (right - PADDING - 96, y - 16, right - PADDING, y + 16)
        buttons.append((name, label, onIf(value is True), box))
    return buttons


def drawScreen(canvas: Canvas, screen: Screen) -> None:
    data, box = screen.data, getPanel(screen)
    left = box[0] + PADDING
    title, rows, height = ("Records", listRecords(screen.records), ROW_HEIGHT)
    if screen.name == "clear":
        title, rows = "Clear the records?", [(line,) for line in ASKING]
    elif screen.name == "settings":
        title, height = "Settings", SWITCH_HEIGHT
        rows = [(f"{key}    {words}",) for _, key, words in SWITCHES]
    drawDialog(canvas, data, box)
    font = getFont(26, "bold")
    drawText(canvas, (left, TOP + 40), title, font, data.textColor, "w")
    for index, row in enumerate(rows):
        drawRow(canvas, data, (left, TOP + TITLE_HEIGHT + 8 + index * height), row)


def drawRow(canvas: Canvas, data: Window, start: Point, row: Row) -> None:
    left, y = start
    for offset, cell in zip(COLUMNS, row):
        font, color = (data.labelFont if offset else data.textFont, data.textColor)
        if str(row[0]).isupper():
            font, color = data.smallBoldFont, data.quietColor
        text = f"{cell:,}" if isinstance(cell, int) else str(cell)
        drawText(canvas, (left + offset, y), text, font, color, "e" if offset else "w")


def drawProblem(canvas: Canvas, data: Window, problem: str) -> None:
    """In place of the status line, until the next key or click."""
    box = (0, data.toolbarBottom, data.width, data.statusBottom)
    drawBox(canvas, box, "#7a2a12")
    point = (12, getCenter(box)[1])
    drawText(canvas, point, problem, data.smallFont, data.textColor, "w")
