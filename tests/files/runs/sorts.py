"""The classes that the files in version_1/two_sorts need."""

from automata import AgentCell, Fish, Move, Stay


class Floor(AgentCell):
    pass


class Bug(AgentCell):
    fertility = 0.05

    def tick(self):
        room = self.neighbours_of(Floor)
        if not room or len(self.neighbours_of(type(self))) > 3:
            return Stay(self)
        young = Bug() if self.chance(self.fertility) else None
        return Move(self.rng.choice(room), self, young)


class Minnow(Fish.with_params(breed_age=6)):
    symbol = "m"


class Pond:
    class Fly(Fish):
        breed_age = 1


class Field:
    class Fly(Fish):
        breed_age = 7
