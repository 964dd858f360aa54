"""Catalogues: the states or the kinds that a board can hold, with names and numbers."""
