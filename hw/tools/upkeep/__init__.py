"""The developers' commands: cards, pictures, simulate and tune."""
