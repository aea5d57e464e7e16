"""Shows code, and jumps from one marked place in it to the next."""

import tkinter
from functools import partial
from tkinter import font, ttk

from hw.tools.grading.window import look
from hw.tools.grading.window.textBox import Piece, TextBox

COLUMNS = 86  # the course's 80, and a line's number
MARGINS = 52  # pixels, with the scrollbar
LINES_ABOVE = 8


class CodePane(ttk.Frame):
    def __init__(self, parent: tkinter.Misc, placeName: str) -> None:
        """`placeName` says what its marked places are, such as "finding"."""
        super().__init__(parent)
        self.box = TextBox(self, "TkFixedFont", wrap="char")
        self.text = self.box.text
        self.lastPlace = "1.0"  # the one that was last jumped to
        buttons = ttk.Frame(self)
        buttons.pack(side="bottom", fill="x", pady=(4, 0))
        for label, keys, action in [
            (f"Next {placeName} (Right)", "Right", partial(self.jump, ["error", "finding"], 1)),
            ("Previous (Left)", "Left", partial(self.jump, ["error", "finding"], -1)),
            ("Next file (F)", "f F", partial(self.jump, ["file"], 1)),
        ]:
            look.makeButton(buttons, label, action).pack(side="left", padx=(0, 4))
            look.bindKeys(self.text, keys, action)
        self.box.pack(fill="both", expand=True)

    def getNeededWidth(self) -> int:
        return font.nametofont("TkFixedFont", self).measure("0" * COLUMNS) + MARGINS

    def show(self, pieces: list[Piece]) -> None:
        self.box.show(pieces)
        self.lastPlace = "1.0"

    def listPlaces(self, colors: list[str]) -> list[int]:
        """List the lines where text of these colors starts."""
        starts = [index for color in colors for index in self.text.tag_ranges(color)[::2]]
        return sorted(int(float(str(index))) for index in starts)

    def jump(self, colors: list[str], direction: int) -> None:
        """Go to the next or the previous place of these colors, round and round."""
        here = int(float(self.lastPlace))
        lines = self.listPlaces(colors)[::direction]
        if following := [line for line in lines if (line - here) * direction > 0] + lines:
            self.goTo(f"{following[0]}.0")

    def jumpToNote(self, note: str, isStyle: bool) -> None:
        """Go to a row's own error, or else to the first error or style finding."""
        own = self.text.search(note, "1.0") if note else ""
        orders = [["finding"], ["error"]] if isStyle else [["error"]]
        lines = [line for colors in orders for line in self.listPlaces(colors)]
        if own or lines:
            self.goTo(own or f"{lines[0]}.0")

    def goTo(self, place: str) -> None:
        self.lastPlace = place
        isFile = "file" in self.text.tag_names(place)
        self.text.yview(f"{place} - {0 if isFile else LINES_ABOVE} lines")
