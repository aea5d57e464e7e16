"""simulate and tune: many games by the computer, with no window."""
