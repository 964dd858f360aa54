"""A board as text, and as the colours of a picture. Nothing here changes a board."""
