"""Stages: the methods that one generation runs, each for every cell before the next.

A class that names no `stages` has just one, which is `next_state` or `tick`.
"""

from collections.abc import Iterable, Iterator, Sequence

from automata.core.agent_cell import AgentCell
from automata.core.state_cell import StateCell
from automata.mistakes import in_stages
from automata.mistakes.whose_code import owner_of

NEXT_STATE, TICK = "next_state", "tick"


def named_stages(cls: type) -> tuple[str, ...]:
    """Return a class's `stages`, unless that is a number or the like, for some other use."""
    stages = getattr(cls, "stages", None)
    if stages is None:
        return ()
    if isinstance(stages, tuple | list) and all(type(each) is str for each in stages):
        return tuple(stages)
    in_stages.check_not_meant_for_stages(cls, stages)
    return ()


def has_written(cls: type, stage: str) -> bool:
    """Say whether a class has a method of that name, other than one of the engine's."""
    method = getattr(cls, stage, None)
    engines = getattr(AgentCell, stage, None), getattr(StateCell, stage, None)
    return callable(method) and method not in engines


def stages_of(rule: type) -> Sequence[str]:
    """Return the stages of a state cell class."""
    stages = named_stages(rule)
    for stage in stages:
        if not has_written(rule, stage):
            raise in_stages.unknown_stage(owner_of(rule, "stages"), stage, [rule])
    return stages or (NEXT_STATE,)


def takes_part(kind: type, stage: str) -> bool:
    """Say whether a kind has a turn in a stage. If it names stages, it has only those."""
    return has_written(kind, stage) and stage in (named_stages(kind) or [stage])


def stages_of_agents(kinds: Sequence[type]) -> Sequence[str]:
    """Return the stages of a board: those of all its kinds, and then `tick` for the rest."""
    named = {kind: its_own for kind in kinds if (its_own := named_stages(kind))}
    if not named:
        return (TICK,)
    stages: list[str] = []
    for kind in sorted(named, key=lambda kind: -len(named[kind])):
        _check_are_known(kind, kinds)
        _merge(stages, kind)
    if TICK not in stages and any(takes_part(kind, TICK) for kind in kinds):
        stages.append(TICK)
    return stages


def _merge(stages: list[str], kind: type) -> None:
    """Add a kind's stages to a list, so that each comes before the kind's next."""
    start, new = 0, list[str]()
    for stage in named_stages(kind):
        if stage in stages[start:]:
            place = stages.index(stage, start)
            stages[place:place] = new
            start, new = place + len(new) + 1, []
        elif stage in stages:
            raise in_stages.in_another_order(kind, named_stages(kind), stages)
        else:
            new.append(stage)
    stages += new


def _check_are_known(kind: type, kinds: Iterable[type]) -> None:
    """Refuse a stage that nobody has: no kind on the board, nor one that may yet come."""
    owner = owner_of(kind, "stages")
    for stage in named_stages(kind):
        if not any(has_written(each, stage) for each in kinds):
            family = [*kinds, *_family_of(owner)]
            if not any(has_written(each, stage) for each in family):
                raise in_stages.unknown_stage(owner, stage, family)


def _family_of(cls: type[object]) -> Iterator[type]:
    yield cls
    for subclass in cls.__subclasses__():
        yield from _family_of(subclass)
