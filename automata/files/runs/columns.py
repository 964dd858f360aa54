"""A column of values as JSON, and back. A short one is written out, and a long one packed."""

from array import array
from typing import Any

from automata.core.catalogues.catalogue import typecode_for
from automata.core.copying.attributes import take_apart
from automata.core.copying.contents import Column, Fields, as_columns, as_rows
from automata.core.copying.packed import Packed, PackedStates
from automata.core.records import fields_of, is_record
from automata.errors import BadValueError, brief
from automata.files.runs import objects
from automata.files.runs.document import Entry, Rows
from automata.files.runs.packing import pack, unpack
from automata.files.runs.values import MAX_DEPTH, Decoder, Encoder, parts_for, storing
from automata.mistakes.in_geometry import MAX_CELLS

#: A column with more values than this is packed.
MOST_WRITTEN_OUT = 10_000
#: The most bytes that all the packed columns of one file may unpack to.
MAX_UNPACKED = 400 * 2**20

#: The array module's code for each way of packing numbers, the smallest first.
_TYPECODES = {"uint8": "B", "uint16": "H", "int32": "i", "int64": "q", "float64": "d"}
#: The types that a column can say that it holds, so that a wrong edit is noticed.
_TYPES = {cls.__name__: cls for cls in (bool, int, float, str)}


class _Allowance:
    """Counts packed bytes, in the same way for a file that is written or read."""

    def __init__(self) -> None:
        self._left = MAX_UNPACKED

    def take(self, size: int) -> None:
        self._left -= size
        if self._left < 0:
            raise BadValueError(
                "the cells are past the limit for a saved run, which is "
                f"{MAX_UNPACKED // 2**20} MB before they are packed."
            )


class ColumnWriter:
    """Writes the columns of one run. Given a `width`, it lays a column out in rows."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder, self._allowance = encoder, _Allowance()

    def fields(
        self, cls: type, fields: Fields, width: int | None = None, depth: int = 0
    ) -> dict[str, Any]:
        encoded = {}
        for name, column in fields:
            with storing(cls, name):
                encoded[name] = self.column(column, width, depth)
        return objects.fields_and_attributes(cls, encoded)

    def column(
        self, column: Column, width: int | None = None, depth: int = 0
    ) -> dict[str, Any]:
        if isinstance(column, PackedStates):
            column = _unpacked_states(column)
        cls = _type_of_all(column)
        if split := self._split(cls, column, width, depth + 1):
            return split
        name = cls.__name__ if cls in _TYPES.values() else "any"
        is_long = len(column) > MOST_WRITTEN_OUT
        if is_long and (numbers := _as_packed(cls, column)):
            self._allowance.take(len(numbers.data))
            way = next(k for k, code in _TYPECODES.items() if code == numbers.typecode)
            return {"type": name, "as": way, "packed": pack(numbers.data)}
        values = [self._encoder.value(value, depth=depth) for value in column]
        if is_long:
            distinct, numbers = _numbered(values)
            return {"type": name, "values": distinct, "which": self.column(numbers)}
        if width is None:
            return {"type": name, "values": values}
        rows = (values[start : start + width] for start in range(0, len(values), width))
        return {"type": name, "rows": Rows(rows)}

    def _split(
        self, cls: type, column: Column, width: int | None, depth: int
    ) -> dict[str, Any] | None:
        """Return records, or tuples of one length, as a column for each of their parts."""
        if isinstance(column, Packed) or depth > MAX_DEPTH:
            return None
        if is_record(cls) and fields_of(cls):
            parts = as_columns([take_apart(record) for record in column])
            named = {"type": "record", "class": self._encoder.name_of(cls)}
            return named | self.fields(cls, parts, width, depth)
        lengths = set(map(len, column)) if cls is tuple else set()
        if len(lengths) == 1 and 0 < (length := lengths.pop()) <= len(column):
            items = [tuple(value[n] for value in column) for n in range(length)]
            written = [self.column(item, width, depth) for item in items]
            return {"type": "tuple", "items": written}
        return None


def _unpacked_states(column: PackedStates) -> Column:
    if len(column) > MAX_CELLS:
        raise BadValueError(
            f"a board of numbers may have up to {MAX_CELLS:,} cells in a saved run. "
            "For a bigger one, give game.values() to numpy.save."
        )
    return tuple(column)


def _type_of_all(column: Column) -> type:
    """Return the type that every value has, or `object` if they differ."""
    if isinstance(column, Packed):
        return float if column.typecode == "d" else int
    types = set(map(type, column))
    return types.pop() if len(types) == 1 else object


def _as_packed(cls: type, column: Column) -> Packed | None:
    """Return a column of numbers in the fewest bytes that hold them all, if any do."""
    if isinstance(column, Packed):
        return column
    for typecode in {int: "BHiq", float: "d"}.get(cls, ""):
        try:
            return Packed.of(typecode, column)
        except OverflowError:
            continue
    return None


def _numbered(values: list[Any]) -> tuple[list[Any], Packed]:
    """Return each different value once, and the number of the one that each cell has."""
    keys = list(map(repr, values))  # To ==, 1 and 1.0 and True are all the same.
    distinct = dict(zip(keys, values, strict=True))
    numbers = {key: number for number, key in enumerate(distinct)}
    which = Packed.of(typecode_for(len(numbers)), [numbers[key] for key in keys])
    return list(distinct.values()), which


class ColumnReader:
    """Reads the columns of one file. Each must have `size` values, in rows of `width`."""

    def __init__(self, decoder: Decoder) -> None:
        self._decoder, self._allowance = decoder, _Allowance()

    def fields(self, cls: type, entry: Entry, size: int, width: int = 0) -> Fields:
        return tuple(
            (name, self.column(column, size, width))
            for part in parts_for(cls, entry)
            for name, column in part.items()
        )

    def numbers(self, entry: Entry, size: int, width: int, limit: int) -> Packed:
        """Return a column whose values are all in ``range(limit)``."""
        if entry["type"].value != "int":
            raise entry["type"].is_not('"int"')
        column = self.column(entry, size, width)
        if isinstance(column, Packed):
            if column.are_below(limit):
                return column
        elif all(number in range(limit) for number in column):
            return Packed.of(typecode_for(limit), column)
        raise entry.wrong(f"its numbers should be from 0 to {limit - 1}.")

    def column(self, entry: Entry, size: int, width: int = 0) -> Column:
        with entry.in_use():
            if "packed" in entry:
                return self._unpacked(entry, size)
            if size > MAX_CELLS:
                raise entry.wrong(f"only packed numbers can fill {size:,} cells.")
            match entry["type"].value:
                case "record":
                    entry.check_keys("type", "class", "fields", "attributes")
                    cls = self._decoder.record_class(entry["class"])
                    rows = as_rows(self.fields(cls, entry, size, width), size)
                    return tuple([objects.put_together(cls, row) for row in rows])
                case "tuple":
                    entry.check_keys("type", "items")
                    items = [self.column(item, size, width) for item in entry["items"]]
                    values = tuple(zip(*items, strict=True))
                case _:
                    values = self._written_out(entry, size, width)
        if len(values) != size:
            raise entry.wrong(f"it has {len(values):,} values, for {size:,} cells.")
        return values

    def _unpacked(self, entry: Entry, size: int) -> Packed:
        entry.check_keys("type", "as", "packed")
        way = entry["as"].of(str)
        if way not in _TYPECODES or entry["type"].of(str) not in way:
            raise entry["as"].is_not("a way to pack its type, such as uint8 for int")
        length = size * array(_TYPECODES[way]).itemsize
        self._allowance.take(length)
        return Packed(_TYPECODES[way], unpack(entry["packed"].of(str), length))

    def _written_out(self, entry: Entry, size: int, width: int) -> tuple[Any, ...]:
        if width and "rows" in entry:
            entry.check_keys("type", "rows")
            values: list[Any] = []
            for row in entry["rows"]:
                if len(row.of(list)) != width:
                    raise row.wrong(
                        f"it has {len(row.value)} cells, and not {width:,}."
                    )
                values += self._of_type(entry["type"], row)
            return tuple(values)
        entry.check_keys("type", "values", "which")
        values = self._of_type(entry["type"], entry["values"])
        if "which" in entry:
            which = self.numbers(entry["which"], size, width, len(values))
            return tuple([values[number] for number in which])
        return tuple(values)

    def _of_type(self, named: Entry, entry: Entry) -> list[Any]:
        """Return a list of values, which must be of the type that is named."""
        entry.of(list)
        values, name = self._decoder.value(entry), named.of(str)
        if name == "any":
            return list(values)
        if name not in _TYPES:
            raise named.is_not('a type such as "int" or "any"')
        if name == "float":  # Some programs write 1.0 as 1.
            values = [float(v) if type(v) is int else v for v in values]
        for value in values:
            if type(value) is not _TYPES[name]:
                raise entry.wrong(f"its type is {name}, and it has {brief(value)}.")
        return list(values)
