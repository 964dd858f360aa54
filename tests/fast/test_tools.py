"""Big boards on a computer whose Numba is in a bad way."""

from pathlib import Path

import pytest

from tests.helpers import package, python

BIG_GLIDER = """if True:
    import pathlib, automata
    pathlib.Path("big.rle").write_text("x = 3, y = 3, rule = B3/S23:T3000,3000\\nbo$2bo$3o!")
    game = automata.load("big.rle").step(8)
    print(type(game).__name__, game.population)
"""


@pytest.mark.parametrize("error", ["ImportError", "OSError", "SystemError"])
def test_a_numba_that_cannot_be_imported(error):
    Path("numba.py").write_text(f"raise {error}('It needs an older NumPy.')")
    result = python("-c", BIG_GLIDER + "    automata.FastWaTor(3, 2)")
    assert result.stdout.split() == ["FastController", "5"]
    assert "It needs an older NumPy." in result.stderr.splitlines()[-1]


def test_a_numba_with_nowhere_to_keep_its_cache():
    package("numba")
    # Numba asks each of these for a folder. Permissions would not stop an administrator.
    no_folders = (
        "from numba.core.caching import CacheImpl as C; C._locator_classes = []\n"
    )
    result = python("-c", no_folders + BIG_GLIDER)
    assert (result.stdout.split(), result.stderr) == (["FastController", "5"], "")


@pytest.mark.parametrize("method", ["save", "load"])
def test_a_cache_that_cannot_be_written_or_read(method, monkeypatch, tmp_path):
    package("numba")
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    failing = f"""
from numba.core.caching import IndexDataCacheFile
def fail(*details):
    print("tried")
    raise OSError(28, "No space left on device")
IndexDataCacheFile.{method} = fail
"""
    result = python("-c", failing + BIG_GLIDER)
    first, *_, controller, population = result.stdout.split()
    assert (first, controller, population) == ("tried", "FastController", "5")
