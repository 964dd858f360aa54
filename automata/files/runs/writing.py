"""From a controller to a saved run."""

from typing import Any

from automata.controller import Controller
from automata.core.base_controller import grid_of
from automata.core.boundary import Boundary, boundary_name
from automata.core.catalogues.kinds import KindCatalogue, with_settings
from automata.core.copying.contents import Agents, Group, States
from automata.core.copying.description import Description, describe
from automata.core.copying.packed import Packed
from automata.errors import BadValueError
from automata.files.runs.class_values import class_values, kinds_named_by
from automata.files.runs.columns import MAX_UNPACKED, ColumnWriter
from automata.files.runs.document import FORMAT, VERSION, as_bytes
from automata.files.runs.objects import take_apart
from automata.files.runs.values import Encoder, storing
from automata.mistakes.whose_code import warn


def write_run(game: Controller[Any]) -> bytes:
    """Return the file for a run. An error's message completes "Cannot save ...: "."""
    grid = grid_of(game).between_steps()
    if grid.above is not None:
        raise BadValueError(
            "the ground cannot run without its agents. Save the whole game, which "
            "holds both."
        )
    if grid.geometry.area > MAX_UNPACKED:
        raise BadValueError(
            f"the board is past the limit for a saved run, of {MAX_UNPACKED:,} cells."
        )
    writer = _Writer(game, describe(grid))
    data = as_bytes(writer.run())
    if writer.encode.has_reordered_a_set:
        warn(
            "This run has a set whose items will come back in another order. If your code "
            "goes by that order, the loaded run will differ: go through sorted(...) instead."
        )
    return data


class _Writer:
    """Has a method for each part of the file."""

    def __init__(self, game: Controller[Any], board: Description) -> None:
        self.game, self.board, self.width = game, board, board.geometry.width
        self.encode = Encoder()
        self.columns = ColumnWriter(self.encode)
        #: The generators and lists so far. None of them may be in two places.
        self.seen: set[int] = set()

    def run(self) -> dict[str, Any]:
        board, geometry = self.board, self.board.geometry
        generators = {
            "rng": self.encode.value(board.rng, self.seen),
            "spare_rng": self.encode.value(board.spare_rng, self.seen),
        }
        return {
            "format": FORMAT,
            "version": VERSION,
            "controller": self.instance(self.game),
            "width": geometry.width,
            "height": geometry.height,
            "boundary": self.boundary(geometry.boundary),
            **self.encode.value(geometry.neighbourhood),
            "order": self.encode.value(board.order),
            "generation": board.generation,
            "seed": self.encode.value(board.seed),
            "seed_was_given": board.was_given_a_seed,
            "threads": getattr(grid_of(self.game), "threads", None),
            **self.layers(),
            **generators,
        }

    def instance(self, thing: object) -> dict[str, Any]:
        named = {"class": self.encode.name_of(type(thing))}
        values = class_values(type(thing), leaving_out=take_apart(thing))
        return named | _parameters(values) | self.encode.insides(thing, self.seen)

    def boundary(self, boundary: Boundary) -> object:
        return boundary_name(boundary) or self.instance(boundary)

    def layers(self) -> dict[str, Any]:
        board, contents = self.board, self.board.contents
        if isinstance(contents, States):
            return {"states": self.states(board.cell_type, contents)}
        assert board.kinds is not None
        layers = {"agents": self.agents(board.kinds, contents)}
        if board.ground is not None and contents.ground is not None:
            layers["ground"] = self.states(board.ground, contents.ground)
        return layers

    def cell_class(self, cls: type, used: type) -> dict[str, Any]:
        """Return a class. `used` is the subclass that has its values from set_params."""
        is_a_layer = used in (self.board.cell_type, self.board.ground)
        values = class_values(used, () if is_a_layer else ["neighbourhood"])
        return self.encode.class_(cls) | _parameters(values)

    def states(self, cls: type, contents: States) -> dict[str, Any]:
        layer = self.cell_class(cls, cls)
        with storing(cls, "state"):
            if isinstance(contents.cells, Packed):
                layer["listed"] = self.encode.value(contents.listed)
            layer["cells"] = self.columns.column(contents.cells, self.width)
        return layer | self.columns.fields(cls, contents.fields, self.width)

    def agents(self, catalogue: KindCatalogue, contents: Agents) -> dict[str, Any]:
        groups = {group.cls: group for group in contents.groups}
        # The kinds are numbered as in the census, which lists those that have died out.
        kinds: list[Any] = list(dict.fromkeys([*catalogue.values, *groups]))
        cells = contents.cells.renumbered(list(map(kinds.index, groups)), len(kinds))
        return {
            "cells": self.columns.column(cells, self.width),
            "kinds": [
                self.kind(catalogue.original(cls), groups.get(cls, Group(cls, 0, ())))
                for cls in kinds
            ],
            "other_kinds": self.other_kinds(catalogue, kinds),
            "set_params": [
                self.encode.class_(cls)
                | {"values": self.encode.parameters(cls, values)}
                for cls, values in catalogue.settings.items()
            ],
            "highest_id": contents.highest_id,
        }

    def other_kinds(
        self, catalogue: KindCatalogue, kinds: list[type]
    ) -> dict[str, Any]:
        """Return the parameters of the kinds that are not here, but may be born later."""
        code = [type(self.game), *kinds, *filter(None, [catalogue.ground])]
        return {
            name: values
            for name, cls in kinds_named_by(code).items()
            if (used := with_settings(cls, catalogue.settings)) not in kinds
            if (values := class_values(used, leaving_out=["neighbourhood"]))
        }

    def kind(self, cls: type, group: Group) -> dict[str, Any]:
        kind = self.cell_class(cls, group.cls)
        if group.size:
            kind |= self.columns.fields(cls, group.fields)
        if group.ids:
            kind["ids"] = self.columns.column(group.ids)
        return kind


def _parameters(values: dict[str, Any]) -> dict[str, Any]:
    return {"parameters": values} if values else {}
