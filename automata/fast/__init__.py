"""The same rules without an object for each cell: on arrays, and on the endless plane."""
