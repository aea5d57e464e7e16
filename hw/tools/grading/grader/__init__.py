"""The grader's own process. No student's code runs in it."""
