"""Writes what a student is told about their mark."""

from hw.tools.grading.marking.collecting import Mark
from hw.tools.grading.marking.rubric import Rubric, describePoints, writePoints
from hw.tools.grading.reports.results import Result
from hw.tools.judging.checks import CHECKS
from hw.tools.judging.verdicts import Verdict


def describeFail(result: Result, check: str, mark: Mark, rubric: Rubric) -> str:
    most = rubric.getCost(result.version.game, check)
    cost = f"worth {describePoints(most)}"
    if check in mark.parts:
        cost = f"{describePoints(most - mark.parts[check])} lost"
    lines = [
        f"Failed: {check} ({cost})",
        f"Expected: {CHECKS[result.version.game][check].expected}",
        f"Happened: {result.findings.notes[check]}",
    ]
    if steps := result.findings.steps.get(check):
        lines += ["To see it:", *[f"  {number}. {step}" for number, step in enumerate(steps, 1)]]
    return "\n".join(lines)


def listChanges(result: Result, mark: Mark, rubric: Rubric) -> list[str]:
    """List every point that was lost or gained, and each fail that the grader overruled."""
    game = result.version.game
    lines = []
    expected = rubric.getTotal(game)
    for part in rubric.listRows(game):
        full = 0 if part.isBonus() else part.most
        change = mark.parts.get(part.name, full) - full
        expected += change
        verdict = result.findings.checks.get(part.name)
        if change and verdict is Verdict.PASS:
            lines.append(f"{change:+g}  {part.words} (Your grader found a fault here.)")
        elif change:
            lines.append(f"{change:+g}  {part.words}")
        elif verdict is Verdict.FAIL and part.most:
            lines.append(f" 0  {part.words} (It failed our check, but your grader overruled that.)")
    if rest := round(mark.points - expected, 4):  # the total was changed by hand
        lines.append(f"{rest:+g}  A change by your grader")
    return lines


def writeFeedback(result: Result, mark: Mark, rubric: Rubric) -> str:
    """Write the mark, the comment, where the points went, each fail, and the style findings."""
    game = result.version.game
    paragraphs = [
        f"{game.title()}: {writePoints(mark.points)} of {writePoints(rubric.getTotal(game))}"
    ]
    if mark.comment:
        paragraphs.append(mark.comment)
    if mark.parts and (changes := listChanges(result, mark, rubric)):
        paragraphs.append("\n  ".join(["Points lost and gained:", *changes]))
    paragraphs += [describeFail(result, check, mark, rubric) for check in mark.fails]
    if result.findings.style:
        paragraphs.append("\n  ".join(["Style:", *result.findings.style]))
    return "\n\n".join(paragraphs)
