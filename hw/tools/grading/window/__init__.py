"""The window in which a grader marks a report, beside each student's running game.

form.py           one hand-in's mark, as the grader decides it
markBook.py       reads everyone's marks, and writes this grader's sheet
gameProcess.py    runs the student's game
markingWindow.py  the window. The other files are its parts.
"""
