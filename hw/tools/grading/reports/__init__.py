"""The report folder: the latest version of each hand-in, and the versions before it."""
