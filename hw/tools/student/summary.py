"""Prints all that try has found. The last five lines say what to do next."""

import re
import textwrap
from dataclasses import dataclass, field
from pathlib import Path

from hw.tools.student.feedback import WIDTH, Feedback, Outcome, printSection, wrap
from hw.tools.student.ourFiles import keepFile
from hw.tools.student.progress import Progress
from hw.tools.student.tutorials.pages import findPage, showPath
from hw.tools.student.tutorials.steps import Tutorial

# The exit statuses
PASSED = 0
FAILED = 1
UNFINISHED = 2
LAST_LINES = 5  # Thonny shows little more


@dataclass
class Review:
    """All that try has found about one file."""

    path: Path
    tutorial: Tutorial | None = None
    progress: Progress | None = None  # None for a file that wasn't made from a starter
    file: list[Feedback] = field(default_factory=list)
    functions: list[Feedback] = field(default_factory=list)
    tests: list[Feedback] = field(default_factory=list)
    game: list[Feedback] = field(default_factory=list)
    style: list[Feedback] = field(default_factory=list)
    handIn: list[Feedback] = field(default_factory=list)
    limits: list[Feedback] = field(default_factory=list)  # what confinement kept from it
    notDone: list[str] = field(default_factory=list)  # functions and tests that keep a step open
    notChecked: list[str] = field(default_factory=list)
    doesCrash: bool = False  # when the file is run
    doubt: str = ""  # why the work can't be called finished, even if nothing fails

    def listSections(self) -> dict[str, list[Feedback]]:
        return {
            "Your file": self.file,
            "Your functions": self.functions,
            "Your tests": self.tests,
            "Your game": self.game,
            "While it was checked": self.limits,
            "Your style": self.style,
            "Before you hand in": self.handIn,
        }

    def listWith(self, outcome: Outcome) -> list[Feedback]:
        sections = self.listSections().values()
        return [feedback for some in sections for feedback in some if feedback.outcome == outcome]

    def getStatus(self) -> int:
        if self.listWith(Outcome.FAIL):
            return FAILED
        isUnwritten = self.progress is not None and self.progress.unwritten
        return UNFINISHED if isUnwritten or self.doubt or self.listWith(Outcome.TODO) else PASSED

    def findNext(self) -> Feedback | None:
        """Find the one thing to see to next."""
        toWrite = []
        if self.progress and self.progress.unwritten:
            name = self.progress.unwritten[0]
            step = self.progress.tutorial.findStep(name)
            toWrite = [Feedback(Outcome.TODO, name, self.progress.lines.get(name, 0), step=step)]
        todos = self.listWith(Outcome.TODO)
        tests = [each for each in todos if each.name in self.notDone]
        return next(iter(self.listWith(Outcome.FAIL) + tests + toWrite + todos), None)


def describeDoneSteps(progress: Progress, notDone: list[str]) -> str:
    steps = [str(step) for step in progress.listDoneSteps(notDone)]
    if len(steps) == len(progress.tutorial.steps):
        return f"All {len(steps)} steps are written."
    done = "written" if progress.marked else "done"  # some of them may not have been checked
    if len(steps) > 1:
        return f"Steps {', '.join(steps[:-1])} and {steps[-1]} are {done}."
    return f"Step {steps[0]} is {done}." if steps else "No step is done yet."


def describeNext(review: Review) -> str:
    """Say in one sentence what to do next."""
    first = review.findNext()
    if first is None and review.doubt:
        return "Nothing failed, but your work can't be called finished."
    if first is None and review.listWith(Outcome.UNSURE):
        return "Nothing failed. Before you hand in, look at each ? above."
    if first is None:
        return "Nothing failed. Your work is finished."
    verb = "fix" if first.outcome == Outcome.FAIL else "see to"
    if first not in review.listWith(first.outcome):
        verb = "write"
    name = "your game" if first in review.game else first.name
    name = "your style" if first in review.style else name
    parts = [f"step {first.step}"] if first.step else []
    if first.line:
        parts.append(f"line {first.line}")
    return f"Next: {verb} {name} ({', '.join(parts)})." if parts else f"Next: {verb} {name}."


def describeClue(first: Feedback, room: int) -> list[str]:
    """Say in a few lines what is wrong: by a note that names a line, or else by the example."""
    note, got = (text.partition("\n")[0] for text in [first.note, first.got])
    paragraphs = [note or got]
    if got and not re.search(r"[Ll]ine \d|never calls", note) and first.outcome == Outcome.FAIL:
        example = [f"Expected: {first.expected}", f"Got: {got}"]
        paragraphs = [got] if first.expected in ("", "no error") else example[:room]
    wrapper = textwrap.TextWrapper(WIDTH, max_lines=room // len(paragraphs), placeholder=" ...")
    return [line for paragraph in paragraphs for line in wrapper.wrap(paragraph)]


def listHelps(review: Review, first: Feedback | None) -> list[str]:
    """Save the example and the picture of a mistake, and say where those and its step are."""
    if review.tutorial is None:
        return []
    folder = review.path.parent
    lines = []
    if first and first.step:
        page = showPath(findPage(review.tutorial.page, folder), folder)
        lines.append(
            f'Read step {first.step}, "{review.tutorial.steps[first.step - 1].title}", in {page}'
        )
    for words, name, text in [
        ("See what you drew, beside what was expected, in", "Picture.svg", first and first.picture),
        ("To watch it go wrong, use your debugger on", "Example.py", first and first.example),
    ]:
        if path := keepFile(folder / f"{review.tutorial.name}{name}", text or ""):
            lines.append(f"{words} {showPath(path, folder)}")
    return lines


def printDetails(review: Review) -> None:
    for title, entries in review.listSections().items():
        printSection(title, entries)


def printEnding(review: Review) -> None:
    """Say where the student stands, and what to do next."""
    first = review.findNext()
    helps = listHelps(review, first)
    standing = [describeDoneSteps(review.progress, review.notDone)] if review.progress else []
    if review.doesCrash:
        standing = ["Your file crashes when you run it, so no step is done until you fix that."]
    standing.append(review.doubt)
    if review.notChecked and not review.listWith(Outcome.FAIL):
        standing.append(f"Not checked: {'; '.join(review.notChecked)}.")
    lines = [*wrap("", " ".join(filter(None, standing))), describeNext(review)]
    if first:
        lines += describeClue(first, room=LAST_LINES - 1 - len(helps))
    print(*lines, *helps, sep="\n")
