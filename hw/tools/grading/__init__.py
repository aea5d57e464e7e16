"""The grader's tools: run each submission, play it, and report.

grade.py starts a process (child.py) for each file. There stage.py runs the
student's program, and the judges play it by what they see on its canvas.
"""
