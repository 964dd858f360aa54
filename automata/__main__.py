"""``python -m automata`` is the same as the ``automata`` command."""

from automata.cli.main import main

if __name__ == "__main__":
    main()
