"""Runs a job on a copy of a submission, in a confined process, and ends that process."""

import math
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from hw.files import ROOT, tryToLock
from hw.tools.judging.confinement import entry
from hw.tools.judging.confinement.workspace import Workspace
from hw.tools.judging.submission import Submission, copyAll, copySubmission, listSupport
from hw.tools.problems import UserError, listNames

POLL_SECONDS = 0.02
SPARE_BYTES = 100_000  # with less room than this, the disk counts as full
# It keeps the working folder, which is the student's, off Python's path while our code loads.
BOOTSTRAP = f"import sys; sys.path[0] = {str(ROOT)!a}; import {entry.__name__} as entry"
BOOTSTRAP += "; entry.main(sys.argv[-1])"


class Trouble(UserError):
    """Something is wrong with this computer, and not with the program. It is never a result."""


class Run(NamedTuple):
    """How a job's process went."""

    workspace: Workspace
    status: int | None  # None if its time ran out
    protection: str
    refused: list[str]  # such as "write '/tmp/scores.txt'"
    wanted: list[str]  # the files that it looked for in vain
    missing: list[str]  # the student's files that it couldn't be given

    def describeRefused(self) -> list[str]:
        return listNames("It wasn't allowed to", self.refused)

    def describeWanted(self) -> list[str]:
        return listNames("It looked for files that it wasn't given", self.wanted)

    def describeLimits(self) -> list[str]:
        return self.describeRefused() + self.describeWanted()


@dataclass(frozen=True)
class Runner:
    """Starts students' processes. Several threads may use one at a time."""

    display: dict[str, str] = field(default_factory=dict)  # from openDisplay
    isStopped: threading.Event = field(default_factory=threading.Event)  # this ends them at once
    timeout: float = math.inf  # seconds, for each process
    support: Path | None = None  # a folder of files to put beside each program
    private: Sequence[Path] = ()  # closed to them, even if these lie among the system's files

    @contextmanager
    def run(
        self,
        submission: Submission,
        job: entry.Job,
        readable: Sequence[Path] = (),
        hasConsole: bool = False,
        onStart: Callable[[Workspace], object] = lambda _: None,
    ) -> Iterator[Run]:
        """Run a job to its end. What it wrote in the workspace lasts for the with block.

        If isStopped is set meanwhile, this raises KeyboardInterrupt.
        """
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            workspace = Workspace(Path(folder).resolve())
            workspace.create()
            program, missing = copySubmission(submission, workspace.files)
            copyAll(program.parent, listSupport(self.support))
            private = [Path.home(), workspace.root.parent, *map(Path.resolve, self.private)]
            planFile = workspace.root / "plan.pickle"
            plan = entry.Plan(
                workspace, program, private, [*readable], job, hasConsole, submission.isLoose
            )
            planFile.write_bytes(pickle.dumps(plan))

            environment = workspace.makeEnvironment() | self.display | {"PWD": str(program.parent)}
            onStart(workspace)
            with open(workspace.lockFile, "a") as lock:
                tryToLock(lock.fileno())
                status = self.wait(startProcess(plan, planFile, environment))
            # If the disk is full, the job may have failed for that reason alone. Then this raises.
            (workspace.root / "spare").write_bytes(os.urandom(SPARE_BYTES))
            protection = readIfThere(workspace.protectionFile)
            if not protection:
                raise Trouble("Python didn't start in time, or couldn't start.")
            if trouble := readIfThere(workspace.troubleFile):
                raise Trouble(trouble)
            refused = readIfThere(workspace.refusalsFile).splitlines()
            wanted = readIfThere(workspace.wantedFile).splitlines()
            yield Run(workspace, status, protection, refused, wanted, missing)

    def wait(self, process: "subprocess.Popen[bytes]") -> int | None:
        """Wait for a process, and end it if need be. Return its status, or None if it was ended."""
        lastMoment = time.monotonic() + self.timeout
        try:
            while not self.isStopped.wait(POLL_SECONDS):
                if process.poll() is not None or time.monotonic() > lastMoment:
                    return process.returncode
            raise KeyboardInterrupt
        finally:
            endFamily(process)


def readIfThere(path: Path) -> str:
    """Read a file in a workspace. A link there could lead to one that the program may not read."""
    return path.read_text("utf-8", "replace") if path.is_file() and not path.is_symlink() else ""


def startProcess(
    plan: entry.Plan, planFile: Path, environment: dict[str, str]
) -> "subprocess.Popen[bytes]":
    """Start a process in a group of its own, where the terminal's Ctrl-C doesn't reach it."""
    job = getattr(plan.job, "func", plan.job)  # its name tells the processes apart, in a list
    output = None if plan.hasConsole else subprocess.DEVNULL
    process = subprocess.Popen(
        [sys.executable, "-c", BOOTSTRAP, job.__module__, str(planFile)],
        cwd=plan.program.parent,
        # With the null device for input, macOS's Tk would start a console.
        stdin=None if plan.hasConsole else subprocess.PIPE,
        stdout=output,
        stderr=output,
        env=environment,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
    if process.stdin:
        process.stdin.close()
    return process


def endFamily(process: "subprocess.Popen[bytes]") -> None:
    """End a child, and whatever it has started. On Windows, its job object does the latter."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
