"""grade, marks and open: from a class's download to its marks.

grader/      the grader's process: the students, their files, and the report
submission/  runs one program, in a process of its own
judges/      plays that program and judges it, by its picture
marking/     the rubric, the sheets, and what is sent back
"""
