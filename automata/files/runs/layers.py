"""Reading the cells of a saved run, and fitting them to their classes as those are now."""

from collections.abc import Sequence
from typing import Any

from automata.core.agent_cell import AgentCell
from automata.core.catalogues.states import Listed, StateCatalogue, catalogue_of
from automata.core.cell import Cell
from automata.core.cell_classes import as_cell_type
from automata.core.copying.contents import (
    Agents,
    Column,
    Group,
    States,
    as_columns,
    as_rows,
)
from automata.core.copying.packed import Packed
from automata.core.fields import values_of
from automata.core.geometry import Geometry
from automata.core.parameters.checks import check_parameters
from automata.core.parameters.of_a_class import parameters
from automata.core.records import fields_of
from automata.core.state_cell import StateCell
from automata.errors import BadValueError, brief
from automata.files.runs import objects
from automata.files.runs.class_values import ClassReader, kinds_named_by
from automata.files.runs.columns import ColumnReader
from automata.files.runs.document import Entry
from automata.files.runs.values import CLASS_KEYS
from automata.mistakes.in_geometry import MAX_AGENTS


class LayerReader:
    """Reads a layer of state cells or of agents."""

    def __init__(self, geometry: Geometry, classes: ClassReader) -> None:
        self._geometry, self._classes = geometry, classes
        self._area, self._width = geometry.area, getattr(geometry.space, "width", 0)
        self._decode, self._columns = classes.decode, ColumnReader(classes.decode)

    def _cell_class(self, entry: Entry, parent: type, *keys: str) -> type[Any]:
        entry.check_keys(*CLASS_KEYS, "parameters", "fields", "attributes", *keys)
        return as_cell_type(self._decode.class_(entry, parent))

    # State cells.

    def states(self, entry: Entry) -> tuple[type[Any], States]:
        """Return the rule of a layer of state cells, and its contents."""
        (rule,) = self._classes.add(
            [self._cell_class(entry, StateCell, "listed", "cells")]
        )
        self._classes.keep_saved_values(rule, entry.get("parameters", {}))
        with entry.in_use():
            catalogue = self._classes.parameters.checked(rule).run(catalogue_of, rule)
        fields = self._columns.fields(rule, entry, self._area, self._width)
        if "state" in dict(fields):
            raise entry.wrong('the states belong under "cells".')
        return rule, States(catalogue.states, self._cells(entry, catalogue), fields)

    def _cells(self, entry: Entry, catalogue: StateCatalogue) -> Column:
        """Return each cell's state number today, or its state if they are unlimited."""
        cells, area, width = entry["cells"], self._area, self._width
        if "listed" not in entry:
            self._geometry.check_fits_objects()
            states = _as_states(self._columns.column(cells, area, width), catalogue)
            if isinstance(catalogue, Listed):
                return Packed.of(catalogue.typecode, map(catalogue.number, states))
            return states
        entry["listed"].of(list)
        listed = _as_states(self._decode.value(entry["listed"]), catalogue)
        if len(set(listed)) < len(listed):
            raise entry["listed"].wrong("a state is there twice.")
        numbers = self._columns.numbers(cells, area, width, len(listed))
        if isinstance(catalogue, Listed):
            # The class may have gained states, or moved them.
            today = [catalogue.number(state) for state in listed]
            return numbers.renumbered(today, len(catalogue.states))
        self._geometry.check_fits_objects()
        return tuple(listed[number] for number in numbers)

    # Agents.

    def agents(self, entry: Entry, below: Entry) -> tuple[type[Any], Any, Agents]:
        """Return the background, any ground's rule, and the contents of both layers."""
        has_crowds = self._geometry.capacity != 1
        keys = "cells", "kinds", "other_kinds", "set_params", "highest_id"
        entry.check_keys(*keys, *["crowd"] * has_crowds)
        entries = list(entry["kinds"])
        if not entries:
            raise entry["kinds"].is_not("a list with the background first")
        given = [self._cell_class(kind, AgentCell, "ids") for kind in entries]
        kinds = self._classes.add(given, unborn=entry["other_kinds"].of(dict))
        area, width = self._area, self._width
        cells = self._columns.numbers(entry["cells"], area, width, len(kinds))
        rule, ground = (None, None) if below.value is None else self.states(below)
        self._read_settings(entry, kinds)
        with entry.in_use():
            board = self._classes.parameters.checked(*kinds)
        sizes, crowd = cells.counts(len(kinds)), None
        if has_crowds:
            if sizes[0] < area:
                raise entry["cells"].wrong("with crowds, each is the background, 0.")
            crowd = self._crowd(entry["crowd"], len(kinds))
            sizes[1:] = crowd[0].counts(len(kinds))[1:]
        groups = board.run(tuple, map(self._group, kinds, entries, sizes))
        contents = Agents(groups, cells, ground, entry["highest_id"].at_least(0), crowd)
        _check_ids(entry, contents.groups, contents.highest_id)
        return kinds[0], rule, contents

    def _crowd(self, entry: Entry, kinds: int) -> tuple[Packed, Packed]:
        """Return the kind and the index of each agent that stands on the background."""
        entry.check_keys("size", "kinds", "indices")
        if (size := entry["size"].at_least(0)) > MAX_AGENTS:
            raise entry["size"].is_not(f"at most {MAX_AGENTS:,}")
        which = self._columns.numbers(entry["kinds"], size, 0, kinds)
        if which.counts(1)[0]:
            raise entry["kinds"].wrong("the background, 0, cannot be in a crowd.")
        return which, self._columns.numbers(entry["indices"], size, 0, self._area)

    def _read_settings(self, entry: Entry, kinds: list[type[AgentCell]]) -> None:
        """Take what set_params had set, and the parameters that have changed since."""
        for item in entry["set_params"]:
            item.check_keys(*CLASS_KEYS, "values")
            cls = self._decode.class_(item, Cell)
            values = self._decode.values(item["values"])
            with item.in_use():
                check_parameters(cls, parameters(cls), values)
            self._classes.set(cls, values)
        here = [kind.get("parameters", {}) for kind in entry["kinds"]]
        named = kinds_named_by(self._classes.parameters.classes)
        saved = [*zip(kinds, here, strict=True)]
        saved += [
            (named[name], item)
            for name, item in entry["other_kinds"].items()
            if name in named and named[name] not in kinds
        ]
        # Parents go first, since what is set on one may reach its subclasses.
        for cls, item in sorted(saved, key=lambda pair: len(pair[0].__mro__)):
            self._classes.keep_saved_values(cls, item)

    def _group(self, cls: type, entry: Entry, size: int) -> Group:
        if not size and "fields" not in entry and "ids" not in entry:
            return Group(cls, 0, ())
        fields = self._columns.fields(cls, entry, size)
        has_gained_a_field = fields_of(cls).keys() - dict(fields).keys()
        if has_gained_a_field:
            self._geometry.check_fits_objects()
            with entry.in_use():
                made = [objects.put_together(cls, row) for row in as_rows(fields, size)]
            fields = as_columns([values_of(agent) for agent in made])
        ids = self._columns.column(entry["ids"], size) if "ids" in entry else ()
        return Group(cls, size, fields, ids)


def _as_states(values: Column, catalogue: StateCatalogue) -> tuple[Any, ...]:
    states = tuple(map(catalogue.find, values))
    for value, state in zip(values, states, strict=True):
        if state is None:
            raise BadValueError(
                f"{catalogue.owner} had the state {brief(value)} when the run was saved, and "
                f"now a state must be {catalogue.allowed}. Give the class as it was."
            )
    return states


def _check_ids(entry: Entry, groups: Sequence[Group], highest: int) -> None:
    ids = [n for group in groups for n in group.ids if n is not None]
    are_in_range = all(type(n) is int and 1 <= n <= highest for n in ids)
    if not are_in_range or len(set(ids)) < len(ids):
        raise entry.wrong(
            f"the ids should all differ, and be from 1 to {brief(highest)}."
        )
