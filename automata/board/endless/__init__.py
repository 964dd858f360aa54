"""An endless board: a finite one, which grows before anything can reach its edge.

Suppose that a cell looks at most `rim` cells away. The cells in a band of that depth along
the edge lack some neighbours, so they are kept blank and are never asked. Before each step
the board grows, if it must, so that nothing can get as far as that band.

A rule may look further than its neighbourhood, or an agent may leap. So if any cell looks
past the edge, or anything comes too near it, the step is undone and tried again with a
deeper rim. That is growing.py.

It all depends on blank space staying blank, which blank_space.py checks.
"""
