"""load() and save(). The formats of patterns are in automata/patterns/."""
