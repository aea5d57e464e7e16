"""The list of games, how each is opened, and the scenes."""
