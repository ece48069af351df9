"""The sounds of a round: its start and end, a penalty, a held breath and the hidden bell."""

import numpy as np
from numpy.random import Generator

from art.sounds import instruments
from art.sounds.instruments import hertz, zither
from art.sounds.materials import steel, wood
from art.sounds.synth import Signal, band, clock, damped, layer, ring, swoosh, thump, unit

# Frequency ratio, decay time and gain: hum, prime, tierce, quint, nominal and those above.
# The tierce is major, unlike most bells', to agree with the music.
BELL_MODES = (
    (0.5, 0.6, 0.35),
    (1, 0.5, 1),
    (1.004, 0.45, 0.4),
    (1.26, 0.3, 0.4),
    (1.5, 0.22, 0.2),
    (2, 0.33, 0.8),
    (2.007, 0.28, 0.3),
    (2.67, 0.14, 0.3),
    (3.01, 0.15, 0.4),
    (4.16, 0.08, 0.3),
    (5.43, 0.04, 0.2),
)


def start(_: Generator, take: int) -> Signal:
    """Two notes that leap upwards."""
    low, high = ((81, 86), (74, 81))[take]
    call = layer(
        (0, 0.7, instruments.bell(low, 0.08)),
        (0, 0.5, damped(zither(low - 12), 0.16)),
        (0.13, 1, instruments.bell(high, 0.18)),
        (0.13, 0.6, zither(high - 12)),
    )
    return damped(call, 0.56)


def finish(_: Generator, take: int) -> Signal:
    """Bells climb over the dominant, and arrive on a strummed key chord."""
    climb = ((69, 73, 76, 81), (76, 78, 81, 85))[take]
    arrival = 0.52
    fanfare = layer(
        *((0.115 * i, 0.5 + 0.05 * i, instruments.bell(n, 0.14)) for i, n in enumerate(climb)),
        *((0.02 * i, 0.3, damped(zither(n), 0.6)) for i, n in enumerate((45, 57, 64))),
        *((arrival + 0.02 * i, 0.42, zither(n)) for i, n in enumerate((50, 57, 62, 66, 69))),
        (arrival, 0.8, instruments.bell(86, 0.45)),
        (arrival, 0.5, instruments.bell((78, 74)[take], 0.5)),
    )
    return damped(fanfare, 1.8)


def penalty(rng: Generator, take: int) -> Signal:
    """Two dull blows, the second lower and heavier."""
    high, low = ((57, 50), (54, 47))[take]
    blows = layer(
        (0, 0.8, wood(rng, hertz(high), 0.04, 0.45)),
        (0.12, 1, wood(rng, hertz(low), 0.07, 0.5)),
        (0.12, 0.5, thump(hertz(low - 12), 0.06)),
    )
    return damped(band(blows, 50, 1600), 0.5)


def breath(rng: Generator, take: int) -> Signal:
    """Air through two resonances that rise as the chest fills."""
    share = clock(0.5) / 0.5
    rise: Signal = (1 + 0.25 * share) * (1, 0.9)[take]
    air = swoosh(rng, 1250 * rise, 700) + 0.55 * swoosh(rng, 2500 * rise, 1300)
    air += 0.3 * unit(band(rng.standard_normal(len(share)), 400, 5000))
    # It starts above silence, so that it answers the key at once.
    swell = np.interp(share, (0, 0.01, 0.55, 0.8, 1), (0, 0.15, 1, 0.75, 0))
    return np.asarray(band(air, 300, 4500) * swell)


def bell(rng: Generator, take: int) -> Signal:
    """A bolt strikes a brass bell."""
    pitch = hertz((74, 81)[take])
    body = ring((pitch * ratio, decay, gain) for ratio, decay, gain in BELL_MODES)
    return damped(layer((0, 1, body), (0, 0.4, steel(rng, 2400, 0.008))), 1.8)
