"""The benchmarks, for Linux: python3 -m tests.bench [NAME...]

Each runs in a process of its own, so that its memory is its own.
"""

import os
import subprocess
import sys
import tempfile

from hw.tools.display import openDisplay
from tests.bench.measures import MEASURES

ZOOMED = ["dragging", "fullTetris", "resizing"]
CHILD = "import sys, tests.bench.measures as m; m.MEASURES[sys.argv[1]]()"

if __name__ == "__main__":
    names = sys.argv[1:] or list(MEASURES)
    if not set(names) <= MEASURES.keys():
        sys.exit("The benchmarks are: " + ", ".join(MEASURES))
    with tempfile.TemporaryDirectory() as home:
        os.environ["HW_HOME"] = home
        for name in names:
            size = "3840x2160" if name in ZOOMED else "1280x800"
            with openDisplay(size) as settings:
                os.environ.update(settings)
                subprocess.run([sys.executable, "-c", CHILD, name], check=True)
