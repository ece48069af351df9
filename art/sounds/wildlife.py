"""Loops of birds and crickets. The songs are invented, and belong to no species."""

import numpy as np
from numpy.random import Generator
from scipy.interpolate import PchipInterpolator
from scipy.ndimage import uniform_filter1d

from art.sounds.circle import add, noise, reverberate, silence
from art.sounds.synth import RATE, Signal, clock, layer

BIRDS_LENGTH = 43.0
CRICKETS_LENGTH = 23.0


def _syllable(rng: Generator, length: float, *contour: float) -> Signal:
    """A whistle that glides through the frequencies in `contour`."""
    t = clock(length)
    pitch = PchipInterpolator(np.linspace(0, length, len(contour)), contour)(t)
    pitch *= 1 + rng.uniform(0.003, 0.02) * np.sin(2 * np.pi * rng.uniform(45, 90) * t)
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    return np.asarray(
        (np.sin(phase) + 0.05 * np.sin(2 * phase)) * np.sin(np.pi * t / length) ** 1.5
    )


def _warble(rng: Generator) -> Signal:
    """A wandering, fluty phrase."""
    parts, start = [], 0.0
    for _ in range(rng.integers(5, 10)):
        length = rng.uniform(0.07, 0.24)
        contour = rng.uniform(1900, 3100) * rng.uniform(0.84, 1.2, 4)
        parts.append((start, rng.uniform(0.5, 1), _syllable(rng, length, *contour)))
        start += length + rng.uniform(0.02, 0.1)
    return layer(*parts)


def _trill(rng: Generator) -> Signal:
    """A falling run that swells, and ends in a flourish."""
    count, gap = int(rng.integers(9, 17)), rng.uniform(0.065, 0.085)
    run = (
        (gap * n, 0.3 + 0.7 * n / count, _syllable(rng, 0.045, 5800 - 70 * n, 4100 - 60 * n))
        for n in range(count)
    )
    return layer(*run, (gap * count, 0.9, _syllable(rng, 0.2, 3200, 5000, 4300, 2900)))


def _seesaw(rng: Generator) -> Signal:
    """A high and a low note in turn."""
    high = rng.uniform(4300, 4700)
    pair = layer(
        (0, 0.7, _syllable(rng, 0.08, 0.9 * high, high, high)),
        (0.13, 1, _syllable(rng, 0.14, 0.78 * high, 0.73 * high, 0.72 * high)),
    )
    return layer(*((0.37 * n, rng.uniform(0.7, 1), pair) for n in range(rng.integers(2, 5))))


def _chips(rng: Generator) -> Signal:
    """A few sharp contact calls."""
    starts = np.cumsum(rng.uniform(0.14, 0.5, rng.integers(2, 5)))
    return layer(
        *((at, 1, _syllable(rng, 0.035, 4200, rng.uniform(6000, 6800), 4800)) for at in starts)
    )


def birds(rng: Generator) -> Signal:
    """Each bird keeps to its tree, and leaves long gaps between songs."""
    track = silence(BIRDS_LENGTH)
    for song, count, gain, pan in (
        (_warble, 5, 0.8, -0.55),
        (_warble, 4, 0.22, 0.8),
        (_trill, 3, 0.6, 0.5),
        (_seesaw, 3, 0.35, -0.85),
        (_chips, 5, 0.3, 0.15),
    ):
        turns = np.arange(count) + rng.random() + rng.uniform(0, 0.55, count)
        for start in turns * BIRDS_LENGTH / count:
            add(track, start, gain * rng.uniform(0.65, 1), pan, song(rng))
    track = reverberate(rng, track, 0.28, 0.5)
    # Faint foliage keeps the gaps from being dead silence.
    for pan in (-1, 1):
        add(track, 0, 0.003, pan, noise(rng, BIRDS_LENGTH, 400, 6000))
    # Begin in the quietest gap, so that playback never starts in the middle of a song.
    power = uniform_filter1d((track**2).sum(axis=1), RATE, mode="wrap")
    return np.roll(track, -int(power.argmin()), axis=0)


def _chirp(pitch: float, strokes: int, rate: float) -> Signal:
    """Strokes of a wing, each of which sags in pitch."""
    t = clock(0.62 / rate)
    phase = 2 * np.pi * np.cumsum(pitch * (1.02 - 0.04 * t / t[-1])) / RATE
    stroke = (np.sin(phase) + 0.03 * np.sin(2 * phase)) * np.sin(np.pi * t / t[-1]) ** 2
    return layer(*((n / rate, min(1, 0.55 + 0.25 * n), stroke) for n in range(strokes)))


def crickets(rng: Generator) -> Signal:
    """A few near crickets, which chirp at their own rates and rest, over a distant chorus."""
    track = silence(CRICKETS_LENGTH)
    for pitch, strokes, count, gain, pan in (
        (4350, 4, 47, 1, -0.6),
        (4750, 3, 61, 0.7, 0.7),
        (3950, 4, 38, 0.45, 0.2),
        (5100, 3, 71, 0.25, -0.9),
        (2900, 8, 29, 0.25, 0.9),
        (4550, 5, 43, 0.25, -0.15),
    ):
        chirp = _chirp(pitch, strokes, rng.uniform(28, 38))
        vigour = np.clip(0.75 + 0.5 * noise(rng, CRICKETS_LENGTH, 0.06, 0.2), 0, 1)
        for turn in np.arange(count) + rng.random() + rng.normal(0, 0.04, count):
            start = turn * CRICKETS_LENGTH / count
            add(track, start, gain * vigour[round(start * RATE) % len(track)], pan, chirp)
    for pan in (-1, 1):
        carrier = np.sin(2 * np.pi * 4400 * clock(CRICKETS_LENGTH))
        add(track, 0, 0.035, pan, carrier * noise(rng, CRICKETS_LENGTH, 20, 300))
        add(track, 0, 0.006, pan, noise(rng, CRICKETS_LENGTH, 150, 1200))
    return reverberate(rng, track, 0.16, 0.4)
