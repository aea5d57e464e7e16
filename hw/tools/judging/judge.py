"""Judges a submission: its style and whether it can be played, and then by playing it."""

import re
import sys
import threading
from contextlib import suppress
from pathlib import Path

from hw.tools.check.rules import checkText
from hw.tools.check.source import TooMuch, Unreadable, readText
from hw.tools.classwork import COURSE_FILES
from hw.tools.gameNames import ASSIGNMENTS, PLAYS
from hw.tools.judging import attempts
from hw.tools.judging.checks import CHECKS
from hw.tools.judging.findings import Findings
from hw.tools.judging.imports import findImported
from hw.tools.judging.runner import Runner
from hw.tools.judging.submission import Submission
from hw.tools.judging.verdicts import Verdict

# A syntax error with one of these in its message may be right in another version of Python.
OTHER_PYTHON = r"f-string|tabs|parenthesized|leading zeros|Python 2"
# And so may one on a line like these, before the version that has such lines.
NEWER_SYNTAX = {
    (3, 11): r"except *\*|\[ *\*",
    (3, 12): r"""^\s*type +\w+.*=|(def|class) +\w+ *\[|(?i:\b(f|rf|fr)["'])""",
    (3, 14): r"""(?i)\b(t|rt|tr)["']""",
    (3, 15): r"^\s*lazy +(import|from) |[\[{(] *\*.* for ",
}
PRINT_STATEMENT = r"(?m)^\s*print +[^\s(=]"
OTHER_GRAPHICS = r"(?m)^\s*(from|import) +(cmu_graphics|pygame\b(?!.*mixer))"
ON_TK = "(?i)tkinter|eventBasedAnimation|cmu_112"
NO_GAME = "No game was found in it."
PARSING = threading.Lock()  # ast is not safe in threads


def findWhyUnplayable(submission: Submission) -> str:
    """Say why a readable program can't be played as its assignment's game, or return ""."""
    program = submission.program
    game = submission.game
    if program.looksLike not in (None, game) and f"def {PLAYS[game]}" not in program.text:
        return f"It looks like {str(program.looksLike).title()}, but is for {ASSIGNMENTS[game]}."
    if not (program.getGame() or program.opensWindow):
        return NO_GAME
    if re.search(OTHER_GRAPHICS, program.text) and not re.search(ON_TK, program.text):
        return "It doesn't draw with Tk, so it can't be played here."
    return ""


def listStyleFindings(submission: Submission) -> list[str]:
    """Check the program, and the student's own modules that it imports. Tests may be in any."""
    folder = submission.name.removesuffix(submission.name.rpartition("/")[2])
    found = {"": checkText(submission.program.text)}
    program = submission.files[submission.name]
    for name, path in findImported(program, lambda n: submission.files.get(folder + n)).items():
        if not COURSE_FILES.fullmatch(name):
            with suppress(Unreadable):  # running it shows that
                found[f"{name}, "] = checkText(readText(path))
    hasTests = any("no-tests" not in [each.rule for each in some] for some in found.values())
    return [
        f"{place}line {each.line}: {each.message}"
        for place, some in found.items()
        for each in some
        if each.rule != "no-tests" or not (place or hasTests)
    ]


def checkStyle(submission: Submission, findings: Findings) -> str:
    """Add the style findings. Or, if the program isn't Python 3, return why."""
    text = submission.program.text
    name = submission.name.rpartition("/")[2]
    if not text.strip():
        problem = submission.program.problem or "the file is empty"
        return f"{name}: {problem}." if submission.program.getGame() else NO_GAME
    try:
        with PARSING:
            findings.style = listStyleFindings(submission)
    except TooMuch as error:
        findings.remarks.append(f"Its style wasn't checked: {error}.")
        return ""
    except Unreadable as error:
        why = f"{name}, line {error.line}: {error}"
        isOtherPython = re.search(OTHER_PYTHON, str(error)) or re.search(PRINT_STATEMENT, text)
        line = "".join(text.split("\n")[error.line - 1 : error.line])
        newer = [signs for version, signs in NEWER_SYNTAX.items() if sys.version_info < version]
        if any(re.search(signs, line) for signs in newer):
            return f"{why}. It may be right on a newer Python."
        if "syntax error" in str(error) and not isOtherPython:
            findings.checks["starts"] = Verdict.FAIL
            findings.notes["starts"] = why
            findings.steps["starts"] = ["Start the game"]
        return why
    findings.isStyleChecked = True
    return ""


def judge(runner: Runner, submission: Submission, pictures: Path) -> Findings:
    """Give a verdict on every check of a submission's game, and save the pictures in a folder.

    If this computer has a problem of its own, this raises Trouble or OSError instead.
    """
    findings = Findings()
    if why := checkStyle(submission, findings) or findWhyUnplayable(submission):
        if submission.program.getGame():  # or its remarks already say that it has none
            findings.remarks.append(why)
        findings.fillIn(submission.game, why)
        return findings

    play = PLAYS[submission.game]
    if not re.search(rf"\b{play}\b", submission.program.text):
        findings.remarks.append(f"There is no {play}().")
    attempts.play(runner, submission, pictures, findings)
    if findings.cutShort:
        findings.remarks.append("It couldn't be judged to the end.")
    why = findings.notes.get("starts", "It didn't get this far.")
    if findings.checks.get("starts") is Verdict.FAIL:
        for name in CHECKS[submission.game].keys() - findings.checks.keys():
            findings.follow(name, "starts")
    findings.fillIn(submission.game, findings.cutShort or why)
    return findings
