"""Stands in for the heart of the random module, so that a scenario can say how each draw comes out."""
import os
import random
import sys
import time

given, draws = [], []
key = os.environ["SAMPLERUN_KEY"].encode()
told = set()
fixed = random.Random(int(os.environ["SAMPLERUN_SEED"]))
plain_seed, plain_below, plain_random = random.Random.seed, random.Random._randbelow, random.Random.random


def now():
    """The program's time of day. Asking time.time() would move a clock that is set."""
    clock = sys.modules.get("samplerun_clock")
    return clock.peek() if clock else time.time()


def take_draws():
    given[:] = [int(word) for word in os.environ.get("SAMPLERUN_DRAWS", "").split()]
    draws[:] = zip(given[::2], given[1::2])


def tell(what):
    if what == b"steered" or what not in told:
        told.add(what)
        os.write(1, b"\x1b_%s %s\x1b\\" % (what, key))


def seed(self, a=None, *rest, **named):
    """A seed that the program chose is kept, unless it is the time or the scenario gives draws."""
    is_clock = isinstance(a, (int, float)) and any(0 <= a < 1e20 and abs(a / unit - now()) < 60 for unit in (1, 1e3, 1e9))
    self.is_own_seed = a is not None and not is_clock and not given
    plain_seed(self, a if self.is_own_seed else fixed.getrandbits(64), *rest, **named)


def fraction(self):
    if draws:
        tell(b"steered")
        nth, outcomes = draws.pop(0)
        return (nth - 0.5) / outcomes
    if not self.is_own_seed:
        tell(b"seeded")
    return plain_random(self)


def below(self, outcomes):
    if draws and draws[0][1] != outcomes:
        tell(b"ranged")
    if not draws and not self.is_own_seed:
        tell(b"seeded")
    return int(fraction(self) * outcomes) if draws else plain_below(self, outcomes)


take_draws()
random.Random.is_own_seed = False
random.Random.seed, random.Random._randbelow, random.Random.random = seed, below, fraction
random.seed, random.random = random._inst.seed, random._inst.random
random.seed()
