"""The full game's bonuses, and its finish. Each owns its fields of `data`."""
