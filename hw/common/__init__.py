"""What several games use: cards, images, buttons and sliding cards."""
