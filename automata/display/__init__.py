"""Seeing a run: animations, plots, and the players that show it live."""
