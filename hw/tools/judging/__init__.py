"""The one place that runs a student's program, confined, and judges it.

    submission = readFolder(Path("ann/hw6c.py"), "tetris")
    findings = judge(Runner(), submission, picturesFolder)

submission.py  a program and the files that go with it
imports.py     which of those it imports
runner.py      starts a confined process on a copy of a submission
judge.py       has a submission judged, and returns its findings
checks.py      every check, and what must be seen for it to pass
confinement/   what such a process may do, and how that is enforced
harness/       runs the program within that process, with its time, keys and mouse under control
judges/        play the program through the harness, and know it only by its picture

The other tools use only the names below, which need no Tk, and those in runtime.py, which do.
"""

from hw.tools.judging.checks import CHECKS
from hw.tools.judging.failSteps import OPENING_SUFFIX, layOut, loadOpening
from hw.tools.judging.findings import Findings
from hw.tools.judging.imports import findImported
from hw.tools.judging.sourceFiles import (
    HAND_IN_NAME,
    SourceFile,
    findGameInText,
    findNamedGame,
    findNumberedGame,
    readProgram,
)
from hw.tools.judging.submission import (
    Submission,
    copySubmission,
    copyTo,
    listFiles,
    listSupport,
    makeSubmission,
    readFolder,
)
from hw.tools.judging.verdicts import Verdict

__all__ = [
    "CHECKS",
    "Findings",
    "HAND_IN_NAME",
    "OPENING_SUFFIX",
    "SourceFile",
    "Submission",
    "Verdict",
    "copySubmission",
    "copyTo",
    "findGameInText",
    "findImported",
    "findNamedGame",
    "findNumberedGame",
    "layOut",
    "listFiles",
    "listSupport",
    "loadOpening",
    "makeSubmission",
    "readFolder",
    "readProgram",
]
