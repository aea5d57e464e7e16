"""Sets up what the tests need, and runs them. Arguments but --quick go on to pytest."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# What --quick leaves out: the tests that play whole programs, or many games.
SLOW = """
    tools/judging/test_judges.py tools/judging/test_confinement.py tools/upkeep
    tools/student/test_try.py tools/student/test_freedoms.py tools/student/test_examples.py
    tools/student/test_start.py
    tools/test_commands.py tools/grading/test_decisions.py tools/grading/test_trouble.py
    tools/grading/test_window.py tools/grading/test_anyOrder.py saving/test_nothingIsLost.py
    saving/test_keeping.py common/test_lesson.py solitaire/computer solitaire/bonus/test_hints.py
    solitaire/test_handling.py tools/grading/test_students.py tools/grading/test_ownFiles.py
    tools/grading/test_open.py framework/test_keepShapes.py
""".split()


def succeeds(*command):
    return subprocess.run(command, capture_output=True).returncode == 0


def findMissingPackages():
    """What is missing, by its Debian name."""
    needsXvfb = sys.platform == "linux" and not os.environ.get("DISPLAY")
    missing = {
        "xvfb": needsXvfb and not shutil.which("Xvfb"),
        "git": not shutil.which("git"),
        "python3-tk": not succeeds(sys.executable, "-c", "import tkinter"),
        "python3-venv": find_spec("ensurepip") is None,
    }
    return [name for name, isMissing in missing.items() if isMissing]


def installPackages(names):
    install = ["apt-get", "install", "-y", *names]
    if shutil.which("apt-get"):
        sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
        if not sudo or (shutil.which("sudo") and succeeds(*sudo, "true")):
            print("Installing", *names, flush=True)
            subprocess.run([*sudo, "apt-get", "update", "-qq"])
            subprocess.run([*sudo, *install, "-qq"])
    if findMissingPackages():
        sys.exit(
            f"The tests need {', '.join(names)}. On Debian or Ubuntu:\n    sudo {' '.join(install)}"
        )


def makeEnvironment():
    """Make .venv, unless it was made from this very pyproject.toml."""
    wanted, stamp = (ROOT / "pyproject.toml").read_bytes(), VENV / "made-from"
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up .venv", flush=True)
    for command in [
        [sys.executable, "-m", "venv", VENV],
        [PYTHON, "-m", "pip", "install", "-q", "-e", ".[dev]"],
    ]:
        if subprocess.run(command, cwd=ROOT).returncode != 0:
            sys.exit("Setting up .venv failed; the reason is above.")
    stamp.write_bytes(wanted)


if __name__ == "__main__":
    if findMissingPackages():
        installPackages(findMissingPackages())
    makeEnvironment()
    # Each worker starts an Xvfb of its own. On a desktop they would fight over
    # the keyboard.
    workers = ["-n", "2", "--dist", "worksteal"] if shutil.which("Xvfb") else []
    # Or each process that a test starts would compile the whole package again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    arguments = [word for word in sys.argv[1:] if word != "--quick"]
    if "--quick" in sys.argv:
        arguments += [f"--ignore=tests/{path}" for path in SLOW]
    pytest = [PYTHON, "-m", "pytest", *workers, *arguments]
    sys.exit(subprocess.run(pytest, cwd=ROOT).returncode)
