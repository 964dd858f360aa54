"""Records: what is kept of a board, as a history, a snapshot, a copy or a pattern."""

from automata.records.description import describe, fill
from automata.records.history import History
from automata.records.recording import record
from automata.records.snapshot import Snapshot, restore, take_snapshot
from automata.records.to_pattern import check_storable, pattern_of
from automata.records.undoing import checkpoint_parameters, full_checkpoint

__all__ = [
    "History",
    "Snapshot",
    "check_storable",
    "checkpoint_parameters",
    "describe",
    "fill",
    "full_checkpoint",
    "pattern_of",
    "record",
    "restore",
    "take_snapshot",
]
