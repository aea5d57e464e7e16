"""The one place that runs a student's program, confined, and judges it.

    submission = readFolder(Path("ann/hw6c.py"), "tetris")
    findings = judge(Runner(), submission, picturesFolder)

submission.py  a program and the files that go with it
imports.py     which of those it imports
runner.py      starts a confined process on a copy of a submission
judge.py       has a submission judged, and returns its findings
checks.py      every check, and what must be seen for it to pass
confinement/   what such a process may do, and how that is enforced
harness/       runs the program within that process, with its time, keys and mouse under control
judges/        play the program through the harness, and know it only by its picture
"""
