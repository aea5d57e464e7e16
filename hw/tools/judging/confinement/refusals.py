"""Notes all that a program asks for and doesn't get, whether it is refused, hidden or faked.

Whoever runs the program reads these notes, so that our doing is never held against the student.
"""

import os
import sys
from collections import defaultdict
from pathlib import Path
from types import FrameType

from hw.tools.judging.confinement.workspace import Workspace

MOST_NOTED = 20
# Libraries try things that they can do without: as they are imported, as they save their compiled
# code, and as they look for the lines of a traceback.
LOOKING_AROUND = {"<module>", "_cache_bytecode", "updatecache"}


class Refusals:
    """Writes each note to the workspace once. `latest` is the last one, however often it came."""

    def __init__(self, workspace: Workspace, isLoose: bool = False) -> None:
        """isLoose says that the program was taken from among other files."""
        self.isLoose = isLoose
        self.workspace = workspace
        self.noted: dict[Path, set[str]] = defaultdict(set)
        self.latest = ""

    def note(self, action: str) -> None:
        """Note an action, such as "use the network", unless a library was only looking around."""
        frame: FrameType | None = sys._getframe()
        while frame and not frame.f_code.co_filename.startswith(str(self.workspace.own)):
            if frame.f_code.co_name in LOOKING_AROUND:
                return
            frame = frame.f_back
        self.latest = action
        self.write(self.workspace.refusalsFile, action)

    def noteWanted(self, name: str) -> None:
        """Note a file that the program looked for, and that isn't there."""
        if self.isAskedByProgram("genericpath", "pathlib"):
            for folder in [self.workspace.files, self.workspace.own]:  # these are only copies
                name = name.removeprefix(f"{folder}{os.sep}")
            self.write(self.workspace.wantedFile, repr(name))

    def noteListing(self, folder: str) -> None:
        """Note that a loose program lists its folder, which lacks most of what lay beside it."""
        isOwn = self.isLoose and folder == os.path.normcase(self.workspace.files)
        if isOwn and self.isAskedByProgram("glob", "pathlib", "os", "contextlib"):
            self.write(self.workspace.wantedFile, "whatever lay beside it")

    def isAskedByProgram(self, *helpers: str) -> bool:
        """Whether the student's own code called us, directly or through only these modules."""
        frame = sys._getframe()
        while frame.f_back and frame.f_code.co_name != "findAnyCase":  # there we only look around
            if str(frame.f_globals.get("__name__")).partition(".")[0] not in ("hw", *helpers):
                break
            frame = frame.f_back
        return frame.f_code.co_filename.startswith(str(self.workspace.own))

    def write(self, path: Path, line: str) -> None:
        noted = self.noted[path]
        if line not in noted and len(noted) < MOST_NOTED:
            noted.add(line)
            with path.open("a", encoding="utf-8", errors="replace") as file:
                print(line, file=file)
