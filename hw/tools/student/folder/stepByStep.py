"""Tests the steps that you have written, and names the function to write next.

Your starter calls this each time you run it. Don't hand this file in.
"""

import ast
import inspect
import threading
import traceback
from collections.abc import Callable
from typing import Any

# For each starter: its steps, each as the name of its test and the names of its functions.
STEPS: dict[str, list[tuple[str, list[str]]]] = {}

PATIENCE = 5  # seconds, for one test
STARTER_BODIES = ("", "pass", "...", "return []", "return False", "return 0")
CRASHES = "No step is done while your game crashes. Run checkMyWork.py."
GETTING_READY = """\
Every step is written, and your tests pass. To get {file} ready to hand in:
  1. Put your name and your Andrew id at the top.
  2. At the bottom, replace the lines from `try:` to `testAll()` with one line: testAll()
  3. Run checkMyWork.py, and fix whatever it finds.
  4. Hand in {file}, and no other file."""
GETTING_PARITY_READY = """\
All four functions are written. To get {file} ready to hand in:
  1. Run checkMyWork.py, and fix whatever it finds.
  2. Delete the lines from `if __name__` to the end.
  3. Hand in {file}, and no other file."""


def isUnwritten(function: Callable[..., object] | None) -> bool:
    """Whether a function still has nothing but the starter's body, such as `pass`."""
    if not inspect.isfunction(function):
        return False
    node: Any = ast.parse(inspect.getsource(function).lstrip()).body[0]
    body = node.body[1:] if function.__doc__ else node.body
    return "\n".join(map(ast.unparse, body)) in STARTER_BODIES


def runTest(name: str, program: dict[str, Any]) -> bool:
    """Run one test and return whether it passed. If it fails, say where."""
    if name not in program:
        return True
    alarm = threading.Timer(PATIENCE, print, [f"{name} doesn't end. Run checkMyWork.py."])
    alarm.daemon = True
    alarm.start()
    try:
        program[name]()
    except Exception as error:
        ownFile = program[name].__code__.co_filename
        frames = traceback.extract_tb(error.__traceback__)
        last = [frame for frame in frames if frame.filename == ownFile][-1]
        if isinstance(error, AssertionError):
            print(f"{last.name} failed, because line {last.lineno} is not true:")
        else:
            print(f"{name} crashed at line {last.lineno}, in {last.name}:")
        print(f"    {last.line}")
        if str(error):
            print(f"    {type(error).__name__}: {error}")
        print("Run checkMyWork.py to find out which function has the mistake.")
        return False
    finally:
        alarm.cancel()
    return True


def doesGameCrash(program: dict[str, Any]) -> bool:
    """Start the game with no window, and return whether one of your lines stops it."""
    play = program.get("playTetris") or program.get("playSolitaire")
    try:
        if play and not isUnwritten(play):
            program["eventBasedAnimation"].drive(play).tick()
    except Exception as error:
        files = [frame.filename for frame in traceback.extract_tb(error.__traceback__)]
        return play is not None and play.__code__.co_filename in files
    return False


def runAddedTests(file: str, program: dict[str, Any]) -> None:
    """Run the tests that you have added to testAll, even if some steps aren't written."""
    supplied = [test for test, _ in STEPS[file]]
    if "testAll" in program:
        for name in program["testAll"].__code__.co_names:
            isAdded = name.startswith("test") and name not in supplied and name in program
            if isAdded and program[name].__code__.co_argcount == 0:
                runTest(name, program)


def showProgress(file: str, program: dict[str, Any]) -> None:
    """Say how far a starter has come. `program` is its globals()."""
    for number, (test, names) in enumerate(STEPS[file], 1):
        unwritten = [name for name in names if isUnwritten(program.get(name))]
        if unwritten and doesGameCrash(program):
            print(CRASHES)
            return
        if unwritten:
            runAddedTests(file, program)
            line = program[unwritten[0]].__code__.co_firstlineno
            print(f"Next: write {unwritten[0]} (step {number}, line {line}).")
            print("If you have written it, or are stuck, run checkMyWork.py.")
            return
        if not runTest(test, program):
            print(f"Step {number} isn't done yet.")
            return
    if doesGameCrash(program):
        print(CRASHES)
    elif runTest("testAll", program):
        advice = GETTING_PARITY_READY if file == "parity.py" else GETTING_READY
        print(advice.format(file=file))
