"""grade, marks and open: from a class's download to its marks.

Each folder imports only from those below it in this list.

grader/      the grade and open commands
window/      the window that open shows for a report
marking/     the rubric, the decisions, the sheets, the pages, and the marks command
reports/     the report folder, with the versions of each hand-in
downloads/   who is in a download, and what they handed in
"""
