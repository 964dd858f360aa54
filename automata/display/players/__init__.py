"""The player, and the terminal, the window and the widget that show it."""
