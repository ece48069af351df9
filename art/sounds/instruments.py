"""Pitched voices. Notes are MIDI numbers."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from art.sounds.synth import RATE, Signal, clock, envelope, layer, ring, swoosh, unit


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


def pluck(note: int, decay: float) -> Signal:
    """A zither string, muted with the palm."""
    t = clock(8 * decay)
    return unit(zither(note)[: len(t)] * envelope(t, 0.0005, decay))


def strum(notes: Iterable[int], gap: float = 0.018) -> Signal:
    """A chord on the zither, one string after another."""
    return unit(layer(*((gap * place, 1, zither(note)) for place, note in enumerate(notes))))


def flute(rng: np.random.Generator, note: int, length: float) -> Signal:
    """A wooden flute, which slides up into the note and adds vibrato as it is held."""
    t = clock(length + 0.15)
    vibrato = np.clip(t - 0.3, 0, 1) * np.sin(2 * np.pi * rng.uniform(4.5, 5.1) * t)
    pitch = hertz(note) * (1 + 0.004 * vibrato - 0.012 * np.exp(-t / 0.04))
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    tone = np.zeros_like(t)
    for n, gain in enumerate((1, 0.22, 0.13, 0.03, 0.015), 1):
        tone += gain * np.sin(n * phase)
    breath = swoosh(rng, 2 * pitch, 1400) * (0.07 + 0.25 * np.exp(-t / 0.06))
    edges = np.sin(np.pi / 2 * np.clip(np.minimum(t / 0.09, (t[-1] - t) / 0.3), 0, 1)) ** 2
    swell = 0.75 + 0.25 * np.sin(np.pi * t / t[-1]) + 0.06 * vibrato
    return unit((tone + breath) * edges * swell)
