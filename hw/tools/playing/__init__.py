"""Opening a game: the menu, a command for each, and the scenes."""
