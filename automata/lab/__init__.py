"""Asking a rule questions: why it did that, whether it is right, what it is."""
