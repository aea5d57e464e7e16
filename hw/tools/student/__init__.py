"""The students' two commands: start makes their folder, and try checks their work.

tutorials/  the steps of each tutorial, and the starters' docstrings
folder/     the two scripts that start copies into a student's folder
checker/    the process in which try runs a student's functions and tests
examples/   what try asks of each of the starters' functions
"""
