"""Pitched voices. Notes are MIDI numbers."""

from functools import cache

import numpy as np

from art.sounds.synth import Signal, ring


def hertz(note: int) -> float:
    """The equal-tempered frequency of a note."""
    return float(440 * 2 ** ((note - 69) / 12))


@cache
def bell(note: int, decay: float) -> Signal:
    """A small bell. The detuned twin of the fundamental makes it shimmer."""
    partials = (
        (1, 1, 1),
        (1.002, 0.9, 0.3),
        (2, 0.55, 0.3),
        (3.01, 0.3, 0.14),
        (4.17, 0.16, 0.12),
        (5.43, 0.08, 0.07),
    )
    modes = ((hertz(note) * ratio, decay * life, gain) for ratio, life, gain in partials)
    return ring(modes, attack=0.001)


@cache
def zither(note: int) -> Signal:
    """A pair of strings plucked with a fingertip, a fifth of the way along."""
    pitch = hertz(note)
    decay = 1.15 * (220 / pitch) ** 0.4
    modes = (
        (
            pitch * n * detune * (1 + 3e-5 * n * n),
            decay * life / (1 + 0.22 * (n - 1) ** 1.3),
            gain * np.sin(np.pi * n * 0.19) / n**1.55,
        )
        for n in range(1, 15)
        for detune, life, gain in ((1, 0.6, 1), (1.0012, 1, 0.45))
    )
    return ring(modes, attack=0.002)
