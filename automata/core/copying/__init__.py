"""Copying a grid: a description of it, from which another can be made."""
