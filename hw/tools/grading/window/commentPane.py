"""The comment, with a list of the earlier ones to use again."""

import textwrap
import tkinter
from collections.abc import Callable
from tkinter import ttk

LONGEST_CHOICE = 90  # letters, of an earlier comment in the list


class CommentPane(ttk.Frame):
    def __init__(self, parent: tkinter.Misc, onReuse: Callable[[], object]) -> None:
        super().__init__(parent)
        self.onReuse = onReuse
        self.comments: list[str] = []
        self.text = tkinter.Text(self, height=3, wrap="word", font="TkTextFont", undo=True)
        self.text.configure(background="white", foreground="black", insertbackground="black")
        self.text.pack(side="bottom", fill="x", pady=(2, 0))
        ttk.Label(self, text="Comment (Tab). Earlier ones (Ctrl-E)").pack(side="left", padx=(0, 6))
        self.earlier = ttk.Combobox(self, state="readonly", takefocus=False)
        self.earlier.configure(postcommand=self.fillList)
        self.earlier.pack(fill="x")
        self.earlier.bind("<<ComboboxSelected>>", lambda _: self.reuse())

    def fillList(self) -> None:
        """Fill the list as it opens. It stays as it is while other graders add comments."""
        self.offered = self.comments
        self.earlier.configure(values=[textwrap.shorten(c, LONGEST_CHOICE) for c in self.offered])

    def read(self) -> str:
        return self.text.get("1.0", "end").replace("\0", "").strip()

    def show(self, comment: str) -> None:
        self.text.replace("1.0", "end", comment)
        self.text.edit_reset()

    def reuse(self) -> None:
        if self.offered:
            self.show(f"{self.read()}\n{self.offered[self.earlier.current()]}".strip())
        self.earlier.set("")
        self.onReuse()
