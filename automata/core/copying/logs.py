"""Logs: lists and dictionaries that grow at one end as a run goes on.

Undoing a generation needs a copy of whatever it might change. To copy the whole of a log
in every generation would make a long run quadratic. So a log's older entries are copied
only once, and are compared with that copy less often the longer it has done nothing but
grow. Any other change to them starts it afresh.
"""

from itertools import islice
from typing import Any, NamedTuple

from automata.core.copying.holders import (
    DICT,
    LIST,
    Held,
    Storage,
    alike,
    keys_and_values,
    look_inside,
)

#: This many of the newest entries are copied every time, since they may be added to.
RECENT = 10
#: On average, the older entries from this many generations are compared in each.
COMPARED = 50


def may_be_a_log(holder: Any, storage: Storage) -> bool:
    return (storage is LIST or storage is DICT) and len(holder) > RECENT


class Log:
    """The copy of one log's older entries. It is only ever added to."""

    def __init__(self, holder: Any, storage: Storage, owner: object) -> None:
        self.holder, self.storage = holder, storage
        #: The older entries, and what the holders among them hold.
        self.older: list[Any] = []
        self.inside: list[Held] = []
        self._met = {id(holder): holder, id(owner): owner}
        self._times_grown = self._times_trusted = self._length = 0

    def is_intact(self) -> bool:
        """Say whether the older entries are as they were, so far as it is time to look."""
        if len(self.holder) <= self._length:
            return False
        self._times_trusted += 1
        if self._times_trusted <= self._times_grown // COMPARED:
            last = self._entries_from(self._length - 1)[0]
            return last is self.older[-2 if self.storage is DICT else -1]
        self._times_trusted = 0
        return self.mark().is_unchanged()

    def catch_up(self) -> list[Any]:
        """Copy the entries that are no longer recent, and return those that are."""
        length = len(self.holder) - RECENT
        if length > self._length:
            recent = RECENT * (2 if self.storage is DICT else 1)
            entries = self._entries_from(self._length)[:-recent]
            self.inside += look_inside(entries, self._met)
            self.older += entries
            self._length, self._times_grown = length, self._times_grown + 1
        return self._entries_from(self._length)

    def _entries_from(self, start: int) -> list[Any]:
        entries = self.holder.items() if self.storage is DICT else self.holder
        newest = list(islice(reversed(entries), len(entries) - start))[::-1]
        return keys_and_values(newest) if self.storage is DICT else newest

    def mark(self) -> "Mark":
        return Mark(self, len(self.older), len(self.inside), self._times_trusted > 0)


class Mark(NamedTuple):
    """How far the copy of a log had got at one moment."""

    log: Log
    entries: int
    holders: int
    #: True if the log was not compared with its copy at that moment.
    was_trusted: bool

    def is_unchanged(self) -> bool:
        log = self.log
        now = log.storage.read(log.holder)[: self.entries]
        return alike(now, log.older[: self.entries]) and not any(
            held.has_changed() for held in log.inside[: self.holders]
        )

    def with_recent(self, recent: list[Any]) -> list[Held]:
        """Return all that the log held at that moment, given its recent entries."""
        log = self.log
        whole = Held(log.holder, log.storage, log.older[: self.entries] + recent)
        return [*log.inside[: self.holders], whole]
