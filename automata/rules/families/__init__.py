"""The cell classes that a rule string can stand for."""
