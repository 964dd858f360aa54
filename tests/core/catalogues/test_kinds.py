"""Which kinds of agent a board has, and how they are counted."""

from automata import AgentCell, Fish, Shark, Stay, WaTor


def test_a_new_species_breeds_true_and_is_counted_apart():
    class Minnow(Fish):
        breed_age = 1
        symbol = "m"

    ocean = WaTor(9, 8, {Fish: 1, Minnow: 1, Shark(energy=1): 1}, seed=1).step()
    assert ocean.census() == {"Water": 69, "Fish": 1, "Shark": 0, "Minnow": 2}
    assert (ocean.count(Fish), str(ocean).count("m")) == (3, 2)


def test_a_kind_that_first_appears_in_mid_run():
    class Egg(AgentCell):
        def tick(self):
            return Stay(Fish.with_params(breed_age=9)())

    class Layer(Fish):
        def young(self):
            return Egg()

    history = WaTor(9, 8, {Layer: 1}).run(3)
    assert (history["Egg"], history["Fish"]) == ([0, 0, 1, 0], [0, 0, 0, 1])
