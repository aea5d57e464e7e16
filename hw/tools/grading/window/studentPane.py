"""Who this is, the list of everyone, and the buttons that start their game."""

import textwrap
import tkinter
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from hw.tools.grading.marking.collecting import Mark
from hw.tools.grading.reports.results import HandInKey, Result
from hw.tools.judging.verdicts import ASSIGNMENTS

LONGEST_ABOUT = 250  # letters; the student's page has all the remarks
LIST_HEIGHT = 30  # rows


def describeHandIn(result: Result, mark: Mark | None) -> str:
    version = result.version
    who = f"{result.name} ({version.student})" if result.name else version.student
    marked = f", marked {mark.points:g}" if mark else ""
    return f"{who}: {version.game.title()} ({ASSIGNMENTS[version.game]}){marked}"


class StudentPane(ttk.Frame):
    def __init__(
        self,
        parent: tkinter.Misc,
        width: int,
        goTo: Callable[[Result], object],
        startGame: Callable[[str], object],
    ) -> None:
        super().__init__(parent)
        self.startGame = startGame
        self.listed: list[Result] = []
        top = ttk.Frame(self)
        top.pack(fill="x")
        self.countLeft = ttk.Label(top)
        self.countLeft.pack(side="right", padx=(6, 0))
        ttk.Label(top, text="Student (Ctrl-J)").pack(side="left", padx=(0, 6))
        self.choices = ttk.Combobox(top, state="readonly", height=LIST_HEIGHT, takefocus=False)
        self.choices.pack(fill="x")
        self.choices.bind(
            "<<ComboboxSelected>>", lambda _: goTo(self.listed[self.choices.current()])
        )
        self.about = ttk.Label(self, wraplength=width)
        self.about.pack(fill="x", pady=3)
        self.buttons = ttk.Frame(self)
        self.buttons.pack(fill="x")

    def showList(self, results: list[Result], marks: dict[HandInKey, Mark], index: int) -> None:
        self.listed = results
        given = [marks.get(result.version.getKey()) for result in results]
        self.choices.configure(values=[*map(describeHandIn, results, given)])
        self.choices.current(index)
        self.choices.selection_clear()
        self.countLeft.configure(text=f"{given.count(None)} of {len(results)} left")

    def show(self, result: Result, scenes: list[str]) -> None:
        version = result.version
        number = version.number if version.system == "autolab" else version.id
        remarks = [remark for remark in result.findings.remarks if remark != "Late."]
        late = "LATE. " if result.late else ""
        about = " ".join([f"{late}{version.file}, version {number}.", *remarks])
        self.about.configure(text=textwrap.shorten(about, LONGEST_ABOUT))
        for old in self.buttons.winfo_children():
            old.destroy()
        labels = {scene: f"{scene} (F{key})" for key, scene in enumerate(scenes, 1)}
        for scene, label in ({"": "Restart (Ctrl-R)"} | labels).items():
            start = partial(self.startGame, scene)
            button = ttk.Button(self.buttons, text=label, command=start, takefocus=False, width=0)
            button.pack(side="left", fill="x", expand=bool(labels))
