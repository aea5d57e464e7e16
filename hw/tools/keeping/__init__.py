"""What outlasts a window: the saved game, the records and the settings.

The games know nothing of this. A keeper goes round a game's handlers.
"""
