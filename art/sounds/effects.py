"""A recipe for each sound effect, in rows of start time, gain and ingredient."""

import numpy as np
from numpy.random import Generator

from art.sounds.instruments import bell
from art.sounds.materials import cord, crackle, flutter, outdoors, steel, wood
from art.sounds.synth import RATE, Signal, band, clock, convolve, hiss, layer, saturate, thump, unit

DRAW_LENGTH = 2.0


def draw(rng: Generator) -> Signal:
    """An unbroken creak under a ratchet, so that any stretch of it sounds whole."""
    t = clock(DRAW_LENGTH)
    tension = t / DRAW_LENGTH
    waver = unit(band(rng.standard_normal(len(t)), 3, 40))
    slip_rate = (38 + 120 * tension**1.5) * (1 + 0.45 * waver)
    slips = np.diff(np.floor(np.cumsum(slip_rate) / RATE), prepend=0) * rng.uniform(0.4, 1, len(t))
    slack = convolve(slips * (1 - tension) * 0.7, wood(rng, 260, 0.012, 0.85))
    taut = convolve(slips * tension, wood(rng, 430, 0.01, 0.9))
    parts = [(0.0, 0.4, unit(layer((0, 1, slack), (0, 1, taut))))]
    start = 0.0
    while start < DRAW_LENGTH - 0.04:
        pull = start / DRAW_LENGTH
        gain = (0.5 + 0.4 * pull) * rng.uniform(0.85, 1)
        parts += [
            (start, 0.7 * gain, steel(rng, 1500 + 600 * pull, 0.007)),
            (start + 0.002, 0.6 * gain, wood(rng, 380 + 170 * pull, 0.012)),
            (start + 0.021, 0.22 * gain, steel(rng, 2300 + 600 * pull, 0.004)),
        ]
        start += (0.125 - 0.045 * pull) * rng.uniform(0.95, 1.05)
    return layer(*parts)[: len(t)]


def latch(rng: Generator) -> Signal:
    """The nut catches, and the string settles against it."""
    return layer(
        (0, 0.5, steel(rng, 2400, 0.006)),
        (0.038, 0.8, steel(rng, 1350, 0.022)),
        (0.039, 0.8, wood(rng, 310, 0.028)),
        (0.04, 0.3, thump(120, 0.022)),
    )


def shot(rng: Generator) -> Signal:
    """The latch, the limbs slamming home, the string, and the bolt leaving."""
    release = layer(
        (0, 0.5, steel(rng, 2100, 0.003)),
        (0.009, 1, wood(rng, 185, 0.04, 0.85)),
        (0.011, 0.7, wood(rng, 560, 0.02, 0.8)),
        (0.009, 0.6, hiss(rng, 900, 6000, 0.009)),
        (0.009, 0.6, thump(70, 0.045)),
        (0.012, 0.8, cord(108, 0.06)),
        (0.02, 0.22, hiss(rng, 1800, 6000, 0.05, attack=0.03)),
        (0.06, 0.12, hiss(rng, 800, 2400, 0.07, attack=0.06)),
    )
    return outdoors(rng, saturate(release, 3), 0.09)


def hit_target(rng: Generator) -> Signal:
    """A bolt sinks into packed straw and quivers."""
    blow = layer(
        (0, 0.8, thump(105, 0.035)),
        (0, 1, hiss(rng, 180, 1300, 0.028)),
        (0, 0.4, hiss(rng, 1200, 5000, 0.008)),
        (0.004, 0.3, crackle(rng, 1800, 7000, 0.045)),
        (0.015, 0.65, flutter(rng, 29, 0.14)),
    )
    return saturate(blow, 2.2)


def hit_scenery(rng: Generator) -> Signal:
    """A miss, dull enough to pass for either earth or timber."""
    blow = layer(
        (0, 0.6, thump(82, 0.03)),
        (0, 1, wood(rng, 205, 0.03, 0.65)),
        (0, 0.7, hiss(rng, 120, 900, 0.028)),
        (0.015, 0.09, crackle(rng, 700, 3000, 0.055)),
    )
    return saturate(blow, 1.8)


def burst(rng: Generator) -> Signal:
    """A crack, tearing fibres, and a scatter of pieces."""
    pieces = [
        (start, 0.5 * np.exp(-start / 0.2), wood(rng, rng.uniform(520, 1700), 0.016))
        for start in 0.03 + 0.55 * rng.random(24) ** 1.8
    ]
    crack = layer(
        (0, 1, hiss(rng, 700, 8000, 0.014)),
        (0, 1, wood(rng, 330, 0.04, 0.9)),
        (0, 0.5, thump(125, 0.03)),
        (0.016, 0.7, wood(rng, 610, 0.028, 0.85)),
        (0.005, 0.6, crackle(rng, 1000, 6500, 0.06)),
        *pieces,
    )
    return outdoors(rng, saturate(crack, 2.5), 0.05)


def score(_: Generator) -> Signal:
    """A rising fourth, A to D, onto the music's key note."""
    return layer((0, 0.6, bell(81, 0.13)), (0.075, 1, bell(86, 0.22)))


def refuse(rng: Generator) -> Signal:
    """Two soft knocks, the second lower."""
    return layer((0, 1, wood(rng, 294, 0.024, 0.4)), (0.125, 0.9, wood(rng, 220, 0.03, 0.4)))


def refill(rng: Generator) -> Signal:
    """Shafts slide over leather, and each bounces on the bottom of the quiver."""
    parts = [(0.0, 0.2, hiss(rng, 900, 4500, 0.11, attack=0.05))]
    for start in (0, 0.085, 0.15, 0.25, 0.3, 0.41):
        pitch = rng.uniform(720, 1250)
        parts.append((start + 0.01, 0.3 + start, wood(rng, rng.uniform(170, 200), 0.024, 0.45)))
        parts.append((start + 0.012, 0.12, steel(rng, rng.uniform(2600, 3400), 0.014)))
        for delay, gain in ((0, 0.7), (0.043, 0.35), (0.072, 0.18), (0.09, 0.08)):
            parts.append((start + delay, gain, wood(rng, pitch, 0.012)))
    return layer(*parts)


def jump(rng: Generator) -> Signal:
    """A boot pushes off, and clothes rustle."""
    return layer(
        (0, 0.5, thump(115, 0.018)),
        (0, 0.6, hiss(rng, 200, 1200, 0.02, attack=0.003)),
        (0, 0.18, crackle(rng, 1200, 5000, 0.025)),
        (0.02, 0.4, hiss(rng, 500, 2400, 0.05, attack=0.08)),
    )


def land(rng: Generator) -> Signal:
    """Two boots on turf, and the quiver a moment later."""
    return layer(
        (0, 0.9, thump(68, 0.038)),
        (0, 0.9, hiss(rng, 120, 800, 0.03, attack=0.002)),
        (0.035, 0.6, hiss(rng, 150, 1100, 0.028, attack=0.002)),
        (0.005, 0.16, crackle(rng, 1200, 5000, 0.045)),
        (0.08, 0.12, wood(rng, 840, 0.012)),
        (0.125, 0.06, wood(rng, 1050, 0.01)),
    )
