"""The Tetris judge. It plays by the keys, and follows the game by its picture."""
