"""Cells, grids and the controller. Nothing here knows a particular model."""
