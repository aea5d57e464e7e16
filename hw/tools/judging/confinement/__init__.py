"""Keeps a student's program from reaching anything outside its own folders.

workspace.py   the folders and the environment that a program is given
entry.py       the first code to run in its process, which puts all the rest in force
fileRules.py   which files it may read, and which it may write
auditHook.py   enforces that from within Python, on every system
kernel.py      has Linux enforce it too
noProcesses.py makes starting another program do nothing
limits.py      limits its memory and its time
"""
