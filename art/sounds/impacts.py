"""A bolt meeting each material. A recipe lists rows of start time, gain and ingredient."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from art.sounds.materials import crackle, flutter, outdoors, pebble, plate, rustle, steel, wood
from art.sounds.synth import Signal, hiss, layer, saturate, thump


def _debris(rng: Generator, count: int, span: float, piece: Callable[[], Signal]) -> Signal:
    """Pieces that fall over `span` seconds, ever fewer and softer."""
    shares = rng.random(count) ** 1.8
    return layer(*((span * share, np.exp(-2.7 * share), piece()) for share in shares))


def hit_straw(rng: Generator, take: int) -> Signal:
    """A bolt sinks into packed straw and quivers."""
    size, stalks, wag, quiver = (
        (1, 0.045, 29, 0.4),
        (0.8, 0.03, 25, 0.2),
        (1.25, 0.075, 35, 0.3),
        (0.92, 0.1, 31, 0.1),
    )[take]
    blow = layer(
        (0, 0.8, thump(105 * size, 0.035)),
        (0, 1, hiss(rng, 180 * size, 1300 * size, 0.028)),
        (0, 0.4, hiss(rng, 1200, 5000, 0.008)),
        (0.004, 0.35, crackle(rng, 1800 * size, 7000, stalks)),
        (0.01, 0.12, rustle(rng, 1500, 6000, stalks, 0.01)),
        (0.015, quiver, flutter(rng, wag, 0.09)),
    )
    return saturate(blow, 2.2)


def hit_wood(rng: Generator, take: int) -> Signal:
    """A knock on a plank or post, and the shaft left wagging."""
    pitch, hollow, wag, quiver = (
        (240, 0.035, 31, 0.16),
        (175, 0.05, 25, 0.21),
        (330, 0.025, 39, 0.12),
        (205, 0.028, 35, 0.18),
    )[take]
    blow = layer(
        (0, 1, wood(rng, pitch, hollow, 0.85)),
        (0.001, 0.6, wood(rng, 2.7 * pitch, 0.016, 0.8)),
        (0, 0.45, thump(0.45 * pitch, 0.025)),
        (0, 0.5, hiss(rng, 1500, 7000, 0.004)),
        (0.003, 0.15, crackle(rng, 1500, 6000, 0.015)),
        (0.012, 0.5, flutter(rng, wag, quiver)),
    )
    return outdoors(rng, saturate(blow, 2.2), 0.04)


def hit_earth(rng: Generator, take: int) -> Signal:
    """A dull stab, and crumbs of soil falling back."""
    size, grit, clods = ((1, 0.12, 7), (0.78, 0.05, 3), (1.25, 0.25, 12), (0.9, 0.18, 18))[take]
    crumbs = _debris(rng, clods, 0.15 + 0.015 * clods, lambda: hiss(rng, 400, 2600, 0.005))
    blow = layer(
        (0, 0.8, thump(82 * size, 0.03)),
        (0, 1, hiss(rng, 120, 800 * size, 0.03)),
        (0, 0.3, hiss(rng, 700, 2600 * size, 0.012, attack=0.002)),
        (0.012, grit, crackle(rng, 700, 3200, 0.055)),
        (0.07, 0.08, crumbs),
    )
    return saturate(blow, 1.8)


def hit_stone(rng: Generator, take: int) -> Signal:
    """The point cracks on rock, chips fly, and the shaft clatters."""
    pitch, bounces = (
        (1700, (0.11, 0.19, 0.24)),
        (1250, (0.17,)),
        (2300, (0.06, 0.105, 0.2, 0.26, 0.3)),
        (1500, (0.21, 0.34)),
    )[take]
    blow = layer(
        (0, 1, pebble(rng, pitch)),
        (0, 0.8, hiss(rng, 900, 9000, 0.012)),
        (0, 0.45, steel(rng, 1.7 * pitch, 0.028)),
        (0, 0.3, thump(150, 0.012)),
        (0.002, 0.6, wood(rng, 0.4 * pitch, 0.018, 0.85)),
        (0.02, 0.1, _debris(rng, 9, 0.3, lambda: pebble(rng, rng.uniform(2000, 4000)))),
        *((at, 0.4 * np.exp(-at / 0.25), wood(rng, 0.55 * pitch, 0.012, 0.8)) for at in bounces),
    )
    return outdoors(rng, saturate(blow, 3), 0.06)


def hit_metal(rng: Generator, take: int) -> Signal:
    """A clang on iron, from a long toll to a choked clank."""
    pitch, decay, rebound = ((520, 0.26, 0), (350, 0.33, 0.1), (790, 0.2, 0), (440, 0.11, 0.3))[
        take
    ]
    blow = layer(
        (0, 1, plate(rng, pitch, decay)),
        (0, 0.6, steel(rng, 4 * pitch, 0.012)),
        (0, 0.5, hiss(rng, 1200, 9000, 0.006)),
        (0, 0.25, thump(140, 0.018)),
        (0.07, rebound, steel(rng, 3.1 * pitch, 0.02)),
    )
    return outdoors(rng, saturate(blow, 1.6), 0.05)


def burst(rng: Generator, take: int) -> Signal:
    """A wooden disc cracks, its fibres tear, and the pieces scatter."""
    pitch, splits, pieces, span = (
        (330, (0.016,), 24, 0.55),
        (250, (0.03, 0.075), 12, 0.7),
        (440, (0.008,), 38, 0.45),
        (300, (0.02, 0.045, 0.11), 20, 0.6),
    )[take]
    scatter = _debris(rng, pieces, span, lambda: wood(rng, pitch * rng.uniform(1.6, 5), 0.016))
    crack = layer(
        (0, 1, hiss(rng, 700, 8000, 0.014)),
        (0, 1, wood(rng, pitch, 0.04, 0.9)),
        (0, 0.5, thump(0.38 * pitch, 0.03)),
        (0.005, 0.6, crackle(rng, 1000, 6500, 0.06)),
        (0.03, 0.45, scatter),
        *((at, 0.7, wood(rng, pitch * rng.uniform(1.5, 2.4), 0.026, 0.9)) for at in splits),
    )
    return outdoors(rng, saturate(crack, 2.5), 0.05)
