"""Legends: what a board can hold, as the legend of a map says what its marks mean."""
