"""FastWaTor: the rules of wator.py once more, compiled and on arrays."""
