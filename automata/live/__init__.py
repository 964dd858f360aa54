"""Moving pictures: the player, and the terminal, window and widget that show it."""
