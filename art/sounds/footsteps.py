"""Boots on each kind of ground. A recipe lists rows of start time, gain and ingredient."""

from numpy.random import Generator

from art.sounds.materials import crackle, pebble, rustle, steel, wood
from art.sounds.synth import Signal, hiss, layer, saturate, thump

# For each take: the pitch, the time from heel to toe, the toe's weight, and how much it drags.
GAITS = (
    (1, 0.07, 0.55, 0.3),
    (0.85, 0.095, 0.4, 0.1),
    (1.16, 0.05, 0.8, 0.5),
    (0.94, 0.08, 0.3, 1),
)


def step_grass(rng: Generator, take: int) -> Signal:
    """A soft tread among brushing blades."""
    size, roll, toe, drag = GAITS[take]
    return layer(
        (0, 0.4, thump(80 * size, 0.02)),
        (0, 0.6, hiss(rng, 100, 600 * size, 0.025, attack=0.004)),
        (0, 0.45, rustle(rng, 1800 * size, 7000, 0.04, 0.012)),
        (0.008, 0.2, crackle(rng, 2500, 8000, 0.035)),
        (roll, 0.5 * toe, hiss(rng, 150, 900 * size, 0.02, attack=0.006)),
        (roll, 0.12 + 0.22 * drag, rustle(rng, 1400 * size, 6000, 0.045, 0.04)),
    )


def step_dirt(rng: Generator, take: int) -> Signal:
    """A pat on a packed path, with a little sand."""
    size, roll, toe, drag = GAITS[take]
    return layer(
        (0, 0.55, thump(95 * size, 0.018)),
        (0, 1, hiss(rng, 140, 1000 * size, 0.02, attack=0.002)),
        (0.003, 0.3, crackle(rng, 800, 3500 * size, 0.03)),
        (roll, 0.8 * toe, hiss(rng, 200, 1400 * size, 0.016, attack=0.003)),
        (roll, 0.1 + 0.18 * drag, crackle(rng, 1000, 4000, 0.035)),
        (roll, 0.16 * drag, rustle(rng, 600, 2600, 0.035, 0.03)),
    )


def step_rock(rng: Generator, take: int) -> Signal:
    """Rough rock, on which loose stones grind and roll."""
    size, roll, toe, drag = GAITS[take]
    loose = (
        (rng.uniform(0.01, 0.2), rng.uniform(0.08, 0.28), pebble(rng, rng.uniform(1100, 3000)))
        for _ in range(3 + round(6 * drag))
    )
    tread = layer(
        (0, 0.45, thump(110 * size, 0.013)),
        (0, 1, hiss(rng, 220, 2200 * size, 0.012, attack=0.001)),
        (0.002, 0.6, crackle(rng, 1300, 6500, 0.035)),
        (roll, 0.7 * toe, hiss(rng, 350, 3000 * size, 0.01, attack=0.001)),
        (roll, 0.2 + 0.25 * drag, crackle(rng, 1600, 7000, 0.035)),
        *loose,
    )
    return saturate(tread, 1.5)


def step_stone(rng: Generator, take: int) -> Signal:
    """The clean tap of heel and toe on a flagstone."""
    size, roll, toe, drag = GAITS[take]
    return layer(
        (0, 0.45, thump(125 * size, 0.012)),
        (0, 1, wood(rng, 400 * size, 0.01, 0.8)),
        (0, 0.4, pebble(rng, 1300 * size)),
        (0.004, 0.07, hiss(rng, 400, 3000, 0.035)),
        (roll, 0.8 * toe, wood(rng, 590 * size, 0.008, 0.8)),
        (roll, 0.03 + 0.12 * drag, rustle(rng, 1500, 5500, 0.025, 0.02)),
    )


def jump(rng: Generator, take: int) -> Signal:
    """A boot pushes off, and clothes rustle."""
    size, roll, toe, drag = GAITS[take]
    return layer(
        (0, 0.5, thump(115 * size, 0.018)),
        (0, 0.6, hiss(rng, 200, 1200 * size, 0.02, attack=0.003)),
        (0, 0.1 + 0.25 * drag, crackle(rng, 1200, 5000, 0.025)),
        (0.02, 0.45, rustle(rng, 500 * size, 2400 * size, 0.7 * roll, 0.08)),
        (1.5 * roll, 0.14 * toe, wood(rng, 900 * size, 0.01)),
    )


def land(rng: Generator, take: int) -> Signal:
    """Two boots, and the quiver and buckles a moment later."""
    size, roll, toe, drag = GAITS[take]
    weight = layer(
        (0, 0.9, thump(68 * size, 0.038)),
        (0, 0.9, hiss(rng, 120, 800 * size, 0.03, attack=0.002)),
        (0.55 * roll, 0.3 + 0.6 * toe, hiss(rng, 150, 1100 * size, 0.028, attack=0.002)),
        (0.005, 0.1 + 0.15 * drag, crackle(rng, 1200, 5000, 0.045)),
        (0.02, 0.14, rustle(rng, 500, 2800, 0.05, 0.03)),
        (1.2 * roll, 0.14, wood(rng, 840 * size, 0.012)),
        (1.6 * roll, 0.08 * drag, steel(rng, 3100 * size, 0.018)),
        (1.9 * roll, 0.07, wood(rng, 1050 * size, 0.01)),
    )
    return saturate(weight, 1.4)
