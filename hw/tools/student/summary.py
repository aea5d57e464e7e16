"""Prints all that try has found, and says where the student stands."""

from dataclasses import dataclass, field

from hw.tools.student.feedback import Feedback, Outcome, printSection, wrap
from hw.tools.student.progress import Progress

# The exit statuses
PASSED = 0
FAILED = 1
UNFINISHED = 2


@dataclass
class Review:
    """All that try has found about one file."""

    progress: Progress | None = None  # None for a file that wasn't made from a starter
    file: list[Feedback] = field(default_factory=list)
    functions: list[Feedback] = field(default_factory=list)
    tests: list[Feedback] = field(default_factory=list)
    game: list[Feedback] = field(default_factory=list)
    style: list[Feedback] = field(default_factory=list)
    handIn: list[Feedback] = field(default_factory=list)
    notDone: list[str] = field(default_factory=list)  # functions and tests that keep a step open
    doubt: str = ""  # why the work can't be called finished, even if nothing fails

    def listSections(self) -> dict[str, list[Feedback]]:
        return {
            "Your file": self.file,
            "Your functions": self.functions,
            "Your tests": self.tests,
            "Your game": self.game,
            "Your style": self.style,
            "Before you hand in": self.handIn,
        }

    def listWith(self, outcome: Outcome) -> list[Feedback]:
        sections = self.listSections().values()
        return [verdict for some in sections for verdict in some if verdict.outcome == outcome]

    def getStatus(self) -> int:
        if self.listWith(Outcome.FAIL):
            return FAILED
        isUnwritten = self.progress is not None and self.progress.unwritten
        return UNFINISHED if isUnwritten or self.doubt else PASSED


def describeDoneSteps(progress: Progress, notDone: list[str]) -> str:
    steps = [str(step) for step in progress.listDoneSteps(notDone)]
    if len(steps) == len(progress.tutorial.steps):
        return f"All {len(steps)} steps are written."
    if len(steps) > 1:
        return f"Steps {', '.join(steps[:-1])} and {steps[-1]} are done."
    return f"Step {steps[0]} is done." if steps else "No step is done yet."


def describePlace(progress: Progress | None, name: str, line: int) -> str:
    """Write a name with its step and its line, as far as it has those."""
    step = progress.tutorial.findStep(name) if progress else None
    parts = [f"step {step}"] if step else []
    if line:
        parts.append(f"line {line}")
    return f"{name} ({', '.join(parts)})" if parts else name


def describeNext(review: Review) -> str:
    """Say the one thing to do next."""
    progress = review.progress
    failures = review.listWith(Outcome.FAIL)
    if failures:
        first = failures[0]
        if first in review.functions or first in review.tests:
            return f"Next: fix {describePlace(progress, first.name, first.line)}."
        return "Next: fix the first FAIL above."
    if progress and progress.unwritten:
        name = progress.unwritten[0]
        where = progress.tutorial.describeStep(progress.tutorial.findStep(name))
        return (
            f"Next: write {describePlace(None, name, progress.lines.get(name, 0))}. Read {where}."
        )
    if review.doubt:
        return "Nothing failed, but your work can't be called finished."
    if review.listWith(Outcome.UNSURE):
        return "Nothing failed. Before you hand in, look at each ? above."
    return "Nothing failed. Your work is finished."


def printReview(review: Review) -> None:
    for title, verdicts in review.listSections().items():
        printSection(title, verdicts)
    sentences = [review.doubt, describeNext(review)]
    if review.progress:
        sentences.insert(0, describeDoneSteps(review.progress, review.notDone))
    print(*wrap("", " ".join(filter(None, sentences))), sep="\n")
