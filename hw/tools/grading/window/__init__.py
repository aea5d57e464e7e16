"""The window in which a grader marks a report, beside each student's running game.

markBook.py       reads everyone's marks, and adds this grader's decisions
markingWindow.py  what each key does: finishing, undoing, and moving through the class
rounds.py         whose turn is next
listings.py       the code, and what changed in it
layout.py         where the window's parts are. Each ...Pane.py is one of those.
words.py          what the window says
look.py           its colors, its fonts, and its shortcuts on each system
gameProcess.py    runs the student's game
"""
