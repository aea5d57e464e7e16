"""Plays a fail's recording again from a fresh start, and takes its pictures."""

from pathlib import Path

from hw.tools.judging.harness.controller import Controller
from hw.tools.judging.harness.shapes import getFingerprint
from hw.tools.judging.messages import Evidence, Symptom
from hw.tools.judging.verdicts import Crashed, Failed, Unsure


def getFingerprints(controller: Controller) -> str:
    """Return a digest of the picture that was marked as the one before, and of the present one."""
    return f"{getFingerprint(controller.shapesBefore)} {getFingerprint(controller.look())}"


def replay(controller: Controller, evidence: Evidence, pictures: Path) -> bool:
    """Return whether the evidence shows the same again. `pictures` is the start of their paths."""
    before = evidence.findBefore()
    controller.firstPrinting = None
    try:
        controller.replay(evidence.recording[:before])
        if before:
            controller.savePicture(Path(f"{pictures}-before.svg"))
        controller.replay(evidence.recording[before:])
        if evidence.symptom is Symptom.PRINT:
            isSame = controller.firstPrinting is not None
        else:
            isSame = evidence.fingerprint == getFingerprints(controller)
    except Crashed:
        isSame = evidence.symptom is Symptom.CRASH
    except Failed:
        isSame = evidence.symptom is Symptom.NO_WINDOW
    except Unsure:
        isSame = False
    controller.savePicture(Path(f"{pictures}-after.svg"))
    return isSame
