"""The steps of each tutorial, and what the starter says about each function."""
