"""The window's colors and fonts, which are those of the games, and its keys on each system."""

import sys
import tkinter
from collections.abc import Callable
from tkinter import font, ttk
from typing import Any

TOOLBAR = "#171c22"
PANEL = "#20272f"
FIELD = "#12161b"
FELT = "#0c3a25"
EDGE = "#4a5766"
TEXT = "#f4f6f8"
QUIET = "#a9b4c0"
ACCENT = "#ffcf40"
WARNING = "#ff8f70"
GOOD = "#8fdcab"
SELECTED = "#39485a"
FONT_PIXELS = {"TkDefaultFont": 13, "TkTextFont": 13, "TkSmallCaptionFont": 12, "TkFixedFont": 13}
# Control, and Alt or Command. Windows gives Num Lock the bit that others give to those.
MODIFIERS = 0x20004 if sys.platform == "win32" else 0x4C
TEXT_COLORS: dict[str, Any] = {
    "background": FIELD,
    "foreground": TEXT,
    "selectbackground": SELECTED,
    "selectforeground": TEXT,
    "borderwidth": 0,
    "highlightthickness": 0,
}
# For a box that can be typed in. Its frame lights up while it has the keyboard.
INPUT_COLORS = TEXT_COLORS | {
    "insertbackground": TEXT,
    "highlightthickness": 1,
    "highlightbackground": EDGE,
    "highlightcolor": ACCENT,
}


def isMac(widget: tkinter.Misc) -> bool:
    return str(widget.tk.call("tk", "windowingsystem")) == "aqua"


def nameKeys(widget: tkinter.Misc, words: str) -> str:
    """Put Command in place of Ctrl, on a Mac."""
    return words.replace("Ctrl-", "\N{PLACE OF INTEREST SIGN}") if isMac(widget) else words


def hasModifier(event: "tkinter.Event[Any]") -> bool:
    return bool(int(event.state) & MODIFIERS)


def bindKeys(widget: tkinter.Misc, keys: str, action: Callable[[], object]) -> None:
    """Bind some keys, with spaces between them, and keep them from the widget's own bindings."""

    def handle(_: object) -> str:
        action()
        return "break"

    for key in keys.split():
        widget.bind(f"<{key}>", handle)


def makeButton(
    parent: tkinter.Misc, label: str, action: Callable[[], object], style: str = "TButton"
) -> ttk.Button:
    text = nameKeys(parent, label)
    return ttk.Button(parent, text=text, command=action, takefocus=False, width=0, style=style)


def addScrollbar(widget: tkinter.Text | tkinter.Listbox | ttk.Treeview) -> None:
    """Fill a widget's parent with it, and with a scrollbar."""
    bar = ttk.Scrollbar(widget.master, command=widget.yview, takefocus=False)
    widget.configure(yscrollcommand=bar.set)
    bar.pack(side="right", fill="y")
    widget.pack(fill="both", expand=True)


def setLook(root: tkinter.Tk) -> None:
    """Give every color, so that the window is the same on each system, and in dark mode."""
    for name, pixels in FONT_PIXELS.items():
        font.nametofont(name, root).configure(size=-pixels)
    family = font.nametofont("TkDefaultFont", root).actual("family")
    root.configure(background=PANEL)
    style = ttk.Style(root)
    style.theme_use("clam")
    edges = dict.fromkeys(["bordercolor", "lightcolor", "darkcolor", "troughcolor"], PANEL)
    style.configure(".", background=PANEL, foreground=TEXT, **edges)
    style.map(".", background=[], foreground=[])
    for name, faces, label in [
        ("TButton", ["#303a46", "#435061", "#0e1216"], "#e3e8ee"),
        ("TMenubutton", ["#303a46", "#435061", "#0e1216"], "#e3e8ee"),
        ("Main.TButton", [ACCENT, "#ffe080", "#d9a91c"], TOOLBAR),
    ]:
        face, hovered, pressed = faces
        style.configure(name, background=face, foreground=label, arrowcolor=label, relief="flat")
        style.configure(name, padding=(7, 3), font="TkSmallCaptionFont", width=0)
        style.map(name, background=[("pressed", pressed), ("active", hovered)], relief=[])
    for name, color in [("Bar", TOOLBAR), ("Felt", FELT)]:
        style.configure(f"{name}.TFrame", background=color)
        style.configure(f"{name}.TLabel", background=color, font="TkSmallCaptionFont")
    style.configure("Name.Felt.TLabel", font=(family, -15, "bold"))
    style.configure("Total.Bar.TLabel", font=(family, -20, "bold"))
    style.configure("Quiet.TLabel", foreground=QUIET, font="TkSmallCaptionFont")
    style.configure("TNotebook", borderwidth=0, padding=0)
    style.configure("TNotebook.Tab", background=PANEL, foreground=QUIET, padding=(8, 3))
    style.configure("TNotebook.Tab", font="TkSmallCaptionFont")
    chosen = {
        "background": FIELD,
        "lightcolor": FIELD,
        "foreground": ACCENT,
        "padding": (8, 3),
    }
    whenChosen: Any = {name: [("selected", value)] for name, value in chosen.items()}
    style.map("TNotebook.Tab", **whenChosen)
    style.configure("Treeview", background=FIELD, fieldbackground=FIELD, foreground=TEXT)
    style.configure("Treeview", font="TkSmallCaptionFont", rowheight=19, borderwidth=0)
    style.map("Treeview", background=[("selected", SELECTED)], foreground=[])
    style.configure("TScrollbar", background=EDGE, troughcolor=FIELD, arrowcolor=QUIET, gripcount=0)
    style.map("TScrollbar", background=[("disabled", FIELD)])
