"""Spaces: the positions of a board, and which of them are neighbours.

space.py has the base class, which is all that a learner needs. A `Network` lists its
links. A `Lattice` works them out from coordinates, and its subclasses are `Rectangle`,
`Triangles` and `Box`.
"""
