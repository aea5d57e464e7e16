"""The grade command: judges each submission, and keeps what is done."""

import gc
import hashlib
import json
import re
import shutil
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

from hw.tools.check.reading import Unreadable, readText
from hw.tools.check.rules import checkText
from hw.tools.classwork import Search, Work
from hw.tools.display import openDisplay
from hw.tools.files import replaceFiles
from hw.tools.grading.grader import running
from hw.tools.grading.grader.report import CHECKS, Result, writeReport
from hw.tools.grading.submission.launching import PLAYS
from hw.tools.problems import INTERRUPTED, UserError
from hw.tools.progress import showProgress


def findWork(
    source: Path, stack: ExitStack, skipped: Path | None = None
) -> list[Work]:
    """Named from within the folder or zip, with / between the parts."""
    if not source.exists():
        raise UserError(f"there is no {source}")
    isWhole = source.is_dir() or source.suffix.lower() == ".zip"
    works = list(
        Search(stack, skipped).find(source, "" if isWhole else source.name)
    )
    if not works or works[0].name == "":
        raise UserError(
            f"{source}:"
            f" {works[0].problem if works else 'there is no Python file in it'}"
        )
    return sorted(w._replace(name=Path(w.name).as_posix()) for w in works)


class Grader:
    def __init__(
        self,
        out: Path,
        support: Path | None,
        timeout: int,
        display: dict[str, str],
    ) -> None:
        self.out, self.support, self.timeout, self.display = (
            out,
            support,
            timeout,
            display,
        )
        self.isStopped = threading.Event()
        self.parsing = threading.Lock()  # ast is not safe in threads

    def getKey(self, work: Work, text: str) -> str:
        """It changes with anything that could change the result."""
        files = running.listNeighbors(work.path, text) if text else []
        files += sorted(self.support.iterdir()) if self.support else []
        contents = [
            (f.name, f.is_file() and hashlib.sha256(f.read_bytes()).hexdigest())
            for f in files
        ]
        return hashlib.sha256(
            ascii([work.name, text, contents, self.timeout]).encode()
        ).hexdigest()[:16]

    def grade(self, work: Work) -> Result | None:
        """None if it was stopped."""
        text, problem = "", work.problem
        try:
            text = "" if problem else readText(work.path)
        except Unreadable as error:
            problem = str(error)
        key = self.getKey(work, text)
        folder = self.out / "files" / key
        with suppress(OSError, ValueError):
            return dict(json.loads((folder / "done.json").read_bytes()))
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        game = running.findGame(work.path.name, text)
        result: Result = dict(
            file=work.name,
            game=game,
            checks={},
            notes={},
            steps={},
            remarks=[problem] * bool(problem),
            style=[],
            folder=f"files/{key}",
        )
        if not problem:
            self.judge(work, text, result, folder)
        if self.isStopped.is_set():
            return None
        (folder / "source.txt").write_text(
            text, encoding="utf-8", errors="replace"
        )
        replaceFiles({folder / "done.json": json.dumps(result).encode()})
        return result

    def judge(
        self, work: Work, text: str, result: Result, folder: Path
    ) -> None:
        game, reason = result["game"], ""
        try:
            with self.parsing:
                result["style"] = [
                    f"line {f.line}: {f.message}" for f in checkText(text)
                ]
        except Unreadable as error:
            reason = f"{work.path.name}, line {error.line}: {error}"
            isBroken = "syntax error" in reason and "tabs" not in reason
            result["remarks"].append(reason)
            if game and isBroken:
                result["checks"]["starts"], result["notes"]["starts"] = (
                    "fail",
                    reason,
                )
        if game is None:
            return
        if re.search(r"(?m)^\s*(from|import) +(cmu_graphics|pygame)", text):
            reason = "It doesn't draw with Tk, so it can't be played here."
        if not re.search(rf"def {PLAYS[game]}\b", text):
            result["remarks"].append(f"There is no {PLAYS[game]}().")
        reason = reason or self.play(work, text, result, folder)
        for name in CHECKS[game]:
            if name not in result["checks"]:
                result["checks"][name], result["notes"][name] = "unsure", reason
        result["checks"] = {
            name: result["checks"][name] for name in CHECKS[game]
        }

    def play(self, work: Work, text: str, result: Result, folder: Path) -> str:
        """Give the reason for any check that was not made."""
        reason = "It didn't get this far."
        with running.makeScratch(work.path, text, self.support) as file:
            command = running.makeCommand(
                "grading.submission.child",
                file,
                result["game"],
                folder.resolve(),
            )
            process = running.startChild(command, file.parent, self.display)
            lastMoment = time.monotonic() + self.timeout
            try:
                while process.poll() is None and not self.isStopped.wait(0.02):
                    if time.monotonic() > lastMoment:
                        reason = f"Its {self.timeout} seconds ran out."
                        break
                if process.poll():
                    reason = (
                        "Its process ended early, with status"
                        f" {process.poll()}."
                    )
            finally:
                running.endFamily(process)
        with suppress(OSError, ValueError):
            found = json.loads((folder / "result.json").read_bytes())
            if "trouble" in found:
                reason = f"The judge lost its way: {found.pop('trouble')}"
            result.update(found)
        return reason


def gradeClass(
    source: Path, out: Path, jobs: int, support: Path | None, timeout: int
) -> int:
    if support is not None and not support.is_dir():
        raise UserError(f"--support: {support} is not a folder")
    if out.exists() and (
        not out.is_dir() or any(out.iterdir()) and not (out / "files").is_dir()
    ):
        raise UserError(f"--out: {out} holds other things; choose a new folder")
    with ExitStack() as stack:
        works = findWork(source, stack, out)
        grader = Grader(
            out, support, timeout, stack.enter_context(openDisplay())
        )
        (out / "files").mkdir(parents=True, exist_ok=True)
        gc.collect()  # Tk aborts if another thread frees a closed window
        pool = ThreadPoolExecutor(jobs)
        futures = [pool.submit(grader.grade, work) for work in works]
        try:
            while not all(future.done() for future in futures):
                showProgress(
                    f"{sum(f.done() for f in futures)} of {len(works)} files"
                )
                time.sleep(0.1)
        except KeyboardInterrupt:
            grader.isStopped.set()
        pool.shutdown(cancel_futures=True)
        results = [
            r for f in futures if not f.cancelled() and (r := f.result())
        ]
    showProgress("")
    print(*writeReport(out, results, len(results) == len(works)), sep="\n")
    if len(results) < len(works):
        print(
            f"Stopped after {len(results)} of {len(works)} files. The same"
            " command goes on from there."
        )
        return INTERRUPTED
    return 0
