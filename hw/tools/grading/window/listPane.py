"""A list to choose from, which narrows as the grader types."""

import tkinter
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from hw.tools.grading.window import look


class Choice(NamedTuple):
    label: str
    action: Callable[[], object]
    color: str = look.TEXT


class ListPane(ttk.Frame):
    def __init__(self, parent: tkinter.Misc) -> None:
        super().__init__(parent)
        self.choices: list[Choice] = []
        self.shown: list[Choice] = []
        self.prompt = ttk.Label(self, style="Quiet.TLabel")
        self.prompt.pack(fill="x", pady=(4, 2))
        self.typed = tkinter.StringVar(self)
        self.entry = tkinter.Entry(self, look.INPUT_COLORS, textvariable=self.typed)
        self.entry.pack(fill="x", pady=(0, 4), ipady=2)
        self.list = tkinter.Listbox(self, look.TEXT_COLORS, activestyle="none", takefocus=False)
        self.list.configure(exportselection=False)
        look.addScrollbar(self.list)
        self.typed.trace_add("write", lambda *_: self.narrow())
        look.bindKeys(self.entry, "Return KP_Enter", self.choose)
        look.bindKeys(self.list, "ButtonRelease-1", self.choose)
        for key, rows in [("Up", -1), ("Down", 1), ("Prior", -10), ("Next", 10)]:
            look.bindKeys(self.entry, key, partial(self.move, rows))

    def offer(self, prompt: str, choices: list[Choice]) -> None:
        self.prompt.configure(text=prompt)
        self.choices = choices
        self.typed.set("")

    def narrow(self) -> None:
        """Show the choices that have every word that has been typed."""
        words = self.typed.get().casefold().split()
        self.shown = [c for c in self.choices if all(word in c.label.casefold() for word in words)]
        self.list.delete(0, "end")
        self.list.insert(0, *[f" {choice.label}" for choice in self.shown])
        for index, choice in enumerate(self.shown):
            self.list.itemconfigure(index, foreground=choice.color, selectforeground=choice.color)
        self.move(0)

    def getIndex(self) -> int:
        selection: tuple[int, ...] = self.list.curselection()  # type: ignore[no-untyped-call]
        return selection[0] if selection else 0

    def move(self, rows: int) -> None:
        index = max(min(self.getIndex() + rows, len(self.shown) - 1), 0)
        self.list.selection_clear(0, "end")
        self.list.selection_set(index)
        self.list.see(index)

    def choose(self) -> None:
        if self.shown:
            self.shown[self.getIndex()].action()
