"""grade, marks and open: from a class's download to its marks.

grader/      the grader's process: the students, their files, and the report
submission/  the process that each program runs in
judges/      what plays it there, by its picture
marking/     the rubric, the sheets, and what is sent back
"""
