"""Students: open this file and run it. It makes a folder for your own work.

The folder is called "mine", and is put beside the project's folder. It is
safe to run this again, since it never replaces a file.
"""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
    from hw.files import ROOT
    from hw.tools.commands import main

    sys.exit(main(["start", str(ROOT.parent / "mine")]))
