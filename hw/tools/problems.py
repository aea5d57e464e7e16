"""The errors that a user can put right, and how a command reports them."""

import io
import os
import sys
import traceback
from collections.abc import Callable

INTERRUPTED = 130  # the exit status after Ctrl-C
MOST_NAMED = 8  # in one sentence


class UserError(Exception):
    """Shown as one line, with no traceback. The exit status is 2."""


def listNames(words: str, names: list[str]) -> list[str]:
    """Make the sentence "words: a, b, c." in a list, which is empty if there are no names."""
    if not names:
        return []
    more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
    return [f"{words}: {', '.join(names[:MOST_NAMED])}{more}."]


def describeOSError(error: OSError) -> str:
    return f"{error.filename or 'error'}: {error.strerror or error}"


def describeOwnError(error: BaseException) -> str:
    """Describe an error in this project's own code, so that it can be reported."""
    *_, (frame, line) = traceback.walk_tb(error.__traceback__)
    place = f"{os.path.basename(frame.f_code.co_filename)}, line {line}"
    return f"The checking tool had an error of its own: {error!r}, in {place}. Please report it."


def printAnyLetter() -> None:
    """Print an escape for a letter that the output can't take, as a pipe on Windows can't."""
    for stream in [sys.stdout, sys.stderr]:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def runCommand(command: Callable[[], int | None]) -> int:
    """Run a command and return its exit status. A user's error is shown in one line."""
    printAnyLetter()
    try:
        return command() or 0
    except UserError as error:
        message = str(error)
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        message = describeOSError(error)
    except ModuleNotFoundError as error:
        if error.name != "PIL":
            raise
        message = "this needs Pillow: python3 -m pip install Pillow"
    except KeyboardInterrupt:
        print("hw: stopped", file=sys.stderr)
        return INTERRUPTED
    print(f"hw: {message}", file=sys.stderr)
    return 2
