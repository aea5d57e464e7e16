"""The command line and everything else that is not a game."""
