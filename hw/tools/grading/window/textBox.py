"""A box of text that can be read and scrolled, but not changed."""

import tkinter
from tkinter import ttk

MARKED = "marked"  # the tag of text that stands out


class TextBox(ttk.Frame):
    def __init__(self, parent: tkinter.Misc, font: str) -> None:
        super().__init__(parent)
        self.text = tkinter.Text(self, width=1, height=1, wrap="word", font=font, state="disabled")
        self.text.configure(background="white", foreground="black", padx=4, takefocus=False)
        self.text.tag_configure(MARKED, background="#ffe9a8")
        bar = ttk.Scrollbar(self, command=self.text.yview, takefocus=False)
        self.text.configure(yscrollcommand=bar.set)
        bar.pack(side="right", fill="y")
        self.text.pack(fill="both", expand=True)

    def show(self, lines: list[tuple[str, bool]]) -> None:
        """Show these lines. Each has its words, and whether they stand out."""
        self.text.configure(state="normal")
        self.text.delete("1.0", "end")
        for words, isMarked in lines:
            self.text.insert("end", f"{words}\n", MARKED if isMarked else "")
        self.text.configure(state="disabled")
