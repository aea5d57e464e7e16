"""Gives each entry its result, and keeps that for as long as it would stand.

A result is a line of results.jsonl. Its folder is named after everything that
could change it, so what has changed finds no folder, and is judged again.
"""

import hashlib
import json
import os
import re
import shutil
import sys
import threading
from contextlib import suppress
from pathlib import Path

from hw.tools.check.reading import Unreadable
from hw.tools.check.rules import checkText
from hw.tools.files import ROOT, replaceFiles
from hw.tools.grading.downloads.programs import Entry, listNames
from hw.tools.grading.grader import running
from hw.tools.grading.grader.playing import Player
from hw.tools.grading.verdicts import CHECKS, PLAYS, Result

OTHER_PYTHON = r"f-string|tabs|parenthesized|leading zeros|Python 2"
PRINT_STATEMENT = r"(?m)^\s*print +[^\s(=]"
OTHER_GRAPHICS = r"(?m)^\s*(from|import) +(cmu_graphics|pygame\b(?!.*mixer))"
ON_TK = "(?i)tkinter|eventBasedAnimation|cmu_112"


def digest(*things: object) -> str:
    return hashlib.sha256(ascii(things).encode()).hexdigest()[:16]


def digestFiles(files: dict[str, Path]) -> str:
    sums = {}
    for name, path in sorted(files.items()):
        with suppress(OSError):
            sums[name] = hashlib.sha256(path.read_bytes()).hexdigest()
    return digest(sums)


def describeComputer() -> object:
    """Python, what is installed in it, and our own code."""
    folders = {os.path.realpath(folder) for folder in sys.path}
    folders -= {os.path.realpath("."), str(ROOT)}
    installed = [
        sorted(set(os.listdir(folder)) - {"__pycache__"})
        for folder in sorted(filter(os.path.isdir, folders))
    ]
    code = [*ROOT.glob("hw/tools/grading/**/*.py"), *ROOT.glob("hw/tools/check/*.py")]
    return (sys.version, installed, digestFiles({str(path): path for path in code}))


class Grader:
    def __init__(self, out: Path, player: Player, isAgain: bool = False) -> None:
        self.out, self.player, self.isAgain = out, player, isAgain
        support = digestFiles(running.listSupport(player.support))
        self.setting = digest(describeComputer(), support, player.timeout)
        self.parsing = threading.Lock()  # ast is not safe in threads
        self.judged: list[Result] = []  # in this run

    def grade(self, entry: Entry, others: list[str]) -> Result:
        """`others` are the student's other games, which are no part of this."""
        student, program = entry.student, entry.program
        files, missing = running.listOwnFiles(entry)
        own = {name: path for name, path in files.items() if name not in others}
        upload = student.uploads.get(entry.own)
        result: Result = dict(
            file=entry.getFile(),
            game=program.game,
            checks={},
            notes={},
            steps={},
            remarks=entry.remarks + listNames("Over a limit or unreadable, so left out", missing),
            style=[],
            isStyleChecked=False,
            student=student.id,
            name=student.name,
            late=student.isLate,
            version=[upload.getFamily(), upload.version] if upload and upload.system else None,
            work=digest(digestFiles(own), upload and upload.version),
            text=digest(program.text),
        )
        shared = {name: work.path for name, work in student.shared.items()}
        key = digest(result, digestFiles(files), digestFiles(shared), self.setting)
        result["folder"], folder = (f"files/{key}", self.out.resolve() / "files" / key)
        with suppress(OSError, ValueError):
            if not self.isAgain:
                return dict(json.loads((folder / "done.json").read_bytes()))
        shutil.rmtree(folder, ignore_errors=True)
        replaceFiles({folder / "source.txt": program.text.encode(errors="replace")})
        try:
            reason, isSettled = self.judge(entry, result, folder)
        except Exception as error:  # no one's files may stop the others
            reason, isSettled = (f"The grader couldn't judge it: {error!r}", False)
            result["remarks"].append(reason)
        for name in CHECKS.get(program.game or "", []):
            verdict = result["checks"].pop(name, None)
            result["checks"][name] = verdict or "unsure"
            result["notes"] |= {} if verdict else {name: reason}
        if isSettled and not self.player.isStopped.is_set():
            replaceFiles({folder / "done.json": json.dumps(result).encode()})
        self.judged.append(result)
        return result

    def judge(self, entry: Entry, result: Result, folder: Path) -> tuple[str, bool]:
        """Why any check wasn't made; and whether another try would be alike."""
        text, game, _, problem = entry.program
        name = entry.own.rpartition("/")[2]
        if problem or not text.strip():
            why = f"{name}: {problem or 'the file is empty'}."
            result["remarks"] += [why] * bool(game)
            return why, True
        if why := self.checkStyle(name, text, result):
            return why, True
        if game is None:
            return "", True
        if re.search(OTHER_GRAPHICS, text) and not re.search(ON_TK, text):
            return "It doesn't draw with Tk, so it can't be played here.", True
        if not re.search(rf"\b{PLAYS[game]}\b", text):
            result["remarks"].append(f"There is no {PLAYS[game]}().")
        found = self.player.play(entry, folder)
        result |= dict(checks=found.checks, notes=found.notes, steps=found.steps)
        result["remarks"] += found.remarks
        why = found.notes.get("starts") or "It didn't get this far."
        if result["checks"].get("starts") == "fail":
            why = "It doesn't start."
        return found.trouble or why, not found.trouble

    def checkStyle(self, name: str, text: str, result: Result) -> str:
        """Give why it isn't Python 3, if it isn't."""
        try:
            with self.parsing:
                findings = checkText(text)
        except Unreadable as error:
            why = f"{name}, line {error.line}: {error}"
            isOther = re.search(OTHER_PYTHON, str(error)) or re.search(PRINT_STATEMENT, text)
            if result["game"] and "syntax error" in str(error) and not isOther:
                result["checks"]["starts"], result["notes"]["starts"] = ("fail", why)
                result["steps"]["starts"] = ["Start the game"]
            result["remarks"].append(why)
            return why
        result["style"] = [f"line {f.line}: {f.message}" for f in findings]
        result["isStyleChecked"] = True
        return ""
