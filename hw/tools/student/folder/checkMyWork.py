"""Run this file to check the work that you have begun in this folder.

Save your work first. Don't hand this file in.
"""

import inspect
import os
import sys

# The folder of the project that does the checking. It has README.md and hw in it.
PROJECT = r""


def checkMyWork() -> int:
    """Check each assignment in this folder, and return the exit status."""
    if not os.path.isfile(os.path.join(PROJECT, "hw", "__init__.py")):
        print("Your work can't be checked, because the project is no longer in")
        print(f"    {PROJECT}")
        print("Find the project's folder: it has README.md and hw in it. Then open")
        print("checkMyWork.py, and put that folder between the quotes after PROJECT =")
        return 2
    here = os.path.dirname(os.path.abspath(inspect.getfile(checkMyWork)))
    # One of your files, such as copy.py, must not be imported in place of Python's own.
    others = [folder for folder in sys.path if os.path.abspath(folder) != here]
    sys.path[:] = [PROJECT, *others]
    from hw.tools.student.command import checkStudentFolder

    return checkStudentFolder(here)


if __name__ == "__main__":
    sys.exit(checkMyWork())
