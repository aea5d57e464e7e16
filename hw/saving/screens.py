"""The Records and Settings screens: their words, buttons and drawing."""

from tkinter import Canvas, Event
from typing import NamedTuple

from hw.common.boxes import Box, Point, getCenter, isInBox
from hw.common.buttons import Button, Choice, centerButtons, layOutButtons, onIf
from hw.common.fields import Window
from hw.common.keys import Binding
from hw.common.look import drawBox, drawDialog, drawText, getFont
from hw.saving.store import Contents

TOP = 90
WIDTH = 560
PADDING = 30
TITLE_HEIGHT = 84
ROW_HEIGHT = 28
SWITCH_HEIGHT = 48
FOOT_HEIGHT = 66
COLUMNS = (0, 360, 500)  # where a name starts, and where two figures end
# Each setting's name in the file, and its words. Their keys are 1, 2 and 3.
SWITCHES = {
    "playSafeCards": "Send safe cards to the foundations",
    "fourColors": "Four-color deck",
    "winnableOnly": "Winnable deals only",
}
CLEAR_WARNING = ["Every record of every game will be lost.", "This can't be undone."]

Row = tuple[object, ...]  # a heading's name is in capitals


class Screen(NamedTuple):
    name: str  # "records", "clear", "settings", or "" if none is open
    data: Window
    records: Contents
    settings: Contents
    game: str  # its keeper's storedName


def listSolitaireRecords(solitaire: Contents) -> list[Row]:
    from hw.solitaire.words import formatTime

    kinds = [solitaire["alone"], solitaire["helped"]]
    times = [formatTime(kind["bestSeconds"]) if kind["wins"] else "-" for kind in kinds]
    games = solitaire["games"]
    won = sum(kind["wins"] for kind in kinds)
    return [
        ("SOLITAIRE",),
        ("Games played", games),
        ("Games won", won, f"{won / games:.0%}" if games else "-"),
        ("YOUR WINS", "By yourself", "With help"),
        ("Wins", *[kind["wins"] for kind in kinds]),
        ("Best time", *times),
        ("Fewest moves", *[kind["fewestMoves"] or "-" for kind in kinds]),
        ("Wins in a row", solitaire["streak"]),
        ("Most wins in a row", solitaire["bestStreak"]),
    ]


def listRecords(screen: Screen) -> list[Row]:
    """List the rows of the Records screen, starting with the game that is open."""
    records = screen.records
    modes = [records["tetris"]["tutorial"], records["tetris"]["bonus"]]
    sections: dict[str, list[Row]] = {
        "Klondike Solitaire": listSolitaireRecords(records["solitaire"]),
        "Tetris": [
            ("TETRIS", "Tutorial", "Bonus mode"),
            ("Best score", *[mode["score"] for mode in modes]),
            ("Most rows", *[mode["rows"] for mode in modes]),
        ],
        "Idiot's Delight": [
            ("IDIOT'S DELIGHT",),
            ("Most cards cleared", records["idiotsDelight"]["cleared"]),
        ],
    }
    rows = sections.pop(screen.game)
    for section in sections.values():
        rows += [(), *section]
    return rows


def getContents(screen: Screen) -> tuple[str, list[Row], int]:
    """Return a screen's title, its rows, and the height of a row."""
    if screen.name == "records":
        return "Records", listRecords(screen), ROW_HEIGHT
    if screen.name == "clear":
        return "Clear the records?", [(line,) for line in CLEAR_WARNING], ROW_HEIGHT
    rows: list[Row] = [(f"{key}    {words}",) for key, words in enumerate(SWITCHES.values(), 1)]
    return "Settings", rows, SWITCH_HEIGHT


def getPanel(screen: Screen) -> Box:
    _, rows, rowHeight = getContents(screen)
    height = rowHeight * len(rows)
    left = (screen.data.width - WIDTH) / 2
    return left, TOP, left + WIDTH, TOP + TITLE_HEIGHT + height + FOOT_HEIGHT


def isOnPanel(screen: Screen, event: Event) -> bool:
    return isInBox(event.x, event.y, getPanel(screen))


def layOutFromRight(data: Window, choices: list[Choice]) -> list[Button]:
    """Put buttons in the toolbar, ending beside the help button."""
    helpRoom = 38
    top = 5
    rights = [box[2] for *_, box in layOutButtons(choices, 0, top)]
    return layOutButtons(choices, data.width - helpRoom - max(rights, default=0), top)


def getKeys(screen: str) -> list[Binding]:
    keys = [("escape return", "close", "")] if screen else []
    if screen == "settings":
        keys += [(str(key), name, "") for key, name in enumerate(SWITCHES, 1)]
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
    if screen.name == "settings":
        for row, name in enumerate(SWITCHES):
            isOn = screen.settings[name]
            y = TOP + TITLE_HEIGHT + row * SWITCH_HEIGHT + 8
            box = (right - PADDING - 96, y - 16, right - PADDING, y + 16)
            buttons.append((name, "on" if isOn else "off", onIf(isOn), box))
    return buttons


def drawScreen(canvas: Canvas, screen: Screen) -> None:
    data = screen.data
    box = getPanel(screen)
    left = box[0] + PADDING
    title, rows, rowHeight = getContents(screen)
    drawDialog(canvas, data, box)
    drawText(canvas, (left, TOP + 40), title, getFont(26, "bold"), data.textColor, "w")
    for index, row in enumerate(rows):
        drawRow(canvas, data, (left, TOP + TITLE_HEIGHT + 8 + index * rowHeight), row)


def drawRow(canvas: Canvas, data: Window, start: Point, row: Row) -> None:
    left, y = start
    for offset, cell in zip(COLUMNS, row):
        font = data.labelFont if offset else data.textFont
        color = data.textColor
        if str(row[0]).isupper():
            font = data.smallBoldFont
            color = data.quietColor
        text = f"{cell:,}" if isinstance(cell, int) else str(cell)
        drawText(canvas, (left + offset, y), text, font, color, "e" if offset else "w")


def drawProblem(canvas: Canvas, data: Window, problem: str) -> None:
    """Show a problem with a file, in place of the status line."""
    box = (0, data.toolbarBottom, data.width, data.statusBottom)
    drawBox(canvas, box, "#7a2a12")
    point = (12, getCenter(box)[1])
    drawText(canvas, point, problem, data.smallFont, data.textColor, "w")
