"""python3 -m hw"""

import sys

from hw.tools.commands import main

if __name__ == "__main__":
    sys.exit(main())
