"""Draws the deck in playing-card-gifs. Only this needs Pillow to run."""
