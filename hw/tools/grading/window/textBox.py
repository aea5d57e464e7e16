"""A box of text that can be read and scrolled, but not changed."""

import tkinter
from functools import partial
from tkinter import ttk
from typing import Literal

from hw.tools.grading.window import look

Piece = tuple[str, str]  # some text, and the name of its color; "" for the usual one
COLORS = {
    "heading": {"foreground": look.ACCENT},
    "quiet": {"foreground": look.QUIET},
    "keyword": {"foreground": "#82b7ff"},
    "string": {"foreground": look.GOOD},
    "comment": {"foreground": "#8b97a5"},
    "number": {"foreground": "#f5a9e1"},
    "name": {"foreground": "#ffe08a"},
    "finding": {"foreground": look.ACCENT, "background": "#3d3413", "wrap": "word"},
    "error": {"foreground": "#ffc4b3", "background": "#57231a", "wrap": "word"},
    "added": {"background": "#14452b"},
    "removed": {"background": "#57231a"},
    "file": {"background": look.SELECTED},
}
SCROLL_LINES = 3


class TextBox(ttk.Frame):
    def __init__(
        self, parent: tkinter.Misc, font: str, wrap: Literal["word", "char"] = "word"
    ) -> None:
        super().__init__(parent)
        self.text = tkinter.Text(self, look.TEXT_COLORS, width=1, height=1, wrap=wrap, font=font)
        self.text.configure(state="disabled", padx=6, pady=4, takefocus=False)
        for name, options in COLORS.items():
            self.text.tag_configure(name, options)
        for key, lines in [("Up", -SCROLL_LINES), ("Down", SCROLL_LINES)]:
            look.bindKeys(self.text, key, partial(self.text.yview_scroll, lines, "units"))
        look.addScrollbar(self.text)

    def show(self, pieces: list[Piece]) -> None:
        self.text.configure(state="normal")
        self.text.delete("1.0", "end")
        self.text.insert("end", "", "", *[each for piece in pieces for each in piece])
        self.text.configure(state="disabled")
