"""Looking at a learner's classes without tripping over their type hints.

From Python 3.14, an annotation is evaluated only when something asks for it. So correct
code may name a class that is defined later, or only for a type checker, and asking in
the usual way would raise NameError.
"""

import inspect
import sys
from typing import Any


def annotations_of(cls: type) -> dict[str, Any]:
    """Return the annotations in the body of a class."""
    if sys.version_info >= (3, 14):
        from annotationlib import Format, get_annotations

        return get_annotations(cls, format=Format.FORWARDREF)
    return inspect.get_annotations(cls)
