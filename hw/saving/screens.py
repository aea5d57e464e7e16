"""The Records, Settings and Continue screens: their words, buttons and drawing."""

from tkinter import Canvas, Event
from typing import NamedTuple

from hw.common.boxes import Box, Point, getCenter, isInBox
from hw.common.buttons import Button, Choice, centerButtons, layOutButtons, onIf
from hw.common.fields import Window
from hw.common.keys import Binding
from hw.common.look import drawBox, drawDialog, drawText, getFont
from hw.common.window import formatTime
from hw.saving.store import Contents

TOP = 90
WIDTH = 560
PADDING = 30
TITLE_HEIGHT = 84
ROW_HEIGHT = 28
SWITCH_HEIGHT = 48
GAME_HEIGHT = 38
GAME_KEYS = "1234567890"
FOOT_HEIGHT = 66
COLUMNS = (0, 360, 500)  # where a name starts, and where two figures end
# Each setting's name in the file, and its words. Their keys are 1, 2 and 3.
SWITCHES = {
    "playSafeCards": "Send safe cards to the foundations",
    "fourColors": "Four-color deck",
    "winnableOnly": "Winnable deals only",
}
CLEAR_WARNING = ["Every record of every game will be lost.", "This can't be undone."]

ScreenRow = tuple[object, ...]  # a heading's name is in capitals


class Screen(NamedTuple):
    name: str  # "records", "clear", "settings", "continue", or "" if none is open
    data: Window
    records: Contents
    settings: Contents
    game: str  # its keeper's storedName
    savedGames: list[Contents]  # that Continue offers


def listSolitaireRecords(solitaire: Contents) -> list[ScreenRow]:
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


def listRecords(screen: Screen) -> list[ScreenRow]:
    """List the rows of the Records screen, starting with the game that is open."""
    records = screen.records
    modes = [records["tetris"]["tutorial"], records["tetris"]["bonus"]]
    sections: dict[str, list[ScreenRow]] = {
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


def describeGame(game: Contents) -> ScreenRow:
    """Make a saved game's row. Its button goes in the first column."""
    return "", f"at move {len(game['moves']):,}", formatTime(game["seconds"])


def getContents(screen: Screen) -> tuple[str, list[ScreenRow], int]:
    """Return a screen's title, its rows, and the height of a row."""
    if screen.name == "records":
        records = listRecords(screen)
        room = screen.data.height - screen.data.toolbarBottom - TITLE_HEIGHT - FOOT_HEIGHT
        return "Records", records, min(ROW_HEIGHT, (room - PADDING // 2) // len(records))
    if screen.name == "continue":
        return "Continue a game", [describeGame(game) for game in screen.savedGames], GAME_HEIGHT
    if screen.name == "clear":
        return "Clear the records?", [(line,) for line in CLEAR_WARNING], ROW_HEIGHT
    rows: list[ScreenRow] = [
        (f"{key}    {words}",) for key, words in enumerate(SWITCHES.values(), 1)
    ]
    return "Settings", rows, SWITCH_HEIGHT


def getPanel(screen: Screen) -> Box:
    _, rows, rowHeight = getContents(screen)
    height = TITLE_HEIGHT + rowHeight * len(rows) + FOOT_HEIGHT
    left = (screen.data.width - WIDTH) / 2
    top = min(TOP, screen.data.height - height - PADDING // 2)
    return left, top, left + WIDTH, top + height


def isOnPanel(screen: Screen, event: Event) -> bool:
    return isInBox(event.x, event.y, getPanel(screen))


def layOutFromRight(data: Window, choices: list[Choice]) -> list[Button]:
    """Put buttons in the toolbar, ending beside the help button."""
    helpRoom = 38
    top = 5
    rights = [box[2] for *_, box in layOutButtons(choices, 0, top)]
    return layOutButtons(choices, data.width - helpRoom - max(rights, default=0), top)


def getKeys(screen: Screen) -> list[Binding]:
    keys = []
    if screen.name == "settings":
        keys = [(str(key), name, "") for key, name in enumerate(SWITCHES, 1)]
    elif screen.name == "records":
        keys = [("delete", "clear", "")]
    elif screen.name == "clear":
        keys = [("y", "reallyClear", "")]
    elif screen.name == "continue":
        for key, game in zip(["1 return", *GAME_KEYS[1:]], screen.savedGames):
            keys.append((key, f"resume {game['id']}", ""))
    return [*keys, ("escape return", "close", "")] if screen.name else []


def getButtons(screen: Screen) -> list[Button]:
    if not screen.name:
        return []
    left, top, right, bottom = getPanel(screen)
    choices = {
        "records": [("clear", "Clear...", "normal"), ("close", "Close", "main")],
        "clear": [("reallyClear", "Yes, clear them", "normal"), ("close", "Keep them", "main")],
        "settings": [("close", "Close", "main")],
        "continue": [("close", "Cancel", "normal")],
    }[screen.name]
    buttons = centerButtons(choices, (left + right) / 2, bottom - 56)
    if screen.name == "settings":
        for row, name in enumerate(SWITCHES):
            isOn = screen.settings[name]
            y = top + TITLE_HEIGHT + row * SWITCH_HEIGHT + 8
            box = (right - PADDING - 96, y - 16, right - PADDING, y + 16)
            buttons.append((name, "on" if isOn else "off", onIf(isOn), box))
    if screen.name == "continue":
        for row, (key, game) in enumerate(zip(GAME_KEYS, screen.savedGames)):
            y = top + TITLE_HEIGHT + row * GAME_HEIGHT + 8
            box = (left + PADDING, y - 16, left + PADDING + 200, y + 16)
            label = f"Deal {game['deal']}  ({key})"
            buttons.append((f"resume {game['id']}", label, "normal" if row else "main", box))
    return buttons


def drawScreen(canvas: Canvas, screen: Screen) -> None:
    data = screen.data
    box = getPanel(screen)
    left, top = box[0] + PADDING, box[1]
    title, rows, rowHeight = getContents(screen)
    drawDialog(canvas, data, box)
    drawText(canvas, (left, top + 40), title, getFont(26, "bold"), data.textColor, "w")
    for index, row in enumerate(rows):
        drawRow(canvas, data, (left, top + TITLE_HEIGHT + 8 + index * rowHeight), row)


def drawRow(canvas: Canvas, data: Window, start: Point, row: ScreenRow) -> None:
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
