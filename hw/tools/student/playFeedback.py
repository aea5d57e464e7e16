"""Has a student's game played by grade's judges, and lays the results out for the student."""

import re
from collections import defaultdict
from dataclasses import replace

from hw.tools.judging import CHECKS, Findings, Verdict, layOut
from hw.tools.student.feedback import Feedback, Outcome
from hw.tools.student.tutorials.steps import Tutorial

# A right game can leave these unsure: it may only drag, draw its own card backs, or close up its
# tall piles. If any other check is unsure, the game has not been played through.
MAY_BE_UNSURE = {"selects", "deal", "tallest"}


def isPlayedThrough(played: Findings) -> bool:
    """Whether the judges could try all that a right game lets them."""
    return set(played.listChecks(Verdict.UNSURE)) <= MAY_BE_UNSURE


def findStep(tutorial: Tutorial, check: str, note: str) -> int | None:
    """Find the step to read for a fail. For a crash, it is that of the function that crashed."""
    for name in [*re.findall(r"(?:crashes|hangs).*?, in (\w+)", note), check]:
        if number := tutorial.findStep(name):
            return number
    return None


def listPlayFeedback(played: Findings, tutorial: Tutorial, marked: list[str]) -> list[Feedback]:
    """List grade's checks in the tutorial's order. Those unsure for one reason share an entry."""
    lastStep = len(tutorial.steps) + 1
    entries = []
    unsure = defaultdict(list)
    for name in sorted(played.checks, key=lambda name: tutorial.findStep(name) or lastStep):
        note = played.notes.get(name, "")
        expected = CHECKS[tutorial.name][name].expected
        if played.checks[name] is Verdict.UNSURE:
            unsure[note].append(expected)
        elif name in played.causes:
            continue
        elif played.checks[name] is Verdict.FAIL:
            did = ". ".join(played.steps.get(name, [])) + "."
            place = re.search(r"line (\d+), in", note)
            line = int(place[1]) if place else 0
            failure = Feedback(Outcome.FAIL, name, line, did=did, expected=expected, got=note)
            blocked = ", ".join(each for each, cause in played.causes.items() if cause == name)
            notes = [f"Until this is mended, these fail too: {blocked}."] if blocked else []
            if name == "quiet":
                notes.append("Delete that print, or put a # in front of it.")
            elif marked:
                notes.append(f"A grader expects this even of your own {' and '.join(marked)}.")
            boards = "\n".join(layOut(played.boards.get(name, {})))
            step = findStep(tutorial, name, note)
            entries.append(replace(failure, boards=boards, note="\n".join(notes), step=step))
    for note, claims in unsure.items():
        name = "This couldn't be checked"
        entries.append(Feedback(Outcome.UNSURE, name, expected="\n".join(claims), note=note))
    if passed := len(played.listChecks(Verdict.PASS)):
        name = f"it was played, and passed {passed} of {len(played.checks)} checks"
        entries.append(Feedback(Outcome.PASS, name))
    return entries
