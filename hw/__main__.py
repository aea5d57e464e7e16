"""Run this file to open the menu of games. It is also `python3 -m hw`."""

import os
import sys

if __name__ == "__main__":
    if not __package__:  # an editor has run this as a file
        sys.path.insert(0, os.path.abspath(os.path.join(__file__, "..", "..")))
    from hw.menu.games import GAMES, openGame

    if len(sys.argv) == 2 and sys.argv[1] in GAMES:  # it starts sooner this way
        try:
            openGame(sys.argv[1], isKept=True)
        except KeyboardInterrupt:
            sys.exit(130)
    else:
        from hw.tools.commands import main

        sys.exit(main())
