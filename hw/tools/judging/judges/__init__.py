"""The judges, which play a game and know it only by its picture."""
