"""Sorts the functions that fail their checks into mistakes, and designs that the brief allows.

A check holds a function to its docstring, but the brief only asks that the game plays by the rules.
So when a check fails, the whole program is checked again, by examples/wholeGame.py, with none of
our functions in it.
"""

from dataclasses import replace

from hw.tools.student.checker.blame import ALLOWED, Examiner
from hw.tools.student.checker.report import CheckerReport
from hw.tools.student.examples import wholeGame
from hw.tools.student.feedback import Feedback, Outcome

OWN_STORAGE = (
    "You may store the cards in your own way. But the other functions' examples store them as the"
    " docstrings do, so those functions can't be checked."
)


def makeRemark(mistake: Feedback, note: str) -> Feedback:
    return replace(mistake, outcome=Outcome.REMARK, ran="", printed="", note=note, step=None)


def sortMistakes(examiner: Examiner, report: CheckerReport) -> None:
    """Fill in the report's mistakes, remarks and departures."""
    progress = examiner.progress
    game = progress.tutorial.name
    found = [examiner.mistakes[name] for name in progress.written if name in examiner.mistakes]
    report.mistakes = found
    report.remarks = list(examiner.remarks.values())
    report.unchecked = examiner.unchecked
    if not found or game == "parity":  # that brief says what each function must do
        return
    storing = [each for each in found if game == "solitaire" and each.name in wholeGame.STORING]
    isUsual = not storing or examiner.passes(wholeGame.checkUsualStorage)
    isOnlyClue = len(found) == 1 and not progress.unwritten  # so let play decide
    if storing and not isOnlyClue and examiner.passes(wholeGame.checkAnyStorage):
        shown = storing if isUsual else storing[:1]  # the others may only follow from it
        report.remarks += [makeRemark(each, ALLOWED if isUsual else OWN_STORAGE) for each in shown]
        report.mistakes = [each for each in found if isUsual and each not in storing]
        report.hasOwnStorage = not isUsual
    if progress.unwritten or not report.mistakes:
        return
    if not isUsual:
        report.departures = [each.name for each in report.mistakes]
        report.hasOwnStorage = True
    elif all(map(examiner.passes, wholeGame.CHECKS[game])):
        # A drawing function's own check already asks no more than the brief does.
        report.departures = [each.name for each in report.mistakes if "draw" not in each.name]
