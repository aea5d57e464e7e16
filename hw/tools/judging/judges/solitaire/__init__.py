"""The Solitaire judge. It plays by the mouse, and follows the game by its picture."""
