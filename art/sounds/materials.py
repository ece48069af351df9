"""The sounds that wood, steel, stone, straw, cloth and cord make."""

import numpy as np

from art.sounds.synth import (
    RATE,
    Signal,
    band,
    clock,
    convolve,
    envelope,
    hiss,
    layer,
    pulses,
    ring,
    unit,
)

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


def plate(rng: np.random.Generator, pitch: float, decay: float) -> Signal:
    """A sheet of iron. Its modes are inharmonic, and come in close pairs that beat."""
    ratios = np.cumsum(np.r_[1, rng.uniform(0.35, 1.1, 13)])
    return ring(
        (pitch * ratio + split, decay / ratio**0.7, rng.uniform(0.3, 1) * share / ratio**0.6)
        for ratio in ratios
        for split, share in ((0, 1), (rng.uniform(2, 9), -0.4))
    )


def pebble(rng: np.random.Generator, pitch: float) -> Signal:
    """The dry tick of stone on stone."""
    body = ring((pitch * rng.uniform(1, 2.8), rng.uniform(0.002, 0.005), 1) for _ in range(5))
    return unit(layer((0, 1, body), (0, 0.9, hiss(rng, pitch / 2, 9000, 0.002))))


def rustle(
    rng: np.random.Generator, low: float, high: float, decay: float, attack: float
) -> Signal:
    """Uneven friction, as of cloth, leather or grass."""
    noise = hiss(rng, low, high, decay, attack)
    folds = band(rng.standard_normal(len(noise)), 15, 140)
    return unit(noise * (0.6 + np.abs(folds) / folds.std()))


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
    knocks = pulses(rate * (1 + 0.25 * t / t[-1])) * np.exp(-t / decay)
    return unit(convolve(knocks, wood(rng, 8 * rate, 0.012)))


def outdoors(rng: np.random.Generator, sound: Signal, amount: float) -> Signal:
    """Add a dull, scattered echo from the valley's sides."""
    scatter = hiss(rng, 200, 2000, 0.1, attack=0.02)
    response = layer((0.02, 1, scatter), (0.26, 0.4, scatter))
    echo = band(convolve(sound, response), 120, 3000)
    return layer((0, 1, unit(sound)), (0, amount, unit(echo)))
