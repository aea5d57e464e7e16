"""Writes what a student is told about their mark."""

from hw.tools.grading.marking.collecting import Mark
from hw.tools.grading.marking.rubric import Rubric, describePoints, writePoints
from hw.tools.grading.reports.results import Result
from hw.tools.judging.checks import CHECKS


def describeFail(result: Result, check: str, rubric: Rubric) -> str:
    cost = describePoints(rubric.getCost(result.version.game, check))
    lines = [
        f"Failed: {check} (worth {cost})",
        f"Expected: {CHECKS[result.version.game][check].expected}",
        f"Happened: {result.findings.notes[check]}",
    ]
    if steps := result.findings.steps.get(check):
        lines += ["To see it:", *[f"  {number}. {step}" for number, step in enumerate(steps, 1)]]
    return "\n".join(lines)


def writeFeedback(result: Result, mark: Mark, rubric: Rubric) -> str:
    """Write the mark, the grader's comment, each fail that stands, and the style findings."""
    game = result.version.game
    paragraphs = [
        f"{game.title()}: {writePoints(mark.points)} of {writePoints(rubric.getTotal(game))}"
    ]
    if mark.comment:
        paragraphs.append(mark.comment)
    paragraphs += [describeFail(result, check, rubric) for check in mark.fails]
    if result.findings.style:
        paragraphs.append("\n  ".join(["Style:", *result.findings.style]))
    return "\n\n".join(paragraphs)
