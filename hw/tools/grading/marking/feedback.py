"""Writes what a student is told about their mark. It is all that they get, so it stands alone."""

import re
import textwrap
from dataclasses import dataclass, field

from hw.tools.grading.marking.mark import Mark
from hw.tools.grading.marking.rubric import Part, describePoints, writePoints
from hw.tools.judging import Verdict, layOut

INDENT = " " * 8
AFTER_CRASH = r"crashed first|get this far"  # in the note of a check that a crash or a hang hid
OVERRULED_PASS = "Your grader found a fault here that our automatic checks missed."
BY_GRADER = "Your grader judged this, and didn't give it in full."
ALSO = "Because of this, you also lost:"
BY_EYE = "With no game to look at, your grader also took off:"
TYPED_LOSS = "Your grader took these off."
TYPED_GAIN = "Your grader added these."


@dataclass
class Change:
    """Some points that were lost or gained, all for one cause."""

    title: str
    points: float = 0
    details: list[str] = field(default_factory=list)
    followers: dict[str, list[str]] = field(default_factory=dict)  # other rows, under headings

    def write(self) -> str:
        sign = "+" if self.points > 0 else "" if self.points else " "
        lines = [f"{sign + writePoints(self.points):>6}  {self.title}"]
        more = [line for heading, rows in self.followers.items() for line in [heading, *rows]]
        return "\n".join([*lines, *[textwrap.indent(line, INDENT) for line in self.details + more]])


def explain(mark: Mark, part: Part) -> list[str]:
    """Say why a row wasn't given in full."""
    findings = mark.result.findings
    verdict = mark.getVerdict(part)
    note = findings.notes.get(part.name, "")
    if part.isStyle():
        return findings.style or [BY_GRADER]
    if verdict is Verdict.FAIL:
        shown = findings.causes.get(part.name, part.name)
        steps = [f"  {n}. {step}" for n, step in enumerate(findings.steps.get(shown, []), 1)]
        boards = layOut(findings.boards.get(shown, {}))
        return [f"What happened: {note}", *(steps and ["To see it:", *steps]), *boards]
    if verdict is Verdict.UNSURE and part.name in ("starts", "survives"):
        return [f"What happened when we ran it: {note}"]
    if verdict is Verdict.UNSURE and re.search(AFTER_CRASH, note):
        return [BY_GRADER, f"What happened when we ran it: {findings.notes.get('survives', note)}"]
    return [OVERRULED_PASS if verdict is Verdict.PASS else BY_GRADER]


def findCause(mark: Mark, part: Part) -> Part:
    """Find the row whose fault cost this one its points. Usually that is this very row."""
    findings = mark.result.findings
    notes = findings.notes
    cause = findings.causes.get(part.name) or mark.findCrash(part)
    if cause == "survives" and not re.search(AFTER_CRASH, notes.get(part.name, "")):
        cause = None
    if part.name == "survives" and notes.get("survives", "") == notes.get("starts"):
        cause = "starts"  # it hangs as it starts
    cause = None if mark.isOverruled(cause) else cause
    return next((each for each in mark.parts if each.name == cause), part)


def listLosses(mark: Mark) -> dict[Part, float]:
    """List the points that each row lost. A typed total takes its own from what a crash hid."""
    losses = {p: p.most - mark.points.get(p.name, p.most) for p in mark.parts if not p.isBonus()}
    unexplained = -mark.getUnexplained()
    hidden = [p for p in mark.listWaiting() if p in losses and mark.findCrash(p) == "starts"]
    if hidden and unexplained >= sum(part.most for part in hidden):
        losses |= {part: part.most for part in hidden}
    return {part: round(points, 4) for part, points in losses.items()}


def listChanges(mark: Mark) -> list[Change]:
    """List all that makes the total differ from full marks, once for each cause."""
    byCause: dict[Part, Change] = {}
    for part, lost in listLosses(mark).items():
        if lost or (not part.most and mark.getVerdict(part) is Verdict.FAIL):
            cause = findCause(mark, part)
            change = byCause.setdefault(cause, Change(cause.words, 0, explain(mark, cause)))
            change.points -= lost
            if cause != part:
                rows = change.followers.setdefault(ALSO if mark.getVerdict(part) else BY_EYE, [])
                rows.append(f"  {part.words} ({describePoints(lost)})")
    changes = list(byCause.values())
    bonuses = [part for part in mark.parts if part.isBonus() and mark.points.get(part.name)]
    changes += [Change(part.words, mark.points[part.name]) for part in bonuses]

    def findRest(total: float) -> float:
        return round(total - mark.outOf - sum(change.points for change in changes), 4)

    if (typed := mark.getTyped()) is not None and (rest := findRest(typed)):
        unrun = [p for p in mark.listWaiting() if p.name == "starts" and p not in byCause]
        details = explain(mark, unrun[0]) if unrun and rest < 0 else []
        changes.append(Change(TYPED_LOSS if rest < 0 else TYPED_GAIN, rest, details))
    changes += [Change(reason, points) for reason, points in mark.adjustments.items()]
    if rest := findRest(mark.getTotal()):
        changes.append(Change("A mark is never below 0.", rest))
    return changes


def writeFeedback(mark: Mark) -> str:
    """Write the mark, the comments, where the points went, and the style findings."""
    game = mark.result.version.game
    total = f"{game.title()}: {writePoints(mark.getTotal())} of {writePoints(mark.outOf)}"
    paragraphs = [total, *mark.listComments()]
    changes = listChanges(mark)
    if changes:
        paragraphs += ["Points lost and gained:", *[change.write() for change in changes]]
    style = mark.result.findings.style
    if style and not any(change.details == style for change in changes):
        paragraphs.append("\n  ".join(["Style:", *style]))
    return "\n\n".join(paragraphs)
