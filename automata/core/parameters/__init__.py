"""Parameters: a class declares them, and each board may have its own values for them.

1. of_a_class.py says which attributes are parameters.
2. variants.py makes the classes that with_params returns, which carry values to a board.
3. of_a_board.py keeps one board's values.
4. descriptor.py is how ``self.growth`` and ``Forest.growth`` find those values.
5. in_force.py says which board is running.
6. assignments.py notices when a class itself is assigned to.
"""
