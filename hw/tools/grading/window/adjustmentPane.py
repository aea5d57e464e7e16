"""The two boxes for an adjustment: its points and its reason."""

import tkinter
from collections.abc import Callable
from tkinter import ttk

from hw.tools.grading.marking.decisions import Adjustment
from hw.tools.grading.marking.tables import readPoints
from hw.tools.grading.window import look
from hw.tools.problems import UserError

SIGNS = {"-": -1, "\N{MINUS SIGN}": -1, "+": 1}


class AdjustmentPane(ttk.Frame):
    def __init__(self, parent: tkinter.Misc, onDone: Callable[[Adjustment], object]) -> None:
        super().__init__(parent)
        self.onDone = onDone
        self.points = tkinter.Entry(self, look.INPUT_COLORS, width=6)
        self.reason = tkinter.Entry(self, look.INPUT_COLORS)
        for words, entry, other in [
            ("Points to take off, such as -5, or to add, such as +2", self.points, self.reason),
            ("The reason, which the student reads (Tab)", self.reason, self.points),
        ]:
            ttk.Label(self, text=words, style="Quiet.TLabel").pack(anchor="w", pady=(12, 2))
            entry.pack(anchor="w", fill="x" if entry is self.reason else "none", ipady=2)
            look.bindKeys(entry, "Tab", other.focus_set)
            look.bindKeys(entry, "Return KP_Enter", self.finish)
        self.reason.bind("<FocusIn>", lambda _: self.reason.selection_range(0, "end"))
        look.makeButton(self, "Adjust (Enter)", self.finish, "Main.TButton").pack(
            anchor="w", pady=12
        )

    def show(self, points: float, reason: str) -> None:
        for entry, text in [(self.points, f"{points:+g}" if points else ""), (self.reason, reason)]:
            entry.delete(0, "end")
            entry.insert(0, text)
        self.points.selection_range(0, "end")

    def finish(self) -> None:
        text = self.points.get().replace(" ", "")
        size = readPoints(text[1:]) if text[:1] in SIGNS else None
        reason = " ".join(self.reason.get().split())
        if size is None:
            self.points.focus_set()
            raise UserError("Write the points with their sign: -5 takes five off, and +2 adds two.")
        if not reason:
            self.reason.focus_set()
            raise UserError("Give the reason, and then press Enter.")
        self.onDone(Adjustment(reason, SIGNS[text[0]] * size))
