"""python3 -m hw"""

import sys

from hw.tools.games import GAMES, openGame

if __name__ == "__main__":
    if len(sys.argv) == 2 and sys.argv[1] in GAMES:  # it starts sooner this way
        try:
            openGame(sys.argv[1], isKept=True)
        except KeyboardInterrupt:
            sys.exit(130)
    else:
        from hw.tools.commands import main

        sys.exit(main())
