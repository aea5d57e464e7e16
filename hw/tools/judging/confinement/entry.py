"""The first code to run in a student's process. It confines the process, and then does its job."""

import filecmp
import os
import pickle
import shutil
import sys
import tkinter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hw.tools.judging.confinement.auditHook import AuditHook
from hw.tools.judging.confinement.fileRules import FileRules
from hw.tools.judging.confinement.hidden import hideKeyboard, watchVariables
from hw.tools.judging.confinement.kernel import confineInKernel
from hw.tools.judging.confinement.limits import endWithGrader, limitResources
from hw.tools.judging.confinement.noProcesses import replaceProcesses
from hw.tools.judging.confinement.refusals import Refusals
from hw.tools.judging.confinement.workspace import Workspace
from hw.tools.problems import describeOwnError, printAnyLetter


class Confinement:
    """What a job knows of the process that it is in."""

    def __init__(
        self, workspace: Workspace, program: Path, rules: FileRules, isLoose: bool
    ) -> None:
        self.workspace = workspace
        self.program = program
        self.rules = rules
        self.refusals = Refusals(workspace, isLoose)
        self.backup = workspace.messages / "backup"
        self.hasWritten = False

    def noteTrouble(self, words: str) -> None:
        """Say what has gone wrong on our side. Then nothing that this process finds is used."""
        self.workspace.troubleFile.write_text(words, "utf-8", "replace")

    def backUp(self) -> None:
        """Copy the program's folders before it first changes them. Most programs never do."""
        self.hasWritten = True
        if not self.backup.exists():
            shutil.copytree(self.workspace.own, self.backup, symlinks=True)

    def restoreFiles(self) -> None:
        """Put the program's folders back as they were, so that every start is like the first."""
        if self.hasWritten:
            os.chdir(self.workspace.own)
            restoreFolder(self.workspace.own, self.backup)
            self.hasWritten = False
        os.chdir(self.program.parent)


def restoreFolder(folder: Path, backup: Path) -> None:
    """Make a folder like its backup. The files that haven't changed, such as the cards, stay."""
    for name in {*os.listdir(folder), *os.listdir(backup)}:
        path, saved = folder / name, backup / name
        with suppress(OSError):  # Windows keeps a file that is still open
            if path.is_dir() and not path.is_symlink():
                if saved.is_dir():
                    restoreFolder(path, saved)
                    continue
                shutil.rmtree(path)
            elif path.is_file() and saved.is_file() and filecmp.cmp(path, saved):
                continue
            path.unlink(missing_ok=True)
            if saved.is_dir():
                shutil.copytree(saved, path)
            elif saved.exists():
                shutil.copy2(saved, path)


# A job must import all of our code that it needs before it starts, as that can't be read afterward.
Job = Callable[[Confinement], None]


class Plan(NamedTuple):
    """What the grader's process tells a student's, in a pickle."""

    workspace: Workspace
    program: Path
    private: list[Path]
    readable: list[Path]
    job: Job
    hasConsole: bool
    isLoose: bool  # see Submission


def connectToDisplay() -> None:
    """Connect while sockets are still allowed. Tk keeps the connection for every later window."""
    if sys.platform == "linux" and "DISPLAY" in os.environ:
        with suppress(tkinter.TclError):  # a job that needs a window will say so
            tkinter.Tk().destroy()


def main(planFile: str) -> None:
    plan: Plan = pickle.loads(Path(planFile).read_bytes())
    rules = FileRules(plan.workspace, plan.private, plan.readable)
    confinement = Confinement(plan.workspace, plan.program, rules, plan.isLoose)
    connectToDisplay()
    for name in [name for name in sys.modules if name.partition(".")[0] == "hw"]:
        del sys.modules[name]
    sys.path[:] = [str(plan.program.parent), *filter(rules.canRead, sys.path[1:])]

    lock = os.open(plan.workspace.lockFile, os.O_RDWR)
    printAnyLetter()
    limitResources()
    replaceProcesses(confinement.refusals)
    watchVariables(confinement.refusals)
    if not plan.hasConsole:
        hideKeyboard(confinement.refusals)
    protections = ["audit hook", *confineInKernel(rules)]
    AuditHook(confinement.refusals, rules, confinement.backUp).install()
    endWithGrader(lock)  # only now, so that its thread is confined too
    plan.workspace.protectionFile.write_text(", ".join(protections))
    try:
        plan.job(confinement)
    except Exception as error:
        confinement.noteTrouble(describeOwnError(error))
        os._exit(1)
