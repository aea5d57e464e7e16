"""What the other tools may use to run a student's program, and from inside its process."""

from hw.tools.judging.confinement.entry import Confinement
from hw.tools.judging.confinement.limits import HANG_SECONDS, armAlarm
from hw.tools.judging.confinement.refusals import Refusals
from hw.tools.judging.confinement.workspace import Workspace
from hw.tools.judging.harness.errors import listFrames
from hw.tools.judging.harness.fakeClock import Wait
from hw.tools.judging.harness.launcher import TestGuard, launch, setUpImports
from hw.tools.judging.harness.paths import PathFinder
from hw.tools.judging.harness.programRunner import StopProgram
from hw.tools.judging.harness.realWindow import SHOWN_FILE, showGame, showGameAtLeft
from hw.tools.judging.harness.shapes import Box, Shape, getMiddle, readItems
from hw.tools.judging.harness.tkPatches import TkPatches
from hw.tools.judging.harness.visibility import getArea, getOutlineWidth, isReadable, isUnder
from hw.tools.judging.judge import judge
from hw.tools.judging.judges.gameStarter import listStartingKeys
from hw.tools.judging.judges.liveGame import Destination, showPosition
from hw.tools.judging.recording import Start
from hw.tools.judging.runner import Runner, Trouble

__all__ = [
    "Box",
    "Confinement",
    "Destination",
    "HANG_SECONDS",
    "PathFinder",
    "Refusals",
    "Runner",
    "SHOWN_FILE",
    "Shape",
    "Start",
    "StopProgram",
    "TestGuard",
    "TkPatches",
    "Trouble",
    "Wait",
    "Workspace",
    "armAlarm",
    "getArea",
    "getMiddle",
    "getOutlineWidth",
    "isReadable",
    "isUnder",
    "judge",
    "launch",
    "listFrames",
    "listStartingKeys",
    "readItems",
    "setUpImports",
    "showGame",
    "showGameAtLeft",
    "showPosition",
]
