"""Asking about a run: why a cell did that, whether a rule is right, how it ends."""
