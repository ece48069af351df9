"""The course of a contest: its countdown, last seconds, sets and deciding bolt."""

import numpy as np
from numpy.random import Generator

from art.sounds import synth
from art.sounds.instruments import bell, flute, pluck, strum
from art.sounds.materials import pebble
from art.sounds.percussion import block, drum, roll
from art.sounds.synth import Signal, band, damped, hiss, layer, saturate, swoosh, thump

FOLLOW_LENGTH = 1.5


def count(rng: Generator, _: int) -> Signal:
    """One beat on the dominant, which the start's call resolves."""
    beat = layer((0, 1, block(rng, 81, 0.025)), (0, 0.6, bell(69, 0.2)), (0, 0.5, bell(57, 0.25)))
    return damped(beat, 0.7)


def clock(rng: Generator, _: int) -> Signal:
    """A high, dry tick, which is over long before the next."""
    tick = layer(
        (0, 1, block(rng, 88, 0.012)),
        (0, 0.4, pebble(rng, 1900)),
        (0, 0.4, block(rng, 76, 0.016)),
    )
    return saturate(tick, 1.5)


def match_point(rng: Generator, _: int) -> Signal:
    """A roll, then the dominant with its fourth left hanging."""
    arrival = 0.5
    call = layer(
        (0, 0.6, roll(rng, 57, arrival)),
        (arrival, 0.6, drum(rng, 45, 0.14, 0.2)),
        (arrival, 1, strum((45, 57, 62, 64, 69))),
        (arrival, 0.3, bell(81, 0.4)),
        *((arrival - 0.04, 0.17, flute(rng, note, 0.9)) for note in (74, 76)),
    )
    return damped(call, 1.5, 0.3)


def set_won(_: Generator, __: int) -> Signal:
    """Strings climb the key chord to a bell."""
    phrase = layer(
        *((0.12 * i, 0.6 + 0.1 * i, pluck(note, 0.16)) for i, note in enumerate((62, 66, 69))),
        (0.36, 1, strum((62, 69, 74), 0.012)),
        (0.36, 0.5, bell(78, 0.3)),
        (0.48, 0.55, bell(86, 0.3)),
    )
    return damped(phrase, 1.2)


def set_lost(_: Generator, __: int) -> Signal:
    """Strings step down to the relative minor, gently, since the match goes on."""
    phrase = layer(
        (0, 0.8, pluck(69, 0.2)),
        (0.18, 0.75, pluck(66, 0.2)),
        (0.38, 0.7, pluck(62, 0.2)),
        (0.62, 0.9, strum((59, 54, 47), 0.025)),
    )
    return damped(phrase, 1.3)


def set_tied(_: Generator, __: int) -> Signal:
    """One note three times, over an open fifth that is neither glad nor sad."""
    phrase = layer(
        (0, 0.8, pluck(69, 0.1)),
        (0.16, 0.7, pluck(69, 0.1)),
        (0.4, 0.7, pluck(69, 0.5)),
        (0.4, 0.5, strum((57, 64))),
        (0.4, 0.25, bell(69, 0.3)),
    )
    return damped(phrase, 1.1)


def follow(rng: Generator, _: int) -> Signal:
    """Air that rises and swells, over a heart that quickens."""
    share = synth.clock(FOLLOW_LENGTH) / FOLLOW_LENGTH
    centre = np.geomspace(450, 2000, len(share))
    air = swoosh(rng, centre, 600) + 0.5 * share * swoosh(rng, 2 * centre, 1500)
    air += 0.25 * swoosh(rng, 1.5 * centre, 50)
    parts = [(0.0, 0.7, band(air, 200, 5000) * (0.1 + 0.9 * share**1.5))]
    for start in (0, 0.58, 1.08):
        for delay, gain, pitch in ((0, 1, 58), (0.17, 0.7, 73)):
            # Small speakers play only the overtones.
            beat = layer((0, 1, thump(pitch, 0.04)), (0, 0.35, hiss(rng, 120, 350, 0.025, 0.003)))
            parts.append((start + delay, 0.7 * gain, saturate(beat, 1.6)))
    return damped(layer(*parts), FOLLOW_LENGTH, 0.12)
