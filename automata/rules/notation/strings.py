"""Reading and spelling rule strings."""

import re
from collections.abc import Collection
from typing import Any

from automata.core.cell_classes import as_cell_type
from automata.core.neighbourhood import Neighbourhood, hexagonal, moore, von_neumann
from automata.core.parameters.variants import variant
from automata.errors import BadTypeError, BadValueError, brief, suggestion
from automata.patterns.named import plain
from automata.rules.families import life_like
from automata.rules.families.elementary import ElementaryCell
from automata.rules.families.life_cell import LifeCell
from automata.rules.families.wireworld import Wireworld
from automata.rules.notation import hensel, larger

SHAPES = {"": moore(), "V": von_neumann(), "H": hexagonal()}

COMMON_NAMES = {
    "Life": "B3/S23",
    "Conway": "B3/S23",
    "Conway's Life": "B3/S23",
    "Game of Life": "B3/S23",
    "LifeHistory": "B3/S23",
    "HighLife": "B36/S23",
    "Seeds": "B2/S",
    "Day & Night": "B3678/S34678",
    "Day and Night": "B3678/S34678",
    "Life without Death": "B3/S012345678",
    "Maze": "B3/S12345",
    "Mazectric": "B3/S1234",
    "Replicator": "B1357/S1357",
    "Diamoeba": "B35678/S5678",
    "2x2": "B36/S125",
    "34 Life": "B34/S34",
    "Morley": "B368/S245",
    "Anneal": "B4678/S35678",
    "Coral": "B3/S45678",
    "DryLife": "B37/S23",
    "Pedestrian Life": "B38/S23",
    "Brian's Brain": "/2/3",
    "Star Wars": "345/2/4",
}
_BY_PLAIN_NAME = {plain(name): rule for name, rule in COMMON_NAMES.items()}

_SIDE = r"(?:\d-?[aceijknqrtwyz]*)*"
_BORN, _SURVIVES = rf"(?P<born>{_SIDE})", rf"(?P<survives>{_SIDE})"
_STATES = r"(?:(?:[/_][cg]?|g)(?P<states>\d+))?"
_SPELLINGS = [
    rf"b{_BORN}(?:(?:[/_]?s|[/_]){_SURVIVES}{_STATES})?",  # B3/S23, b3s23, B2/S/C3
    rf"s{_SURVIVES}(?:(?:[/_]?b|[/_]){_BORN}{_STATES})?",  # S23/B3
    rf"{_SURVIVES}[/_]b?{_BORN}{_STATES}",  # 23/3 and /2/3: survival comes first
    rf"{_BORN}[/_]s{_SURVIVES}{_STATES}",  # 3/S23
    rf"g(?P<states>\d+)b{_BORN}/?s{_SURVIVES}",  # g3b2s
]


def parse_rule(text: str) -> type[Any]:
    """Return the cell class for a rule string, or for a rule's common name.

    ``B36/S23`` says that a cell is born with 3 or 6 live neighbours, and survives
    with 2 or 3. The reference on files lists the other spellings.

    >>> parse_rule("b36s23") is parse_rule("23/36") is parse_rule("HighLife")
    True
    """
    if not isinstance(text, str):
        raise BadTypeError(f'A rule string is a text like "B3/S23", not {brief(text)}.')
    if ":" in text:
        raise BadValueError(
            f"The rule {brief(text)} names a board after the colon. Leave that out, "
            "and give the controller a size and a boundary."
        )
    if text.startswith("custom-"):
        raise BadValueError(
            f"Cannot run the rule {brief(text)}: it is someone's own class. Give that "
            "class to load() as rule=, or make a controller and place(Path(...)) on it."
        )
    name = plain(text)
    if name == "wireworld":
        return Wireworld
    if wolfram := re.fullmatch(r"(?:w|rule)(\d{1,9})", name):
        number = int(wolfram[1])
        cell_type = variant(ElementaryCell, {"number": number}, f"W{number}")
        cell_type.check_params()
        return cell_type
    spelt = "".join(_BY_PLAIN_NAME.get(name, text).lower().split())
    try:
        if larger.is_larger(spelt):
            return _rule_for(*larger.read(spelt), lettered=False)
        return _from_sides(spelt)
    except BadValueError as error:
        raise BadValueError(f"Cannot run the rule {brief(text)}: {error}.") from None


def as_rule(rule: type[Any] | str) -> type[Any]:
    """Return the cell class for a rule that a user gave as a class or as a string."""
    return parse_rule(rule) if isinstance(rule, str) else as_cell_type(rule)


def _from_sides(text: str) -> type[Any]:
    shape = text[-1].upper() if text.endswith(("v", "h")) else ""
    body = text.removesuffix(shape.lower())[:500]
    match = next(filter(None, (re.fullmatch(form, body) for form in _SPELLINGS)), None)
    if not match:
        hint = suggestion(text.title(), [*COMMON_NAMES, "WireWorld"])
        raise BadValueError(
            "it is not of a form that is known here, such as B36/S23, /2/3 or W110"
            + (f" ({hint})" if hint.startswith("Did") else "")
        )
    # A minus with no letters after it leaves nothing out, so B2-3 is B23, as in Golly.
    sides = {
        side: re.sub(r"-(?![a-z])", "", match[side] or "")
        for side in ("born", "survives")
    }
    states, lettered = int(match["states"] or 2), not "0".join(sides.values()).isdigit()
    for first, last in re.findall(r"(\d)-(?=(\d))", body):
        if int(last) > int(first) + 1:
            raise BadValueError(
                f"{first}-{last} is not a range, and Golly takes it for just {first} and "
                f"{last}. Write each count, with no minus"
            )
    if lettered and shape:
        raise BadValueError("letters after a count need all eight neighbours")
    born, survives = (
        _conditions(spelt, len(SHAPES[shape]), lettered=lettered)
        for spelt in sides.values()
    )
    return _rule_for(born, survives, states, SHAPES[shape], lettered=lettered)


def _rule_for(
    born: Collection[Any],
    survives: Collection[Any],
    states: int,
    shape: Neighbourhood,
    *,
    lettered: bool,
) -> type[Any]:
    if not 2 <= states <= 256:
        raise BadValueError(f"the number of states is from 2 to 256, not {states}")
    name = spell(born, survives, states, shape)
    if name == "B3/S23":
        return LifeCell
    values = {"born": born, "survives": survives, "neighbourhood": shape}
    if states == 2:
        return variant(
            life_like.Isotropic if lettered else life_like.LifeLike, values, name
        )
    family = life_like.IsotropicGenerations if lettered else life_like.Generations
    return variant(family, {**values, "states": range(states)}, name)


def _conditions(side: str, most: int, *, lettered: bool) -> frozenset[object]:
    """Return the counts on one side of a rule or, if it has letters, the names."""
    found: set[object] = set()
    parts = re.findall(r"(\d)(\D*)", side)
    for digit, letters in parts:
        spellings = {other for count, other in parts if count == digit}
        if len(spellings) > 1 and not letters[:1].isalpha():
            raise BadValueError(
                f"the count {digit} is given twice with different letters, which "
                "programs read in different ways. Give it once"
            )
        if int(digit) > most:
            raise BadValueError(
                f"a cell has {most} neighbours, so it cannot count {digit}"
            )
        found |= hensel.expand(int(digit), letters) if lettered else {int(digit)}
    return frozenset(found)


def spell(
    born: Collection[Any], survives: Collection[Any], states: int, shape: Neighbourhood
) -> str:
    """Return a rule as Golly writes it. The sides hold counts or Hensel's names."""
    if shape not in SHAPES.values():
        return larger.spell(born, survives, states, shape)
    b, s = (
        hensel.spell(side)
        if any(isinstance(item, str) for item in side)
        else "".join(map(str, sorted(side)))
        for side in (born, survives)
    )
    letter = next(letter for letter, known in SHAPES.items() if known == shape)
    return (f"B{b}/S{s}" if states == 2 else f"{s}/{b}/{states}") + letter
