"""From findings to marks: the rubric, the sheets, and what is sent back."""
