"""What outlasts a window: the saved game, the records and the settings.

A keeper wraps a game's handlers, and saves what the game announces. How a game
announces things, and how a keeper pauses it, is in hw/common/news.py.
"""
