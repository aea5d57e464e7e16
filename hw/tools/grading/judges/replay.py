"""Plays a fail's recording again from a fresh start, and takes its pictures.

Its evidence has the `recording`, and what that should show: "crash", "print",
"no window", or the fingerprints of the pictures before and after.
"""

from pathlib import Path
from typing import Any

from hw.tools.grading.submission.canvasReader import getFingerprint
from hw.tools.grading.submission.controller import Controller
from hw.tools.grading.verdicts import Crashed, Failed, Unsure


def getFingerprints(controller: Controller) -> str:
    return f"{getFingerprint(controller.marked)} {getFingerprint(controller.look())}"


def replay(controller: Controller, evidence: dict[str, Any], pictures: Path) -> bool:
    """Whether it shows the same again. `pictures` starts their names."""
    recording, shows = evidence["recording"], evidence["shows"]
    before = "say" if shows in ("crash", "print", "hang") else "mark"
    cut = max([i for i, (name, *_) in enumerate(recording) if name == before], default=0)
    try:
        controller.play(recording[:cut])
        if cut:
            controller.savePicture(Path(f"{pictures}-before.svg"))
        controller.play(recording[cut:])
        isSame = shows == getFingerprints(controller)
        isSame |= shows == "print" and controller.firstPrint is not None
    except Crashed:
        isSame = shows == "crash"
    except Failed:
        isSame = shows == "no window"
    except Unsure:
        isSame = False
    controller.savePicture(Path(f"{pictures}-after.svg"))
    return bool(isSame)
