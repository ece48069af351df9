"""The crossbow and its bolts. A recipe lists rows of start time, gain and ingredient."""

import numpy as np
from numpy.random import Generator

from art.sounds.materials import cord, outdoors, rustle, steel, wood
from art.sounds.synth import (
    Signal,
    band,
    clock,
    convolve,
    damped,
    envelope,
    hiss,
    layer,
    pulses,
    saturate,
    swoosh,
    thump,
    unit,
)

DRAW_LENGTH = 2.0
FLIGHT_LENGTH = 1.1
LAY_LENGTH = 0.6
LAY_CLICK = 0.45


def draw(rng: Generator, take: int) -> Signal:
    """An unbroken creak under a ratchet, so that any stretch of it sounds whole."""
    size, creak, tooth, limp = (
        (1, 0.4, 0.125, 0),
        (0.82, 0.65, 0.17, 0),
        (1.15, 0.3, 0.095, 0.05),
        (0.92, 0.5, 0.135, 0.28),
    )[take]
    t = clock(DRAW_LENGTH)
    tension = t / DRAW_LENGTH
    waver = unit(band(rng.standard_normal(len(t)), 3, 40))
    slips = pulses(size * (38 + 120 * tension**1.5) * (1 + 0.45 * waver))
    slips *= rng.uniform(0.4, 1, len(t))
    slack = convolve(slips * (1 - tension) * 0.6, wood(rng, 260 * size, 0.012, 0.85))
    taut = convolve(slips * tension, wood(rng, 430 * size, 0.01, 0.9))
    strain = swoosh(rng, size * np.interp(tension**1.5, (0, 1), (500, 1600)), 45) * tension**1.5
    parts = [
        (0.0, creak, unit(layer((0, 1, slack), (0, 1, taut)))),
        (0.0, 0.12, strain),
        (0.0, 0.1, rustle(rng, 400, 3000, 0.07, 0.01)),
    ]
    start = 0.0
    while start < DRAW_LENGTH - 0.04:
        pull = start / DRAW_LENGTH
        gain = (0.45 + 0.45 * pull) * rng.uniform(0.85, 1)
        parts += [
            (start, 0.7 * gain, steel(rng, size * (1500 + 600 * pull), 0.007)),
            (start + 0.002, 0.6 * gain, wood(rng, size * (380 + 170 * pull), 0.012)),
            (start + 0.021, 0.22 * gain, steel(rng, size * (2300 + 600 * pull), 0.004)),
        ]
        start += tooth * (1 - 0.36 * pull) * (1 + limp) * rng.uniform(0.95, 1.05)
        limp = -limp
    return layer(*parts)[: len(t)]


def latch(rng: Generator, take: int) -> Signal:
    """The nut catches, and the string settles against it."""
    size, gap, ringing, rattle = (
        (1, 0.038, 0.022, 0),
        (0.8, 0.06, 0.016, 0.15),
        (1.22, 0.022, 0.032, 0),
        (0.92, 0.045, 0.012, 0.4),
    )[take]
    catch = layer(
        (0, 0.5, steel(rng, 2400 * size, 0.006)),
        (gap, 0.8, steel(rng, 1350 * size, ringing)),
        (gap + 0.001, 0.8, wood(rng, 310 * size, 0.028)),
        (gap + 0.002, 0.3, thump(120 * size, 0.022)),
        (gap + 0.004, 0.15, cord(190 * size, 0.035)),
        (gap + 0.034, rattle, steel(rng, 1900 * size, 0.006)),
    )
    return saturate(catch, 1.5)


def lay(rng: Generator, take: int) -> Signal:
    """A bolt slides out of its leather quiver, then along the groove, and is seated."""
    size, pull, rattle = ((1, 0.26, 0.14), (0.86, 0.3, 0.06), (1.15, 0.22, 0.22))[take]
    share = clock(pull) / pull
    # The shaft sounds higher as less of it is left in the quiver.
    slide = swoosh(rng, size * (1100 + 1300 * share), 1200)
    slide *= np.interp(share, (0, 0.02, 0.6, 1), (0, 0.4, 1, 0))
    laying = layer(
        (0, 0.2, rustle(rng, 350, 2200, 0.05, 0.004)),
        (0, 0.25, slide),
        (0.3 * pull, rattle, wood(rng, 950 * size, 0.009)),
        (0.8 * pull, 0.1, rustle(rng, 2500, 6000, 0.018, 0.012)),
        (LAY_CLICK - 0.08, 0.08, rustle(rng, 900, 3200, 0.035, 0.04)),
        (LAY_CLICK, 1, wood(rng, 1050 * size, 0.009)),
        (LAY_CLICK + 0.001, 0.45, wood(rng, 340 * size, 0.03, 0.5)),
    )
    return damped(band(laying, 150, 7000), LAY_LENGTH, 0.15)


def shot(rng: Generator, take: int) -> Signal:
    """The latch, the limbs slamming home, the string, and the bolt leaving."""
    stock, string, twang, delay, slap = (
        (185, 108, 0.06, 0.009, 0.1),
        (155, 92, 0.085, 0.014, 0),
        (230, 136, 0.045, 0.006, 0.25),
        (200, 120, 0.07, 0.018, 0.45),
    )[take]
    t = clock(0.6)
    departure = swoosh(rng, 900 + 32 * string * np.exp(-t / 0.12), 1800) * envelope(t, 0.03, 0.08)
    release = layer(
        (0, 0.5, steel(rng, 11 * stock, 0.003)),
        (delay, 1, wood(rng, stock, 0.04, 0.85)),
        (delay + 0.002, 0.7, wood(rng, 3 * stock, 0.02, 0.8)),
        (delay, 0.6, hiss(rng, 900, 6000, 0.009)),
        (delay, 0.6, thump(0.38 * stock, 0.045)),
        (delay + 0.003, 0.8, cord(string, twang)),
        (delay + 0.01, 0.22, unit(departure)),
        (delay + 0.042, slap, wood(rng, 2.2 * stock, 0.014, 0.85)),
    )
    return outdoors(rng, saturate(release, 3), 0.09)


def flight(rng: Generator, take: int) -> Signal:
    """Air over the fletching, which throbs as the bolt spins and dulls as it slows."""
    pitch, spin, throb, whistle = (
        (3600, 34, 0.3, 0.12),
        (2700, 22, 0.5, 0.05),
        (4600, 47, 0.2, 0.3),
        (3100, 62, 0.6, 0.18),
    )[take]
    t = clock(FLIGHT_LENGTH)
    centre = pitch * (0.6 + 0.4 * np.exp(-t / 0.5))
    air = layer(
        (0, 1, swoosh(rng, centre, 0.8 * pitch)),
        (0, 0.35, swoosh(rng, 0.3 * centre, 600)),
        (0, whistle, swoosh(rng, 0.7 * centre, 40)),
    )
    air = band(air, 700, 11000)
    turning = 1 + throb * np.sin(2 * np.pi * spin * t * (1 - 0.15 * t))
    return np.asarray(air * turning * envelope(t, 0.008, 1.2) * (1 - t / FLIGHT_LENGTH) ** 1.3)


def refill(rng: Generator, take: int) -> Signal:
    """Shafts slide over leather, and each bounces on the bottom of the quiver."""
    starts = (
        (0, 0.085, 0.15, 0.25, 0.3, 0.41),
        (0, 0.03, 0.075, 0.29, 0.32),
        (0, 0.14, 0.25, 0.33, 0.39, 0.43, 0.52),
    )[take]
    parts = [(0.0, 0.2, rustle(rng, 900, 4500, 0.11, 0.05))]
    for start in starts:
        pitch = rng.uniform(720, 1250)
        parts.append((start + 0.01, 0.3 + start, wood(rng, rng.uniform(170, 200), 0.024, 0.45)))
        parts.append((start + 0.012, 0.12, steel(rng, rng.uniform(2600, 3400), 0.014)))
        for delay, gain in ((0, 0.7), (0.043, 0.35), (0.072, 0.18), (0.09, 0.08)):
            parts.append((start + delay, gain, wood(rng, pitch, 0.012)))
    return layer(*parts)
