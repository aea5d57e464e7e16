"""Shortens the recording of a crash or a printout, by leaving out the steps that don't matter."""

from dataclasses import replace

from hw.tools.judging.harness.controller import Controller
from hw.tools.judging.messages import Evidence, Symptom
from hw.tools.judging.recording import Describe, Recording, SetBoard, WatchPrinting
from hw.tools.judging.verdicts import Crashed, Failed, Unsure

# Trying shorter recordings may take this many actions in all. A start counts as several.
MOST_ACTIONS = 900
ACTIONS_FOR_START = 20


def splitIntoSteps(recording: Recording) -> list[Recording]:
    """Split a recording before each description. All that leads into play is the first step."""
    steps: list[Recording] = [[]]
    isInPlay = False
    for action in recording:
        if isInPlay and isinstance(action, Describe | SetBoard):
            steps.append([])
        isInPlay = isInPlay or isinstance(action, WatchPrinting)
        steps[-1].append(action)
    return steps


def findSymptom(controller: Controller, recording: Recording, symptom: Symptom) -> str | None:
    """Play a recording, and return None unless the symptom shows. For a crash, return its place."""
    controller.firstPrinting = None
    try:
        controller.replay(recording)
    except Crashed as crash:
        return crash.place if symptom is Symptom.CRASH else None
    except (Failed, Unsure):
        return None
    return "" if symptom is Symptom.PRINT and controller.firstPrinting else None


def shorten(controller: Controller, evidence: Evidence) -> Evidence:
    """Leave out runs of steps, long ones first, for as long as the same symptom still shows.

    The evidence must just have been played.
    """
    if evidence.symptom not in (Symptom.CRASH, Symptom.PRINT):
        return evidence
    wanted = controller.runner.lastCrashPlace if evidence.symptom is Symptom.CRASH else ""
    steps = splitIntoSteps(evidence.recording)
    actionsLeft = MOST_ACTIONS
    length = len(steps) - 2  # the first step and the last one always stay
    while length >= 1:
        first = 1
        while first < len(steps) - 1:
            fewer = steps[:first] + steps[min(first + length, len(steps) - 1) :]
            recording = [action for step in fewer for action in step]
            cost = len(recording) + ACTIONS_FOR_START
            if cost <= actionsLeft:
                actionsLeft -= cost
                if findSymptom(controller, recording, evidence.symptom) == wanted:
                    steps = splitIntoSteps(controller.recording)  # it may have crashed sooner
                    continue
            first += length
        length = min(length // 2, len(steps) - 2)
    return replace(evidence, recording=[action for step in steps for action in step])
