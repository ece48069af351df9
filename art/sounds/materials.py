"""The sounds that wood, steel, straw and cord make."""

import numpy as np

from art.sounds.synth import RATE, Signal, band, clock, convolve, envelope, hiss, layer, ring, unit

WOOD_RATIOS = (1, 1.58, 2.31, 3.17, 4.2, 5.1, 6.9, 8.8, 11.6)
STEEL_RATIOS = (1, 1.47, 2.09, 2.76, 3.62)


def wood(rng: np.random.Generator, pitch: float, decay: float, hardness: float = 0.7) -> Signal:
    """A knock. `hardness` is the strength of each overtone against the one below it."""
    body = ring(
        (pitch * ratio * rng.uniform(0.96, 1.04), decay / ratio**0.6, (-hardness) ** index)
        for index, ratio in enumerate(WOOD_RATIOS)
    )
    contact = hiss(rng, pitch, min(pitch * 12 * hardness, 12000), decay / 4)
    return unit(layer((0, 1, body), (0, 0.6 * hardness, contact)))


def steel(rng: np.random.Generator, pitch: float, decay: float) -> Signal:
    """The click of a small metal part."""
    body = ring(
        (pitch * ratio * rng.uniform(0.98, 1.02), decay / ratio**0.5, rng.uniform(0.5, 1) / ratio)
        for ratio in STEEL_RATIOS
    )
    return unit(layer((0, 1, body), (0, 0.8, hiss(rng, 1500, 8000, 0.0015))))


def crackle(rng: np.random.Generator, low: float, high: float, decay: float) -> Signal:
    """Many tiny snaps that thin out, as of straw or grit."""
    t = clock(7 * decay)
    snaps = rng.random(len(t)) < 1500 / RATE * np.exp(-t / decay)
    grains = convolve(
        snaps * rng.standard_normal(len(t)) * np.exp(-t / decay / 2), hiss(rng, low, high, 0.001)
    )
    return unit(grains)


def cord(pitch: float, decay: float) -> Signal:
    """A thick, damped string, which goes flat as it slackens."""
    t = clock(8 * decay)
    phase = 2 * np.pi * np.cumsum(pitch * (1 + 0.3 * np.exp(-t / 0.025))) / RATE
    sound = np.zeros_like(t)
    for n in range(1, 16):
        sound += np.sin(n * phase + n * n) / n**0.8 * envelope(t, 0.001, decay / n**0.35)
    return unit(sound)


def flutter(rng: np.random.Generator, rate: float, decay: float) -> Signal:
    """A stuck shaft that wags `rate` times a second and knocks at each swing."""
    t = clock(7 * decay)
    swings = np.floor(np.cumsum(rate * (1 + 0.25 * t / t[-1])) / RATE)
    knocks = np.diff(swings, prepend=0) * np.exp(-t / decay)
    return unit(convolve(knocks, wood(rng, 235, 0.014)))


def outdoors(rng: np.random.Generator, sound: Signal, amount: float) -> Signal:
    """Add a dull, scattered echo from the valley's sides."""
    scatter = hiss(rng, 200, 2000, 0.1, attack=0.02)
    response = layer((0.02, 1, scatter), (0.26, 0.4, scatter))
    echo = band(convolve(sound, response), 120, 3000)
    return layer((0, 1, unit(sound)), (0, amount, unit(echo)))
