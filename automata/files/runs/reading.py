"""From a saved run to a controller.

The whole file is checked before the board is built, because building can take long.
"""

from random import Random
from typing import Any

from attrs import evolve

from automata.controller import Controller, new_grid
from automata.core.boundary import Boundary, Endless, as_boundary
from automata.core.copying.contents import Agents, States
from automata.core.copying.description import Description, fill
from automata.core.fields import set_field
from automata.core.garbage_collector import collector_paused
from automata.core.geometry import Geometry, as_space
from automata.core.spaces.lattice import Lattice
from automata.core.spaces.rectangle import Rectangle
from automata.core.spaces.space import NumberedSpace
from automata.fast.controller import FastController, set_threads
from automata.files.runs.class_values import ClassReader
from automata.files.runs.document import Entry, parse
from automata.files.runs.layers import LayerReader
from automata.files.runs.names import Classes
from automata.files.runs.values import Decoder
from automata.mistakes.in_geometry import MAX_RADIUS
from automata.models.fast_wator.controller import FastWaTor

_KEYS = (
    "format version code controller boundary neighbourhood order generation "
    "seed seed_was_given threads rng spare_rng origin reach"
)


@collector_paused
def read_run(text: str, classes: Classes) -> Controller[Any]:
    """Return the controller that a saved run holds."""
    reader, top = ClassReader(Decoder(classes)), parse(text)
    top.check_keys(
        *_KEYS.split(),
        *(["space"] if "space" in top else ["width", "height"]),
        *(["states"] if "states" in top else ["agents", "ground", "capacity"]),
    )
    game: Controller[Any] = _instance(top["controller"], Controller, reader)
    reader.add([type(game)])
    board = _description(top, type(game), reader)
    threads = None if top["threads"].value is None else top["threads"].at_least(1)
    with top.in_use():
        # A subclass's own __init__ would set up a new run. Its attributes are here already.
        grid = new_grid(game, *board.arguments)
        fill(grid, evolve(board, controller=game))
    set_threads(grid, threads)
    set_field(game, "_grid", grid)
    return game


def _description(top: Entry, controller: type, reader: ClassReader) -> Description:
    decode = reader.decode
    top["neighbourhood"].of(list)
    shape = Entry({"neighbourhood": top["neighbourhood"].value}, "neighbourhood")
    capacity = top.get("capacity", 1)
    geometry = Geometry(
        _space(top, reader),
        decode.value(shape),
        None if capacity.value is None else capacity.at_least(1),
    )
    is_fast = issubclass(controller, FastController) and "states" in top
    if not (is_fast or issubclass(controller, FastWaTor)):
        geometry.check_fits_objects()  # Unpacking so many cells would take seconds.
    settings = {
        "geometry": geometry,
        "order": decode.value(top["order"]),
        "seed": Entry(decode.value(top["seed"]), "seed").at_least(0),
        "was_given_a_seed": top["seed_was_given"].of(bool),
        "generation": top["generation"].at_least(0),
        "rng": _generator(top["rng"], decode),
        "spare_rng": _generator(top["spare_rng"], decode),
    }
    layers = LayerReader(geometry, reader)
    contents: States | Agents
    if "states" in top:
        ground, (cell_type, contents) = None, layers.states(top["states"])
    else:
        cell_type, ground, contents = layers.agents(
            top["agents"], top.get("ground", None)
        )
    return Description(
        cell_type=cell_type,
        ground=ground,
        parameters=reader.parameters,
        contents=contents,
        **settings,
    )


def _instance(entry: Entry, parent: type, reader: ClassReader) -> Any:
    entry.check_keys("class", "parameters", "fields", "attributes")
    cls = reader.decode.subclass(entry["class"], parent)
    thing = reader.decode.instance(cls, entry)
    reader.keep_saved_values(cls, entry.get("parameters", {}))
    return thing


def _space(top: Entry, reader: ClassReader) -> Any:
    space: Any
    if "space" not in top:
        space = Rectangle(top["width"].at_least(1), top["height"].at_least(1))
    elif not isinstance(space := reader.decode.value(top["space"]), NumberedSpace):
        raise top["space"].is_not('a space, as in {"box": [9, 9, 9]}')
    if not isinstance(space, Lattice) and "boundary" not in top:
        return space
    space = as_space(None, None, space, _boundary(top["boundary"], reader))
    if top["boundary"].value != "endless":
        if "origin" in top or "reach" in top:
            raise top.wrong('only an endless board has an "origin" and a "reach".')
        return space
    origin = [number.of(int) for number in top["origin"]]
    if len(origin) != len(space.axes) or max(map(abs, origin)) > 2**31:
        raise top["origin"].is_not("the position of the first cell")
    if (reach := top["reach"].at_least(0)) > MAX_RADIUS:
        raise top["reach"].is_not(f"at most {MAX_RADIUS}")
    return space.covering(origin, space.sizes).with_boundary(Endless(reach))


def _boundary(entry: Entry, reader: ClassReader) -> Boundary:
    is_named = isinstance(entry.value, str)
    return as_boundary(entry.value if is_named else _instance(entry, Boundary, reader))


def _generator(entry: Entry, decode: Decoder) -> Random:
    rng = decode.value(entry)
    if not isinstance(rng, Random):
        raise entry.is_not('the state of a generator, as in {"random": [...]}')
    return rng
