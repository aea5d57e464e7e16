"""Has a student's game played by grade's judges, and words the results for the student."""

import re
from collections import defaultdict
from dataclasses import replace

from hw.tools.grading.verdicts import CHECKS, EXPECTED, Result
from hw.tools.student.tutorials import TUTORIALS
from hw.tools.student.tutorials.steps import Tutorial
from hw.tools.student.verdicts import Outcome, Verdict

# A right game can leave these unsure: it may only drag, draw its own card backs, or close up its
# tall piles. If any other check is unsure, the game has not been played through.
MAY_BE_UNSURE = {"selects", "deal", "tallest"}


def isPlayedThrough(result: Result) -> bool:
    """Whether the judges could try all that a right game lets them."""
    unsure = {name for name, verdict in result["checks"].items() if verdict == "unsure"}
    return unsure <= MAY_BE_UNSURE


def findStep(tutorial: Tutorial, check: str, note: str) -> int | None:
    """Find the step to read for a fail. For a crash, it is that of the function that crashed."""
    for name in [*re.findall(r", in (\w+)", note), check]:
        if number := tutorial.findStep(name):
            return number
    return None


def listPlayVerdicts(result: Result) -> list[Verdict]:
    """List grade's checks in the tutorial's order. Those unsure for one reason share an entry."""
    tutorial = TUTORIALS[result["game"]]
    lastStep = len(tutorial.steps) + 1
    verdicts = []
    unsure = defaultdict(list)
    for name in sorted(CHECKS[tutorial.name], key=lambda name: tutorial.findStep(name) or lastStep):
        note = result["notes"].get(name, "")
        if result["checks"][name] == "pass":
            verdicts.append(Verdict(Outcome.PASS, name))
        elif result["checks"][name] == "unsure":
            unsure[note].append(name)
        else:
            failure = Verdict(Outcome.FAIL, name, expected=EXPECTED[name], got=note)
            did = ". ".join(result["steps"].get(name, [])) + "."
            read = tutorial.describeStep(findStep(tutorial, name, note))
            verdicts.append(replace(failure, did=did, read=read))
    for note, names in unsure.items():
        verdicts.append(Verdict(Outcome.UNSURE, ", ".join(names), note=note))
    return verdicts
