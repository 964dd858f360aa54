"""Looks: a board as counts, as text and as colours. Nothing here changes a board."""

from automata.looks.amounts import colours_of_means, means, values
from automata.looks.cells import colour_of, default_colour, default_symbol, describe
from automata.looks.counting import (
    agents,
    census,
    count,
    extent,
    filled,
    population,
)
from automata.looks.examples import brushes, colours_by_name, specimens
from automata.looks.layers import BareGround, ground_census, ground_name, worth_naming
from automata.looks.pictures import painting, with_agents, with_heirs_told_apart
from automata.looks.text import (
    Printed,
    all_rows,
    has_space_symbol,
    heading,
    in_full,
    neighbour_counts,
    printed_symbol,
    rows_that_fit,
    shown_symbol,
    title,
    values_by_symbol,
)

__all__ = [
    "BareGround",
    "Printed",
    "agents",
    "all_rows",
    "brushes",
    "census",
    "colour_of",
    "colours_by_name",
    "colours_of_means",
    "count",
    "default_colour",
    "default_symbol",
    "describe",
    "extent",
    "filled",
    "ground_census",
    "ground_name",
    "has_space_symbol",
    "heading",
    "in_full",
    "means",
    "neighbour_counts",
    "painting",
    "population",
    "printed_symbol",
    "rows_that_fit",
    "shown_symbol",
    "specimens",
    "title",
    "values",
    "values_by_symbol",
    "with_agents",
    "with_heirs_told_apart",
    "worth_naming",
]
