"""Making one pattern from another."""

from automata import Pattern


def test_turning_and_flipping():
    hook = Pattern.parse("3o$o!")
    assert hook.rotated(-1) == Pattern.parse("o$o$2o!")
    assert hook.flipped(vertically=True) == Pattern.parse("o$3o!")
