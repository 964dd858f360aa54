"""Saved runs: a controller as a JSON file, and back. The formats page specifies the file.

`writing.py` turns the description of a board into the file, and `reading.py` does the
reverse, with `layers.py` for the cells. Start with those. Each of the other modules looks
after one part of the file, in both directions.
"""
