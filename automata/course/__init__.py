"""The course's exercises: checking one answer, and marking a whole class.

A tutorial that has been downloaded imports these two functions.
"""

from automata.course.notebooks import check_answer, use_players

__all__ = ["check_answer", "use_players"]
