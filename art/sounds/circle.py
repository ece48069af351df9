"""Building blocks for loops. They work on a circle, so what passes the end sounds at the start."""

import numpy as np
from numpy.random import Generator

from art.sounds.synth import RATE, Signal, hiss


def silence(length: float) -> Signal:
    """An empty stereo loop."""
    return np.zeros((round(length * RATE), 2))


def add(track: Signal, start: float, gain: float, pan: float, sound: Signal) -> None:
    """Mix a mono sound into a stereo loop. `pan` runs from -1, left, to 1, right."""
    angle = (pan + 1) * np.pi / 4
    at = (round(start * RATE) + np.arange(len(sound))) % len(track)
    track[at] += gain * np.outer(sound, (np.cos(angle), np.sin(angle)))


def noise(rng: Generator, length: float, low: float, high: float) -> Signal:
    """A mono loop of noise between `low` and `high`, with a standard deviation of one."""
    count = round(length * RATE)
    frequency = np.fft.rfftfreq(count, 1 / RATE)
    shape = frequency**2 / np.sqrt((frequency**4 + low**4) * (1 + (frequency / high) ** 4))
    sound = np.fft.irfft(np.fft.rfft(rng.standard_normal(count)) * shape, count)
    return np.asarray(sound / sound.std())


def reverberate(rng: Generator, dry: Signal, decay: float, amount: float) -> Signal:
    """Add reverberation in which the treble dies first."""
    response = np.zeros_like(dry)
    for pan in (-1, 1):
        add(response, 0.03, 1, pan, hiss(rng, 180, 1500, decay, attack=0.03))
        add(response, 0.02, 0.6, pan, hiss(rng, 1500, 5000, 0.55 * decay, attack=0.02))
    spectrum = np.fft.rfft(dry, axis=0) * np.fft.rfft(response, axis=0)
    wet = np.fft.irfft(spectrum, len(dry), axis=0)
    return np.asarray(dry + amount * wet * dry.std() / wet.std())


def lengthen(loop: Signal, count: int) -> Signal:
    """Add a few samples by fading the end into a delayed copy of itself, which keeps the join."""
    if count == 0:
        return loop
    overlap = RATE // 5
    angle = np.linspace(0, np.pi / 2, overlap).reshape(-1, *[1] * (loop.ndim - 1))
    head, tail = loop[:-overlap], loop[-2 * overlap - count :]
    blend = head[-overlap:] * np.cos(angle) + tail[:overlap] * np.sin(angle)
    return np.concatenate((head[:-overlap], blend, tail[overlap:]))
