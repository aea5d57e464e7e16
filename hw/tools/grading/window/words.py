"""What the window says about a mark, and its list of keys."""

import statistics
import textwrap

from hw.tools.gameNames import ASSIGNMENTS
from hw.tools.grading.marking.decisions import (
    Adjustment,
    Comment,
    Decision,
    Finish,
    RowDecision,
    TotalDecision,
)
from hw.tools.grading.marking.feedback import explain, findCause
from hw.tools.grading.marking.mark import Mark
from hw.tools.grading.marking.rubric import BY_EYE, Part, writePoints
from hw.tools.grading.marking.sheetRows import Entry
from hw.tools.grading.reports.results import Result
from hw.tools.grading.window.textBox import Piece

Line = Entry | Adjustment | Part  # of a mark: a total from a sheet, an adjustment, or a row
LONGEST_QUOTE = 60
KEYS = {
    "Up, Down": "Choose a row",
    "Y": "Give the row in full",
    "A number, and Enter": "Give it that many points, such as 0, 10 or 4.5",
    "+, -": "Change it by half a point",
    "A, B, Z": "Give the rest in full; the bonuses in full; both nothing",
    "L": "Add an adjustment, such as a late penalty",
    "Y or 0": "Keep or drop an adjustment, or a total from a sheet",
    "C, Ctrl-D": "Carry over an earlier version's mark; see what changed",
    "Tab, Ctrl-E": "Write a comment; use an earlier one",
    "Enter, Ctrl-S": "Finish this one, and go to the next",
    "Ctrl-Z, Ctrl-Y": "Undo; redo",
    "Ctrl-P, Ctrl-N": "Previous; next",
    "Ctrl-J": "Find a student, or all who failed one check",
    "Ctrl-K, P": "See the code; see the row's pictures",
    "G": "Open the game at the position of the row's fail",
    "Ctrl-R, F1 to F4": "Restart the game; open a Tetris scene",
    "Esc": "Go back to the rubric",
    "Ctrl-Q": "Quit. Every decision is saved as you make it.",
}


def nameHandIn(result: Result) -> str:
    version = result.version
    who = f"{result.name} ({version.student})" if result.name else version.student
    return f"{who}: {version.game.title()} ({ASSIGNMENTS[version.game]})"


def describeFile(result: Result) -> str:
    version = result.version
    number = f", version {version.number}" if version.system == "autolab" else ""
    remarks = [remark for remark in result.findings.remarks if remark != "Late."]
    return " ".join([f"{'LATE. ' if result.late else ''}{version.file}{number}.", *remarks])


def describeState(mark: Mark, earlier: Mark | None) -> str:
    """Say whether a mark is finished, or else why it isn't."""
    if mark.isFinished():
        return f"Finished {f'by {mark.finishStep.grader}' if mark.finishStep else 'in a sheet'}."
    if earlier and not mark.finish:
        quotes = [f', "{textwrap.shorten(c, LONGEST_QUOTE)}"' for c in earlier.listComments()[:1]]
        total = writePoints(earlier.getTotal())
        total += "" if earlier.finish or earlier.typed else " so far"
        advice = "" if mark.isBegun() else " C carries that over."
        return f"Handed in again. Before: {total}{''.join(quotes)}.{advice}"
    if mark.finish or mark.typed:
        return f"Unfinished: {'; '.join(mark.reasons)}."
    return "Begun, but not finished." if mark.isBegun() else "Not marked yet."


def describeClass(marks: list[Mark], everyone: list[Mark], game: str) -> str:
    """Say how many of some marks are left, and the whole class's mean and median in one game."""
    totals = [m.getTotal() for m in everyone if m.isFinished() and m.result.version.game == game]
    left = f"{sum(not mark.isFinished() for mark in marks)} of {len(marks)} left"
    if not totals:
        return left
    mean = round(statistics.fmean(totals), 1)
    median = round(statistics.median(totals), 2)
    return f"{left}\nMean {mean:g}, median {median:g}"


def describeLine(mark: Mark, line: Line) -> tuple[str, str, str, str]:
    """Return a line's points, where those come from, its words, and the name of its color."""
    if isinstance(line, Entry):
        color = "waiting" if mark.doubtTyped() else "full"
        return f"{line.points:g}", "total", f"Typed in {line.place}, in place of the rows", color
    if isinstance(line, Adjustment):
        color = "waiting" if line.isWaiting else "lost" if line.points < 0 else "full"
        return f"{line.points:+g}", "adjusted", line.reason, color
    points = mark.points.get(line.name)
    verdict = mark.getVerdict(line)
    source = verdict.value if verdict else "bonus" if line.isBonus() else "by eye"
    if verdict and points not in (None, mark.getSuggested(line)):
        source = "by hand"
    count = f" (findings: {mark.result.findings.countStyle()})" if line.isStyle() else ""
    color = "waiting" if points is None else "full" if points == line.most else "lost"
    given = f"{'?' if points is None else writePoints(points)} of {line.most:g}"
    return given, source, line.words + count, "idle" if mark.typed else color


def describeOffers(hasPictures: bool, hasOpening: bool) -> str:
    """Name the keys that show a fail. One such as a syntax error has nothing to show."""
    offers = ["P shows its pictures."] if hasPictures else []
    offers += ["G opens the game there."] if hasOpening else []
    return " ".join(offers)


def listEvidence(mark: Mark, line: Line, shownCheck: str | None, offers: str) -> list[Piece]:
    """List all that helps to decide a line. `offers` comes before the steps of a fail."""
    findings = mark.result.findings
    _, _, heading, _ = describeLine(mark, line)
    if isinstance(line, Entry):
        doubt = mark.doubtTyped()
        lines = [doubt and f"Look again: {doubt}.", *line.comments]
        lines.append("Y keeps it. 0 drops it and its comment, so that the rows count.")
    elif isinstance(line, Adjustment):
        lines = ["Look again: it was given to a version with other verdicts. Y keeps it."]
        lines = [*(lines if line.isWaiting else []), "0 removes it."]
    else:
        heading += f" ({line.name})" if mark.getVerdict(line) else ""
        steps = [f"{n}. {s}" for n, s in enumerate(findings.steps.get(shownCheck or "", []), 1)]
        wait = mark.describeWait(line)
        lines = [wait and f"Look again: {wait}.", findings.notes.get(line.name, "")]
        lines += [offers, *steps] if steps else []
        lines += findings.style if line.isStyle() else []
        if mark.points.get(line.name, line.most) < line.most and not line.isBonus():
            [why, *_] = explain(mark, findCause(mark, line))
            lines += [] if steps or why in lines else [f"The student reads: {why}"]
    notes = [f"From a sheet, also sent: {c}" for c in mark.sheetComments if c not in lines]
    pieces = [(f"{heading}\n", "heading"), *[(f"{each}\n", "") for each in lines if each]]
    return pieces + [(f"{each}\n", "quiet") for each in notes + findings.remarks]


def explainHeldBack(mark: Mark, part: Part) -> str:
    """Say why a row can't be given in full along with the rest, or return "" if it can."""
    if crash := mark.findCrash(part):
        return f'It stopped or crashed. If it works for you, first give "{crash}" in full with Y.'
    if part.isStyle() and mark.result.findings.style:
        return "Look at the style findings first."
    return f"Look again: {mark.describeWait(part)}." if mark.describeWait(part) else ""


def describeDecision(decision: Decision) -> str:
    match decision:
        case RowDecision(row, given, most):
            points = writePoints(decision.getPoints(most) or 0) if most else given
            return f'{points} of {most:g} for "{row.removeprefix(BY_EYE).strip()}"'
        case Adjustment(reason, change):
            return f'{change:+g} for "{reason}"' if change else f'nothing for "{reason}"'
        case Comment():
            return "the comment"
        case TotalDecision(_, isKept):
            return f"{'keeping' if isKept else 'dropping'} the typed total"
        case Finish():
            return "finishing it"
    return "an undo"


def describeDecisions(decisions: list[Decision]) -> str:
    if len(decisions) > 2:
        return f"{describeDecision(decisions[0])}, and {len(decisions) - 1} more"
    return " and ".join(map(describeDecision, decisions))
