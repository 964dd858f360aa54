"""However a rule is written, and whatever it reads, arrays match the objects.

Each rule is put together from source text, as a learner would type it. It has a limit
that is kept in one of many places, and the limit is changed between steps.
"""

import textwrap

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from automata import Controller, FastController
from automata.fast import tools
from automata.fast.tables import lookup, packed
from tests.helpers import package

IMPORTS = """
import array, collections, dataclasses, enum, functools, operator, sys, types
import attrs, numpy
from automata import LifeCell, StateCell, moore, von_neumann
"""

#: name: (what is defined, how the rule reads the limit, how the limit becomes `new`)
PLACES = {
    "global": ("LIMIT = 1", "LIMIT", "LIMIT = new"),
    "parameter": ("", "self.limit", "Rule.limit = new"),
    "parent's parameter": ("", "self.limit", "Base.limit = new"),
    "__class__": ("", "self.__class__.limit", "Base.limit = new"),
    "getattr": ("", "getattr(self, 'li' + 'mit'.lower())", "Base.limit = new"),
    "getattr with a default": ("", "getattr(self, 'A'.lower(), 1)", "Rule.a = new"),
    "attrgetter": (
        "get = operator.attrgetter('limit')",
        "get(self)",
        "Rule.limit = new",
    ),
    "list": ("box = [1]", "box[-1]", "box.append(new)"),
    "nested dict": ("box = {'a': {'b': 1}}", "box['a']['b']", "box['a']['b'] = new"),
    "dict's keys": ("box = {'1': 0}", "int(*box)", "box.clear(); box[str(new)] = 0"),
    "set": ("box = {1}", "max(box)", "box.clear(); box.add(new)"),
    "deque": ("box = collections.deque([1], 1)", "box[0]", "box.append(new)"),
    "counter": ("box = collections.Counter(a=1)", "box['a']", "box['a'] = new"),
    "chain map": ("box = collections.ChainMap({'a': 1})", "box['a']", "box['a'] = new"),
    "read-only view": (
        "box = {'a': 1}; view = types.MappingProxyType(box)",
        "view['a']",
        "box['a'] = new",
    ),
    "dict's view": ("box = {0: 1}; view = box.values()", "max(view)", "box[0] = new"),
    "memoryview": ("box = memoryview(bytearray([1]))", "box[0]", "box[0] = new"),
    "format": ("", "int('{0.limit}'.format(self))", "Rule.limit = new"),
    "after logging": (
        "import logging; log = logging.getLogger('rule'); LIMIT = 1",
        "(log.debug('asked') or LIMIT)",
        "LIMIT = new",
    ),
    "bytearray": ("box = bytearray([1])", "box[0]", "box[0] = new"),
    "array": ("box = array.array('i', [1])", "box[0]", "box[0] = new"),
    "NumPy": ("box = numpy.ones((2, 2), int)[:, 1]", "int(box[1])", "box[1] = new"),
    "namespace": ("box = types.SimpleNamespace(a=1)", "box.a", "box.a = new"),
    "module": ("box = types.ModuleType('box'); box.a = 1", "box.a", "box.a = new"),
    "globals()": ("LIMIT = 1", "globals()['LIMIT']", "LIMIT = new"),
    "eval": ("LIMIT = 1", "eval('LIMIT')", "LIMIT = new"),
    "dataclass": (
        "@dataclasses.dataclass(slots=True)\nclass Box:\n    a: int = 1\nbox = Box()",
        "box.a",
        "box.a = new",
    ),
    "attrs": (
        "@attrs.define\nclass Box:\n    a: int = 1\nbox = Box()",
        "box.a",
        "box.a = new",
    ),
    "helper's __init__": (
        "LIMIT = 1\nclass Box:\n    def __init__(self): self.a = LIMIT",
        "Box().a",
        "LIMIT = new",
    ),
    "__call__": (
        "class Box:\n    a = 1\n    def __call__(self): return self.a\nbox = Box()",
        "box()",
        "Box.a = new",
    ),
    "__getitem__": (
        "LIMIT = 1\nclass Box:\n    def __getitem__(self, _): return LIMIT\nbox = Box()",
        "box[0]",
        "LIMIT = new",
    ),
    "property": (
        "LIMIT = 1\nclass Box:\n    a = property(lambda self: LIMIT)\nbox = Box()",
        "box.a",
        "LIMIT = new",
    ),
    "Enum method": (
        "LIMIT = 1\nclass Box(enum.Enum):\n    A = 0\n    def a(self): return LIMIT",
        "Box.A.a()",
        "LIMIT = new",
    ),
    "closure": (
        "def pair(a=1):\n    def put(b):\n        nonlocal a; a = b\n"
        "    return (lambda: a), put\nget, put = pair()",
        "get()",
        "put(new)",
    ),
    "default argument": (
        "def get(a=[1]): return a[0]",
        "get()",
        "get.__defaults__[0][0] = new",
    ),
    "function's attribute": (
        "def get(): return get.a\nget.a = 1",
        "get()",
        "get.a = new",
    ),
    "function defined again": ("def get(): return 1", "get()", "get = lambda a=new: a"),
    "partial": (
        "box = [1]; get = functools.partial(max, box)",
        "get()",
        "box[0] = new",
    ),
    "bound method": ("box = {0: 1}; get = box.get", "get(0)", "box[0] = new"),
    "generator": ("LIMIT = 1\ndef get(): yield LIMIT", "next(get())", "LIMIT = new"),
    "decorator": (
        "box = [1]\ndef add(f, box=box): return lambda: f() + box[0]\n"
        "@add\ndef get(): return 0",
        "get()",
        "box[0] = new",
    ),
    "cache that is cleared": (
        "LIMIT = 1\n@functools.cache\ndef get(): return LIMIT\nget()",
        "get()",
        "LIMIT = new; get.cache_clear()",
    ),
    "singledispatch": (
        "LIMIT = 1\n@functools.singledispatch\ndef get(a): return 0\n"
        "get.register(int, lambda a: LIMIT)",
        "get(0)",
        "LIMIT = new",
    ),
    "builtin that is hidden": ("", "abs(1)", "abs = lambda _, a=new: a"),
    "method that is replaced": ("", "self.one()", "Rule.one = lambda self, a=new: a"),
}

COUNTS = [
    "self.count(1)",
    "sum(n.state == 1 for n in self.neighbours)",
    "[n.state for n in self.neighbours].count(1)",
    "len(list(filter(lambda n: n.state == 1, self.neighbours_in(von_neumann()))))",
    "collections.Counter(map(operator.attrgetter('state'), self.neighbours))[1]",
    "len(self.neighbours) - self.count(0)",
    "sum(n.state for at in [(2, 0), (0, -1), (1, 1)] if (n := self.neighbour(*at)))",
]

#: Each uses `count` and calls `self.over(count)`, which reads the limit.
BODIES = [
    "return int(self.over(count)) if self.state == 0 else 0",
    "return getattr(self, f'when_{int(self.state)}')(count)",
    "match self.state, self.over(count):\n    case 0, True: return 1\n"
    "    case 1, False: return len(self.states) - 1\n    case _: return 0",
    "try: return [0, 1][self.over(count) + self.state]\nexcept IndexError: return 0",
    "return {True: lambda: 1, False: lambda: self.state}[self.over(count)]() % 2",
]

CLASS = """
class Base(StateCell):
    states = range({states})
    neighbourhood = von_neumann()
    limit = 1

    def one(self): return 1

class Rule(Base):
    def over(self, count): return count > {read}
    def when_0(self, count): return int(self.over(count))
    def when_1(self, count): return int(not self.over(count))
    def when_2(self, count): return 0

    def next_state(self):
        count = {count}
{body}
"""


def assert_alike(place, count, body, states, boundary, size, limits):
    defined, read, change = PLACES[place]
    body = textwrap.indent(body, " " * 8)
    typed = {"__name__": "__main__"}
    exec(IMPORTS + defined, typed)
    exec(CLASS.format(states=states, read=read, count=count, body=body), typed)
    slow, fast = (
        cls(typed["Rule"], *size, boundary=boundary, seed=1)
        for cls in (Controller, FastController)
    )
    for new in limits:
        assert np.array_equal(fast.randomise().step(), slow.randomise().step())
        exec(f"new = {new}\n{change}", typed)
    assert np.array_equal(fast.step(2), slow.step(2))


@pytest.mark.parametrize("place", PLACES)
def test_a_change_is_noticed_wherever_the_value_is_kept(place):
    assert_alike(place, COUNTS[0], BODIES[1], 2, "torus", (12, 9), [0, 2, 0])


@pytest.mark.parametrize("compiled", [False, True], ids=["numpy", "numba"])
@pytest.mark.parametrize("boundary", ["fixed", "torus", "mirror"])
@settings(max_examples=20)
@given(
    place=st.sampled_from(list(PLACES)),
    count=st.sampled_from(COUNTS),
    body=st.sampled_from(BODIES),
    states=st.integers(2, 3),
    size=st.sampled_from([(12, 9), (2, 7), (7, 1)]),
    limits=st.lists(st.integers(0, 3), min_size=1, max_size=2),
)
def test_any_mixture_of_constructs(
    monkeypatch, compiled, boundary, place, count, body, states, size, limits
):
    if compiled:
        package("numba")
    monkeypatch.setattr(lookup, "TINY_CELLS", 0)
    for module in (lookup, packed, tools):
        monkeypatch.setattr(module, "has_numba", lambda: compiled)
    assert_alike(place, count, body, states, boundary, size, limits)
