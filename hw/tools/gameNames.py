"""The names that each graded game goes by."""

PLAYS = {"tetris": "playTetris", "solitaire": "playSolitaire"}
# Each assignment goes by the name of its game in the code, and by these to its users.
ASSIGNMENTS = {"tetris": "hw6c", "solitaire": "hw6"}
