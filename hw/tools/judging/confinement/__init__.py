"""Keeps a student's program from reaching anything outside its own folders.

workspace.py   the folders and the environment that a program is given
entry.py       the first code to run in its process, which puts all the rest in force
fileRules.py   which files it may read, and which it may write
libraries.py   which of those are in a folder of PYTHONPATH
auditHook.py   enforces that from within Python, on every system
kernel.py      has Linux enforce it too
noProcesses.py makes starting another program do nothing
hidden.py      watches the keyboard and the variables that it doesn't get
refusals.py    notes all that it asks for in vain
limits.py      limits its memory and its time, and ends it when the grader ends
"""
