"""Mistakes in a cell class that Python and attrs would let pass in silence.

What would give a wrong result is refused. What only looks odd is plain Python, and runs.
"""

import inspect
from collections.abc import Collection, Iterable
from types import MemberDescriptorType

import attrs

from automata.errors import BadTypeError, brief, suggestion
from automata.mistakes.bytecode import never_answers
from automata.mistakes.finding_the_line import see
from automata.mistakes.functions import functions_of
from automata.mistakes.misspelt_names import RULE_METHODS, check_spelling
from automata.mistakes.name_clashes import CONVENIENCES, check_nothing_is_hidden
from automata.mistakes.slips import check_brackets, check_copies_are_kept
from automata.mistakes.type_hints import annotations_of
from automata.mistakes.whose_code import holds_rules, is_ours, owner_of


def check_class(cls: type, fields: Collection[str]) -> None:
    """Raise an error for the first mistake in a class that declares those fields."""
    for owner in cls.__mro__[:-1]:
        _check_are_declared(cls, owner)
        for name in vars(owner).keys() & fields:
            _check_field_is_not_hidden(cls, owner, name)
    # A class that with_params made has a recipe, and no code of its own.
    written = [owner for owner in cls.__mro__[:-1] if "_recipe" not in vars(owner)]
    learners = [owner for owner in written if not is_ours(owner)]
    if not learners or cls not in written:
        return
    check_nothing_is_hidden(cls)
    functions = functions_of([cls])
    used = {name for function in functions for name in function.code.co_names}
    used |= {step.what for f in functions for step in f.steps if type(step.what) is str}
    if isinstance(stages := getattr(cls, "stages", None), tuple | list):
        used |= set(map(str, stages))
    for function in functions:
        check_brackets(cls, function)
        check_copies_are_kept(cls, function)
    for owner in learners:
        _check_methods(cls, owner)
        check_spelling(cls, owner, used)


def check_arguments(cls: type, args: tuple[object, ...], names: Iterable[str]) -> None:
    """Explain the arguments that the `__init__` written by attrs would refuse."""
    maker = owner_of(cls, "__init__")
    if "__attrs_attrs__" not in vars(maker) or "__attrs_init__" in vars(maker):
        return  # The learner wrote this __init__.
    fields = [field for field in attrs.fields(cls) if field.init]
    known = [field.alias for field in fields]
    if len(args) > sum(not field.kw_only for field in fields):
        example = f"{cls.__name__}({known[0]}=...)" if known else f"{cls.__name__}()"
        raise BadTypeError(f"Give {cls.__name__}'s fields by name, as in {example}.")
    for name in names:
        if name in known:
            continue
        if any(_is_undeclared_field(owner, name) for owner in cls.__mro__):
            fix = "To make it one, put @attrs.define above the class."
        elif hasattr(cls, name) and not hasattr(getattr(cls, name), "__get__"):
            fix = f"For a parameter, use {cls.__name__}.with_params({name}=...)."
        else:
            fix = suggestion(name, known)
        raise BadTypeError(f"{cls.__name__} has no field {name!r}. {fix}")


def _check_methods(cls: type, owner: type) -> None:
    """Look at each member of `owner` that has the name of one of our methods."""
    who = owner.__name__
    ours = [parent for parent in cls.__mro__ if is_ours(parent)]
    for name, member in vars(owner).items():
        parent = next((p for p in ours if inspect.isfunction(vars(p).get(name))), None)
        if parent is None or name.startswith("_") or owner_of(cls, name) is not owner:
            continue
        if isinstance(member, type | property) or not (
            callable(member) or hasattr(member, "__get__")
        ):
            if _is_called(cls, name):
                raise BadTypeError(
                    f"{who}.{name} hides a method. Write 'def {name}(self, ...):', with "
                    f"no @property, or choose another name.{see(owner, name)}"
                )
        elif (
            name not in RULE_METHODS
            and inspect.isfunction(member)
            and holds_rules(parent.__module__)
            and never_answers(member.__code__)
            and not never_answers(vars(parent)[name].__code__)
        ):
            raise BadTypeError(
                f"{who}.{name} never returns anything, but {parent.__name__}'s does. "
                f"End it with a return.{see(owner, name)}"
            )


def _is_called(cls: type, name: str) -> bool:
    """Say whether a step is sure to call a method: it is the rule, or our rule uses it."""
    rules = [getattr(cls, method, None) for method in RULE_METHODS]
    ours = [rule for rule in rules if inspect.isfunction(rule) and is_ours(rule)]
    helpers = [rule.__globals__.get(n) for rule in ours for n in rule.__code__.co_names]
    return name in RULE_METHODS or any(
        name in function.__code__.co_names
        for function in filter(inspect.isfunction, [*ours, *helpers])
    )


def _is_undeclared_field(owner: type, name: str) -> bool:
    annotation = annotations_of(owner).get(name, "ClassVar")
    return "ClassVar" not in str(annotation) and "__attrs_attrs__" not in vars(owner)


def _is_assigned_in(cls: type, name: str) -> bool:
    codes = [function.code for function in functions_of([cls])]
    return any(name in code.co_names for code in codes if "init" in code.co_name)


def _check_are_declared(cls: type, owner: type) -> None:
    """Refuse what was meant for a field of `owner`, and that attrs has not made one."""
    who, own = owner.__name__, vars(owner)
    if "__dataclass_fields__" in own:
        raise BadTypeError(
            f"{who} is a dataclass, which would leave out the fields of its parents. "
            "Write 'import attrs', and put @attrs.define in place of @dataclass."
        )
    for name in [*annotations_of(owner), *own]:
        unfinished = type(own.get(name)) in (
            type(attrs.field()),
            type(attrs.Factory(int)),
        )
        # A type with no value is in order if the learner's own __init__ gives it one.
        is_bare = _is_undeclared_field(owner, name) and name not in dir(cls)
        if unfinished or (is_bare and not _is_assigned_in(cls, name)):
            raise BadTypeError(
                f"{who}.{name} looks like a field, but attrs has not seen it. "
                f"Put @attrs.define above class {who}.{see(owner, name)}"
            )


def _check_field_is_not_hidden(cls: type, owner: type, name: str) -> None:
    """Refuse a field, if `owner` has a member of the same name that is not its slot."""
    who, member, declarer = owner.__name__, vars(owner)[name], _declarer(cls, name)
    has_a_slot = isinstance(inspect.getattr_static(cls, name), MemberDescriptorType)
    if isinstance(member, MemberDescriptorType) or (
        has_a_slot and is_ours(owner) and name in CONVENIENCES
    ):
        return
    if issubclass(owner, declarer):
        raise BadTypeError(
            f"{who}.{name} hides the field {name}, which each cell has for itself. "
            f"To change its default, put @attrs.define above class {who} and give "
            f"it a type, as in '{name}: {type(member).__name__} = ...'."
            + see(owner, name)
        )
    if hasattr(getattr(owner, name), "__get__") and name not in ("symbol", "colour"):
        fix = f"{who} already has that name. Choose another."
    else:
        fix = f"it belongs to the class. Write '{name} = ...' with no type, or use ClassVar."
    raise BadTypeError(
        f"{declarer.__name__}.{name} has a type, so attrs made it a field, but {fix}"
        + see(declarer, name)
    )


def _declarer(cls: type, name: str) -> type:
    """Return the first class in the family to have the field `name`."""
    return next(
        owner
        for owner in reversed(cls.__mro__)
        if attrs.has(owner) and name in attrs.fields_dict(owner)
    )


def not_a_cell_class(value: object, *, is_a_cell: bool) -> BadTypeError:
    """Return the error for anything else that is given where a cell class is needed."""
    if is_a_cell:
        name = type(value).__name__
        return BadTypeError(
            f"Give the class {name}, with no brackets, not one {name}()."
        )
    hint = " For a rule string, use parse_rule()." if isinstance(value, str) else ""
    return BadTypeError(
        "Expected a subclass of LifeCell, StateCell or AgentCell, "
        f"not {brief(value)}.{hint}"
    )


def needs_arguments(cls: type, error: TypeError) -> BadTypeError:
    """Return the error for a class whose cells cannot be made with empty brackets."""
    other_way = ", or give an agent in place of the class"
    return BadTypeError(
        f"The controller makes each cell with {cls.__name__}(), so every field needs "
        f"a default{other_way if hasattr(cls, 'tick') else ''}. That failed with: {error}"
    )


def no_super_init(cls: type) -> BadTypeError:
    """Return the error for a cell whose own `__init__` left out its parent's."""
    return BadTypeError(
        f"{cls.__name__}.__init__ must begin with super().__init__(). Or "
        "leave __init__ out, and declare fields under @attrs.define."
    )
