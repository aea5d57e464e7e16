"""What try finds, and how it is printed."""

import textwrap
from dataclasses import dataclass
from enum import Enum

WIDTH = 80


class Outcome(str, Enum):
    """How a check ended. The value is the mark that is printed."""

    PASS = "ok"
    FAIL = "FAIL"
    TODO = "TODO"  # no mistake, but it must be done before the file is handed in
    UNSURE = "?"
    REMARK = "note"  # what wasn't checked, and why


@dataclass(frozen=True)
class Feedback:
    """The result for one function, test, check or rule. Empty fields aren't printed."""

    outcome: Outcome
    name: str
    line: int = 0
    given: str = ""
    did: str = ""
    expected: str = ""
    got: str = ""
    ran: str = ""  # the student's own lines, already laid out
    boards: str = ""  # little pictures in text, already laid out
    printed: str = ""
    note: str = ""  # with the most telling paragraph first
    step: int | None = None  # of the tutorial, to read again
    example: str = ""  # a program that makes it fail
    picture: str = ""  # as SVG


def wrap(start: str, text: str) -> list[str]:
    """Wrap text after a label, with its later lines indented under the first."""
    indent = " " * len(start)
    return textwrap.wrap(
        text,
        WIDTH,
        initial_indent=start,
        subsequent_indent=indent,
        break_on_hyphens=False,
        break_long_words=False,
    )


def describeFeedback(feedback: Feedback) -> list[str]:
    """Write the lines for one entry: its mark and name, and then its details."""
    title = f"{feedback.name}, line {feedback.line}" if feedback.line else feedback.name
    lines = wrap(f"  {feedback.outcome.value:6}", title)
    for label, text in [
        ("Given:", feedback.given),
        ("Did:", feedback.did),
        ("Expected:", feedback.expected),
        ("Got:", feedback.got),
        (None, feedback.ran),
        (None, textwrap.indent(feedback.boards, " " * 8)),
        ("Printed:", feedback.printed),
        ("Note:", feedback.note),
    ]:
        if label is None:
            lines += text.splitlines()
            continue
        for paragraph in text.splitlines():
            lines += wrap(f"{'':8}{label:10}", paragraph)
            label = ""
    return lines


def printSection(title: str, entries: list[Feedback]) -> None:
    """Print some entries under a title, unless there are none. The passes share one entry."""
    if not entries:
        return
    shown = [feedback for feedback in entries if feedback.outcome != Outcome.PASS]
    passed = [feedback.name for feedback in entries if feedback.outcome == Outcome.PASS]
    if passed:
        shown.append(Feedback(Outcome.PASS, ", ".join(passed)))
    print(title)
    for feedback in shown:
        print(*describeFeedback(feedback), sep="\n")
    print()
