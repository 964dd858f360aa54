"""Rule strings such as ``B36/S23``, and the cell classes that they stand for."""
