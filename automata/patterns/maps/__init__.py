"""Maps: files that give a number or a colour for every cell of a rectangle.

Unlike a pattern, a map has no blank cells to leave out, so it keeps its shape. NumPy and
Pillow are imported only when one is read.
"""
