"""grade, marks and open: from a class's download to its marks.

Each folder imports only from those below it in this list.

grader/      the grade and open commands, and the processes that they start
marking/     the rubric, the sheets, the pages, and the marks command
reports/     the report folder, with the versions of each hand-in
downloads/   who is in a download, and what they handed in
judges/      plays one program and judges it, by its picture
submission/  runs that program, in a process of its own
"""
