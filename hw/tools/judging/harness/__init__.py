"""Runs one student's program in this process, under the control of a judge.

controller.py is all that a judge needs. Nothing here knows the rules of either game.
"""
