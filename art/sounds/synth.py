"""Building blocks for sounds. Times are in seconds and frequencies in hertz."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import signal

Signal = NDArray[np.floating[Any]]
# Frequency, decay time and amplitude.
Mode = tuple[float, float, float]

RATE = 44100


def clock(length: float) -> Signal:
    """The time of each sample."""
    return np.arange(round(length * RATE), dtype=np.float64) / RATE


def unit(sound: Signal) -> Signal:
    """Scale to a peak of one, so that the gains in a recipe can be compared."""
    return np.asarray(sound / np.abs(sound).max())


def saturate(sound: Signal, drive: float) -> Signal:
    """Round off the peaks, which fuses layers into one blow and makes it louder."""
    return unit(np.tanh(drive * unit(sound)))


def band(sound: Signal, low: float, high: float) -> Signal:
    """Keep the frequencies between `low` and `high`."""
    sections = signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(sections, sound))


def envelope(t: Signal, attack: float, decay: float) -> Signal:
    """An exponential rise and fall."""
    return np.asarray((1 - np.exp(-t / attack)) * np.exp(-t / decay))


def damped(sound: Signal, length: float, share: float = 0.4) -> Signal:
    """Fade out over the last `share` of `length`."""
    kept = sound[: round(length * RATE)]
    left = 1 - np.arange(len(kept)) / (length * RATE)
    return np.asarray(kept * np.sin(np.pi / 2 * np.clip(left / share, 0, 1)) ** 2)


def hiss(
    rng: np.random.Generator, low: float, high: float, decay: float, attack: float = 0.0003
) -> Signal:
    """A burst of filtered noise."""
    t = clock(8 * decay)
    return unit(band(rng.standard_normal(len(t)), low, high) * envelope(t, attack, decay))


def ring(modes: Iterable[Mode], attack: float = 0.0002) -> Signal:
    """A struck object, as a sum of dying sine waves."""
    audible = [mode for mode in modes if mode[0] < 0.4 * RATE]
    t = clock(8 * max(decay for _, decay, _ in audible))
    sound = np.zeros_like(t)
    for frequency, decay, amplitude in audible:
        sound += amplitude * np.sin(2 * np.pi * frequency * t) * envelope(t, attack, decay)
    return unit(sound)


def thump(frequency: float, decay: float) -> Signal:
    """A low blow whose pitch drops onto `frequency`."""
    t = clock(8 * decay)
    phase = 2 * np.pi * np.cumsum(frequency * (1 + 1.2 * np.exp(-t / 0.012))) / RATE
    return unit(np.sin(phase) * envelope(t, 0.001, decay))


def convolve(sound: Signal, response: Signal) -> Signal:
    """Play a sound through a body or a space."""
    return np.asarray(signal.fftconvolve(sound, response))


def layer(*parts: tuple[float, float, Signal]) -> Signal:
    """Mix sounds, each given with its start time and gain."""
    mixed = np.zeros(max(round(start * RATE) + len(sound) for start, _, sound in parts))
    for start, gain, sound in parts:
        first = round(start * RATE)
        mixed[first : first + len(sound)] += gain * sound
    return mixed


def swoosh(rng: np.random.Generator, centre: Signal, width: float) -> Signal:
    """A band of noise `width` hertz wide, whose centre frequency is given for each sample."""
    sections = signal.butter(2, width / 2, fs=RATE, output="sos")
    real, imaginary = signal.sosfilt(sections, rng.standard_normal((2, len(centre))))
    phase = 2 * np.pi * np.cumsum(centre) / RATE
    return unit(real * np.cos(phase) + imaginary * np.sin(phase))


def pulses(rate: Signal) -> Signal:
    """Single-sample clicks, whose number a second is given for each sample."""
    return np.diff(np.floor(np.cumsum(rate) / RATE), prepend=0)
