"""Plays a fail's tape again from a fresh start, and takes its pictures.

Its evidence has the `tape`, and what that should show: "crash", "print",
"no window", or the fingerprints of the pictures before and after.
"""

from pathlib import Path
from typing import Any

from hw.tools.grading.submission.sight import getFingerprint
from hw.tools.grading.submission.stage import Stage
from hw.tools.grading.verdicts import Crashed, Failed, Unsure


def getFingerprints(stage: Stage) -> str:
    return f"{getFingerprint(stage.marked)} {getFingerprint(stage.look())}"


def replay(stage: Stage, evidence: dict[str, Any], pictures: Path) -> bool:
    """Whether it shows the same again. `pictures` starts their names."""
    tape, shows = evidence["tape"], evidence["shows"]
    before = "say" if shows in ("crash", "print", "hang") else "mark"
    cut = max([i for i, (name, *_) in enumerate(tape) if name == before], default=0)
    try:
        stage.play(tape[:cut])
        if cut:
            stage.savePicture(Path(f"{pictures}-before.svg"))
        stage.play(tape[cut:])
        isSame = shows == getFingerprints(stage)
        isSame |= shows == "print" and stage.firstPrint is not None
    except Crashed:
        isSame = shows == "crash"
    except Failed:
        isSame = shows == "no window"
    except Unsure:
        isSame = False
    stage.savePicture(Path(f"{pictures}-after.svg"))
    return bool(isSame)
