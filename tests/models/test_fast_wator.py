"""FastWaTor against WaTor and its published figures."""

from statistics import mean

import pytest

from automata import FastWaTor, Fish, Shark, WaTor, explain, moore, save, von_neumann
from automata.models.orcas import Orca
from automata.models.series import lag, period
from tests.copying import COPIERS
from tests.helpers import package, python, refused
from tests.learners import ArticleFish, ArticleShark, TaggedFish


@pytest.fixture(autouse=True)
def _numba():
    package("numba")


@pytest.mark.slow
def test_the_default_figures():
    runs = [FastWaTor(50, 50, seed=seed).run(500) for seed in range(20)]
    lasting = [(r["Fish"][100:], r["Shark"][100:]) for r in runs if r["Shark"][-1]]
    assert len(lasting) >= 18
    assert mean(mean(fish) for fish, _ in lasting) == pytest.approx(1490, rel=0.03)
    assert mean(mean(sharks) for _, sharks in lasting) == pytest.approx(257, rel=0.03)
    assert mean(period(fish) for fish, _ in lasting) == pytest.approx(50, abs=8)
    assert mean(lag(*both) for both in lasting) == pytest.approx(15, abs=4)


@pytest.mark.parametrize(
    "options", [{}, {"boundary": "fixed"}, {"neighbourhood": von_neumann()}]
)
def test_other_parameters_agree_with_the_objects(options):
    kinds = {ArticleFish: 3000, ArticleShark.with_params(energy_per_fish=1.5): 600}
    slow, fast = (cls(150, 100, kinds, seed=1, **options) for cls in (WaTor, FastWaTor))
    assert str(fast) == str(slow)
    assert fast.step(6).census() == pytest.approx(slow.step(6).census(), rel=0.08)


@pytest.mark.parametrize("size", [(1, 1), (1, 5), (2, 2), (7, 33), (210, 100)])
@pytest.mark.parametrize("radius", [1, 9])
def test_one_turn_each_and_none_lost_at_a_seam(size, radius):
    count = size[0] * size[1] // 2 or 1
    barren = {Fish.with_params(breed_age=99): count}
    ocean = FastWaTor(
        *size, barren, threads=4, seed=1, neighbourhood=moore(radius)
    ).step(12)
    assert [cell.age for cell in ocean if isinstance(cell, Fish)] == [12] * count


def test_any_number_of_threads_gives_the_same_run():
    assert (
        len(
            {
                FastWaTor(220, 130, seed=1, threads=n).step(15).snapshot()
                for n in (1, 2, 5)
            }
        )
        == 1
    )


@pytest.mark.parametrize("copier", COPIERS)
def test_it_has_the_whole_interface(copier):
    class Minnow(Fish):
        symbol = "m"
        breed_age = 1

    ocean = FastWaTor(9, 7, {}, seed=1).place("f S")
    ocean[0, 0] = Shark(age=3, energy=1)
    assert repr(ocean[0, 0]) == "<Shark at (0, 0): age=3, energy=1>"
    assert "Its result is Move(to=<Fish at (3, 3)" in explain(ocean, 4, 3)
    twin, snapshot = copier(ocean), ocean.snapshot()
    assert twin.step(3).snapshot() == ocean.step(3).snapshot()
    assert ocean.restore(snapshot).step(3).snapshot() == twin.snapshot()
    assert ocean.clear().scatter(Minnow, 1).step(2).census()["Minnow"] == 4
    assert ocean.set_params(Minnow, breed_age=9).step().count(Fish) == 4
    save(ocean, "ocean.png")


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda: FastWaTor(9, 7, {Orca: 1}), "Orca: it overrides eats"),
        (lambda: FastWaTor(9, 7, {TaggedFish: 1}), "TaggedFish: it has fields"),
        (lambda: FastWaTor(9, 7, {Fish: 1, ArticleFish: 1}), "class OtherFish(Fish)"),
        (lambda: FastWaTor(9, 7, order="scan"), "shuffled"),
        (lambda: FastWaTor(10**5, 10**5), "limit"),
    ],
)
def test_what_it_cannot_run_is_refused(attempt, words):
    with refused(ValueError, words):
        attempt()


def test_without_numba_it_says_what_to_install():
    code = "import sys; sys.modules['numba'] = None; import automata; automata.FastWaTor(3, 2)"
    assert "pip install -U numba" in python("-c", code).stderr


def test_a_method_that_is_assigned_to_is_refused_like_one_that_is_overridden(
    monkeypatch,
):
    ocean = FastWaTor(9, 7, seed=1).step()
    monkeypatch.setattr(Shark, "eats", lambda self, other: False)
    with refused(ValueError, "Shark: it overrides eats"):
        ocean.step()


def test_a_species_whose_young_are_born_old_is_refused():
    class Precocious(Fish):
        def __init__(self):
            super().__init__(age=1)

    with refused(ValueError, "Precocious", "__init__"):
        FastWaTor(9, 7, {Precocious: 1})


def test_an_extinct_namesake_cannot_return_under_anothers_parameters():
    ocean = FastWaTor(9, 7, {Fish: 1}).clear().scatter(ArticleFish, 1)
    with refused(ValueError, "class OtherFish(Fish)"):
        ocean.scatter(Fish, 1)
