"""Drums, a wood block and a shaker."""

import numpy as np
from numpy.random import Generator

from art.sounds.instruments import hertz
from art.sounds.materials import wood
from art.sounds.synth import Signal, hiss, layer, ring, thump, unit

# The modes of a round skin.
SKIN_RATIOS = (1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5)


def drum(rng: Generator, note: int, decay: float, edge: float) -> Signal:
    """A hand drum. `edge` runs from 0, a round blow in the middle, to 1, a slap at the rim."""
    pitch = hertz(note)
    skin = ring(
        ((pitch * ratio, decay / ratio**1.5, rng.uniform(0.6, 1) / ratio) for ratio in SKIN_RATIOS),
        attack=0.001,
    )
    return unit(
        layer(
            (0, 1 - 0.8 * edge, thump(pitch, decay)),
            (0, 0.5 + 0.4 * edge, skin),
            (0, 0.2 + 0.5 * edge, hiss(rng, 350, 1400 + 2400 * edge, 0.014, attack=0.001)),
        )
    )


def roll(rng: Generator, note: int, length: float) -> Signal:
    """Two hands in turn, swelling towards a blow that the caller adds at `length`."""
    strokes = []
    for place, share in enumerate(np.linspace(0, 1, round(22 * length), endpoint=False)):
        gain = (0.3 + 0.7 * share**1.5) * (1, 0.8)[place % 2]
        start = share * length + rng.uniform(0, 0.003)
        strokes.append((start, gain, drum(rng, note, 0.05, 0.5 + 0.4 * share)))
    return unit(layer(*strokes))


def block(rng: Generator, note: int, decay: float) -> Signal:
    """A hollow wood block, tuned to a note."""
    hollow = ring(((hertz(note), decay, 1),))
    return unit(layer((0, 1, hollow), (0, 0.8, wood(rng, 1.5 * hertz(note), 0.5 * decay, 0.6))))


def shaker(rng: Generator) -> Signal:
    """Seeds in a gourd."""
    return hiss(rng, 3000, 6500, 0.018, attack=0.008)
