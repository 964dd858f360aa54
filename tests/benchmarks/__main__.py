"""Run the benchmarks: ``python -m tests.benchmarks [NAME...]``."""

import platform
import sys
from importlib import import_module

if __name__ == "__main__":
    print(f"Python {platform.python_version()} on {platform.machine()}")
    for name in sys.argv[1:] or [
        "standard",
        "objects",
        "parameters",
        "ground",
        "slime",
        "crowds",
        "spaces",
        "saving",
        "maps",
        "pictures",
        "styles",
        "plane",
        "fast",
        "calculating",
        "small",
        "tables",
        "marking",
        "browser",
    ]:
        import_module(f"tests.benchmarks.{name}").main()
