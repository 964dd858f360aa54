"""Advice for the errors that Python gives to someone who is new to classes.

An error's words show what has probably happened, but not for certain. So the advice is
added to Python's own message, and never takes its place.
"""

import re

#: What a message says, and the advice for it. Advice may repeat a group of the pattern.
_ADVICE = {
    r"'(bool|int|float|str|tuple|list|dict|Neighbours)' object is not callable": (
        "This is a value, and not a method. Read it with no () after its name. If it "
        "should be a function, such as sum, rename your variable of that name."
    ),
    r"argument of type 'int' is not (a container or )?iterable": (
        "After 'in', one number in brackets needs a comma: write (2,) and not (2)."
    ),
    r"name 'self' is not defined": (
        "There is a self only inside a method whose first argument is self. "
        "A class attribute is written without it, as in 'size = 6'."
    ),
    r"\w\.(\w+)\(\) takes 0 positional arguments but 1 was given": (
        r"A method needs self first, as in 'def \1(self):'."
    ),
    r"TypeError: .*'member_descriptor'": (
        "A field was read from the class itself. Read it from an instance of the class."
    ),
    r"type object 'super' has no attribute '(\w+)'": r"Write super().\1(), with both ().",
    r"\.(\w+)\(\) returned <super:": r"Call the parent's method, as in super().\1().",
    r"returned [2-9], which is not one of its states\. Return False or True": (
        "If you wrote a test like 'n == 1 or 3', write 'n in (1, 3)'."
    ),
}


def advice_for(message: str) -> str:
    """Return a sentence or two that may help with an error's message, or else "".

    >>> advice_for("AttributeError: type object 'super' has no attribute 'tick'")
    'Write super().tick(), with both ().'
    """
    for pattern, advice in _ADVICE.items():
        if found := re.search(pattern, message):
            return found.expand(advice)
    return ""
