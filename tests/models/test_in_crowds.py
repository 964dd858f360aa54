"""The gallery's models with crowds, against Mesa's figures and a flock on arrays."""

from math import tau

import numpy as np
import pytest

from automata.models import boltzmann, flock
from automata.models.gallery import GALLERY
from tests.models import figures


def test_boltzmanns_gini_coefficient_is_mesas():
    ours = [figures.boltzmann_gini(seed) for seed in range(8)]
    assert figures.standard_errors_from(figures.BOLTZMANN_GINI, ours) < 3
    town = GALLERY["boltzmann"].scene(seed=0).step(100)
    assert boltzmann.gini(town) == pytest.approx(ours[0])
    assert sum(person.coins for person in town.agents()) == 100


def test_the_populations_of_the_pasture_are_mesas():
    runs = [figures.mean_populations(seed, *figures.SMALL_PASTURE) for seed in range(8)]
    sheep, wolves = zip(*runs, strict=True)
    assert figures.standard_errors_from(figures.MEAN_SHEEP, sheep) < 3
    assert figures.standard_errors_from(figures.MEAN_WOLVES, wolves) < 3


def test_the_birds_fly_as_if_there_were_no_board():
    sky = flock.scene(7, 5, flock.Bird.with_params(noise=0), seed=1)

    def birds():
        found = [sky.agent(unique_id) for unique_id in range(1, 36)]
        assert all((b.x, b.y) == (int(b.east), int(b.south)) for b in found)
        return np.array([(b.east, b.south, b.heading) for b in found])

    for _ in range(5):
        where, headings = birds()[:, :2], birds()[:, 2]
        gaps = (where[:, None] - where + (3.5, 2.5)) % (7, 5) - (3.5, 2.5)
        turned = np.angle((np.hypot(*gaps.T) < 1) @ np.exp(1j * headings))
        moved = (where + 0.3 * np.c_[np.cos(turned), np.sin(turned)]) % (7, 5)
        sky.step()
        assert birds() == pytest.approx(np.c_[moved, turned])


@pytest.mark.slow
def test_a_flock_forms_only_at_low_noise():
    assert figures.flock_order(0.3, seed=1) > 0.9
    assert figures.flock_order(tau, seed=1) < 0.1
