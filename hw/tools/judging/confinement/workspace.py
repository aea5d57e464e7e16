"""The folders and the environment variables that one run of a program is given."""

import os
import re
import site
import sys
from pathlib import Path
from typing import NamedTuple

# What Python and Tk need in order to find their own files, the language and the screen.
NEEDED_VARIABLES = re.compile(
    r"DISPLAY|LANG|LC_\w+|TZ|PYTHON(HOME|NOUSERSITE|UTF8|IOENCODING)|T(CL|K)_LIBRARY|TCLLIBPATH"
    r"|(DY)?LD_(\w+_)?(LIBRARY|FRAMEWORK)_PATH|FONTCONFIG_(FILE|PATH)|SYSTEM(ROOT|DRIVE)|WINDIR"
)
USUAL_FOLDERS = ["Desktop", "Documents", "Downloads"]  # which programs expect in a home folder
# It is unusual, since a hang's stack is searched for it.
FILES_FOLDER = "student-files"


class Workspace(NamedTuple):
    """A new temporary folder. The program may use `own`, and our code in it `messages` too."""

    root: Path

    @property
    def own(self) -> Path:
        return self.root / "own"

    @property
    def home(self) -> Path:
        return self.own / "home"

    @property
    def temp(self) -> Path:
        return self.own / "tmp"

    @property
    def files(self) -> Path:
        """The copy of the student's files. It is alone in its parent folder."""
        return self.own / "work" / FILES_FOLDER

    @property
    def messages(self) -> Path:
        return self.root / "messages"

    @property
    def protectionFile(self) -> Path:
        """Names the protection, once that is in force."""
        return self.messages / "protection.txt"

    @property
    def refusalsFile(self) -> Path:
        """Has a line for each thing that the program was refused."""
        return self.messages / "refusals.txt"

    @property
    def wantedFile(self) -> Path:
        """Has a line for each file that the program looked for in vain."""
        return self.messages / "wanted.txt"

    @property
    def troubleFile(self) -> Path:
        """Says what went wrong on our side, if anything did."""
        return self.messages / "trouble.txt"

    @property
    def lockFile(self) -> Path:
        """Is locked for as long as the process that started the program lives."""
        return self.root / "lock"

    def create(self) -> None:
        usual = [self.home / name for name in USUAL_FOLDERS]
        for folder in [self.temp, self.files, self.messages, *usual]:
            folder.mkdir(parents=True)

    def makeEnvironment(self) -> dict[str, str]:
        variables = {n: text for n, text in os.environ.items() if NEEDED_VARIABLES.fullmatch(n)}
        # An entry for the working folder would make all that the grader keeps there readable.
        libraries = os.environ.get("PYTHONPATH", "").split(os.pathsep)
        libraries = [os.path.abspath(each) for each in libraries if os.path.normpath(each) != "."]
        variables |= {
            "PYTHONPATH": os.pathsep.join(libraries),
            "PYTHONUSERBASE": site.getuserbase(),
            "PYTHONHASHSEED": "0",
            "MALLOC_ARENA_MAX": "2",  # or each thread would reserve much of the limit on memory
            "SDL_AUDIODRIVER": "dummy",  # pygame can't reach the speakers, and must not mind
            # Windows looks there for Tk's libraries.
            "PATH": os.environ.get("PATH", "") if sys.platform == "win32" else os.defpath,
        }
        if sys.platform == "linux":
            variables["XAUTHORITY"] = os.getenv("XAUTHORITY", os.path.expanduser("~/.Xauthority"))
        for names, value in [
            ("HOME USERPROFILE APPDATA LOCALAPPDATA", str(self.home)),
            ("TMPDIR TEMP TMP", str(self.temp)),
            ("USER LOGNAME USERNAME", "student"),
        ]:
            variables |= dict.fromkeys(names.split(), value)
        return variables
