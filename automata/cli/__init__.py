"""The ``automata`` command."""
