"""The full game's bonuses and extras. Each has its own fields of `data`."""
