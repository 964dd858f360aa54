"""From a controller to a saved run."""

from typing import Any

from automata.controller import Controller
from automata.core.agent_cell import AgentCell
from automata.core.base_controller import grid_of
from automata.core.boundary import Endless, boundary_name
from automata.core.cell import Cell
from automata.core.copying.attributes import take_apart
from automata.core.copying.contents import Agents, Group, States
from automata.core.copying.description import Description, describe
from automata.core.copying.packed import Packed
from automata.core.neighbourhood import UNSAID
from automata.core.parameters.of_a_class import parameters
from automata.core.spaces.lattice import Lattice
from automata.core.spaces.network import Network
from automata.core.spaces.rectangle import Rectangle
from automata.core.spaces.space import NumberedSpace
from automata.core.state_cell import StateCell
from automata.errors import BadValueError
from automata.files.runs.class_values import class_values, kinds_named_by
from automata.files.runs.columns import MAX_UNPACKED, ColumnWriter
from automata.files.runs.document import FORMAT, VERSION, as_bytes
from automata.files.runs.forms import FORMS
from automata.files.runs.spaces import SPACES
from automata.files.runs.values import Encoder, storing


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
    return as_bytes(_Writer(game, describe(grid)).run())


class _Writer:
    """Has a method for each part of the file."""

    def __init__(self, game: Controller[Any], board: Description) -> None:
        self.game, self.board = game, board
        self.width = getattr(board.geometry.space, "width", None)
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
            **self.space(geometry.space),
            **self.encode.value(geometry.neighbourhood),
            **({} if geometry.capacity == 1 else {"capacity": geometry.capacity}),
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
        values = self.board.parameters.all_values_for(type(thing))
        values = class_values(type(thing), values, leaving_out=take_apart(thing))
        return named | _parameters(values) | self.encode.insides(thing, self.seen)

    def space(self, space: NumberedSpace) -> dict[str, Any]:
        entries: dict[str, Any]
        if isinstance(space, Rectangle):
            entries = {"width": space.width, "height": space.height}
        else:  # A subclass that a board has kept adds nothing that matters to the run.
            form = next(FORMS[cls] for cls in SPACES if isinstance(space, cls))
            with storing(Network, "nodes"):
                entries = {
                    "space": {form.name: self.encode.value(tuple(form.parts_of(space)))}
                }
        if isinstance(space, Lattice):
            boundary = space.boundary
            entries["boundary"] = boundary_name(boundary) or self.instance(boundary)
            if isinstance(boundary, Endless):
                entries |= {"origin": list(space.origin), "reach": boundary.reach}
        return entries

    def layers(self) -> dict[str, Any]:
        board, contents = self.board, self.board.contents
        if isinstance(contents, States):
            return {"states": self.states(board.cell_type, contents)}
        layers = {"agents": self.agents(contents)}
        if board.ground is not None and contents.ground is not None:
            layers["ground"] = self.states(board.ground, contents.ground)
        return layers

    def class_values(self, kind: type) -> dict[str, Any]:
        """Return the parameters that a kind has from its class, and not from the board."""
        used = self.board.parameters.variant_of(kind)
        is_a_layer = kind in (self.board.cell_type, self.board.ground)
        values = parameters(used)
        has_the_boards = not is_a_layer and values.get("neighbourhood") is UNSAID
        return class_values(used, values, ["neighbourhood"] if has_the_boards else ())

    def states(self, cls: type, contents: States) -> dict[str, Any]:
        layer = self.encode.class_(self.board.parameters.variant_of(cls))
        layer |= _parameters(self.class_values(cls))
        with storing(cls, "state"):
            if isinstance(contents.cells, Packed):
                layer["listed"] = self.encode.value(contents.listed)
            layer["cells"] = self.columns.column(contents.cells, self.width)
        return layer | self.columns.fields(cls, contents.fields, self.width)

    def agents(self, contents: Agents) -> dict[str, Any]:
        groups, board = {g.cls: g for g in contents.groups}, self.board.parameters
        # The kinds are numbered as in the census, which lists those that have died out.
        kinds: list[Any] = [cls for cls in board.classes if issubclass(cls, AgentCell)]
        numbers = list(map(kinds.index, groups)), len(kinds)
        cells = {
            "cells": self.columns.column(
                contents.cells.renumbered(*numbers), self.width
            )
        }
        if contents.crowd is not None:
            which, where = contents.crowd
            cells["crowd"] = {
                "size": len(which),
                "kinds": self.columns.column(which.renumbered(*numbers)),
                "indices": self.columns.column(where),
            }
        return {
            **cells,
            "kinds": [self.kind(groups.get(cls, Group(cls, 0, ()))) for cls in kinds],
            # These are not here, but may be born later.
            "other_kinds": {
                name: values
                for name, cls in kinds_named_by(board.classes).items()
                if cls not in kinds and (values := self.class_values(cls))
            },
            "set_params": [
                self.encode.class_(cls)
                | {"values": self.encode.parameters(cls, values)}
                for cls, values in board.settings.items()
                if issubclass(cls, Cell) and not issubclass(cls, StateCell)
            ],
            "highest_id": contents.highest_id,
        }

    def kind(self, group: Group) -> dict[str, Any]:
        cls = group.cls
        kind = self.encode.class_(self.board.parameters.classes[cls])
        kind |= _parameters(self.class_values(cls))
        if group.size:
            kind |= self.columns.fields(cls, group.fields)
        if group.ids:
            kind["ids"] = self.columns.column(group.ids)
        return kind


def _parameters(values: dict[str, Any]) -> dict[str, Any]:
    return {"parameters": values} if values else {}
