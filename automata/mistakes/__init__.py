"""The words for each of a learner's mistakes: what went wrong, where, and what to do.

Nothing here decides how a board behaves, and nothing here imports the engine. The name
of a function says how it is used:

- ``check_x(...)`` returns nothing. It raises an error if it finds the mistake.
- ``as_x(value)`` returns the value in its usual form, or raises an error.
- Most of the others return an error, which the engine raises when it finds the mistake.
"""
